package org.tactus.iec.checking;

import java.math.BigInteger;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.tactus.iec.tree.Action;
import org.tactus.iec.tree.Builtin;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.Constants;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Enumeration;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Path;
import org.tactus.iec.tree.Value;
import org.tactus.language.xtext.Spans;
import org.tactus.model.InputException;
import org.tactus.model.support.Interval;
import org.tactus.model.support.Reals;

/**
 * A value, and the place at which to report that it does not suit.
 *
 * @param current whether it is IL's current result, and the node the operator that reads it
 */
record Operand(Value value, EObject node, boolean current) {
    DataType type() {
        return value.type();
    }

    Operand with(Value other) {
        return new Operand(other, node, current);
    }

    /** The value as a variable of this type takes it. No implicit conversion loses anything. */
    Value as(DataType variable) {
        DataType target = Types.modelled(variable).base();
        if (target.sameAs(type())) {
            return value;
        } else if (value instanceof Value.Applied applied
                && applied.operator() == Builtin.TRUNC
                && type() == Elementary.DINT
                && target instanceof Elementary
                && target.isNumber()) {
            // The standard lets TRUNC give any integer.
            return new Value.Applied(Builtin.TRUNC, target, applied.operands(), applied.origin());
        } else if (!Conversions.accepts(target, type())) {
            throw unfit(target);
        } else if (type() instanceof DataType.OpenEnumerator open && target instanceof Enumeration values) {
            return new Value.Constant(target, values.number(open.value()).orElseThrow());
        } else if (target.isReal()) {
            return asReal(target);
        } else if (value instanceof Value.Constant constant) {
            return new Value.Constant(target, Constants.cut(constant.number(), target));
        }
        return new Value.Widening(target, value, new Origin(Spans.of(node), toString()));
    }

    private Value asReal(DataType target) {
        Reals format = target == Elementary.REAL ? Reals.SINGLE : Reals.DOUBLE;
        if (!(value instanceof Value.Constant constant) || type() == Elementary.REAL) {
            return new Value.Applied(Builtin.CONVERT, target, List.of(value), new Origin(Spans.of(node), toString()));
        }
        BigInteger rank = type().isReal()
                ? format.reread(Reals.DOUBLE.value(constant.number()))
                : format.round(constant.number());
        if (!format.isFinite(rank)) {
            throw Code.OUT_OF_RANGE.at(node, "%s does not fit %s", this, target.name());
        }
        return new Value.Constant(target, rank);
    }

    /** A bare address has only a width, so it also takes the bits of a signed integer of that width. */
    Action.Store storeIn(Path target, Origin origin) {
        if (target instanceof Path.Whole whole
                && whole.field().isBareAddress()
                && target.type() instanceof Elementary bits
                && bits.isBitString()
                && type() instanceof Elementary number
                && number.isNumber()
                && number.width() == bits.width()
                && number.range().isSigned()) {
            return new Action.Store(target, new Value.Applied(Builtin.CONVERT, bits, List.of(value), origin), origin);
        }
        return new Action.Store(target, as(target.type()), origin);
    }

    /** This operand, if it is an integer or a bit string. */
    Operand number() {
        if (!type().isNumber()) {
            throw mismatch("an integer");
        }
        return this;
    }

    private InputException unfit(DataType target) {
        if (type() instanceof DataType.Untyped untyped && target instanceof Elementary number && number.isNumber()) {
            Interval range = untyped.range();
            String values = range.isSingle() ? range.lower().toString() : this + ", which can be " + range + ",";
            return Code.OUT_OF_RANGE.at(node, "%s does not fit %s (%s)", values, number, number.range());
        } else if (type() instanceof DataType.Untyped && target == Elementary.TIME) {
            return mismatch("TIME", "; write a time as T#100ms");
        } else if (type().isReal() && target.isNumber() && target instanceof Elementary) {
            return mismatch(target.name(), "; TO_%s rounds it, and TRUNC cuts it".formatted(target.name()));
        } else if (type() instanceof Elementary && target instanceof Elementary) {
            return mismatch(target.name(), "; %s_TO_%s converts it".formatted(type().name(), target.name()));
        }
        return mismatch(target.name(), "");
    }

    InputException mismatch(String needed) {
        if (type() instanceof DataType.OpenEnumerator open) {
            return mismatch(needed, "; put its type in front, as in Type#" + open.value());
        }
        return mismatch(
                needed, type() instanceof DataType.BitPattern ? "; give the literal a type, as in WORD#16#FF" : "");
    }

    private InputException mismatch(String needed, String advice) {
        return Code.TYPE_MISMATCH.at(node, "%s is %s, but %s is needed here%s", this, type().name(), needed, advice);
    }

    @Override
    public String toString() {
        return current ? "the current result" : Origin.of(node).text();
    }
}
