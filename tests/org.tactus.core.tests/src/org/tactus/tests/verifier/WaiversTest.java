package org.tactus.tests.verifier;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.result.Report;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Verifier;

/** Which checks a waiver covers, and what may not be waived. */
class WaiversTest {
    /** The body starts in line 5. */
    private static final String UNIT = """
            FUNCTION share : INT VAR_INPUT parts : INT; END_VAR share := 100 / parts; END_FUNCTION
            FUNCTION_BLOCK Part VAR_INPUT di : INT; END_VAR VAR_OUTPUT q : INT; END_VAR q := 100 / di; END_FUNCTION_BLOCK
            PROGRAM unit VAR_INPUT a, n : INT; END_VAR VAR_OUTPUT x, y : INT; END_VAR
            VAR small : INT(0..9); table : ARRAY [0..2] OF INT; one, two : Part; H, once, waive : INT; flag : BOOL; END_VAR
            %s
            END_PROGRAM
            """;

    private static Report verify(String file, String program, String requirements, String checks) {
        Options options = Options.DEFAULT.withChecks(checks);
        return Verifier.verify(
                        List.of(new SourceFile(file, program), new SourceFile("unit.req", requirements)),
                        file.equals("unit.st") ? options.withUnit("unit") : options,
                        Monitor.SILENT)
                .report();
    }

    private static Report verify(String body, String requirements, String checks) {
        return verify("unit.st", UNIT.formatted(body.replace("~", "\n")), requirements, checks);
    }

    private static String waivedLines(Report report) {
        return report.getResults().stream()
                .filter(result -> result.getWaiver() != null)
                .map(result -> String.valueOf(result.getSource().line()))
                .collect(Collectors.joining(" "));
    }

    private static List<String> aboutWaivers(Report report) {
        return report.getWarnings().stream()
                .filter(warning -> warning.startsWith("unit.req"))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            small := a;~x := small + a;                     | range     | SMALL    | 5
            x := a + 1;~y := x + 1;                         | overflow  | x        | 5
            x := a + 1;~y := x + 1;                         | overflow  | x, y      | 5 6
            x := a / n;~y := a / n;                         | division  | y        | 6
            x := a / n;                                     | division  | n        | ''
            IF a / n > 1 THEN~x := a / n; END_IF;           | division  | n        | 5
            table[n] := 1;~x := table[a];                   | bounds    | table    | 5 6
            table[n] := 1;                                  | bounds    | table[1] | ''
            x := share(n);~y := share(a);                   | division  | x        | ''
            x := share(n);~y := share(a);                   | division  | share    | 1
            one(di := a);~two(di := n);                     | division  | one.q    | ''
            one(di := a);~two(di := n);                     | division  | one, two | 2
            LD a~ADD 1~ST x~LD x~ADD 1~ST y                 | overflow  | x        | 6
            LD a~ADD 1~ST x~LD x~ADD 1~ST y                 | overflow  | y        | 9
            LD a~DIV n~GT 1~JMPC done~LD 1~ST x~done: RET   | division  | x        | ''
            LD a~DIV n~GT 1~JMPC done~LD 1~ST x~done: RET   | division  | n        | 6
            IF a > 5 AND a < 3 THEN~x := 1;~END_IF;         | dead-code | x        | 6
            H := a / n;~once := a / n;~waive := a / n;      | division  | H        | 5
            H := a / n;~once := a / n;~waive := a / n;      | division  | once     | 6
            H := a / n;~once := a / n;~waive := a / n;      | division  | waive    | 7
            """)
    void aCheckIsAtWhatItsStatementAssignsOrElseAtWhatItTests(String body, String check, String at, String lines) {
        Report report = verify(body, "waive %s at %s \"known\";".formatted(check, at), check);

        assertEquals(lines, waivedLines(report));
        assertEquals(lines.isEmpty() ? 1 : 0, aboutWaivers(report).size(), report.getWarnings()::toString);
    }

    /** Each line of a body has one check of the kind. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pair(left := a,~right := n,~sum => small);   | range     | pair.left  | 5
            pair(left := a,~right := n,~sum => small);   | range     | pair       | 5 6
            pair(left := a,~right := n,~sum => small);   | range     | small      | 7
            small :=~digit(a);                           | range     | digit      | 6
            small :=~digit(a);                           | range     | small      | 5
            x := digit(a / n)~+ (9 / a);                 | division  | digit      | 5
            x := a / n + digit(n);                       | division  | digit      | ''
            x := digit(a / n)~+ (n / a);                 | division  | x          | 6
            IF a / n > 1 AND~n / a > 1 THEN END_IF;      | division  | n          | 5
            IF a / n > digit(1) THEN END_IF;             | division  | digit      | ''
            IF a + n > 1 THEN END_IF;                    | overflow  | a          | ''
            IF a + n > 1 THEN END_IF;                    | overflow  | a, n       | 5
            table[n] :=~other[a];                        | bounds    | table      | 5
            table[n] :=~other[a];                        | bounds    | other      | 6
            table[n] :=~other[n];                        | bounds    | table      | 5
            x := table[1 +~other[a]];                    | bounds    | other      | 6
            IF table[n] >~other[a] THEN END_IF;          | bounds    | table      | 5
            LD table[n]~ST other[a]                      | bounds    | other      | 6
            x := MUX(n, 1, 2);                           | bounds    | x          | 5
            {assert a > 0 AND n > 0}                     | assertion | a          | ''
            {assert a > 0 AND n > 0}                     | assertion | a, n       | 5
            IF a > 5 AND a < 3 THEN~x := digit(1); END_IF; | dead-code | x        | 6
            """)
    void aWaiverLeavesTheOtherChecksOfItsStatement(String body, String check, String at, String lines) {
        String unit = """
                FUNCTION digit : INT VAR_INPUT d : INT(0..9); END_VAR digit := d; END_FUNCTION
                FUNCTION_BLOCK Two VAR_INPUT left, right : INT(0..9); END_VAR VAR_OUTPUT sum : INT; END_VAR sum := left; END_FUNCTION_BLOCK
                PROGRAM unit VAR_INPUT a, n : INT; END_VAR VAR_OUTPUT x : INT; END_VAR
                VAR small : INT(0..9); table, other : ARRAY [0..2] OF INT; pair : Two; END_VAR
                %s
                END_PROGRAM
                """.formatted(body.replace("~", "\n"));

        Report report = verify("unit.st", unit, "waive %s at %s 'known';".formatted(check, at), check);

        assertEquals(lines, waivedLines(report), report.getWarnings()::toString);
    }

    @Test
    void aWaiverChangesNoVerdictAndIsDroppedWhereTheCheckHolds() {
        Report report = verify(
                "x := a / n;~IF n > 0 THEN x := a / n; END_IF;",
                "waive division at x 'costs $$5,  it$'s fine'; require r: G x < 9;",
                "default");

        assertEquals(
                List.of("violated null", "violated costs $5, it's fine", "holds null"),
                report.getResults().stream()
                        .map(result -> result.getVerdict() + " " + result.getWaiver())
                        .toList());
    }

    @Test
    void aWaiverWithoutEffectIsReportedWhereItStands() {
        assertEquals(
                List.of(
                        "unit.req:2:22: this waiver has no effect, since no division check is at n; there are some at y"),
                aboutWaivers(verify("x := a / n;~y := a / n;", "\nwaive division at x, n \"known\";", "default")));
        assertEquals(
                List.of("unit.req:1:19: division@unit.st:2:86 is not waived, since it is also at two.q"),
                aboutWaivers(verify("one(di := a); two(di := n);", "waive division at one \"known\";", "default")));
    }

    @Test
    void checkingTheFilesFindsAWaiverWithoutEffect() {
        List<SourceFile> files = List.of(
                new SourceFile("unit.st", UNIT.formatted("x := a / n;")),
                new SourceFile("unit.req", "verify unit; waive division at x, y 'known';"));

        assertEquals(
                List.of("unit.req:1:35: warning: this waiver has no effect, since no division check is at y"),
                Verifier.check(files, Options.DEFAULT).stream()
                        .map(Object::toString)
                        .toList());
    }

    @Test
    void inQuartzAnIndexIsAtEachArrayOfItsStatement() {
        String module = """
                module unit(nat{8} ?a, ?n, nat{8} y, [3]nat{8} t, o) { loop {
                y = o[n];
                next(t[a]) = o[n];
                pause; } }
                """;

        assertEquals("", waivedLines(verify("unit.qrz", module, "waive bounds at t, y 'known';", "default")));
        assertEquals("2", waivedLines(verify("unit.qrz", module, "waive bounds at o 'known';", "default")));
        assertEquals("2 3 3", waivedLines(verify("unit.qrz", module, "waive bounds at t, o 'known';", "default")));
    }

    @Test
    void aCheckThatIsOffStillMatches() {
        String body = "x := a + 1; y := a / n;";
        String waivers = "waive overflow at x \"known\"; waive dead-code at x \"known\";";

        assertEquals(List.of(), aboutWaivers(verify(body, waivers, "default")));
        assertEquals(
                1,
                aboutWaivers(verify(body, "waive overflow at flag \"known\";", "default"))
                        .size());
    }

    @Test
    void aRaceIsAtTheSharedVariable() {
        String plant = """
                VAR_GLOBAL m, n, sum : INT; END_VAR
                PROGRAM Quick m := m + 1; n := n + 1; END_PROGRAM
                PROGRAM Tardy sum := m + n;
                n := 0;
                m := 0; END_PROGRAM
                CONFIGURATION Plant
                TASK Fast(INTERVAL := T#10ms, PRIORITY := 0); TASK Slow(INTERVAL := T#20ms, PRIORITY := 1);
                PROGRAM q WITH Fast : Quick; PROGRAM t WITH Slow : Tardy;
                END_CONFIGURATION
                """;

        assertEquals("4", waivedLines(verify("plant.st", plant, "waive lost-update at n \"known\";", "default")));
        assertEquals(
                "3 5", waivedLines(verify("plant.st", plant, "waive inconsistent-read at m, n \"known\";", "default")));
        assertEquals(
                "", waivedLines(verify("plant.st", plant, "waive inconsistent-read at sum \"known\";", "default")));
    }

    @Test
    void inQuartzADelayedAssignmentCountsToo() {
        String module = """
                module unit(nat{8} ?a, nat{4} now, nat{4} later) { loop {
                now = a;
                next(later) = a;
                pause; } }
                """;

        assertEquals("2", waivedLines(verify("unit.qrz", module, "waive range at now \"known\";", "default")));
        assertEquals("3", waivedLines(verify("unit.qrz", module, "waive range at later \"known\";", "default")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"termination", "causality", "conflict", "instantaneous", "spin"})
    void aFaultThatEndsTheRunIsRefusedByName(String check) {
        assertRefused("1:7: error: " + check + " cannot be waived", "waive " + check + " at x \"known\";");
    }

    @Test
    void inSmvEveryFaultEndsTheRun() {
        String model = "MODULE main VAR x : 0..3; ASSIGN init(x) := 0; next(x) := x + 1;";

        InputException refusal = assertThrows(
                InputException.class, () -> verify("unit.smv", model, "waive range at x \"known\";", "default"));
        assertTrue(refusal.diagnostics().toString().contains("range cannot be waived"), refusal::toString);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            waive r "known"; require r: G x < 9; | 1:7: error: r cannot be waived, since it is no built-in check
            waive rnage at x "known";            | 1:7: error: there is no check 'rnage' to waive; choose from division,
            waive range "known";                 | 1:7: error: a waiver names a variable
            waive range at smal "known";         | 1:16: error: unit has no variable 'smal'; did you mean small?
            waive range at small;                | 1:7: error: a waiver needs a reason
            waive range at small "";             | 1:22: error: a waiver needs a reason
            waive range at small "  ";           | 1:22: error: a waiver needs a reason
            """)
    void aWrongWaiverIsAnError(String requirements, String message) {
        assertRefused(message, requirements);
    }

    private static void assertRefused(String message, String requirements) {
        InputException refusal = assertThrows(InputException.class, () -> verify("small := a;", requirements, "none"));
        assertTrue(refusal.diagnostics().toString().contains("unit.req:" + message), refusal.diagnostics()::toString);
    }
}
