package org.tactus.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tactus.tests.cli.Workplace.Answer;

class RecheckCommandTest {
    private Workplace here;

    @BeforeEach
    void writeProgram(@TempDir Path folder) throws IOException {
        here = new Workplace(folder).with("counter.st", Workplace.COUNTER).with("counter.req", """
                assume apart: G !(up & reset);
                require bounded: G n in 0..5;
                require stays: G (full & X !reset -> X full);
                """);
    }

    private Answer recheck() {
        return here.run("recheck", "report.json");
    }

    private void verify(String... options) {
        Answer answer = here.run(Stream.concat(
                        Stream.of("verify", "--format", "json", "--output", "report.json"),
                        options.length == 0 ? Stream.of("counter.st") : Stream.of(options))
                .toArray(String[]::new));
        assertEquals("", answer.err());
    }

    private void forge(Consumer<JsonObject> change) throws IOException {
        JsonObject report = JsonParser.parseString(here.text("report.json")).getAsJsonObject();
        change.accept(report.getAsJsonArray("results").get(0).getAsJsonObject());
        here.with("report.json", report.toString());
    }

    private static void assertSays(int status, String line, Answer answer) {
        assertTrue(answer.out().contains(line), answer.out() + answer.err());
        assertEquals(status, answer.status(), answer.out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "pdr", "induction", "bdd", "refine"})
    void theProofsOfEachEngineAreConfirmed(String engine) {
        verify("counter.st", "--engine", engine);

        assertEquals(new Answer(0, """
                The sources are as they were.

                confirmed    bounded: holds
                confirmed    stays: holds
                confirmed    termination@counter.st:7:19: holds

                3 confirmed.
                """, ""), recheck());
    }

    @Test
    void evidenceOutlivesAChangeThatDoesNotBearOnIt() throws IOException {
        verify();
        here.edit("counter.st", "VAR_INPUT up,", "VAR spare : INT; END_VAR\nVAR_INPUT other, up,");
        here.edit("counter.st", "twice := 0;", "twice := 0; spare := spare + BOOL_TO_INT(other);");

        assertSays(0, "counter.st has changed.", recheck());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            counter.st  | n < 5           | n < 6           | stale        bounded: its
            counter.st  | n := 0;         | n := -1;        | stale        bounded: its invariant no longer proves it
            counter.req | n in 0..5       | n in 0..6       | stale        bounded: it now reads G n in 0..6
            counter.req | !(up & reset)   | !reset          | stale        bounded: the assumption apart is not as it was
            counter.req | require bounded | require limited | stale        bounded: the sources no longer have it
            counter.req | require bounded | require limited | new          limited
            counter.st  | twice := 0;     | WHILE reset DO twice := 0; END_WHILE; twice := 0; | stale        bounded
            """)
    void aChangeThatBearsOnItMakesItStale(String file, String old, String replacement, String line) throws IOException {
        verify();
        here.edit(file, old, replacement);

        assertSays(3, line, recheck());
    }

    @ParameterizedTest
    @ValueSource(strings = {"G !full", "G (up -> X !full)", "F full", "AG (up -> AX !full)"})
    void aCounterexampleIsReplayedUntilTheFaultIsMended(String formula) throws IOException {
        verify("counter.st", "--spec", formula);
        assertSays(1, "confirmed    spec1: violated", recheck());

        here.edit("counter.st", "twice = 10", formula.startsWith("F") ? "TRUE" : "twice = 12");
        assertSays(3, "stale        spec1: its run no longer shows it", recheck());
    }

    @Test
    void aVerdictWithoutEvidenceIsNotConfirmed() {
        verify("counter.st", "--spec", "AG EF full");

        assertSays(3, "no evidence  spec1", recheck());
    }

    @Test
    void aForgedVerdictIsNotConfirmed() throws IOException {
        verify("counter.st", "--spec", "G !full");
        forge(result -> result.addProperty("verdict", "holds"));
        assertSays(1, "stale        spec1: its evidence shows the verdict violated", recheck());

        forge(result -> result.add("evidence", JsonParser.parseString("""
                {"runs": [], "proofs": [
                  {"engine": "pdr", "bits": [], "gates": "", "invariant": 0, "depth": 0, "simplePaths": false},
                  {"engine": "pdr", "bits": [], "gates": "", "invariant": 1, "depth": 0, "simplePaths": false},
                  {"engine": "pdr", "bits": ["n#0"], "gates": "2 99", "invariant": 4, "depth": 0, "simplePaths": false},
                  {"engine": "induction", "bits": [], "gates": "", "invariant": 1, "depth": 3, "simplePaths": true}]}""")));
        assertSays(3, "stale        spec1", recheck());
    }

    @Test
    void theValuesThatTheReportShowsAreCompared() throws IOException {
        verify("counter.st", "--spec", "G !full");
        forge(result -> result.getAsJsonObject("trace")
                .getAsJsonArray("steps")
                .get(1)
                .getAsJsonObject()
                .addProperty("n", 4));

        assertSays(1, "not with the values that the report shows", recheck());
    }

    @Test
    void aCircuitIsRecheckedToo() throws IOException {
        here.with("two.aag", "aag 3 1 2 0 0 2\n2\n4 2\n6 6\n4\n6\n");
        verify("two.aag");
        assertSays(1, "2 confirmed.", recheck());

        here.edit("two.aag", "4 2\n6 6", "4 4\n6 2");
        assertSays(3, "2 stale.", recheck());
    }

    @Test
    void aReportMayBeSavedAsPowerShellDoes() throws IOException {
        verify();
        here.with("report.json", ("\uFEFF" + here.text("report.json")).getBytes(StandardCharsets.UTF_16LE));

        assertSays(0, "3 confirmed.", recheck());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "[]", "{", "{\"formatVersion\": 1, \"results\": []}", "holds"})
    void whatIsNoReportIsRefused(String text) throws IOException {
        here.with("report.json", text);

        assertEquals(
                new Answer(
                        2,
                        "",
                        "report.json:1:1: error: this is damaged, or is no report from tactus verify --format json\n"),
                recheck());
    }

    @Test
    void aProofForFewerFreeInputsIsNotConfirmed() throws IOException {
        here.with("counter.req", "input twice; require bounded: G n in 0..5;");
        verify();
        here.edit("counter.req", "input twice;", "");

        assertSays(3, "stale        bounded: the report has it hold for any twice", recheck());
    }

    @ParameterizedTest
    @ValueSource(strings = {"name", "description", "words"})
    void aClaimThatWasRewordedIsNotConfirmed(String field) throws IOException {
        verify();
        forge(result -> result.addProperty(field, "It never overheats."));

        assertSays(3, "stale        bounded: the report does not word it as the sources do", recheck());
    }

    @Test
    void aShardAloneDoesNotPass() {
        verify("counter.st", "--shard", "1/2");

        assertSays(3, "new          stays: the report is only shard 1/2", recheck());
    }

    @Test
    void anEditedReportIsNotConverted() throws IOException {
        verify("counter.st", "--spec", "G !full", "--spec", "AG EF full");
        assertSays(1, "with no evidence to recheck: spec2.", here.run("report", "report.json"));

        JsonObject shortened = JsonParser.parseString(here.text("report.json")).getAsJsonObject();
        shortened.getAsJsonArray("results").remove(0);
        shortened
                .getAsJsonArray("units")
                .get(0)
                .getAsJsonObject()
                .getAsJsonArray("questions")
                .remove(0);
        here.with("short.json", shortened.toString());
        forge(result -> result.addProperty("verdict", "holds"));

        for (String file : List.of("report.json", "short.json")) {
            Answer answer = here.run("report", file, "--format", "html");
            assertEquals(2, answer.status());
            assertEquals("", answer.out());
            assertTrue(answer.err().contains("spec1 of counter fails its recheck"), answer.err());
        }
    }

    @Test
    void aConvertedReportKeepsTheLimitsOfTheSearch() throws IOException {
        verify(
                "counter.st",
                "--spec",
                "F full",
                "--engine",
                "bmc",
                "--bound",
                "3",
                "--exact-bound",
                "--loopback=-1",
                "--preemptions",
                "5");
        String converted = here.run("report", "report.json", "--format", "json").out();

        JsonObject options = JsonParser.parseString(converted).getAsJsonObject().getAsJsonObject("options");
        assertEquals(
                "[true, \"-1\", 5]",
                Stream.of("exactBound", "loopback", "preemptions")
                        .map(options::get)
                        .toList()
                        .toString());
    }

    @Test
    void theSourcesAreFoundFromAFolderAboveTheReport() throws IOException {
        verify(here.folder().toString());
        JsonObject report = JsonParser.parseString(here.text("report.json")).getAsJsonObject();
        String folder = new JsonPrimitive(here.folder().toString()).toString();
        here.with("out/report.json", report.toString().replace(folder.substring(0, folder.length() - 1), "\"."));

        assertSays(0, "The sources are as they were.", here.run("recheck", "out/report.json"));
    }

    @Test
    void aProgramThatItsRequirementsBringAlongIsNotOverwritten() throws IOException {
        here.with("plant.txt", Workplace.COUNTER).with("plant.req", "require bounded: G n in 0..5;");

        assertEquals(2, here.run("verify", "plant.req", "--output", "plant.txt").status());
        assertEquals(Workplace.COUNTER, here.text("plant.txt"));
        assertEquals(
                0, here.run("verify", "counter.req", "--output", "counter.txt").status());
        assertEquals(
                0, here.run("verify", "counter.req", "--output", "counter.txt").status());
    }
}
