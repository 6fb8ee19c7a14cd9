package org.tactus.iec.tree;

import java.math.BigInteger;
import java.util.List;
import org.tactus.model.support.Interval;

/** A typed expression. */
public sealed interface Value {
    Value TRUE = new Constant(Elementary.BOOL, BigInteger.ONE);
    Value FALSE = new Constant(Elementary.BOOL, BigInteger.ZERO);

    DataType type();

    /** Whether working it out runs code that may change variables. */
    default boolean hasEffects() {
        return false;
    }

    /** A literal, or what literals fold to. */
    record Constant(DataType type, BigInteger number) implements Value {
        public static Constant untyped(BigInteger number) {
            return new Constant(new DataType.Untyped(Interval.of(number)), number);
        }
    }

    /** What a variable holds. */
    record Read(Path path) implements Value {
        public Read(Field field) {
            this(new Path.Whole(field));
        }

        @Override
        public DataType type() {
            return path.type().base();
        }

        @Override
        public boolean hasEffects() {
            return path.hasEffects();
        }
    }

    /** An implicit conversion, to a type that holds every value of the operand, or to a shorter string. */
    record Widening(DataType type, Value operand, Origin origin) implements Value {
        @Override
        public boolean hasEffects() {
            return operand.hasEffects();
        }
    }

    /** Operands that must agree have one type. Only comparisons, MIN, MAX and MUX take any number of them. */
    record Applied(Builtin operator, DataType type, List<Value> operands, Origin origin) implements Value {
        @Override
        public boolean hasEffects() {
            return operands.stream().anyMatch(Value::hasEffects);
        }
    }

    /** What a function returns. */
    record Result(Call call, DataType type) implements Value {
        @Override
        public boolean hasEffects() {
            return true;
        }
    }

    /** An argument that instructions work out. */
    record Computed(List<Action> actions, Value result) implements Value {
        @Override
        public DataType type() {
            return result.type();
        }

        @Override
        public boolean hasEffects() {
            return true;
        }
    }
}
