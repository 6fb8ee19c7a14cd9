package org.tactus.tests.iec;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tactus.tests.iec.Fixtures.lowered;
import static org.tactus.tests.iec.Fixtures.problems;
import static org.tactus.tests.iec.Fixtures.program;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tactus.model.program.Role;

class StatementsTest {
    private static final String COUNTER =
            "FUNCTION_BLOCK counter VAR_INPUT by_ : INT; END_VAR VAR_OUTPUT sum : INT; END_VAR sum := sum + by_; ENO := sum < 3; END_FUNCTION_BLOCK ";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a, b : INT;                     | a := b := 7;                                          | a=7 b=7
            q, p : BOOL; s : INT;           | q S= s=0; p := TRUE; p R= q; q R= FALSE;              | q=TRUE p=FALSE
            n : INT; i : USINT;             | FOR i := 9 TO 1 BY -4 DO n := n + 1; EXIT; END_FOR    | n=1 i=9
            n : INT; i : USINT;             | FOR i := 9 TO 2 BY -4 DO n := n + 1; END_FOR          | n=2 i=1
            n, i : INT; e : INT := 9;       | FOR i := 1 TO e DO e := 3; n := n + 1; END_FOR        | n=3
            w : WORD;                       | w.%X3 := TRUE; w.0 := w.3;                            | w=9
            a : INT := -8;                  | a := SHR(a, 2);                                       | a=-2
            a, b : BOOL := TRUE; n : INT;   | n := a + b + NOT a;                                   | n=2
            v : ARRAY [1..4] OF INT := 5, 2(6), 7; n : INT; | n := v[1] * 100 + v[3] * 10 + v[4];   | n=567
            s : STRUCT m : INT := 4; t : ARRAY [0..1] OF STRUCT k : INT := 2; END_STRUCT; END_STRUCT; | s.t[1].k := s.m + s.t[0].k; | s.t[1].k=6
            t : TON; q : BOOL;              | t(IN := TRUE, PT := , Q => q, ET => );                | q=TRUE
            t : TON; q : BOOL; e : TIME;    | t(TRUE, T#0s, q, e);                                  | q=TRUE
            continue : BOOL;                | continue := TRUE; IF continue THEN RETURN; END_IF continue := FALSE; | continue=TRUE
            n : INT := 5; ok : BOOL := TRUE;| n := ADD(EN := FALSE, IN1 := n, IN2 := 1, ENO => ok); | n=0 ok=FALSE
            n : INT := 5; ok : BOOL;        | n := ADD(EN := TRUE, IN1 := n, IN2 := 1, ENO => ok);  | n=6 ok=TRUE
            n, z : INT; ok : BOOL := TRUE;  | n := DIV(IN1 := 6, IN2 := z, ENO => ok);              | ok=FALSE
            """)
    void runsOneCycle(String variables, String body, String expected) {
        new Plc(program(variables, body)).cycle().expect(expected);
    }

    @Test
    void labelsMayBeConstantsAndValuesOfEnumerations() {
        Plc plc = new Plc("""
                TYPE Mode : (Off, Slow, Fast); END_TYPE
                PROGRAM p VAR_INPUT m : Mode; n : INT; END_VAR VAR CONSTANT base : INT := 10; bit : INT := 2; END_VAR VAR a, b : INT; END_VAR
                CASE m OF Off: a := 1; Mode.Slow, Mode#Fast: a := 2; a.bit := TRUE; END_CASE
                CASE n OF Fast: b := 1; base + 1: b := 2; base..20: b := 3; ELSE b := 4; END_CASE
                END_PROGRAM""");
        plc.cycle("m=0", "n=2").expect("a=1 b=1").cycle("m=2", "n=11").expect("a=6 b=2");
        plc.cycle("n=20").expect("b=3").cycle("n=21").expect("b=4");
    }

    @Test
    void aSelectorIsWorkedOutOnce() {
        new Plc("FUNCTION next : INT VAR_IN_OUT n : INT; END_VAR n := n + 1; next := n; END_FUNCTION "
                        + program("n, r : INT;", "CASE next(n) OF 3: r := 3; 2: r := 2; 1: r := 1; END_CASE"))
                .cycle()
                .expect("n=1 r=1")
                .cycle()
                .expect("n=2 r=2");
    }

    @ParameterizedTest
    @CsvSource({"i < 3 AND_THEN v[i], 0", "i > 2 OR_ELSE v[i], 0", "i < 3 AND v[i], 1"})
    void onlyTheShortOperatorsGuardTheirSecondOperand(String condition, int faults) {
        Plc plc = new Plc(program("i : INT := 7; v : ARRAY [0..2] OF BOOL; q : BOOL;", "q := " + condition + ";"));
        assertEquals(faults, plc.cycle().faults().size());
    }

    @Test
    void aBlockRunsOnlyIfEnabledAndReportsThroughEno() {
        Plc plc = new Plc(
                COUNTER
                        + "PROGRAM p VAR_INPUT go : BOOL; END_VAR VAR c : counter; n : INT; ok : BOOL; END_VAR c(EN := go, by_ := 2, sum => n, ENO => ok); END_PROGRAM");
        plc.cycle("go=TRUE").expect("n=2 ok=TRUE").cycle("go=FALSE").expect("n=2 ok=FALSE");
        plc.cycle("go=TRUE").expect("n=4 ok=FALSE");
    }

    @Test
    void aFunctionThatIsNotEnabledGivesItsInitialValueAndWritesNothing() {
        new Plc(
                        "FUNCTION f : INT VAR_IN_OUT io : INT; END_VAR VAR_OUTPUT o : INT; END_VAR / LD 9 / ST f / ST io / ST o / END_FUNCTION "
                                + program("a, b, c : INT := 1;", "a := f(EN := FALSE, io := b, o => c);"))
                .cycle()
                .expect("a=0 b=1 c=1");
    }

    @Test
    void allInstancesAndCallsShareAStaticVariable() {
        String ticket = "FUNCTION ticket : INT VAR_STAT n : INT := 10; END_VAR n := n + 1; ticket := n; END_FUNCTION "
                + program("a, b : INT;", "a := ticket(); b := ticket();");
        new Plc(ticket + " CONFIGURATION c PROGRAM i : p; END_CONFIGURATION")
                .cycle()
                .cycle()
                .expect("i.a=13 i.b=14");
        assertEquals(Role.IN_OUT, role(ticket, "ticket.n"), "other code may call it too");
    }

    @Test
    void aProgramThatOnlyTheVerifiedOneCallsKeepsItsState() {
        new Plc("PROGRAM sub VAR_INPUT d : INT; END_VAR VAR_OUTPUT n : INT; END_VAR n := n + d + p.k; END_PROGRAM "
                        + program("m : INT; k : INT := 1;", "sub(d := 2); m := sub.n;"))
                .cycle()
                .cycle()
                .expect("m=6 sub.n=6");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                             | sub(); m := sub.n; | STATE  | STATE
            ''                                             | m := sub.n;        | INPUT  | INPUT
            PROGRAM other sub(); END_PROGRAM               | sub(); m := sub.n; | IN_OUT | INPUT
            PROGRAM other sub.d := 1; END_PROGRAM          | sub(); m := sub.n; | STATE  | INPUT
            FUNCTION_BLOCK other sub(); END_FUNCTION_BLOCK | sub(); m := sub.n; | IN_OUT | INPUT
            """)
    void whatOtherCodeMayChangeInAProgramIsFree(String other, String body, String output, String input) {
        String text = "PROGRAM sub VAR_INPUT d : INT; END_VAR VAR_OUTPUT n : INT; END_VAR n := n + d; END_PROGRAM "
                + other + " " + program("m : INT;", body);
        assertEquals(
                List.of(output, input),
                List.of(role(text, "sub.n").name(), role(text, "sub.d").name()));
    }

    @Test
    void theNameOfAProgramIsItsInstanceInTheConfiguration() {
        new Plc("PROGRAM source VAR n : INT; END_VAR n := n + 1; END_PROGRAM " + program("m : INT;", "m := source.n;")
                        + " CONFIGURATION c PROGRAM s : source; PROGRAM i : p; END_CONFIGURATION")
                .cycle()
                .cycle()
                .expect("i.m=2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            EXIT;                                   | 2:1 loop: EXIT can stand only inside
            CASE n OF n: ; END_CASE                 | 2:11 not-constant:
            CASE n OF 5..1: ; END_CASE              | 2:11 case-label: the range 5..1 is empty
            CASE n OF 1..5: ; 3: ; END_CASE         | 2:19 case-label: an earlier label has the value 3
            CASE n OF 40000: ; END_CASE             | 2:11 out-of-range: 40000 does not fit INT
            FOR q := 0 TO 1 DO END_FOR              | 2:5 type-mismatch: q is BOOL
            WHILE n DO END_WHILE                    | 2:7 type-mismatch: n is INT
            n S= q;                                 | 2:1 type-mismatch: n is INT
            FOR n := 1 TO 3 n := 2; END_FOR         | 2:17 syntax: expected an operator, 'BY' or 'DO'
            n := 1; JMP over;                       | 2:9 unsupported: JMP is not supported
            n REF= n;                               | 2:3 unsupported: pointers and references
            n := ABS(EN => q, IN := 1);             | 2:10 arguments: EN is an input
            """)
    void saysWhatIsWrongOnce(String body, String expected) {
        List<String> found = problems(program("n : INT; q : BOOL;", body));
        assertEquals(1, found.size(), found::toString);
        assertTrue(found.get(0).startsWith(expected), found.get(0));
    }

    private static Role role(String text, String name) {
        return lowered(text).getVariables().stream()
                .filter(variable -> variable.getName().equals(name))
                .findFirst()
                .orElseThrow()
                .getRole();
    }
}
