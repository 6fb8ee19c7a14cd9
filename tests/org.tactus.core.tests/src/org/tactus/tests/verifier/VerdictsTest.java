package org.tactus.tests.verifier;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.tests.Verified;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Signal;
import org.tactus.verifier.Verifier;

/** Only a checked proof is "holds". Time, bounds and cancelling give something weaker, and say why. */
class VerdictsTest {
    private static final String DELAY = """
            PROGRAM unit
            VAR_INPUT go : BOOL; noise : INT; END_VAR
            VAR_OUTPUT q : BOOL; END_VAR
            VAR delay : TON; END_VAR
            CAL delay(IN := go, PT := T#30ms)
            LD delay.Q
            ST q
            END_PROGRAM
            """;
    private static final String REQUIREMENTS = "require needs_go: G (q -> go); require never: G !q;";
    private static final Options TEN_MS = Options.DEFAULT.withCycleTime("10ms");

    @ParameterizedTest
    @ValueSource(strings = {"auto", "pdr"})
    void proofsAndCounterexamplesAreChecked(String engine) {
        Verified verified = Verified.of(DELAY, REQUIREMENTS, TEN_MS.withEngine(engine));
        assertEquals(Verdict.HOLDS, verified.verdict("needs_go"));
        assertEquals("FALSE FALSE FALSE TRUE", verified.values("never", "q"));
        assertTrue(verified.report().getResults().stream().allMatch(Result::isChecked));
    }

    @Test
    void aBoundOfKLooksAtKPlusOneSteps() {
        Options bmc = TEN_MS.withEngine("bmc");
        assertEquals(
                Verdict.BOUNDED,
                Verified.of(DELAY, REQUIREMENTS, bmc.withBound(2)).verdict("never"));
        Verified verified = Verified.of(DELAY, REQUIREMENTS, bmc.withBound(3));
        assertEquals(Verdict.VIOLATED, verified.verdict("never"));
        assertEquals(Verdict.BOUNDED, verified.verdict("needs_go"));
        assertFalse(verified.result("needs_go").isChecked());
    }

    @Test
    void withNoCycleTimeAnyTimeMayPass() {
        Verified verified = Verified.of(
                DELAY, REQUIREMENTS, Options.DEFAULT.withEngine("bmc").withBound(5));
        assertEquals("FALSE TRUE", verified.values("never", "q"));
    }

    @Test
    void theOptionWinsOverTheCycleTimeOfTheFile() {
        String requirements = "verify unit cycle 15ms; require never: G !q;";
        assertEquals(3, Verified.of(DELAY, requirements).replay("never").steps());
        assertEquals(4, Verified.of(DELAY, requirements, TEN_MS).replay("never").steps());
    }

    @Test
    void aDurationNeedsACycleTime() {
        String requirements = "require r: G delay.ET <= T#30ms;";
        assertEquals(
                "cycle-time",
                Verified.refusal(DELAY, requirements, Options.DEFAULT).code());
        assertEquals(Verdict.HOLDS, Verified.of(DELAY, requirements, TEN_MS).verdict("r"));
    }

    @Test
    void anInputThatDoesNotMatterRestsAndIsMarked() {
        Verified verified = Verified.of(DELAY, REQUIREMENTS, TEN_MS);
        assertEquals("0 0 0 0", verified.values("never", "noise"));
        assertTrue(verified.replay("never").signals().contains(new Signal("noise", Signal.Direction.INPUT, false)));
        assertTrue(verified.replay("never").signals().contains(new Signal("go", Signal.Direction.INPUT, true)));
    }

    @ParameterizedTest
    @CsvSource({"G F q, violated", "G (go -> X q), violated", "(G q) | (G !q), violated", "!G q, holds"})
    void anyFormulaOfLtlIsDecided(String formula, String verdict) {
        Result result = Verified.spec(DELAY, formula);
        assertEquals(verdict, result.getVerdict().getLiteral());
        assertEquals("ltl", result.getKind().getLiteral());
        assertTrue(result.isChecked());
    }

    @Test
    void runningOutOfTimeIsUnknown() {
        Result result = Verified.of(DELAY, REQUIREMENTS, TEN_MS.withTimeout(Duration.ofNanos(1)))
                .result("needs_go");
        assertEquals(Verdict.UNKNOWN, result.getVerdict());
        assertTrue(result.getReason().startsWith("out of time"));
    }

    @Test
    void cancellingKeepsWhatIsDecided() {
        AtomicBoolean cancelled = new AtomicBoolean();
        Monitor afterFirst = new Monitor() {
            @Override
            public void finished(Result result) {
                cancelled.set(true);
            }

            @Override
            public boolean isCancelled() {
                return cancelled.get();
            }
        };
        Verified verified = new Verified(Verifier.verify(Verified.files(DELAY, REQUIREMENTS), TEN_MS, afterFirst));
        assertEquals(Verdict.HOLDS, verified.verdict("needs_go"));
        assertEquals("cancelled", verified.result("never").getReason());
    }
}
