package org.tactus.tests.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Registers;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.circuit.Words;
import org.tactus.engine.pdr.ReducedPdr;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.model.support.Interval;
import org.tactus.tests.Verified;
import org.tactus.verifier.Options;

/** The analyser's ranges go to PDR, which checks them before it uses them. */
class CandidateRangesTest {
    /** The level keeps to -37..1036. The program has neither number, so a search among its constants finds no bound. */
    private static final String TANK = """
            PROGRAM unit
            VAR_INPUT fill, drain : BOOL; rate : INT (0..37); END_VAR
            VAR_OUTPUT level, litres : DINT; END_VAR
            litres := level * 13;
            IF fill AND level < 1000 THEN level := level + rate; END_IF;
            IF drain AND level >= rate THEN level := level - rate; END_IF;
            END_PROGRAM
            """;

    @Test
    void aBoundThatIsNoConstantOfTheProgramProvesARequirement() {
        Result result = Verified.of(TANK, "require r: G litres >= -500;", Options.DEFAULT.withEngine("pdr"))
                .result("r");

        assertEquals(Verdict.HOLDS, result.getVerdict());
        assertTrue(result.isChecked());
        assertTrue(result.getCounters().stream()
                .anyMatch(counter -> counter.getName().equals("analysedRanges") && counter.getValue() > 0));
    }

    @Test
    void aWrongRangeIsDroppedAndHidesNoCounterexample() {
        Circuit circuit = new Circuit();
        Words words = new Words(circuit);
        int[] count = IntStream.range(0, 4)
                .map(bit -> circuit.latch(Circuit.Reset.ZERO))
                .toArray();
        int[] next = words.add(count, words.constant(BigInteger.ONE, 4));
        IntStream.range(0, 4).forEach(bit -> circuit.setNext(count[bit], next[bit]));
        Registers.Forecast wrong = checkpoint -> Optional.of(new Interval(BigInteger.ZERO, BigInteger.valueOf(5)));
        Registers registers =
                new Registers(List.of(new Registers.Register("count", count, false, wrong)), new TreeSet<>());
        int bad = words.equal(count, words.constant(BigInteger.valueOf(9), 4));

        Search pdr = ReducedPdr.withRanges(
                new SafetyProblem(circuit, new int[0], bad, registers),
                new BitSet(),
                new Search.Limits(Search.Limits.UNBOUNDED, Long.MAX_VALUE, () -> {}));

        assertInstanceOf(Outcome.Refuted.class, pdr.run());
        assertEquals(0, pdr.counters().get("analysedRanges"));
    }
}
