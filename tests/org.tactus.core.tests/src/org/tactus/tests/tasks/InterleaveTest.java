package org.tactus.tests.tasks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tactus.model.InputException;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.tests.Programs;
import org.tactus.tests.Verified;
import org.tactus.verifier.Options;

/** What the lazy engine prunes and says. {@link RandomSchedulesTest} has its verdicts. */
class InterleaveTest {
    private static final String TOGGLES = Configured.of("x, odd : BOOL;", "x := NOT x;", "odd := x XOR x;");

    private static Result decide(String program, String formula, int preemptions, int bound) {
        Options options = Options.DEFAULT.withEngine("interleave").withSpecs(List.of(formula));
        return Verified.of(program, "", options.withPreemptions(preemptions).withBound(bound))
                .result("spec1");
    }

    @Test
    void withoutAFaultItNamesBothBounds() {
        Result result = decide(TOGGLES, "G !odd", 0, 3);
        assertEquals(Verdict.BOUNDED, result.getVerdict());
        assertEquals("no counterexample within 4 steps with at most 0 pre-emptions, and no proof", result.getReason());
    }

    @Test
    void itChecksEachScheduleOnce() {
        // Fast; then Fast, Slow, or Slow with a pre-emption.
        assertEquals(4, Verified.counter(decide(TOGGLES, "G (x | !x)", 1, 1), "schedules"));
        assertEquals(3, Verified.counter(decide(TOGGLES, "G (x | !x)", 0, 1), "schedules"));
    }

    @Test
    void aRunThatMorePreemptionsWouldShortenIsNotCalledShortest() {
        String program = Configured.of("x, odd : BOOL; n : USINT;", "x := NOT x; n := n + 1;", "odd := x XOR x;");
        Result result = decide(program, "G (!odd & n < 3)", 0, 5);
        assertEquals(4, result.getTrace().getSteps().size());
        assertFalse(result.getTrace().isShortest());
    }

    @Test
    void itPrunesAPreemptionBeforeAnIndependentAccessAndLosesNoFault() {
        String program =
                Configured.of("x, y, z, odd : BOOL;", "x := NOT x; z := y;", "odd := x XOR y XOR y XOR x; y := FALSE;");
        Result result = decide(program, "G !odd", 1, 1);
        assertEquals(Verdict.VIOLATED, result.getVerdict());
        assertTrue(Verified.counter(result, "prunedIndependent") >= 2);
    }

    @Test
    void itFindsTheLassosOfLivenessButDecidesNoCtl() {
        assertEquals(Verdict.VIOLATED, decide(TOGGLES, "G F odd", 0, 6).getVerdict());
        assertEquals(Verdict.BOUNDED, decide(TOGGLES, "G F Slow.ran", 1, 6).getVerdict());
        assertEquals(Verdict.UNKNOWN, decide(TOGGLES, "AG EF odd", 1, 6).getVerdict());
    }

    @Test
    void oneTaskHasOneSchedule() {
        Result result = decide(Programs.SLIDES, "G (output0 < 9)", 2, 5);
        assertEquals(2, result.getTrace().getSteps().size());
        assertEquals(2, Verified.counter(result, "schedules"));
    }

    @Test
    void aNegativeNumberOfPreemptionsIsRefused() {
        assertThrows(InputException.class, () -> Options.DEFAULT.withPreemptions(-1));
    }
}
