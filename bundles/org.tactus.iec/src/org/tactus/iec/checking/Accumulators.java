package org.tactus.iec.checking;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.tactus.iec.tree.Action;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Path;
import org.tactus.iec.tree.Value;
import org.tactus.model.Span;

/** The temporaries that hold the current result in one body: one for each type and each level of brackets. */
final class Accumulators {
    private record Key(int level, DataType type) {}

    private final Map<Key, Field> fields = new HashMap<>();
    private int level;

    <T> T inBrackets(Supplier<T> work) {
        level++;
        try {
            return work.get();
        } finally {
            level--;
        }
    }

    Path holder(DataType type, Span use) {
        return new Path.Whole(fields.computeIfAbsent(
                new Key(level, type), key -> Field.of("@result", use, Field.Kind.INTERMEDIATE, type)));
    }

    /** A literal needs no temporary, as its type says all about it. */
    Value read(DataType type, Span use) {
        if (type instanceof DataType.Untyped untyped && untyped.range().isSingle()) {
            return new Value.Constant(type, untyped.range().lower());
        } else if (type instanceof DataType.UntypedReal real && real.literal().isPresent()) {
            return RealOperators.literal(real.literal().getAsDouble());
        }
        return type instanceof DataType.OpenEnumerator
                ? new Value.Constant(type, BigInteger.ZERO)
                : new Value.Read(holder(type, use));
    }

    List<Action> load(Value value, Origin origin) {
        return value.equals(read(value.type(), origin.source()))
                ? List.of()
                : List.of(new Action.Store(holder(value.type(), origin.source()), value, origin));
    }
}
