package org.tactus.engine.reduction;

import java.util.BitSet;
import java.util.SplittableRandom;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Proof;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.circuit.Witness;

/** Merges the gates that are equal or opposite in every state, reachable or not. So evidence needs no change. */
public final class SatSweeping implements Reduction {
    private static final int RANDOM_ROUNDS = 16;

    /** About a tenth of a second. The gates that are left then are copied as they are. */
    private static final long MOST_EFFORT = 2_500_000;

    private final Circuit original;
    private final Circuit circuit = new Circuit();
    private final SplittableRandom random = new SplittableRandom(1);
    private final Substitution images;
    private final SignalClasses classes;
    private final MiterSolver solver;
    private final SafetyProblem swept;

    public SatSweeping(SafetyProblem problem, Checkpoint checkpoint) {
        original = problem.circuit();
        images = Substitution.copyingLeaves(original, circuit);
        solver = new MiterSolver(circuit, checkpoint);
        BitSet nodes = new BitSet();
        nodes.set(1, original.size());
        classes = new SignalClasses(original, nodes);
        for (int round = 0; round < RANDOM_ROUNDS; round++) {
            checkpoint.pass();
            classes.simulate(leaf -> random.nextLong());
        }
        Sweep sweep = new Sweep(classes, solver, this::simulateModel);
        for (int node = 1; node < original.size(); node++) {
            checkpoint.pass();
            if (original.isGate(node)) {
                images.copyGate(node, circuit);
                if (solver.effort() + (long) sweep.splits() * original.size() / 8 < MOST_EFFORT) {
                    sweep.mergeWithLeader(node, images);
                }
            }
        }
        images.copyNexts(circuit);
        swept = new SafetyProblem(circuit, images.get(problem.constraints()), images.get(problem.bad()));
    }

    private void simulateModel() {
        classes.simulate(leaf -> solver.patternsNear(images.get(Circuit.literal(leaf)), random));
    }

    /** The latches and inputs keep their numbers. */
    @Override
    public SafetyProblem problem() {
        return swept;
    }

    @Override
    public Witness restore(Witness witness) {
        return witness;
    }

    @Override
    public Proof restore(Proof proof) {
        return proof;
    }
}
