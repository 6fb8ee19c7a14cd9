package org.tactus.engine.reduction;

import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.function.IntToLongFunction;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Circuit.Reset;
import org.tactus.engine.circuit.IntList;
import org.tactus.engine.circuit.Proof;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.circuit.Witness;

/**
 * Merges the signals that are constant, equal or opposite in every reachable state (van Eijk, "Sequential equivalence checking
 * based on structural similarities"). Simulation proposes {@link SignalClasses}. Each round assumes them in one frame and
 * {@link Sweep}s the next, until no class is split. Two versions of a design may so fall into one. The equalities join the proof.
 */
public final class Correspondence implements Reduction {
    /** Which signals may be merged. None of them depends on an input or on a latch without a reset. */
    public enum Scope {
        LATCHES(20_000_000),
        FUNCTIONS_OF_LATCHES(2_500_000);

        /** Counting, unlike a clock, gives the same search on every machine. */
        private final long mostEffort;

        Scope(long mostEffort) {
            this.mostEffort = mostEffort;
        }
    }

    private static final int FIRST_FRAMES = 48;
    private static final int FRAMES_AFTER_COUNTEREXAMPLE = 5;

    /** The problem's circuit with the latches before the gates, so that only a latch can lead a latch. */
    private final Circuit source = new Circuit();

    private final Substitution renumbered;
    private final Checkpoint checkpoint;
    private final BitSet candidates;
    private final SignalClasses classes;
    private final SplittableRandom random = new SplittableRandom(1);
    private final long[] state;
    private final SafetyProblem original;
    private long effortLeft;
    private Speculation speculation;

    /** The circuit with each signal read from its leader, and the followers for which that is not so by construction. */
    private record Speculation(Circuit circuit, Substitution images, IntList followers, IntList ownLogic) {}

    private Correspondence(SafetyProblem problem, Scope scope, Checkpoint checkpoint) {
        this.checkpoint = checkpoint;
        original = problem;
        effortLeft = scope.mostEffort;
        renumbered = Substitution.copying(problem.circuit(), source, checkpoint);
        candidates = candidates(scope);
        classes = new SignalClasses(source, candidates);
        state = new long[source.latchCount()];
        for (int latch = 0; latch < state.length; latch++) {
            Reset reset = source.resetAt(latch);
            state[latch] = reset == Reset.FREE ? random.nextLong() : reset == Reset.ONE ? -1 : 0;
        }
        simulate(FIRST_FRAMES, input -> random.nextLong());
        speculation = speculate();
    }

    /** The problem as it is, if merging takes too long. */
    public static Reduction orUnreduced(SafetyProblem problem, Scope scope, Checkpoint checkpoint) {
        Correspondence found = new Correspondence(problem, scope, checkpoint);
        while (!found.isInductive()) {
            if (found.effortLeft <= 0) {
                return new Unreduced(problem);
            }
            found.speculation = found.speculate();
        }
        return found;
    }

    private BitSet candidates(Scope scope) {
        BitSet nodes = new BitSet();
        for (int node = 1; node < source.size(); node++) {
            nodes.set(
                    node,
                    source.isGate(node)
                            ? scope == Scope.FUNCTIONS_OF_LATCHES
                                    && nodes.get(Circuit.node(source.left(node)))
                                    && nodes.get(Circuit.node(source.right(node)))
                            : source.isLatch(node) && source.reset(node) != Reset.FREE);
        }
        return nodes;
    }

    /** Runs on from {@link #state}. The inputs of the first frame are given, and the later ones are random. */
    private void simulate(int frames, IntToLongFunction firstInputs) {
        for (int frame = 0; frame < frames; frame++) {
            checkpoint.pass();
            boolean first = frame == 0;
            classes.simulate(leaf -> source.isLatch(leaf)
                    ? state[source.index(leaf)]
                    : first ? firstInputs.applyAsLong(source.index(leaf)) : random.nextLong());
            for (int latch = 0; latch < state.length; latch++) {
                state[latch] = classes.valueOf(source.nextAt(latch));
            }
            effortLeft -= source.size() / 8;
        }
    }

    private Speculation speculate() {
        Circuit circuit = new Circuit();
        Substitution images = Substitution.copyingLeaves(source, circuit);
        IntList followers = new IntList();
        IntList ownLogic = new IntList();
        for (int node = 1; node < source.size(); node++) {
            checkpoint.pass();
            if (source.isGate(node)) {
                images.copyGate(node, circuit);
            }
            int own = images.get(Circuit.literal(node));
            int leader = images.get(classes.leaderOf(node));
            if (own != leader) {
                followers.add(node);
                ownLogic.add(own);
                images.put(Circuit.literal(node), leader);
            }
        }
        images.copyNexts(circuit);
        effortLeft -= 2L * source.size();
        return new Speculation(circuit, images, followers, ownLogic);
    }

    /** Splits the classes that one step can break, and says whether there were none. */
    private boolean isInductive() {
        Circuit frames = speculation.circuit.copy();
        MiterSolver solver = new MiterSolver(frames, checkpoint);
        for (int i = 0; i < speculation.followers.size(); i++) {
            int follower = speculation.followers.get(i);
            if (source.isGate(follower)) {
                solver.assumeEqual(speculation.ownLogic.get(i), speculation.images.get(Circuit.literal(follower)));
            }
        }
        Sweep sweep = new Sweep(classes, solver, () -> simulateModel(solver));
        Substitution next = new Substitution(source);
        for (int node = candidates.nextSetBit(0); node >= 0; node = candidates.nextSetBit(node + 1)) {
            checkpoint.pass();
            if (solver.effort() >= effortLeft) {
                effortLeft = 0;
                return false;
            } else if (source.isGate(node)) {
                next.copyGate(node, frames);
            } else {
                next.put(Circuit.literal(node), frames.nextAt(source.index(node)));
            }
            sweep.mergeWithLeader(node, next);
        }
        effortLeft -= solver.effort();
        return sweep.splits() == 0;
    }

    /**
     * The model's state need not be reachable. But it respects a partition that is as coarse as the inductive one, and so do all
     * that follow it. Hence no class of that is split.
     */
    private void simulateModel(MiterSolver solver) {
        for (int latch = 0; latch < state.length; latch++) {
            state[latch] = solver.isTrue(speculation.images.get(source.latchAt(latch))) ? -1 : 0;
        }
        simulate(FRAMES_AFTER_COUNTEREXAMPLE, input -> solver.patternsNear(speculation.circuit.inputAt(input), random));
    }

    /** How many signals were merged, not counting those that then became equal by construction. */
    public long merged() {
        return speculation.followers.size();
    }

    /** Latches and inputs keep their numbers. Nothing reads a latch that is merged, so the cone of influence leaves it out. */
    @Override
    public SafetyProblem problem() {
        return new SafetyProblem(
                speculation.circuit,
                speculation.images.get(renumbered.get(original.constraints())),
                speculation.images.get(renumbered.get(original.bad())));
    }

    @Override
    public Witness restore(Witness witness) {
        return witness;
    }

    @Override
    public Proof restore(Proof proof) {
        Circuit predicate = new Circuit();
        Substitution signals = Substitution.ofState(source, predicate, checkpoint);
        int invariant = Substitution.invariant(proof, predicate);
        for (int node : speculation.followers.toArray()) {
            int differs = predicate.xor(signals.get(Circuit.literal(node)), signals.get(classes.leaderOf(node)));
            invariant = predicate.and(invariant, Circuit.not(differs));
        }
        return new Proof(predicate, invariant);
    }
}
