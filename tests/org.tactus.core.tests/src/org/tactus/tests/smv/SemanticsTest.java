package org.tactus.tests.smv;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.result.Report;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.tests.cli.Workplace;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Verifier;

/** What each construct means. A tilde stands for a line break. */
class SemanticsTest {
    private static final String COUNTER = "VAR n : 0..3; ASSIGN init(n) := 0; next(n) := (n + 1) mod 4; ";

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            LTLSPEC n = 0 LTLSPEC G n = 0 -> FALSE LTLSPEC G (n = 0 -> FALSE)               # holds holds violated
            LTLSPEC !X n = 2 LTLSPEC n < 2 U n = 2 & n = 0 LTLSPEC X n = 1 U n = 1          # holds holds holds
            SPEC A[n = 0 | n = 1 U n = 2 & TRUE] SPEC E[n = 0 U n = 2]                      # holds violated
            LTLSPEC F[2, 3] n = 3 LTLSPEC F[1, 2] n = 3 LTLSPEC G[1, 3] n > 0 LTLSPEC G[1, 4] n > 0 # holds violated holds violated
            LTLSPEC G (n = 3 -> O[2, 3] n = 0) LTLSPEC H[1, 2] FALSE LTLSPEC O[1, 2] TRUE   # holds holds violated
            SPEC EBF 2..3 n = 3 SPEC ABF 0..2 n = 3 SPEC ABG 1..3 n > 0 SPEC EBG 0..1 n > 0 # holds violated holds violated
            SPEC A[n < 3 BU 2..3 n = 3] SPEC E[n > 0 BU 2..3 n = 3]                         # holds violated
            INVARSPEC next(n) != n INVARSPEC next(n) > n LTLSPEC next(n) = 1 LTLSPEC X next(n) = 1 # holds violated holds violated
            PSLSPEC always {n = 0; n = 1} |=> n = 2; COMPUTE MIN[n = 0, n = 2] SPEC n = 0   # unknown unknown holds
            DEFINE t := [[1, 2], [3, 5]]; INVARSPEC t[n / 2][n mod 2] = (n < 3 ? n + 1 : 5) # holds
            INVARSPEC n = 0 | 6 / n > 1 INVARSPEC n != 0 -> 6 mod n = 0                     # holds holds
            """)
    void formulasOnACounter(String specifications, String verdicts) {
        assertEquals(verdicts, Models.verdicts(COUNTER + specifications));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            FROZENVAR k : 0..3; VAR x : 0..3; INIT x = k TRANS next(x) = x INVARSPEC x = k SPEC k = 0 # holds violated
            IVAR i : 0..2; VAR x : 0..2; TRANS i < 2 & next(x) = i INVARSPEC i < 2 INVARSPEC i < 1 # holds violated
            IVAR i : boolean; VAR x : boolean; ASSIGN next(x) := i; LTLSPEC G (i <-> X x) LTLSPEC G (i <-> x) # holds violated
            VAR x : boolean; JUSTICE x LTLSPEC G F x LTLSPEC G F !x INVARSPEC x             # holds violated violated
            VAR p : boolean; q : boolean; COMPASSION (p, q) LTLSPEC G F p -> G F q LTLSPEC G F q INVARSPEC p # holds violated violated
            VAR x : 0..3; INIT x = 0 TRANS x < 2 & next(x) = (x = 0 ? 1 : 2) | next(x) = 0 & x = 0 INVARSPEC x < 2 LTLSPEC G x = 0 # violated holds
            VAR a : array -1..0 of boolean; b : array -1..0 of boolean; ASSIGN next(a) := b; INVARSPEC next(a) = b INVARSPEC a = b # holds violated
            VAR c : array 1..2 of m(2);~INVARSPEC c[1].x <= 2 & c[2].x <= 2 MODULE m(top) VAR x : 0..top; # holds
            VAR u : m; DEFINE u.given := TRUE; MODULE m INVARSPEC given                     # holds
            VAR u : m(self); x : boolean; ASSIGN x := TRUE; MODULE m(up) ISA base MODULE base INVARSPEC up.x # holds
            VAR u : m; SPEC x IN u MODULE m DEFINE x := FALSE;                              # violated
            VAR e : {full.stop, go}; CONSTANTS a.b; DEFINE d := a.b; INVARSPEC e in {full.stop, go} & d != e INVARSPEC e = go # holds violated
            VAR "a b" : boolean; INVAR "a b" INVARSPEC "a b"                                # holds
            VAR a : {b, c}; INVARSPEC a = b | a = c MODULE unused VAR e : {a, d};           # holds
            VAR p : process m(q.x); q : process m(p.x); INIT p.x != q.x INVARSPEC p.running -> next(p.x) = q.x INVARSPEC p.x != q.x MODULE m(y) VAR x : boolean; ASSIGN next(x) := next(y); # holds violated
            VAR u : m(undeclared); SPEC TRUE MODULE m(unused)                               # holds
            SPEC -7 / 2 = -3 & -7 mod 2 = -1 SPEC -0sd4_8 = 0sb4_1000 SPEC sizeof(0h_0f) = 8 # holds holds holds
            """)
    void modelsHaveTheirVerdicts(String model, String verdicts) {
        assertEquals(verdicts, Models.verdicts(model));
    }

    @Test
    void aFlattenedModelDeclaresFullNames() {
        assertEquals(
                "holds",
                Models.verdicts(
                        "VAR u.x : boolean; v[0] : boolean; DEFINE u.y := u.x; INVAR u.x = v[0] INVARSPEC u.y -> v[0]"));
    }

    @Test
    void anInstancesResultsComeWhereItIsDeclared() {
        List<Result> results = Models.results(
                "SPEC TRUE VAR u : m; v : m; LTLSPEC NAME last := TRUE MODULE m INVARSPEC NAME ok := TRUE COMPUTE MAX[TRUE, TRUE]");

        assertEquals(
                List.of(
                        "spec1 ctl",
                        "u.ok invariant",
                        "spec3 unsupported",
                        "v.ok invariant",
                        "spec5 unsupported",
                        "last ltl"),
                results.stream()
                        .map(result -> result.getName() + " " + result.getKind().getLiteral())
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            VAR x : 0..2; ASSIGN init(x) := 0; next(x) := x + 1;                              # range    # 4
            VAR x : 0..2; ASSIGN init(x) := 0; next(x) := x + 1; INVAR x < 3                  # range    # 4
            VAR e : {a, b}; f : {a, c}; ASSIGN init(e) := a; next(e) := f;                    # range    # 2
            VAR x : 0..2; TRANS next(x) = 2 / x                                               # division # 2
            VAR x : 0..2; a : array 0..1 of boolean; JUSTICE a[x]                             # bounds   # 1
            VAR w : word[64]; v : word[64]; INVAR case w * v != 0ud64_77 : TRUE; esac         # case     # 1
            """)
    void aReachableFaultIsAResultAndNothingHoldsBesideIt(String model, String fault, int steps) {
        List<Result> results = Models.results(model + " INVARSPEC TRUE");

        assertEquals("unknown", results.get(0).getVerdict().getLiteral());
        assertTrue(
                results.get(1).getName().startsWith(fault + "@model.smv:2:"),
                results.get(1).getName());
        assertEquals(steps, results.get(1).getTrace().getSteps().size());
        assertEquals("unknown", Models.verdicts(model, "G TRUE"));
    }

    @Test
    void theReasonsOfAViolationFollowTheAssignments(@TempDir Path folder) throws IOException {
        String report = new Workplace(folder)
                .with("m.smv", "MODULE main " + COUNTER + "INVARSPEC n < 1")
                .run("verify", "m.smv")
                .out();

        assertEquals(
                List.of("n = 1 in step 2", "next(n) = 1, written in step 2", "n = 0, written in step 1"),
                report.lines()
                        .filter(line -> line.endsWith(" (m.smv:1)"))
                        .map(line -> line.replace("(m.smv:1)", "").strip())
                        .toList());
    }

    @Test
    void aFaultThatNoRunReachesDoesNoHarm() {
        assertEquals(
                "holds holds",
                Models.verdicts("VAR x : 0..3; ASSIGN init(x) := 0; next(x) := x = 2 ? 0 : x + 1; INVARSPEC x < 3"));
    }

    private static final String MIXED = """
            VAR e-1 : m; fork : {1, 2, nobody}; who : {nobody, 2}; odd : {1, 3, 7}; w : word[4]; s : signed word[4]; n : 0..3;
            IVAR i : boolean;
            DEFINE echo := i;
            INVAR fork = who & w < 0ud4_9 & s < 0sd4_0 & n > 0
            MODULE m VAR ack-out : {read-shared, idle}; INVAR ack-out = read-shared
            """;

    @Test
    void theSharedSyntaxReadsTheNamesAndValuesOfAModel() {
        String[] holding = {
            "G e-1.ack-out = read-shared",
            "G n-1 >= 0",
            "G fork = who",
            "G fork != 1",
            "AG fork in {2, nobody}",
            "G odd >= 1",
            "G w <= 0ub4_1000",
            "G s <= 0sb4_1111",
            "G count(i, !echo) = 1",
            "n > 0"
        };

        assertEquals(("holds ".repeat(holding.length)).strip(), Models.verdicts(MIXED, holding));
        assertEquals(
                "violated violated violated", Models.verdicts(MIXED, "G fork != 2", "G who = nobody", "G odd < 7"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            AG echo       # echo belongs to a transition
            G fork < who  # a number is needed
            G w = 0ud4_16 # does not fit in 4 bits
            """)
    void formulasThatMeanNothingInAModelAreRefused(String formula, String cause) {
        String message = assertThrows(InputException.class, () -> Models.results(MIXED, formula))
                .getMessage();

        assertTrue(message.startsWith("--spec:1:") && message.contains(cause), message);
    }

    @Test
    void aRequirementFileAddsRequirementsAndAssumptions() {
        SourceFile requirements = new SourceFile(
                "model.req",
                "assume few: G n = 1;\nrequire both: G (e-1.ack-out != idle & n < 2);\nrequire sum: G w + w < 20;");

        Report report = Verifier.verify(
                        List.of(Models.files(MIXED).get(0), requirements), Options.DEFAULT, Monitor.SILENT)
                .report();

        assertEquals(
                List.of(Verdict.HOLDS, Verdict.HOLDS),
                report.getResults().stream().map(Result::getVerdict).toList());
        assertTrue(report.getWarnings().get(0).contains("arithmetic on words is exact"));
    }

    @ParameterizedTest
    @CsvSource({
        "counter8, violated violated holds holds",
        "induction, holds holds",
        "bridge, holds holds holds holds violated"
    })
    void theExamplesHaveTheVerdictsOfTheirReadme(String name, String verdicts) throws IOException {
        assertEquals(verdicts, Models.verdicts(Files.readString(Path.of("../../examples/smv", name + ".smv"))));
    }
}
