package org.tactus.iec.lowering;

import java.util.List;
import java.util.function.Predicate;
import org.tactus.iec.tree.Action;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Implementation;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Routine;
import org.tactus.language.Listing;
import org.tactus.language.lowering.Emitter;
import org.tactus.language.lowering.Terms;
import org.tactus.model.InputException;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Check;
import org.tactus.model.program.Constant;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Fault;
import org.tactus.model.program.ProgramFactory;
import org.tactus.model.program.Statement;

/** Emits the actions of one frame. */
record Actions(Frame frame) {
    /** Sets the variables that start anew in each call, apart from those that the caller gives. */
    void refresh(Predicate<Field> given) {
        Lowering lowering = frame.lowering();
        boolean function = frame.routine().kind() == Routine.Kind.FUNCTION;
        for (Field field : frame.routine().members().all()) {
            if (field.kind() == Field.Kind.EXTERNAL) {
                // Even one that is never used must exist, and be of a type that can be modelled.
                lowering.budget().spend(1);
                frame.locate(field);
            }
            boolean fresh = field.kind() == Field.Kind.TEMP || function && field.isStored();
            if (fresh && !given.test(field)) {
                Location location = frame.locate(field);
                if (field.access() != Field.Access.CONSTANT) {
                    BitVectorType any = lowering.terms().integer(Long.SIZE, true);
                    new Accesses(frame)
                            .copy(
                                    location,
                                    InitialValues.of(field, lowering.budget()).stream()
                                            .<Expression>map(
                                                    number -> lowering.terms().constant(any, number))
                                            .toList());
                }
            }
        }
    }

    void body() {
        refuseErrors();
        frame.lowering()
                .code()
                .within(
                        null,
                        () -> lower(
                                frame.lowering().implementation(frame.routine()).actions()));
    }

    void refuseErrors() {
        Implementation implementation = frame.lowering().implementation(frame.routine());
        if (!implementation.refusals().isEmpty()) {
            throw new InputException(implementation.refusals().subList(0, 1));
        }
    }

    void lower(List<? extends Action> actions) {
        for (Action action : actions) {
            if (action instanceof Action.Step step) {
                step(step);
            } else if (action instanceof Action.Store store) {
                Values values = new Values(frame);
                List<Expression> value = values.of(store.value());
                new Accesses(frame)
                        .write(
                                store.target(),
                                store.target().hasEffects() ? values.saved(value) : value,
                                store.origin());
            } else if (action instanceof Action.Free free) {
                new Accesses(frame).free(free.target());
            } else if (action instanceof Action.Invoke invoke) {
                new Invocation(frame, invoke.call()).inline();
            } else if (action instanceof Action.Jump jump) {
                jump(jump, true);
            } else if (action instanceof Action.Implied implied) {
                jump(implied.jump(), false);
            } else if (action instanceof Action.Assert assertion) {
                check(assertion);
            } else if (action instanceof Action.Mark mark) {
                frame.lowering().budget().spend(1);
                frame.lowering().code().place(frame.label(mark));
            }
        }
    }

    private void jump(Action.Jump jump, boolean written) {
        Emitter code = frame.lowering().code();
        Terms terms = frame.lowering().terms();
        Expression condition = new Values(frame).single(jump.condition());
        if (condition instanceof Constant constant) {
            code.jump(terms.truth(constant.getValue().testBit(0) == jump.when()), frame.label(jump.target()));
        } else {
            code.jump(jump.when() ? condition : terms.not(condition), frame.label(jump.target()));
            if (written) {
                frame.lowering().list(new Listing.Condition(code.last(), condition));
            }
        }
    }

    private void check(Action.Assert assertion) {
        Origin origin = assertion.origin();
        Check check = frame.lowering()
                .code()
                .check(
                        Fault.ASSERTION,
                        new Values(frame).single(assertion.condition()),
                        origin.source(),
                        origin.text());
        assertion.label().ifPresent(check::setLabel);
    }

    private void step(Action.Step step) {
        Statement statement = ProgramFactory.eINSTANCE.createStatement();
        statement.setSource(step.source());
        statement.setCall(frame.site());
        frame.lowering().list(frame.routine(), step.source());
        frame.lowering().code().within(statement, () -> lower(step.actions()));
        step.accumulator().ifPresent(value -> statement.setAccumulator(new Values(frame).single(value)));
    }
}
