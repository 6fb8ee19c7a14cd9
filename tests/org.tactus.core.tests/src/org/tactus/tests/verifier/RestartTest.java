package org.tactus.tests.verifier;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tactus.model.result.Verdict;
import org.tactus.tests.Verified;
import org.tactus.verifier.Options;

class RestartTest {
    private static final Options RESTARTS = Options.DEFAULT.withRestarts(true);

    @Test
    void theCisternForgetsItsLockUntilThatIsRetained() throws IOException {
        String cistern = Files.readString(Path.of("../../examples/plant/cistern.st"));
        String requirements = Files.readString(Path.of("../../examples/plant/cistern.req"));
        assertEquals(Verdict.HOLDS, Verified.of(cistern, requirements).verdict("worker_is_safe"));

        Verified restarted = Verified.of(cistern, requirements, RESTARTS);
        assertEquals(Verdict.HOLDS, restarted.verdict("no_overflow"));
        assertEquals("FALSE TRUE", restarted.values("worker_is_safe", "@restart"));

        String mended = cistern.replace("VAR\n    locked", "VAR RETAIN\n    locked");
        assertEquals(Verdict.HOLDS, Verified.of(mended, requirements, RESTARTS).verdict("worker_is_safe"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            VAR            | VAR            | false
            VAR RETAIN     | VAR            | true
            VAR PERSISTENT | VAR            | true
            VAR            | VAR RETAIN     | true
            VAR RETAIN     | VAR NON_RETAIN | false
            """)
    void aMemberIsRetainedLikeItsInstanceUnlessItSaysOtherwise(String outer, String inner, boolean kept) {
        String program = """
                FUNCTION_BLOCK Once %s n : INT := 7; END_VAR VAR_OUTPUT fresh : BOOL; END_VAR
                fresh := n = 7; n := 8; END_FUNCTION_BLOCK
                PROGRAM p %s once : Once; END_VAR once(); END_PROGRAM
                """.formatted(inner, outer);

        Verified verified = Verified.of(
                program, "require kept: X G !once.fresh; require lost: X G (warm_restart <-> once.fresh);", RESTARTS);

        assertEquals(kept, verified.verdict("kept") == Verdict.HOLDS);
        assertEquals(!kept, verified.verdict("lost") == Verdict.HOLDS);
    }

    @Test
    void aTimerStartsAnewAndAFreedVariableStaysFree() {
        String program = """
                PROGRAM p VAR t : TON; sensor : BOOL; END_VAR VAR_OUTPUT seen : BOOL; END_VAR
                t(IN := TRUE, PT := T#30ms); seen := sensor; END_PROGRAM
                """;

        Verified verified = Verified.of(program, """
                verify p cycle 10ms;
                input sensor;
                require anew: G (warm_restart -> !t.Q & t.ET = T#0ms);
                require blind: G (warm_restart -> !seen);
                """, RESTARTS);

        assertEquals(
                List.of(Verdict.HOLDS, Verdict.VIOLATED), List.of(verified.verdict("anew"), verified.verdict("blind")));
    }
}
