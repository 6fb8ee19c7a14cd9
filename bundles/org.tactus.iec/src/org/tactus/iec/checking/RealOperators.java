package org.tactus.iec.checking;

import java.util.List;
import java.util.OptionalDouble;
import org.tactus.iec.tree.Builtin;
import org.tactus.iec.tree.Constants;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Value;
import org.tactus.model.support.Reals;

/** The typing rules of the operators and functions on reals, for one place in the source. */
record RealOperators(Origin origin) {
    /** A literal keeps its value in its type, and so through IL's current result. */
    static Value literal(double value) {
        return new Value.Constant(new DataType.UntypedReal(OptionalDouble.of(value)), Reals.DOUBLE.rank(value));
    }

    /** The operands and the result have one type. */
    Value alike(Builtin operator, List<Operand> operands) {
        if (operator == Builtin.MOD) {
            throw operands.get(operands.get(0).type().isReal() ? 0 : 1).mismatch("an integer");
        }
        boolean integers = operands.stream().noneMatch(operand -> operand.type().isReal());
        return applied(
                operator,
                Conversions.unify(operands.stream()
                        .map(each -> integers ? each.with(real(each)) : each)
                        .toList()));
    }

    Value negated(Operand operand) {
        if (operand.type() instanceof DataType.UntypedReal untyped
                && untyped.literal().isPresent()) {
            return literal(-untyped.literal().getAsDouble());
        }
        return applied(Builtin.NEGATE, List.of(operand.value()));
    }

    /** The base decides the type, unless it is untyped. An exponent of any other is rounded to it. */
    Value power(Operand base, Operand exponent) {
        Value x = real(base);
        if (!exponent.type().isReal()) {
            exponent.number();
        }
        DataType type = !Conversions.isDefinite(x.type()) && exponent.type().isReal() ? exponent.type() : x.type();
        DataType common = Conversions.isDefinite(type) ? type : DataType.UntypedReal.ANY;
        Value y = Conversions.accepts(common, exponent.type())
                ? exponent.as(common)
                : new Value.Applied(Builtin.CONVERT, common, List.of(exponent.value()), origin);
        return applied(Builtin.EXPT, List.of(base.with(x).as(common), y));
    }

    Value truncated(Operand operand, DataType type) {
        return new Value.Applied(Builtin.TRUNC, type, List.of(real(operand)), origin);
    }

    /** An integer becomes the smallest real that holds it. */
    private static Value real(Operand operand) {
        if (operand.type().isReal()) {
            return operand.value();
        } else if (operand.type() instanceof DataType.Untyped) {
            return operand.as(DataType.UntypedReal.ANY);
        }
        return operand.as(Conversions.accepts(Elementary.REAL, operand.type()) ? Elementary.REAL : Elementary.LREAL);
    }

    private Value applied(Builtin operator, List<Value> values) {
        DataType type = values.get(0).type();
        if (type instanceof Elementary) {
            return new Value.Applied(operator, type, values, origin);
        }
        Value untyped = new Value.Applied(operator, DataType.UntypedReal.ANY, values, origin);
        return Constants.of(untyped)
                .<Value>map(rank -> new Value.Constant(untyped.type(), rank))
                .orElse(untyped);
    }
}
