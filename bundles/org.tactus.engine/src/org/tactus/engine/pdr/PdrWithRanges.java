package org.tactus.engine.pdr;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.reduction.KnownRanges;

/** PDR that is told the ranges of a program's variables before it starts. */
public final class PdrWithRanges implements Search {
    private final KnownRanges ranges;
    private final Pdr pdr;

    public PdrWithRanges(SafetyProblem problem, BitSet controlLatches, Limits limits) {
        ranges = new KnownRanges(problem, limits.checkpoint());
        pdr = new Pdr(ranges.problem(), controlLatches, limits);
    }

    @Override
    public Outcome run() {
        return ranges.restore(pdr.run());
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
        return pdr.progress() + " with ranges";
    }

    @Override
    public Map<String, Long> counters() {
        Map<String, Long> counters = new HashMap<>(pdr.counters());
        counters.put("rangeChecks", ranges.queries());
        counters.put("analysedRanges", (long) ranges.forecastsKept());
        return counters;
    }
}
