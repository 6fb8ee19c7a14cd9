package org.tactus.engine.domain;

import java.math.BigInteger;
import java.util.Optional;
import org.tactus.interpreter.Arithmetic;
import org.tactus.model.support.Interval;

/**
 * A three-valued bit set: each bit is 0, 1 or unknown. As in a BigInteger, the top bit goes on for ever.
 *
 * @param ones the bits that are known to be 1
 */
public record Bits(BigInteger ones, BigInteger unknown) {
    static final Bits ANY = new Bits(BigInteger.ZERO, BigInteger.ONE.negate());

    static Bits of(BigInteger value) {
        return new Bits(value, BigInteger.ZERO);
    }

    /** The value, but for the bits of the mask. */
    static Bits blurred(BigInteger value, BigInteger unknown) {
        return new Bits(value.andNot(unknown), unknown);
    }

    /** The leading bits that all values of the interval share. */
    static Bits commonTo(Interval interval) {
        BigInteger differing = interval.lower().xor(interval.upper());
        return differing.signum() < 0 ? ANY : blurred(interval.lower(), lowest(differing.bitLength()));
    }

    /** A mask of so many low bits. */
    public static BigInteger lowest(int count) {
        return BigInteger.ONE.shiftLeft(count).subtract(BigInteger.ONE);
    }

    boolean contains(BigInteger value) {
        return value.andNot(unknown).equals(ones);
    }

    Bits join(Bits other) {
        return blurred(ones, unknown.or(other.unknown).or(ones.xor(other.ones)));
    }

    boolean contradicts(Bits other) {
        return ones.xor(other.ones).andNot(unknown.or(other.unknown)).signum() != 0;
    }

    /** Of two sets that do not contradict each other. */
    Bits meet(Bits other) {
        return new Bits(ones.or(other.ones), unknown.and(other.unknown));
    }

    Bits inverted() {
        return new Bits(possible().not(), unknown);
    }

    Bits and(Bits other) {
        BigInteger both = ones.and(other.ones);
        return new Bits(both, possible().and(other.possible()).andNot(both));
    }

    Bits or(Bits other) {
        BigInteger either = ones.or(other.ones);
        return new Bits(either, unknown.or(other.unknown).andNot(either));
    }

    Bits xor(Bits other) {
        return blurred(ones.xor(other.ones), unknown.or(other.unknown));
    }

    /** A carry is known where the least sum and the greatest agree. */
    Bits plus(Bits other) {
        BigInteger least = ones.add(other.ones);
        BigInteger greatest = possible().add(other.possible());
        return blurred(least, least.xor(greatest).or(unknown).or(other.unknown));
    }

    Bits minus(Bits other) {
        return inverted().plus(other).inverted();
    }

    /** Only the low bits of a product are kept: those that no unknown bit of a factor reaches. */
    Bits times(Bits other, int width) {
        int known = Math.min(
                lowestOf(unknown, width) + lowestOf(other.possible(), width),
                lowestOf(other.unknown, width) + lowestOf(possible(), width));
        return blurred(ones.multiply(other.ones), lowest(known).not());
    }

    /** To the right if the distance is negative. */
    Bits shiftedLeft(int distance) {
        return new Bits(ones.shiftLeft(distance), unknown.shiftLeft(distance));
    }

    Bits wrapped(int width, boolean signed) {
        return new Bits(Arithmetic.wrap(ones, width, signed), Arithmetic.wrap(unknown, width, signed));
    }

    /** The least member that is not below the bound. Neither may be negative. */
    Optional<BigInteger> ceiling(BigInteger bound) {
        int wrong = bound.xor(ones).andNot(unknown).bitLength() - 1;
        if (wrong < 0) {
            return Optional.of(bound);
        }
        int raised = ones.testBit(wrong)
                ? wrong
                : unknown.andNot(bound).andNot(lowest(wrong)).getLowestSetBit();
        return raised < 0
                ? Optional.empty()
                : Optional.of(bound.andNot(lowest(raised)).setBit(raised).or(ones));
    }

    private BigInteger possible() {
        return ones.or(unknown);
    }

    private static int lowestOf(BigInteger bits, int width) {
        return bits.signum() == 0 ? width : bits.getLowestSetBit();
    }
}
