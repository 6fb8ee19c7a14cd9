package org.tactus.engine.simulation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Influence;
import org.tactus.engine.reduction.FrameSolver;

/**
 * Finds a run of a circuit in which each frame is allowed, with inputs as near to the wished ones as that permits.
 *
 * <p>NuSMV's bmc_simulate solves for the whole run at once. This solves for one frame at a time, and looks only a few frames ahead.
 * When it meets a dead end, it goes back and looks twice as far. So a step costs little, and a dead end is avoided if it can be.
 */
public final class Planner {
    private static final int FARTHEST = 1024;
    private static final int MOST_GATES = 2_000_000;

    /** What is asked of the inputs of each frame, as literals of the circuit that are to be true. */
    public interface Wishes {
        int[] required(int frame);

        /** Where they cannot all be met, the last are given up first. */
        int[] preferred(int frame);
    }

    private final Circuit circuit;
    private final int allowed;
    private final BitSet needed;
    private final Circuit unrolled = new Circuit();
    private final FrameSolver solver;
    /** For each frame from the one that is being chosen, the copy of each node. */
    private final List<int[]> frames = new ArrayList<>();

    private int horizon = 2;

    public Planner(Circuit circuit, int allowed, Checkpoint checkpoint) {
        this.circuit = circuit;
        this.allowed = allowed;
        needed = Influence.cone(circuit, allowed);
        solver = new FrameSolver(unrolled, checkpoint);
    }

    /** The inputs of so many frames from a state. There are fewer if no longer run was found. */
    public List<BitSet> plan(BitSet latches, int length, Wishes wishes) {
        List<BitSet> states = new ArrayList<>(List.of(latches));
        List<BitSet> inputs = new ArrayList<>();
        int goal = length;
        while (inputs.size() < goal) {
            int now = inputs.size();
            int ahead = Math.min(horizon, goal - now);
            if (solve(states.get(now), now, ahead, wishes)) {
                inputs.add(values(circuit.inputCount(), circuit::inputAt));
                states.add(values(circuit.latchCount(), circuit::nextAt));
            } else if (now > 0 && horizon < FARTHEST && 2L * horizon * needed.cardinality() <= MOST_GATES) {
                int back = Math.max(0, now - horizon);
                inputs.subList(back, now).clear();
                states.subList(back + 1, now + 1).clear();
                horizon *= 2;
            } else {
                goal = now + ahead - 1;
            }
        }
        return inputs;
    }

    private boolean solve(BitSet state, int now, int ahead, Wishes wishes) {
        while (frames.size() < ahead) {
            addFrame();
        }
        IntStream.Builder fixed = IntStream.builder();
        for (int latch = 0; latch < circuit.latchCount(); latch++) {
            int literal = copy(circuit.latchAt(latch), 0);
            fixed.add(state.get(latch) ? literal : Circuit.not(literal));
        }
        for (int frame = 0; frame < ahead; frame++) {
            fixed.add(copy(allowed, frame));
            for (int literal : wishes.required(now + frame)) {
                fixed.add(copy(literal, frame));
            }
        }
        return solve(
                fixed.build().toArray(),
                Arrays.stream(wishes.preferred(now))
                        .map(literal -> copy(literal, 0))
                        .toArray());
    }

    /** Gives up one of the wishes that are to blame, until the rest can be met. */
    private boolean solve(int[] fixed, int[] wishes) {
        int[] kept = wishes;
        while (!solver.solve(IntStream.of(Circuit.TRUE), IntStream.concat(Arrays.stream(fixed), Arrays.stream(kept)))) {
            OptionalInt blamed = Arrays.stream(kept).filter(solver::isInCore).reduce((first, last) -> last);
            if (blamed.isEmpty()) {
                return false;
            }
            kept = Arrays.stream(kept).filter(wish -> wish != blamed.getAsInt()).toArray();
        }
        return true;
    }

    /** A gate outside the cone of the constraints stays false, and so may the latches that it feeds. */
    private void addFrame() {
        int frame = frames.size();
        int[] copies = new int[circuit.size()];
        frames.add(copies);
        for (int node = 1; node < copies.length; node++) {
            if (circuit.isInput(node) || circuit.isLatch(node) && frame == 0) {
                copies[node] = unrolled.input();
            } else if (circuit.isLatch(node)) {
                copies[node] = copy(circuit.next(node), frame - 1);
            } else if (needed.get(node)) {
                copies[node] = unrolled.and(copy(circuit.left(node), frame), copy(circuit.right(node), frame));
            }
        }
    }

    private int copy(int literal, int frame) {
        int copy = frames.get(frame)[Circuit.node(literal)];
        return Circuit.isNegated(literal) ? Circuit.not(copy) : copy;
    }

    private BitSet values(int count, IntUnaryOperator literals) {
        BitSet values = new BitSet();
        IntStream.range(0, count)
                .filter(index -> solver.isTrue(copy(literals.applyAsInt(index), 0)))
                .forEach(values::set);
        return values;
    }
}
