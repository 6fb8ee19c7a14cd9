package org.tactus.smv.kernel;

import java.util.Optional;
import java.util.stream.Stream;

/** One thing that a step does. */
public sealed interface Action {
    Site site();

    Evaluation evaluation();

    default Term value() {
        return evaluation().value();
    }

    default Stream<Term> terms() {
        return Stream.concat(evaluation().faults().values().stream(), Stream.of(value()));
    }

    /** Gives a variable its value in the new state, if the guard is true. */
    record Assign(Site site, Cell cell, Term guard, Evaluation evaluation) implements Action {
        @Override
        public Stream<Term> terms() {
            return Stream.concat(Action.super.terms(), Stream.of(guard));
        }
    }

    /** Rules out the steps in which the value is false. */
    record Constrain(Site site, Evaluation evaluation) implements Action {}

    /**
     * Shows a value that follows from the state.
     *
     * @param caveat what makes it meaningless in some states, where that is no fault
     */
    record Show(Site site, String name, Type type, Evaluation evaluation, Optional<String> caveat) implements Action {}

    /** Only meets the faults of a condition that a formula reads. */
    record Observe(Site site, Evaluation evaluation) implements Action {}
}
