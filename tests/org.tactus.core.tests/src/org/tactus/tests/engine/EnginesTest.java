package org.tactus.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tactus.engine.Outcome;
import org.tactus.engine.Technique;
import org.tactus.engine.aiger.AigerFile;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.circuit.Words;
import org.tactus.engine.guidance.GuidanceMode;
import org.tactus.engine.portfolio.Decision;
import org.tactus.engine.portfolio.Portfolio;
import org.tactus.engine.portfolio.Strategy;
import org.tactus.engine.portfolio.Strategy.Engine;

/** The engines' verdicts. Evidence needs no assertions here, since the portfolio throws if it is wrong. */
class EnginesTest {
    private static final OptionalInt UNBOUNDED = OptionalInt.empty();

    @Test
    void pdrAgreesWithExplicitSearch() {
        int safe = 0;
        int deep = 0;
        for (int seed = 0; seed < 1500; seed++) {
            SafetyProblem problem = Problems.random(new Random(seed));
            OptionalInt depth = Exploration.of(problem).depth();
            Outcome outcome = decide(problem, Engine.PDR, UNBOUNDED);
            if (depth.isEmpty()) {
                safe++;
                assertInstanceOf(Outcome.Proved.class, outcome, "seed " + seed);
            } else {
                deep += depth.getAsInt() >= 3 ? 1 : 0;
                assertRefuted(depth.getAsInt(), Integer.MAX_VALUE, outcome, "seed " + seed);
            }
        }
        assertTrue(safe > 300 && deep > 30, safe + " safe and " + deep + " deep problems are too few");
    }

    @Test
    void everyEngineAgreesWithExplicitSearchWithinABound() {
        for (int seed = 2000; seed < 2600; seed++) {
            SafetyProblem problem = Problems.random(new Random(seed));
            OptionalInt depth = Exploration.of(problem).depth();
            int bound = seed % 7;
            for (Engine engine : EnumSet.complementOf(EnumSet.of(Engine.REFINE))) {
                String context = engine + " on seed " + seed;
                Outcome outcome = decide(problem, engine, OptionalInt.of(bound));
                if (depth.isPresent() && depth.getAsInt() <= bound) {
                    assertRefuted(depth.getAsInt(), engine == Engine.BMC ? depth.getAsInt() : bound, outcome, context);
                } else if (outcome instanceof Outcome.Proved) {
                    assertTrue(depth.isEmpty() && engine != Engine.BMC, context);
                } else {
                    assertEquals(
                            bound,
                            assertInstanceOf(Outcome.Bounded.class, outcome, context)
                                    .bound(),
                            context);
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Technique.class)
    void noTechniqueChangesAVerdict(Technique technique) {
        for (int seed = 0; seed < 100; seed++) {
            SafetyProblem problem = Problems.random(new Random(seed));
            Strategy strategy = new Strategy(Engine.PDR, UNBOUNDED, 1, GuidanceMode.NONE, Set.of(technique));
            Outcome outcome = Portfolio.decide(problem, strategy, () -> false, words -> {})
                    .outcome();
            assertEquals(Exploration.of(problem).depth().isEmpty(), outcome instanceof Outcome.Proved, "seed " + seed);
        }
    }

    @Test
    void twoCopiesOfAnAccumulatorFallIntoOne() {
        Circuit circuit = new Circuit();
        Words words = new Words(circuit);
        int[] step = IntStream.range(0, 32).map(bit -> circuit.input()).toArray();
        int[][] sums = new int[2][];
        for (int copy = 0; copy < 2; copy++) {
            sums[copy] = IntStream.range(0, 32)
                    .map(bit -> circuit.latch(Circuit.Reset.ZERO))
                    .toArray();
            int[] next = words.add(sums[copy], step);
            for (int bit = 0; bit < 32; bit++) {
                circuit.setNext(sums[copy][bit], next[bit]);
            }
        }
        SafetyProblem differ = new SafetyProblem(circuit, new int[0], Circuit.not(words.equal(sums[0], sums[1])));

        Decision decision = Portfolio.decide(
                differ,
                new Strategy(Engine.PDR, UNBOUNDED, 1, GuidanceMode.NONE, Set.of(Technique.INTERNAL_SIGNALS)),
                () -> false,
                status -> {});

        assertInstanceOf(Outcome.Proved.class, decision.outcome());
        assertEquals(
                List.of(32L, 0L),
                List.of(
                        decision.counters().get("mergedLatches"),
                        decision.counters().get("lemmas")));
    }

    @Test
    void aBoundCountsTransitions() {
        SafetyProblem problem = Problems.counter(16, 1000, 40);
        for (Engine engine : EnumSet.complementOf(EnumSet.of(Engine.REFINE))) {
            assertEquals(
                    39,
                    assertInstanceOf(Outcome.Bounded.class, decide(problem, engine, OptionalInt.of(39)))
                            .bound());
            assertRefuted(40, 40, decide(problem, engine, OptionalInt.of(40)), engine.name());
        }
    }

    @Test
    void pdrProvesThatAWideCounterStaysBelowItsLimit() {
        assertInstanceOf(Outcome.Proved.class, decide(Problems.counter(32, 300, 999), Engine.PDR, UNBOUNDED));
    }

    @Test
    void uninitialisedLatchesMayStartAtOne() {
        SafetyProblem problem = aiger("aag 3 0 2 0 1 1\n2 2 2\n4 4 4\n6\n6 2 5\n", 0);
        for (Engine engine : EnumSet.complementOf(EnumSet.of(Engine.REFINE))) {
            Outcome.Refuted refuted = assertInstanceOf(Outcome.Refuted.class, decide(problem, engine, UNBOUNDED));
            assertEquals(Problems.bits(0b01), refuted.witness().latches());
        }
    }

    @Test
    void predecessorsAreNotWidenedIntoStatesThatBreakAConstraint() {
        // The input sets the bad latch, but is allowed only while a latch that stays 0 is 1.
        SafetyProblem problem = aiger("aag 4 1 2 0 1 1 1\n2\n4 2\n6 6\n4\n9\n8 2 7\n", 0);
        assertInstanceOf(Outcome.Proved.class, decide(problem, Engine.PDR, UNBOUNDED));
    }

    @Test
    void aConstraintOutsideTheConeOfTheBadStateStillEndsRuns() {
        // Bad comes in the second frame, just when the constraint on an unrelated latch fails.
        SafetyProblem problem = aiger("aag 2 0 2 0 0 1 1\n2 1\n4 1\n2\n5\n", 0);
        assertInstanceOf(Outcome.Proved.class, decide(problem, Engine.AUTO, UNBOUNDED));
        assertEquals(new Outcome.Bounded(5), decide(problem, Engine.BMC, OptionalInt.of(5)));
    }

    @Test
    void constraintsNeedNotHoldAfterTheBadFrame() {
        SafetyProblem problem = aiger("aag 2 0 2 0 0 1 1\n2 1\n4 2\n2\n5\n", 0);
        for (Engine engine : EnumSet.complementOf(EnumSet.of(Engine.REFINE))) {
            assertRefuted(1, 1, decide(problem, engine, UNBOUNDED), engine.name());
        }
    }

    @Test
    void aModelWhoseInitialStatesAllBreakTheConstraintsIsSafe() {
        SafetyProblem problem = aiger("aag 1 0 1 0 0 1 1\n2 1\n1\n2\n", 0);
        assertInstanceOf(Outcome.Proved.class, decide(problem, Engine.PDR, UNBOUNDED));
    }

    @Test
    void aPropertyAfterTheFirstCanFail() {
        String file = "aag 2 0 2 0 0 2\n2 2\n4 1\n2\n4\n";
        for (Engine engine : List.of(Engine.PDR, Engine.AUTO)) {
            assertInstanceOf(Outcome.Proved.class, decide(aiger(file, 0), engine, UNBOUNDED));
            assertRefuted(1, 1, decide(aiger(file, 1), engine, UNBOUNDED), engine.name());
        }
    }

    @Test
    void anUnreachableStateThatCanStallBeforeTheBadOneDoesNotDelayTheProof() {
        // The first latch keeps its value, and while it is 1 the input may set the bad one.
        SafetyProblem problem = aiger("aag 4 1 2 0 1 1\n2\n4 4\n6 8\n6\n8 2 4\n", 0);
        assertInstanceOf(Outcome.Proved.class, decide(problem, Engine.PDR, UNBOUNDED));
    }

    private static void assertRefuted(int shortest, int longest, Outcome outcome, String context) {
        Outcome.Refuted refuted = assertInstanceOf(Outcome.Refuted.class, outcome, context);
        int length = refuted.witness().transitions();
        assertTrue(shortest <= length && length <= (refuted.shortest() ? shortest : longest), context + ": " + length);
    }

    private static SafetyProblem aiger(String text, int property) {
        AigerFile file = AigerFile.read("test.aag", text.getBytes(StandardCharsets.UTF_8));
        return new SafetyProblem(
                file.circuit(),
                file.constraints(),
                file.properties().get(property).bad());
    }

    private static Outcome decide(SafetyProblem problem, Engine engine, OptionalInt bound) {
        return Portfolio.decide(problem, new Strategy(engine, bound, 2), () -> false, words -> {})
                .outcome();
    }
}
