package org.tactus.tests.temporal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tactus.model.InputException;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.tests.temporal.RandomFormula.Word;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Replay;
import org.tactus.verifier.Signal;
import org.tactus.verifier.Verification;
import org.tactus.verifier.Verifier;

/** The whole way from the text of a system and a formula to a verdict, against a list of the system's lassos. */
class RandomLtlTest {
    private static final int FORMULAS = 6;
    private static final int MOST_STEPS = 5;

    private final Map<String, Integer> seen = new TreeMap<>();

    @Test
    void theEnginesAgreeWithTheLassosOfAProgram() {
        for (int seed = 0; seed < Integer.getInteger("seeds", 12); seed++) {
            Random random = new Random(seed);
            List<RandomFormula> formulas = formulas(random);
            String requirements = IntStream.range(0, FORMULAS)
                    .mapToObj(i -> "require r" + i + ": initially " + formulas.get(i) + ";")
                    .collect(Collectors.joining());
            try {
                compare(RandomSystem.plc(random, requirements), formulas, seed);
            } catch (InputException e) {
                assertEquals("no-first-step", e.diagnostics().get(0).code());
            }
        }
        assertVaried();
    }

    @Test
    void theEnginesAgreeWithTheFairLassosOfATransitionSystem() {
        for (int seed = 0; seed < Integer.getInteger("seeds", 12); seed++) {
            Random random = new Random(seed);
            List<RandomFormula> formulas = formulas(random);
            String specifications = formulas.stream()
                    .map(formula -> "LTLSPEC " + formula + "\n")
                    .collect(Collectors.joining());
            compare(RandomSystem.smv(random, specifications), formulas, seed);
        }
        assertVaried();
    }

    private void assertVaried() {
        assertTrue(
                Stream.of("holds", "finite", "lasso", "bounded").allMatch(kind -> seen.getOrDefault(kind, 0) > 10),
                seen::toString);
    }

    private static List<RandomFormula> formulas(Random random) {
        return Stream.generate(() -> RandomFormula.of(random, 3))
                .map(formula -> random.nextBoolean() ? formula : formula.under(random.nextBoolean() ? "G" : "F"))
                .limit(FORMULAS)
                .toList();
    }

    private void compare(RandomSystem system, List<RandomFormula> formulas, int seed) {
        List<Word> lassos = system.lassos(MOST_STEPS);
        List<List<Word>> counterexamples = formulas.stream()
                .map(formula ->
                        lassos.stream().filter(word -> !formula.holds(word)).toList())
                .toList();
        Options options = Options.DEFAULT.withChecks("none");
        List<Result> proofs = verify(system, formulas, options.withEngine("pdr"));
        for (int i = 0; i < FORMULAS; i++) {
            String where = "seed " + seed + ", " + formulas.get(i);
            Verdict verdict = proofs.get(i).getVerdict();
            assertTrue(
                    verdict == Verdict.VIOLATED
                            || verdict == Verdict.HOLDS
                                    && counterexamples.get(i).isEmpty(),
                    where);
        }
        List<Result> induction =
                verify(system, formulas, options.withEngine("induction").withBound(6));
        List<Result> bounded =
                verify(system, formulas, options.withEngine("bmc").withBound(MOST_STEPS + 12));
        List<Result> raced = verify(system, formulas, options);
        List<Result> refined = verify(system, formulas, options.withEngine("refine"));
        List<Result> symbolic = verify(system, formulas, options.withEngine("bdd"));
        for (int i = 0; i < FORMULAS; i++) {
            String where = "seed " + seed + ", " + formulas.get(i);
            Verdict verdict = proofs.get(i).getVerdict();
            assertEquals(verdict, symbolic.get(i).getVerdict(), where);
            assertEquals(verdict, refined.get(i).getVerdict(), where);
            assertEquals(verdict, raced.get(i).getVerdict(), where);
            assertEquals(
                    verdict == Verdict.HOLDS ? Verdict.BOUNDED : verdict,
                    bounded.get(i).getVerdict(),
                    where);
            assertTrue(
                    List.of(verdict, Verdict.BOUNDED).contains(induction.get(i).getVerdict()), where);
        }
        compareShapes(system, formulas, counterexamples, seed);
    }

    /** Past operators must not lengthen a lasso, so one of each shape is found just if there is one. */
    private void compareShapes(
            RandomSystem system, List<RandomFormula> formulas, List<List<Word>> counterexamples, int seed) {
        int steps = 1 + seed % MOST_STEPS;
        int loop = new Random(seed).nextInt(steps);
        Options shape = Options.DEFAULT
                .withChecks("none")
                .withBound(steps)
                .withExactBound(true)
                .withLoopback(Integer.toString(seed % 2 == 0 ? loop : loop - steps));
        List<Result> results = verify(system, formulas, shape);
        for (int i = 0; i < FORMULAS; i++) {
            String where = "seed " + seed + ", " + formulas.get(i);
            boolean exists = counterexamples.get(i).stream()
                    .anyMatch(word -> word.steps().size() == steps && word.loop() == loop);
            assertEquals(
                    exists ? Verdict.VIOLATED : Verdict.BOUNDED, results.get(i).getVerdict(), where);
            if (exists) {
                assertEquals(steps, results.get(i).getTrace().getSteps().size(), where);
                assertEquals(loop, results.get(i).getTrace().getLoop(), where);
            }
        }
    }

    /** Also checks each counterexample. */
    private List<Result> verify(RandomSystem system, List<RandomFormula> formulas, Options options) {
        Verification verification = Verifier.verify(system.files(), options, Monitor.SILENT);
        List<Result> results = verification.report().getResults();
        for (int i = 0; i < FORMULAS; i++) {
            Result result = results.get(i);
            String kind = result.getVerdict().getLiteral();
            if (result.getVerdict() == Verdict.VIOLATED) {
                assertTrue(result.isChecked(), result.getText());
                Replay replay = verification.replay(result.getTrace());
                kind = replay.loop().isPresent() ? "lasso" : "finite";
                assertBreaks(replay, formulas.get(i), system);
            }
            seen.merge(kind, 1, Integer::sum);
        }
        return results;
    }

    /** A finite run must break the formula however it goes on. */
    private static void assertBreaks(Replay replay, RandomFormula formula, RandomSystem system) {
        List<String> names = replay.signals().stream().map(Signal::name).toList();
        List<Integer> steps = IntStream.range(0, replay.steps())
                .mapToObj(step -> IntStream.range(0, RandomFormula.NAMES.size())
                        .map(bit -> replay.values(step)
                                        .get(names.indexOf(RandomFormula.NAMES.get(bit)))
                                        .number()
                                        .intValue()
                                << bit)
                        .sum())
                .toList();
        if (replay.loop().isPresent()) {
            Word word = new Word(steps, replay.loop().getAsInt());
            assertTrue(
                    system.isRun(word),
                    () -> word + " is no run of " + system.files().get(0).text());
            assertFalse(formula.holds(word), formula + " on " + word);
            return;
        }
        for (int next = 0; next < 8; next++) {
            Word word = new Word(Stream.concat(steps.stream(), Stream.of(next)).toList(), next % (steps.size() + 1));
            assertFalse(formula.holds(word), formula + " on " + word);
        }
    }
}
