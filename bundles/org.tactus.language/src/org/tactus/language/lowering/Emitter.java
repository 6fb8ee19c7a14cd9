package org.tactus.language.lowering;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.model.Span;
import org.tactus.model.program.Assign;
import org.tactus.model.program.Assume;
import org.tactus.model.program.Body;
import org.tactus.model.program.Branch;
import org.tactus.model.program.Check;
import org.tactus.model.program.Choose;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Fault;
import org.tactus.model.program.Instruction;
import org.tactus.model.program.Place;
import org.tactus.model.program.ProgramFactory;
import org.tactus.model.program.Statement;
import org.tactus.model.program.Variable;

/** Appends instructions to a body, and joins each to those that lead to it. */
public final class Emitter {
    private static final ProgramFactory FACTORY = ProgramFactory.eINSTANCE;

    /** A place in the body. Until its instruction exists, the jumps to it wait. */
    public static final class Label {
        private final List<Consumer<Instruction>> waiting = new ArrayList<>();
        private @Nullable Instruction instruction;
    }

    private final Body body = FACTORY.createBody();
    private final Terms terms;
    private final LongConsumer spend;

    /** The edges that lead to the next instruction. Those that are still open at the end leave the body. */
    private final List<Consumer<Instruction>> open = new ArrayList<>();

    private @Nullable Statement statement;

    /** It says how much it emits, so that the caller can stop it at a limit. */
    public Emitter(Terms terms, LongConsumer spend) {
        this.terms = terms;
        this.spend = spend;
    }

    public Body body() {
        return body;
    }

    /** The instruction that was emitted last. */
    public Instruction last() {
        return body.getInstructions().get(body.getInstructions().size() - 1);
    }

    public void assign(Place target, Expression value) {
        Assign assign = FACTORY.createAssign();
        assign.setTarget(Terms.owned(target));
        assign.setValue(Terms.owned(value));
        emit(assign);
    }

    public Check check(Fault fault, Expression condition, Span source, String claim) {
        Check check = FACTORY.createCheck();
        check.setFault(fault);
        check.setCondition(Terms.owned(condition));
        check.setSource(source);
        check.setClaim(claim);
        emit(check);
        return check;
    }

    public void choose(Variable target) {
        Choose choose = FACTORY.createChoose();
        choose.setTarget(target);
        emit(choose);
    }

    public void assume(Expression condition) {
        Assume assume = FACTORY.createAssume();
        assume.setCondition(Terms.owned(condition));
        emit(assume);
    }

    public void jump(Expression condition, Label target) {
        Branch branch = FACTORY.createBranch();
        branch.setCondition(Terms.owned(condition));
        emit(branch);
        aim(branch, target);
    }

    /** Takes over an instruction from another body, with its statement but not its edges. */
    public void adopt(Instruction instruction) {
        instruction.setNext(null);
        append(instruction);
    }

    public void aim(Branch branch, Label target) {
        branch.setTarget(null);
        if (target.instruction == null) {
            target.waiting.add(branch::setTarget);
        } else {
            branch.setTarget(target.instruction);
        }
    }

    public void place(Label label) {
        open.addAll(label.waiting);
        open.add(instruction -> label.instruction = instruction);
    }

    /** Gives what the work emits to a statement, or to none. Each statement starts with an instruction of its own. */
    public void within(@Nullable Statement inner, Runnable work) {
        ensureEntry();
        Statement outer = statement;
        statement = inner;
        if (inner != null && inner.eContainer() == null) {
            spend.accept(1);
            body.getStatements().add(inner);
        }
        work.run();
        ensureEntry();
        statement = outer;
    }

    private void ensureEntry() {
        Statement current = statement;
        if (current != null && current.getEntry() == null) {
            jump(terms.truth(false), new Label());
        }
    }

    private void emit(Instruction instruction) {
        spend.accept(1);
        Statement current = statement;
        instruction.setStatement(current);
        if (current != null && current.getEntry() == null) {
            current.setEntry(instruction);
        }
        append(instruction);
    }

    private void append(Instruction instruction) {
        body.getInstructions().add(instruction);
        open.forEach(edge -> edge.accept(instruction));
        open.clear();
        open.add(instruction::setNext);
    }
}
