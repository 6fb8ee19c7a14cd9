package org.tactus.tests.engine;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Simulation;
import org.tactus.engine.circuit.Witness;
import org.tactus.engine.circuit.Words;

/** Tries every pair of operands, signed and unsigned, at every small width. */
class WordsTest {
    private interface Operation {
        int[] apply(Words words, int[] a, int[] b, boolean signed);
    }

    @Test
    void bitwiseOperations() {
        check((words, a, b, signed) -> words.not(a), (a, b) -> ~a);
        check((words, a, b, signed) -> words.and(a, b), (a, b) -> a & b);
        check((words, a, b, signed) -> words.or(a, b), (a, b) -> a | b);
        check((words, a, b, signed) -> words.xor(a, b), (a, b) -> a ^ b);
        check((words, a, b, signed) -> words.mux(a[0], a, b), (a, b) -> (a & 1) == 1 ? a : b);
    }

    @Test
    void arithmeticWraps() {
        check((words, a, b, signed) -> words.add(a, b), (a, b) -> a + b);
        check((words, a, b, signed) -> words.subtract(a, b), (a, b) -> a - b);
        check((words, a, b, signed) -> words.multiply(a, b), (a, b) -> a * b);
    }

    @Test
    void constantsAndRepeatedSignsTakeShortCutsToTheSameResults() {
        for (int constant = -64; constant < 64; constant++) {
            long c = constant;
            BigInteger value = BigInteger.valueOf(c);
            for (boolean signed : new boolean[] {true, false}) {
                long divisor = signed ? c : c & 127;
                check(
                        (words, a, b, s) -> words.multiply(words.resize(a, 7, s), words.constant(value, 7)),
                        (a, b) -> a * c,
                        4,
                        signed);
                check((words, a, b, s) -> words.multiply(words.constant(value, 4), a), (a, b) -> a * c, 4, signed);
                check(
                        (words, a, b, s) -> words.truncatedQuotient(words.resize(a, 7, s), words.constant(value, 7), s),
                        (a, b) -> c == 0 ? 0 : a / divisor,
                        4,
                        signed);
            }
        }
        check((words, a, b, s) -> words.add(words.resize(a, 9, s), words.resize(b, 9, s)), (a, b) -> a + b);
        check((words, a, b, s) -> words.subtract(words.resize(a, 9, s), words.resize(b, 9, s)), (a, b) -> a - b);
        check((words, a, b, s) -> words.multiply(words.resize(a, 12, s), words.resize(b, 12, s)), (a, b) -> a * b);
    }

    @Test
    void comparisons() {
        check((words, a, b, signed) -> new int[] {words.equal(a, b)}, (a, b) -> a == b ? 1 : 0);
        check((words, a, b, signed) -> new int[] {words.less(a, b, signed)}, (a, b) -> a < b ? 1 : 0);
        check((words, a, b, signed) -> new int[] {words.lessOrEqual(a, b, signed)}, (a, b) -> a <= b ? 1 : 0);
    }

    @Test
    void divisionRoundsAsNamedAndGivesZeroForZero() {
        check(Words::truncatedQuotient, (a, b) -> b == 0 ? 0 : a / b);
        check(Words::truncatedRemainder, (a, b) -> b == 0 ? 0 : a % b);
        check(Words::euclideanQuotient, (a, b) -> b == 0 ? 0 : Long.signum(b) * Math.floorDiv(a, Math.abs(b)));
        check(Words::euclideanRemainder, (a, b) -> b == 0 ? 0 : Math.floorMod(a, Math.abs(b)));
    }

    @Test
    void resizingExtendsBySignOrCuts() {
        check((words, a, b, signed) -> words.resize(a, 9, signed), (a, b) -> a);
        check((words, a, b, signed) -> words.resize(a, 2, signed), (a, b) -> a);
    }

    @Test
    void shiftsByTheWidthOrMoreLeaveNothing() {
        check((words, a, b, signed) -> words.shiftLeft(a, words.resize(b, 70, signed)), (a, b) -> b < 0 ? 0 : a << b);
        check(
                (words, a, b, signed) -> words.shiftRight(a, words.resize(b, 70, signed), signed),
                (a, b) -> a >> (b < 0 ? 63 : b));
    }

    @Test
    void wideConstantsFoldWithoutGates() {
        Circuit circuit = new Circuit();
        Words words = new Words(circuit);
        BigInteger a = BigInteger.TEN.pow(28).negate();
        BigInteger b = BigInteger.valueOf(977);
        assertArrayEquals(
                words.constant(a.divide(b), 100),
                words.truncatedQuotient(words.constant(a, 100), words.constant(b, 100), true));
        assertEquals(1, circuit.size());
    }

    @Test
    void refusesOperandsOfDifferentWidths() {
        assertThrows(IllegalArgumentException.class, () -> new Words(new Circuit()).add(new int[2], new int[3]));
    }

    private static void check(Operation operation, LongBinaryOperator expected) {
        for (int width = 1; width <= 5; width++) {
            check(operation, expected, width, false);
            check(operation, expected, width, true);
        }
    }

    private static void check(Operation operation, LongBinaryOperator expected, int width, boolean signed) {
        Circuit circuit = new Circuit();
        int[] a = IntStream.generate(circuit::input).limit(width).toArray();
        int[] b = IntStream.generate(circuit::input).limit(width).toArray();
        int[] result = operation.apply(new Words(circuit), a, b, signed);
        List<BitSet> frames = LongStream.range(0, 1L << 2 * width)
                .mapToObj(bits -> BitSet.valueOf(new long[] {bits}))
                .toList();
        Simulation simulation = new Simulation(circuit, new Witness(new BitSet(), frames));
        for (int frame = 0; frame < frames.size(); frame++) {
            simulation.advance();
            long x = value(simulation, a, signed);
            long y = value(simulation, b, signed);
            assertEquals(
                    expected.applyAsLong(x, y) & (1L << result.length) - 1,
                    value(simulation, result, false),
                    () -> x + " and " + y + " in " + width + " bits");
        }
    }

    private static long value(Simulation simulation, int[] word, boolean signed) {
        long value = signed && simulation.value(word[word.length - 1]) ? -1 : 0;
        for (int i = word.length - 1; i >= 0; i--) {
            value = value << 1 | (simulation.value(word[i]) ? 1 : 0);
        }
        return value;
    }
}
