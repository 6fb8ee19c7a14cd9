package org.tactus.engine.domain;

import java.math.BigInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tactus.interpreter.Arithmetic;
import org.tactus.model.program.Operator;
import org.tactus.model.support.Computation;
import org.tactus.model.support.Format;
import org.tactus.model.support.Interval;

/** The program's operations on abstract values. Each result contains all that the operation gives on members of its operands. */
public final class Transfer {
    private Transfer() {}

    public static AbstractValue resize(AbstractValue operand, int width, boolean signed) {
        return AbstractValue.wrapping(operand.interval(), operand.bits(), width, signed);
    }

    public static AbstractValue invert(AbstractValue operand) {
        return like(operand, operand.interval().inverted(), operand.bits().inverted());
    }

    public static AbstractValue select(AbstractValue condition, AbstractValue whenTrue, AbstractValue whenFalse) {
        if (!condition.isExact()) {
            return whenTrue.join(whenFalse);
        }
        return condition.lower().signum() == 0 ? whenFalse : whenTrue;
    }

    /** A stopwatch's time after more has passed. It stops at the greatest value of its word. */
    public static AbstractValue advance(AbstractValue time, AbstractValue elapsed) {
        BigInteger limit = Interval.ofWord(time.width(), time.signed()).upper();
        Interval sum = time.interval().plus(elapsed.interval());
        return like(time, new Interval(sum.lower().min(limit), sum.upper().min(limit)), Bits.ANY);
    }

    /** Works in the width and sign of the left operand. A comparison gives one bit. */
    public static AbstractValue apply(Operator operator, AbstractValue left, AbstractValue right) {
        Interval a = left.interval();
        Interval b = right.interval();
        return switch (operator) {
            case ADD -> like(left, a.plus(b), left.bits().plus(right.bits()));
            case SUBTRACT -> like(left, a.minus(b), left.bits().minus(right.bits()));
            case MULTIPLY -> like(left, a.times(b), left.bits().times(right.bits(), left.width()));
            case AND -> like(left, conjunction(left, right), left.bits().and(right.bits()));
            case OR -> like(left, word(left), left.bits().or(right.bits()));
            case XOR -> like(left, word(left), left.bits().xor(right.bits()));
            case SHIFT_LEFT, SHIFT_RIGHT -> shift(left, right, operator == Operator.SHIFT_LEFT ? 1 : -1);
            case EQUAL ->
                truth(left.isExact() && left.equals(right), left.meet(right).isEmpty());
            case LESS -> truth(a.upper().compareTo(b.lower()) < 0, a.lower().compareTo(b.upper()) >= 0);
            case LESS_OR_EQUAL ->
                truth(a.upper().compareTo(b.lower()) <= 0, a.lower().compareTo(b.upper()) > 0);
            default -> divide(operator, left, right);
        };
    }

    /** Rounding keeps the order. So where a function is monotone in each operand, its results at the corners bound the rest. */
    public static AbstractValue compute(Computation computation, AbstractValue first, AbstractValue second) {
        Format result = computation.result();
        Interval results = first.isExact() && second.isExact() || isMonotone(computation, first, second)
                ? first.interval().corners(second.interval(), computation::apply)
                : new Interval(result.least(), result.greatest());
        return AbstractValue.wrapping(results, Bits.ANY, result.width(), result.signed());
    }

    private static boolean isMonotone(Computation computation, AbstractValue first, AbstractValue second) {
        boolean finite = isFinite(first, computation.first()) && isFinite(second, computation.second());
        return finite
                && switch (computation.primitive()) {
                    case ADD, SUBTRACT, MULTIPLY, ROUND, TRUNC, LEN -> true;
                    // The zeros have the ranks -1 and 0.
                    case DIVIDE ->
                        second.lower().signum() > 0 || second.upper().not().signum() > 0;
                    case SQRT -> first.lower().signum() >= 0;
                    default -> false;
                };
    }

    private static boolean isFinite(AbstractValue value, Format format) {
        return !format.isReal()
                || format.reals().isFinite(value.lower()) && format.reals().isFinite(value.upper());
    }

    private static AbstractValue truth(boolean always, boolean never) {
        if (always) {
            return AbstractValue.TRUE;
        }
        return never ? AbstractValue.FALSE : AbstractValue.MAYBE;
    }

    /** Clearing bits never makes a natural number greater. */
    private static Interval conjunction(AbstractValue left, AbstractValue right) {
        return left.lower().signum() >= 0 && right.lower().signum() >= 0
                ? new Interval(BigInteger.ZERO, left.upper().min(right.upper()))
                : word(left);
    }

    /** The distance is read without a sign, and from the width on all have the same effect. */
    private static AbstractValue shift(AbstractValue operand, AbstractValue distance, int direction) {
        AbstractValue natural = resize(distance, distance.width(), false);
        BigInteger width = BigInteger.valueOf(operand.width());
        return IntStream.rangeClosed(
                        natural.lower().min(width).intValue(),
                        natural.upper().min(width).intValue())
                .map(by -> by * direction)
                .mapToObj(by -> like(
                        operand,
                        new Interval(
                                operand.lower().shiftLeft(by), operand.upper().shiftLeft(by)),
                        operand.bits().shiftedLeft(by)))
                .reduce(AbstractValue::join)
                .orElseThrow();
    }

    /** Division is monotone only while the divisor keeps its sign. */
    private static AbstractValue divide(Operator operator, AbstractValue dividend, AbstractValue divisor) {
        Stream<AbstractValue> byZero = divisor.contains(BigInteger.ZERO)
                ? Stream.of(AbstractValue.exact(BigInteger.ZERO, dividend.width(), dividend.signed()))
                : Stream.empty();
        Stream<AbstractValue> others = Stream.concat(
                        divisor.atMost(BigInteger.ONE.negate()).stream(), divisor.atLeast(BigInteger.ONE).stream())
                .map(part -> divideByOneSign(operator, dividend, part.interval()));
        return Stream.concat(byZero, others).reduce(AbstractValue::join).orElseThrow();
    }

    private static AbstractValue divideByOneSign(Operator operator, AbstractValue dividend, Interval divisor) {
        boolean euclidean = operator == Operator.EUCLIDEAN_QUOTIENT || operator == Operator.EUCLIDEAN_REMAINDER;
        Operator dividing = euclidean ? Operator.EUCLIDEAN_QUOTIENT : Operator.TRUNCATED_QUOTIENT;
        Interval quotient = dividend.interval().corners(divisor, (a, b) -> Arithmetic.apply(dividing, a, b));
        if (operator == dividing) {
            return like(dividend, quotient, Bits.ANY);
        }
        BigInteger largest = divisor.lower().abs().max(divisor.upper().abs()).subtract(BigInteger.ONE);
        Interval rest = dividend.interval().minus(quotient.times(divisor));
        BigInteger least = euclidean
                ? BigInteger.ZERO
                : largest.negate().max(dividend.lower().min(BigInteger.ZERO));
        BigInteger greatest = euclidean && dividend.lower().signum() < 0
                ? largest
                : largest.min(dividend.upper().max(BigInteger.ZERO));
        // A remainder differs from the dividend by a multiple of the divisor, so below that they have the same bits.
        int kept = divisor.lower().equals(divisor.upper()) ? divisor.lower().getLowestSetBit() : 0;
        Bits low = Bits.blurred(
                dividend.bits().ones(),
                dividend.bits().unknown().or(Bits.lowest(kept).not()));
        return like(dividend, new Interval(rest.lower().max(least), rest.upper().min(greatest)), low);
    }

    private static Interval word(AbstractValue value) {
        return Interval.ofWord(value.width(), value.signed());
    }

    private static AbstractValue like(AbstractValue model, Interval interval, Bits bits) {
        return AbstractValue.wrapping(interval, bits, model.width(), model.signed());
    }
}
