package org.tactus.engine.circuit;

import static org.tactus.engine.circuit.Circuit.FALSE;
import static org.tactus.engine.circuit.Circuit.not;

import java.math.BigInteger;
import java.util.Arrays;
import org.tactus.model.support.Format;
import org.tactus.model.support.Reals;

/**
 * Takes a real apart, and rounds an exact result to a real or a whole number. All operations share this one
 * rounder. A subnormal is normalised only where an operation needs that.
 */
final class Rounding {
    /** Holds the exponent of any product or quotient, with a sign. */
    static final int EXPONENT_WIDTH = 13;

    /**
     * A finite value. The top bit of the significand weighs 2 to the exponent. Its lowest may be <em>sticky</em>: set if
     * anything below it was lost.
     */
    record Unpacked(int sign, int[] exponent, int[] significand) {}

    /** The literals that say if a real is NaN, and if not, whether it is infinite. */
    record Special(int nan, int infinite) {
        static final Special NONE = new Special(FALSE, FALSE);
    }

    private final Circuit circuit;
    private final Words words;

    Rounding(Circuit circuit) {
        this.circuit = circuit;
        words = new Words(circuit);
    }

    int[] exponent(long value) {
        return words.constant(BigInteger.valueOf(value), EXPONENT_WIDTH);
    }

    private static int bias(Reals format) {
        return (1 << format.exponentWidth() - 1) - 1;
    }

    /** The exponent and the fraction of IEEE 754, without the sign. */
    int[] magnitude(int[] rank) {
        return words.invertIf(Words.top(rank), Arrays.copyOf(rank, rank.length - 1));
    }

    Special classify(int[] rank, Reals format) {
        int[] bits = magnitude(rank);
        int beyond = not(words.any(words.not(Arrays.copyOfRange(bits, format.precision() - 1, bits.length))));
        int fraction = words.any(Arrays.copyOf(bits, format.precision() - 1));
        return new Special(circuit.and(beyond, fraction), circuit.and(beyond, not(fraction)));
    }

    /** Only a zero has a significand of 0. */
    Unpacked unpack(int[] rank, Reals format) {
        int[] bits = magnitude(rank);
        int[] biased = Arrays.copyOfRange(bits, format.precision() - 1, bits.length);
        int[] significand = Arrays.copyOf(bits, format.precision());
        significand[format.precision() - 1] = words.any(biased);
        // A subnormal has the exponent of the least normal number.
        biased[0] = circuit.or(biased[0], not(Words.top(significand)));
        int[] exponent = words.subtract(Arrays.copyOf(biased, EXPONENT_WIDTH), exponent(bias(format)));
        return new Unpacked(Words.top(rank), exponent, significand);
    }

    /** The same value with the top bit set, unless it is zero. */
    Unpacked normalise(Unpacked value) {
        int[] significand = value.significand();
        int width = significand.length;
        int[] distance = new int[EXPONENT_WIDTH];
        for (int step = Integer.highestOneBit(width - 1); step > 0; step /= 2) {
            int clear = not(words.any(Arrays.copyOfRange(significand, width - step, width)));
            significand = words.mux(clear, Arrays.copyOf(Words.padBelow(significand, step), width), significand);
            distance[Integer.numberOfTrailingZeros(step)] = clear;
        }
        return new Unpacked(value.sign(), words.subtract(value.exponent(), distance), significand);
    }

    /** By an unsigned distance. What is shifted out sticks to the lowest bit. */
    int[] shiftRightSticky(int[] word, int[] distance) {
        int stages = Integer.SIZE - Integer.numberOfLeadingZeros(word.length - 1);
        int tooFar = words.any(Arrays.copyOfRange(distance, stages, distance.length));
        int[] shifted = word;
        for (int stage = 0; stage < stages; stage++) {
            int[] moved = Arrays.copyOfRange(shifted, 1 << stage, (1 << stage) + word.length);
            moved[0] = words.any(Arrays.copyOf(shifted, (1 << stage) + 1));
            shifted = words.mux(circuit.or(distance[stage], tooFar), moved, shifted);
        }
        return shifted;
    }

    /** The rank of the nearest real. */
    int[] toReal(Unpacked exact, Special special, Reals format) {
        Unpacked normal = normalise(exact);
        int precision = format.precision();
        // One less than the biased exponent, since the hidden bit is added to it.
        int[] field = words.add(normal.exponent(), exponent(bias(format) - 1));
        int subnormal = Words.top(field);
        int[] distance = words.mux(subnormal, words.subtract(exponent(0), field), exponent(0));
        int[] kept = shiftRightSticky(withGuardAndSticky(normal.significand(), precision), distance);
        int width = format.width() - 1;
        int[] above = Words.padBelow(words.mux(subnormal, exponent(0), field), precision - 1);
        int[] magnitude = words.add(Arrays.copyOf(above, width), Arrays.copyOf(nearestEven(kept), width));

        int nonZero = Words.top(normal.significand());
        int overflows = circuit.and(nonZero, words.less(exponent(bias(format)), normal.exponent(), true));
        magnitude = words.mux(
                circuit.or(special.infinite(), overflows),
                words.constant(format.infinity(), width),
                words.mux(nonZero, magnitude, new int[width]));
        int[] rank = words.invertIf(exact.sign(), Arrays.copyOf(magnitude, format.width()));
        return words.mux(special.nan(), words.constant(format.nan(), format.width()), rank);
    }

    /** Saturates, and gives 0 for NaN. */
    int[] toWhole(Unpacked value, Special special, Format format, boolean nearest) {
        int width = format.width();
        int[] distance = words.subtract(exponent(width - 1), value.exponent());
        int[] fixed = shiftRightSticky(withGuardAndSticky(value.significand(), width), distance);
        int[] magnitude = nearest ? nearestEven(fixed) : Arrays.copyOfRange(fixed, 2, fixed.length);
        int[] whole = words.negateIf(value.sign(), Arrays.copyOf(magnitude, width + 2));
        int[] least = words.constant(format.least(), whole.length);
        int[] greatest = words.constant(format.greatest(), whole.length);
        int outside = words.any(new int[] {
            special.infinite(), Words.top(distance), words.less(whole, least, true), words.less(greatest, whole, true)
        });
        int[] limited = words.mux(outside, words.mux(value.sign(), least, greatest), whole);
        return words.mux(special.nan(), new int[width], Arrays.copyOf(limited, width));
    }

    /** So many top bits, the next one, and whether any below that is set. */
    private int[] withGuardAndSticky(int[] word, int count) {
        int[] padded = Words.padBelow(word, count + 2);
        int[] kept = Arrays.copyOfRange(padded, word.length, padded.length);
        kept[0] = words.any(Arrays.copyOf(padded, word.length + 1));
        return kept;
    }

    /** Rounds the guard and the sticky bit away, and keeps the carry. */
    private int[] nearestEven(int[] word) {
        int[] truncated = Arrays.copyOfRange(word, 2, word.length + 1);
        int[] increment = new int[truncated.length];
        increment[0] = circuit.and(word[1], circuit.or(word[0], word[2]));
        return words.add(truncated, increment);
    }
}
