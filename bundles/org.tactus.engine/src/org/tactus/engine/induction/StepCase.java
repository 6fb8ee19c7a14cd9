package org.tactus.engine.induction;

import static org.tactus.engine.circuit.Circuit.not;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Influence;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.circuit.Witness;
import org.tactus.engine.cnf.Literals;
import org.tactus.engine.sat.Cdcl;

/**
 * A path that starts in any state, and on which all frames but the last are good. It is kept <em>simple</em> on demand: two
 * frames are told to differ only once a model has them equal. That makes the method complete, since unreachable states can no
 * longer loop before they turn bad.
 */
final class StepCase {
    private final SafetyProblem problem;
    private final Circuit circuit;
    private final int latchedStep;
    private final Checkpoint checkpoint;
    private final Cdcl solver;
    private final BitSet cone;
    private final int[] latches;
    /** For each frame, the solver's literal of each node. Those that were not copied are false. */
    private final List<int[]> frames = new ArrayList<>();

    private long simplePathConstraints;

    StepCase(SafetyProblem problem, int latchedStep, Checkpoint checkpoint) {
        this.problem = problem;
        this.latchedStep = latchedStep;
        this.checkpoint = checkpoint;
        circuit = problem.circuit();
        cone = Influence.cone(circuit, Literals.concat(problem.constraints(), new int[] {problem.bad()}));
        latches = cone.stream().filter(circuit::isLatch).toArray();
        solver = new Cdcl(checkpoint);
        solver.addClause(not(solver.newVariable()));
    }

    /** Assumes that the last frame is good, and adds one. */
    void extend() {
        BitSet nodes = cone;
        if (frames.isEmpty()) {
            nodes = Influence.withinFrame(circuit, new int[] {latchedStep});
            nodes.or(cone);
        } else {
            solver.addClause(not(inLastFrame(problem.bad())));
        }
        int[] frame = new int[circuit.size()];
        for (int node = nodes.nextSetBit(1); node >= 0; node = nodes.nextSetBit(node + 1)) {
            checkpoint.pass();
            if (circuit.isGate(node)) {
                frame[node] = and(in(frame, circuit.left(node)), in(frame, circuit.right(node)));
            } else if (circuit.isLatch(node) && !frames.isEmpty()) {
                frame[node] = inLastFrame(circuit.next(node));
            } else {
                frame[node] = solver.newVariable();
            }
        }
        frames.add(frame);
        for (int constraint : problem.constraints()) {
            solver.addClause(inLastFrame(constraint));
        }
    }

    /** A simple path whose last frame is bad. */
    Optional<Witness> failure() {
        return simplePath(inLastFrame(problem.bad()));
    }

    /** The same, where the latches start with a good step. */
    Optional<Witness> failureFromLatchedStep() {
        return simplePath(in(frames.get(0), latchedStep), inLastFrame(problem.bad()));
    }

    private Optional<Witness> simplePath(int... assumptions) {
        while (solver.solve(assumptions)) {
            if (!separateEqualFrames()) {
                return Optional.of(witness());
            }
        }
        return Optional.empty();
    }

    /** Says whether the model had any. */
    private boolean separateEqualFrames() {
        Map<BitSet, int[]> seen = new HashMap<>();
        for (int[] frame : frames) {
            int[] earlier = seen.put(values(frame, latches.length, i -> latches[i]), frame);
            if (earlier != null) {
                solver.addClause(Arrays.stream(latches)
                        .map(latch -> difference(earlier[latch], frame[latch]))
                        .toArray());
                simplePathConstraints++;
                return true;
            }
        }
        return false;
    }

    private Witness witness() {
        return new Witness(
                values(frames.get(0), circuit.latchCount(), i -> Circuit.node(circuit.latchAt(i))),
                frames.stream()
                        .map(frame -> values(frame, circuit.inputCount(), i -> Circuit.node(circuit.inputAt(i))))
                        .toList());
    }

    private BitSet values(int[] frame, int count, IntUnaryOperator nodes) {
        BitSet values = new BitSet();
        for (int i = 0; i < count; i++) {
            values.set(i, solver.isTrue(frame[nodes.applyAsInt(i)]));
        }
        return values;
    }

    /** A literal that is true only if the two differ. */
    private int difference(int a, int b) {
        int differ = solver.newVariable();
        solver.addClause(not(differ), a, b);
        solver.addClause(not(differ), not(a), not(b));
        return differ;
    }

    private int and(int a, int b) {
        if (solver.isFixed(a) || solver.isFixed(not(b))) {
            return b;
        } else if (solver.isFixed(b) || solver.isFixed(not(a))) {
            return a;
        }
        int gate = solver.newVariable();
        solver.addClause(not(gate), a);
        solver.addClause(not(gate), b);
        solver.addClause(gate, not(a), not(b));
        return gate;
    }

    private int inLastFrame(int literal) {
        return in(frames.get(frames.size() - 1), literal);
    }

    private static int in(int[] frame, int literal) {
        return frame[Circuit.node(literal)] ^ (literal & 1);
    }

    boolean needsSimplePaths() {
        return simplePathConstraints > 0;
    }

    long simplePathConstraints() {
        return simplePathConstraints;
    }

    long footprint() {
        return solver.footprint() + (long) Integer.BYTES * circuit.size() * frames.size();
    }
}
