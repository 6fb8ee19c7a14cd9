package org.tactus.tests.verifier;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.tests.Verified;
import org.tactus.tests.cli.Workplace;
import org.tactus.verifier.Options;

/** Reals, strings and dates from the source to the report. */
class RealsTest {
    private static final String GAUGE = """
            PROGRAM gauge
            VAR_INPUT level : REAL; name : STRING(4); now : TOD; END_VAR
            VAR_OUTPUT high, night : BOOL; shown : REAL; greeting : STRING(6); END_VAR
                IF level > 3.5 THEN high := TRUE; ELSIF level < 0.1 THEN high := FALSE; END_IF;
                shown := LIMIT(0.1, level, 5.0);
                greeting := CONCAT('hi ', name);
                night := now >= TOD#22:00;
            END_PROGRAM
            """;
    private static final String WAVE = """
            PROGRAM wave
            VAR_INPUT x : REAL; go : BOOL; END_VAR
            VAR_OUTPUT y : REAL; on : BOOL; END_VAR
                y := SIN(LIMIT(0.0, x, 0.5));
                on := go;
            END_PROGRAM
            """;

    @TempDir
    private Path folder = Path.of("");

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            G (level >= 3.6 -> high)                        ; HOLDS
            G (level >= 3.5 -> high)                        ; VIOLATED
            G (shown in 0.1..5)                             ; HOLDS
            G (shown > 0.1)                                 ; VIOLATED
            G (level < 1 | level >= 1)                      ; VIOLATED
            G (level < 1 | level >= 1 | level = NaN)        ; HOLDS
            G (level = 0 -> abs(level) < 1.0E-45 & !high)   ; HOLDS
            G (shown * 2 - 1.5 <= 8.5)                      ; HOLDS
            G ((high ? shown : 1) != -shown)                ; HOLDS
            G (level < 0 -> shown = (high ? 0.2 : 0.1))     ; HOLDS
            G (name = 'Anna' -> greeting = 'hi Ann')        ; HOLDS
            G (greeting >= 'hi ' & greeting < 'hi!')        ; HOLDS
            G (night <-> now in TOD#22:00:00..TOD#23:59:59.999) ; HOLDS
            AG EF !high                                     ; HOLDS
            """)
    void aFormulaComparesThemExactly(String formula, Verdict expected) {
        Result result = Verified.spec(GAUGE, formula);
        assertEquals(expected, result.getVerdict(), result::getReason);
        assertEquals(List.of(), result.getWarnings());
    }

    @ParameterizedTest
    @ValueSource(strings = {"refine", "pdr", "bdd", "induction"})
    void eachEngineProvesWhatARangeGivesAndFindsARoundCounterexample(String engine) {
        Verified verified = Verified.of(
                GAUGE,
                "input level in 0..3.5; require low: G !high; require off: G (shown <= 2.25);",
                Options.DEFAULT.withEngine(engine));
        assertEquals(Verdict.HOLDS, verified.verdict("low"));
        assertEquals("3.0", verified.values("off", "level"));
    }

    @Test
    void theCheckForNaNAndInfinityDependsOnTheRangeOfTheInputs() {
        String scale = "PROGRAM p VAR_INPUT x : REAL; END_VAR VAR y : REAL; END_VAR y := x * 10.0; END_PROGRAM";
        assertEquals(Verdict.VIOLATED, Verified.of(scale, "").verdict("finite"));
        assertEquals(
                Verdict.HOLDS, Verified.of(scale, "input x in -1E30..1E30;").verdict("finite"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            G (y <= 1)       ; HOLDS    ; SIN is over-approximated, so
            AG AF (y <= 1)   ; HOLDS    ; SIN is over-approximated, so
            G (y <= 0.6)     ; UNKNOWN  ; does not replay
            G F (y <= 0.6)   ; UNKNOWN  ; does not replay
            AG EF (y > 0.6)  ; UNKNOWN  ; needs an exact model
            AG AF (y <= 0.6) ; UNKNOWN  ; SIN is over-approximated, and
            G (y > 2)        ; VIOLATED ; ''
            AG EF on         ; HOLDS    ; ''
            """)
    void aFreeResultNeverGivesAWrongVerdict(String formula, Verdict expected, String remark) {
        Result result = Verified.of(
                        WAVE, "", Options.DEFAULT.withSpecs(List.of(formula)).withEngine("bdd"))
                .result("spec1");
        String said = result.getReason() + result.getWarnings();
        assertEquals(expected, result.getVerdict(), said);
        assertTrue(remark.isEmpty() ? !said.contains("SIN") : said.contains(remark), said);
    }

    @Test
    void aFunctionInCodeThatIsSwitchedOffDoesNotDisturbAProof() {
        String program = """
                PROGRAM p VAR off : BOOL; x : REAL := 1.0; y : REAL; END_VAR
                IF off THEN y := x; END_IF; x := SIN(x - x); END_PROGRAM
                """;
        Verified verified = Verified.of(program, "require r: G (y = 0);", Options.DEFAULT.withEngine("refine"));
        assertEquals(Verdict.HOLDS, verified.verdict("r"));
    }

    @Test
    void aStringInACounterexampleIsLegible() {
        assertEquals(
                "'a'", Verified.of(GAUGE, "require r: G (greeting = 'hi ');").values("r", "name"));
    }

    @Test
    void tablesHoldThemAsLiterals() throws IOException {
        Workplace.Answer answer = new Workplace(folder)
                .with("gauge.st", GAUGE)
                .with("in.csv", "level;name;now\n3,75;Bob;TOD#23:00:00\nNaN;'a$'';6:30\n")
                .run("simulate", "gauge.st", "--inputs", "in.csv");
        assertEquals(
                "high,night,shown,greeting\nTRUE,TRUE,3.75,'hi Bob'\nTRUE,FALSE,0.1,'hi a$''\n",
                answer.out(),
                answer::err);
    }

    @Test
    void aCounterexampleIsWrittenAsJsonAndVcdAndReplaysFromItsCsv() throws IOException {
        Workplace place = new Workplace(folder).with("gauge.st", GAUGE);
        String json = place.run(
                        "verify",
                        "gauge.st",
                        "--spec",
                        "G (level != NaN)",
                        "--format",
                        "json",
                        "--save-runs",
                        folder.toString())
                .out();
        assertTrue(json.contains("\"level\": \"NaN\"") && json.contains("\"shown\": 0.1"), json);
        String vcd = Files.readString(folder.resolve("gauge.spec1.vcd"));
        assertTrue(vcd.contains("$var real 64 ! level $end") && vcd.contains("\nrNaN !\n"), vcd);
        Workplace.Answer again = place.run(
                "simulate",
                "gauge.st",
                "--inputs",
                folder.resolve("gauge.spec1.inputs.csv").toString());
        assertTrue(again.out().endsWith("FALSE,FALSE,0.1,'hi '\n"), again::toString);
    }

    @Test
    void aRewriteMustRoundAlike() throws IOException {
        String unit = "PROGRAM p VAR_INPUT a, b, c : REAL; END_VAR VAR_OUTPUT y : REAL; END_VAR y := %s; END_PROGRAM";
        Workplace place = new Workplace(folder)
                .with("old.st", unit.formatted("SIN(a * b) + c + b"))
                .with("same.st", unit.formatted("b + (c + SIN(b * a))"))
                .with("sum.st", unit.formatted("(a + b) + c"))
                .with("regrouped.st", unit.formatted("a + (b + c)"));
        assertEquals(0, place.run("compare", "old.st", "same.st").status());
        assertEquals(1, place.run("compare", "sum.st", "regrouped.st").status());
    }
}
