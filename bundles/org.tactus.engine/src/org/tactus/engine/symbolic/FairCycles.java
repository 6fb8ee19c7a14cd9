package org.tactus.engine.symbolic;

import com.github.javabdd.BDD;
import java.util.List;
import org.tactus.engine.Outcome;
import org.tactus.engine.circuit.JusticeProblem;

/**
 * Decides a justice problem, whatever the bound. Its lasso need not be shortest, and closes on the latches that the
 * constraints and the justice literals depend on.
 */
public final class FairCycles extends SymbolicSearch {
    private final JusticeProblem problem;
    private final Limits limits;

    public FairCycles(JusticeProblem problem, Limits limits) {
        super(new Bdds(limits));
        this.problem = problem;
        this.limits = limits;
    }

    /** @throws OutOfMemoryError if the BDDs outgrow the limits */
    @Override
    public Outcome run() {
        Cone cone =
                new Cone(problem.circuit(), problem.constraints(), problem.justice(), new int[0], limits.checkpoint());
        Machine machine = new Machine(cone, bdds, limits.checkpoint());
        FairPaths paths = new FairPaths(machine, problem.justice().length, List.of());
        BDD start = bdds.and(machine.initial, paths.fair);
        if (start.isZero()) {
            return new Outcome.NoFairRun();
        }
        Path path = new Path(paths, start);
        path.closeLoop(paths.fair);
        return path.asRun(limits.checkpoint());
    }
}
