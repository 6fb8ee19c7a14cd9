package org.tactus.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A counterexample as files, and as a regression. */
class SavedRunsTest {
    private static final String DELAY = """
        PROGRAM delay
        VAR_INPUT go : BOOL; END_VAR
        VAR_OUTPUT late : BOOL; level : SINT; END_VAR
        VAR timer : TON; END_VAR
            CAL timer(IN := go, PT := T#20ms)
            LD timer.Q
            ST late
            LD level
            SUB 1
            ST level
        END_PROGRAM
        """;

    @TempDir
    private Path folder;

    @Test
    void aScenarioFailsUntilTheProgramIsMended() throws IOException {
        Workplace place = verified();
        String scenario = folder.resolve("delay.prompt.inputs.csv").toString();
        Workplace.Answer failing = place.run("simulate", "delay.il", "--inputs", scenario, "--watch");
        assertEquals(1, failing.status());
        assertEquals("delay.req:1:34: error: the requirement prompt is violated in cycle 3: G !late\n", failing.err());
        assertEquals(0, place.run("simulate", "delay.il", "--inputs", scenario).status());
        assertEquals(
                0,
                place.with("delay.il", DELAY.replace("T#20ms", "T#1s"))
                        .run("simulate", "delay.il", "--inputs", scenario, "--watch")
                        .status());
    }

    @Test
    void theTableAndTheDumpHaveEverySignalAtItsTime() throws IOException {
        verified();
        List<String> table = Files.readAllLines(folder.resolve("delay.prompt.csv"));
        assertEquals(4, table.size());
        assertTrue(table.get(0).contains("late,level") && table.get(3).contains("TRUE,-3"), table::toString);
        String dump = Files.readString(folder.resolve("delay.prompt.vcd"));
        Matcher level = Pattern.compile("\\$var integer 32 (\\S+) level").matcher(dump);
        assertTrue(level.find(), dump);
        assertTrue(
                dump.substring(dump.indexOf("#20\n"))
                        .contains("b" + Integer.toBinaryString(-3) + " " + level.group(1) + "\n"),
                dump);
        assertTrue(dump.endsWith("#30\n"), dump);
    }

    @Test
    void aMissingFolderIsCreated() throws IOException {
        Path runs = folder.resolve("out/runs");
        assertEquals(
                1,
                verified()
                        .run("verify", "delay.il", "--save-runs", runs.toString())
                        .status());
        assertTrue(Files.exists(runs.resolve("delay.prompt.vcd")));
    }

    @Test
    void aFileInPlaceOfTheFolderIsRefusedBeforeTheRun() throws IOException {
        assertEquals(
                new Workplace.Answer(2, "", "tactus: error: cannot write into delay.il: something is in its place\n"),
                verified().run("verify", "delay.il", "--save-runs", "delay.il"));
    }

    private Workplace verified() throws IOException {
        Workplace place = new Workplace(folder)
                .with("delay.il", DELAY)
                .with("delay.req", "verify delay cycle 10ms; require prompt: G !late;");
        assertEquals(
                1,
                place.run("verify", "delay.il", "--save-runs", folder.toString())
                        .status());
        return place;
    }
}
