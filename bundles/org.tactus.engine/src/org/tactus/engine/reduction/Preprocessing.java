package org.tactus.engine.reduction;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.tactus.engine.Search.Limits;
import org.tactus.engine.Technique;
import org.tactus.engine.circuit.Proof;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.circuit.Witness;
import org.tactus.engine.reduction.Correspondence.Scope;

/** Merges equal latches, then equal gates, then gates that are equal in the reachable states. Each step has a budget. */
public final class Preprocessing implements Reduction {
    private final Limits limits;

    /** The latest first. */
    private final Deque<Reduction> steps = new ArrayDeque<>();

    private final Map<String, Long> counters = new HashMap<>();
    private SafetyProblem reduced;

    public Preprocessing(SafetyProblem problem, Limits limits) {
        this.limits = limits;
        reduced = problem;
        if (limits.allows(Technique.LATCH_CORRESPONDENCE)) {
            correspond(Scope.LATCHES, "mergedLatches");
        }
        if (limits.allows(Technique.SAT_SWEEPING)) {
            apply(new SatSweeping(reduced, limits.checkpoint()));
        }
        if (limits.allows(Technique.SIGNAL_CORRESPONDENCE)) {
            correspond(Scope.FUNCTIONS_OF_LATCHES, "mergedSignals");
        }
    }

    private void correspond(Scope scope, String counter) {
        if (Correspondence.orUnreduced(reduced, scope, limits.checkpoint()) instanceof Correspondence found) {
            counters.put(counter, found.merged());
            apply(found);
        }
    }

    private void apply(Reduction step) {
        steps.push(step);
        if (limits.allows(Technique.CONE_OF_INFLUENCE)) {
            steps.push(new ConeOfInfluence(step.problem(), limits.checkpoint()));
        }
        reduced = steps.element().problem();
    }

    public Map<String, Long> counters() {
        return counters;
    }

    @Override
    public SafetyProblem problem() {
        return reduced;
    }

    @Override
    public Witness restore(Witness witness) {
        Witness restored = witness;
        for (Reduction step : steps) {
            restored = step.restore(restored);
        }
        return restored;
    }

    @Override
    public Proof restore(Proof proof) {
        Proof restored = proof;
        for (Reduction step : steps) {
            restored = step.restore(restored);
        }
        return restored;
    }
}
