package org.tactus.tests.tasks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tactus.model.Diagnostic;
import org.tactus.model.result.Verdict;
import org.tactus.tests.Verified;
import org.tactus.verifier.Options;

/** Each rule of docs/tasks.md, on a configuration that is just large enough to show it. */
class TaskModelTest {
    private static void assertVerdict(String expected, String program, String requirements) {
        Verified verified = Verified.of(program, requirements, Options.DEFAULT.withChecks("none"));
        assertEquals(expected, verified.verdict("r").getLiteral(), requirements);
    }

    private static void assertInvariant(String expected, String program, String invariant) {
        assertVerdict(expected, program, "require r: G (" + invariant + ");");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
        x : BOOL;                # x := NOT x;                       # odd := x XOR x;
        w : BYTE;                # w.0 := NOT w.0;                   # w.1 := NOT w.1; odd := w.0 <> w.0;
        a : ARRAY[0..1] OF BOOL; # a[0] := NOT a[0]; a[1] := a[0];   # VAR c : ARRAY[0..1] OF BOOL; END_VAR c := a; odd := c[0] <> c[1];
        a : ARRAY[0..1] OF BOOL; # a[0] := NOT a[0]; a[1] := a[0];   # VAR i : INT; END_VAR odd := FALSE; FOR i := 0 TO 1 DO odd := odd XOR a[i]; END_FOR;
        a : ARRAY[0..1] OF BOOL := [TRUE, FALSE]; i : INT; # i := 1 - i; # odd := a[i] <> a[i];
        i : INT := 1;            # i := 1 - i;                       # CASE i OF 0: odd := i = 1; END_CASE;
        i : INT;                 # i := 5;                           # FOR i := 0 TO 1 DO odd := i = 5; END_FOR;
        s : STRING[1] := 'a';    # s := 'b';                         # s := 'a'; odd := s <> 'a';
        f : SR;                  # f(S1 := FALSE, R := TRUE);        # f(S1 := TRUE, R := FALSE); odd := NOT f.Q1;
        f : TON;                 # f(IN := FALSE);                   # f(IN := TRUE); odd := NOT f.Q;
        x AT %IX0.0 : BOOL;      # VAR y : BOOL; END_VAR y := x;     # odd := x XOR x;
        """)
    void anyTwoAccessesCanBeParted(String globals, String fast, String slow) {
        String all = globals + " odd : BOOL;";
        assertInvariant("violated", Configured.of(all, fast, slow), "!odd");
        assertInvariant(
                "holds", Configured.of(all, Configured.FAST, fast, "INTERVAL := T#20ms, PRIORITY := 0", slow), "!odd");
    }

    @Test
    void eachTaskHasItsOwnCopyOfAFunction() {
        String program = Configured.of("x, odd : BOOL;", "x := Same(NOT x, FALSE) ;", "odd := NOT Same(TRUE, x);")
                + "FUNCTION Same : BOOL VAR_INPUT v, unused : BOOL; END_VAR unused := x; Same := v; END_FUNCTION";
        assertInvariant("holds", program, "!odd");
    }

    @Test
    void temporariesStartAnewInEachReleaseOfAStep() {
        String program = Configured.of(
                "x, odd : BOOL;",
                Configured.FAST,
                "VAR_TEMP again : BOOL; END_VAR odd := odd OR again; again := TRUE; x := NOT x;",
                "INTERVAL := T#40ms, PRIORITY := 1",
                "x := NOT x;");
        assertInvariant("holds", program, "!odd");
    }

    @Test
    void theIntervalsLimitHowOftenATaskRunsBetweenTwoReleasesOfAnother() {
        String program = Configured.of("n, seen : USINT;", "n := n + 1;", "seen := n; n := 0;");
        assertInvariant("holds", program, "seen <= 3");
        assertInvariant("violated", program, "seen <= 2");
    }

    @Test
    void anEventNeedNotComeAndKeepsItsDistance() {
        String program = Configured.of(
                "n, seen : USINT;",
                "SINGLE := %IX0.0, INTERVAL := T#20ms, PRIORITY := 0",
                "n := n + 1;",
                Configured.SLOW,
                "seen := n; n := 0;");
        assertInvariant("holds", program, "seen <= 2");
        assertInvariant("violated", program, "seen <= 1");
        assertVerdict("violated", program, "require r: F Fast.ran;");
        assertVerdict("holds", program, "require r: G F Slow.ran;");
    }

    @Test
    void aTimerCountsTheTimeBetweenTheStartsOfItsTask() {
        String program = Configured.of(
                "n : USINT; done : BOOL;",
                "IF n < 20 THEN n := n + 1; END_IF;",
                "VAR wait : TON; END_VAR wait(IN := TRUE, PT := T#50ms); done := wait.Q;");
        // The timer starts at 0 or 10 ms, and the release of 40 or 60 ms sees its end.
        assertInvariant("holds", program, "done -> n >= 6");
        assertInvariant("violated", program, "done -> n >= 7");
        assertInvariant("holds", program, "n >= 9 -> done");
        assertInvariant("violated", program, "n >= 8 -> done");
    }

    @Test
    void aDeadlineCountsTheTimeOfTheSchedule() {
        String program = Configured.of("x, y : BOOL;", "x := TRUE;", "y := x;");
        assertVerdict("holds", program, "require r: whenever x then y within 20ms;");
        assertVerdict("violated", program, "require r: whenever x then y within 9ms;");
    }

    @Test
    void anAssumedInvariantOfTheInputsHoldsOfEveryReading() {
        String program = Configured.of(
                "a AT %IX0.0 : BOOL; b AT %IX0.1 : BOOL; odd, x : BOOL;",
                Configured.FAST,
                "odd := odd OR a AND b; x := NOT x;",
                "INTERVAL := T#40ms, PRIORITY := 1",
                "x := NOT x;");
        assertInvariant("violated", program, "!odd");
        assertVerdict("holds", program, "assume apart: G !(a & b); require r: G !odd;");
    }

    @Test
    void aWarmRestartBeginsTheScheduleAnew() {
        String program = Configured.of("x, odd : BOOL;", "x := TRUE;", "odd := NOT x;");
        assertEquals(
                Verdict.HOLDS,
                Verified.of(program, "require r: G !odd;", Options.DEFAULT.withRestarts(true))
                        .verdict("r"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        INTERVAL := T#20ms                                 | 6 | the task Slow has no PRIORITY
        PRIORITY := 1                                      | 6 | needs a constant INTERVAL
        SINGLE := %IX0.0, PRIORITY := 1                    | 6 | needs a least distance
        SINGLE := x, INTERVAL := T#20ms, PRIORITY := 1     | 6 | a program writes x, which releases Slow
        INTERVAL := T#20ms, PRIORITY := -1                 | 6 | a priority is from 0
        INTERVAL := T#100003ms, PRIORITY := 0              | 4 | the hyper-period of the tasks is 1,000,030 ms
        INTERVAL := T#10s, PRIORITY := 1                   | 6 | 999 releases can pre-empt one of Slow
        """)
    void whatCannotBeScheduledIsRefusedWithTheCause(String settings, int line, String cause) {
        String program = Configured.of("x : BOOL;", Configured.FAST, "x := NOT x;", settings, "x := NOT x;");
        Diagnostic refusal = Verified.refusal(program, "", Options.DEFAULT);
        assertTrue(refusal.message().contains(cause), refusal.message());
        assertEquals(line, refusal.source().line());
    }

    @Test
    void theProgramsOfARefusedConfigurationCanBeVerifiedAlone() {
        String program = Configured.of(
                "x : BOOL;", Configured.FAST, "VAR y : BOOL; END_VAR y := TRUE;", "INTERVAL := T#20ms", "x := NOT x;");
        Options alone = Options.DEFAULT.withUnit("Quick").withSpecs(List.of("G y"));
        assertEquals(Verdict.HOLDS, Verified.of(program, "", alone).verdict("spec1"));
    }

    @Test
    void aCycleTimeIsRefused() {
        String program = Configured.of("x : BOOL;", "x := NOT x;", "x := NOT x;");
        assertEquals(
                "cycle-time",
                Verified.refusal(program, "", Options.DEFAULT.withCycleTime("5ms"))
                        .code());
    }
}
