package org.tactus.engine.pdr;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search;
import org.tactus.engine.Search.Limits;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.cnf.TransitionSystem;
import org.tactus.engine.reduction.Preprocessing;

/** PDR on the circuit with its equivalent latches and gates merged. */
public final class PdrWithCorrespondence implements Search {

    private final Preprocessing preprocessing;
    private final Pdr pdr;

    public PdrWithCorrespondence(SafetyProblem problem, Limits limits) {
        preprocessing = new Preprocessing(problem, limits);
        pdr = new Pdr(new TransitionSystem(preprocessing.problem(), limits.checkpoint()), limits);
    }

    @Override
    public Outcome run() {
        return preprocessing.restore(pdr.run());
    }

    @Override
    public Optional<Search> assistant(Limits limits) {
        return pdr.assistant(limits);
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
        counters.putAll(preprocessing.counters());
        return counters;
    }
}
