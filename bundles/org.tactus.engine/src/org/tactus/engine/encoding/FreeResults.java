package org.tactus.engine.encoding;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Influence;
import org.tactus.engine.circuit.Words;
import org.tactus.model.program.Primitive;
import org.tactus.model.support.Computation;
import org.tactus.model.support.Format;
import org.tactus.model.support.Reals;

/**
 * Over-approximates the functions that have no circuit. A result is a free input, but for two facts: the same operands
 * give the same result within a step, and on a part of its domain a function has bounds. No trace records these inputs.
 */
final class FreeResults {
    private record Call(Computation computation, List<Integer> operands) {}

    /** From the first number to the second, the function is between the third and the fourth. */
    private record Bounds(double from, double to, double least, double greatest) {}

    private final Circuit circuit;
    private final Words words;
    private final Map<Call, int[]> results = new HashMap<>();
    private final Map<Integer, Primitive> inputs = new HashMap<>();

    FreeResults(Circuit circuit) {
        this.circuit = circuit;
        words = new Words(circuit);
    }

    int[] of(Computation computation, int[] first, int[] second) {
        List<Integer> operands = IntStream.concat(Arrays.stream(first), Arrays.stream(second))
                .boxed()
                .toList();
        return results.computeIfAbsent(new Call(computation, operands), call -> bounded(computation, first));
    }

    /** The functions whose results are in the cone of influence of these literals. */
    SortedSet<Primitive> within(int[] literals) {
        BitSet nodes = inputs.isEmpty() ? new BitSet() : Influence.cone(circuit, literals);
        return inputs.entrySet().stream()
                .filter(input -> nodes.get(input.getKey()))
                .map(Map.Entry::getValue)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    SortedSet<Primitive> all() {
        return new TreeSet<>(inputs.values());
    }

    private int[] bounded(Computation computation, int[] operand) {
        Format format = computation.result();
        int[] any = IntStream.generate(circuit::input).limit(format.width()).toArray();
        Arrays.stream(any).forEach(bit -> inputs.put(Circuit.node(bit), computation.primitive()));
        if (computation.primitive() == Primitive.FIND) {
            Format text = computation.first();
            return confined(
                    any,
                    BigInteger.ZERO,
                    BigInteger.valueOf(text.width() / text.strings().width()));
        } else if (!format.isReal()) {
            return any;
        }
        Reals reals = format.reals();
        int[] result = confined(any, format.least(), format.greatest());
        for (Bounds bounds : bounds(computation.primitive(), reals)) {
            result = words.mux(
                    within(operand, reals.rank(bounds.from), reals.rank(bounds.to)),
                    confined(any, reals.rank(bounds.least), reals.rank(bounds.greatest)),
                    result);
        }
        return result;
    }

    /** Each is within the one before, and says more. */
    private static List<Bounds> bounds(Primitive function, Reals reals) {
        double most = reals.value(reals.greatest());
        double tiny = reals.value(BigInteger.ONE);
        return switch (function) {
            case SIN, COS -> List.of(new Bounds(-most, most, -1, 1));
            case TAN -> List.of(new Bounds(-most, most, -most, most));
            case ASIN -> List.of(new Bounds(-1, 1, -Math.PI / 2, Math.PI / 2));
            case ACOS -> List.of(new Bounds(-1, 1, 0, Math.PI));
            case ATAN -> List.of(new Bounds(-most, most, -Math.PI / 2, Math.PI / 2));
            case LN, LOG -> List.of(new Bounds(tiny, most, -745, 710), new Bounds(1, most, 0, 710));
            case EXP -> List.of(new Bounds(-most, 88, 0, most), new Bounds(-most, 0, 0, 1));
            default -> List.of();
        };
    }

    private int[] confined(int[] word, BigInteger least, BigInteger greatest) {
        return words.mux(within(word, least, greatest), word, words.constant(least, word.length));
    }

    private int within(int[] word, BigInteger least, BigInteger greatest) {
        return circuit.and(
                words.lessOrEqual(words.constant(least, word.length), word, true),
                words.lessOrEqual(word, words.constant(greatest, word.length), true));
    }
}
