package org.tactus.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.OptionalInt;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.tactus.engine.Outcome;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Proof;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.evidence.EvidenceException;
import org.tactus.engine.evidence.ProofCheck;
import org.tactus.engine.portfolio.Portfolio;
import org.tactus.engine.portfolio.Strategy;
import org.tactus.engine.portfolio.Strategy.Engine;

/** The proofs of k-induction and their check. {@link EnginesTest} compares its verdicts with a search of the states. */
class InductionTest {
    /** The first latch keeps its value, and while it is 1 the input may set the bad one. */
    private static SafetyProblem stalling() {
        Circuit circuit = new Circuit();
        int armed = circuit.latch(Circuit.Reset.ZERO);
        int bad = circuit.latch(Circuit.Reset.ZERO);
        circuit.setNext(bad, circuit.and(armed, circuit.input()));
        return new SafetyProblem(circuit, new int[0], bad);
    }

    @Test
    void anUnreachableStateThatCanStallNeedsSimplePaths() {
        Proof proof = prove(stalling());
        assertTrue(proof.simplePaths());
        assertRejected(stalling(), proof.depth(), false);
        assertRejected(stalling(), proof.depth() - 1, true);
    }

    @Test
    void theCheckRejectsAStepCaseWithoutItsBaseCase() {
        Circuit circuit = new Circuit();
        assertRejected(new SafetyProblem(circuit, new int[0], circuit.latch(Circuit.Reset.ONE)), 1, false);
    }

    @Test
    void withoutABoundItDecidesEveryProblem() {
        for (int seed = 0; seed < 400; seed++) {
            SafetyProblem problem = Problems.random(new Random(seed));
            Outcome outcome = decide(problem);
            assertEquals(
                    Exploration.of(problem).depth(),
                    outcome instanceof Outcome.Proved
                            ? OptionalInt.empty()
                            : OptionalInt.of(((Outcome.Refuted) outcome).transitions()),
                    "seed " + seed);
        }
    }

    private static void assertRejected(SafetyProblem problem, int depth, boolean simplePaths) {
        assertThrows(
                EvidenceException.class,
                () -> ProofCheck.check(problem, new Proof(new Circuit(), Circuit.TRUE, depth, simplePaths), () -> {}));
    }

    private static Proof prove(SafetyProblem problem) {
        return assertInstanceOf(Outcome.Proved.class, decide(problem)).proof();
    }

    private static Outcome decide(SafetyProblem problem) {
        return Portfolio.decide(
                        problem, new Strategy(Engine.INDUCTION, OptionalInt.empty(), 1), () -> false, words -> {})
                .outcome();
    }
}
