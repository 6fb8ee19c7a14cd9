package org.tactus.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reports and exit statuses, as scripts and people see them. */
class VerifyCommandTest {
    private Workplace here;

    @BeforeEach
    void writeProgram(@TempDir Path folder) throws IOException {
        here = new Workplace(folder)
                .with("latch.il", Workplace.LATCH)
                .with(
                        "latch.req",
                        "assume shared: G share > 0;\nrequire starts: G (start -> motor);\n/** Stop wins. */\nrequire stops: G (stop -> !motor);\n");
    }

    @Test
    void theTextReportShowsTheRunAndTheLine() {
        String report = """
                latch
                Free inputs: start, stop, share

                holds     starts                 G (start -> motor)
                          assuming shared
                violated  stops                  G (stop -> !motor)
                          assuming shared
                holds     division@latch.il:9:1  the divisor share is not zero
                          assuming shared

                stops is violated in cycle 1.
                It asks: Stop wins.

                  cycle       1
                  in   start  TRUE
                  in   stop   TRUE
                  out  motor  TRUE

                  at latch.il:7:1
                  7 | ST motor
                    | ^^^^^^^^ motor := TRUE

                  Why:
                    stop = TRUE in cycle 1
                    motor = TRUE, written in cycle 1 (latch.il:7)
                      start = TRUE in cycle 1

                Checks that are off: overflow, dead-code.
                2 hold, 1 violated.
                """;
        assertEquals(new Workplace.Answer(1, report, ""), here.run("verify", "latch.il"));
        assertEquals(report, here.run("verify", "latch.req").out());
    }

    @Test
    void theInvariantIsInJsonAndOnRequestInText() throws IOException {
        here.with("two.req", "require follows: G b;");
        String why = "follows is proved with this invariant, which is true at the start and after every cycle:\n  a\n";
        here.with("two.il", "PROGRAM two VAR a : BOOL := TRUE; b : BOOL; END_VAR b := a; a := b; END_PROGRAM");
        assertTrue(here.run("verify", "two.il", "--invariants").out().contains(why));
        assertFalse(here.run("verify", "two.il").out().contains("invariant"));
        JsonObject report = JsonParser.parseString(
                        here.run("verify", "two.il", "--format", "json").out())
                .getAsJsonObject();
        assertEquals(
                "[\"a\"]",
                report.getAsJsonArray("results")
                        .get(0)
                        .getAsJsonObject()
                        .get("invariant")
                        .toString());
    }

    @Test
    void anUnknownModeOfGuidanceIsRefusedWithTheChoices() {
        Workplace.Answer answer = here.run("verify", "latch.il", "--guidance", "some");
        assertEquals(2, answer.status());
        assertTrue(answer.err().contains("none, static, symbolic, full"), answer::err);
    }

    @Test
    void theJsonReportHasTheFixedFields() {
        JsonObject report = JsonParser.parseString(
                        here.run("verify", "latch.il", "--format", "json").out())
                .getAsJsonObject();
        assertEquals(1, report.get("formatVersion").getAsInt());
        List<JsonObject> results = report.getAsJsonArray("results").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
        assertEquals(
                List.of("ltl holds true", "ltl violated true", "check holds true"),
                results.stream()
                        .map(result -> Stream.of("kind", "verdict", "checked")
                                .map(field -> result.get(field).getAsString())
                                .collect(Collectors.joining(" ")))
                        .toList());
        assertTrue(results.get(0).get("trace").isJsonNull());
        assertEquals(
                JsonParser.parseString(
                        "{depth: 0, text: 'motor = TRUE, written in cycle 1', source: {file: 'latch.il', line: 7, column: 1, offset: 138, length: 8}}"),
                results.get(1)
                        .getAsJsonObject("trace")
                        .remove("why")
                        .getAsJsonArray()
                        .get(1));
        assertEquals(
                JsonParser.parseString("{depth: 0, text: 'G (stop -> !motor)', truth: '0'}"),
                results.get(1)
                        .getAsJsonObject("trace")
                        .remove("subformulas")
                        .getAsJsonArray()
                        .get(0));
        assertEquals(
                JsonParser.parseString("['1 1 1']"),
                results.get(1)
                        .getAsJsonObject("trace")
                        .remove("run")
                        .getAsJsonObject()
                        .get("values"));
        assertEquals(JsonParser.parseString("""
                        {"steps": [{"start": true, "stop": true, "share": 1, "motor": true, "part": 100}],
                         "loop": null, "shortest": true,
                         "source": {"file": "latch.il", "line": 7, "column": 1, "offset": 138, "length": 8}}
                        """), results.get(1).get("trace"));
    }

    @Test
    void theStatusSaysTheWorstVerdict() {
        assertEquals(
                0,
                here.run("verify", "latch.il", "--spec", "G (start -> motor)").status());
        assertEquals(
                3,
                here.run("verify", "latch.il", "--spec", "G (start -> motor)", "--engine", "bmc", "--bound", "2")
                        .status());
        assertEquals(
                1,
                here.run(
                                "verify",
                                "latch.il",
                                "--spec",
                                "G motor",
                                "--spec",
                                "G (start -> motor)",
                                "--engine",
                                "bmc",
                                "--bound",
                                "2")
                        .status());
    }

    @Test
    void aBoundedVerdictIsNeverWordedAsAProof() {
        Workplace.Answer answer =
                here.run("verify", "latch.il", "--spec", "G (start -> motor)", "--engine", "bmc", "--bound", "4");
        assertEquals(3, answer.status());
        assertTrue(answer.out().contains("no counterexample within 5 steps, and no proof"));
        assertFalse(answer.out().contains("hold"));
    }

    @Test
    void aLongRunIsFoldedToItsEvents() throws IOException {
        here.with("count.il", "PROGRAM count\nVAR_OUTPUT n : USINT; END_VAR\nLD n\nADD 1\nST n\nEND_PROGRAM\n");
        assertTrue(here.run("verify", "count.il", "--spec", "G n < 200")
                .out()
                .contains("  cycle   1  ...  199  200\n  out  n  1       199  200\n"));
    }

    @Test
    void aRequirementFileInAFolderNeverSpeaksForAnotherProgram() throws IOException {
        here.with("saw.txt", Workplace.LATCH.replace("latch", "saw")).with("saw.req", "assume one: G !(start & stop);");
        assertEquals(
                1,
                here.run("verify", here.folder().toString(), "--unit", "latch").status());
        assertTrue(here.run("verify", "saw.req").out().startsWith("saw\n"));
    }

    @Test
    void aCircuitIsCheckedAndVerified() throws IOException {
        here.with("toggle.aag", "aag 1 0 1 0 0 1\n2 3\n2\n");
        assertEquals(new Workplace.Answer(0, "", ""), here.run("check", "toggle.aag"));
        Workplace.Answer answer = here.run("verify", "toggle.aag");
        assertEquals(1, answer.status());
        assertTrue(answer.out().contains("is violated in step 2"), answer.out());
    }

    @Test
    void theReportGoesToAFileButNeverOverASource() throws IOException {
        assertEquals(new Workplace.Answer(1, "", ""), here.run("verify", "latch.il", "--output", "report.txt"));
        assertTrue(Files.readString(here.folder().resolve("report.txt")).endsWith("2 hold, 1 violated.\n"));
        assertEquals(2, here.run("verify", "latch.il", "--output", "latch.req").status());
        assertEquals(
                2,
                here.run("verify", "latch.il", "--output", "missing/report.txt").status());
        assertTrue(Files.readString(here.folder().resolve("latch.req")).startsWith("assume"));
    }
}
