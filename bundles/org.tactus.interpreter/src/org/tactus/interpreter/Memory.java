package org.tactus.interpreter;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** A value for each slot: its low 64 bits, extended by its sign, and all of it too if its type is wider. */
final class Memory {
    /** The slots whose low bits differ, with their new ones, and all wide values. */
    record Change(int[] slots, long[] bits, Map<Integer, BigInteger> wide) {
        int size() {
            return 1 + slots.length + wide.size();
        }
    }

    final long[] bits;
    private final Map<Integer, BigInteger> wide = new HashMap<>();

    Memory(int slots) {
        bits = new long[slots];
    }

    BigInteger get(int slot, int width, boolean signed) {
        return width > Long.SIZE ? wide.getOrDefault(slot, BigInteger.ZERO) : Arithmetic.exact(bits[slot], signed);
    }

    /** The value must fit the width. */
    void set(int slot, int width, BigInteger value) {
        bits[slot] = value.longValue();
        if (width > Long.SIZE) {
            wide.put(slot, value);
        }
    }

    void clear(int[] slots) {
        for (int slot : slots) {
            bits[slot] = 0;
            if (!wide.isEmpty()) {
                wide.remove(slot);
            }
        }
    }

    void copyFrom(Memory other) {
        System.arraycopy(other.bits, 0, bits, 0, bits.length);
        wide.clear();
        wide.putAll(other.wide);
    }

    Change changeTo(Memory later) {
        int[] slots = IntStream.range(0, bits.length)
                .filter(slot -> bits[slot] != later.bits[slot])
                .toArray();
        return new Change(
                slots, IntStream.of(slots).mapToLong(slot -> later.bits[slot]).toArray(), Map.copyOf(later.wide));
    }

    void apply(Change change) {
        for (int i = 0; i < change.slots.length; i++) {
            bits[change.slots[i]] = change.bits[i];
        }
        wide.clear();
        wide.putAll(change.wide);
    }
}
