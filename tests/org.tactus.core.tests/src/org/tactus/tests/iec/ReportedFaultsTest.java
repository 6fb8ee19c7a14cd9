package org.tactus.tests.iec;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tactus.tests.iec.Fixtures.problems;
import static org.tactus.tests.iec.Fixtures.program;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.result.Verdict;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Verifier;

/** Inputs of the kinds on which other compilers and verifiers have been reported to go wrong. */
class ReportedFaultsTest {
    private static List<SourceFile> project(String date, String body) {
        return List.of(new SourceFile("p.xml", """
                <project xmlns="http://www.plcopen.org/xml/tc6_0201"><fileHeader creationDateTime="%s"/>
                <types><pous><pou name="p" pouType="program"><interface><outputVars>
                <variable name="horn"><type><BOOL/></type></variable></outputVars></interface>
                <body>%s</body></pou></pous></types></project>""".formatted(date, body)));
    }

    private static Verdict hornIsSilent(List<SourceFile> files) {
        return Verifier.verify(files, Options.DEFAULT.withSpecs(List.of("G !horn")), Monitor.SILENT)
                .report()
                .getResults()
                .get(0)
                .getVerdict();
    }

    @ParameterizedTest
    @ValueSource(strings = {"<FBD/>", "<LD/>", "<SFC/>"})
    void aGraphicalBodyIsNeverTakenForEmpty(String body) {
        InputException refusal =
                assertThrows(InputException.class, () -> hornIsSilent(project("2020-01-30T08:00:00", body)));
        assertEquals("not-imported", refusal.diagnostics().get(0).code());
    }

    @Test
    void xmlThatBreaksTheSchemaIsReadWithItsBody() {
        assertEquals(Verdict.VIOLATED, hornIsSilent(project("30.1.20 8:00", "<ST>horn := TRUE;</ST>")));
    }

    @Test
    void temporaryArraysAndStructuresStartAnewInEachCall() {
        new Plc(
                        "TYPE pair : STRUCT m : INT := 1; END_STRUCT END_TYPE FUNCTION_BLOCK b VAR_OUTPUT o : INT; END_VAR VAR_TEMP v : ARRAY [0..1] OF INT; s : pair; END_VAR v[1] := v[1] + 10; s.m := s.m + 1; o := v[1] + s.m; END_FUNCTION_BLOCK "
                                + program("i : b;", "i(); i();"))
                .cycle()
                .cycle()
                .expect("i.o=12");
    }

    @Test
    void aFunctionGetsACopyOfAnArray() {
        new Plc(
                        "FUNCTION f : INT VAR_INPUT v : ARRAY [0..1] OF INT; END_VAR v[0] := v[0] + v[1]; f := v[0]; END_FUNCTION "
                                + program("w : ARRAY [0..1] OF INT := [3, 4]; n : INT;", "n := f(w);"))
                .cycle()
                .expect("n=7 w[0]=3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a loop tests before its first pass | i, n : INT;                       | FOR i := -1 TO 0 BY -1 DO n := n + 1; END_FOR | n=0
            unsigned division stays unsigned   | u : UDINT := 4000000000;          | u := u/3;                                   | u=1333333333
            AND on an integer is bitwise       | d : DINT := 14;                   | d := d AND 3;                                 | d=2
            an empty branch does nothing       | n : INT := 1;                     | CASE n OF 1: 2: n := 5; ELSE n := 6; END_CASE | n=1
            an unknown pragma is skipped       | {attribute 'hide'} n : INT;       | {region "a"} n := 1; {endregion}              | n=1
            """)
    void aSingleCycle(String claim, String variables, String body, String expected) {
        new Plc(program(variables, body)).cycle().expect(expected);
    }

    @Test
    void countersCountDownOnTheRisingEdge() {
        Plc plc = new Plc(
                "PROGRAM p VAR_INPUT x : BOOL; END_VAR VAR d : CTD; u : CTUD; END_VAR d(CD := x); u(CD := x); END_PROGRAM");
        plc.cycle("x=TRUE").expect("d.CV=-1 u.CV=-1").cycle().cycle("x=FALSE").expect("d.CV=-1 u.CV=-1");
    }

    @Test
    void aPulseIgnoresANewTrigger() {
        Plc plc = new Plc(
                "PROGRAM p VAR_INPUT x : BOOL; END_VAR VAR t : TP; END_VAR t(IN := x, PT := T#30ms); END_PROGRAM");
        plc.cycle("x=TRUE")
                .cycle("x=FALSE")
                .cycle("x=TRUE")
                .expect("t.Q=TRUE")
                .cycle()
                .expect("t.Q=FALSE");
    }

    @ParameterizedTest
    @ValueSource(strings = {"// last", "(* last *)"})
    void aBodyMayEndInACommentWithoutALineBreak(String comment) {
        assertEquals(Verdict.VIOLATED, hornIsSilent(project("", "<ST>horn := TRUE; " + comment + "</ST>")));
    }

    @Test
    void instancesDoNotShiftTheLineOfAnError() {
        assertEquals(
                List.of("4:1 unknown-name: nobody is not declared"),
                problems(program("a, b : TON; c : CTU;", "a(); b(); / c(); / nobody := 1;")));
    }

    @Test
    void aPointerInAnOperandIsReportedAtTheOperand() {
        assertTrue(
                problems(program("t : TON;", "LD TRUE / ST data->t.IN")).get(0).startsWith("3:8 syntax"));
    }
}
