package org.tactus.engine.circuit;

import java.util.BitSet;

/** What a signal depends on, in the same frame or an earlier one. */
public final class Influence {
    private Influence() {}

    /** The nodes in the sequential cone of a literal, its own included. Resets are constant or free, so they add none. */
    public static BitSet cone(Circuit circuit, int literal) {
        return cone(circuit, new int[] {literal});
    }

    /** The nodes in the sequential cone of any of the literals. */
    public static BitSet cone(Circuit circuit, int[] literals) {
        return reached(circuit, literals, true);
    }

    /** The nodes that the literals depend on in the same frame. */
    public static BitSet withinFrame(Circuit circuit, int[] literals) {
        return reached(circuit, literals, false);
    }

    private static BitSet reached(Circuit circuit, int[] literals, boolean throughLatches) {
        BitSet nodes = new BitSet();
        IntList pending = new IntList();
        pending.addAll(literals);
        while (!pending.isEmpty()) {
            int node = Circuit.node(pending.pop());
            if (!nodes.get(node)) {
                nodes.set(node);
                if (circuit.isGate(node)) {
                    pending.add(circuit.left(node));
                    pending.add(circuit.right(node));
                } else if (throughLatches && circuit.isLatch(node)) {
                    pending.add(circuit.next(node));
                }
            }
        }
        return nodes;
    }
}
