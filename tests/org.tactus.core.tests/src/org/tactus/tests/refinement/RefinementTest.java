package org.tactus.tests.refinement;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tactus.tests.Programs.SLIDES;
import static org.tactus.tests.Programs.TIMERS;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search;
import org.tactus.engine.abstraction.Condition;
import org.tactus.engine.abstraction.Query;
import org.tactus.engine.encoding.Encoding;
import org.tactus.engine.refinement.Level;
import org.tactus.engine.refinement.Refinement;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.SourceFile;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.tests.Impatient;
import org.tactus.tests.Verified;
import org.tactus.verifier.Abstraction;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Sources;
import org.tactus.verifier.StateSpace;
import org.tactus.verifier.Verifier;
import org.tactus.verifier.loading.Loader;

/** The steps of the method, each on a program that needs it. */
class RefinementTest {
    private static final Options REFINE = Options.DEFAULT.withEngine("refine");

    /** Two variables have the same value, which intervals cannot say. */
    private static final String TWINS = """
        PROGRAM twins
        VAR_INPUT level : INT; END_VAR
        VAR_OUTPUT high, low : BOOL; END_VAR
        VAR kept, copy : INT; END_VAR
            LD kept
            GT 1000
            ST high
            LD copy
            LE 1000
            ST low
            LD level
            ST kept
            ST copy
        END_PROGRAM
        """;

    private static final String COUNTER = """
        PROGRAM counting
        VAR_INPUT step : UDINT; END_VAR
        VAR_OUTPUT sum : UDINT; odd : BOOL; END_VAR
            LD sum
            ADD step
            ST sum
        END_PROGRAM
        """;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"typed | [0, 50] [51, 205] [206, 255]", "wide | [0, 50] [51, 255]"})
    void theInputIsSplitWhereTheJumpSays(String accumulator, String parts) {
        Verified verified = verify(SLIDES, "G (output0 != 7)", REFINE.withAccumulator(accumulator));
        StateSpace space = space(verified);
        List<StateSpace.Split> splits = space.successors(space.coldStart(), 100, Monitor.SILENT).transitions().stream()
                .flatMap(transition -> transition.splits().stream())
                .filter(split -> split.part().name().equals("input0"))
                .distinct()
                .toList();
        assertEquals(parts, splits.stream().map(split -> split.part().value()).collect(Collectors.joining(" ")));
        for (StateSpace.Split split : splits) {

            assertEquals(8, split.guard().orElseThrow().line());
        }
    }

    /** Purges, tries to ignite, and rests before the next of three tries. A lamp blinks all the while. */
    private static final String RETRIES = """
        PROGRAM burner
        VAR_INPUT start, flame : BOOL; END_VAR
        VAR_OUTPUT lamp, fault, running : BOOL; END_VAR
        VAR phase, tries : INT; purge, ignite, rest, dark, lit : TON; END_VAR
        dark(IN := NOT lit.Q, PT := T#500ms);
        lit(IN := dark.Q, PT := T#500ms);
        lamp := dark.Q;
        purge(IN := phase = 1, PT := T#30s);
        ignite(IN := phase = 2, PT := T#5s);
        rest(IN := phase = 3, PT := T#10s);
        IF phase = 0 AND start THEN phase := 1;
        ELSIF phase = 1 AND purge.Q THEN phase := 2;
        ELSIF phase = 2 AND flame THEN phase := 4;
        ELSIF phase = 2 AND ignite.Q THEN phase := 3; tries := tries + 1;
        ELSIF phase = 3 AND tries >= 3 THEN phase := 5;
        ELSIF phase = 3 AND rest.Q THEN phase := 1;
        END_IF;
        running := phase = 4;
        fault := phase = 5;
        END_PROGRAM
        """;

    @Test
    void aSpuriousCounterexampleGivesALemma() {
        Verified verified = verify(TWINS, "G !(high & low)", REFINE);
        assertEquals(Verdict.HOLDS, verified.verdict("spec1"));
        assertTrue(verified.result("spec1").isChecked());
        assertEquals(1, Verified.counter(verified.result("spec1"), "rebuilds"));
        assertEquals(
                List.of("kept is divided between 1000 and 1001", "copy is divided between 1000 and 1001"),
                space(verified).summary().lemmas());
    }

    @Test
    void aLongWaitCostsNoMoreStatesThanAShortOne() {
        Options options = REFINE.withCycleTime("10ms");
        Result quick = verify(TIMERS.formatted("T#30ms"), "G !late", options).result("spec1");
        Result slow = verify(TIMERS.formatted("T#30s"), "G !late", options).result("spec1");
        assertEquals(4, quick.getTrace().getSteps().size());
        assertEquals(3001, slow.getTrace().getSteps().size());
        assertTrue(slow.isChecked());
        assertEquals(Verified.counter(quick, "createdStates"), Verified.counter(slow, "createdStates"));
    }

    @Test
    void aBlinkerBesideASequenceOfWaitsIsNotMeasured() {
        Options options = REFINE.withCycleTime("10ms");
        for (String formula : List.of("G !(running & lamp)", "G !(fault & lamp)", "G !(fault & !lamp)")) {
            Result result = verify(RETRIES, formula, options).result("spec1");
            assertEquals(Verdict.VIOLATED, result.getVerdict(), formula);
            assertTrue(result.isChecked(), formula);
            assertEquals(0, Verified.counter(result, "lemmas"), formula);
        }
    }

    @Test
    void aLooseRunKeepsToTheBound() {
        String quick = RETRIES.replace("T#30s", "T#300ms").replace("T#500ms", "T#40ms");
        Options options = REFINE.withCycleTime("10ms");
        assertEquals(
                Verdict.BOUNDED,
                verify(quick, "G !(running & lamp)", options.withBound(30)).verdict("spec1"));
        assertEquals(
                Verdict.VIOLATED,
                verify(quick, "G !(running & lamp)", options.withBound(50)).verdict("spec1"));
    }

    @Test
    void theTimeIsMeasuredOnlyWhereTheRequirementDependsOnIt() {
        Options options = REFINE.withCycleTime("10ms");
        Verified untimed = verify(TIMERS.formatted("T#80ms"), "G (late -> go)", options);
        assertEquals(Verdict.HOLDS, untimed.verdict("spec1"));
        assertEquals(List.of(), space(untimed).summary().lemmas());
        Verified timed = verify(TIMERS.formatted("T#80ms"), "G (late -> early)", options);
        assertEquals(Verdict.HOLDS, timed.verdict("spec1"));
        assertEquals(
                Set.of("first.clock.time is measured", "second.clock.time is measured"),
                Set.copyOf(space(timed).summary().lemmas()));
    }

    @Test
    void twoTimersThatRunTogetherHaveAProofThatCanBeChecked() {
        Result result = verify(
                        TIMERS.replace("T#50ms", "T#4s").formatted("T#5s"),
                        "G (late -> early)",
                        REFINE.withCycleTime("10ms"))
                .result("spec1");
        assertEquals(Verdict.HOLDS, result.getVerdict());
        assertTrue(Verified.counter(result, "storedStates") > 500);
    }

    @Test
    void aWaitBeyondAnyTraceIsUnknownAndSaysSo() {
        Result result = verify(TIMERS.formatted("T#10d"), "G !late", REFINE.withCycleTime("10ms"))
                .result("spec1");
        assertEquals(Verdict.UNKNOWN, result.getVerdict());
        assertTrue(result.getReason().contains("wait for 86,399,999 cycles"), result::getReason);
    }

    @Test
    void aBoundBelowTheWaitGivesNoCounterexample() {
        Options options = REFINE.withCycleTime("10ms");
        assertEquals(
                Verdict.BOUNDED,
                verify(TIMERS.formatted("T#80ms"), "G !late", options.withBound(7))
                        .verdict("spec1"));
        assertEquals(
                Verdict.VIOLATED,
                verify(TIMERS.formatted("T#80ms"), "G !late", options.withBound(8))
                        .verdict("spec1"));
    }

    @Test
    void theGuardLockHasTheStatesOfTheTalk() {
        List<SourceFile> files =
                List.of(Sources.read(Path.of("../../examples/guard_locking/guard_locking.il"), StandardCharsets.UTF_8));
        Map<Abstraction, Result> results = new EnumMap<>(Abstraction.class);
        for (Abstraction level : Abstraction.values()) {
            Options options = REFINE.withAbstraction(level).withSpecs(List.of("G !(S_GuardLocked & S_UnlockGuard)"));
            results.put(
                    level,
                    Verifier.verify(files, options, Monitor.SILENT)
                            .report()
                            .getResults()
                            .get(0));
            assertEquals(Verdict.HOLDS, results.get(level).getVerdict());
        }
        long created = Verified.counter(results.get(Abstraction.NONE), "createdStates");
        assertEquals(2074, Verified.counter(results.get(Abstraction.NONE), "storedStates"));
        assertEquals(2074 * 256, created);
        assertTrue(Verified.counter(results.get(Abstraction.INPUTS), "createdStates") * 63 < created);
        assertTrue(Verified.counter(results.get(Abstraction.ALL), "createdStates") * 182 < created);
    }

    @ParameterizedTest
    @ValueSource(strings = {"G !odd", "AG EF (sum = 0)"})
    void aSpacePastTheTimeLimitIsUnknownWithCountsAndAdvice(String formula) {
        // On a busy machine, a short time can be over before the search has begun.
        Result result = Stream.of("500ms", "3s", "20s")
                .map(limit -> verify(
                                COUNTER, formula, REFINE.withAbstraction("none").withTimeout(limit))
                        .result("spec1"))
                .filter(tried -> Verified.counter(tried, "storedStates") > 0)
                .findFirst()
                .orElseThrow();
        assertEquals(Verdict.UNKNOWN, result.getVerdict());
        assertTrue(
                result.getReason().matches("out of time.* states stored and .* created; try --abstraction all.*"),
                result::getReason);
    }

    @ParameterizedTest
    @ValueSource(strings = {"G !odd", "AG EF (sum = 0)"})
    void cancellingEndsTheSearch(String formula) {

        Options options = REFINE.withAbstraction("none").withSpecs(List.of(formula));
        Result result = Verifier.verify(Verified.files(COUNTER, ""), options, new Impatient())
                .report()
                .getResults()
                .get(0);
        assertTrue(result.getReason().matches("cancelled; .* states stored and .* created"), result::getReason);
    }

    @Test
    void aSpacePastTheMemoryLimitEndsTheSearch() {
        FlatProgram program =
                new FlatProgram(Loader.load(Verified.files(COUNTER, ""), REFINE).program());
        Condition truth = new Condition.All(List.of());
        Refinement refinement = new Refinement(
                new Query(program, truth, List.of(truth.not())),
                Level.NONE,
                new Search.Limits(Search.Limits.UNBOUNDED, 100_000, () -> {}));
        assertEquals(
                new Outcome.OutOfMemory(), refinement.decide(new Encoding(program, new int[0], Set.of(), () -> false)));
        assertTrue(refinement.counts().stored() > 1000);
    }

    @Test
    void theCounterexampleOfAnotherEngineIsAPathOfTheStateSpace() {
        Verified verified = verify(SLIDES, "G (output0 != 7)", Options.DEFAULT.withEngine("bmc"));
        StateSpace space = space(verified);
        assertEquals(
                List.of(false, true),
                space.path().stream().map(StateSpace.State::violating).toList());
        StateSpace.Transition last = space.between(
                        space.path().get(0), space.path().get(1), 1, Monitor.SILENT)
                .transitions()
                .get(0);
        assertEquals("[input0 = [51, 205]]", last.inputs().toString());
    }

    private static Verified verify(String program, String formula, Options options) {
        return Verified.of(program, "", options.withSpecs(List.of(formula)));
    }

    private static StateSpace space(Verified verified) {
        return verified.verification().stateSpace(verified.result("spec1"), Monitor.SILENT);
    }
}
