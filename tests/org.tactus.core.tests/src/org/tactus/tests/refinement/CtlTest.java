package org.tactus.tests.refinement;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.report.JsonReport;
import org.tactus.report.TextReport;
import org.tactus.tests.Verified;
import org.tactus.verifier.Abstraction;
import org.tactus.verifier.Options;

/** CTL as a user meets it: verdicts, the runs that come with them, and what is said where there is no check. */
class CtlTest {
    /** A door that opens on request, and jams for good if it is forced while it is open. */
    private static final String DOOR = """
        PROGRAM door
        VAR_INPUT request, force : BOOL; END_VAR
        VAR_OUTPUT open, jammed, lamp : BOOL; END_VAR
            LD open
            AND force
            S jammed
            LD request
            ANDN jammed
            ST open
            LDN lamp
            ST lamp
        END_PROGRAM
        """;

    private static final String DELAY = """
        PROGRAM delay
        VAR_INPUT go : BOOL; limit : USINT; END_VAR
        VAR_OUTPUT late, high : BOOL; cycles : UDINT; END_VAR
        VAR timer : TON; END_VAR
            CAL timer(IN := go, PT := T#2s)
            LD timer.Q
            ST late
            LD go
            AND( limit
            GT 100
            )
            ST high
            LD cycles
            ADD 1
            ST cycles
        END_PROGRAM
        """;

    private static final Options EVERY_10_MS = Options.DEFAULT.withCycleTime("10ms");

    @Test
    void aLassoClosesOnAllVariables() {
        Verified verified = Verified.of(DOOR, "require opens: AG (!jammed -> AF open);");
        Result result = verified.result("opens");
        assertTrue(result.isChecked());
        assertEquals(0, result.getTrace().getLoop());
        assertEquals("TRUE FALSE", verified.values("opens", "lamp"));
        assertTrue(TextReport.of(verified.verification())
                .contains("opens is violated by a run that repeats cycles 1 to 2 for ever."));
    }

    @Test
    void aLassoBesideARunningCounterIsNotCalledChecked() {
        Result result = Verified.of(DELAY, "require r: AF late;", EVERY_10_MS).result("r");
        assertEquals(Verdict.VIOLATED, result.getVerdict());
        assertFalse(result.isChecked());
        assertTrue(result.getWarnings().get(0).getMessage().contains("other variables keep changing"));
    }

    @Test
    void aFormulaThatAsksForARunHasAWitness() {
        Verified verified = Verified.of(DOOR, "require can: EF jammed;");
        Result result = verified.result("can");
        assertEquals(Verdict.HOLDS, result.getVerdict());
        assertNull(result.getTrace());
        assertEquals(2, result.getWitness().getSteps().size());
        assertFalse(result.isChecked());
        String report = TextReport.of(verified.verification());
        assertTrue(
                report.contains("no independent check")
                        && report.contains("can holds. A run that it asks for ends with cycle 2."),
                report);
    }

    @Test
    void aViolationThatNoRunShowsHasNoTraceButTheWayThere() {
        Verified verified = Verified.of(DOOR, "require recovers: AG EF open;");
        JsonObject result = JsonParser.parseString(JsonReport.of(verified.verification()))
                .getAsJsonObject()
                .getAsJsonArray("results")
                .get(0)
                .getAsJsonObject();
        assertEquals("violated", result.get("verdict").getAsString());
        assertFalse(result.get("checked").getAsBoolean());
        assertTrue(result.get("trace").isJsonNull());
        assertTrue(result.getAsJsonObject("witness")
                .getAsJsonArray("steps")
                .get(1)
                .getAsJsonObject()
                .get("jammed")
                .getAsBoolean());
    }

    @Test
    void assumptionsApply() {
        assertEquals(
                Verdict.HOLDS,
                Verified.of(DOOR, "assume gentle: G !force; require r: AG EF open;")
                        .verdict("r"));
        Result invariant = Verified.of(DOOR, "assume gentle: G !force; require r: AG !jammed;")
                .result("r");
        assertEquals(Verdict.HOLDS, invariant.getVerdict());
        assertTrue(invariant.isChecked());
    }

    @Test
    void aStepFromWhichEveryRunEndsCountsForGButNotForAg() {
        Verified verified = Verified.of(
                DOOR, "assume odd: G (jammed -> lamp); require finite: G !jammed; require infinite: AG !jammed;");
        assertEquals(Verdict.VIOLATED, verified.verdict("finite"));
        assertEquals(Verdict.HOLDS, verified.verdict("infinite"));
        assertTrue(verified.result("infinite").getWarnings().get(0).getMessage().contains("no next step"));
    }

    @Test
    void agIsAnInvariantForEveryEngineUnlessRunsMayEnd() {
        Options bmc = Options.DEFAULT.withEngine("bmc").withBound(5);
        assertEquals(
                Verdict.VIOLATED,
                Verified.of(DOOR, "assume gentle: G !force; require r: AG !open;", bmc)
                        .verdict("r"));
        String reason = Verified.of(DOOR, "assume odd: G (jammed -> lamp); require r: AG !open;", bmc)
                .result("r")
                .getReason();
        assertTrue(reason.contains("the assumptions may end a run"), reason);
    }

    @Test
    void nothingHoldsIfEveryRunEnds() {
        assertEquals(
                Verdict.UNKNOWN,
                Verified.of(DOOR, "assume a: G lamp; require r: AG AF open;").verdict("r"));
    }

    @Test
    void anAssumptionThatIsNotUsedLeavesOnlyProofsAboutAllPaths() {
        Verified verified = Verified.of(
                DOOR,
                "assume fair: G F request; require some: EG !request | EX EG !request; require all: AG AF lamp; require not_all: AF open;",
                Options.DEFAULT.withEngine("refine"));
        assertEquals(
                List.of(Verdict.UNKNOWN, Verdict.HOLDS, Verdict.UNKNOWN),
                verified.report().getResults().stream().map(Result::getVerdict).toList());
    }

    @ParameterizedTest
    @CsvSource({
        "AG (!go -> EX EX late), violated",
        "AG AF (late | !go), holds",
        "AG EF late, holds",
        "EG (go & !late), violated",
        "AG (!go -> AX AX !late), holds",
        "AX AG !late, violated",
        "AG (!go -> AX A[!late U !go]), violated",
        "AG (!late -> AX (late -> AX late)), violated",
        "AG (late -> AX (!late -> AX AX !late)), holds"
    })
    void aTimerIsExactWhereTheFormulaCanTell(String formula, String verdict) {
        assertEquals(
                verdict,
                Verified.of(DELAY, "require r: " + formula + ";", EVERY_10_MS)
                        .verdict("r")
                        .getLiteral());
    }

    @ParameterizedTest
    @CsvSource({
        "AG EF late, holds",
        "EF (!started & EX late), holds",
        "AG (!started -> AX !late), violated",
        "AG (!late -> EG !late), holds",
        "AG (started -> AF late), violated",
        "AG (started -> AX AX AX (go -> late)), holds",
        "AG (started -> AX (go -> late)), violated"
    })
    void aTimerWhoseCallIsSkippedHasAFiniteSpace(String formula, String verdict) {
        String skipped = """
            PROGRAM skipped
            VAR_INPUT go : BOOL; END_VAR
            VAR_OUTPUT late, started : BOOL; END_VAR
            VAR timer : TON; END_VAR
            IF go THEN timer(IN := TRUE, PT := T#50ms); END_IF;
            late := timer.Q;
            started := timer.ET >= T#20ms;
            END_PROGRAM
            """;
        assertEquals(
                verdict,
                Verified.of(skipped, "require r: " + formula + ";", EVERY_10_MS)
                        .verdict("r")
                        .getLiteral());
    }

    @ParameterizedTest
    @CsvSource({"AG EF late, holds", "EF timer.ET = T#70ms, holds", "EF timer.ET = T#90ms, violated"})
    void aComputedPresetIsMeasuredBeyondTheConstants(String formula, String verdict) {
        String computed = """
            PROGRAM computed
            VAR_INPUT go : BOOL; END_VAR
            VAR_OUTPUT late : BOOL; END_VAR
            VAR timer : TON; preset : TIME; END_VAR
            preset := T#40ms;
            preset := preset + preset;
            timer(IN := go, PT := preset);
            late := timer.Q;
            END_PROGRAM
            """;
        assertEquals(
                verdict,
                Verified.of(computed, "require r: " + formula + ";", EVERY_10_MS)
                        .verdict("r")
                        .getLiteral());
    }

    @Test
    void aLongWaitBeforeANextStepIsNotMeasured() {
        Result result = Verified.of(DELAY.replace("T#2s", "T#30s"), "require r: AG (late -> AX late);", EVERY_10_MS)
                .result("r");
        assertEquals(Verdict.VIOLATED, result.getVerdict());
        assertTrue(result.isChecked());
        assertEquals(3002, result.getTrace().getSteps().size());
        assertEquals(0, Verified.counter(result, "lemmas"));
    }

    @ParameterizedTest
    @CsvSource({
        "0..255, AG EF high, violated",
        "101..255, AG EF high, holds",
        "0..255, AG (high -> AG EF high), holds",
        "0..255, AG EF high | AG !high, holds",
        "0..101, AG !high, violated"
    })
    void aParameterIsChosenOnceBeforeTheFirstStep(String range, String formula, String verdict) {
        for (Abstraction level : List.of(Abstraction.INPUTS, Abstraction.ALL)) {
            String requirements = "parameter limit in %s; require r: %s;".formatted(range, formula);
            Verified verified = Verified.of(
                    DELAY, requirements, EVERY_10_MS.withEngine("refine").withAbstraction(level));
            assertEquals(verdict, verified.verdict("r").getLiteral(), level::toString);
        }
    }

    @Test
    void aCycleThatMayNeverEndLeavesAFormulaUnknown() {
        String hanging = DOOR.replace("    LDN lamp", "spin: LD jammed\n JMPC spin\n LDN lamp");
        Result result = Verified.spec(hanging, "AG EF open");
        assertEquals(Verdict.UNKNOWN, result.getVerdict());
        assertTrue(result.getReason().contains("may never end"), result::getReason);
    }

    @Test
    void theOtherEnginesSayWhichOneItNeeds() {
        Result result = Verified.of(DOOR, "require r: AG EF open;", Options.DEFAULT.withEngine("pdr"))
                .result("r");
        assertTrue(result.getReason().contains("--engine auto, bdd or refine"), result::getReason);
    }
}
