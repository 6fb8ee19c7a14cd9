package org.tactus.tests.iec;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tactus.tests.iec.Fixtures.lowered;
import static org.tactus.tests.iec.Fixtures.problems;
import static org.tactus.tests.iec.Fixtures.program;
import static org.tactus.tests.iec.Fixtures.refusal;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each mistake is reported once, with its position, its code and its cause. */
class DiagnosticsTest {
    private static final String VARIABLES =
            "start : BOOL; i : INT; u : UINT; d : DINT; t : TON; v : ARRAY[1..3] OF INT;"
                    + " END_VAR VAR CONSTANT k : INT := 1;";

    private static void assertOnly(String expected, List<String> found) {
        assertTrue(found.size() == 1 && found.get(0).startsWith(expected), found.toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            LD strat / ST i            | 2:4 unknown-name: strat is not declared; did you mean start?
            CAL TON                    | 2:5 unknown-name: TON is a FUNCTION_BLOCK, not a variable
            LD t.Q1                    | 2:6 unknown-member: TON has no member Q1; it has IN, PT, Q, ET
            LD t.clock                 | 2:6 unknown-member: TON has no member clock
            JMP dnoe / done: RET       | 2:5 unknown-label: there is no label dnoe in this body; did you mean done?
            LD start / JMPNC x         | 3:1 unknown-function: there is no operator or function named JMPNC; did you mean JMPCN?
            a: RET / A: RET            | 3:1 duplicate: A is declared already, at a.il:2:1
            LD 16#FG                   | 2:4 literal: 16#FG is not a number
            LD T#1us                   | 2:4 literal: T#1us is not a time in whole milliseconds
            LD d / ST i                | 3:1 type-mismatch: the current result is DINT, but INT is needed here; DINT_TO_INT converts it
            LD i / ADD u               | 3:5 type-mismatch: u is UINT, but INT is needed here
            LD i / JMPC a / a: RET     | 3:1 type-mismatch: the current result is INT, but BOOL is needed
            LD 2 / ST start            | 3:1 type-mismatch: the current result is a number, but BOOL is needed
            LD 100 / ST t.PT           | 3:1 type-mismatch: the current result is a number, but TIME is needed here; write a time as
            LD start / S i             | 3:3 type-mismatch: i is INT, but BOOL is needed
            LD 1 / ROL i               | 3:1 type-mismatch: ROL needs to know the width
            CAL i                      | 2:5 type-mismatch: i is INT, not an instance
            LD 40000 / ST i            | 3:1 out-of-range: 40000 does not fit INT (-32768..32767)
            LD start / SEL 1, -1 / ST u | 4:1 out-of-range: the current result, which can be -1..1, does not fit UINT
            LD v[4]                    | 2:6 out-of-range: the index 4 is outside the bounds of v (1..3)
            LD T#25d                   | 2:4 out-of-range: T#25d does not fit TIME
            LD 1 / ST k                | 3:4 not-writable: k is CONSTANT
            LD 1 / ST t.Q              | 3:4 not-writable: t.Q is no input, so only TON can write it
            LD 1 / ST 2                | 3:4 not-writable: a variable is needed here
            CAL t(PV := 1)             | 2:7 arguments: TON has no input PV; it has IN, PT
            CAL t(Q := start)          | 2:7 arguments: Q is an output, so it takes =>
            CAL t(IN := 1, IN := 0)    | 2:16 arguments: IN is given twice
            CAL t(start, PT := T#1s)   | 2:14 arguments: either all
            LD i / LIMIT 3             | 3:1 arguments: LIMIT takes 3 (MN, IN, MX), but gets 2, counting the current result
            SEL(G := start, IN0 := i)  | 2:1 arguments: SEL needs the argument IN1
            LD                         | 2:1 operand: LD takes one operand
            LD start / NOT start       | 3:1 operand: NOT takes no operand
            RET start                  | 2:1 operand: RET takes no operand
            LD 1 / AND( start / RET / ) | 4:1 bracket: RET cannot stand inside brackets
            LD 1 / AND( start / a: / ) | 4:1 bracket: a label cannot
            ST i                       | 2:1 accumulator: ST needs the current result, but nothing has been loaded yet
            LD 1 / OR( / AND start / ) | 4:1 accumulator: AND needs the current result
            LD start / JMPC a / LD i / a: ST i | 5:4 accumulator: ST needs the current result, but it is BOOL on one way here and INT on another
            LD 0 / a: ADD 1 / JMP a    | 3:4 accumulator: ADD needs the current result, but its type cannot be told
            LD start / CAL t / ST start | 4:1 accumulator-after-call: the standard leaves
            LD %IZ0                    | 2:4 address: %IZ0 is not an address
            """)
    void reportsAMistakeInABody(String body, String expected) {
        assertOnly(expected, problems(program(VARIABLES, body)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PROGRAM p VAR a : BOLL; END_VAR / LD a / ST a / END_PROGRAM             | 1:19 unknown-type: there is no type or function block named BOLL; did you mean BOOL?
            PROGRAM p VAR a, A : INT; END_VAR END_PROGRAM                           | 1:18 duplicate: A is declared already
            TYPE INT : DINT; END_TYPE                                               | 1:6 duplicate: INT is the name of a standard type
            FUNCTION_BLOCK ton END_FUNCTION_BLOCK                                   | 1:16 hides-standard: this ton is used in place
            TYPE E : (On, Off); END_TYPE PROGRAM p VAR on, e : E; END_VAR e := On; END_PROGRAM | 1:68 hides-value: this is the variable on
            FUNCTION_BLOCK b VAR inner : b; END_VAR END_FUNCTION_BLOCK              | 1:30 circular: b is declared in terms of itself
            VAR_GLOBAL CONSTANT a : INT := b; b : INT := a; END_VAR                 | 1:46 circular: a is declared
            TYPE r : ARRAY[3..1] OF INT; END_TYPE                                   | 1:16 declaration: the range 3..1 is empty
            PROGRAM p VAR_TEMP t : TON; END_VAR END_PROGRAM                         | 1:24 declaration: an instance of a block keeps its state
            PROGRAM p VAR a : BOOL R_EDGE; END_VAR END_PROGRAM                      | 1:24 declaration: only a BOOL input
            VAR a : INT; END_VAR                                                    | 1:1 declaration: VAR belongs in a PROGRAM
            TYPE r : ARRAY[1..2] OF INT := [1, 2(0)]; END_TYPE                      | 1:36 initial-value: the array has room for only 2
            TYPE r : INT (1..5) := 6; END_TYPE                                      | 1:24 out-of-range: 6 does not fit INT (1..5)
            PROGRAM p VAR n : INT; v : ARRAY[0..n] OF INT; END_VAR END_PROGRAM      | 1:37 not-constant: a constant is needed here, and n is not
            FUNCTION f : INT / LD 1 / END_FUNCTION                                  | 1:10 no-result: nothing is stored in f
            VAR_GLOBAL g : INT; END_VAR PROGRAM p VAR_EXTERNAL g : BOOL; END_VAR END_PROGRAM | 1:52 external: g is BOOL here, but the global at a.il:1:12 is INT
            FUNCTION f VAR_IN_OUT a : INT; END_VAR END_FUNCTION PROGRAM p / f(a := 1) / END_PROGRAM | 2:8 not-writable: a needs a variable
            FUNCTION f VAR_IN_OUT a : INT; END_VAR END_FUNCTION PROGRAM p / f() / END_PROGRAM | 2:1 arguments: each call of f must give the in-out a
            PROGRAM p END_PROGRAM CONFIGURATION c PROGRAM i WITH t : p; END_CONFIGURATION | 1:54 unknown-name: there is no task named t
            """)
    void reportsAMistakeInADeclaration(String text, String expected) {
        assertOnly(expected, problems(text));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            i : INT;                                    | LD i / ADR              | 3:1 unsupported: the function ADR
            r AT %MD0 : REAL;                           | LD %MD0                 | 2:4 overlap:
            w AT %MW0 : WORD;                           | LD %MX1.7               | 2:4 overlap: %MX1.7 and w at %MW0 (a.il:1:15) may overlap
            w AT %MW2 : WORD;                           | LD %MB3                 | 2:4 overlap:
            d AT %MW0 : DINT;                           | LD %MW1                 | 2:4 overlap:
            a AT %MW0 : INT (0..9);                     | LD %MW0                 | 2:4 overlap:
            a AT %QB0 : BYTE := 1; b AT %QB0 : BYTE := 2; | RET                   | 1:38 overlap:
            """)
    void refusesWhatItCannotModel(String variables, String body, String expected) {
        assertOnly(expected, List.of(refusal(program(variables, body))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FUNCTION f : INT f := g(); END_FUNCTION FUNCTION g : INT g := f(); END_FUNCTION | 1:23 recursion: g is called here while it is running
            PROGRAM q p(); END_PROGRAM PROGRAM p / CAL q / END_PROGRAM | 1:11 recursion: p is called here while it is running
            PROGRAM p END_PROGRAM CONFIGURATION c TASK t(PRIORITY := 1, INTERVAL := T#1s); / PROGRAM a WITH t : p; PROGRAM b : p; END_CONFIGURATION | 2:31 unsupported: b has no task
            PROGRAM p END_PROGRAM CONFIGURATION c / TASK t(SINGLE := %IX0.0); PROGRAM a WITH t : p; END_CONFIGURATION | 2:6 unsupported: the event task t needs a least distance
            PROGRAM p VAR_EXTERNAL g : INT; END_VAR END_PROGRAM CONFIGURATION c PROGRAM a : p; END_CONFIGURATION | 1:24 external: the configuration declares no global g
            """)
    void refusesAUnitAsAWhole(String text, String expected) {
        assertOnly(expected, List.of(refusal(text)));
    }

    @Test
    void aRefusalMattersOnlyToAUnitThatNeedsIt() {
        String sizing = "FUNCTION size : INT VAR_INPUT x : INT; END_VAR size := SIZEOF(x); END_FUNCTION ";
        new Plc(sizing + program("i : INT;", "LD 1 / ST i")).cycle().expect("i=1");
    }

    @Test
    void neighbouringAddressesDoNotOverlap() {
        String body = "LD %IW4 / LD %IW5 / LD %IX0.8 / LD %IX1.0 / LD %QW4 / LD %IW1.4";
        assertEquals(
                6,
                lowered(program("", body)).getVariables().stream()
                        .filter(each -> !each.isHidden())
                        .count());
    }
}
