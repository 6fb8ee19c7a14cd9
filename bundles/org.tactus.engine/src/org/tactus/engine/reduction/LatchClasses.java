package org.tactus.engine.reduction;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Circuit.Reset;

/**
 * A partition of the latches into those that have so far always been equal, or always opposite. A class is known by its first
 * latch, and the constant has one of its own. A latch without a reset is alone.
 */
final class LatchClasses {
    static final int CONSTANT = -1;

    private record Signature(int leader, long values) {}

    private final Circuit circuit;
    private final int[] leaders;
    private final long[] values;
    private final long[] state;
    private final SplittableRandom random = new SplittableRandom(1);

    LatchClasses(Circuit circuit) {
        this.circuit = circuit;
        leaders = IntStream.range(0, circuit.latchCount())
                .map(latch -> circuit.resetAt(latch) == Reset.FREE ? latch : CONSTANT)
                .toArray();
        values = new long[circuit.size()];
        state = new long[leaders.length];
    }

    int leaderOf(int latch) {
        return leaders[latch];
    }

    /** 1 if the latch is the opposite of its leader, else 0. */
    int signOf(int latch) {
        return firstValue(latch) ^ (leaders[latch] == CONSTANT ? 0 : firstValue(leaders[latch]));
    }

    private int firstValue(int latch) {
        return circuit.resetAt(latch) == Reset.ONE ? 1 : 0;
    }

    /** Splits them by 64 random runs from the initial states. */
    void simulateFromStart(int frames, Checkpoint checkpoint) {
        Arrays.setAll(state, latch -> circuit.resetAt(latch) == Reset.FREE ? random.nextLong() : -firstValue(latch));
        simulate(frames, input -> random.nextLong(), checkpoint);
    }

    /**
     * The same from one state, which need not be reachable. If it respects a partition as coarse as the inductive one, so do all
     * that follow it, and so no class of that is split. The first run starts with these inputs, and the others with nearly these.
     */
    void simulateFrom(IntPredicate latches, IntPredicate inputs, int frames, Checkpoint checkpoint) {
        Arrays.setAll(state, latch -> latches.test(latch) ? -1 : 0);
        simulate(
                frames,
                input ->
                        (inputs.test(input) ? -1 : 0) ^ random.nextLong() & random.nextLong() & random.nextLong() & ~1L,
                checkpoint);
    }

    private void simulate(int frames, IntToLongFunction firstInputs, Checkpoint checkpoint) {
        for (int frame = 0; frame < frames; frame++) {
            checkpoint.pass();
            step(frame == 0 ? firstInputs : input -> random.nextLong());
            split();
        }
    }

    private void step(IntToLongFunction inputs) {
        for (int node = 1; node < values.length; node++) {
            if (circuit.isGate(node)) {
                values[node] = valueOf(circuit.left(node)) & valueOf(circuit.right(node));
            } else {
                values[node] =
                        circuit.isInput(node) ? inputs.applyAsLong(circuit.index(node)) : state[circuit.index(node)];
            }
        }
        Arrays.setAll(state, latch -> valueOf(circuit.nextAt(latch)));
    }

    private long valueOf(int literal) {
        return values[Circuit.node(literal)] ^ -(literal & 1);
    }

    private void split() {
        Map<Signature, Integer> heirs = new HashMap<>();
        for (int latch = 0; latch < leaders.length; latch++) {
            int leader = leaders[latch];
            if (changeOf(latch) != (leader == CONSTANT ? 0 : changeOf(leader))) {
                int own = latch;
                leaders[latch] = heirs.computeIfAbsent(new Signature(leader, changeOf(latch)), signature -> own);
            }
        }
    }

    /** The runs in which the latch differs from its reset. */
    private long changeOf(int latch) {
        return state[latch] ^ -firstValue(latch);
    }
}
