package org.tactus.tests.temporal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.report.JsonReport;
import org.tactus.report.TextReport;
import org.tactus.tests.Verified;
import org.tactus.verifier.Options;
import org.tactus.verifier.Replay;
import org.tactus.verifier.Subformula;
import org.tactus.verifier.Truth;

/** LTL on programs, where the answers can be seen from the source. */
class LtlTest {
    /** It takes a request, is busy in the next cycle, and is done once it is ready. */
    private static final String SERVER = """
            PROGRAM unit
            VAR_INPUT request, ready : BOOL; END_VAR
            VAR_OUTPUT busy, done : BOOL; END_VAR
            LD busy
            AND ready
            ST done
            LD busy
            OR request
            ANDN done
            ST busy
            END_PROGRAM
            """;

    private static final String DIVIDER = """
            PROGRAM unit
            VAR_INPUT armed : BOOL; n : USINT; END_VAR
            VAR_OUTPUT share : USINT; END_VAR
            VAR was_armed : BOOL; END_VAR
            LD was_armed
            JMPCN skip
            LD 100
            DIV n
            ST share
            skip: LD armed
            ST was_armed
            END_PROGRAM
            """;

    private static String serverCounting(String type, String step) {
        return SERVER.replace(
                "LD busy\nAND ready", "VAR n : %s; END_VAR\nLD n\n%s\nST n\nLD busy\nAND ready".formatted(type, step));
    }

    @ParameterizedTest
    @ValueSource(strings = {"pdr", "induction", "bdd", "refine"})
    void everyEngineProvesASafetyFormulaWithEvidence(String engine) {
        Verified verified = Verified.of(
                SERVER,
                "require soon: G (busy & X ready -> X done); require asked: G (done -> Y (!done S request));",
                Options.DEFAULT.withEngine(engine));
        for (Result result : verified.report().getResults()) {
            assertEquals(Verdict.HOLDS, result.getVerdict(), result.getName());
            assertEquals(engine, result.getEngine());
            assertTrue(result.isChecked());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"bmc", "pdr", "induction", "bdd", "refine"})
    void everyEngineRefutesASafetyFormulaByAFiniteRun(String engine) {
        Verified verified =
                Verified.of(SERVER, "require r: G (request -> X done);", Options.DEFAULT.withEngine(engine));
        assertEquals(engine, verified.result("r").getEngine());
        assertEquals(OptionalInt.empty(), verified.replay("r").loop());
        assertEquals("TRUE TRUE", verified.values("r", "request"));
        assertEquals("FALSE FALSE", verified.values("r", "done"));
    }

    @Test
    void eachSubformulaHasItsTruthInEachStep() {
        Replay replay = Verified.of(SERVER, "require r: G (request -> X done);").replay("r");
        assertEquals(
                List.of(
                        "0 G (request -> X done) [FALSE, OPEN]",
                        "1 request -> X done [FALSE, OPEN]",
                        "2 request [TRUE, TRUE]",
                        "2 X done [FALSE, OPEN]",
                        "3 done [FALSE, FALSE]"),
                replay.subformulas().stream()
                        .map(part -> part.depth() + " " + part.text() + " "
                                + part.rounds().get(0))
                        .toList());
    }

    @Test
    void aPastOperatorCanTellTheRoundsOfALoopApart() {
        Replay replay = Verified.of(SERVER, "require r: F G !Y request;").replay("r");
        Subformula yesterday = replay.subformulas().get(3);
        assertEquals("Y request", yesterday.text());
        assertEquals(OptionalInt.of(0), replay.loop());
        assertEquals(
                List.of(Truth.FALSE, Truth.TRUE, Truth.TRUE),
                List.of(yesterday.truth(0), yesterday.truth(0, 1), yesterday.truth(0, 9)));
    }

    @Test
    void theReasonsOfAFiniteRunSpanItsSteps() {
        Replay replay = Verified.of(SERVER, "require r: G (request -> X done);").replay("r");
        assertEquals(2, replay.whyViolated().size());
        assertTrue(replay.matters("request", 0));
        assertFalse(replay.matters("request", 1));
    }

    @Test
    void livenessFailsByALassoThatTheReportsShow() {
        Verified verified = Verified.of(SERVER, "require r: G (busy -> F done);");
        assertTrue(verified.result("r").isChecked()
                && verified.result("r").getTrace().isShortest());
        assertEquals("TRUE", verified.values("r", "busy"));
        assertEquals("FALSE", verified.values("r", "ready"));
        String text = TextReport.of(verified.verification());
        assertTrue(text.contains("repeats cycle 1 for ever") && text.matches("(?s).*\n  loop +\\[]\n.*"), text);
        assertTrue(JsonReport.of(verified.verification()).contains("\"loop\": 0"));
    }

    @ParameterizedTest
    @CsvSource({"pdr, true", "bdd, false"})
    void livenessHoldsUnderFairness(String engine, boolean checked) {
        Result result = Verified.of(
                        SERVER,
                        "assume fair: G F ready; require r: G (busy -> F done);",
                        Options.DEFAULT.withEngine(engine))
                .result("r");
        assertEquals(Verdict.HOLDS, result.getVerdict());
        assertEquals(checked, result.isChecked());
        assertEquals(List.of("fair"), result.getAssumptions());
        assertEquals(List.of(), result.getWarnings());
    }

    @Test
    void aTemporalAssumptionAppliesToInvariantsAndChecks() {
        assertEquals(
                Verdict.VIOLATED, Verified.of(DIVIDER, "assume a: G F n > 0;").verdict("division"));
        Verified verified = Verified.of(DIVIDER, "assume a: G (armed -> X n > 1); require r: G share <= 50;");
        assertEquals(Verdict.HOLDS, verified.verdict("division"));
        assertEquals(Verdict.HOLDS, verified.verdict("r"));
    }

    @Test
    void assumptionsThatNoRunMeetsGiveAWarning() {
        Result result = Verified.of(SERVER, "assume a: G F done; assume b: F G !ready; require r: F G busy;")
                .result("r");
        assertEquals(Verdict.HOLDS, result.getVerdict());
        assertTrue(result.getWarnings().get(0).getMessage().startsWith("no infinite run meets the assumptions"));
    }

    @Test
    void aTemporalAssumptionThatEndsARunGivesAWarning() {
        Result result = Verified.of(SERVER, "assume a: G (done -> X done); require r: G !(busy & done);")
                .result("r");
        assertEquals(2, result.getWarnings().get(0).getTrace().getSteps().size());
    }

    @Test
    void aLoopGoesRoundUntilTheOtherVariablesRepeatToo() {
        Verified verified = Verified.of(serverCounting("USINT", "ADD 64"), "require r: G F done;");
        assertTrue(verified.result("r").isChecked());
        assertEquals("64 128 192 0", verified.values("r", "n"));
    }

    @Test
    void aLoopThatLeavesACounterRunningIsNotChecked() {
        Result result = Verified.of(serverCounting("UDINT", "ADD 1"), "require r: G F done;")
                .result("r");
        assertEquals(Verdict.VIOLATED, result.getVerdict());
        assertFalse(result.isChecked());
        assertTrue(result.getWarnings().get(0).getMessage().contains("other variables keep changing"));
    }

    @Test
    void theEncodingGrowsByTheSameAmountWithEachStep() {
        long[] sizes = IntStream.of(40, 80, 120)
                .mapToObj(bound -> Verified.of(
                                SERVER,
                                "require r: G F ready -> G (busy & O request -> F done);",
                                Options.DEFAULT.withEngine("bmc").withBound(bound))
                        .result("r"))
                .mapToLong(result -> Verified.counter(result, "clauses"))
                .toArray();
        assertTrue(sizes[0] > 0);
        assertEquals(sizes[1] - sizes[0], sizes[2] - sizes[1]);
    }

    @ParameterizedTest
    @CsvSource({"AG (busy -> F done), 24", "G EF done, 12", "EF done & G busy, 22", "AG (done -> Y busy), 24"})
    void aFormulaThatMixesCtlAndLtlIsAnError(String formula, int column) {
        Diagnostic error = Verified.refusal(SERVER, "require r: " + formula + ";", Options.DEFAULT);
        assertEquals("mixed-logic", error.code());
        assertEquals("unit.req:1:" + column, String.valueOf(error.source()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"5", "7", "-6"})
    void aLoopbackOutsideTheBoundIsAnError(String loopback) {
        Diagnostic error = Verified.refusal(
                SERVER, "require r: G F done;", Options.DEFAULT.withBound(5).withLoopback(loopback));
        assertTrue(error.message().startsWith("the loopback " + loopback + " is outside the bound 5"), error.message());
        assertEquals("unit.req:1:9", String.valueOf(error.source()));
    }

    @Test
    void aShapeNeedsABoundAndBmc() {
        assertTrue(Verified.refusal(SERVER, "", Options.DEFAULT.withExactBound(true))
                .message()
                .contains("needs a --bound"));
        assertTrue(
                Verified.refusal(SERVER, "", Options.DEFAULT.withLoopback("X").withEngine("pdr"))
                        .message()
                        .contains("bmc"));
        assertThrows(InputException.class, () -> Options.DEFAULT.withLoopback("back"));
    }
}
