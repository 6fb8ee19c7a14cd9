package org.tactus.iec.lowering;

import java.util.ArrayList;
import java.util.List;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Origin;
import org.tactus.language.lowering.Terms;
import org.tactus.model.Span;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Constant;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Fault;
import org.tactus.model.program.Operator;
import org.tactus.model.support.Interval;

/** Emits the built-in checks of one frame. The standard blocks have none, and nor does what cannot fail. */
record Faults(Frame frame) {
    boolean areChecked() {
        return !frame.routine().standard();
    }

    void check(Fault fault, Expression condition, Span source, String claim) {
        boolean certain =
                condition instanceof Constant constant && constant.getValue().signum() != 0;
        if (areChecked() && !certain) {
            frame.lowering().budget().spend(4);
            frame.lowering().code().check(fault, condition, source, claim);
        }
    }

    /** Converts to the target. If the value may not fit, that is checked as an overflow of the named type. */
    Expression fit(Expression value, BitVectorType target, DataType named, Origin origin) {
        Interval range = range(target);
        if (!areChecked() || range.contains(range(Terms.typeOf(value)))) {
            return terms().convert(target, value);
        }
        Expression kept = frame.lowering().keep(value);
        check(Fault.OVERFLOW, within(kept, range), origin.source(), fits(origin, named.name()));
        return terms().convert(target, kept);
    }

    static String fits(Origin origin, String type) {
        return "the result of " + origin.text() + " fits " + type;
    }

    /** Compares only with the ends that the value's width lets it pass. The value must be cheap to repeat. */
    Expression within(Expression value, Interval range) {
        Terms terms = terms();
        BitVectorType type = Terms.typeOf(value);
        Interval possible = value instanceof Constant constant ? Interval.of(constant.getValue()) : range(type);
        if (range.upper().compareTo(possible.lower()) < 0 || range.lower().compareTo(possible.upper()) > 0) {
            return terms.truth(false);
        }
        List<Expression> bounds = new ArrayList<>();
        if (range.lower().compareTo(possible.lower()) > 0) {
            bounds.add(terms.binary(Operator.LESS_OR_EQUAL, terms.constant(type, range.lower()), value));
        }
        if (range.upper().compareTo(possible.upper()) < 0) {
            bounds.add(terms.binary(Operator.LESS_OR_EQUAL, value, terms.constant(type, range.upper())));
        }
        return all(bounds);
    }

    Expression all(List<Expression> conditions) {
        return conditions.stream()
                .reduce((first, second) -> terms().binary(Operator.AND, first, second))
                .orElseGet(() -> terms().truth(true));
    }

    /** All that fits the width: after a fault, a variable may lie outside its subrange. */
    static Interval range(BitVectorType type) {
        return Interval.ofWord(type.getWidth(), type.isSigned());
    }

    private Terms terms() {
        return frame.lowering().terms();
    }
}
