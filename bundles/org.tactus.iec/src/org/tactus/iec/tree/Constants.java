package org.tactus.iec.tree;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tactus.model.support.Computation;
import org.tactus.model.support.Format;
import org.tactus.model.support.Interval;

/** Works out the values that are known before the program runs. */
public final class Constants {
    private Constants() {}

    /** Empty also if the arithmetic overflows or divides by zero, which is then a fault of the running program. */
    public static Optional<BigInteger> of(Value value) {
        if (value instanceof Value.Constant constant) {
            return Optional.of(constant.number());
        } else if (value instanceof Value.Read read && read.path() instanceof Path.Whole whole) {
            return of(whole.field());
        } else if (value instanceof Value.Widening widening) {
            return of(widening.operand()).map(number -> cut(number, widening.type()));
        } else if (value instanceof Value.Applied applied) {
            return of(applied);
        }
        return Optional.empty();
    }

    private static Optional<BigInteger> of(Field field) {
        if (field.access() != Field.Access.CONSTANT || !field.type().isScalar()) {
            return Optional.empty();
        }
        List<Initial> initial = field.initial();
        return Optional.of(
                initial.isEmpty()
                        ? defaultOf(field.type())
                        : ((Initial.Scalar) initial.get(initial.size() - 1)).number());
    }

    private static Optional<BigInteger> of(Value.Applied applied) {
        List<BigInteger> operands = new ArrayList<>();
        for (Value operand : applied.operands()) {
            Optional<BigInteger> number = of(operand);
            if (number.isEmpty()) {
                return number;
            }
            operands.add(number.get());
        }
        DataType type = applied.type();
        DataType first = applied.operands().get(0).type();
        if (type instanceof DataType.Text || first instanceof DataType.Text) {
            return Optional.empty();
        } else if (type.isReal() || first.isReal()) {
            return onReals(applied.operator(), formatOf(first), formatOf(type), operands);
        }
        return switch (applied.operator()) {
            case NOT -> Optional.of(cut(operands.get(0).not(), type));
            case CONVERT -> Optional.of(operands.get(0)).filter(number -> fits(number, type));
            default -> exactly(applied.operator(), operands).filter(number -> fits(number, type));
        };
    }

    private static Optional<BigInteger> onReals(Builtin operator, Format from, Format to, List<BigInteger> operands) {
        BigInteger first = operands.get(0);
        return switch (operator) {
            case NEGATE -> Optional.of(first.not());
            case ABS -> Optional.of(first.max(first.not()));
            case MIN -> operands.stream().reduce(BigInteger::min);
            case MAX -> operands.stream().reduce(BigInteger::max);
            case EQ, NE, LT, LE, GT, GE, LIMIT, SEL, MUX -> Optional.empty();
            default -> {
                BigInteger result = new Computation(operator.primitive(), from, from, to)
                        .apply(first, operands.get(operands.size() - 1));
                // A whole number at the end of its range may have saturated.
                boolean sound = to.isReal()
                        ? to.reals().isFinite(result)
                        : !result.equals(to.greatest())
                                && !(result.equals(to.least()) && first.signum() < 0)
                                && to.width() > 1;
                yield Optional.of(result).filter(any -> sound);
            }
        };
    }

    private static Format formatOf(DataType type) {
        return (type instanceof Elementary elementary ? elementary : type.isReal() ? Elementary.LREAL : Elementary.LINT)
                .format();
    }

    /** The result in unbounded arithmetic, for the operators that have one. */
    public static Optional<BigInteger> exactly(Builtin operator, List<BigInteger> operands) {
        BigInteger first = operands.get(0);
        BigInteger last = operands.get(operands.size() - 1);
        return switch (operator) {
            case ADD -> Optional.of(first.add(last));
            case SUB -> Optional.of(first.subtract(last));
            case MUL -> Optional.of(first.multiply(last));
            case DIV -> last.signum() == 0 ? Optional.empty() : Optional.of(first.divide(last));
            case MOD -> Optional.of(last.signum() == 0 ? last : first.remainder(last));
            case ABS -> Optional.of(first.abs());
            case AND -> Optional.of(first.and(last));
            case OR -> Optional.of(first.or(last));
            case XOR -> Optional.of(first.xor(last));
            case MIN -> operands.stream().reduce(BigInteger::min);
            case MAX -> operands.stream().reduce(BigInteger::max);
            default -> Optional.empty();
        };
    }

    /** What a single value starts as if no declaration says. */
    public static BigInteger defaultOf(DataType type) {
        if (type instanceof Enumeration enumeration) {
            return enumeration.values().get(0).number();
        }
        return type instanceof DataType.Subrange subrange ? subrange.range().lower() : BigInteger.ZERO;
    }

    private static boolean fits(BigInteger number, DataType type) {
        return !(type instanceof Elementary elementary) || elementary.range().contains(number);
    }

    public static BigInteger cut(BigInteger number, DataType type) {
        if (type instanceof DataType.Text text) {
            return number.and(Interval.ofWord(text.width(), false).upper());
        } else if (type instanceof Elementary elementary) {
            return elementary.range().wrap(number);
        }
        return number;
    }
}
