package org.tactus.engine.encoding;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import org.tactus.engine.circuit.Characters;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Floats;
import org.tactus.engine.circuit.Words;
import org.tactus.model.program.Primitive;
import org.tactus.model.support.Computation;
import org.tactus.model.support.Format;

/** Encodes the functions on reals and strings: exactly where there is a circuit, and as {@link FreeResults} where not. */
final class PrimitiveEncoder {
    private final Circuit circuit;
    private final Words words;
    private final FreeResults free;

    PrimitiveEncoder(Circuit circuit, FreeResults free) {
        this.circuit = circuit;
        this.free = free;
        words = new Words(circuit);
    }

    int[] apply(Computation computation, int[] first, int[] second) {
        Optional<BigInteger> left = constant(first, computation.first());
        Optional<BigInteger> right = constant(second, computation.second());
        int width = computation.result().width();
        if (left.isPresent() && right.isPresent()) {
            return words.constant(computation.apply(left.get(), right.get()), width);
        }
        return switch (computation.primitive()) {
            case ADD, SUBTRACT, MULTIPLY, DIVIDE, SQRT -> arithmetic(computation, first, second);
            case ROUND, TRUNC -> converted(computation, first);
            case LEN, CONCAT, LEFT, RIGHT, DROP, PRECEDES ->
                Arrays.copyOf(onStrings(computation, first, second), width);
            default -> free.of(computation, first, second);
        };
    }

    private static Optional<BigInteger> constant(int[] word, Format format) {
        return Arrays.stream(word).allMatch(bit -> Circuit.node(bit) == 0)
                ? Optional.of(Words.value(word, format.signed(), bit -> bit == Circuit.TRUE))
                : Optional.empty();
    }

    private int[] arithmetic(Computation computation, int[] first, int[] second) {
        Floats floats = new Floats(circuit, computation.result().reals());
        // In one order, a + b and b + a are the same gates, which no solver could show in time.
        boolean swap = Arrays.compare(first, second) > 0;
        return switch (computation.primitive()) {
            case ADD -> floats.add(swap ? second : first, swap ? first : second);
            case SUBTRACT -> floats.subtract(first, second);
            case MULTIPLY -> floats.multiply(swap ? second : first, swap ? first : second);
            case DIVIDE -> floats.divide(first, second);
            default -> floats.squareRoot(first);
        };
    }

    private int[] converted(Computation computation, int[] word) {
        Format from = computation.first();
        return from.isReal()
                ? new Floats(circuit, from.reals())
                        .convert(word, computation.result(), computation.primitive() == Primitive.ROUND)
                : new Floats(circuit, computation.result().reals()).fromWhole(word, from.signed());
    }

    private int[] onStrings(Computation computation, int[] first, int[] second) {
        Characters characters = new Characters(circuit, computation.first().strings());
        int[] count =
                words.resize(second, second.length + 1, computation.second().signed());
        return switch (computation.primitive()) {
            case LEN -> characters.length(first);
            case CONCAT -> characters.concat(first, second);
            case LEFT -> characters.left(first, count);
            case RIGHT -> characters.right(first, count);
            case DROP -> characters.drop(first, count);
            default -> new int[] {characters.precedes(first, second)};
        };
    }
}
