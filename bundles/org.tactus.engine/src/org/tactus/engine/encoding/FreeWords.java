package org.tactus.engine.encoding;

import java.math.BigInteger;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Words;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Notation;
import org.tactus.model.support.Ranges;

/** Makes words that may hold any value of a type, and collects the constraints that keep them in its range. */
final class FreeWords {
    private final Circuit circuit;
    private final Words words;
    private int inRange = Circuit.TRUE;

    FreeWords(Circuit circuit) {
        this.circuit = circuit;
        words = new Words(circuit);
    }

    /** A new value in every step. */
    int[] input(BitVectorType type) {
        return word(type, circuit::input);
    }

    /** One value for the whole run. */
    int[] parameter(BitVectorType type) {
        return word(type, () -> circuit.latch(Circuit.Reset.FREE));
    }

    int inRange() {
        return inRange;
    }

    private int[] word(BitVectorType type, IntSupplier freeBit) {
        BigInteger lower = Ranges.lower(type);
        BigInteger upper = Ranges.upper(type);
        int width = type.getWidth();
        if (lower.equals(upper)) {
            return words.constant(lower, width);
        }
        boolean negative = lower.signum() < 0;
        int needed = Math.max(lower.bitLength(), upper.bitLength()) + (negative ? 1 : 0);
        int[] word = words.resize(IntStream.generate(freeBit).limit(needed).toArray(), width, negative);
        inRange = circuit.and(inRange, isValue(word, type));
        return word;
    }

    int isValue(int[] word, BitVectorType type) {
        int width = type.getWidth();
        int notBelow = words.lessOrEqual(words.constant(Ranges.lower(type), width), word, type.isSigned());
        int notAbove = words.lessOrEqual(word, words.constant(Ranges.upper(type), width), type.isSigned());
        int named = type.getNotation() != Notation.ENUMERATION
                ? Circuit.TRUE
                : type.getEnumerators().stream()
                        .mapToInt(enumerator -> words.equal(word, words.constant(enumerator.getValue(), width)))
                        .reduce(Circuit.FALSE, circuit::or);
        return circuit.and(circuit.and(notBelow, notAbove), named);
    }
}
