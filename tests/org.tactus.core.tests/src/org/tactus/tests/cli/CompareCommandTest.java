package org.tactus.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompareCommandTest {
    private static final String DELAY_IL = """
            FUNCTION_BLOCK Delay
            VAR_INPUT go : BOOL; step : INT; END_VAR
            VAR_OUTPUT on : BOOL; sum : INT; END_VAR
            VAR timer : TON; END_VAR
                CAL timer(IN := go, PT := T#30s)
                LD  timer.Q
                ST  on
                RETCN
                LD  sum
                ADD step
                ST  sum
            END_FUNCTION_BLOCK
            """;
    private static final String DELAY_ST = """
            function_block delay
            var_input GO : bool; step : int; end_var
            var_output total, sum : int; on : bool; end_var
            var wait : ton; end_var
                wait(in := go, pt := t#30s, q => on);
                if on then total := step + total; end_if;
                sum := total;
            end_function_block
            """;

    @TempDir
    private Path folder = Path.of("");

    @Test
    void aRewriteWithTimersAndWideStateIsProvedEqual() throws IOException {
        Workplace.Answer answer = compare(DELAY_IL, DELAY_ST);

        assertEquals(0, answer.status(), answer::toString);
        assertTrue(answer.out().contains("1 holds."), answer::out);
        assertTrue(answer.out().contains("only the new version has the output total"), answer::out);
    }

    @Test
    void aDifferenceIsShownByARunThatBothSourcesExplain() throws IOException {
        Workplace.Answer answer =
                compare(DELAY_IL.replace("30s", "30ms"), DELAY_ST.replace("30s", "40ms"), "--cycle-time", "10ms");

        assertEquals(1, answer.status(), answer::toString);
        assertTrue(answer.out().contains("is violated in cycle 4"), answer::out);
        assertTrue(answer.out().contains("old.on = TRUE, written in cycle 4 (old.il:7)"), answer::out);
        assertTrue(answer.out().contains("new.on = FALSE"), answer::out);
    }

    @Test
    void whatOneSideWritesToAnInputTheOtherDoesNotSee() throws IOException {
        String unit =
                "PROGRAM p VAR_IN_OUT x : ARRAY[0..1] OF INT; END_VAR VAR_INPUT i : INT(0..1); a : INT; END_VAR %s END_PROGRAM";

        assertEquals(
                0,
                compare(unit.formatted("a := a + 1; x[i] := x[i] + a;"), unit.formatted("x[i] := x[i] + (a + 1);"))
                        .status());
        assertEquals(
                1,
                compare(unit.formatted("x[i] := 0;"), unit.formatted("a := 0;")).status());
    }

    @Test
    void assumptionsNarrowTheComparisonAndAreListed() throws IOException {
        String unit = "PROGRAM p VAR_INPUT a, b : BOOL; END_VAR VAR_OUTPUT q : BOOL; END_VAR q := a %s b; END_PROGRAM";
        new Workplace(folder).with("one.req", "assume one_button: G !(a & b);");

        assertEquals(1, compare(unit.formatted("OR"), unit.formatted("XOR")).status());
        Workplace.Answer answer = compare(unit.formatted("OR"), unit.formatted("XOR"), "--given", "one.req");
        assertEquals(0, answer.status(), answer::toString);
        assertTrue(answer.out().contains("one_button"), answer::out);
    }

    @Test
    void anOutputThatHasMovedIsWarnedOf() throws IOException {
        String unit = "PROGRAM p VAR lamp AT %s : BOOL; END_VAR lamp := TRUE; END_PROGRAM";

        Workplace.Answer moved = compare(unit.formatted("%QX0.0"), unit.formatted("%QX0.1"));
        Workplace.Answer kept = compare(unit.formatted("%QX0.0"), unit.formatted("%Q0.0"));

        assertTrue(moved.out().contains("lamp has the address %QX0.1 here, but the address %QX0.0"), moved::toString);
        assertFalse(kept.out().contains("address"), kept::out);
    }

    @Test
    void aLostRetainShowsOnlyWithRestarts() throws IOException {
        String unit = "PROGRAM p VAR_INPUT a : BOOL; END_VAR VAR_OUTPUT %s q : BOOL; END_VAR q := q OR a; END_PROGRAM";

        assertEquals(0, compare(unit.formatted("RETAIN"), unit.formatted("")).status());
        assertEquals(
                1,
                compare(unit.formatted("RETAIN"), unit.formatted(""), "--restarts")
                        .status());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            VAR_INPUT a : INT; END_VAR VAR_OUTPUT r : INT; END_VAR   | old.il:1:49: error: the new version has no output q
            VAR_INPUT a : UINT; END_VAR VAR_OUTPUT q : INT; END_VAR  | new.st:1:21: error: a is UINT here, but INT in the old version
            VAR_INPUT a : INT; END_VAR VAR_OUTPUT q : TIME; END_VAR  | error: q is TIME here, but INT in the old version
            VAR_OUTPUT a, q : INT; END_VAR                           | error: a is an input of the old version only
            """)
    void interfacesThatDoNotMatchAreRefused(String declarations, String error) throws IOException {
        Workplace.Answer answer = compare(
                "PROGRAM p VAR_INPUT a : INT; END_VAR VAR_OUTPUT q : INT; END_VAR ; END_PROGRAM",
                "PROGRAM p " + declarations + " ; END_PROGRAM");

        assertEquals(2, answer.status());
        assertTrue(answer.err().contains(error), answer::err);
    }

    @Test
    void outputsOfDifferentWidthsAreComparedByValue() throws IOException {
        String unit = "PROGRAM p VAR_INPUT a : SINT; END_VAR VAR_OUTPUT q : %s; END_VAR q := %s; END_PROGRAM";

        assertEquals(
                0,
                compare(unit.formatted("SINT", "a"), unit.formatted("DINT", "a"))
                        .status());
        assertEquals(
                1,
                compare(unit.formatted("SINT", "a"), unit.formatted("USINT", "TO_USINT(a)"))
                        .status());
    }

    private Workplace.Answer compare(String older, String newer, String... options) throws IOException {
        String[] arguments = Stream.concat(Stream.of("compare", "old.il", "new.st"), Stream.of(options))
                .toArray(String[]::new);
        return new Workplace(folder).with("old.il", older).with("new.st", newer).run(arguments);
    }
}
