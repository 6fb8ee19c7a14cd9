package org.tactus.engine.circuit;

import java.util.Arrays;
import java.util.BitSet;

/**
 * A sequential and-inverter graph that only grows. A <em>literal</em> is twice a node's number, plus one if negated.
 * Node 0 is the constant, and a gate's operands always have lower numbers than the gate.
 *
 * <p>Equal gates are shared, and a new gate is first simplified by the rules of Brummayer and Biere, "Local two-level
 * and-inverter graph minimization without blowup". Many threads may read a circuit while none adds to it.
 */
public final class Circuit {
    public static final int FALSE = 0;
    public static final int TRUE = 1;

    /** The value of a latch in the first frame. */
    public enum Reset {
        ZERO,
        ONE,
        FREE
    }

    private static final int CONSTANT = -1;
    private static final int INPUT = -2;
    private static final int LATCH = -3;
    private static final int NO_RULE = -1;

    /** For a gate its operands; for any other node its kind, and its index among that kind. */
    private int[] lefts = new int[64];

    private int[] rights = new int[64];
    private int size;

    /** The gates by hash, with linear probing; 0 marks a free slot. */
    private int[] table = new int[128];

    private final IntList inputs = new IntList();
    private final IntList latches = new IntList();
    private final IntList nexts = new IntList();
    private Reset[] resets = new Reset[16];

    public Circuit() {
        addNode(CONSTANT, 0);
    }

    /** One with so many inputs, and nothing else yet. */
    public static Circuit ofInputs(int count) {
        Circuit circuit = new Circuit();
        for (int i = 0; i < count; i++) {
            circuit.input();
        }
        return circuit;
    }

    /** One that grows apart from this, and in which each node has the same number. */
    public Circuit copy() {
        Circuit copy = new Circuit();
        copy.lefts = lefts.clone();
        copy.rights = rights.clone();
        copy.size = size;
        copy.table = table.clone();
        copy.inputs.addAll(inputs.toArray());
        copy.latches.addAll(latches.toArray());
        copy.nexts.addAll(nexts.toArray());
        copy.resets = resets.clone();
        return copy;
    }

    public static int not(int literal) {
        return literal ^ 1;
    }

    public static int node(int literal) {
        return literal >> 1;
    }

    public static int literal(int node) {
        return node << 1;
    }

    public static boolean isNegated(int literal) {
        return (literal & 1) != 0;
    }

    /** Adds an input, which is free in every frame. */
    public int input() {
        int input = addNode(INPUT, inputs.size());
        inputs.add(input);
        return input;
    }

    /** Adds a latch, which keeps its value until {@link #setNext} says otherwise. */
    public int latch(Reset reset) {
        int index = latches.size();
        if (index == resets.length) {
            resets = Arrays.copyOf(resets, 2 * index);
        }
        resets[index] = reset;
        int latch = addNode(LATCH, index);
        latches.add(latch);
        nexts.add(latch);
        return latch;
    }

    /** Says what a latch, given by the literal that {@link #latch} returned, holds in the following frame. */
    public void setNext(int latch, int next) {
        if (isNegated(latch) || !isLatch(node(latch))) {
            throw new IllegalArgumentException("literal " + latch + " is not a latch");
        }
        nexts.set(index(node(latch)), next);
    }

    public int and(int a, int b) {
        int low = Math.min(a, b);
        int high = Math.max(a, b);
        if (low == FALSE || low == not(high)) {
            return FALSE;
        }
        if (low == TRUE || low == high) {
            return high;
        }
        int simpler = isGate(node(high)) ? simplify(high, low) : NO_RULE;
        if (simpler == NO_RULE && isGate(node(high)) && isGate(node(low))) {
            simpler = simplifyPair(low, high);
        }
        return simpler == NO_RULE ? sharedGate(low, high) : simpler;
    }

    public int or(int a, int b) {
        return not(and(not(a), not(b)));
    }

    public int xor(int a, int b) {
        // The signs move to the output, so that all four combinations share their gates.
        int x = a & ~1;
        int y = b & ~1;
        return or(and(x, not(y)), and(not(x), y)) ^ ((a ^ b) & 1);
    }

    public int mux(int condition, int whenTrue, int whenFalse) {
        if (whenTrue == whenFalse) {
            return whenTrue;
        }
        if (whenTrue == not(whenFalse)) {
            return xor(condition, whenFalse);
        }
        return or(and(condition, whenTrue), and(not(condition), whenFalse));
    }

    /** The number of nodes, the constant included. */
    public int size() {
        return size;
    }

    public int inputCount() {
        return inputs.size();
    }

    public int latchCount() {
        return latches.size();
    }

    /** The literal of an input, by order of creation. */
    public int inputAt(int index) {
        return inputs.get(index);
    }

    /** The literal of a latch, by order of creation. */
    public int latchAt(int index) {
        return latches.get(index);
    }

    public int nextAt(int latchIndex) {
        return nexts.get(latchIndex);
    }

    public Reset resetAt(int latchIndex) {
        return resets[latchIndex];
    }

    public boolean isGate(int node) {
        return lefts[node] >= 0;
    }

    public boolean isInput(int node) {
        return lefts[node] == INPUT;
    }

    public boolean isLatch(int node) {
        return lefts[node] == LATCH;
    }

    /** The lower operand of a gate, as a literal. */
    public int left(int node) {
        return lefts[node];
    }

    /** The higher operand of a gate, as a literal. */
    public int right(int node) {
        return rights[node];
    }

    /** What a latch, given by its node, holds in the following frame. */
    public int next(int node) {
        return nextAt(index(node));
    }

    /** The first value of a latch, given by its node. */
    public Reset reset(int node) {
        return resetAt(index(node));
    }

    /** The place of an input among the inputs, or of a latch among the latches. */
    public int index(int node) {
        return rights[node];
    }

    /** Literals that together say the same as these, and of which none is a conjunction. */
    public int[] conjuncts(int... literals) {
        IntList conjuncts = new IntList();
        IntList pending = new IntList();
        BitSet seen = new BitSet();
        seen.set(TRUE);
        pending.addAll(literals);
        while (!pending.isEmpty()) {
            int literal = pending.pop();
            int node = node(literal);
            if (seen.get(literal)) {
                continue;
            }
            seen.set(literal);
            if (isNegated(literal) || !isGate(node)) {
                conjuncts.add(literal);
            } else {
                pending.add(left(node));
                pending.add(right(node));
            }
        }
        return conjuncts.toSortedArray();
    }

    /** The rules for a conjunction in which {@code other} is an operand of {@code gate}, negated or not. */
    private int simplify(int gate, int other) {
        int x = lefts[node(gate)];
        int y = rights[node(gate)];
        if (other == not(x) || other == not(y)) {
            return isNegated(gate) ? other : FALSE;
        }
        if (other == x || other == y) {
            return isNegated(gate) ? and(other, not(other == x ? y : x)) : gate;
        }
        return NO_RULE;
    }

    /** The rules for a conjunction of two gates that have opposite operands. */
    private int simplifyPair(int a, int b) {
        int x = lefts[node(a)];
        int y = rights[node(a)];
        boolean opposesX = hasOperand(b, not(x));
        if (!opposesX && !hasOperand(b, not(y))) {
            return NO_RULE;
        }
        if (!isNegated(a)) {
            return isNegated(b) ? a : FALSE;
        }
        if (!isNegated(b)) {
            return b;
        }
        int remaining = opposesX ? y : x;
        return hasOperand(b, remaining) ? not(remaining) : NO_RULE;
    }

    private boolean hasOperand(int gate, int operand) {
        return lefts[node(gate)] == operand || rights[node(gate)] == operand;
    }

    private int sharedGate(int low, int high) {
        if (2 * size >= table.length) {
            rehash();
        }
        int slot = slotOf(low, high);
        if (table[slot] == 0) {
            table[slot] = node(addNode(low, high));
        }
        return literal(table[slot]);
    }

    private int slotOf(int low, int high) {
        int mask = table.length - 1;
        int slot = (int) (((long) low << 32 | high) * 0x9E3779B97F4A7C15L >>> 33) & mask;
        while (table[slot] != 0 && (lefts[table[slot]] != low || rights[table[slot]] != high)) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void rehash() {
        table = new int[4 * Integer.highestOneBit(size)];
        for (int node = 1; node < size; node++) {
            if (isGate(node)) {
                table[slotOf(lefts[node], rights[node])] = node;
            }
        }
    }

    private int addNode(int left, int right) {
        if (size == lefts.length) {
            int[] longerLefts = Arrays.copyOf(lefts, 2 * size);
            rights = Arrays.copyOf(rights, 2 * size);
            lefts = longerLefts;
        }
        lefts[size] = left;
        rights[size] = right;
        return literal(size++);
    }
}
