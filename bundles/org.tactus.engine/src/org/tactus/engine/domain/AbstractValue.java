package org.tactus.engine.domain;

import java.math.BigInteger;
import java.util.Optional;
import org.tactus.interpreter.Arithmetic;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.support.Interval;
import org.tactus.model.support.Ranges;

/**
 * The values of a machine word that lie in an interval and match a three-valued bit set. It is the <em>reduced</em> product:
 * both ends of the interval are members, and the bits that they share are known. So it is never empty.
 */
public record AbstractValue(int width, boolean signed, Interval interval, Bits bits) {
    public static final AbstractValue FALSE = exact(BigInteger.ZERO, 1, false);
    public static final AbstractValue TRUE = exact(BigInteger.ONE, 1, false);
    public static final AbstractValue MAYBE = any(1, false);

    /** The value must fit the word. */
    public static AbstractValue exact(BigInteger value, int width, boolean signed) {
        return new AbstractValue(width, signed, Interval.of(value), Bits.of(value));
    }

    public static AbstractValue any(int width, boolean signed) {
        return new AbstractValue(width, signed, Interval.ofWord(width, signed), Bits.ANY.wrapped(width, signed));
    }

    /** All values of a type, or of its subrange. */
    public static AbstractValue of(BitVectorType type) {
        return between(Ranges.lower(type), Ranges.upper(type), type.getWidth(), type.isSigned());
    }

    public static AbstractValue between(BigInteger lower, BigInteger upper, int width, boolean signed) {
        return wrapping(new Interval(lower, upper), Bits.ANY, width, signed);
    }

    /** What a word makes of the whole numbers that are in both sets. There must be one. */
    static AbstractValue wrapping(Interval interval, Bits bits, int width, boolean signed) {
        return reduce(wrapped(interval, width, signed), bits.wrapped(width, signed), width, signed)
                .orElseThrow();
    }

    /** The values that a machine word makes of these. If it wraps somewhere between the ends, that is all its values. */
    private static Interval wrapped(Interval exact, int width, boolean signed) {
        Interval ends = new Interval(
                Arithmetic.wrap(exact.lower(), width, signed), Arithmetic.wrap(exact.upper(), width, signed));
        return ends.equals(exact) || ends.size().equals(exact.size()) ? ends : Interval.ofWord(width, signed);
    }

    /** Lets each domain tell the other what it knows. */
    private static Optional<AbstractValue> reduce(Interval interval, Bits bits, int width, boolean signed) {
        // Counted from the word's least value, the order of numbers is that of their bit patterns.
        BigInteger origin = Interval.ofWord(width, signed).lower();
        Bits upwards = bits.xor(Bits.of(origin)).wrapped(width, false);
        Bits downwards = upwards.inverted().wrapped(width, false);
        BigInteger last = origin.add(Bits.lowest(width));
        Optional<BigInteger> lower =
                upwards.ceiling(interval.lower().subtract(origin)).map(origin::add);
        Optional<BigInteger> upper =
                downwards.ceiling(last.subtract(interval.upper())).map(last::subtract);
        if (lower.isEmpty() || upper.isEmpty() || lower.get().compareTo(upper.get()) > 0) {
            return Optional.empty();
        }
        Interval tight = new Interval(lower.get(), upper.get());
        return Optional.of(new AbstractValue(width, signed, tight, bits.meet(Bits.commonTo(tight))));
    }

    public BigInteger lower() {
        return interval.lower();
    }

    public BigInteger upper() {
        return interval.upper();
    }

    public boolean isExact() {
        return bits.unknown().signum() == 0;
    }

    public boolean contains(BigInteger value) {
        return interval.contains(value) && bits.contains(value);
    }

    public boolean contains(AbstractValue other) {
        return interval.contains(other.lower())
                && interval.contains(other.upper())
                && bits.join(other.bits).equals(bits);
    }

    /** Whether the bits say more than the interval does. */
    public boolean hasGaps() {
        return !bits.equals(Bits.commonTo(interval).wrapped(width, signed));
    }

    public AbstractValue join(AbstractValue other) {
        return equals(other) ? this : wrapping(interval.hull(other.interval), bits.join(other.bits), width, signed);
    }

    public Optional<AbstractValue> meet(AbstractValue other) {
        return narrowed(other.lower(), other.upper(), other.bits);
    }

    public Optional<AbstractValue> atMost(BigInteger bound) {
        return narrowed(lower(), bound, Bits.ANY);
    }

    public Optional<AbstractValue> atLeast(BigInteger bound) {
        return narrowed(bound, upper(), Bits.ANY);
    }

    public Optional<AbstractValue> withBit(int index, boolean set) {
        BigInteger mask = Arithmetic.wrap(BigInteger.ONE.shiftLeft(index), width, signed);
        return narrowed(lower(), upper(), new Bits(set ? mask : BigInteger.ZERO, mask.not()));
    }

    private Optional<AbstractValue> narrowed(BigInteger least, BigInteger greatest, Bits pattern) {
        Interval both = new Interval(lower().max(least), upper().min(greatest));
        return both.lower().compareTo(both.upper()) > 0 || bits.contradicts(pattern)
                ? Optional.empty()
                : reduce(both, bits.meet(pattern), width, signed);
    }
}
