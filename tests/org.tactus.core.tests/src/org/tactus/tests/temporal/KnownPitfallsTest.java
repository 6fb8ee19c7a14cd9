package org.tactus.tests.temporal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.model.result.Warning;
import org.tactus.tests.Verified;
import org.tactus.verifier.Options;

/** What other model checkers have got wrong, or explain in their lists of questions. */
class KnownPitfallsTest {
    private static final String DEADLOCK = "MODULE main VAR s : boolean; TRANS s = TRUE\n";

    /** Without simple paths, k-induction never ends on a pipeline that can stall. */
    @Test
    void anUnreachableSelfLoopDoesNotKeepInductionFromEnding() {
        String model = """
                MODULE main
                VAR stage : {idle, stalled, broken};
                ASSIGN init(stage) := idle;
                  next(stage) := case stage = stalled : {stalled, broken}; TRUE : stage; esac;
                INVARSPEC stage != broken
                """;
        assertEquals(
                "holds",
                Models.verdicts(Models.verify(
                        model, Options.DEFAULT.withEngine("induction").withBound(3))));
    }

    /** EBMC, pull request 1202: F followed the lasso, and the safety part did not. The run is 0 1 2 1 2 and so on. */
    @ParameterizedTest
    @CsvSource({
        "F (n = 2 & X n = 1), true",
        "G (n = 2 -> X X n = 2) & G F n = 1, true",
        "F n = 0 & F G n > 0, true",
        "G (n = 2 -> X F (n = 1 & Y n = 2)), true",
        "(G n < 2) | F (n = 2 & X n = 0), false",
        "F G (n = 1 -> Y n = 0), false"
    })
    void safetyAndLivenessFollowTheSameLasso(String formula, boolean holds) {
        String model = "MODULE main VAR n : 0..2; ASSIGN init(n) := 0; next(n) := n = 1 ? 2 : 1;";
        for (int bound = 3; bound <= 5; bound++) {
            Options options = Options.DEFAULT.withEngine("bmc").withBound(bound);
            assertEquals(holds ? "bounded" : "violated", Models.verdicts(Models.verify(model, formula, options)));
        }
        assertEquals(holds ? "holds" : "violated", Models.verdicts(Models.verify(model, formula, Options.DEFAULT)));
    }

    /** EBMC, pull requests 1382, 1384 and 1532. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "2 + 7 mod 4 = 5",
                "2 * 7 mod 4 = 2",
                "-7 mod 4 = -3",
                "-7 / 2 = -3",
                "{1, 2} in {1, 2, 3}",
                "X b & !b"
            })
    void operatorsBindAsInNuSmv(String formula) {
        String model = "MODULE main VAR b : boolean; ASSIGN init(b) := FALSE; next(b) := TRUE;\n";
        assertEquals(
                "holds violated",
                Models.verdicts(
                        Models.verify(model + "LTLSPEC " + formula + " LTLSPEC !(" + formula + ")", Options.DEFAULT)));
    }

    /** NuSMV's FAQ, entry 7. */
    @Test
    void withTwoInitialStatesAFormulaAndItsNegationCanBothFail() {
        String model =
                "MODULE main VAR b : boolean; ASSIGN next(b) := b; SPEC EF b SPEC !EF b LTLSPEC F b LTLSPEC !F b";
        assertEquals("violated violated violated violated", Models.verdicts(Models.verify(model, Options.DEFAULT)));
    }

    /** NuSMV's FAQ, entry 11: its BMC counts a path that ends, and its BDD engine does not. Here no engine does. */
    @ParameterizedTest
    @CsvSource({"auto, holds", "pdr, holds", "bdd, holds", "induction, holds", "bmc, bounded"})
    void aPathThatEndsInADeadlockBreaksAnInvariantButNoFormulaOfLtl(String engine, String verdict) {
        Verified verified = Models.verify(
                DEADLOCK + "LTLSPEC G s INVARSPEC s",
                Options.DEFAULT.withEngine(engine).withBound(8));
        assertEquals(verdict + " violated", Models.verdicts(verified));
        Warning warning = verified.report().getResults().get(0).getWarnings().get(0);
        assertTrue(warning.getMessage().startsWith("deadlock: step 1"), warning.getMessage());
        assertEquals(
                "FALSE",
                verified.verification()
                        .replay(warning.getTrace())
                        .values(0)
                        .get(0)
                        .text());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            INIT !s TRANS !next(s) FAIRNESS s         ; the model has no fair path
            INIT !s TRANS !next(s) COMPASSION (!s, s) ; the model has no fair path
            INIT s TRANS s & !next(s)                 ; the model has no fair path
            INIT s & !s                               ; the model has no initial state
            """)
    void aModelWithoutAFairPathHasAWarning(String constraints, String message) {
        Result result = Models.verify("MODULE main VAR s : boolean; " + constraints, "F (s & !s)", Options.DEFAULT)
                .result("spec1");
        assertEquals(Verdict.HOLDS, result.getVerdict());
        assertTrue(result.getWarnings().stream()
                .anyMatch(warning -> warning.getMessage().startsWith(message)));
    }

    @Test
    void aTransitionInputThatLeadsNowhereIsNoDeadlockAndOnNoPath() {
        Result result = Models.verify("MODULE main IVAR i : boolean; VAR s : boolean; TRANS i", "G i", Options.DEFAULT)
                .result("spec1");
        assertEquals(Verdict.HOLDS, result.getVerdict());
        assertEquals(List.of(), result.getWarnings());
    }

    @Test
    void theTransitionThatClosesALoopKeepsTheInputThatItNeeds() {
        String model = "MODULE main IVAR i : boolean; VAR s : boolean; INIT !s TRANS next(s) != s & (s -> i)";
        assertEquals(
                "FALSE TRUE", Models.verify(model, "F G s", Options.DEFAULT).values("spec1", "i"));
    }

    @Test
    void compassionHasNoBearingOnAnInvariant() {
        Result result = Models.verify(
                        "MODULE main VAR s : boolean; COMPASSION (TRUE, FALSE) INVARSPEC s", Options.DEFAULT)
                .report()
                .getResults()
                .get(0);
        assertEquals(Verdict.VIOLATED, result.getVerdict());
        assertEquals(List.of(), result.getAssumptions());
    }
}
