package org.tactus.engine.pdr;

import java.util.HashMap;
import java.util.Map;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search;
import org.tactus.engine.Search.Limits;
import org.tactus.engine.Technique;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.cnf.TransitionSystem;
import org.tactus.engine.reduction.ConeOfInfluence;
import org.tactus.engine.reduction.LatchCorrespondence;
import org.tactus.engine.reduction.Reduction;
import org.tactus.engine.reduction.Unreduced;

/** PDR on the circuit with its equivalent latches merged, unless finding those takes too long. */
public final class PdrWithCorrespondence implements Search {

    private final Reduction merged;
    private final Reduction cone;
    private final Pdr pdr;

    public PdrWithCorrespondence(SafetyProblem problem, Limits limits) {
        merged = limits.allows(Technique.LATCH_CORRESPONDENCE)
                ? LatchCorrespondence.orUnreduced(problem, limits.checkpoint())
                : new Unreduced(problem);
        cone = limits.allows(Technique.CONE_OF_INFLUENCE)
                ? new ConeOfInfluence(merged.problem(), limits.checkpoint())
                : new Unreduced(merged.problem());
        pdr = new Pdr(new TransitionSystem(cone.problem(), limits.checkpoint()), limits);
    }

    @Override
    public Outcome run() {
        return merged.restore(cone.restore(pdr.run()));
    }

    @Override
    public int framesCleared() {
        return pdr.framesCleared();
    }

    @Override
    public String progress() {
        return pdr.progress();
    }

    @Override
    public Map<String, Long> counters() {
        Map<String, Long> counters = new HashMap<>(pdr.counters());
        if (merged instanceof LatchCorrespondence found) {
            counters.put("mergedLatches", found.mergedLatches());
        }
        return counters;
    }
}
