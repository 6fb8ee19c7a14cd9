package org.tactus.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Descent;
import org.tactus.engine.circuit.Registers;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.circuit.Words;
import org.tactus.engine.evidence.DescentCheck;
import org.tactus.engine.evidence.EvidenceException;
import org.tactus.engine.ltl.Ltl;
import org.tactus.engine.ltl.LtlProblem;
import org.tactus.engine.ltl.Persistence;
import org.tactus.engine.ltl.Settling;

class SettlingTest {
    private static final int BITS = 3;
    private static final int VALUES = 1 << BITS;

    /** A number that follows a table while an input is off, and is 7 otherwise. */
    private static final class Table {
        final Circuit circuit = new Circuit();
        final int disturbed = circuit.input();
        final int[] number = IntStream.range(0, BITS)
                .map(bit -> circuit.latch(Circuit.Reset.ZERO))
                .toArray();
        final int atRest;

        Table(int... successors) {
            Words words = new Words(circuit);
            int[] next = number;
            for (int value = 0; value < VALUES; value++) {
                next = words.mux(
                        words.equal(number, words.constant(BigInteger.valueOf(value), BITS)),
                        words.constant(BigInteger.valueOf(successors[value]), BITS),
                        next);
            }
            for (int bit = 0; bit < BITS; bit++) {
                circuit.setNext(number[bit], circuit.or(disturbed, next[bit]));
            }
            atRest = words.equal(number, new int[BITS]);
        }

        boolean settles(boolean signed, int... premises) {
            Registers registers = new Registers(
                    List.of(new Registers.Register("number", number, signed, Registers.Forecast.NONE)),
                    new TreeSet<>());
            SafetyProblem system = new SafetyProblem(circuit, new int[0], Circuit.FALSE, registers);
            Search.Limits limits = new Search.Limits(Search.Limits.UNBOUNDED, Long.MAX_VALUE, () -> {});
            return new Settling(system, new Persistence(premises, atRest), limits).run() instanceof Outcome.NoFairRun;
        }
    }

    @Test
    void aNumberSettlesIfEveryValueLeadsToRestAndThePremiseIsThere() {
        Random random = new Random(1);
        int[] verdicts = new int[2];
        for (int round = 0; round < 60; round++) {
            int[] successors = random.ints(VALUES, -2, VALUES)
                    .map(value -> Math.max(value, 0))
                    .toArray();
            successors[0] = round % 8 == 0 ? successors[0] : 0;
            int[] ends = IntStream.range(0, VALUES).toArray();
            for (int step = 0; step < VALUES; step++) {
                Arrays.setAll(ends, start -> successors[ends[start]]);
            }
            boolean expected = Arrays.stream(ends).allMatch(end -> end == 0);
            Table table = new Table(successors);
            verdicts[expected ? 1 : 0]++;

            assertEquals(
                    expected, table.settles(round % 2 == 0, Circuit.not(table.disturbed)), Arrays.toString(successors));
            assertEquals(false, table.settles(round % 2 == 0));
        }
        assertEquals(0, Arrays.stream(verdicts).filter(count -> count < 10).count(), Arrays.toString(verdicts));
    }

    @Test
    void theCheckRefusesARungThatIsTooShortAndADescentThatStopsEarly() {
        Table halving = new Table(0, 0, 1, 1, 2, 2, 3, 3);
        int[] premises = {Circuit.not(halving.disturbed)};
        Descent.Rung first = new Descent.Rung(Circuit.not(halving.number[2]), 2);
        Descent right = new Descent(halving.circuit, premises, List.of(first, new Descent.Rung(halving.atRest, 3)));

        DescentCheck.check(right, halving.atRest, () -> {});
        for (List<Descent.Rung> rungs : List.of(List.of(first), List.of(new Descent.Rung(halving.atRest, 3)))) {
            assertThrows(
                    EvidenceException.class,
                    () -> DescentCheck.check(new Descent(halving.circuit, premises, rungs), halving.atRest, () -> {}));
        }
    }

    @Test
    void onlyAConjunctThatIsTrueForEverIsAPremise() {
        Ltl p = new Ltl.Literal(2);
        Ltl recurring = new Ltl.Release(Ltl.FALSE, new Ltl.Until(Ltl.TRUE, new Ltl.Literal(4)));
        Ltl lasting = new Ltl.Until(Ltl.TRUE, new Ltl.Release(Ltl.FALSE, p));
        Ltl released = new Ltl.Until(Ltl.TRUE, new Ltl.Release(new Ltl.Literal(6), p));

        assertEquals(Optional.of("[2] 5"), claim(new Ltl.And(lasting, recurring)));
        assertEquals(Optional.of("[] 5"), claim(new Ltl.And(released, recurring)));
        assertEquals(Optional.of("[] 5"), claim(new Ltl.And(new Ltl.Or(lasting, p), recurring)));
        assertEquals(Optional.empty(), claim(new Ltl.Or(lasting, recurring)));
    }

    private static Optional<String> claim(Ltl violation) {
        SafetyProblem system = new SafetyProblem(new Circuit(), new int[0], Circuit.FALSE);
        return Persistence.of(new LtlProblem(system, new int[0], Ltl.TRUE, violation))
                .map(claim -> Arrays.toString(claim.premises()) + " " + claim.goal());
    }
}
