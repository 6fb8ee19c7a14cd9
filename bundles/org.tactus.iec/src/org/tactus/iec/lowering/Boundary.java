package org.tactus.iec.lowering;

import java.util.HashSet;
import java.util.Set;
import org.tactus.iec.tree.Action;
import org.tactus.iec.tree.Call;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Path;
import org.tactus.iec.tree.Routine;
import org.tactus.model.program.Array;
import org.tactus.model.program.Assign;
import org.tactus.model.program.Element;
import org.tactus.model.program.Instruction;
import org.tactus.model.program.Program;
import org.tactus.model.program.ProgramFactory;
import org.tactus.model.program.Reference;
import org.tactus.model.program.Role;
import org.tactus.model.program.Variable;

/** The variables of the verified unit itself, and which of them are the inputs and the outputs of the program. */
record Boundary(Frame frame, Surroundings surroundings) {
    private static final ProgramFactory FACTORY = ProgramFactory.eINSTANCE;

    /** In the order of the source, so that its own names come first. */
    void declare() {
        Routine unit = frame.routine();
        for (Field field : unit.members().all()) {
            if (field.kind() == Field.Kind.EXTERNAL || field.kind() == Field.Kind.STAT) {
                frame.locate(field);
                continue;
            }
            boolean fleeting = unit.kind() == Routine.Kind.FUNCTION && field.kind() == Field.Kind.LOCAL;
            Location location =
                    frame.lowering().memory().allocate(field, field.name(), fleeting ? Role.TEMPORARY : Role.STATE);
            frame.bind(field, location);
            expose(field, location);
        }
        if (unit.kind() == Routine.Kind.CONFIGURATION) {
            for (Action step : frame.lowering().implementation(unit).actions()) {
                exposeUnconnected(
                        ((Action.Invoke) ((Action.Step) step).actions().get(0)).call());
            }
        }
    }

    private void expose(Field field, Location location) {
        if (field.isParameter()) {
            surroundings.input(location.variables());
        }
        if (field.kind() == Field.Kind.OUTPUT || field.kind() == Field.Kind.IN_OUT) {
            surroundings.output(location.variables());
        }
    }

    /** Nothing says what an input of a program is connected to, so it may be anything. */
    private void exposeUnconnected(Call program) {
        for (Field field : program.callee().members().all()) {
            boolean connected = program.inputs().stream().anyMatch(input -> input.parameter() == field);
            if (field.kind() == Field.Kind.OUTPUT || field.kind() == Field.Kind.INPUT && !connected) {
                expose(
                        field,
                        new Accesses(frame)
                                .locate(new Path.Member(program.instance().orElseThrow(), field)));
            }
        }
    }

    /** Settles what depends on all the code. */
    void close() {
        Program program = frame.lowering().program();
        Set<Array> seen = new HashSet<>();
        for (Instruction instruction : program.getTasks().stream()
                .flatMap(task -> task.getBody().getInstructions().stream())
                .toList()) {
            if (instruction instanceof Assign assign && assign.getTarget() instanceof Reference reference) {
                showIfShared(reference.getVariable());
            } else if (instruction instanceof Assign assign
                    && assign.getTarget() instanceof Element element
                    && seen.add(element.getArray())) {
                element.getArray().getElements().forEach(Boundary::showIfShared);
            }
        }
        if (!program.getStopwatches().isEmpty()) {
            Variable elapsed = FACTORY.createVariable();
            elapsed.setName("@elapsed");
            elapsed.setType(frame.lowering().types().elapsed());
            elapsed.setRole(Role.INPUT);
            program.getVariables().add(elapsed);
            program.setElapsed(elapsed);
        }
    }

    private static void showIfShared(Variable written) {
        if (written.isShared()) {
            written.setRole(Role.IN_OUT);
        }
    }
}
