package org.tactus.model.support;

import java.math.BigInteger;
import java.util.function.BinaryOperator;

/** The whole numbers from lower to upper, both included. Its operations are exact, and expect that it is not empty. */
public record Interval(BigInteger lower, BigInteger upper) {
    public static final Interval TRUTH = ofWord(1, false);

    public static Interval of(BigInteger only) {
        return new Interval(only, only);
    }

    /** What so many bits can hold. */
    public static Interval ofWord(int width, boolean signed) {
        BigInteger end = BigInteger.ONE.shiftLeft(signed ? width - 1 : width);
        return new Interval(signed ? end.negate() : BigInteger.ZERO, end.subtract(BigInteger.ONE));
    }

    /** Not positive if the ends are the wrong way round. */
    public BigInteger size() {
        return upper.subtract(lower).add(BigInteger.ONE);
    }

    public boolean isSingle() {
        return lower.equals(upper);
    }

    public boolean isSigned() {
        return lower.signum() < 0;
    }

    /** The fewest bits that hold every value, and at least one. */
    public int width() {
        return Math.max(1, Math.max(lower.bitLength(), upper.bitLength()) + (isSigned() ? 1 : 0));
    }

    public BigInteger magnitude() {
        return lower.abs().max(upper.abs());
    }

    public boolean contains(BigInteger number) {
        return lower.compareTo(number) <= 0 && number.compareTo(upper) <= 0;
    }

    public boolean contains(Interval other) {
        return contains(other.lower) && contains(other.upper);
    }

    public boolean isBelow(Interval other) {
        return upper.compareTo(other.lower) < 0;
    }

    /** The member that equals the number modulo the size. */
    public BigInteger wrap(BigInteger number) {
        return number.subtract(lower).mod(size()).add(lower);
    }

    public Interval hull(Interval other) {
        return new Interval(lower.min(other.lower), upper.max(other.upper));
    }

    public Interval plus(Interval other) {
        return new Interval(lower.add(other.lower), upper.add(other.upper));
    }

    public Interval minus(Interval other) {
        return new Interval(lower.subtract(other.upper), upper.subtract(other.lower));
    }

    public Interval times(Interval other) {
        return corners(other, BigInteger::multiply);
    }

    /** With each bit of each value inverted. */
    public Interval inverted() {
        return new Interval(upper.not(), lower.not());
    }

    /** The range of a function that is monotone in each operand while the other is fixed. */
    public Interval corners(Interval other, BinaryOperator<BigInteger> function) {
        BigInteger a = function.apply(lower, other.lower);
        BigInteger b = function.apply(lower, other.upper);
        BigInteger c = function.apply(upper, other.lower);
        BigInteger d = function.apply(upper, other.upper);
        return new Interval(a.min(b).min(c.min(d)), a.max(b).max(c.max(d)));
    }

    @Override
    public String toString() {
        return lower + ".." + upper;
    }
}
