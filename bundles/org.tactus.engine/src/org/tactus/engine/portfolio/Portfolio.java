package org.tactus.engine.portfolio;

import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.Outcome;
import org.tactus.engine.Technique;
import org.tactus.engine.circuit.Influence;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.cnf.TransitionSystem;
import org.tactus.engine.evidence.ProofCheck;
import org.tactus.engine.evidence.WitnessCheck;
import org.tactus.engine.pdr.Pdr;
import org.tactus.engine.portfolio.Strategy.Engine;
import org.tactus.engine.reduction.Localization;
import org.tactus.engine.reduction.Reduction;

/** Decides a safety problem: reduces it, races the engines on it, and checks the winner's evidence on the original. */
public final class Portfolio {

    /** How many nodes a localization keeps in each attempt, and from what size of the cone they are worth the delay. */
    private static final int[] LOCAL_NODES = {2_000, 10_000};

    private static final int LARGE_CONE = 100_000;
    private static final Duration TIME_FOR_LOCAL_PROOF = Duration.ofSeconds(1);

    private final Task task;
    private final SafetyProblem problem;
    private final Strategy strategy;
    private final Supervision supervision;
    private final Race race;
    /** The engine and the statistics to report if the work is cut short. */
    private Decision latest;

    private Portfolio(Task task, Strategy strategy, Supervision supervision) {
        this.task = task;
        problem = task.problem();
        this.strategy = strategy;
        this.supervision = supervision;
        race = new Race(strategy.threads(), supervision);
        String first = strategy.engine() == Engine.AUTO
                ? Lineup.BMC
                : strategy.engine().name().toLowerCase(Locale.ROOT);
        latest = new Decision(new Outcome.Stopped(0), first, Map.of(), Optional.empty());
    }

    /**
     * Any proof or witness in the result has passed the evidence check. Both callbacks are called on this thread only, and
     * the circuit must not change during the call. No other thread outlives it, but for a cancelled operation on BDDs.
     *
     * @param stop asked very often whether to give up
     * @param progress gets a few words a few times a second
     * @throws EvidenceException if an engine's evidence is wrong
     */
    public static Decision decide(
            SafetyProblem problem, Strategy strategy, BooleanSupplier stop, Consumer<String> progress) {
        return decide(new Task(problem), strategy, stop, progress);
    }

    /** The same with all that the engines can use. The caller must replay a counterexample that is a trace or a lasso. */
    public static Decision decide(Task task, Strategy strategy, BooleanSupplier stop, Consumer<String> progress) {
        Portfolio portfolio = new Portfolio(task, strategy, new Supervision(stop, progress));
        try {
            return portfolio.searchAndCheck();
        } catch (Checkpoint.Cancelled e) {
            return portfolio.latest.with(new Outcome.Stopped(portfolio.race.framesCleared()));
        } catch (OutOfMemoryError e) {
            return portfolio.latest.with(new Outcome.OutOfMemory());
        }
    }

    private Decision searchAndCheck() {
        Lineup lineup = new Lineup(task, strategy, race);
        if (lineup.enterSoloist()) {
            return race.run();
        }
        Checkpoint preparing = supervision.during("preparing the circuit");
        Optional<Decision> local = proveLocally(preparing);
        if (local.isPresent()) {
            return local.get().with(check(problem, local.get().outcome(), supervision.during("checking the evidence")));
        }
        Reduction cone = strategy.reduce(problem, preparing);
        lineup.enterField(cone.problem());
        latest = race.run();
        if (race.isChecked()) {
            return latest;
        }
        return latest.with(check(problem, cone.restore(latest.outcome()), supervision.during("checking the evidence")));
    }

    /** What one block ensures by itself would otherwise wait for the analysis of all that feeds the block. */
    private Optional<Decision> proveLocally(Checkpoint preparing) {
        if (strategy.engine() != Engine.AUTO
                || !strategy.allows(Technique.LOCALIZATION)
                || task.program().isEmpty()
                || task.justice().isPresent()
                || Influence.cone(problem.circuit(), problem.bad()).cardinality() < LARGE_CONE) {
            return Optional.empty();
        }
        for (int nodes : LOCAL_NODES) {
            Localization near = new Localization(problem, nodes, preparing);
            TransitionSystem system = new TransitionSystem(near.problem(), preparing);
            Race alone = new Race(1, supervision);
            alone.enter(
                    Entry.of(Lineup.PDR),
                    checkpoint -> new Pdr(system, strategy.limits(checkpoint).within(TIME_FOR_LOCAL_PROOF)));
            Decision decision = alone.run();
            if (decision.outcome() instanceof Outcome.Proved proved) {
                return Optional.of(decision.with(new Outcome.Proved(near.restore(proved.proof()))));
            }
        }
        return Optional.empty();
    }

    static Outcome check(SafetyProblem posed, Outcome outcome, Checkpoint checkpoint) {
        if (outcome instanceof Outcome.Proved proved) {
            ProofCheck.check(posed, proved.proof(), checkpoint);
        } else if (outcome instanceof Outcome.Refuted refuted) {
            WitnessCheck.check(posed, refuted.witness(), checkpoint);
        }
        return outcome;
    }
}
