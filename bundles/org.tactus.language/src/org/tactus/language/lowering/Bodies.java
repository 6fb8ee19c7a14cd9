package org.tactus.language.lowering;

import java.util.List;
import org.tactus.model.program.Body;
import org.tactus.model.program.Branch;
import org.tactus.model.program.Instruction;
import org.tactus.model.program.ProgramFactory;

/** Joins control-flow graphs. */
public final class Bodies {
    private Bodies() {}

    /** One that runs them in this order. They are left empty. */
    public static Body sequence(Body... parts) {
        Body whole = ProgramFactory.eINSTANCE.createBody();
        List<Instruction> before = List.of();
        for (Body part : parts) {
            List<Instruction> own = List.copyOf(part.getInstructions());
            if (!own.isEmpty()) {
                before.forEach(instruction -> leadTo(own.get(0), instruction));
                before = own;
            }
            move(part.getInstructions(), whole.getInstructions());
            move(part.getStatements(), whole.getStatements());
        }
        return whole;
    }

    private static void leadTo(Instruction start, Instruction from) {
        if (from.getNext() == null) {
            from.setNext(start);
        }
        if (from instanceof Branch branch && branch.getTarget() == null) {
            branch.setTarget(start);
        }
    }

    /** EMF takes quadratic time if it has to remove each element from its old list itself. */
    public static <T> void move(List<T> from, List<T> to) {
        List<T> elements = List.copyOf(from);
        from.clear();
        to.addAll(elements);
    }
}
