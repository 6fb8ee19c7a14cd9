package org.tactus.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tactus.tests.cli.Workplace.Answer;

class SelfDoubtTest {
    private Workplace here;

    @BeforeEach
    void writeProgram(@TempDir Path folder) throws IOException {
        here = new Workplace(folder).with("counter.st", Workplace.COUNTER);
    }

    private List<String> warnings(String... arguments) {
        Answer answer = here.run(arguments);
        assertEquals(0, answer.status(), answer.out() + answer.err());
        return answer.out()
                .lines()
                .filter(line -> line.matches("Warning for.*|It is not known.*"))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "G (n > 5 -> reset)",
                "G (n > 5 -> F reset)",
                "G (O n > 5 -> reset)",
                "AG (n > 5 -> AX reset)",
                "whenever n > 5 then reset",
                "whenever n > 5 then reset within 3 cycles",
                "whenever n > 5 then reset for 3 cycles",
                "whenever n > 5 then reset until up",
                "n > 5 only after reset"
            })
    void aTriggerThatCanNeverHappenIsNamed(String requirement) {
        assertEquals(
                List.of(
                        "Warning for spec1: it holds vacuously: the trigger `n > 5` can never happen; no assumption is the reason"),
                warnings("verify", "counter.st", "--spec", requirement));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "G (n = 5 -> full)",
                "G n <= 5",
                "G (n <= 5 | reset)",
                "G (!(n > 5 -> up) | n <= 5)",
                "G (Z n > 5 -> n <= 1)"
            })
    void noOtherIs(String requirement) {
        assertEquals(List.of(), warnings("verify", "counter.st", "--spec", requirement));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            assume a: G !reset; assume b: G !up;                            | the assumption b rules it out
            assume a: G (n = 1 -> Y reset); assume b: G n < 9; assume c: G !reset; | the assumptions a, c together rule it out
            assume a: G (up -> X reset);                                    | the assumption a rules it out
            """)
    void theAssumptionsThatAreTheReasonAreNamed(String assumptions, String blame) throws IOException {
        here.with("counter.req", assumptions + " require r: G ((full -> reset) & (n = 0 -> !full));");

        assertEquals(
                List.of("Warning for r: a part of it holds vacuously: the trigger `full` can never happen; " + blame),
                warnings("verify", "counter.st"));
    }

    @Test
    void quartzAndSmvHaveTriggersOfTheirOwn() throws IOException {
        here.with("m.smv", "MODULE main VAR x : 0..3; ASSIGN init(x) := 0; next(x) := 1; INVARSPEC x = 3 -> FALSE")
                .with("M.qrz", """
                        module M(bool ?a, event !b, event !c) { loop { if (a & !a) emit(b); if (a) emit(c); pause; } }
                        satisfies { p : assert A G (b -> X c); q : assert A G (c -> a); }
                        """);

        assertTrue(String.join("", warnings("verify", "m.smv")).contains("`x = 3` can never happen"));
        assertEquals(
                List.of(
                        "Warning for p: it holds vacuously: the trigger `b` can never happen; no assumption is the reason"),
                warnings("verify", "M.qrz"));
    }

    private List<String> fates(String file) {
        JsonObject report = JsonParser.parseString(
                        here.run("verify", file, "--mutate", "--format", "json").out())
                .getAsJsonObject();
        return report.getAsJsonArray("units").get(0).getAsJsonObject().getAsJsonArray("mutants").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .map(mutant -> mutant.getAsJsonObject("source").get("line") + " "
                        + mutant.get("change").getAsString() + ": "
                        + mutant.get("fate").getAsString())
                .toList();
    }

    @Test
    void eachPlantedFaultIsNoticedOrListedOrHarmless() throws IOException {
        here.with("gate.st", """
                        PROGRAM gate VAR_INPUT a, b : BOOL; END_VAR VAR_OUTPUT open, lamp : BOOL; END_VAR VAR unused : INT; END_VAR
                        open := a AND (* NOT OR 1 *) NOT b;
                        lamp := a OR b;
                        unused := 1;
                        END_PROGRAM
                        """).with("gate.req", "require safe: G (b -> !open);\nrequire wrong: G (lamp -> a & b);");

        assertEquals(
                List.of(
                        "2 `open := a AND (* NOT OR 1 *) NOT b;` is left out: unnoticed",
                        "2 `AND` becomes `OR`: noticed",
                        "2 `NOT` is left out: noticed",
                        "3 `lamp := a OR b;` is left out: unnoticed",
                        "3 `OR` becomes `AND`: unnoticed",
                        "4 `unused := 1;` is left out: harmless",
                        "4 `1` becomes `2`: harmless"),
                fates("gate.st"));
        assertTrue(here.run("verify", "gate.st", "--mutate").out().endsWith("""
                  gate.st:3: `lamp := a OR b;` is left out; `OR` becomes `AND`

                Faults planted: 7. Of those, 2 noticed, 3 not noticed, 2 with no effect on any output.
                """));
    }

    @Test
    void eachLanguageGetsItsOwnKindsOfFault() throws IOException {
        here.with("l.il", "PROGRAM l VAR_INPUT a : BOOL; END_VAR VAR_OUTPUT q : BOOL; END_VAR\nld a\nS q\nEND_PROGRAM")
                .with("l.req", "require sets: G (a -> q);")
                .with(
                        "m.smv",
                        "MODULE main VAR x : boolean; ASSIGN init(x) := FALSE;\nnext(x) := !x;\nLTLSPEC G (x -> X !x)")
                .with(
                        "M.qrz",
                        "module M(bool ?a, event !b) { loop {\nif (!a) emit(b);\npause; } }\nsatisfies { p : assert A G (a -> !b); }");

        assertEquals(
                List.of("2 `ld` becomes `LDN`: noticed", "3 `S q` is left out: noticed", "3 `S` becomes `R`: noticed"),
                fates("l.il"));
        assertEquals(List.of("1 `FALSE` becomes `TRUE`: unnoticed", "2 `!` is left out: unnoticed"), fates("m.smv"));
        assertEquals(List.of("2 `!` is left out: noticed", "2 `emit(b);` is left out: unnoticed"), fates("M.qrz"));
    }

    @Test
    void aFaultIsNotCalledUnnoticedByWhatWasNeverAsked() throws IOException {
        here.with(
                        "copy.st",
                        "PROGRAM copy VAR_INPUT a : BOOL; END_VAR VAR_OUTPUT q, p : BOOL; END_VAR q := a; p := a; END_PROGRAM")
                .with("copy.req", "require same: G (q = a); require off: G !p;");

        String out = here.run("verify", "copy.st", "--mutate", "--engine", "bmc", "--bound", "2")
                .out();

        assertTrue(out.contains("No planted fault is tried on what is violated, unknown or waived: off."), out);
        assertTrue(out.contains("Of those, 1 noticed") && !out.contains("No requirement notices"), out);
    }
}
