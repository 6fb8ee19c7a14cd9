package org.tactus.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search.Limits;
import org.tactus.engine.bmc.Bmc;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.cnf.TransitionSystem;
import org.tactus.engine.pdr.Pdr;
import org.tactus.engine.portfolio.Decision;
import org.tactus.engine.portfolio.Portfolio;
import org.tactus.engine.portfolio.Strategy;
import org.tactus.engine.portfolio.Strategy.Engine;

/** How a decision ends when there is no verdict, and how the engines share the machine. */
@Timeout(60)
class PortfolioTest {
    private final List<String> progress = new ArrayList<>();

    @AfterEach
    void noThreadOutlivesADecision() throws InterruptedException {
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getName().equals("tactus-bdd")) {
                thread.join(); // it may end after the decision, but must end
                continue;
            }
            assertTrue(!thread.getName().matches("tactus-(bdd|bmc|induction|pdr)"), thread.getName());
        }
    }

    @Test
    void stopsInTheMiddleOfAQuery() {
        for (Engine engine : EnumSet.complementOf(EnumSet.of(Engine.REFINE))) {
            progress.clear();
            assertEquals(
                    new Outcome.Stopped(0),
                    untilProgress(Problems.hopeless(), engine, "( at |bdd)").outcome());
        }
    }

    @Test
    void stopsBeforeItStarts() {
        Decision decision = Portfolio.decide(Problems.hopeless(), oneThread(Engine.PDR), () -> true, progress::add);
        assertEquals(new Outcome.Stopped(0), decision.outcome());
    }

    @Test
    void anInterruptStopsItAndStaysSet() {
        Decision decision = Portfolio.decide(
                Problems.hopeless(),
                oneThread(Engine.AUTO),
                () -> false,
                words -> Thread.currentThread().interrupt());
        assertTrue(Thread.interrupted());
        assertInstanceOf(Outcome.Stopped.class, decision.outcome());
    }

    @Test
    void aFailingCallbackEndsTheEngines() {
        assertThrows(
                ArithmeticException.class,
                () -> Portfolio.decide(Problems.hopeless(), oneThread(Engine.AUTO), () -> false, words -> {
                    throw new ArithmeticException();
                }));
    }

    @Test
    void oneThreadServesBothEngines() {
        SafetyProblem farAway = Problems.counter(40, 1L << 39, 1L << 38);
        Decision decision = untilProgress(farAway, Engine.AUTO, "pdr at frame [1-9].*bmc at step [1-9]");
        assertTrue(assertInstanceOf(Outcome.Stopped.class, decision.outcome()).framesCleared() > 0);
    }

    @Test
    void bmcDoesNotProveEvenTheObvious() {
        SafetyProblem obvious = new SafetyProblem(new Circuit(), new int[0], Circuit.FALSE);
        assertInstanceOf(
                Outcome.Stopped.class, untilProgress(obvious, Engine.BMC, "bmc").outcome());
        Strategy bounded = new Strategy(Engine.BMC, OptionalInt.of(1_000_000_000), 1);
        assertEquals(
                new Outcome.Bounded(1_000_000_000),
                Portfolio.decide(obvious, bounded, () -> false, progress::add).outcome());
    }

    @Test
    void namesTheEngineThatProvedAndCountsItsWork() {
        Decision decision =
                Portfolio.decide(Problems.counter(8, 100, 200), oneThread(Engine.AUTO), () -> false, progress::add);
        assertInstanceOf(Outcome.Proved.class, decision.outcome());
        assertEquals("pdr", decision.engine());
        assertTrue(decision.counters().get("inductionChecks") > 0);
    }

    @Test
    void enginesGiveUpWhenTheirMemoryIsSpent() {
        Checkpoint never = () -> {};
        TransitionSystem system = new TransitionSystem(Problems.counter(16, 60_000, 50_000), never);
        Limits limits = new Limits(Limits.UNBOUNDED, 100_000, never);
        assertEquals(new Outcome.OutOfMemory(), new Bmc(system, limits).run());
        assertEquals(new Outcome.OutOfMemory(), new Pdr(system, limits).run());
    }

    private Decision untilProgress(SafetyProblem problem, Engine engine, String pattern) {
        return Portfolio.decide(
                problem,
                oneThread(engine),
                () -> !progress.isEmpty() && progress.get(progress.size() - 1).matches(".*" + pattern + ".*"),
                progress::add);
    }

    private static Strategy oneThread(Engine engine) {
        return new Strategy(engine, OptionalInt.empty(), 1);
    }
}
