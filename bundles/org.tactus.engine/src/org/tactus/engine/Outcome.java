package org.tactus.engine;

import java.util.Optional;
import org.tactus.engine.circuit.Proof;
import org.tactus.engine.circuit.Witness;
import org.tactus.model.trace.Trace;

/** How the search for a bad state, or for a fair run, ended. */
public sealed interface Outcome {
    /** No run of any length reaches a bad state. */
    record Proved(Proof proof) implements Outcome {}

    /**
     * A justice problem has no fair run.
     *
     * @param checked whether the engine had evidence, and that has passed the check
     */
    record NoFairRun(boolean checked) implements Outcome {
        public NoFairRun() {
            this(false);
        }
    }

    /** A run that ends in a bad state, or a fair one. It is called shortest only if that is known. */
    sealed interface Counterexample extends Outcome {
        int transitions();

        boolean shortest();

        Counterexample asShortest();
    }

    /** A run of the circuit. */
    record Refuted(Witness witness, boolean shortest) implements Counterexample {
        @Override
        public int transitions() {
            return witness.transitions();
        }

        @Override
        public Counterexample asShortest() {
            return new Refuted(witness, true);
        }
    }

    /**
     * A fair run of the circuit, with each frame once. The last frame leaves the latches as they were in frame {@code
     * loop}, and each justice literal is true in some frame from there on.
     */
    record Lasso(Witness witness, int loop, boolean shortest) implements Counterexample {
        /** The one that closes the loop counts too. */
        @Override
        public int transitions() {
            return witness.transitions() + 1;
        }

        @Override
        public Counterexample asShortest() {
            return new Lasso(witness, loop, true);
        }
    }

    /** A run of the program, from an engine that does not work on its circuit. The interpreter must still replay it. */
    record Traced(Trace trace, boolean shortest) implements Counterexample {
        @Override
        public int transitions() {
            return trace.getSteps().size() - 1;
        }

        @Override
        public Counterexample asShortest() {
            return new Traced(trace, true);
        }
    }

    /**
     * A CTL formula holds, or is violated.
     *
     * @param run a witness, or a counterexample
     * @param complete whether that run alone shows it, for the first step that it starts with
     */
    record Labelled(boolean holds, Optional<Counterexample> run, boolean complete) implements Outcome {
        public Labelled(boolean holds) {
            this(holds, Optional.empty(), false);
        }
    }

    /** There seems to be a counterexample, but it waits for more cycles than a trace may have. */
    record TooLong(long cycles) implements Outcome {}

    /**
     * No run of at most {@code bound} transitions reaches a bad state.
     *
     * @param failedStep the path on which the step case of an induction failed. It may start in an unreachable state
     */
    record Bounded(int bound, Optional<Witness> failedStep) implements Outcome {
        public Bounded(int bound) {
            this(bound, Optional.empty());
        }
    }

    /** The search was told to stop. The first {@code framesCleared} frames have no bad state. */
    record Stopped(int framesCleared) implements Outcome {}

    /** The search needed more memory than there is. */
    record OutOfMemory() implements Outcome {}
}
