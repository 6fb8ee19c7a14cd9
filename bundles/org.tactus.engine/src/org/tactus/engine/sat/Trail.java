package org.tactus.engine.sat;

import java.util.Arrays;
import org.tactus.engine.circuit.IntList;

/** The partial assignment, in the order in which it was made. Its arrays are open to the solver's inner loops. */
final class Trail {
    static final byte OPEN = 0;
    static final byte TRUE = 1;
    static final byte FALSE = 2;

    /** Both literals of an unassigned variable outside the domain have this value, so one look-up tests for either. */
    static final byte OUTSIDE = 4;

    static final int NO_REASON = -1;

    /** By literal. */
    byte[] values = {};

    /** By variable: its decision level, the clause that implied it, and the sign that it had last. */
    int[] levels = {};

    int[] reasons = {};
    byte[] signs = {};

    int[] literals = {};
    int size;

    /** How many of the literals have had their consequences drawn. */
    int propagated;

    /** How many assignments have been undone, which measures the work done. */
    long undone;

    int level;
    private final IntList levelStarts = new IntList();

    void grow(int capacity) {
        int old = levels.length;
        values = Arrays.copyOf(values, 2 * capacity);
        levels = Arrays.copyOf(levels, capacity);
        reasons = Arrays.copyOf(reasons, capacity);
        literals = Arrays.copyOf(literals, capacity);
        signs = Arrays.copyOf(signs, capacity);
        Arrays.fill(signs, old, capacity, (byte) 1);
    }

    void assign(int literal, int reason) {
        values[literal] = TRUE;
        values[literal ^ 1] = FALSE;
        levels[literal >> 1] = level;
        reasons[literal >> 1] = reason;
        literals[size++] = literal;
    }

    void openLevel() {
        levelStarts.add(size);
        level++;
    }

    /** Undoes all levels above the target, and gives their variables back to the queue. */
    void backtrack(int target, DecisionQueue queue) {
        if (level <= target) {
            return;
        }
        int start = levelStarts.get(target);
        for (int i = start; i < size; i++) {
            int literal = literals[i];
            values[literal] = OPEN;
            values[literal ^ 1] = OPEN;
            signs[literal >> 1] = (byte) (literal & 1);
            queue.reopen(literal >> 1);
        }
        undone += size - start;
        size = start;
        propagated = start;
        level = target;
        levelStarts.truncate(target);
    }

    /** Takes back a literal of level 0 from which nothing has followed. */
    void retract(int literal) {
        int position = size - 1;
        while (literals[position] != literal) {
            position--;
        }
        System.arraycopy(literals, position + 1, literals, position, --size - position);
        propagated = Math.min(propagated, position);
        values[literal] = OPEN;
        values[literal ^ 1] = OPEN;
    }
}
