package org.tactus.tests.temporal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tactus.model.SourceFile;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.tests.Verified;
import org.tactus.tests.temporal.RandomKripke.Labelled;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Verifier;

/** CTL where only the BDD engine can decide it: under fairness, and on many states. */
class FairCtlTest {
    private static final Options OPTIONS = Options.DEFAULT.withChecks("none");

    private static final String LAMP = """
            PROGRAM lamp
            VAR_INPUT press : BOOL; END_VAR
            VAR_OUTPUT lit : BOOL; END_VAR
            lit := lit XOR press;
            END_PROGRAM
            """;

    @Test
    void everyVerdictOnAnSmvModelIsThatOfItsGraph() {
        Map<String, Integer> seen = new TreeMap<>();
        for (int seed = 0; seed < Integer.getInteger("seeds", 40); seed++) {
            RandomKripke model = new RandomKripke(new Random(seed * 7919L));
            List<Labelled> formulas =
                    Stream.of(1, 1, 1, 2, 2, 2, 3, 3).map(model::formula).toList();
            String text = formulas.stream()
                    .map(formula -> "CTLSPEC " + formula.text() + "\n")
                    .collect(Collectors.joining("", model.text(), ""));
            List<Result> results = Verifier.verify(
                            List.of(new SourceFile("unit.smv", text)),
                            OPTIONS.withEngine(seed % 2 == 0 ? "bdd" : "auto"),
                            Monitor.SILENT)
                    .report()
                    .getResults();
            for (int i = 0; i < formulas.size(); i++) {
                Result result = results.get(i);
                Verdict expected = model.holds(formulas.get(i)) ? Verdict.HOLDS : Verdict.VIOLATED;
                assertEquals(expected, result.getVerdict(), "seed " + seed + ", " + result.getText() + " in\n" + text);
                seen.merge(expected.getLiteral(), 1, Integer::sum);
                if (result.getTrace() != null) {
                    seen.merge(result.getTrace().getLoop() == null ? "finite" : "lasso", 1, Integer::sum);
                }
            }
        }
        assertTrue(
                Stream.of("holds", "violated", "finite", "lasso").allMatch(kind -> seen.getOrDefault(kind, 0) > 10),
                seen::toString);
    }

    @Test
    void anAssumptionOfFairnessRemovesPathsAndNoStates() {
        String requirements =
                "require lights: AG AF lit; require may_stay_dark: EF EG !lit; require can_wait: EF (!lit & EX !lit);";
        Verified free = Verified.of(LAMP, requirements, OPTIONS);
        Verified fair = Verified.of(LAMP, "assume used: G F press;" + requirements, OPTIONS);
        List<String> names = List.of("lights", "may_stay_dark", "can_wait");

        assertEquals(
                List.of(Verdict.VIOLATED, Verdict.HOLDS, Verdict.HOLDS),
                names.stream().map(free::verdict).toList());
        assertEquals(
                List.of(Verdict.HOLDS, Verdict.VIOLATED, Verdict.HOLDS),
                names.stream().map(fair::verdict).toList());
        assertEquals(List.of("used"), fair.result("lights").getAssumptions());
    }

    @Test
    void anAssumptionThatNeedsGuessesIsNotUsed() {
        Verified verified = Verified.of(LAMP, "assume settles: F G lit | F G !lit; require back: AG EF lit;", OPTIONS);

        assertEquals(Verdict.UNKNOWN, verified.verdict("back"));
        assertTrue(verified.result("back").getReason().contains("the assumption settles"));
    }

    @Test
    void aProgramWithTooManyStatesForRefineGetsItsVerdict() {
        Result result = Verified.spec("""
                PROGRAM store
                VAR_INPUT load : BOOL; value : DWORD; END_VAR
                VAR_OUTPUT newer, older : DWORD; END_VAR
                IF load THEN older := newer; newer := value; END_IF;
                END_PROGRAM
                """, "AG (EF (older = newer) & EF (older < newer))");

        assertEquals(Verdict.HOLDS, result.getVerdict());
        assertEquals("bdd", result.getEngine());
    }
}
