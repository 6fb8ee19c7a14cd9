package org.tactus.engine.portfolio;

import org.tactus.engine.Outcome;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.evidence.WitnessCheck;
import org.tactus.engine.interleave.Interleave;
import org.tactus.engine.interleave.Scheduling;

/** Runs the engine interleave. It enters no race, since it asks a narrower question than the others. */
public final class Interleaving {
    private Interleaving() {}

    /** A witness in the result has passed the evidence check. */
    public static Decision decide(
            SafetyProblem problem, Scheduling scheduling, int preemptions, Strategy strategy, Supervision supervision) {
        Race alone = new Race(1, supervision);
        alone.enter(
                Entry.of("interleave"),
                checkpoint -> new Interleave(problem, scheduling, preemptions, strategy.limits(checkpoint)));
        Decision decision = alone.run();
        if (decision.outcome() instanceof Outcome.Refuted refuted) {
            WitnessCheck.check(problem, refuted.witness(), () -> {});
            // The frames before it were cleared only for so many pre-emptions.
            return decision.with(new Outcome.Refuted(refuted.witness(), false));
        }
        return decision;
    }
}
