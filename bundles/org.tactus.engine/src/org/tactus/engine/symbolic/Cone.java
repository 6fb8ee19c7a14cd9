package org.tactus.engine.symbolic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Circuit.Reset;
import org.tactus.engine.circuit.Influence;
import org.tactus.engine.circuit.IntList;
import org.tactus.engine.circuit.Witness;
import org.tactus.engine.reduction.Substitution;

/**
 * What some literals of a circuit and its constraints depend on, in two copies: for the first frame, and for all later ones.
 * Programs do quite other things in their first step, and each copy is much simpler than both together. A latch whose next
 * value is a constant is then no part of the state.
 */
final class Cone {
    /**
     * One copy, in literals of {@link Cone#circuit}.
     *
     * @param next for each state bit
     * @param constraints none of them is a conjunction
     */
    record Frame(int[] next, int[] constraints, int[] observed) {
        int[] roots() {
            return Arrays.stream(new int[][] {next, constraints, observed})
                    .flatMapToInt(Arrays::stream)
                    .toArray();
        }
    }

    /** Its latches are the state bits. Their resets and next values are not used. */
    final Circuit circuit = new Circuit();

    final Circuit original;
    final Frame first;
    final Frame later;

    /** The index in the original of each state bit, input, and latch that is constant after the first frame. */
    final IntList latches = new IntList();

    final IntList inputs = new IntList();
    final IntList settling = new IntList();

    private final BitSet nodes;

    /**
     * @param observed literals by which frames can be told apart
     * @param predicates literals on the latches alone, by which states can
     */
    Cone(Circuit original, int[] constraints, int[] observed, int[] predicates, Checkpoint checkpoint) {
        this.original = original;
        nodes = Influence.cone(original, constraints);
        nodes.or(Influence.cone(original, observed));
        nodes.or(Influence.cone(original, predicates));
        Substitution inFirst = new Substitution(original);
        Substitution inLater = new Substitution(original);
        for (int node = nodes.nextSetBit(1); node >= 0; node = nodes.nextSetBit(node + 1)) {
            checkpoint.pass();
            if (original.isGate(node)) {
                inFirst.copyGate(node, circuit);
                inLater.copyGate(node, circuit);
            } else {
                int leaf = leaf(node);
                Reset reset = original.isLatch(node) ? original.reset(node) : Reset.FREE;
                inFirst.put(Circuit.literal(node), reset == Reset.FREE ? leaf : constant(reset));
                inLater.put(Circuit.literal(node), leaf);
            }
        }
        first = frame(inFirst, constraints, observed);
        later = frame(inLater, constraints, observed);
    }

    int bits() {
        return latches.size();
    }

    Reset reset(int bit) {
        return original.resetAt(latches.get(bit));
    }

    /** Whether it has each latch that these literals of the original read. */
    boolean covers(int[] predicates) {
        return Influence.withinFrame(original, predicates).stream()
                .filter(original::isLatch)
                .allMatch(nodes::get);
    }

    /** The run of the original that starts in the state and has these inputs. What is free outside the cone is 0. */
    Witness witness(BitSet state, List<BitSet> frames) {
        BitSet start = spread(state, latches::get);
        IntStream.range(0, original.latchCount())
                .filter(latch -> original.resetAt(latch) != Reset.FREE)
                .forEach(latch -> start.set(latch, original.resetAt(latch) == Reset.ONE));
        List<BitSet> spread = new ArrayList<>();
        frames.forEach(frame -> spread.add(spread(frame, inputs::get)));
        return new Witness(start, spread);
    }

    static int constant(Reset reset) {
        return reset == Reset.ONE ? Circuit.TRUE : Circuit.FALSE;
    }

    private int leaf(int node) {
        int index = original.index(node);
        if (original.isInput(node)) {
            inputs.add(index);
            return circuit.input();
        } else if (Circuit.node(original.nextAt(index)) == 0 && original.resetAt(index) != Reset.FREE) {
            settling.add(index);
            return original.nextAt(index);
        }
        latches.add(index);
        return circuit.latch(Reset.FREE);
    }

    private Frame frame(Substitution copy, int[] constraints, int[] observed) {
        int[] next = Arrays.stream(latches.toArray()).map(original::nextAt).toArray();
        return new Frame(copy.get(next), circuit.conjuncts(copy.get(constraints)), copy.get(observed));
    }

    private static BitSet spread(BitSet bits, IntUnaryOperator place) {
        BitSet spread = new BitSet();
        bits.stream().map(place).forEach(spread::set);
        return spread;
    }
}
