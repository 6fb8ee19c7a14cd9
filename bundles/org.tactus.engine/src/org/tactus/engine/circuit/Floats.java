package org.tactus.engine.circuit;

import static org.tactus.engine.circuit.Circuit.FALSE;
import static org.tactus.engine.circuit.Circuit.TRUE;
import static org.tactus.engine.circuit.Circuit.not;

import java.util.Arrays;
import org.tactus.engine.circuit.Rounding.Special;
import org.tactus.engine.circuit.Rounding.Unpacked;
import org.tactus.model.support.Format;
import org.tactus.model.support.Reals;

/**
 * IEEE 754 arithmetic of one format as gates, on words that hold {@linkplain Reals ranks}. Each operation works out enough
 * of the exact result for {@link Rounding} to find the nearest value.
 */
public final class Floats {
    /** Guard, round and sticky. With them, a difference rounds as the exact one would. */
    private static final int EXTRA_BITS = 3;

    private final Circuit circuit;
    private final Words words;
    private final Rounding rounding;
    private final Reals format;

    public Floats(Circuit circuit, Reals format) {
        this.circuit = circuit;
        this.format = format;
        words = new Words(circuit);
        rounding = new Rounding(circuit);
    }

    public int[] add(int[] a, int[] b) {
        int swap = words.less(rounding.magnitude(a), rounding.magnitude(b), false);
        Unpacked large = unpack(words.mux(swap, b, a));
        Unpacked small = unpack(words.mux(swap, a, b));
        int opposite = circuit.xor(Words.top(a), Words.top(b));
        int[] aligned = rounding.shiftRightSticky(roomy(small), words.subtract(large.exponent(), small.exponent()));
        int[] sum = words.add(roomy(large), words.negateIf(opposite, aligned));
        // x - x is +0.
        int sign = circuit.and(large.sign(), circuit.or(not(opposite), words.any(sum)));

        Special x = classify(a);
        Special y = classify(b);
        int nan = any(x.nan(), y.nan(), circuit.and(opposite, circuit.and(x.infinite(), y.infinite())));
        return rounding.toReal(
                new Unpacked(sign, words.add(large.exponent(), rounding.exponent(1)), sum),
                new Special(nan, circuit.or(x.infinite(), y.infinite())),
                format);
    }

    /** With the extra bits below, and one for the carry above. */
    private int[] roomy(Unpacked value) {
        return Arrays.copyOf(Words.padBelow(value.significand(), EXTRA_BITS), format.precision() + EXTRA_BITS + 1);
    }

    public int[] subtract(int[] a, int[] b) {
        return add(a, words.not(b));
    }

    public int[] multiply(int[] a, int[] b) {
        Unpacked left = unpack(a);
        Unpacked right = unpack(b);
        int width = 2 * format.precision();
        int[] product =
                words.multiply(Arrays.copyOf(left.significand(), width), Arrays.copyOf(right.significand(), width));
        int[] exponent = words.add(words.add(left.exponent(), right.exponent()), rounding.exponent(1));

        Special x = classify(a);
        Special y = classify(b);
        int infinite = circuit.or(x.infinite(), y.infinite());
        int nan = any(x.nan(), y.nan(), circuit.and(infinite, circuit.or(isZero(left), isZero(right))));
        return rounding.toReal(
                new Unpacked(circuit.xor(left.sign(), right.sign()), exponent, product),
                new Special(nan, infinite),
                format);
    }

    public int[] divide(int[] a, int[] b) {
        Unpacked left = rounding.normalise(unpack(a));
        Unpacked right = rounding.normalise(unpack(b));
        Special x = classify(a);
        Special y = classify(b);
        int[] quotient = quotient(left.significand(), right.significand());
        int nan = any(
                x.nan(), y.nan(), circuit.and(x.infinite(), y.infinite()), circuit.and(isZero(left), isZero(right)));
        return rounding.toReal(
                new Unpacked(
                        circuit.xor(left.sign(), right.sign()),
                        words.subtract(left.exponent(), right.exponent()),
                        words.mux(y.infinite(), new int[quotient.length], quotient)),
                new Special(nan, circuit.or(x.infinite(), isZero(right))),
                format);
    }

    /** Restoring division. The quotient is between 1/2 and 2, so its first bit may be wasted. */
    private int[] quotient(int[] dividend, int[] divisor) {
        int width = dividend.length + 1;
        int[] quotient = new int[format.precision() + EXTRA_BITS];
        int[] subtrahend = Arrays.copyOf(divisor, width + 1);
        int[] remainder = Arrays.copyOf(dividend, width + 1);
        for (int bit = quotient.length - 1; bit > 0; bit--) {
            int[] difference = words.subtract(remainder, subtrahend);
            quotient[bit] = not(Words.top(difference));
            int[] rest = Arrays.copyOf(words.mux(quotient[bit], difference, remainder), width - 1);
            remainder = Arrays.copyOf(Words.padBelow(rest, 1), width + 1);
        }
        quotient[0] = words.any(remainder);
        return quotient;
    }

    public int[] squareRoot(int[] a) {
        Unpacked value = rounding.normalise(unpack(a));
        int precision = format.precision();
        // An odd exponent gives a factor of 2 to the radicand, which is then between 1 and 4.
        int[] radicand = words.mux(
                value.exponent()[0],
                Words.padBelow(value.significand(), precision + 2),
                Arrays.copyOf(Words.padBelow(value.significand(), precision + 1), 2 * precision + 2));
        int[] half = words.shiftRight(value.exponent(), new int[] {TRUE}, true);
        Special x = classify(a);
        int nan = circuit.or(x.nan(), circuit.and(value.sign(), not(isZero(value))));
        return rounding.toReal(
                new Unpacked(value.sign(), half, root(radicand)), new Special(nan, x.infinite()), format);
    }

    /** Digit by digit, with a sticky bit below. */
    private int[] root(int[] radicand) {
        int[] root = {};
        int[] remainder = {FALSE};
        for (int pair = radicand.length - 2; pair >= 0; pair -= 2) {
            int width = root.length + 4;
            int[] partial = Arrays.copyOf(Words.padBelow(remainder, 2), width);
            System.arraycopy(radicand, pair, partial, 0, 2);
            int[] trial = Arrays.copyOf(Words.padBelow(root, 2), width);
            trial[0] = TRUE;
            int[] difference = words.subtract(partial, trial);
            root = Words.padBelow(root, 1);
            root[0] = not(Words.top(difference));
            remainder = Arrays.copyOf(words.mux(root[0], difference, partial), root.length + 1);
        }
        root = Words.padBelow(root, 1);
        root[0] = words.any(remainder);
        return root;
    }

    /** To this format. */
    public int[] fromWhole(int[] word, boolean signed) {
        int sign = signed ? Words.top(word) : FALSE;
        Unpacked exact = new Unpacked(sign, rounding.exponent(word.length - 1), words.negateIf(sign, word));
        return rounding.toReal(exact, Special.NONE, format);
    }

    /** To another real, or to a whole number. Only that can be rounded towards zero, and not to the nearest. */
    public int[] convert(int[] a, Format target, boolean nearest) {
        return target.isReal()
                ? rounding.toReal(unpack(a), classify(a), target.reals())
                : rounding.toWhole(unpack(a), classify(a), target, nearest);
    }

    private Unpacked unpack(int[] rank) {
        return rounding.unpack(rank, format);
    }

    private Special classify(int[] rank) {
        return rounding.classify(rank, format);
    }

    private int isZero(Unpacked value) {
        return not(words.any(value.significand()));
    }

    private int any(int... literals) {
        return words.any(literals);
    }
}
