package org.tactus.iec.tree;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.support.Interval;
import org.tactus.model.support.Strings;
import org.tactus.model.support.Times;

/** The type of a variable or a value. */
public sealed interface DataType
        permits Elementary,
                DataType.Subrange,
                Enumeration,
                DataType.ArrayOf,
                DataType.Composite,
                DataType.Text,
                DataType.Untyped,
                DataType.UntypedReal,
                DataType.BitPattern,
                DataType.OpenEnumerator,
                DataType.Unmodelled {
    /** As messages call it. Never null, but an enum implements it with a method that does not say so. */
    @NonNullByDefault({})
    String name();

    /** How many single values a variable of the type holds. */
    default long size() {
        return 1;
    }

    /** How deeply arrays, structures and instances nest in it. */
    default int depth() {
        return 0;
    }

    /** The type of the values that are read from a variable of this type. */
    default DataType base() {
        return this;
    }

    /** Whether it is an integer or a bit string. */
    default boolean isNumber() {
        return false;
    }

    default boolean isReal() {
        return false;
    }

    /** What kind of duration or point in time it is, if any. */
    default Optional<Times> times() {
        return Optional.empty();
    }

    default boolean isScalar() {
        return depth() == 0;
    }

    /** Whether it is a function block, or has an instance of one inside. */
    default boolean holdsInstance() {
        return false;
    }

    /** Whether the two are one type, whatever initial values they bring. */
    default boolean sameAs(DataType other) {
        return equals(other);
    }

    /** An integer type with a narrower range. */
    record Subrange(Elementary base, Interval range) implements DataType {
        @Override
        public String name() {
            return base + " (" + range + ")";
        }
    }

    /** The last index varies fastest. Each element starts with the initial values that its type brings. */
    record ArrayOf(List<Interval> dimensions, DataType element, List<Initial> elementInitial) implements DataType {
        @Override
        public String name() {
            return "ARRAY " + dimensions + " OF " + element.name();
        }

        public int length() {
            return dimensions.stream()
                    .mapToInt(dimension -> dimension.size().intValueExact())
                    .reduce(1, Math::multiplyExact);
        }

        @Override
        public long size() {
            return length() * element.size();
        }

        @Override
        public int depth() {
            return element.depth() + 1;
        }

        @Override
        public boolean holdsInstance() {
            return element.holdsInstance();
        }

        @Override
        public boolean sameAs(DataType other) {
            return other instanceof ArrayOf array
                    && dimensions.equals(array.dimensions)
                    && element.sameAs(array.element);
        }
    }

    /** A type with named parts. */
    sealed interface Composite extends DataType permits Structure, Routine {
        Members members();

        @Override
        default long size() {
            return members().size();
        }

        @Override
        default int depth() {
            return members().depth() + 1;
        }

        @Override
        default boolean holdsInstance() {
            return this instanceof Routine || members().holdInstance();
        }
    }

    /** A string of at most so many characters, or a CHAR or WCHAR, which is one of them with a code. */
    record Text(Strings kind, int length, boolean character) implements DataType {
        private static final int USUAL_LENGTH = 80;

        public Text(Strings kind, int length) {
            this(kind, length, false);
        }

        public static Optional<Text> named(String key) {
            Strings kind = key.startsWith("W") ? Strings.WIDE : Strings.NARROW;
            return Stream.of(new Text(kind, USUAL_LENGTH), new Text(kind, 1, true))
                    .filter(type -> type.keyword().equals(key))
                    .findFirst();
        }

        public String keyword() {
            return (kind == Strings.WIDE ? "W" : "") + (character ? "CHAR" : "STRING");
        }

        public int width() {
            return length * kind.width();
        }

        @Override
        public String name() {
            return character || length == USUAL_LENGTH ? keyword() : keyword() + "(" + length + ")";
        }
    }

    /** A STRUCT. */
    record Structure(String name, Members members) implements Composite {}

    /** A number made of untyped literals alone. It is exact, and takes at each use any type that holds its range. */
    record Untyped(Interval range) implements DataType {
        @Override
        public String name() {
            return "a number";
        }

        @Override
        public boolean isNumber() {
            return true;
        }
    }

    /** A real made of untyped literals alone. It is worked out as an LREAL, and rounded at each use to the real there. */
    record UntypedReal(OptionalDouble literal) implements DataType {
        public static final UntypedReal ANY = new UntypedReal(OptionalDouble.empty());

        @Override
        public String name() {
            return "a real number";
        }

        @Override
        public boolean isReal() {
            return true;
        }
    }

    /** Untyped literals after NOT or SHL: 64 bits, cut at each use to a type that has at least this width. */
    record BitPattern(int width) implements DataType {
        @Override
        public String name() {
            return "a bit pattern of no known width";
        }
    }

    /** A name that several enumerations have. Each use settles which is meant. */
    record OpenEnumerator(String value) implements DataType {
        @Override
        public String name() {
            return "a value of several enumerations";
        }
    }

    /** Stands in for a type that is wrong or that Tactus cannot model. Whatever needs it fails with the cause. */
    record Unmodelled(Diagnostic cause) implements DataType {
        @Override
        public String name() {
            return "?";
        }

        public InputException failure() {
            return new InputException(List.of(cause));
        }
    }
}
