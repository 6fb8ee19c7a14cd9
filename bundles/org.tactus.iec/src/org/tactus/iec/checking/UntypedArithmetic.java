package org.tactus.iec.checking;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.tactus.iec.tree.Builtin;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.Constants;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Value;
import org.tactus.model.Span;
import org.tactus.model.support.Interval;

/**
 * Operators on values that come from untyped literals alone. Such a value need not be constant, as after
 * {@code SEL 10, 20}. Its range is followed, so that it is exact and each use can tell whether it fits.
 */
record UntypedArithmetic(Origin origin) {
    static Value constant(BigInteger number, Span source) {
        return new Value.Constant(untyped(Interval.of(number), source), number);
    }

    private static DataType untyped(Interval range, Span source) {
        if (range.width() > Long.SIZE) {
            throw Code.OUT_OF_RANGE.at(source, "this needs more than 64 bits, so it fits no type");
        }
        return new DataType.Untyped(range);
    }

    Value apply(Builtin operator, List<Operand> operands) {
        List<Interval> ranges =
                operands.stream().map(each -> Conversions.range(each.type())).toList();
        if (operands.stream().allMatch(operand -> operand.value() instanceof Value.Constant)) {
            BigInteger number = Constants.exactly(
                            operator, ranges.stream().map(Interval::lower).toList())
                    .orElseThrow(() -> Code.OUT_OF_RANGE.at(origin.source(), "this divides by zero"));
            return constant(number, origin.source());
        }
        Interval result = range(operator, ranges.get(0), ranges.get(ranges.size() - 1));
        DataType roomy = untyped(ranges.stream().reduce(result, Interval::hull), origin.source());
        List<Value> values = operands.stream().map(operand -> operand.as(roomy)).toList();
        Value applied = new Value.Applied(operator, roomy, values, origin);
        return new Value.Widening(new DataType.Untyped(result), applied, origin);
    }

    private static Interval range(Builtin operator, Interval left, Interval right) {
        BigInteger magnitude = left.magnitude();
        return switch (operator) {
            case ADD -> left.plus(right);
            case SUB -> left.minus(right);
            case MUL -> left.times(right);
            case ABS -> new Interval(BigInteger.ZERO, magnitude);
            case DIV, MOD ->
                new Interval(left.isSigned() || right.isSigned() ? magnitude.negate() : BigInteger.ZERO, magnitude);
            default -> Interval.ofWord(Math.max(left.width(), right.width()), false);
        };
    }

    Value bitwise(Builtin operator, List<Operand> operands) {
        if (operator != Builtin.NOT && operands.stream().allMatch(UntypedArithmetic::isNatural)) {
            return apply(operator, operands);
        }
        int width = operands.stream()
                .mapToInt(each -> Conversions.width(each.type()))
                .max()
                .orElseThrow();
        DataType pattern = new DataType.BitPattern(width);
        return new Value.Applied(
                operator,
                pattern,
                operands.stream().map(each -> each.as(pattern)).toList(),
                origin);
    }

    /** Cutting to a width comes to the same before and after a shift to the left, but not a rotation. */
    Value shift(Builtin operator, Operand bits, Operand distance) {
        Optional<BigInteger> places = Constants.of(distance.value()).filter(Interval.ofWord(6, false)::contains);
        if (isNatural(bits) && places.isPresent() && (operator == Builtin.SHL || operator == Builtin.SHR)) {
            Operand power = distance.with(
                    Value.Constant.untyped(BigInteger.TWO.pow(places.get().intValue())));
            return apply(operator == Builtin.SHL ? Builtin.MUL : Builtin.DIV, List.of(bits, power));
        } else if (operator == Builtin.SHR && isNatural(bits)) {
            DataType type = new DataType.Untyped(Conversions.range(bits.type()).hull(Interval.of(BigInteger.ZERO)));
            return new Value.Applied(operator, type, List.of(bits.as(type), distance.value()), origin);
        } else if (operator == Builtin.SHL) {
            DataType pattern = new DataType.BitPattern(Math.max(Byte.SIZE, Conversions.width(bits.type())));
            return new Value.Applied(operator, pattern, List.of(bits.as(pattern), distance.value()), origin);
        }
        throw Code.TYPE_MISMATCH.at(
                bits.node(), "%s needs to know the width of %s; give it a type, as in WORD#16#FF", operator, bits);
    }

    private static boolean isNatural(Operand operand) {
        return operand.type() instanceof DataType.Untyped untyped
                && !untyped.range().isSigned();
    }
}
