package org.tactus.tests.tasks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tactus.model.result.Verdict;
import org.tactus.tests.Verified;
import org.tactus.tests.cli.Workplace;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Reason;
import org.tactus.verifier.Replay;
import org.tactus.verifier.Turn;

/** The checks that need no requirement, and the schedules that show their faults. */
class RacesTest {
    private static final String GLOBALS = "x, y : BOOL; n : INT; lamp AT %QX0.0 : BOOL;";
    private static final String COUNTERS = Configured.of(GLOBALS, "n := n + 1;", "n := n + 10;");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        n := n + 1;                 | n := n + 10;                                | lost-update:3
        n := n + 1;                 | n := 0;                                     |
        IF x THEN x := FALSE; END_IF; | IF NOT x THEN x := TRUE; END_IF;          |
        x := NOT x; y := x;         | lamp := x XOR y;                            | inconsistent-read:3
        lamp := x XOR y;            | x := NOT x; y := x;                         | inconsistent-read:3
        IF NOT x THEN n := n + 1; x := TRUE; END_IF; | IF x THEN lamp := n > 0; x := FALSE; END_IF; |
        IF x THEN lamp := TRUE; END_IF; | lamp := FALSE; x := TRUE;               | shared-output:2 shared-output:3
        IF x THEN lamp := TRUE; END_IF; | lamp := FALSE;                          |
        WHILE x DO ; END_WHILE;     | x := TRUE; x := FALSE;                      | spin:2
        WHILE x DO ; END_WHILE;     | x := FALSE;                                 |
        """)
    void justTheFaultsThatAScheduleShowsAreReported(String fast, String slow, String expected) {
        String found =
                Verified.of(Configured.of(GLOBALS, fast, slow), "require r: G TRUE;").report().getResults().stream()
                        .filter(result -> result.getVerdict() == Verdict.VIOLATED)
                        .map(result -> result.getName().split("@")[0] + ":"
                                + result.getSource().line())
                        .distinct()
                        .collect(Collectors.joining(" "));
        assertEquals(expected == null ? "" : expected, found);
    }

    @Test
    void nothingHoldsBesideASpin() {
        String program = Configured.of(GLOBALS, "WHILE x DO ; END_WHILE;", "x := TRUE; x := FALSE;");
        assertEquals(Verdict.UNKNOWN, Verified.of(program, "require r: G !x;").verdict("r"));
    }

    @Test
    void theTurnsOfAStepShareOutItsStops() {
        Replay replay = Verified.of(COUNTERS, "").replay("lost-update");
        List<Turn> turns = replay.turns(1);

        assertEquals(List.of("Fast", "Slow"), replay.tasks());
        assertEquals(
                List.of("Slow", "Fast", "Slow"), turns.stream().map(Turn::task).toList());
        assertEquals(
                List.of(true, true, false), turns.stream().map(Turn::starts).toList());
        assertEquals(List.of(0L, 10L, 10L), turns.stream().map(Turn::time).toList());
        assertEquals(
                List.of(0, turns.get(0).endStop(), turns.get(1).endStop()),
                turns.stream().map(Turn::firstStop).toList());
        assertEquals(replay.stops(1).size(), turns.get(2).endStop());
    }

    @Test
    void reportsShowTheScheduleAndAScenarioRepeatsIt(@TempDir Path folder) throws IOException {
        Workplace place = new Workplace(folder).with("plant.st", COUNTERS);

        String text = place.run("verify", "plant.st", "--save-runs", folder.toString())
                .out();
        String json = place.run("verify", "plant.st", "--format", "json").out().replaceAll("\\s", "");
        Workplace.Answer again = place.run("simulate", "plant.st", "--inputs", scenarioIn(folder));

        assertTrue(text.contains("Slow runs, and is pre-empted before it writes n (plant.st:3)"), text);
        assertTrue(json.contains("\"preemptedBefore\":{\"access\":\"write\",\"variable\":\"n\""), json);
        assertEquals(1, again.status(), again.err());
        assertTrue(again.err().contains("overwrites no update of n"), again.err());
    }

    private static String scenarioIn(Path folder) {
        return folder.toFile()
                .listFiles((parent, name) -> name.endsWith(".inputs.csv"))[0]
                .toString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        n : INT;                  | n := 7;                | n := n + 10;       | n = 7
        a : ARRAY [0..2] OF INT;  | a[1] := 7; a[2] := 8;  | VAR i : INT := 1; END_VAR a[i] := a[i] + 1; | a[1] = 7
        """)
    void theCauseOfALostUpdateIsTheWriteThatIsLost(String globals, String fast, String slow, String value) {
        Replay replay = Verified.of(Configured.of(globals, fast, slow), "").replay("lost-update");
        Reason lost = replay.whyViolated().get(0).causes(Monitor.SILENT).get(0);

        assertEquals(value + ", written in step 2 by Fast, is lost", lost.text());
        assertEquals(2, lost.source().orElseThrow().line());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"VAR_EXTERNAL x : BOOL; END_VAR lamp := x;", "VAR in1 AT %IX0.0 : BOOL; END_VAR lamp := in1;"})
    void everyCommandSaysThatAProgramIsTakenWithoutItsRivals(String body, @TempDir Path folder) throws IOException {
        String plant = Configured.of("x : BOOL;", "x := %IX0.0;", "VAR_OUTPUT lamp : BOOL; END_VAR " + body);
        Workplace place =
                new Workplace(folder).with("plant.st", plant).with("plant.req", "verify Tardy; require r: G TRUE;");

        for (String command : List.of(
                "verify plant.st",
                "check plant.st",
                "analyze plant.st",
                "simulate plant.st --steps 1",
                "compare plant.st plant.st")) {
            Workplace.Answer answer = place.run(command.split(" "));
            assertTrue(
                    (answer.out() + answer.err()).contains("Tardy is treated as if no task pre-empted it"),
                    command + answer);
        }
    }
}
