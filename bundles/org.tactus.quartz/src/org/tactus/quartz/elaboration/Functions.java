package org.tactus.quartz.elaboration;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tactus.model.program.Fault;
import org.tactus.model.support.Interval;
import org.tactus.quartz.grammar.ast.Expr;
import org.tactus.quartz.grammar.ast.Name;
import org.tactus.quartz.grammar.ast.Replication;
import org.tactus.quartz.grammar.ast.Saturation;
import org.tactus.quartz.kernel.Algebra;
import org.tactus.quartz.kernel.Budget;
import org.tactus.quartz.kernel.Term;
import org.tactus.quartz.kernel.Term.Op;
import org.tactus.quartz.kernel.Type;

/** The built-in functions. */
record Functions(Algebra algebra, Budget budget, Obligations obligations) {
    private static final List<String> UNARY =
            List.of("abs", "log", "sizeOf", "reverse", "bv2nat", "bv2int", "nat2int", "arr2bv", "tup2bv");
    private static final List<String> BINARY = List.of("exp", "nat2bv", "int2bv");
    private static final List<String> REAL = List.of("sin", "cos", "nat2real", "int2real", "drv", "cont");

    static Stream<String> names() {
        return Stream.of(UNARY, BINARY, REAL).flatMap(List::stream);
    }

    static void requireArguments(Name call, int count) {
        int given = call.getArguments().size();
        if (given != count) {
            throw Problems.error(
                    call,
                    "arguments",
                    "%s takes %d argument%s, not %d".formatted(call.getName(), count, count == 1 ? "" : "s", given));
        }
    }

    Value apply(Name call, List<Value> arguments) {
        String name = call.getName();
        if (REAL.contains(name)) {
            throw Problems.error(call, "unsupported", name + " works on real numbers, which cannot be modelled");
        }
        requireArguments(call, UNARY.contains(name) ? 1 : 2);
        Expr source = call.getArguments().get(0);
        Value first = arguments.get(0);
        if (UNARY.contains(name)) {
            return unary(name, first, source);
        }
        Expr secondSource = call.getArguments().get(1);
        if (name.equals("exp")) {
            return Value.number(
                    first.isSigned(),
                    power(first.number(source), arguments.get(1).number(secondSource), secondSource));
        }
        int width = arguments.get(1).size(secondSource, 0, Budget.MOST_BITS);
        return Value.bits(width, algebra.wrap(first.number(source), width, false));
    }

    private Value unary(String name, Value operand, Expr source) {
        return switch (name) {
            case "abs" -> Value.number(false, magnitude(operand.number(source)));
            case "log" -> Value.number(false, logarithm(operand.number(source), source));
            case "sizeOf" ->
                Value.number(
                        false,
                        algebra.constant(operand.type().scalars().stream()
                                .mapToLong(scalar -> scalar.range().width())
                                .sum()));
            case "reverse" -> Value.bits(operand.width(source), reversed(operand.term(), operand.width(source)));
            case "bv2nat" -> Value.number(false, algebra.wrap(operand.term(), operand.width(source), false));
            case "bv2int" -> Value.number(true, algebra.wrap(operand.term(), Math.max(1, operand.width(source)), true));
            case "nat2int" -> Value.number(true, operand.number(source));
            default -> packed(operand, name.equals("arr2bv"), source);
        };
    }

    private Term magnitude(Term number) {
        Term zero = algebra.constant(0);
        Term magnitude = algebra.choice(algebra.less(number, zero), algebra.apply(Op.SUBTRACT, zero, number), number);
        return algebra.wrap(magnitude, Interval.of(number.values().magnitude()).width(), false);
    }

    /** Rounded up, it is the number of powers of two that are less. */
    private Term logarithm(Term number, Expr source) {
        obligations.require(
                Fault.RANGE,
                number,
                algebra.less(algebra.constant(0), number),
                source,
                "%s is above zero, as log needs");
        return algebra.join(
                Op.ADD,
                IntStream.range(0, number.values().width())
                        .mapToObj(bit -> algebra.less(algebra.constant(BigInteger.ONE.shiftLeft(bit)), number))
                        .toList());
    }

    /** A table of the powers, whose size the limit on widths bounds. */
    private Term power(Term base, Term exponent, Expr source) {
        Term zero = algebra.constant(0);
        obligations.require(
                Fault.RANGE, exponent, algebra.atMost(zero, exponent), source, "the exponent %s is not below zero");
        BigInteger greatest = exponent.values().upper();
        budget.requireWidth(greatest.min(BigInteger.valueOf(Integer.MAX_VALUE))
                .max(BigInteger.ZERO)
                .longValue());
        List<Term> powers = new ArrayList<>(List.of(algebra.constant(1)));
        while (greatest.signum() > 0 && powers.size() <= greatest.intValue()) {
            powers.add(algebra.apply(Op.MULTIPLY, powers.get(powers.size() - 1), base));
        }
        return algebra.select(exponent, powers);
    }

    private Term reversed(Term bits, int width) {
        return algebra.join(
                Op.OR,
                IntStream.range(0, width)
                        .mapToObj(bit -> algebra.apply(
                                Op.SHIFT_LEFT, algebra.bits(bits, bit, 1), algebra.constant(width - 1 - bit)))
                        .toList());
    }

    private Value packed(Value operand, boolean fromArray, Expr source) {
        if (fromArray ? !(operand.type() instanceof Type.Array) : !(operand.type() instanceof Type.Tuple)) {
            throw Problems.mismatch(source, operand.type(), fromArray ? "an array" : "a tuple");
        }
        Iterator<Term> parts = operand.parts().iterator();
        Term packed = algebra.constant(0);
        int total = 0;
        for (Type.Scalar scalar : operand.type().scalars()) {
            int width = scalar.range().width();
            packed = Operators.concatenation(algebra, packed, algebra.wrap(parts.next(), width, false), width);
            total += width;
        }
        return Value.bits(total, packed);
    }

    Value saturate(Saturation source, Value bound, Value operand) {
        Term number = operand.number(source.getOperand());
        Type.Whole type = new Type.Whole(operand.isSigned(), Variables.bound(bound, source.getBound()));
        Interval range = type.range();
        Term least = algebra.constant(range.lower());
        Term greatest = algebra.constant(range.upper());
        Term clamped = algebra.choice(
                algebra.less(number, least), least, algebra.choice(algebra.less(greatest, number), greatest, number));
        return new Value(type, List.of(algebra.wrap(clamped, range.width(), range.isSigned())));
    }

    Value replicate(Replication source, Value bit, Value count) {
        int width = count.size(source.getCount(), 0, Budget.MOST_BITS);
        Term ones = algebra.constant(Interval.ofWord(width, false).upper());
        return Value.bits(width, algebra.choice(bit.condition(source.getBit()), ones, algebra.constant(0)));
    }
}
