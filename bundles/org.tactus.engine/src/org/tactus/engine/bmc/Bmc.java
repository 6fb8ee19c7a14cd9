package org.tactus.engine.bmc;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search;
import org.tactus.engine.Search.Limits;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Witness;
import org.tactus.engine.cnf.TransitionSystem;
import org.tactus.engine.sat.Cdcl;

/**
 * Incremental bounded model checking (Biere et al., "Symbolic model checking without BDDs"). One solver is asked for a bad
 * state at step 0, 1, 2 and so on, and keeps what it has learned. The first counterexample is thus a shortest.
 */
public final class Bmc implements Search {
    private static final long IDLE_NANOS = 1_000_000;

    private final TransitionSystem system;
    private final Limits limits;
    private final Cdcl solver;
    private final Unrolling unrolling;
    private volatile int step;

    public Bmc(TransitionSystem system, Limits limits) {
        this.system = system;
        this.limits = limits;
        solver = new Cdcl(limits.checkpoint());
        unrolling = new Unrolling(system, solver, limits.checkpoint());
    }

    @Override
    public Outcome run() {
        while (footprint() <= limits.bytes()) {
            if (system.bad() == Circuit.FALSE || solver.isContradictory()) {
                return awaitEnd();
            }
            Optional<Witness> counterexample = searchNextFrame();
            if (counterexample.isPresent()) {
                return new Outcome.Refuted(counterexample.get(), true);
            } else if (step > limits.bound()) {
                return new Outcome.Bounded(limits.bound());
            }
        }
        return new Outcome.OutOfMemory();
    }

    /** A run that turns bad in the first frame that is not yet cleared. */
    public Optional<Witness> searchNextFrame() {
        unrolling.extend();
        for (int constraint : system.constraints()) {
            solver.addClause(unrolling.inLastFrame(constraint));
        }
        int bad = unrolling.inLastFrame(system.bad());
        if (solver.solve(bad)) {
            return Optional.of(unrolling.witness());
        }
        solver.addClause(Circuit.not(bad));
        step++;
        return Optional.empty();
    }

    public long footprint() {
        return solver.footprint() + unrolling.footprint();
    }

    /** With nothing to look for every step is clear, but to say so for all of them would be a proof. */
    private Outcome awaitEnd() {
        while (limits.bound() == Limits.UNBOUNDED) {
            limits.checkpoint().pass();
            step++;
            LockSupport.parkNanos(IDLE_NANOS);
        }
        return new Outcome.Bounded(limits.bound());
    }

    @Override
    public int framesCleared() {
        return step;
    }

    @Override
    public String progress() {
        return "bmc at step " + step;
    }

    @Override
    public Map<String, Long> counters() {
        return Map.of(
                "steps",
                (long) unrolling.frames(),
                "variables",
                (long) solver.variables(),
                "clauses",
                solver.clausesAdded(),
                "conflicts",
                solver.conflicts());
    }
}
