package org.tactus.interpreter.flat;

import java.util.Arrays;
import java.util.BitSet;

/** The slots that code may read. */
public final class Reads {
    private Reads() {}

    public static BitSet of(Node node) {
        BitSet slots = new BitSet();
        collect(node, slots, slots);
        return slots;
    }

    /** Leaves out the inputs that are read only as they were at the start of the step. */
    public static BitSet atEnd(Node node) {
        BitSet slots = new BitSet();
        collect(node, slots, new BitSet());
        return slots;
    }

    public static void collect(Code code, BitSet slots) {
        code.expressions().forEach(expression -> collect(expression, slots, slots));
    }

    private static void collect(Node node, BitSet slots, BitSet samples) {
        if (node instanceof Node.Scalar scalar) {
            slots.set(scalar.slot());
        } else if (node instanceof Node.Sampled sampled) {
            samples.set(sampled.slot());
        } else if (node instanceof Node.Indexed indexed) {
            Arrays.stream(indexed.slots()).forEach(slots::set);
        }
        node.operands().forEach(operand -> collect(operand, slots, samples));
    }
}
