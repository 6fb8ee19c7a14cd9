package org.tactus.quartz.kernel;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.tactus.model.support.Interval;

/** A finite type of Quartz. Its string is its spelling in the source. */
public sealed interface Type {
    Bits BOOL = new Bits(1);

    /** The number of scalars in a value. */
    int count();

    /** The scalars of a value, in the order of their indices. */
    List<Scalar> scalars();

    /** A type whose values are single numbers. */
    sealed interface Scalar extends Type {
        Interval range();

        @Override
        default int count() {
            return 1;
        }

        @Override
        default List<Scalar> scalars() {
            return List.of(this);
        }
    }

    /** A bit vector, held as its unsigned reading. */
    record Bits(int width) implements Scalar {
        @Override
        public Interval range() {
            return Interval.ofWord(width, false);
        }

        @Override
        public String toString() {
            return width == 1 ? "bool" : "bv{" + width + "}";
        }
    }

    /** An int from -bound, or a nat from 0, up to one less than the bound. */
    record Whole(boolean signed, BigInteger bound) implements Scalar {
        @Override
        public Interval range() {
            return new Interval(signed ? bound.negate() : BigInteger.ZERO, bound.subtract(BigInteger.ONE));
        }

        @Override
        public String toString() {
            return (signed ? "int{" : "nat{") + bound + "}";
        }
    }

    /** Elements of one type, indexed from 0. */
    record Array(int length, Type element) implements Type {
        @Override
        public int count() {
            return length * element.count();
        }

        @Override
        public List<Scalar> scalars() {
            return Collections.nCopies(length, element.scalars()).stream()
                    .flatMap(List::stream)
                    .toList();
        }

        @Override
        public String toString() {
            return "[" + length + "]" + element;
        }
    }

    /** Fields of any types, numbered from 0. */
    record Tuple(List<Type> fields) implements Type {
        @Override
        public int count() {
            return fields.stream().mapToInt(Type::count).sum();
        }

        @Override
        public List<Scalar> scalars() {
            return fields.stream().flatMap(field -> field.scalars().stream()).toList();
        }

        @Override
        public String toString() {
            return fields.stream().map(Type::toString).collect(Collectors.joining(" * ", "(", ")"));
        }
    }
}
