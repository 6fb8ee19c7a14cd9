package org.tactus.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.ReentrantLock;
import org.junit.jupiter.api.Test;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search;
import org.tactus.engine.Search.Limits;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.cnf.TransitionSystem;
import org.tactus.engine.evidence.ProofCheck;
import org.tactus.engine.evidence.WitnessCheck;
import org.tactus.engine.pdr.Pdr;

/** Three PDRs that share their lemmas, and take turns at random checkpoints. */
class PdrTeamTest {
    private static final Checkpoint NEVER = () -> {};

    @Test
    void agreesWithExplicitSearch() {
        long adopted = 0;
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            SafetyProblem problem = seed % 2 == 0
                    ? Problems.random(random)
                    : Problems.counter(5, random.nextInt(32), random.nextInt(32));
            OptionalInt depth = Exploration.of(problem).depth();
            List<Search> team = new ArrayList<>();
            Outcome outcome = solve(problem, random, team);
            if (depth.isEmpty()) {
                ProofCheck.check(
                        problem,
                        assertInstanceOf(Outcome.Proved.class, outcome, "seed " + seed)
                                .proof(),
                        NEVER);
            } else {
                Outcome.Refuted refuted = assertInstanceOf(Outcome.Refuted.class, outcome, "seed " + seed);
                WitnessCheck.check(problem, refuted.witness(), NEVER);
                assertTrue(!refuted.shortest() || refuted.transitions() == depth.getAsInt(), "seed " + seed);
                assertTrue(
                        team.stream().allMatch(member -> member.framesCleared() <= depth.getAsInt()), "seed " + seed);
            }
            adopted += team.get(0).counters().getOrDefault("adoptedLemmas", 0L);
        }
        assertTrue(adopted > 100, adopted + " adopted lemmas are too few");
    }

    @Test
    void aBoundedSearchWorksAlone() {
        Limits bounded = new Limits(5, Long.MAX_VALUE, NEVER);
        Pdr pdr = new Pdr(new TransitionSystem(Problems.counter(4, 15, 6), NEVER), bounded);
        assertTrue(pdr.assistant(bounded).isEmpty());
        assertEquals(new Outcome.Bounded(5), pdr.run());
    }

    private static Outcome solve(SafetyProblem problem, Random random, List<Search> team) {
        ReentrantLock turn = new ReentrantLock(true);
        Limits limits = new Limits(Limits.UNBOUNDED, Long.MAX_VALUE, () -> {
            if (turn.isHeldByCurrentThread() && random.nextInt(16) == 0) {
                turn.unlock();
                turn.lock();
            }
        });
        team.add(new Pdr(new TransitionSystem(problem, NEVER), limits));
        while (team.size() < 3) {
            team.add(team.get(0).assistant(limits).orElseThrow());
        }
        turn.lock();
        List<CompletableFuture<Outcome>> runs = team.stream()
                .map(member ->
                        CompletableFuture.supplyAsync(() -> runInTurns(member, turn), work -> new Thread(work).start()))
                .toList();
        while (turn.getQueueLength() < team.size()) {
            Thread.yield();
        }
        turn.unlock();
        return runs.stream().map(CompletableFuture::join).toList().get(0);
    }

    private static Outcome runInTurns(Search member, ReentrantLock turn) {
        turn.lock();
        try {
            return member.run();
        } finally {
            turn.unlock();
        }
    }
}
