package org.tactus.engine.pdr;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.cnf.TransitionSystem;
import org.tactus.engine.reduction.InternalSignals;
import org.tactus.engine.reduction.KnownRanges;
import org.tactus.engine.reduction.Preprocessing;
import org.tactus.engine.reduction.Reduction;

/** The forms of PDR that work on a reduction of the problem. Their evidence is on the problem as it was given. */
public final class ReducedPdr implements Search {
    private final Reduction reduction;
    private final Search pdr;
    private final String manner;
    private final Map<String, Long> counted;

    /**
     * @param manner ends the words on its progress
     * @param counted what the reduction adds to the counters
     */
    ReducedPdr(Reduction reduction, Search pdr, String manner, Map<String, Long> counted) {
        this.reduction = reduction;
        this.pdr = pdr;
        this.manner = manner;
        this.counted = counted;
    }

    /** On the circuit with its equivalent latches and gates merged. */
    public static Search withPreprocessing(SafetyProblem problem, Limits limits) {
        Preprocessing merged = new Preprocessing(problem, limits);
        return new ReducedPdr(merged, new Pdr(merged.problem(), new BitSet(), limits), "", merged.counters());
    }

    /** It is told the ranges of a program's variables before it starts. */
    public static Search withRanges(SafetyProblem problem, BitSet controlLatches, Limits limits) {
        KnownRanges ranges = new KnownRanges(problem, limits.checkpoint());
        return new ReducedPdr(
                ranges,
                new Pdr(ranges.problem(), controlLatches, limits),
                " with ranges",
                Map.of("rangeChecks", ranges.queries(), "analysedRanges", (long) ranges.forecastsKept()));
    }

    /** It also rescues lemmas. That is slower on most circuits, but proves at once some that compare or count. */
    public static Search withSignals(SafetyProblem problem, BitSet controlLatches, Limits limits) {
        InternalSignals signals = new InternalSignals(problem, limits.checkpoint());
        TransitionSystem system = new TransitionSystem(signals.problem(), signals.mirrorings(), limits.checkpoint());
        return new ReducedPdr(
                signals, new Pdr(system, controlLatches, limits, Pdr.Propagation.RESCUING), " with signals", Map.of());
    }

    @Override
    public Outcome run() {
        return reduction.restore(pdr.run());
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
        return pdr.progress() + manner;
    }

    @Override
    public Map<String, Long> counters() {
        Map<String, Long> counters = new HashMap<>(pdr.counters());
        counted.forEach((name, count) -> counters.merge(name, count, Long::sum));
        return counters;
    }
}
