package org.tactus.verifier.deciding;

import java.util.stream.Collectors;
import org.tactus.engine.Outcome;
import org.tactus.engine.circuit.Circuit;
import org.tactus.interpreter.Observer;
import org.tactus.interpreter.Run;
import org.tactus.model.program.Check;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.model.support.Faults;
import org.tactus.model.trace.Trace;

/**
 * Whether a run can meet a fault after which its step has no result: a write conflict, a causality fault or an
 * instantaneous loop. The engines leave such steps out, so what they prove counts only if there is none.
 */
sealed interface Breakdown {
    /** Proved impossible. */
    record None() implements Breakdown {}

    /** Impossible within the user's bound. */
    record NotWithinBound() implements Breakdown {}

    /** Reachable, or not decided. */
    record Possible(String reason) implements Breakdown {}

    static Breakdown find(Model model, Referee referee, Search search) {
        Goal.Failed any = Goal.Failed.fatally(referee.program());
        if (any.encode(model.encoding) == Circuit.FALSE) {
            return new None();
        }
        Outcome outcome = search.settle(model.problem(any)).outcome();
        if (outcome instanceof Outcome.Refuted refuted) {
            Trace trace = model.encoding.trace(refuted.witness());
            referee.confirm(trace, any);
            int steps = trace.getSteps().size();
            Check check = new Run(referee.program(), trace)
                    .play(steps - 1, Observer.NONE).faults().stream()
                            .filter(Faults::isFatal)
                            .findFirst()
                            .orElseThrow();
            return new Possible("the %s check at %s fails in step %d of some run: expected that %s"
                    .formatted(check.getFault(), check.getSource(), steps, check.getClaim()));
        } else if (outcome instanceof Outcome.Proved || outcome instanceof Outcome.Bounded) {
            return outcome instanceof Outcome.Proved ? new None() : new NotWithinBound();
        }
        String kinds = any.copies().stream()
                .map(check -> check.getFault().getLiteral())
                .distinct()
                .collect(Collectors.joining(" and "));
        return new Possible(
                "the " + kinds + " checks are undecided: " + search.shortfall().whyUndecided(outcome));
    }

    /** Takes back as much of a verdict without a counterexample as it must. */
    default void qualify(Result result) {
        if (this instanceof Possible possible) {
            Results.unknown(result, possible.reason());
        } else if (this instanceof NotWithinBound && result.getVerdict() == Verdict.HOLDS) {
            Results.bounded(
                    result, "no counterexample within the bound, and no proof that every step beyond it has a result");
        }
    }
}
