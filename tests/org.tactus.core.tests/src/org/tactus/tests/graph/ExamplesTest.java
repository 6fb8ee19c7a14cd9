package org.tactus.tests.graph;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tactus.model.SourceFile;
import org.tactus.model.result.Report;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Sources;
import org.tactus.verifier.Verifier;

/** The examples give the verdicts that their README promises. */
class ExamplesTest {
    private static final Path EXAMPLES = Path.of("../../examples");

    @ParameterizedTest
    @ValueSource(strings = {"crossing.il", "pumps.il", "sorter.il", "mixer/mixer.st"})
    void everythingHoldsWithoutAWarning(String name) {
        Report report = verify(name, text -> text);

        assertEquals(Map.of(), failures(report));
        assertTrue(report.getResults().size() >= 4);
        assertEquals(List.of(), report.getWarnings());
    }

    @Test
    void conveyorRestartsByItselfInTheFourthCycle() {
        Report report = verify("conveyor.il", text -> text);

        assertEquals(Map.of("no_restart", Verdict.VIOLATED), failures(report));
        assertEquals(4, report.getResults().get(1).getTrace().getSteps().size());
    }

    @Test
    void theGuardLockKeepsItsBoltDrawnAndTheEmergencyStopIsRight() {
        assertEquals(
                Map.of("unlock_when_safe", Verdict.VIOLATED),
                failures(verify("guard_locking/guard_locking.il", text -> text)));
        assertEquals(Map.of(), failures(verify("guard_locking/emergency_stop.il", text -> text)));
    }

    @Test
    void conveyorIsRightOnceTheAlarmStopsTheBelt() {
        assertEquals(Map.of(), failures(verify("conveyor.il", text -> text.replace("ANDN  e_stop", "ANDN  alarm"))));
    }

    @Test
    void theMixerReadsPastItsRecipeWithAPlainAnd() {
        assertEquals(
                List.of("bounds"),
                failures(verify("mixer/mixer.st", text -> text.replace("AND_THEN", "AND"))).keySet().stream()
                        .map(name -> name.split("@")[0])
                        .toList());
    }

    @Test
    void aPreemptionLosesABottleUntilEachVariableHasOneWriter() {
        assertEquals(
                Set.of("none_lost", "lost-update@bottles.st:15:5"),
                failures(verify("tasks/bottles.st", text -> text)).keySet());
        assertEquals(Map.of(), failures(verify("tasks/bottles_mended.st", text -> text)));
    }

    @Test
    void theHandshakeDeadlocksUntilTheRobotGivesWay() {
        assertEquals(Map.of("no_deadlock", Verdict.VIOLATED), failures(verify("tasks/handshake.st", text -> text)));
        assertEquals(
                Map.of(),
                failures(
                        verify("tasks/handshake.st", text -> text.replaceAll("\\(\\* To mend.*: (.*;) \\*\\)", "$1"))));
    }

    private static Report verify(String name, UnaryOperator<String> edit) {
        List<SourceFile> folder = Sources.collect(List.of(EXAMPLES.resolve(name).getParent()), StandardCharsets.UTF_8);
        SourceFile file = Sources.read(EXAMPLES.resolve(name), StandardCharsets.UTF_8);
        List<SourceFile> files = Verifier.filesFor(new SourceFile(file.name(), edit.apply(file.text())), folder);
        return Verifier.verify(files, Options.DEFAULT, Monitor.SILENT).report();
    }

    private static Map<String, Verdict> failures(Report report) {
        return report.getResults().stream()
                .filter(result -> result.getVerdict() != Verdict.HOLDS)
                .collect(Collectors.toMap(Result::getName, Result::getVerdict));
    }
}
