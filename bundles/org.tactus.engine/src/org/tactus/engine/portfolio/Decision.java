package org.tactus.engine.portfolio;

import java.util.Map;
import java.util.Optional;
import org.tactus.engine.Outcome;
import org.tactus.engine.refinement.Exploration;

/**
 * An outcome, the engine that reached it or else got furthest, and that engine's statistics.
 *
 * @param exploration the state space, if that engine is refine
 */
public record Decision(Outcome outcome, String engine, Map<String, Long> counters, Optional<Exploration> exploration) {
    /** The engine, if it has settled the question although it joins a race late. */
    public Optional<String> outsider() {
        boolean settled = outcome instanceof Outcome.Proved
                || outcome instanceof Outcome.Counterexample
                || outcome instanceof Outcome.NoFairRun;
        return Optional.of(engine).filter(name -> settled && Lineup.OUTSIDERS.contains(name));
    }

    Decision with(Outcome other) {
        return new Decision(other, engine, counters, exploration);
    }
}
