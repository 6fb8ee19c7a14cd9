package org.tactus.tests.iec;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tactus.tests.iec.Fixtures.program;
import static org.tactus.tests.iec.Projects.errors;
import static org.tactus.tests.iec.Projects.files;
import static org.tactus.tests.iec.Projects.verify;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.result.Verdict;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Verifier;

/** An error stops the units that it bears on, and no others. */
class BrokenUnitsTest {
    private static final String SOUND =
            "TYPE good : (red, green); END_TYPE / " + program("q : BOOL; e : good;", "q := TRUE;");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "FUNCTION_BLOCK b VAR n : INT; END_VAR n := ; END_FUNCTION_BLOCK",
                "FUNCTION_BLOCK b VAR n : POINTER TO INT; END_VAR END_FUNCTION_BLOCK",
                "FUNCTION_BLOCK b VAR n : INT; END_VAR n := nobody; END_FUNCTION_BLOCK",
                "FUNCTION_BLOCK b VAR n : INT; END_VAR IF n > 0 THEN",
                "FUNCTION_BLOCK b EXTENDS c END_FUNCTION_BLOCK",
                "FUNCTON_BLOCK b VAR n : INT; END_VAR n := 1; END_FUNCTION_BLOCK",
                "FUNCTION_BLOCK b END_FUNCTION_BLOCK ACTION reset: n := 0; END_ACTION",
                "FUNCTION b : INT b := 1; END_FUNCTION FUNCTION b : INT b := 2; END_FUNCTION",
                "INTERFACE b METHOD m END_METHOD END_INTERFACE",
                "TYPE u : UNION n : INT; END_UNION END_TYPE",
                "VAR_GLOBAL g : POINTER TO INT; END_VAR"
            })
    void anErrorElsewhereIsReportedAndStopsNothing(String broken) {
        assertEquals(
                Verdict.HOLDS,
                verify(Options.DEFAULT, "G q", SOUND + " / " + broken).getVerdict());
        assertEquals(
                Verdict.HOLDS,
                verify(Options.DEFAULT, "G q", broken + " / " + program("q : BOOL;", "q := TRUE;"))
                        .getVerdict());
        assertEquals(1, errors(files(SOUND, broken), Options.DEFAULT).size());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FUNCTION_BLOCK TON VAR_INPUT IN BOOL; END_VAR END_FUNCTION_BLOCK          | t : TON;  | t();     | syntax
            FUNCTON_BLOCK TON END_FUNCTION_BLOCK                                      | t : TON;  | t();     | syntax
            (* FUNCTION_BLOCK TON END_FUNCTION_BLOCK                                  | t : TON;  | t();     | syntax
            FUNCTION ABS : INT VAR_INPUT i : INT; END_VAR ABS := ; END_FUNCTION       | n : INT;  | n := ABS(n); | syntax
            FUNCTION_BLOCK b VAR n : INT; END_VAR n := m; END_FUNCTION_BLOCK          | i : b;    | i();     | unknown-name
            FUNCTION_BLOCK b VAR n, n : INT; END_VAR END_FUNCTION_BLOCK               | i : b;    | ;        | duplicate
            FUNCTION_BLOCK b / l: / l: / RET / END_FUNCTION_BLOCK                     | i : b;    | i();     | duplicate
            FUNCTION_BLOCK b END_FUNCTION_BLOCK FUNCTION_BLOCK b END_FUNCTION_BLOCK   | i : b;    | i();     | duplicate
            FUNCTION_BLOCK b END_FUNCTION_BLOCK n := 1; END_FUNCTION_BLOCK            | i : b;    | i();     | syntax
            FUNCTION_BLOCK b END_FUNCTION_BLOCK ACTION a: ; END_ACTION                | i : b;    | i();     | unsupported
            TYPE LWORD : BOOL; END_TYPE                                               | v : LWORD; | ;       | duplicate
            TYPE e : (u, u); END_TYPE                                                 | v : e;    | ;        | duplicate
            TYPE e : (u, ); END_TYPE                                                  | v : e;    | ;        | syntax
            VAR_GLOBAL g : INT := ; END_VAR                                           | n : INT;  | n := g;  | syntax
            VAR_GLOBAL g : INT; g : BOOL; END_VAR                                     | n : INT;  | n := g;  | duplicate
            VAR g : INT; END_VAR                                                      | n : INT;  | n := g;  | declaration
            CONFIGURATION c VAR_GLOBAL g : INT; END_VAR TASK; END_CONFIGURATION       | END_VAR VAR_EXTERNAL g : INT; | ; | syntax
            VAR_CONFIG p.n : INT := 3; END_VAR                                        | n : INT;  | ;        | unsupported
            """)
    void whatNeedsTheBrokenPartFailsWithItsError(String broken, String variables, String body, String code) {
        Diagnostic cause = assertThrows(
                        InputException.class, () -> verify(Options.DEFAULT, "G TRUE", broken, program(variables, body)))
                .diagnostics()
                .get(0);
        assertEquals("f0.st " + code, cause.source().file() + " " + cause.code(), cause::toString);
    }

    @Test
    void aConfigurationWithAnErrorGivesItsProgramsNoCycleTime() {
        String timed = program("t : TON; n : USINT;", "t(IN := TRUE, PT := T#20ms); n := MIN(n + 1, 3);");
        String configuration =
                "CONFIGURATION c TASK t(INTERVAL := T#10ms); PROGRAM a WITH t : p; PROGRAM b WITH %s : p; END_CONFIGURATION";
        assertEquals(
                Verdict.HOLDS,
                verify(Options.DEFAULT, "G (t.Q -> n = 3)", timed, configuration.formatted("t"))
                        .getVerdict());
        assertEquals(
                Verdict.VIOLATED,
                verify(Options.DEFAULT, "G (t.Q -> n = 3)", timed, configuration.formatted("slow"))
                        .getVerdict());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            t : Tc2_Standard.TON;   | namespaces are not supported
            v : ARRAY [*] OF INT;   | arrays of variable length are not supported
            r : REFERENCE TO INT;   | pointers and references are not supported
            """)
    void whatVendorsAddIsRefusedByName(String declaration, String message) {
        List<String> found = errors(files(program(declaration, ";")), Options.DEFAULT);
        assertTrue(found.get(0).contains(message), found::toString);
    }

    @Test
    void theOtherDeclarationsOfAListCanStillBeUsed() {
        String lists =
                "VAR_GLOBAL CONSTANT a : REF_TO INT; k : INT := 4; END_VAR TYPE s : STRUCT m INT; END_STRUCT t : INT := 3; END_TYPE";
        assertEquals(
                Verdict.HOLDS,
                verify(Options.DEFAULT, "G n = 7", lists, program("n : INT; v : t;", "n := k + v;"))
                        .getVerdict());
    }

    @Test
    void checkReportsTheSyntaxErrorOfEachUnitAndTheErrorsOfTheOthers() {
        assertEquals(
                List.of("1:16 syntax", "2:11 unknown-name", "3:16 syntax"),
                errors(
                                files(
                                        "PROGRAM a x := ; END_PROGRAM / PROGRAM b y := 1; END_PROGRAM / PROGRAM c IF x END_PROGRAM"),
                                Options.DEFAULT)
                        .stream()
                        .map(error -> error.replaceFirst(": .*", ""))
                        .toList());
    }

    @Test
    void aBrokenProgramIsNotReplacedByTheBlockThatItUses() {
        List<SourceFile> files =
                files("FUNCTION_BLOCK b END_FUNCTION_BLOCK PROGRAM main VAR i : b END_VAR END_PROGRAM");
        Options options = Options.DEFAULT.withSpecs(List.of("G TRUE"));
        assertEquals(
                "syntax",
                assertThrows(InputException.class, () -> Verifier.verify(files, options, Monitor.SILENT))
                        .diagnostics()
                        .get(0)
                        .code());
    }

    @Test
    void theReportSaysThatThereAreErrorsElsewhere() {
        Options options = Options.DEFAULT.withUnit("p").withSpecs(List.of("G q"));
        List<String> warnings = Verifier.verify(
                        files(SOUND, "PROGRAM b x := 1; y := 1; END_PROGRAM"), options, Monitor.SILENT)
                .report()
                .getWarnings();
        assertEquals(
                List.of(
                        "f1.st:1:11: code that is not used here has an error (x is not declared); check lists it and 1 more"),
                warnings);
    }
}
