package org.tactus.tests.temporal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.tests.Verified;
import org.tactus.verifier.Options;

/** Liveness that waits for timers. */
class TimedLivenessTest {
    /** Two delays start together, and the alarm stays on if the watchdog is ever ahead. */
    private static final String DELAYS = """
            PROGRAM unit
            VAR_INPUT run : BOOL; END_VAR
            VAR_OUTPUT warm, alarm : BOOL; END_VAR
            VAR heating, watchdog : TON; END_VAR
            CAL heating(IN := run, PT := %s)
            CAL watchdog(IN := run, PT := %s)
            LD heating.Q
            ST warm
            LD watchdog.Q
            ANDN warm
            S alarm
            END_PROGRAM
            """;

    private static Result verify(String heating, String watchdog, String formula) {
        return Verified.of(
                        DELAYS.formatted(heating, watchdog),
                        "verify unit cycle 10ms; require r: " + formula + ";",
                        Options.DEFAULT.withEngine("pdr"))
                .result("r");
    }

    @ParameterizedTest
    @CsvSource({"G (G run -> F warm)", "F G run -> F G warm", "G F (!run | warm)"})
    void aWaitOfMillionsOfCyclesIsOneRound(String formula) {
        Result result = verify("T#8h", "T#9h", formula);
        assertEquals(Verdict.HOLDS, result.getVerdict());
        assertTrue(result.isChecked());
        assertTrue(Verified.counter(result, "fairRounds") <= 7);
    }

    @ParameterizedTest
    @CsvSource({
        "T#30ms, T#50ms, G (run -> F warm), VIOLATED",
        "T#30ms, T#50ms, G F run -> G F warm, VIOLATED",
        "T#30ms, T#50ms, F G !warm, VIOLATED",
        "T#30ms, T#50ms, F G !alarm, HOLDS",
        "T#50ms, T#30ms, F G !alarm, VIOLATED",
        "T#30ms, T#50ms, G run -> F alarm, VIOLATED",
        "T#50ms, T#30ms, G run -> F alarm, HOLDS"
    })
    void theRealPresetsDecide(String heating, String watchdog, String formula, Verdict verdict) {
        assertEquals(verdict, verify(heating, watchdog, formula).getVerdict());
    }
}
