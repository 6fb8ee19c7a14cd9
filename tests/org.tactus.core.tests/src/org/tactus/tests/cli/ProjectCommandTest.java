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
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tactus.tests.cli.Workplace.Answer;

class ProjectCommandTest {
    private static final List<String> VERDICTS = List.of(
            "counter bounded holds",
            "counter low violated",
            "counter termination@counter.st:7:19 holds",
            "line agrees holds",
            "main (a.smv) flips holds",
            "main (b.smv) flips violated",
            "Echo same holds");

    private Workplace here;

    @BeforeEach
    void writeProject(@TempDir Path folder) throws IOException {
        String model =
                "MODULE main VAR x : boolean; ASSIGN init(x) := FALSE; next(x) := %s; LTLSPEC NAME flips := G (x -> X !x)\n";
        here = new Workplace(folder)
                .with("p/blocks/counter.st", Workplace.COUNTER)
                .with("p/blocks/counter.req", "require bounded: G n in 0..5;\nrequire low: G n < 3;")
                .with("p/line.st", """
                        PROGRAM line VAR_INPUT part : BOOL; END_VAR VAR_OUTPUT stop : BOOL; END_VAR VAR c : counter; END_VAR
                        c(up := part); stop := c.full;
                        END_PROGRAM
                        PROGRAM spare END_PROGRAM
                        """)
                .with("p/wishes.req", "verify line;\nrequire agrees: G (stop <-> c.n = 5);")
                .with("p/models/a.smv", model.formatted("!x"))
                .with("p/models/b.smv", model.formatted("TRUE"))
                .with("p/quartz/Echo.qrz", """
                        module Echo(bool ?a, event !b) { loop { if (a) emit(b); pause; } }
                        satisfies { same : assert A G (a <-> b); }
                        """);
    }

    private Answer verify(String... options) {
        return here.run(Stream.concat(
                        Stream.of("verify", here.folder().resolve("p").toString(), "--checks", "termination"),
                        Stream.of(options))
                .toArray(String[]::new));
    }

    private static List<JsonObject> results(Answer answer) {
        return JsonParser.parseString(answer.out()).getAsJsonObject().getAsJsonArray("results").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(result -> !result.get("unit").getAsString().equals("line")
                        || !result.get("kind").getAsString().equals("check"))
                .toList();
    }

    private static List<String> verdicts(Answer answer) {
        return results(answer).stream()
                .map(result -> String.join(
                        " ",
                        Stream.of("unit", "name", "verdict")
                                .map(field -> result.get(field).getAsString())
                                .toList()))
                .toList();
    }

    private static List<String> searched(Answer answer) {
        return results(answer).stream()
                .filter(result -> !result.getAsJsonObject("statistics").has("rechecked"))
                .map(result -> result.get("name").getAsString())
                .toList();
    }

    private static List<String> verdictLines(Answer text) {
        return text.out()
                .lines()
                .filter(line -> line.matches("holds.*|violated.*|In .*"))
                .toList();
    }

    @Test
    void eachUnitWithRequirementsIsVerifiedAndTheOthersAreNamed() {
        Answer answer = verify("--no-cache");

        assertEquals(1, answer.status(), answer.err());
        assertTrue(answer.out().endsWith("""
                Not verified, for lack of requirements: spare.
                violated  counter: low
                violated  main (b.smv): flips
                In 5 units: 6 hold, 2 violated.
                """), answer.out());
        assertFalse(Files.exists(here.folder().resolve("p/.tactus-cache")));
    }

    @Test
    void aSecondRunSearchesOnlyWhereEvidenceFails() throws IOException {
        assertEquals(VERDICTS, verdicts(verify("--format", "json")));
        Answer again = verify("--format", "json");
        assertEquals(VERDICTS, verdicts(again));
        assertEquals(List.of(), searched(again));

        here.edit("p/models/a.smv", ":= !x", ":= TRUE");
        here.edit("p/models/b.smv", ":= TRUE", ":= !x");
        Answer changed = verify("--format", "json");
        assertEquals(List.of("flips", "flips"), searched(changed));
        assertEquals(
                List.of("main (a.smv) flips violated", "main (b.smv) flips holds"),
                verdicts(changed).subList(4, 6));
        assertEquals(
                VERDICTS.size(),
                searched(verify("--format", "json", "--engine", "pdr")).size());
    }

    @Test
    void noDamageToTheCacheChangesAVerdict() throws IOException {
        verify();
        Random random = new Random(1);
        for (int round = 0; round < 3; round++) {
            try (Stream<Path> files = Files.list(here.folder().resolve("p/.tactus-cache"))) {
                for (Path file :
                        files.filter(path -> path.toString().endsWith(".json")).toList()) {
                    StringBuilder text = new StringBuilder(Files.readString(file));
                    IntStream.range(0, text.length())
                            .filter(i -> Character.isDigit(text.charAt(i)) && random.nextInt(4) == 0)
                            .forEach(i -> text.setCharAt(i, (char) ('0' + random.nextInt(10))));
                    Files.writeString(file, round == 2 ? text.substring(0, text.length() / 2) : text);
                }
            }
            Answer answer = verify("--format", "json");
            assertEquals(VERDICTS, verdicts(answer));
            assertTrue(round < 2 || answer.err().contains("is damaged"), answer.err());
        }
        assertEquals("", verify().err());
    }

    @Test
    void aCacheThatCannotBeWrittenIsOneWarning() throws IOException {
        here.with("p/.tactus-cache", "a file");

        Answer answer = verify("--format", "json");

        assertEquals(VERDICTS, verdicts(answer));
        assertEquals(
                1,
                answer.err()
                        .lines()
                        .filter(line -> line.contains("cannot write the cache"))
                        .count());
    }

    @Test
    void anErrorStopsOnlyItsUnitAndFailsTheRun() throws IOException {
        here.edit("p/wishes.req", "c.n", "c.m");

        Answer answer = verify("--format", "json");

        assertEquals(2, answer.status());
        assertTrue(answer.err().startsWith("p/wishes.req:2:"), answer.err());
        assertEquals(VERDICTS.stream().filter(line -> !line.startsWith("line")).toList(), verdicts(answer));
    }

    @Test
    void aFileThatIsNamedBesideAFolderBringsItsRequirements() throws IOException {
        here.with("user.st", "PROGRAM user VAR c : counter; END_VAR c(up := TRUE); END_PROGRAM")
                .with("user.req", "require empty: G !c.full;");

        assertTrue(verdicts(verify("user.st", "--format", "json")).contains("user empty violated"));
    }

    @Test
    void aFileWithNoHeadingAndNoNamesakeJoinsTheOnlyUnitWithRequirements() throws IOException {
        here.with("p/blocks/site.req", "assume calm: G !up;");

        assertEquals(
                0,
                here.run("verify", here.folder().resolve("p/blocks").toString()).status());
        assertTrue(verdicts(verify("--format", "json")).contains("counter low holds"));
    }

    @Test
    void programsOfOneNameAreVerifiedApart() throws IOException {
        here.with("p/old/counter.st", Workplace.COUNTER.replace("n < 5", "n < 6"))
                .with("p/old/counter.req", "require bounded: G n in 0..5;");

        List<String> bounded = verdicts(verify("--format", "json")).stream()
                .filter(line -> line.contains(" bounded "))
                .toList();

        assertEquals(
                List.of("counter (counter.st) bounded holds", "counter (p/old/counter.st) bounded violated"), bounded);
    }

    @Test
    void shardsMergeIntoTheWholeAndNoneMayBeMissing() throws IOException {
        for (int shard = 1; shard <= 3; shard++) {
            verify("--shard", shard + "/3", "--format", "json", "--output", "part" + shard + ".json");
        }
        Answer merged = here.run("report", "part3.json", "part1.json", "part2.json", "--format", "json");
        assertEquals(VERDICTS, verdicts(merged));
        assertEquals(1, merged.status());
        assertEquals(
                verdictLines(verify("--no-cache")),
                verdictLines(here.run("report", "part1.json", "part2.json", "part3.json")));
        here.with("whole.json", merged.out());
        assertTrue(here.run("recheck", "whole.json").out().endsWith("\n8 confirmed.\n"));

        assertEquals(
                new Answer(2, "", "tactus: error: shard 2/3 is missing\n"),
                here.run("report", "part1.json", "part3.json"));
        assertTrue(here.run("report", "part1.json", "part1.json").err().contains("shard 1/3 is given twice"));
        here.edit("p/line.st", "c.full", "NOT c.full");
        assertTrue(here.run("report", "part1.json", "part2.json", "part3.json")
                .err()
                .contains("line.st has changed"));
        verify("--shard", "2/3", "--format", "json", "--output", "part2.json");
        assertTrue(here.run("report", "part1.json", "part2.json", "part3.json")
                .err()
                .contains("differ in their sources"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0/2", "3/2", "1", "1/0", "a/b"})
    void aShardThatIsNoneIsRefused(String shard) {
        Answer answer = verify("--shard", shard);

        assertEquals(2, answer.status());
        assertTrue(answer.err().contains("shard"), answer.err());
    }

    private Answer verifyOnly(String folder) {
        return here.run("verify", here.folder().resolve(folder).toString());
    }

    private static String copying(String name, String value) {
        return "PROGRAM %s VAR_INPUT a : BOOL; END_VAR VAR_OUTPUT q : BOOL; END_VAR q := %s; END_PROGRAM"
                .formatted(name, value);
    }

    @Test
    void aFileWithNoHeadingIsNeverProvedOfAnotherProgram() throws IOException {
        here.with("q/a/one.st", copying("one", "a"))
                .with("q/a/one.req", "require same: G (q = a);")
                .with("q/b/two.st", copying("two", "NOT a"))
                .with("q/b/safety.req", "require safe: G (q = a);");
        assertTrue(verifyOnly("q").out().contains("violated  two: safe"));

        here.with("q/a/three.st", copying("three", "NOT a")).with("q/a/tree.req", "require misspelt: G (q = a);");
        Answer answer = verifyOnly("q");
        assertEquals(2, answer.status());
        assertTrue(
                answer.err().startsWith("q/a/tree.req:1:1: error: these requirements could be for one or three"),
                answer.err());
    }

    @ParameterizedTest
    @CsvSource({"a, q/b/main.st", "b, main (q/a/main.st)"})
    void aNamesakeWithoutRequirementsIsListed(String specified, String listed) throws IOException {
        here.with("q/a/main.st", copying("main", "a"))
                .with("q/b/main.st", copying("main", "a"))
                .with("q/" + specified + "/main.req", "require same: G (q = a);");

        assertTrue(verifyOnly("q").out().endsWith("for lack of requirements: " + listed + ".\n"));
    }

    @Test
    void aProgramIsListedEvenIfOnlyModelsHaveRequirements() throws IOException {
        here.with("p/quartz/one.st", copying("one", "a"));

        assertTrue(verifyOnly("p/quartz").out().endsWith("for lack of requirements: one.\n"));
    }

    @Test
    void theHiddenFilesOfMacOsAreNoSources() throws IOException {
        here.with("p/._line.st", new byte[] {0, 5, 22, 7}).with("p/._wishes.req", new byte[] {0, 5, 22, 7});

        assertEquals("", verify().err());
    }

    @Test
    void aProgramThatIsVerifiedWithoutItsRivalTasksSaysSo() throws IOException {
        here.with("q/plant.st", """
    PROGRAM reader VAR_EXTERNAL g : BOOL; END_VAR VAR_OUTPUT torn : BOOL; END_VAR torn := g XOR g; END_PROGRAM
    PROGRAM writer VAR_EXTERNAL g : BOOL; END_VAR g := NOT g; END_PROGRAM
    CONFIGURATION plant VAR_GLOBAL g : BOOL; END_VAR
        TASK fast(INTERVAL := T#10ms, PRIORITY := 0); TASK slow(INTERVAL := T#20ms, PRIORITY := 1);
        PROGRAM w WITH fast : writer; PROGRAM rd WITH slow : reader;
    END_CONFIGURATION
    """).with("q/plant.req", "verify reader; require whole: G !torn;");

        for (Answer answer : List.of(verifyOnly("q"), here.run("verify", "q/plant.st"))) {
            assertTrue(answer.out().contains("reader is treated as if no task pre-empted it"), answer.out());
        }
        here.with("q/plant.req", "verify plant; require whole: G !rd.torn;");
        assertTrue(verifyOnly("q").out().contains("violated  whole"));
    }
}
