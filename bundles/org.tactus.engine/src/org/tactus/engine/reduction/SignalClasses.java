package org.tactus.engine.reduction;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntToLongFunction;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.engine.circuit.Circuit;

/**
 * A partition of some nodes into those that simulation has so far always found equal, or always opposite. A class is known by
 * its lowest node, the leader. It simulates 64 patterns at once, one in each bit of a word.
 */
final class SignalClasses {
    /** A record's own hash code would cost more to start than all splitting does. */
    private record Signature(int leader, long values) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Signature that && leader == that.leader && values == that.values;
        }

        @Override
        public int hashCode() {
            return Long.hashCode((values + leader) * 0x9E3779B97F4A7C15L);
        }
    }

    private final Circuit circuit;
    private final int[] leaders;
    private final long[] values;

    /** The nodes that were true in the very first pattern. */
    private final BitSet inverted = new BitSet();

    /** The nodes that do not lead their class, in ascending order. */
    private final int[] followers;

    private int followerCount;
    private boolean fresh = true;

    /** The candidates start in the class of the constant. */
    SignalClasses(Circuit circuit, BitSet candidates) {
        this.circuit = circuit;
        leaders = new int[circuit.size()];
        values = new long[circuit.size()];
        followers = new int[circuit.size()];
        for (int node = 1; node < leaders.length; node++) {
            if (candidates.get(node)) {
                followers[followerCount++] = node;
            } else {
                leaders[node] = node;
            }
        }
    }

    boolean leads(int node) {
        return leaders[node] == node;
    }

    /** The leader's literal that the node has always equalled. */
    int leaderOf(int node) {
        return Circuit.literal(leaders[node]) ^ (inverted.get(node) == inverted.get(leaders[node]) ? 0 : 1);
    }

    /** Gives a follower a class of its own. */
    void isolate(int node) {
        leaders[node] = node;
    }

    /** Evaluates one frame from the values of the inputs and latches, by node, and splits the classes that disagree. */
    void simulate(IntToLongFunction leaves) {
        for (int node = 1; node < values.length; node++) {
            values[node] = circuit.isGate(node)
                    ? valueOf(circuit.left(node)) & valueOf(circuit.right(node))
                    : leaves.applyAsLong(node);
        }
        for (int node = 1; fresh && node < values.length; node++) {
            inverted.set(node, (values[node] & 1) != 0);
        }
        fresh = false;
        split();
    }

    /** In the frame that was simulated last. */
    long valueOf(int literal) {
        return values[Circuit.node(literal)] ^ -(literal & 1);
    }

    private void split() {
        Map<Signature, Integer> heirs = new HashMap<>();
        int kept = 0;
        for (int i = 0; i < followerCount; i++) {
            int node = followers[i];
            if (values[node] != valueOf(leaderOf(node))) {
                Signature signature = new Signature(leaders[node], inverted.get(node) ? ~values[node] : values[node]);
                Integer heir = heirs.putIfAbsent(signature, node);
                leaders[node] = heir == null ? node : heir;
            }
            if (!leads(node)) {
                followers[kept++] = node;
            }
        }
        followerCount = kept;
    }
}
