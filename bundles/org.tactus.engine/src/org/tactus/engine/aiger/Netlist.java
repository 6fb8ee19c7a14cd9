package org.tactus.engine.aiger;

import java.util.Arrays;
import java.util.BitSet;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.IntList;

/** Turns the file's literals into the circuit's. The text form may use a gate before it defines it. */
final class Netlist {
    private static final int NONE = -1;

    private final Cursor cursor;
    private final Circuit circuit;
    private int[] translations = {Circuit.FALSE};
    private int[] lefts = {NONE};
    private int[] rights = {NONE};
    private int[] offsets = {0};
    private final BitSet expanded = new BitSet();
    private final IntList path = new IntList();

    Netlist(Cursor cursor, Circuit circuit) {
        this.cursor = cursor;
        this.circuit = circuit;
    }

    /** The tables grow with what the file defines, so a header alone allocates nothing. */
    private void makeRoomFor(int variable) {
        int old = lefts.length;
        if (variable >= old) {
            int size = Math.max(variable + 1, old + old / 2);
            translations = Arrays.copyOf(translations, size);
            lefts = Arrays.copyOf(lefts, size);
            rights = Arrays.copyOf(rights, size);
            offsets = Arrays.copyOf(offsets, size);
            Arrays.fill(translations, old, size, NONE);
            Arrays.fill(lefts, old, size, NONE);
        }
    }

    void defineLeaf(int literal, int translation, int offset) {
        int variable = newVariable(literal, offset);
        translations[variable] = translation;
    }

    void defineGate(int literal, int left, int right, int offset) {
        int variable = newVariable(literal, offset);
        lefts[variable] = left;
        rights[variable] = right;
        offsets[variable] = offset;
    }

    /** Adds every gate to the circuit, so that a fault is found even in one that nothing uses. */
    void build() {
        for (int variable = 1; variable < lefts.length; variable++) {
            if (translations[variable] == NONE && lefts[variable] != NONE) {
                buildGate(variable);
            }
        }
    }

    int translate(int literal, int offset) {
        if (literal >> 1 >= translations.length || translations[literal >> 1] == NONE) {
            throw cursor.error(offset, "undefined", "literal " + literal + " is used but never defined");
        }
        return translations[literal >> 1] ^ (literal & 1);
    }

    private void buildGate(int root) {
        path.add(root);
        while (!path.isEmpty()) {
            int gate = path.last();
            expanded.set(gate);
            if (!descend(lefts[gate] >> 1) && !descend(rights[gate] >> 1)) {
                int offset = offsets[path.pop()];
                translations[gate] = circuit.and(translate(lefts[gate], offset), translate(rights[gate], offset));
            }
        }
    }

    private boolean descend(int variable) {
        if (variable >= lefts.length || translations[variable] != NONE || lefts[variable] == NONE) {
            return false;
        }
        if (expanded.get(variable)) {
            throw cursor.error(offsets[variable], "cycle", "gate " + 2 * variable + " depends on itself");
        }
        path.add(variable);
        return true;
    }

    private int newVariable(int literal, int offset) {
        if (literal < 2 || (literal & 1) != 0) {
            throw cursor.error(
                    offset, "definition", "literal " + literal + " cannot be defined: it is constant or negated");
        }
        int variable = literal >> 1;
        makeRoomFor(variable);
        if (translations[variable] != NONE || lefts[variable] != NONE) {
            throw cursor.error(offset, "definition", "literal " + literal + " is defined twice");
        }
        return variable;
    }
}
