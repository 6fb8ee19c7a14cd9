package org.tactus.tests.iec;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.tactus.tests.iec.Fixtures.program;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tactus.model.result.Verdict;
import org.tactus.tests.Verified;
import org.tactus.verifier.Analyser;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Replay;

class StatementVerdictsTest {
    private static final String VARIABLES =
            "b : USINT; i, n : INT; v : ARRAY [0..3] OF INT; END_VAR VAR_INPUT x : INT (0..4);";

    /** Two channels must agree within a time. The format takes what the block does while it waits. */
    private static final String CHANNELS = """
            FUNCTION_BLOCK channels
            VAR_INPUT a, b : SAFEBOOL; tolerance : TIME; END_VAR
            VAR_OUTPUT error : BOOL; END_VAR
            VAR state : (Agreed, Waiting, Failed); timer : TON; END_VAR
            CASE state OF
                Agreed:
                    IF a XOR b THEN timer(IN := TRUE, PT := tolerance); state := Waiting; END_IF
                Waiting:
                    %s
                    IF timer.Q THEN state := Failed; ELSIF a = b THEN timer(IN := FALSE); state := Agreed; END_IF
            END_CASE
            error := state = Failed;
            END_FUNCTION_BLOCK""";

    @ParameterizedTest
    @CsvSource({"'', HOLDS", "timer();, VIOLATED"})
    void aTimerThatIsNotCalledWhileTheBlockWaitsNeverRaisesTheError(String waiting, Verdict verdict) {
        String requirements = "parameter tolerance in T#100ms..T#100ms; require silent: G !error;";
        assertEquals(
                verdict, Verified.of(CHANNELS.formatted(waiting), requirements).verdict("silent"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FOR i := 0 TO x DO v[i] := 1; END_FOR                              | bounds@unit.il:2:22      | VIOLATED
            FOR i := 0 TO x - 1 DO v[i] := 1; END_FOR                          | bounds@unit.il:2:26      | HOLDS
            FOR i := 0 TO x DO n := i; END_FOR                                 | termination@unit.il:2:15 | HOLDS
            FOR b := 250 TO 255 DO n := 1; END_FOR                             | termination@unit.il:2:17 | VIOLATED
            i := x; WHILE i > 0 DO IF i = 3 THEN CONTINUE; END_IF i := i - 1; END_WHILE | termination@unit.il:2:15 | VIOLATED
            i := x; REPEAT i := i - 1; UNTIL i <= 0 END_REPEAT                 | termination@unit.il:2:9 | HOLDS
            CASE x OF 0: ; ELSE n := 8/x; END_CASE                           | division@unit.il:2:27    | HOLDS
            """)
    void theBuiltInChecksPointAtTheStatement(String body, String check, Verdict verdict) {
        assertEquals(
                verdict,
                Verified.of(program(VARIABLES, body).replace(" / ", "\n"), "").verdict(check));
    }

    @Test
    void aCounterexampleStepsThroughTheHeadingOfALoopAndOnlyTheChosenBranch() {
        String text = program(VARIABLES, "FOR i := 1 TO 2 DO / CASE i OF / 1: n := 1; / 2: n := 2; / END_CASE END_FOR")
                .replace(" / ", "\n");
        Replay replay = Verified.of(text, "require r: G n != 2;").replay("r");
        assertEquals(
                List.of(2, 2, 3, 4, 6, 2, 3, 5, 6, 2),
                replay.stops(0).stream().map(stop -> stop.source().line()).toList());
    }

    @Test
    void theAnalyserFindsADeadBranchAndNoFaultWithTheTestsOfALoop() {
        String text = program(
                        VARIABLES,
                        "FOR i := 1 TO 3 DO n := i; END_FOR / i := 0; WHILE i < 2 DO i := i + 1; END_WHILE / CASE x OF 0..4: n := 1; / 9: n := 2; END_CASE")
                .replace(" / ", "\n");
        assertEquals(
                List.of("5 DEAD_CODE"),
                Analyser.analyse(Verified.files(text, ""), Options.DEFAULT, Monitor.SILENT).findings().stream()
                        .map(finding -> finding.source().line() + " " + finding.kind())
                        .toList());
    }
}
