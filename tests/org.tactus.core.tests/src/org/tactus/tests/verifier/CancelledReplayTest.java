package org.tactus.tests.verifier;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tactus.model.SourceFile;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.report.Dossier;
import org.tactus.report.Origin;
import org.tactus.report.ReportFormat;
import org.tactus.verifier.Findings;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Verification;
import org.tactus.verifier.Verifier;

/** Cancelling after the search, while a long counterexample is replayed or explained. */
class CancelledReplayTest {
    private static final SourceFile HEATER = new SourceFile("heater.st", """
            PROGRAM heater VAR_INPUT switch : BOOL; END_VAR VAR_OUTPUT hot : BOOL; END_VAR VAR timer : TON; END_VAR
            timer(IN := switch, PT := T#15s); hot := timer.Q;
            END_PROGRAM
            """);

    /** Cancels when the referee first asks. */
    private static final class InReplay implements Monitor {
        private volatile boolean cancelled;

        @Override
        public boolean isCancelled() {
            cancelled |= StackWalker.getInstance()
                    .walk(frames ->
                            frames.anyMatch(frame -> frame.getClassName().endsWith(".Referee")));
            return cancelled;
        }
    }

    private static Verification verify(String formula, Monitor monitor) {
        SourceFile requirements = new SourceFile("heater.req", "verify heater cycle 10ms; require r: " + formula + ";");
        return Verifier.verify(List.of(HEATER, requirements), Options.DEFAULT, monitor);
    }

    @ParameterizedTest
    @ValueSource(strings = {"G !hot", "G (switch -> X !hot)"})
    void aRunThatIsNotYetConfirmedGivesNoVerdict(String formula) {
        Result result = verify(formula, new InReplay()).report().getResults().get(0);

        assertEquals(Verdict.UNKNOWN, result.getVerdict());
        assertEquals("cancelled", result.getReason());
        assertNull(result.getTrace());
        assertFalse(result.isChecked());
    }

    @Test
    void aReportKeepsTheVerdictAndDoesWithoutTheDeeperReasons() {
        Dossier whole = new Dossier(Origin.UNKNOWN, Findings.of(verify("G !hot", Monitor.SILENT)));
        Dossier cancelled = whole.watchedBy(new Monitor() {
            @Override
            public boolean isCancelled() {
                return true;
            }
        });

        for (ReportFormat format :
                List.of(ReportFormat.TEXT, ReportFormat.JSON, ReportFormat.JUNIT, ReportFormat.HTML)) {
            String report = format.write(cancelled, false);
            assertTrue(format.write(whole, false).contains("timer.Q = TRUE, written"), format::name);
            assertTrue(report.contains("hot = TRUE, written in cycle 1,501"), format::name);
            assertFalse(report.contains("timer.Q = TRUE, written"), format::name);
        }
    }
}
