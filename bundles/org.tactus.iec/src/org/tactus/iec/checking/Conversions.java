package org.tactus.iec.checking;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Enumeration;
import org.tactus.iec.tree.Value;
import org.tactus.model.support.Interval;

/** Which types convert to which without being asked. */
final class Conversions {
    private Conversions() {}

    /** Whether every value of the source is one of the target. The literals 0 and 1 are also BOOL, a literal is rounded to a real, and a string is cut. */
    static boolean accepts(DataType target, DataType source) {
        if (target.sameAs(source)) {
            return true;
        } else if (source instanceof DataType.Text text) {
            return target instanceof DataType.Text other
                    && other.kind() == text.kind()
                    && (!other.character() || text.length() == 1);
        } else if (target.isReal()) {
            return isRealFor(target, source);
        } else if (source instanceof DataType.OpenEnumerator open) {
            return target instanceof Enumeration values
                    && values.number(open.value()).isPresent();
        } else if (target instanceof DataType.BitPattern pattern) {
            return isUntyped(source) && width(source) <= pattern.width();
        } else if (source instanceof DataType.BitPattern pattern) {
            return target instanceof Elementary type
                    && (type.isNumber() || type == Elementary.BOOL)
                    && type.width() >= pattern.width();
        }
        return holds(target, source);
    }

    private static boolean isRealFor(DataType target, DataType source) {
        if (target instanceof DataType.UntypedReal) {
            return target.equals(DataType.UntypedReal.ANY)
                    && (source instanceof DataType.UntypedReal || source instanceof DataType.Untyped);
        } else if (source instanceof Elementary type) {
            return type == Elementary.REAL
                    || type.isNumber()
                            && type.width()
                                    <= ((Elementary) target).format().reals().precision();
        }
        return source instanceof DataType.UntypedReal || source instanceof DataType.Untyped;
    }

    private static boolean holds(DataType target, DataType source) {
        if (source instanceof Enumeration values) {
            return target instanceof Elementary type
                    && type.isNumber()
                    && type.range().contains(values.range());
        }
        boolean numbers = target.isNumber() && source.isNumber() && (isUntyped(source) || !isUntyped(target));
        boolean truth = target == Elementary.BOOL && source instanceof DataType.Untyped;
        return (numbers || truth) && range(target).contains(range(source));
    }

    /** The one of the two types that accepts the other, or for untyped values the least that accepts both. */
    static Optional<DataType> common(DataType first, DataType second) {
        if (first instanceof DataType.Text one && second instanceof DataType.Text other && one.kind() == other.kind()) {
            return Optional.of(one.length() >= other.length() ? first : second);
        } else if (accepts(first, second)) {
            return Optional.of(first);
        } else if (accepts(second, first)) {
            return Optional.of(second);
        } else if (first.isReal() || second.isReal()) {
            return Stream.<DataType>of(DataType.UntypedReal.ANY, Elementary.REAL, Elementary.LREAL)
                    .filter(real -> accepts(real, first) && accepts(real, second))
                    .findFirst();
        } else if (first instanceof DataType.Untyped && second instanceof DataType.Untyped) {
            Interval hull = range(first).hull(range(second));
            return hull.width() <= Long.SIZE ? Optional.of(new DataType.Untyped(hull)) : Optional.empty();
        } else if (isUntyped(first) && isUntyped(second)) {
            return Optional.of(new DataType.BitPattern(Math.max(width(first), width(second))));
        }
        return Optional.empty();
    }

    /** The operands' values in one type. A type that some operand has wins over untyped ones. */
    static List<Value> unify(List<Operand> operands) {
        List<Operand> typed = operands.stream()
                .filter(each -> isDefinite(each.type()) || each.type().isReal())
                .toList();
        List<Operand> deciding = typed.isEmpty() ? operands : typed;
        DataType type = deciding.get(0).type();
        for (Operand operand : deciding) {
            type = common(type, operand.type()).orElse(type);
        }
        if (type instanceof DataType.UntypedReal) {
            type = DataType.UntypedReal.ANY;
        }
        List<Value> values = new ArrayList<>();
        for (Operand operand : operands) {
            values.add(operand.as(type));
        }
        return values;
    }

    /** Whether the type is the value's own, rather than one that each use settles. */
    static boolean isDefinite(DataType type) {
        return !isUntyped(type) && !(type instanceof DataType.OpenEnumerator || type instanceof DataType.UntypedReal);
    }

    /** Whether it is one value, that can be compared and converted. */
    static boolean isSingle(DataType type) {
        return type.isScalar() && (isDefinite(type) || type.isNumber() || type.isReal());
    }

    /** Whether it is made of untyped integers. */
    static boolean isUntyped(DataType type) {
        return type instanceof DataType.Untyped || type instanceof DataType.BitPattern;
    }

    /** Of an untyped value. */
    static int width(DataType type) {
        return type instanceof DataType.BitPattern pattern
                ? pattern.width()
                : range(type).width();
    }

    /** Of an elementary or an untyped number. */
    static Interval range(DataType type) {
        return type instanceof DataType.Untyped untyped ? untyped.range() : ((Elementary) type).range();
    }
}
