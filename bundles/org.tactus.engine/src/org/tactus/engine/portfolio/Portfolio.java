package org.tactus.engine.portfolio;

import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search;
import org.tactus.engine.Search.Limits;
import org.tactus.engine.Technique;
import org.tactus.engine.bmc.Bmc;
import org.tactus.engine.circuit.Influence;
import org.tactus.engine.circuit.JusticeProblem;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.cnf.TransitionSystem;
import org.tactus.engine.evidence.ProofCheck;
import org.tactus.engine.evidence.WitnessCheck;
import org.tactus.engine.induction.Induction;
import org.tactus.engine.ltl.FastTimers;
import org.tactus.engine.ltl.KLiveness;
import org.tactus.engine.pdr.GuidedPdr;
import org.tactus.engine.pdr.Pdr;
import org.tactus.engine.pdr.PdrWithCorrespondence;
import org.tactus.engine.pdr.PdrWithRanges;
import org.tactus.engine.pdr.PdrWithSignals;
import org.tactus.engine.portfolio.Strategy.Engine;
import org.tactus.engine.reduction.ConeOfInfluence;
import org.tactus.engine.reduction.Localization;
import org.tactus.engine.reduction.Reduction;
import org.tactus.engine.reduction.Unreduced;
import org.tactus.engine.symbolic.FairCycles;
import org.tactus.engine.symbolic.Reachability;

/** Decides a safety problem: reduces it, races the engines on it, and checks the winner's evidence on the original. */
public final class Portfolio {
    static final String BDD = "bdd";
    private static final String BMC = "bmc";
    private static final String INDUCTION = "induction";
    private static final String PDR = "pdr";
    private static final String REFINE = "refine";

    /** Their evidence can take long to check, so they do that on their own threads, while the others go on. */
    private static final Set<String> CHECKING_THEMSELVES = Set.of(BDD, INDUCTION, REFINE);

    /** Induction joins a race late, since the proofs of the others say more. */
    private static final Duration WAIT_FOR_INDUCTION = Duration.ofSeconds(2);

    /** It soon leaves its turns to the others again. What it can prove, it mostly proves early. */
    private static final Duration TIME_FOR_INDUCTION = Duration.ofSeconds(3);

    private static final int DEEPEST_RACING_INDUCTION = 32;

    private static final int MOST_ROUNDS = 1023;

    /** Where waits count once, more rounds mostly mean that the abstraction has a fair run. */
    private static final int MOST_ROUNDS_WITH_FAST_TIMERS = 63;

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
                ? BMC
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
        if (strategy.engine() == Engine.REFINE) {
            race.enter(REFINE, refinement(task.program().orElseThrow()));
            return race.run();
        } else if (strategy.engine() == Engine.INDUCTION) {
            race.enter(INDUCTION, checkpoint -> induction(strategy.limits(checkpoint), checkpoint));
            return race.run();
        } else if (strategy.engine() == Engine.BDD) {
            race.enter(BDD, this::symbolic);
            return race.run();
        } else if (strategy.engine() == Engine.AUTO) {
            task.program().ifPresent(own -> race.enterReserve(REFINE, refinement(own)));
            if (strategy.allows(Technique.BDD)) {
                race.enterReserve(BDD, checkpoint -> new Finishing(symbolic(checkpoint), this::withinBound));
            }
        }
        Checkpoint preparing = supervision.during("preparing the circuit");
        Optional<Decision> local = proveLocally(preparing);
        if (local.isPresent()) {
            return local.get().with(check(problem, local.get().outcome(), supervision.during("checking the evidence")));
        }
        Reduction cone = reduce(problem, preparing);
        enterEngines(cone.problem(), new TransitionSystem(cone.problem(), preparing));
        latest = race.run();
        if (CHECKING_THEMSELVES.contains(latest.engine())) {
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
                    PDR,
                    checkpoint -> new Pdr(
                            system, brief(strategy.limits(checkpoint), TIME_FOR_LOCAL_PROOF, Limits.UNBOUNDED)));
            Decision decision = alone.run();
            if (decision.outcome() instanceof Outcome.Proved proved) {
                return Optional.of(decision.with(new Outcome.Proved(near.restore(proved.proof()))));
            }
        }
        return Optional.empty();
    }

    private static Limits brief(Limits limits, Duration time, int bound) {
        long deadline = System.nanoTime() + time.toNanos();
        return new Limits(Math.min(limits.bound(), bound), limits.bytes(), () -> {
            limits.checkpoint().pass();
            if (System.nanoTime() > deadline) {
                throw new Checkpoint.Cancelled();
            }
        });
    }

    private Reduction reduce(SafetyProblem whole, Checkpoint checkpoint) {
        return strategy.allows(Technique.CONE_OF_INFLUENCE)
                ? new ConeOfInfluence(whole, checkpoint)
                : new Unreduced(whole);
    }

    private static Outcome check(SafetyProblem posed, Outcome outcome, Checkpoint checkpoint) {
        if (outcome instanceof Outcome.Proved proved) {
            ProofCheck.check(posed, proved.proof(), checkpoint);
        } else if (outcome instanceof Outcome.Refuted refuted) {
            WitnessCheck.check(posed, refuted.witness(), checkpoint);
        }
        return outcome;
    }

    private Function<Checkpoint, Search> refinement(ProgramProblem own) {
        return checkpoint -> new CheckedRefinement(own, problem, strategy.limits(checkpoint));
    }

    private void enterEngines(SafetyProblem reduced, TransitionSystem system) {
        Function<Checkpoint, Limits> limits = strategy::limits;
        if (strategy.engine() == Engine.AUTO && strategy.allows(Technique.INDUCTION)) {
            task.settling().ifPresent(proof -> race.enter(INDUCTION, limits.andThen(proof)));
        }
        if (strategy.engine() != Engine.BMC) {
            enterPdr(reduced, system);
        }
        if (strategy.engine() != Engine.PDR) {
            race.enter(BMC, limits.andThen(own -> new Bmc(system, own)));
        }
        if (strategy.engine() == Engine.AUTO && task.justice().isEmpty() && strategy.allows(Technique.INDUCTION)) {
            race.enterReserve(INDUCTION, WAIT_FOR_INDUCTION, limits.andThen(this::racingInduction));
        }
    }

    private void enterPdr(SafetyProblem reduced, TransitionSystem system) {
        Function<Checkpoint, Limits> limits = strategy::limits;
        Function<Checkpoint, Search> merging = limits.andThen(own -> new PdrWithCorrespondence(reduced, own));
        if (!task.stopwatches().isEmpty()) {
            JusticeProblem fast = FastTimers.of(task.justice().orElseThrow(), task.stopwatches());
            race.enter(PDR, checkpoint -> kLiveness(fast, MOST_ROUNDS_WITH_FAST_TIMERS, checkpoint));
            race.enter(PDR, limits.andThen(own -> leadingPdr(reduced, own)));
        } else if (hasNumbers(reduced) || GuidedPdr.hasGuidance(reduced, strategy.guidance())) {
            race.enter(PDR, limits.andThen(own -> leadingPdr(reduced, own)));
            // An analysis can meet a hard query that the question itself never raises.
            race.enterReserve(PDR, merging);
        } else if (task.program().isPresent()) {
            // Its proof is for people to read, and equal latches would clutter that.
            race.enter(PDR, limits.andThen(own -> new Pdr(system, own)));
            race.enterReserve(PDR, merging);
        } else {
            race.enter(PDR, merging);
        }
        if (task.justice().isPresent()) {
            race.enter(PDR, checkpoint -> kLiveness(task.justice().get(), MOST_ROUNDS, checkpoint));
        } else if (strategy.allows(Technique.INTERNAL_SIGNALS)) {
            race.enterReserve(
                    PDR, limits.andThen(own -> GuidedPdr.of(PdrWithSignals::new, reduced, strategy.guidance(), own)));
        }
    }

    /** Each PDR finds its own guidance, on its own thread, so that no other engine waits for that. */
    private Search leadingPdr(SafetyProblem reduced, Limits limits) {
        return GuidedPdr.of(hasNumbers(reduced) ? PdrWithRanges::new : Pdr::new, reduced, strategy.guidance(), limits);
    }

    private static boolean hasNumbers(SafetyProblem reduced) {
        return reduced.registers().all().stream().anyMatch(register -> register.bits().length > 1);
    }

    private Search kLiveness(JusticeProblem justice, int mostRounds, Checkpoint checkpoint) {
        Limits limits = strategy.limits(checkpoint).withBound(Limits.UNBOUNDED);
        return new KLiveness(justice, mostRounds, problem, counting -> {
            Reduction cone = reduce(counting, checkpoint);
            return new Finishing(
                    leadingPdr(cone.problem(), limits), outcome -> check(counting, cone.restore(outcome), checkpoint));
        });
    }

    private Search symbolic(Checkpoint checkpoint) {
        Limits limits = strategy.limits(checkpoint);
        Search search = task.justice()
                .<Search>map(justice -> new FairCycles(justice, limits))
                .orElseGet(() -> new Reachability(problem, limits));
        return new Finishing(search, outcome -> check(problem, outcome, checkpoint));
    }

    /** The search for a fair cycle knows no bound. */
    private Outcome withinBound(Outcome outcome) {
        return outcome instanceof Outcome.Lasso && strategy.bound().isPresent() ? new Outcome.Stopped(0) : outcome;
    }

    private Search induction(Limits limits, Checkpoint checking) {
        SafetyProblem strengthened = task.hypotheses().strengthen(problem);
        return new Finishing(
                new Induction(strengthened, task.hypotheses().latchedStep(), limits),
                outcome -> check(strengthened, outcome, checking));
    }

    private Search racingInduction(Limits limits) {
        Limits brief = brief(limits, TIME_FOR_INDUCTION, DEEPEST_RACING_INDUCTION);
        return new Finishing(
                induction(brief, limits.checkpoint()),
                outcome -> outcome instanceof Outcome.Bounded ? new Outcome.Stopped(0) : outcome);
    }
}
