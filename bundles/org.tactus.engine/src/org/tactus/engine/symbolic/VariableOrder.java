package org.tactus.engine.symbolic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.IntList;

/**
 * A first order of the latches and inputs, by the interleaving of Fujii, Ootomo and Hori. Each function is searched depth
 * first, and a leaf that is new goes just below the lowest one that the search has met. So what steers comes before what it
 * steers, and numbers that are added or compared have their bits side by side.
 */
final class VariableOrder {
    private static final int NONE = -1;

    private final Circuit circuit;
    private final Checkpoint checkpoint;
    private final List<Integer> order = new ArrayList<>();

    /** By leaf: its place in the order. */
    private final int[] places;

    /** By node that was searched: the leaf at which the search stood when it left the node. */
    private final int[] ends;

    /** By node: the latch whose next value it is. The two share a place. */
    private final int[] latchOf;

    private int cursor = NONE;

    private VariableOrder(Circuit circuit, Checkpoint checkpoint) {
        this.circuit = circuit;
        this.checkpoint = checkpoint;
        places = new int[circuit.size()];
        ends = new int[circuit.size()];
        latchOf = new int[circuit.size()];
        Arrays.fill(ends, NONE);
    }

    /** The nodes of the cone's circuit that need a variable, from the top. An input that only feeds a latch needs none. */
    static List<Integer> of(Cone cone, Checkpoint checkpoint) {
        VariableOrder order = new VariableOrder(cone.circuit, checkpoint);
        order.add(cone.later);
        order.add(cone.first);
        return order.order;
    }

    private void add(Cone.Frame frame) {
        Arrays.fill(latchOf, NONE);
        for (int bit = frame.next().length - 1; bit >= 0; bit--) {
            int next = Circuit.node(frame.next()[bit]);
            if (circuit.isInput(next)) {
                latchOf[next] = Circuit.node(circuit.latchAt(bit));
            }
        }
        // An input may feed a latch in one frame and not in the other, so the gates are searched again.
        for (int node = 1; node < ends.length; node++) {
            ends[node] = circuit.isGate(node) ? NONE : ends[node];
        }
        for (int bit = 0; bit < frame.next().length; bit++) {
            cursor = NONE;
            search(Circuit.node(frame.next()[bit]));
            search(Circuit.node(circuit.latchAt(bit)));
        }
        for (int root : frame.roots()) {
            cursor = NONE;
            search(Circuit.node(root));
        }
    }

    private void search(int root) {
        IntList pending = new IntList();
        pending.add(root);
        while (root != 0 && !pending.isEmpty()) {
            checkpoint.pass();
            int top = pending.pop();
            int node = top >= 0 && latchOf[top] != NONE ? latchOf[top] : top;
            if (node < 0) {
                ends[~node] = cursor;
            } else if (ends[node] != NONE) {
                cursor = cursor == NONE || places[ends[node]] > places[cursor] ? ends[node] : cursor;
            } else if (circuit.isGate(node)) {
                pending.add(~node);
                pending.add(Circuit.node(circuit.right(node)));
                pending.add(Circuit.node(circuit.left(node)));
            } else {
                insert(node);
            }
        }
    }

    private void insert(int leaf) {
        int place = cursor == NONE ? order.size() : places[cursor] + 1;
        order.add(place, leaf);
        for (int i = place; i < order.size(); i++) {
            places[order.get(i)] = i;
        }
        ends[leaf] = leaf;
        cursor = leaf;
    }
}
