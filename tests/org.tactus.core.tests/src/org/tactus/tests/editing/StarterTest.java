package org.tactus.tests.editing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tactus.model.requirement.Kind;
import org.tactus.model.result.Report;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Verifier;
import org.tactus.verifier.editing.Starter;

class StarterTest {
    @ParameterizedTest
    @EnumSource(names = "REQUIREMENTS", mode = EnumSource.Mode.EXCLUDE)
    void aNewProjectHoldsWithoutAWarning(Starter starter) {
        assertEquals(Optional.empty(), starter.objectionTo(" mixer "));
        Report report = Verifier.verify(starter.project(" mixer "), Options.DEFAULT, Monitor.SILENT)
                .report();
        assertEquals(
                List.of("stop_wins holds"),
                report.getResults().stream()
                        .filter(result -> result.getKind() != Kind.CHECK)
                        .map(result -> result.getName() + " " + result.getVerdict())
                        .toList());
        assertEquals(List.of(), report.getWarnings());
    }

    @Test
    void aNameIsRefusedOnlyInTheLanguageThatReservesIt() {
        assertTrue(Starter.QUARTZ.objectionTo("pause").isPresent());
        assertEquals(Optional.empty(), Starter.STRUCTURED_TEXT.objectionTo("pause"));
        assertTrue(Starter.STRUCTURED_TEXT.objectionTo("End_If").isPresent());
        assertTrue(Starter.REQUIREMENTS.objectionTo("../mixer").isPresent());
    }
}
