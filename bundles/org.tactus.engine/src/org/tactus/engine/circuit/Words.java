package org.tactus.engine.circuit;

import static org.tactus.engine.circuit.Circuit.FALSE;
import static org.tactus.engine.circuit.Circuit.TRUE;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;

/**
 * Bit-vector operations as gates. A word is an array of literals, least significant bit first. Operands have one width,
 * apart from a shift's distance; results have that width too, and wrap. No argument is changed.
 */
public final class Words {
    private record Division(int[] quotient, int[] remainder) {}

    private final Circuit circuit;

    public Words(Circuit circuit) {
        this.circuit = circuit;
    }

    /** The number that a word stands for, given which literals are true. */
    public static BigInteger value(int[] word, boolean signed, IntPredicate isTrue) {
        BigInteger value = signed && isTrue.test(word[word.length - 1]) ? BigInteger.ONE.negate() : BigInteger.ZERO;
        for (int bit = 0; bit < word.length; bit++) {
            value = isTrue.test(word[bit]) ? value.setBit(bit) : value.clearBit(bit);
        }
        return value;
    }

    /** The low bits of a value in two's complement. */
    public int[] constant(BigInteger value, int width) {
        int[] word = new int[width];
        for (int i = 0; i < width; i++) {
            word[i] = value.testBit(i) ? TRUE : FALSE;
        }
        return word;
    }

    public int[] resize(int[] word, int width, boolean signed) {
        int[] resized = Arrays.copyOf(word, width);
        if (width > word.length) {
            Arrays.fill(resized, word.length, width, sign(word, signed));
        }
        return resized;
    }

    /** The most significant bit. */
    static int top(int[] word) {
        return word[word.length - 1];
    }

    /** A wider word, with so many zeros below. */
    static int[] padBelow(int[] word, int count) {
        int[] padded = new int[word.length + count];
        System.arraycopy(word, 0, padded, count, word.length);
        return padded;
    }

    /** Whether some bit is set. */
    int any(int[] word) {
        return Arrays.stream(word).reduce(FALSE, circuit::or);
    }

    public int[] not(int[] word) {
        return invertIf(TRUE, word);
    }

    public int[] and(int[] a, int[] b) {
        return bitwise(a, b, circuit::and);
    }

    public int[] or(int[] a, int[] b) {
        return bitwise(a, b, circuit::or);
    }

    public int[] xor(int[] a, int[] b) {
        return bitwise(a, b, circuit::xor);
    }

    public int[] mux(int condition, int[] whenTrue, int[] whenFalse) {
        return bitwise(whenTrue, whenFalse, (x, y) -> circuit.mux(condition, x, y));
    }

    public int[] add(int[] a, int[] b) {
        return add(a, b, FALSE);
    }

    public int[] subtract(int[] a, int[] b) {
        return add(a, not(b), TRUE);
    }

    public int[] multiply(int[] a, int[] b) {
        int width = commonWidth(a, b);
        if (isConstant(a) || isConstant(b)) {
            return isConstant(a) ? scale(b, a) : scale(a, b);
        }
        // Each zero of the multiplier saves a whole row of adders.
        boolean swap = zeros(a) > zeros(b);
        int[] multiplicand = swap ? b : a;
        int[] multiplier = swap ? a : b;
        int[] product = new int[width];
        for (int shift = 0; shift < width; shift++) {
            int[] row = new int[width];
            for (int i = shift; i < width; i++) {
                row[i] = circuit.and(multiplier[shift], multiplicand[i - shift]);
            }
            product = add(product, row);
        }
        return product;
    }

    /** In canonical signed digits, a run of ones costs one subtraction. A negative constant starts with a long run. */
    private int[] scale(int[] word, int[] constant) {
        int[] product = new int[word.length];
        BigInteger rest = value(constant, true, bit -> bit == TRUE);
        for (int shift = 0; shift < word.length; shift++, rest = rest.shiftRight(1)) {
            if (rest.testBit(0)) {
                int[] row = Arrays.copyOf(padBelow(word, shift), word.length);
                product = rest.testBit(1) ? subtract(product, row) : add(product, row);
                rest = rest.testBit(1) ? rest.add(BigInteger.ONE) : rest;
            }
        }
        return product;
    }

    public int equal(int[] a, int[] b) {
        int equal = TRUE;
        for (int differs : xor(a, b)) {
            equal = circuit.and(equal, Circuit.not(differs));
        }
        return equal;
    }

    public int less(int[] a, int[] b, boolean signed) {
        int width = commonWidth(a, b);
        int less = FALSE;
        for (int i = 0; i < width; i++) {
            boolean weighsNegatively = signed && i == width - 1;
            int x = weighsNegatively ? b[i] : a[i];
            int y = weighsNegatively ? a[i] : b[i];
            less = circuit.or(circuit.and(Circuit.not(x), y), circuit.and(circuit.or(Circuit.not(x), y), less));
        }
        return less;
    }

    public int lessOrEqual(int[] a, int[] b, boolean signed) {
        return Circuit.not(less(b, a, signed));
    }

    /** The quotient rounded towards zero, or 0 if {@code b} is 0. */
    public int[] truncatedQuotient(int[] a, int[] b, boolean signed) {
        if (isConstant(b) && zeros(b) == b.length - 1 && top(b) == FALSE) {
            int[] bias = mux(sign(a, signed), subtract(b, constant(BigInteger.ONE, b.length)), new int[b.length]);
            int shift = value(b, false, bit -> bit == TRUE).getLowestSetBit();
            return resize(Arrays.copyOfRange(add(a, bias), shift, a.length), a.length, signed);
        }
        int[] magnitude = divideMagnitudes(a, b, signed).quotient();
        return zeroIfZero(b, negateIf(circuit.xor(sign(a, signed), sign(b, signed)), magnitude));
    }

    /** The remainder with the sign of {@code a}, or 0 if {@code b} is 0. */
    public int[] truncatedRemainder(int[] a, int[] b, boolean signed) {
        int[] magnitude = divideMagnitudes(a, b, signed).remainder();
        return zeroIfZero(b, negateIf(sign(a, signed), magnitude));
    }

    /** The quotient that leaves a remainder of 0 or more, or 0 if {@code b} is 0. */
    public int[] euclideanQuotient(int[] a, int[] b, boolean signed) {
        int[] quotient = truncatedQuotient(a, b, signed);
        int[] step = negateIf(sign(b, signed), constant(BigInteger.ONE, b.length));
        return mux(sign(truncatedRemainder(a, b, signed), signed), subtract(quotient, step), quotient);
    }

    /** The remainder that is never negative, or 0 if {@code b} is 0. */
    public int[] euclideanRemainder(int[] a, int[] b, boolean signed) {
        int[] remainder = truncatedRemainder(a, b, signed);
        return mux(sign(remainder, signed), add(remainder, magnitude(b, signed)), remainder);
    }

    /** Shifts by an unsigned distance of any width. */
    public int[] shiftLeft(int[] word, int[] distance) {
        return reversed(shiftRight(reversed(word), distance, false));
    }

    /** Shifts by an unsigned distance of any width, filling with the sign if {@code signed}. */
    public int[] shiftRight(int[] word, int[] distance, boolean signed) {
        int width = word.length;
        int[] shifted = word.clone();
        int step = 1;
        for (int bit : distance) {
            int[] extended = resize(shifted, width + step, signed);
            shifted = mux(bit, Arrays.copyOfRange(extended, step, width + step), shifted);
            step = Math.min(2 * step, width);
        }
        return shifted;
    }

    /** Where both operands only repeat their signs, so does the sum. A solver would take long to find that out. */
    private int[] add(int[] a, int[] b, int carryIn) {
        int[] sum = new int[Math.min(commonWidth(a, b), Math.max(significant(a), significant(b)) + 1)];
        int carry = carryIn;
        for (int i = 0; i < sum.length; i++) {
            int half = circuit.xor(a[i], b[i]);
            sum[i] = circuit.xor(half, carry);
            carry = circuit.or(circuit.and(a[i], b[i]), circuit.and(half, carry));
        }
        return resize(sum, a.length, true);
    }

    /** How many bits are left without the repeats of the top one. */
    private static int significant(int[] word) {
        int count = word.length;
        while (count > 1 && word[count - 2] == top(word)) {
            count--;
        }
        return count;
    }

    private static boolean isConstant(int[] word) {
        return word.length > 0 && Arrays.stream(word).allMatch(bit -> bit == TRUE || bit == FALSE);
    }

    /** Long division. After n rounds the remainder has n bits, so the divisor's higher bits are only compared. */
    private Division divideMagnitudes(int[] a, int[] b, boolean signed) {
        int width = commonWidth(a, b);
        int[] dividend = magnitude(a, signed);
        int[] divisor = magnitude(b, signed);
        int[] quotient = new int[width];
        int[] remainder = {};
        for (int i = width - 1; i >= 0; i--) {
            int[] partial = new int[remainder.length + 1];
            partial[0] = dividend[i];
            System.arraycopy(remainder, 0, partial, 1, remainder.length);
            quotient[i] = lessOrEqual(divisor, resize(partial, width, false), false);
            remainder = mux(quotient[i], subtract(partial, resize(divisor, partial.length, false)), partial);
        }
        return new Division(quotient, remainder);
    }

    private int[] magnitude(int[] word, boolean signed) {
        return negateIf(sign(word, signed), word);
    }

    int[] negateIf(int condition, int[] word) {
        return add(invertIf(condition, word), new int[word.length], condition);
    }

    int[] invertIf(int condition, int[] word) {
        int[] inverted = new int[word.length];
        Arrays.setAll(inverted, i -> circuit.xor(condition, word[i]));
        return inverted;
    }

    private int[] zeroIfZero(int[] divisor, int[] result) {
        int[] zero = new int[divisor.length];
        return mux(equal(divisor, zero), zero, result);
    }

    private static int sign(int[] word, boolean signed) {
        return signed && word.length > 0 ? word[word.length - 1] : FALSE;
    }

    private static long zeros(int[] word) {
        return Arrays.stream(word).filter(bit -> bit == FALSE).count();
    }

    private static int[] reversed(int[] word) {
        int[] reversed = new int[word.length];
        Arrays.setAll(reversed, i -> word[word.length - 1 - i]);
        return reversed;
    }

    private static int[] bitwise(int[] a, int[] b, IntBinaryOperator gate) {
        int[] result = new int[commonWidth(a, b)];
        for (int i = 0; i < result.length; i++) {
            result[i] = gate.applyAsInt(a[i], b[i]);
        }
        return result;
    }

    private static int commonWidth(int[] a, int[] b) {
        if (a.length != b.length) {
            throw new IllegalArgumentException("words of " + a.length + " and " + b.length + " bits");
        }
        return a.length;
    }
}
