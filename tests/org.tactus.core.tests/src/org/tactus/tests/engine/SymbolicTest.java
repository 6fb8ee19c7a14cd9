package org.tactus.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search.Limits;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Circuit.Reset;
import org.tactus.engine.circuit.Influence;
import org.tactus.engine.circuit.JusticeProblem;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.circuit.Simulation;
import org.tactus.engine.circuit.Words;
import org.tactus.engine.evidence.ProofCheck;
import org.tactus.engine.evidence.WitnessCheck;
import org.tactus.engine.ltl.FastTimers;
import org.tactus.engine.symbolic.FairCycles;
import org.tactus.engine.symbolic.Reachability;

/** Invariants and fair cycles on BDDs. */
class SymbolicTest {
    static final Limits ROOMY = new Limits(Limits.UNBOUNDED, 1 << 28, () -> {});

    @Test
    void reachabilityAgreesWithExplicitSearch() {
        int safe = 0;
        for (int seed = 0; seed < 600; seed++) {
            SafetyProblem problem = Problems.random(new Random(seed));
            OptionalInt depth = Exploration.of(problem).depth();
            assertEquals(depth, checkedDepth(problem, new Reachability(problem, ROOMY)), "seed " + seed);
            safe += depth.isEmpty() ? 1 : 0;
        }
        assertTrue(safe > 120 && safe < 480, safe + " safe problems");
    }

    @Test
    void fairCyclesAgreeWithExplicitSearch() {
        int fair = 0;
        for (int seed = 0; seed < 600; seed++) {
            JusticeProblem problem = randomJustice(new Random(seed));
            Outcome outcome = new FairCycles(problem, ROOMY).run();
            ExplicitGraph graph = new ExplicitGraph(problem);
            if (graph.globally(graph.all(), List.of()).isEmpty()) {
                assertInstanceOf(Outcome.NoFairRun.class, outcome, "seed " + seed);
            } else {
                fair++;
                assertFair(problem, assertInstanceOf(Outcome.Lasso.class, outcome, "seed " + seed), "seed " + seed);
            }
        }
        assertTrue(fair > 120 && fair < 480, fair + " problems with a fair run");
    }

    @Test
    void fastTimersKeepEveryFairRunWhateverLatchesCountAsAStopwatch() {
        for (int seed = 0; seed < 300; seed++) {
            JusticeProblem problem = randomJustice(new Random(seed));
            int[] time = IntStream.range(0, problem.circuit().latchCount())
                    .map(problem.circuit()::latchAt)
                    .toArray();
            if (time.length > 0 && new FairCycles(problem, ROOMY).run() instanceof Outcome.Lasso) {
                Outcome fast = new FairCycles(FastTimers.of(problem, List.of(time)), ROOMY).run();
                assertInstanceOf(Outcome.Lasso.class, fast, "seed " + seed);
            }
        }
    }

    @Test
    void aFairCycleIsFoundBehindACounterThatIsTooDeepToExploreFirst() {
        SafetyProblem counter = Problems.counter(14, 10_500, 10_400);
        JusticeProblem problem = new JusticeProblem(counter.circuit(), new int[0], new int[] {counter.bad()});
        assertFair(problem, (Outcome.Lasso) new FairCycles(problem, ROOMY).run(), "counter");
    }

    @Test
    void aSearchThatHasMetABadStateGoesFirstInARace() {
        Reachability search = new Reachability(Problems.counter(4, 12, 9), ROOMY);
        assertTrue(search.run() instanceof Outcome.Refuted && search.hasAnswer());
    }

    @Test
    void siftingMendsABadFirstOrder() {
        SafetyProblem problem = mirroredRegisters(24);
        Reachability search = new Reachability(problem, new Limits(Limits.UNBOUNDED, 1 << 26, () -> {}));
        assertEquals(OptionalInt.empty(), checkedDepth(problem, search));
        assertTrue(search.counters().get("reorderings") > 0);
    }

    @Test
    void anInvariantWithTooManyClausesIsProvedAsACircuit() {
        // The input flips two neighbours at a time, so the parity stays even.
        Circuit circuit = new Circuit();
        int[] bits = IntStream.range(0, 14).map(i -> circuit.latch(Reset.ZERO)).toArray();
        int[] flips = IntStream.generate(circuit::input).limit(bits.length).toArray();
        for (int i = 0; i < bits.length; i++) {
            circuit.setNext(bits[i], circuit.xor(bits[i], circuit.xor(flips[i], flips[(i + 1) % bits.length])));
        }
        SafetyProblem problem =
                new SafetyProblem(circuit, new int[0], Arrays.stream(bits).reduce(Circuit.FALSE, circuit::xor));
        assertEquals(OptionalInt.empty(), checkedDepth(problem, new Reachability(problem, ROOMY)));
    }

    @Test
    void largeGatesAreCutWithoutChangingTheAnswer() {
        for (int product : new int[] {251 * 241, 65_521}) {
            Circuit circuit = new Circuit();
            Words words = new Words(circuit);
            int[] a = words.resize(IntStream.generate(circuit::input).limit(8).toArray(), 16, false);
            int[] b = words.resize(IntStream.generate(circuit::input).limit(8).toArray(), 16, false);
            int[] wanted = words.constant(BigInteger.valueOf(product), 16);
            SafetyProblem problem = new SafetyProblem(circuit, new int[0], words.equal(words.multiply(a, b), wanted));
            assertEquals(
                    product != 65_521,
                    checkedDepth(problem, new Reachability(problem, ROOMY)).isPresent());
        }
    }

    @Test
    void aSearchStaysWithinItsMemory() {
        Reachability search = new Reachability(Problems.hopeless(), new Limits(Limits.UNBOUNDED, 1 << 21, () -> {}));
        assertThrows(OutOfMemoryError.class, search::run);
        long bytesPerNodeAndCaches = 32;
        assertTrue(search.counters().get("peakNodes") * bytesPerNodeAndCaches <= 1 << 21, search.counters()::toString);
    }

    @Test
    void aSearchCanBeCancelledAtAnyPoint() {
        for (int patience = 1; patience < 4_000; patience *= 3) {
            AtomicInteger left = new AtomicInteger(patience);
            Checkpoint checkpoint = () -> {
                if (left.decrementAndGet() < 0) {
                    throw new Checkpoint.Cancelled();
                }
            };
            Reachability search =
                    new Reachability(mirroredRegisters(24), new Limits(Limits.UNBOUNDED, 1 << 28, checkpoint));
            assertThrows(Checkpoint.Cancelled.class, search::run);
        }
    }

    static JusticeProblem randomJustice(Random random) {
        SafetyProblem safety = Problems.random(random);
        Circuit circuit = safety.circuit();
        int[] justice = random.ints(random.nextInt(4), 2, 2 * circuit.size()).toArray();
        return new JusticeProblem(circuit, safety.constraints(), justice);
    }

    /** Two shift registers take the same bits. Only the bad state relates them, so the first order keeps them apart. */
    private static SafetyProblem mirroredRegisters(int width) {
        Circuit circuit = new Circuit();
        int input = circuit.input();
        int[][] registers = new int[2][width];
        for (int[] register : registers) {
            for (int i = 0; i < width; i++) {
                register[i] = circuit.latch(Reset.ZERO);
                circuit.setNext(register[i], i == 0 ? input : register[i - 1]);
            }
        }
        return new SafetyProblem(circuit, new int[0], circuit.xor(registers[0][width - 1], registers[1][width - 1]));
    }

    private static OptionalInt checkedDepth(SafetyProblem problem, Reachability search) {
        Outcome outcome = search.run();
        if (outcome instanceof Outcome.Refuted refuted) {
            WitnessCheck.check(problem, refuted.witness(), () -> {});
            return OptionalInt.of(refuted.transitions());
        }
        ProofCheck.check(problem, ((Outcome.Proved) outcome).proof(), () -> {});
        return OptionalInt.empty();
    }

    static void assertFair(JusticeProblem problem, Outcome.Lasso lasso, String context) {
        Circuit circuit = problem.circuit();
        WitnessCheck.check(new SafetyProblem(circuit, problem.constraints(), Circuit.TRUE), lasso.witness(), () -> {});
        BitSet cone = Influence.cone(circuit, problem.justice());
        cone.or(Influence.cone(circuit, problem.constraints()));
        int[] latches =
                cone.stream().filter(circuit::isLatch).map(circuit::index).toArray();
        Simulation frame = new Simulation(circuit, lasso.witness());
        List<Boolean> knot = new ArrayList<>();
        BitSet met = new BitSet();
        for (int i = 0; frame.advance(); i++) {
            if (i == lasso.loop()) {
                Arrays.stream(latches).forEach(latch -> knot.add(frame.value(circuit.latchAt(latch))));
                met.clear();
            }
            Arrays.stream(problem.justice()).filter(frame::value).forEach(met::set);
        }
        assertTrue(lasso.loop() <= lasso.witness().transitions(), context);
        assertEquals(
                knot,
                Arrays.stream(latches)
                        .mapToObj(latch -> frame.value(circuit.nextAt(latch)))
                        .toList(),
                context);
        assertTrue(Arrays.stream(problem.justice()).allMatch(met::get), context);
    }
}
