package org.tactus.iec.tree;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.model.support.Interval;

/** An enumerated type. Two that are spelt alike are one, so that an external can repeat the type of its global. */
public final class Enumeration implements DataType {
    /** One of its values. */
    public record Named(String name, BigInteger number) {}

    private final String name;
    private final List<Named> values;
    private final Map<String, BigInteger> numbers = new HashMap<>();

    public Enumeration(String name, List<Named> values) {
        this.name = name;
        this.values = List.copyOf(values);
        values.forEach(value -> numbers.put(Members.key(value.name()), value.number()));
    }

    @Override
    public String name() {
        return name;
    }

    /** In the order of the source. */
    public List<Named> values() {
        return values;
    }

    public Optional<BigInteger> number(String valueName) {
        return Optional.ofNullable(numbers.get(Members.key(valueName)));
    }

    public Interval range() {
        return values.stream()
                .map(value -> Interval.of(value.number()))
                .reduce(Interval::hull)
                .orElseThrow();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || other instanceof Enumeration that
                        && name.equalsIgnoreCase(that.name)
                        && numbers.equals(that.numbers);
    }

    @Override
    public int hashCode() {
        return Members.key(name).hashCode();
    }
}
