package org.tactus.tests.verifier;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tactus.model.Diagnostic;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.tests.Verified;
import org.tactus.verifier.Options;

/** An assumption that removes more runs than its author meant must not pass unnoticed. */
class AssumptionsTest {
    private static final String COUNTER = """
            PROGRAM unit
            VAR_INPUT up, down : BOOL; END_VAR
            VAR_OUTPUT both : BOOL; ticks : USINT; END_VAR
            LD up
            AND down
            ST both
            LD ticks
            ADD 1
            ST ticks
            END_PROGRAM
            """;

    @Test
    void theyApplyToEveryRequirementAndAreListed() {
        assertEquals(Verdict.VIOLATED, Verified.spec(COUNTER, "G !both").getVerdict());
        Result result = Verified.of(COUNTER, "assume one: G !(up & down); require r: G !both;")
                .result("r");
        assertEquals(Verdict.HOLDS, result.getVerdict());
        assertEquals(List.of("one"), result.getAssumptions());
        assertEquals(List.of(), result.getWarnings());
    }

    @Test
    void theyApplyToAFormulaFromTheCommandLine() {
        Verified verified = Verified.of(
                COUNTER, "assume one: G !(up & down); require r: G up;", Options.DEFAULT.withSpecs(List.of("G !both")));
        assertEquals(1, verified.report().getResults().size());
        assertEquals(Verdict.HOLDS, verified.verdict("spec1"));
    }

    @Test
    void aCounterexampleKeepsToThemEvenOutsideTheRequirementsCone() {
        Verified verified = Verified.of(COUNTER, "assume pressed: G up; require r: G ticks < 3;");
        assertEquals("TRUE TRUE TRUE", verified.values("r", "up"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"assume a: G up; assume b: G !up;", "assume a: G ticks = 0;", "assume a: initially ticks = 7;"})
    void allowingNoFirstStepIsAnError(String assumptions) {
        Diagnostic error = Verified.refusal(COUNTER, assumptions + " require r: G both;", Options.DEFAULT);
        assertEquals("no-first-step", error.code());
        assertEquals("unit.req:1:8", String.valueOf(error.source()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "pdr"})
    void aDeadEndIsAWarningWithItsRun(String engine) {
        Result result = Verified.of(
                        COUNTER,
                        "assume few: G ticks < 4; require r: G ticks < 100;",
                        Options.DEFAULT.withEngine(engine))
                .result("r");
        assertEquals(Verdict.HOLDS, result.getVerdict());
        assertEquals(3, result.getWarnings().get(0).getTrace().getSteps().size());
    }

    @Test
    void aViolationInTheLastStepBeforeADeadEndCounts() {
        assertEquals(
                Verdict.VIOLATED,
                Verified.of(COUNTER, "assume few: G ticks < 4; require r: G ticks < 3;")
                        .verdict("r"));
    }

    @Test
    void oneThatLeavesAWayOutOfEveryStepGivesNoWarning() {
        Result result = Verified.of(COUNTER, "assume a: G (up <-> ticks mod 2 = 0); require r: G (both -> ticks != 1);")
                .result("r");
        assertEquals(Verdict.HOLDS, result.getVerdict());
        assertEquals(List.of(), result.getWarnings());
    }

    @Test
    void oneThatCannotBeUsedNeverLetsACounterexampleStand() {
        Verified verified =
                Verified.of(COUNTER, "assume live: AG EF !up; require bad: G !both; require good: G (both -> up);");
        assertEquals(Verdict.UNKNOWN, verified.verdict("bad"));
        assertTrue(verified.result("bad").getReason().contains("live"));
        assertEquals(Verdict.HOLDS, verified.verdict("good"));
    }
}
