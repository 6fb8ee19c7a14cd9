package org.tactus.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search;
import org.tactus.engine.Technique;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.ControlFlow;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.evidence.EvidenceException;
import org.tactus.engine.evidence.ProofCheck;
import org.tactus.engine.evidence.WitnessCheck;
import org.tactus.engine.guidance.ControlFlowInvariant;
import org.tactus.engine.guidance.GuidanceMode;
import org.tactus.engine.pdr.GuidedPdr;
import org.tactus.engine.pdr.Pdr;
import org.tactus.engine.pdr.ReducedPdr;
import org.tactus.engine.portfolio.Portfolio;
import org.tactus.engine.portfolio.Strategy;
import org.tactus.engine.reduction.KnownInvariants;
import org.tactus.tests.engine.HandBuiltModule.Statement;

/** Guidance changes how much work a verdict takes, and never the verdict. */
class GuidedPdrTest {
    private static final Checkpoint NEVER = () -> {};
    private static final Search.Limits UNLIMITED = new Search.Limits(Search.Limits.UNBOUNDED, Long.MAX_VALUE, NEVER);
    private static final List<GuidedPdr.Form> FORMS =
            List.of(Pdr::new, ReducedPdr::withRanges, ReducedPdr::withSignals);

    @Test
    void everyModeAgreesWithExhaustiveSearch() {
        int safe = 0;
        for (int seed = 0; seed < 400; seed++) {
            safe += assertRightInEveryMode(randomModule(new Random(seed)), seed) ? 1 : 0;
        }
        assertTrue(safe > 100 && safe < 300, safe + " of 400 are safe");
    }

    @Test
    void lyingHintsChangeNoVerdict() {
        for (int seed = 0; seed < 400; seed++) {
            Random random = new Random(seed);
            SafetyProblem problem = seed % 2 == 0 ? Problems.random(random) : randomModule(random);
            assertRightInEveryMode(problem.withControlFlow(lies(problem.circuit(), random)), seed);
        }
    }

    @Test
    void theSymbolicInvariantLiesBetweenTheReachableStatesAndTheStaticOne() {
        int stronger = 0;
        for (int seed = 0; seed < 200; seed++) {
            SafetyProblem problem = randomModule(new Random(seed));
            BitSet weak = ControlFlowInvariantTest.allowedBy(ControlFlowInvariant.byStaticAnalysis(problem, NEVER));
            BitSet strong = ControlFlowInvariantTest.allowedBy(ControlFlowInvariant.bySymbolicAnalysis(problem, NEVER));
            assertTrue(Exploration.of(problem).reachable().stream().allMatch(strong::get), "seed " + seed);
            assertTrue(strong.stream().allMatch(weak::get), "seed " + seed);
            stronger += strong.equals(weak) ? 0 : 1;
        }
        assertTrue(stronger > 50, stronger + " are stronger");
    }

    /** Were an analysis to let a wrong invariant through, PDR would prove too much. */
    @Test
    void theEvidenceCheckRefusesAProofThatRestsOnAWrongInvariant() {
        HandBuiltModule module = new HandBuiltModule();
        Statement p = module.pause();
        Statement q = module.pause();
        SafetyProblem problem = module.problem(module.parallel(p, q), module.circuit.and(p.inside(), q.inside()));
        Circuit predicate = new Circuit();
        predicate.input();
        int[] exclusive = {Circuit.not(predicate.and(predicate.input(), predicate.input()))};
        KnownInvariants enhanced = new KnownInvariants(problem, predicate, exclusive, NEVER);
        Outcome outcome = enhanced.restore(new Pdr(enhanced.problem(), new BitSet(), UNLIMITED).run());
        Outcome.Proved proved = assertInstanceOf(Outcome.Proved.class, outcome);
        assertThrows(EvidenceException.class, () -> ProofCheck.check(problem, proved.proof(), NEVER));
    }

    @Test
    void guidanceSavesNineTenthsOfTheChecksInALoopOfAwaits() {
        HandBuiltModule module = new HandBuiltModule();
        int signal = module.circuit.input();
        Statement[] awaits =
                Stream.generate(() -> module.await(signal)).limit(60).toArray(Statement[]::new);
        SafetyProblem problem = module.problem(
                module.doWhile(module.sequence(awaits), Circuit.TRUE),
                module.circuit.and(awaits[10].inside(), awaits[40].inside()));
        long unguided = count("inductionChecks", problem, GuidanceMode.NONE);
        for (GuidanceMode mode : List.of(GuidanceMode.STATIC, GuidanceMode.SYMBOLIC, GuidanceMode.FULL)) {
            long guided = count("inductionChecks", problem, mode);
            assertTrue(guided > 0 && 10 * guided <= unguided, guided + " against " + unguided);
        }
    }

    @Test
    void onlyTheFullModeIdentifiesCtisByControlFlow() {
        long identified = 0;
        for (int seed = 0; seed < 100; seed++) {
            SafetyProblem problem = randomModule(new Random(seed));
            assertEquals(0, count("controlFlowCtis", problem, GuidanceMode.SYMBOLIC));
            identified += count("controlFlowCtis", problem, GuidanceMode.FULL);
        }
        assertTrue(identified > 0);
    }

    private static long count(String counter, SafetyProblem problem, GuidanceMode mode) {
        Search search = GuidedPdr.of(Pdr::new, problem, mode, UNLIMITED);
        search.run();
        return search.counters().getOrDefault(counter, 0L);
    }

    /** Tries one form of PDR alone, and the portfolio with or without the cone. Returns whether the problem is safe. */
    private static boolean assertRightInEveryMode(SafetyProblem problem, int seed) {
        boolean safe = Exploration.of(problem).depth().isEmpty();
        Class<? extends Outcome> expected = safe ? Outcome.Proved.class : Outcome.Refuted.class;
        for (GuidanceMode mode : GuidanceMode.values()) {
            String context = mode + " on seed " + seed;
            Outcome alone = GuidedPdr.of(FORMS.get(seed % FORMS.size()), problem, mode, UNLIMITED)
                    .run();
            assertInstanceOf(expected, alone, context);
            if (alone instanceof Outcome.Proved proved) {
                ProofCheck.check(problem, proved.proof(), NEVER);
            } else {
                WitnessCheck.check(problem, ((Outcome.Refuted) alone).witness(), NEVER);
            }
            Strategy strategy = new Strategy(
                    Strategy.Engine.PDR,
                    OptionalInt.empty(),
                    1,
                    mode,
                    seed % 5 > 0 ? Set.of() : Set.of(Technique.CONE_OF_INFLUENCE));
            assertInstanceOf(
                    expected,
                    Portfolio.decide(problem, strategy, () -> false, words -> {})
                            .outcome(),
                    context);
        }
        return safe;
    }

    /** Up to eight locations, whose conditions read two inputs and two data latches, which read the locations in turn. */
    private static SafetyProblem randomModule(Random random) {
        HandBuiltModule module = new HandBuiltModule();
        Circuit circuit = module.circuit;
        int[] data = IntStream.range(0, 2)
                .map(i -> circuit.latch(Circuit.Reset.values()[random.nextInt(3)]))
                .toArray();
        int[] conditions = {Circuit.TRUE, circuit.input(), circuit.input(), data[0], data[1]};
        Statement body = randomStatement(module, 2 + random.nextInt(7), conditions, random);
        for (int latch : data) {
            circuit.setNext(latch, circuit.mux(latch(circuit, random), pick(conditions, random), latch));
        }
        int bad = circuit.and(
                circuit.and(latch(circuit, random), latch(circuit, random)),
                latch(circuit, random) ^ random.nextInt(2));
        int constraint =
                random.nextInt(4) == 0 ? circuit.or(pick(conditions, random), latch(circuit, random)) : Circuit.TRUE;
        return module.problem(body, bad, constraint);
    }

    private static Statement randomStatement(HandBuiltModule module, int locations, int[] conditions, Random random) {
        if (locations == 1) {
            return random.nextBoolean() ? module.pause() : module.await(pick(conditions, random));
        }
        int half = 1 + random.nextInt(locations - 1);
        Statement first = randomStatement(module, half, conditions, random);
        Statement second = randomStatement(module, locations - half, conditions, random);
        Statement both = switch (random.nextInt(4)) {
            case 0 -> module.conditional(pick(conditions, random), first, second);
            case 1 -> module.parallel(first, second);
            default -> module.sequence(first, second);
        };
        return random.nextInt(3) == 0 ? module.doWhile(both, pick(conditions, random)) : both;
    }

    /** Any latches may be called exclusive locations, a state number or flags. */
    private static ControlFlow lies(Circuit circuit, Random random) {
        int count = circuit.latchCount();
        List<ControlFlow.Region> regions = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int[] parts =
                    IntStream.range(0, i).filter(part -> random.nextInt(3) == 0).toArray();
            regions.add(new ControlFlow.Region(random.nextInt(count + 1) - 1, parts, random.nextInt(4) > 0));
        }
        ControlFlow.StateNumber number = new ControlFlow.StateNumber(
                random.ints(3, 0, count).toArray(),
                random.ints(5, 0, 8).mapToObj(BigInteger::valueOf).toList());
        int[] flags =
                IntStream.range(0, count).filter(flag -> random.nextBoolean()).toArray();
        return new ControlFlow(random.nextInt(count), regions, List.of(number), flags);
    }

    private static int latch(Circuit circuit, Random random) {
        return circuit.latchAt(random.nextInt(circuit.latchCount()));
    }

    private static int pick(int[] literals, Random random) {
        return literals[random.nextInt(literals.length)] ^ random.nextInt(2);
    }
}
