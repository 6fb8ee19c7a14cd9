package org.tactus.graph;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.verifier.Signal;
import org.tactus.verifier.Value;

/** One signal over the steps of a run. */
public final class Lane {
    private final Signal signal;
    private final NavigableMap<Integer, Value> changes = new TreeMap<>();

    private @Nullable Value latest;

    Lane(Signal signal) {
        this.signal = signal;
    }

    void append(int step, Value value) {
        if (!Objects.equals(value, latest)) {
            changes.put(step, value);
            latest = value;
        }
    }

    /** The first value and each new one, by step. */
    Map<Integer, Value> changes() {
        return changes;
    }

    /** Whether it lies inside an instance or a structure. */
    boolean isMember() {
        return signal.direction() == Signal.Direction.INTERNAL && signal.name().contains(".");
    }

    public Signal signal() {
        return signal;
    }

    public boolean isInput() {
        return signal.direction() == Signal.Direction.INPUT;
    }

    public Value at(int step) {
        return changes.floorEntry(step).getValue();
    }

    /** The value with the most characters, which sets the width of a column. */
    public String longestText() {
        return changes.values().stream()
                .map(Value::text)
                .max(Comparator.comparingInt(String::length))
                .orElseThrow();
    }

    /** The least and the greatest value, as in "-3 … 12". */
    public String extent() {
        Comparator<Value> order = Comparator.comparing(Value::number);
        return Collections.min(changes.values(), order) + " … " + Collections.max(changes.values(), order);
    }

    /** Whether the value differs from that of the step before. The first step has none before it. */
    public boolean changesAt(int step) {
        return step > 0 && changes.containsKey(step);
    }

    /** Whether the value is not the same in all steps of the stretch. */
    public boolean variesIn(Stretch stretch) {
        return changes.floorKey(stretch.last()) > stretch.first();
    }

    public Optional<Integer> changeAfter(int step) {
        return Optional.ofNullable(changes.higherKey(step));
    }

    /** The first step counts as a change. */
    public Optional<Integer> changeBefore(int step) {
        return Optional.ofNullable(changes.lowerKey(step));
    }

    /** The value at the start of the stretch, and each new one. */
    public Collection<Value> valuesIn(Stretch stretch) {
        return changes.subMap(changes.floorKey(stretch.first()), true, stretch.last(), true)
                .values();
    }

    /** The value, or the first and the last if it varies, as in "10 … 290". */
    public String textOf(Stretch stretch) {
        return (variesIn(stretch) ? at(stretch.first()) + " … " : "") + at(stretch.last());
    }
}
