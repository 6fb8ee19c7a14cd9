package org.tactus.iec.checking;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.tactus.iec.tree.Builtin;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.Constants;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Limits;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Value;
import org.tactus.model.support.Interval;

/** The typing rules of the operators and standard functions, for one place in the source. */
record Operators(Origin origin) {
    Value apply(Builtin operator, List<Operand> operands) {
        Operand first = operands.get(0);
        return switch (operator) {
            case ADD, SUB, MUL, DIV, MOD, AND, OR, XOR -> chain(operator, operands);
            case ABS -> arithmetic(operator, operands);
            case NOT -> bitwise(operator, operands);
            case SHL, SHR, ROL, ROR -> shift(operator, first, operands.get(1).number());
            case EQ, NE, LT, LE, GT, GE -> applied(operator, Elementary.BOOL, comparable(operands));
            case MIN, MAX, LIMIT -> extreme(operator, comparable(operands));
            case SEL -> selection(operator, first.as(Elementary.BOOL), operands);
            case MUX -> selection(operator, first.number().value(), operands);
            case MOVE -> first.value();
            case EXPT -> new RealOperators(origin).power(first, operands.get(1));
            case SQRT, EXP, LN, LOG, SIN, COS, TAN, ASIN, ACOS, ATAN, ATAN2 ->
                new RealOperators(origin).alike(operator, operands);
            case LEN, CONCAT, LEFT, RIGHT, MID, INSERT, DELETE, REPLACE, FIND ->
                new StringOperators(origin).apply(operator, operands);
            case CONVERT, FROM_BCD, TO_BCD, TRUNC, NEGATE ->
                throw new IllegalArgumentException(operator + " needs a type");
        };
    }

    private Value chain(Builtin operator, List<Operand> operands) {
        Operand result = operands.get(0);
        if (operands.size() > Limits.NESTING) {
            throw Code.LIMIT.at(origin.source(), "%s can take at most %d arguments", operator, Limits.NESTING);
        }
        for (Operand next : operands.subList(1, operands.size())) {
            List<Operand> pair = List.of(result, next);
            if (operator == Builtin.AND || operator == Builtin.OR || operator == Builtin.XOR) {
                result = result.with(bitwise(operator, pair));
            } else if (result.type().times().isPresent() || next.type().times().isPresent()) {
                result = result.with(new TimeOperators(origin).apply(operator, result, next));
            } else {
                result = result.with(arithmetic(operator, pair));
            }
        }
        return result.value();
    }

    private Value arithmetic(Builtin operator, List<Operand> operands) {
        if (operands.stream().anyMatch(operand -> operand.type().isReal())) {
            return new RealOperators(origin).alike(operator, operands);
        }
        operands.forEach(Operand::number);
        if (operands.stream().allMatch(operand -> operand.type() instanceof DataType.Untyped)) {
            return new UntypedArithmetic(origin).apply(operator, operands);
        }
        return alike(operator, Conversions.unify(operands));
    }

    private Value bitwise(Builtin operator, List<Operand> operands) {
        for (Operand operand : operands) {
            DataType type = operand.type();
            if (type != Elementary.BOOL && !type.isNumber() && !Conversions.isUntyped(type)) {
                throw operand.mismatch("BOOL or a bit string");
            }
        }
        if (operands.stream().allMatch(operand -> Conversions.isUntyped(operand.type()))) {
            return new UntypedArithmetic(origin).bitwise(operator, operands);
        }
        return alike(operator, Conversions.unify(operands));
    }

    private Value shift(Builtin operator, Operand bits, Operand distance) {
        if (Conversions.isUntyped(bits.type())) {
            return new UntypedArithmetic(origin).shift(operator, bits, distance);
        }
        return applied(operator, bits.number().type(), List.of(bits.value(), distance.value()));
    }

    private static List<Value> comparable(List<Operand> operands) {
        List<Value> values = Conversions.unify(operands);
        DataType type = values.get(0).type();
        if (!Conversions.isSingle(type)) {
            throw operands.get(0).mismatch("a single value of a known type");
        }
        return values;
    }

    private Value extreme(Builtin operator, List<Value> values) {
        Value extreme = alike(operator, values);
        if (extreme.type() instanceof DataType.Untyped) {
            return Constants.of(extreme).<Value>map(Value.Constant::untyped).orElse(extreme);
        }
        return extreme;
    }

    private Value selection(Builtin operator, Value selector, List<Operand> operands) {
        List<Value> values = new ArrayList<>(comparable(operands.subList(1, operands.size())));
        DataType type = values.get(0).type();
        values.add(0, selector);
        if (operator == Builtin.MUX && type instanceof DataType.Untyped untyped) {
            // A selector out of range gives 0.
            type = new DataType.Untyped(untyped.range().hull(Interval.of(BigInteger.ZERO)));
        }
        return applied(operator, type, values);
    }

    /** The result has the type of the operands. */
    private Value alike(Builtin operator, List<Value> values) {
        return applied(operator, values.get(0).type(), values);
    }

    private Value applied(Builtin operator, DataType type, List<Value> values) {
        return new Value.Applied(operator, type, values, origin);
    }
}
