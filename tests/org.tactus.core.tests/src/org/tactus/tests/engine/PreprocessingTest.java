package org.tactus.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search.Limits;
import org.tactus.engine.Technique;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Circuit.Reset;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.circuit.Words;
import org.tactus.engine.evidence.ProofCheck;
import org.tactus.engine.pdr.ReducedPdr;
import org.tactus.engine.reduction.Preprocessing;
import org.tactus.engine.reduction.SatSweeping;

class PreprocessingTest {
    private static final Checkpoint NEVER = () -> {};
    private static final Limits ALL = new Limits(Limits.UNBOUNDED, Long.MAX_VALUE, NEVER);

    @Test
    void keepsTheDepthOfTheShortestCounterexample() {
        int merged = 0;
        for (int seed = 0; seed < 1000; seed++) {
            SafetyProblem problem = Problems.random(new Random(seed));
            Preprocessing reduced = new Preprocessing(problem, ALL);
            assertEquals(
                    Exploration.of(problem).depth(),
                    Exploration.of(reduced.problem()).depth(),
                    "seed " + seed);
            merged += reduced.counters().getOrDefault("mergedSignals", 0L) > 0 ? 1 : 0;
        }
        assertTrue(merged > 20, merged + " problems with merged signals are too few");
    }

    @Test
    void sweepingFindsThatTwoCircuitsComputeTheSameSum() {
        Circuit circuit = new Circuit();
        Words words = new Words(circuit);
        int[] a = IntStream.generate(circuit::input).limit(16).toArray();
        int[] b = IntStream.generate(circuit::input).limit(16).toArray();
        int[] sum = new int[16];
        int carry = Circuit.FALSE;
        for (int i = 0; i < 16; i++) {
            sum[i] = circuit.xor(a[i], circuit.xor(b[i], carry));
            carry = circuit.mux(carry, circuit.or(a[i], b[i]), circuit.and(a[i], b[i]));
        }
        int differ = Circuit.not(words.equal(sum, words.add(a, b)));

        assertTrue(differ != Circuit.FALSE);
        assertEquals(
                Circuit.FALSE,
                new SatSweeping(new SafetyProblem(circuit, new int[0], differ), NEVER)
                        .problem()
                        .bad());
    }

    @Test
    void sweepingKeepsAGateThatSimulationNeverSeesTrue() {
        Circuit circuit = new Circuit();
        Words words = new Words(circuit);
        int[] key = IntStream.generate(circuit::input).limit(40).toArray();
        int found = words.equal(key, words.constant(BigInteger.valueOf(0x12_3456_789AL), 40));

        assertInstanceOf(
                Outcome.Refuted.class,
                ReducedPdr.withPreprocessing(new SafetyProblem(circuit, new int[0], found), ALL)
                        .run());
    }

    /** One design latches two inputs and then joins them, and the other latches their conjunction. */
    @Test
    void aRetimedGateIsMergedWithItsLatchAndTheEqualityJoinsTheProof() {
        Circuit circuit = new Circuit();
        int a = circuit.input();
        int b = circuit.input();
        int late = circuit.and(delayed(circuit, a), delayed(circuit, b));
        SafetyProblem differ =
                new SafetyProblem(circuit, new int[0], circuit.xor(late, delayed(circuit, circuit.and(a, b))));
        Limits latchesOnly =
                new Limits(Limits.UNBOUNDED, Long.MAX_VALUE, NEVER, Set.of(Technique.SIGNAL_CORRESPONDENCE));

        assertTrue(new Preprocessing(differ, latchesOnly).problem().bad() != Circuit.FALSE);
        assertEquals(Circuit.FALSE, new Preprocessing(differ, ALL).problem().bad());
        Outcome.Proved proved = assertInstanceOf(
                Outcome.Proved.class, ReducedPdr.withPreprocessing(differ, ALL).run());
        ProofCheck.check(differ, proved.proof(), NEVER);
    }

    private static int delayed(Circuit circuit, int signal) {
        int latch = circuit.latch(Reset.ZERO);
        circuit.setNext(latch, signal);
        return latch;
    }
}
