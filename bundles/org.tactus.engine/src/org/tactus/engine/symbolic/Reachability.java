package org.tactus.engine.symbolic;

import com.github.javabdd.BDD;
import java.util.List;
import org.tactus.engine.Outcome;
import org.tactus.engine.circuit.SafetyProblem;

/** Decides a safety problem by computing the reachable states, ring by ring. So its counterexamples are shortest. */
public final class Reachability extends SymbolicSearch {
    private static final int BAD = 0;

    private final SafetyProblem problem;
    private final Limits limits;
    private volatile int cleared;
    private volatile boolean answered;

    public Reachability(SafetyProblem problem, Limits limits) {
        super(new Bdds(limits));
        this.problem = problem;
        this.limits = limits;
    }

    /** @throws OutOfMemoryError if the BDDs outgrow the limits */
    @Override
    public Outcome run() {
        int[] observed = {problem.bad()};
        Cone cone = new Cone(problem.circuit(), problem.constraints(), observed, new int[0], limits.checkpoint());
        Machine machine = new Machine(cone, bdds, limits.checkpoint());
        if (!machine.first.sources(machine.first.observed(BAD)).isZero()) {
            return refuted(new Run(machine.cone, limits.checkpoint()));
        }
        BDD bad = machine.later.sources(machine.later.observed(BAD));
        BDD anywhere = bdds.constant(true);
        Rings rings = new Rings(machine, machine.initial);
        int mark = bdds.handles.mark();
        do {
            cleared++;
            if (cleared > limits.bound()) {
                return new Outcome.Bounded(limits.bound());
            } else if (bdds.intersect(rings.outermost(), bad)) {
                answered = true;
                return refuted(machine, rings, bad);
            }
            bdds.handles.release(mark, List.of());
        } while (rings.grow(anywhere));
        answered = true;
        BDD reached = rings.reached();
        rings.free();
        return new Outcome.Proved(new Certificate(machine, reached).excluding(bad));
    }

    @Override
    public int framesCleared() {
        return cleared;
    }

    @Override
    public boolean hasAnswer() {
        return answered;
    }

    private Outcome refuted(Machine machine, Rings rings, BDD bad) {
        Run run = new Run(machine.cone, limits.checkpoint());
        rings.pathTo(bad, rings.depth(), bdds.constant(true)).forEach(state -> run.goTo(state, Run.ANY_FRAME));
        return refuted(run);
    }

    private static Outcome refuted(Run run) {
        run.finish(BAD);
        return new Outcome.Refuted(run.witness(), true);
    }
}
