package org.tactus.iec.checking;

import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tactus.iec.tree.Builtin;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Value;
import org.tactus.model.support.Times;

/** Writes the arithmetic and the conversions of durations, dates and times of day as arithmetic on their ticks. */
record TimeOperators(Origin origin) {
    private static final long DAY = Times.DATE.tick();
    private static final long SECOND = Duration.ofSeconds(1).toNanos();

    /** What lies between two points in time. */
    private static final Map<DataType, Elementary> DURATIONS = Map.of(
            Elementary.DATE, Elementary.TIME,
            Elementary.TOD, Elementary.TIME,
            Elementary.DT, Elementary.TIME,
            Elementary.LTOD, Elementary.LTIME,
            Elementary.LDT, Elementary.LTIME);

    static boolean isDuration(DataType type) {
        return type == Elementary.TIME || type == Elementary.LTIME;
    }

    /** One of the two is a duration or a point in time. */
    Value apply(Builtin operator, Operand left, Operand right) {
        if (operator == Builtin.MOD) {
            throw (left.type().times().isPresent() ? left : right).mismatch("an integer");
        } else if (operator == Builtin.MUL || operator == Builtin.DIV) {
            boolean swapped = operator == Builtin.MUL && left.type().times().isEmpty();
            return scaled(operator, swapped ? right : left, swapped ? left : right);
        } else if (DURATIONS.containsKey(left.type())) {
            return fromPoint(operator, left, right);
        }
        Elementary type = left.type() == Elementary.LTIME || right.type() == Elementary.LTIME
                ? Elementary.LTIME
                : Elementary.TIME;
        return applied(operator, left.as(type), right.as(type));
    }

    private Value scaled(Builtin operator, Operand time, Operand factor) {
        Elementary result = time.type() == Elementary.LTIME ? Elementary.LTIME : Elementary.TIME;
        Elementary type = Elementary.LREAL;
        if (!factor.type().isReal()) {
            boolean narrow =
                    Conversions.accepts(Elementary.DINT, factor.number().type());
            type = narrow && result == Elementary.TIME ? Elementary.DINT : Elementary.LINT;
        }
        return cast(applied(operator, cast(time.as(result), type), factor.as(type)), result);
    }

    private Value fromPoint(Builtin operator, Operand point, Operand other) {
        Elementary type = (Elementary) point.type();
        Elementary duration = Objects.requireNonNull(DURATIONS.get(type));
        boolean difference = operator == Builtin.SUB && other.type() == type;
        if (type == Elementary.DATE && !difference) {
            throw Code.TYPE_MISMATCH.at(origin.source(), "a DATE can only be taken from another DATE");
        }
        long tick = tick(duration);
        Value exact =
                applied(operator, ticks(point.value(), tick), ticks(other.as(difference ? type : duration), tick));
        return fromTicks(exact, tick, difference ? duration : type);
    }

    /** The date and time of a day and a time of that day. */
    Value combined(Operand date, Operand time) {
        boolean fine = time.type() == Elementary.LTOD;
        Elementary clock = fine ? Elementary.LTOD : Elementary.TOD;
        long tick = tick(clock);
        Value sum = applied(Builtin.ADD, ticks(date.as(Elementary.DATE), tick), ticks(time.as(clock), tick));
        return fromTicks(sum, tick, fine ? Elementary.LDT : Elementary.DT);
    }

    Value converted(Value value, Elementary target) {
        DataType source = value.type();
        long from = source.times().isPresent() ? tick(source) : unit(target);
        long to = target.times().isPresent() ? tick(target) : unit(source);
        if (from == to && !isClock(target)) {
            return cast(value, target);
        }
        long tick = Math.min(from, to);
        Value count = by(Builtin.MUL, cast(value, Elementary.LINT), from / tick);
        return target.times().isPresent()
                ? fromTicks(count, tick, target)
                : cast(by(Builtin.DIV, count, to / tick), target);
    }

    /** What 1 stands for when a value of the type is converted to or from a number. */
    private static long unit(DataType type) {
        return type == Elementary.DATE || type == Elementary.DT ? SECOND : tick(type);
    }

    /** As a LINT that counts in a unit which is no longer than the value's own. */
    private Value ticks(Value value, long tick) {
        return by(Builtin.MUL, cast(value, Elementary.LINT), tick(value.type()) / tick);
    }

    /** It is rounded towards zero, and a time of day goes round at midnight. */
    private Value fromTicks(Value count, long tick, Elementary type) {
        Value own = count;
        if (isClock(type)) {
            own = by(Builtin.MOD, by(Builtin.ADD, by(Builtin.MOD, count, DAY / tick), DAY / tick), DAY / tick);
        }
        return cast(by(Builtin.DIV, own, tick(type) / tick), type);
    }

    private Value by(Builtin operator, Value count, long number) {
        return number == 1
                ? count
                : applied(operator, count, new Value.Constant(Elementary.LINT, BigInteger.valueOf(number)));
    }

    private static boolean isClock(DataType type) {
        return type == Elementary.TOD || type == Elementary.LTOD;
    }

    private static long tick(DataType type) {
        return type.times().orElseThrow().tick();
    }

    private Value cast(Value value, Elementary type) {
        return new Value.Applied(Builtin.CONVERT, type, List.of(value), origin);
    }

    private Value applied(Builtin operator, Value left, Value right) {
        return new Value.Applied(operator, left.type(), List.of(left, right), origin);
    }
}
