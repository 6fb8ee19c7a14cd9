package org.tactus.engine.reduction;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Proof;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.circuit.Witness;

/**
 * Merges the latches that are constant, equal or opposite in every reachable state (van Eijk, "Sequential equivalence checking
 * based on structural similarities"). Simulation proposes {@link LatchClasses}, and counterexamples to their induction split
 * them until there is none. Logic that read both of two such latches is then shared, so two versions of a design may fall
 * into one. The equalities join the proof.
 */
public final class LatchCorrespondence implements Reduction {
    private static final int FIRST_FRAMES = 48;
    private static final int FRAMES_AFTER_COUNTEREXAMPLE = 4;

    /** Each is about a second. Counting, unlike a clock, gives the same search on every machine. */
    private static final int MOST_CONFLICTS = 10_000;

    private static final int MOST_STEPS = 2_000_000;

    private static final class OverBudget extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final Circuit original;
    private final LatchClasses classes;
    private final Checkpoint checkpoint;
    private final SafetyProblem merged;
    private FrameSolver solver = new FrameSolver(new Circuit(), () -> {});
    private long earlierConflicts;
    private int steps;

    private LatchCorrespondence(SafetyProblem problem, Checkpoint outer) {
        checkpoint = () -> {
            outer.pass();
            if (++steps > MOST_STEPS || earlierConflicts + solver.conflicts() > MOST_CONFLICTS) {
                throw new OverBudget();
            }
        };
        original = problem.circuit();
        classes = new LatchClasses(original);
        classes.simulateFromStart(FIRST_FRAMES, checkpoint);
        Circuit circuit;
        Substitution copies;
        do {
            circuit = new Circuit();
            copies = speculate(circuit);
        } while (refine(circuit.copy(), copies));
        merged = new SafetyProblem(circuit, copies.get(problem.constraints()), copies.get(problem.bad()));
    }

    /** The problem as it is, if merging takes too long. */
    public static Reduction orUnreduced(SafetyProblem problem, Checkpoint checkpoint) {
        try {
            return new LatchCorrespondence(problem, checkpoint);
        } catch (OverBudget e) {
            return new Unreduced(problem);
        }
    }

    /** Copies the circuit with each latch read from its leader. All keep their numbers. */
    private Substitution speculate(Circuit circuit) {
        Substitution copies = new Substitution(original);
        for (int input = 0; input < original.inputCount(); input++) {
            copies.put(original.inputAt(input), circuit.input());
        }
        for (int latch = 0; latch < original.latchCount(); latch++) {
            circuit.latch(original.resetAt(latch));
            copies.put(original.latchAt(latch), asLeader(latch, circuit::latchAt));
        }
        copies.copyGates(circuit, checkpoint);
        for (int latch = 0; latch < original.latchCount(); latch++) {
            circuit.setNext(circuit.latchAt(latch), copies.get(original.nextAt(latch)));
        }
        return copies;
    }

    private int asLeader(int latch, IntUnaryOperator literals) {
        int leader = classes.leaderOf(latch);
        return (leader == LatchClasses.CONSTANT ? Circuit.FALSE : literals.applyAsInt(leader)) ^ classes.signOf(latch);
    }

    /** Splits the classes that one step can break, and says whether there were any. */
    private boolean refine(Circuit circuit, Substitution copies) {
        boolean split = false;
        FrameSolver fresh = new FrameSolver(circuit, checkpoint);
        earlierConflicts += solver.conflicts();
        solver = fresh;
        for (int latch = 0; latch < original.latchCount(); latch++) {
            int differs = circuit.xor(circuit.nextAt(latch), asLeader(latch, circuit::nextAt));
            if (differs != Circuit.FALSE && solver.solve(IntStream.of(differs), IntStream.empty())) {
                split = true;
                classes.simulateFrom(
                        each -> solver.isTrue(copies.get(original.latchAt(each))),
                        input -> solver.isTrue(circuit.inputAt(input)),
                        FRAMES_AFTER_COUNTEREXAMPLE,
                        checkpoint);
            }
        }
        return split;
    }

    public long mergedLatches() {
        return IntStream.range(0, original.latchCount())
                .filter(latch -> classes.leaderOf(latch) != latch)
                .count();
    }

    /** Nothing reads a latch that is merged, so the cone of influence leaves it out. */
    @Override
    public SafetyProblem problem() {
        return merged;
    }

    @Override
    public Witness restore(Witness witness) {
        return witness;
    }

    @Override
    public Proof restore(Proof proof) {
        Circuit predicate = new Circuit();
        IntStream.range(0, original.latchCount()).forEach(latch -> predicate.input());
        int invariant = Substitution.instantiate(
                proof.predicate(), new int[] {proof.invariant()}, predicate::inputAt, predicate)[0];
        for (int latch = 0; latch < original.latchCount(); latch++) {
            invariant = predicate.and(
                    invariant,
                    Circuit.not(predicate.xor(predicate.inputAt(latch), asLeader(latch, predicate::inputAt))));
        }
        return new Proof(predicate, invariant);
    }
}
