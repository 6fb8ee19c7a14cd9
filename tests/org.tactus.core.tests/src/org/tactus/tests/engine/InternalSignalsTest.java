package org.tactus.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.BitSet;
import java.util.OptionalInt;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search.Limits;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.evidence.ProofCheck;
import org.tactus.engine.evidence.WitnessCheck;
import org.tactus.engine.pdr.ReducedPdr;
import org.tactus.engine.portfolio.Portfolio;
import org.tactus.engine.portfolio.Strategy;
import org.tactus.engine.reduction.InternalSignals;

class InternalSignalsTest {
    private static final Checkpoint NEVER = () -> {};

    /** As a bound, this turns a search that misses its fixpoint into a failure. */
    private static final int MORE_THAN_ALL_STATES = 1000;

    @Test
    void pdrWithSignalsAgreesWithExplicitSearchAndItsEvidenceFitsTheOriginal() {
        int withSignals = 0;
        for (int seed = 0; seed < 1000; seed++) {
            SafetyProblem problem = Problems.random(new Random(seed));
            withSignals += new InternalSignals(problem, NEVER).mirrorings().length > 0 ? 1 : 0;
            Outcome outcome = ReducedPdr.withSignals(
                            problem, new BitSet(), new Limits(MORE_THAN_ALL_STATES, Long.MAX_VALUE, NEVER))
                    .run();
            OptionalInt depth = Exploration.of(problem).depth();
            if (depth.isEmpty()) {
                Outcome.Proved proved = assertInstanceOf(Outcome.Proved.class, outcome, "seed " + seed);
                ProofCheck.check(problem, proved.proof(), NEVER);
            } else {
                Outcome.Refuted refuted = assertInstanceOf(Outcome.Refuted.class, outcome, "seed " + seed);
                WitnessCheck.check(problem, refuted.witness(), NEVER);
                if (refuted.shortest()) {
                    assertEquals(depth.getAsInt(), refuted.witness().transitions(), "seed " + seed);
                }
            }
        }
        assertTrue(withSignals > 500, "too few problems have signals: " + withSignals);
    }

    @Test
    void rescuingLemmasInDeepFramesLosesNoCounterexample() {
        SafetyProblem problem = Problems.counter(8, 200, 150);
        Outcome outcome = ReducedPdr.withSignals(
                        problem, new BitSet(), new Limits(MORE_THAN_ALL_STATES, Long.MAX_VALUE, NEVER))
                .run();
        WitnessCheck.check(
                problem, assertInstanceOf(Outcome.Refuted.class, outcome).witness(), NEVER);
    }

    @Test
    @Timeout(60)
    void provesThatOneWideCounterNeverOvertakesAnother() {
        Strategy strategy = new Strategy(Strategy.Engine.AUTO, OptionalInt.empty(), 1);
        Outcome outcome = Portfolio.decide(Problems.goodPartsAndAllParts(), strategy, () -> false, words -> {})
                .outcome();
        assertInstanceOf(Outcome.Proved.class, outcome);
    }
}
