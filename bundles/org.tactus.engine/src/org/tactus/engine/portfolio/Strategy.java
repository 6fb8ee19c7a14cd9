package org.tactus.engine.portfolio;

import java.util.OptionalInt;
import java.util.Set;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.Search;
import org.tactus.engine.Technique;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.guidance.GuidanceMode;
import org.tactus.engine.reduction.ConeOfInfluence;
import org.tactus.engine.reduction.Reduction;
import org.tactus.engine.reduction.Unreduced;

/**
 * How to decide a problem.
 *
 * @param bound the most transitions that a counterexample may have, which is one less than its frames
 * @param threads how many engines may compute at the same time
 * @param without what is switched off
 */
public record Strategy(Engine engine, OptionalInt bound, int threads, GuidanceMode guidance, Set<Technique> without) {
    /** One engine, or all of them racing. REFINE needs the problem as a program. */
    public enum Engine {
        AUTO,
        BDD,
        BMC,
        INDUCTION,
        PDR,
        REFINE
    }

    public Strategy {
        if (bound.orElse(0) < 0 || threads < 1) {
            throw new IllegalArgumentException("the bound must be at least 0, and the threads at least 1");
        }
    }

    /** With every technique, but without guidance. */
    public Strategy(Engine engine, OptionalInt bound, int threads) {
        this(engine, bound, threads, GuidanceMode.NONE, Set.of());
    }

    /** What each engine may use. It gives up well before the heap is full, since the error could strike any thread of the IDE. */
    public Search.Limits limits(Checkpoint checkpoint) {
        int shares = switch (engine) {
            case BDD, BMC, INDUCTION, REFINE -> 2;
            case PDR -> 5;
            case AUTO -> 6;
        };
        return new Search.Limits(
                bound.orElse(Search.Limits.UNBOUNDED), Runtime.getRuntime().maxMemory() / shares, checkpoint, without);
    }

    Reduction reduce(SafetyProblem whole, Checkpoint checkpoint) {
        return allows(Technique.CONE_OF_INFLUENCE) ? new ConeOfInfluence(whole, checkpoint) : new Unreduced(whole);
    }

    boolean allows(Technique technique) {
        return !without.contains(technique);
    }
}
