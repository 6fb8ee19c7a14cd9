package org.tactus.engine.portfolio;

import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search;
import org.tactus.engine.Search.Limits;
import org.tactus.engine.Technique;
import org.tactus.engine.bmc.Bmc;
import org.tactus.engine.circuit.JusticeProblem;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.cnf.TransitionSystem;
import org.tactus.engine.induction.Induction;
import org.tactus.engine.ltl.FastTimers;
import org.tactus.engine.ltl.KLiveness;
import org.tactus.engine.pdr.GuidedPdr;
import org.tactus.engine.pdr.Pdr;
import org.tactus.engine.pdr.ReducedPdr;
import org.tactus.engine.portfolio.Strategy.Engine;
import org.tactus.engine.reduction.Reduction;
import org.tactus.engine.symbolic.FairCycles;
import org.tactus.engine.symbolic.Reachability;

/** Chooses the engines that race on a task, when each joins, and its share of the cores. */
final class Lineup {
    static final String BDD = "bdd";
    static final String BMC = "bmc";
    static final String PDR = "pdr";
    private static final String INDUCTION = "induction";
    private static final String REFINE = "refine";

    static final Set<String> OUTSIDERS = Set.of(BDD, REFINE);

    /** Shares, beside the usual one: for what most often decides a hard problem, and for what seldom does. */
    private static final int LARGE = 12;

    private static final int SMALL = 2;
    private static final int TINY = 1;
    private static final int MOST_ASSISTANTS = 4;

    /** Induction joins a race late, since the proofs of the others say more. */
    private static final Duration WAIT_FOR_INDUCTION = Duration.ofSeconds(2);
    /** It soon leaves its turns to the others again. What it can prove, it mostly proves early. */
    private static final Duration TIME_FOR_INDUCTION = Duration.ofSeconds(3);

    private static final int DEEPEST_RACING_INDUCTION = 32;
    /** BDDs seldom decide a circuit, and cost Java much time to compile. */
    private static final Duration WAIT_FOR_BDDS_ON_CIRCUITS = Duration.ofSeconds(3);

    private static final Duration WAIT_FOR_FAVOURITE = Duration.ofMillis(50);

    private static final int MOST_ROUNDS = 1023;
    /** Where waits count once, more rounds mostly mean that the abstraction has a fair run. */
    private static final int MOST_ROUNDS_WITH_FAST_TIMERS = 63;

    private final Task task;
    private final SafetyProblem problem;
    private final Strategy strategy;
    private final Race race;
    private final Function<Checkpoint, Limits> limits;

    Lineup(Task task, Strategy strategy, Race race) {
        this.task = task;
        problem = task.problem();
        this.strategy = strategy;
        this.race = race;
        limits = strategy::limits;
    }

    /** Enters the engine that the user chose, and says so, if it is one that takes the problem as it is. */
    boolean enterSoloist() {
        switch (strategy.engine()) {
            case REFINE ->
                race.enter(Entry.of(REFINE), refinement(task.program().orElseThrow()));
            case INDUCTION ->
                race.enter(Entry.of(INDUCTION), checkpoint -> induction(strategy.limits(checkpoint), checkpoint));
            case BDD -> race.enter(Entry.of(BDD), this::symbolic);
            default -> {
                return false;
            }
        }
        return true;
    }

    /** The evidence of BMC and PDR will be on the reduced problem, and unchecked. */
    void enterField(SafetyProblem reduced) {
        if (strategy.engine() == Engine.AUTO && strategy.allows(Technique.INDUCTION)) {
            task.settling().ifPresent(proof -> race.enter(Entry.of(INDUCTION).checkingItself(), limits.andThen(proof)));
        }
        if (strategy.engine() != Engine.BMC) {
            enterPdr(reduced);
        }
        if (strategy.engine() != Engine.PDR) {
            race.enter(
                    Entry.of(BMC),
                    limits.andThen(own -> new Bmc(new TransitionSystem(reduced, own.checkpoint()), own)));
        }
        if (strategy.engine() == Engine.AUTO) {
            enterReserves();
        }
    }

    private void enterReserves() {
        task.program()
                .ifPresent(own -> race.enter(
                        favoured(Entry.of(REFINE).checkingItself().inReserve().withShare(LARGE)), refinement(own)));
        if (strategy.allows(Technique.BDD)) {
            race.enter(
                    favoured(bddEntry().checkingItself()),
                    checkpoint -> new Finishing(symbolic(checkpoint), this::withinBound));
        }
        if (task.justice().isEmpty() && strategy.allows(Technique.INDUCTION)) {
            race.enter(
                    Entry.of(INDUCTION)
                            .checkingItself()
                            .after(WAIT_FOR_INDUCTION)
                            .withShare(SMALL),
                    limits.andThen(this::racingInduction));
        }
    }

    /** The requirements of one model tend to fall to the same engine. */
    private Entry favoured(Entry entry) {
        return task.favourite().equals(Optional.of(entry.engine()))
                ? entry.after(WAIT_FOR_FAVOURITE).withShare(LARGE)
                : entry;
    }

    private Entry bddEntry() {
        boolean circuit = task.program().isEmpty()
                && task.justice().isEmpty()
                && problem.registers().all().isEmpty();
        return circuit
                ? Entry.of(BDD).after(WAIT_FOR_BDDS_ON_CIRCUITS).withShare(TINY)
                : Entry.of(BDD).inReserve();
    }

    private void enterPdr(SafetyProblem reduced) {
        Entry pdr = Entry.of(PDR);
        Entry reserve = pdr.inReserve().withShare(SMALL);
        Function<Checkpoint, Search> merging = limits.andThen(own -> ReducedPdr.withPreprocessing(reduced, own));
        if (!task.stopwatches().isEmpty()) {
            JusticeProblem fast = FastTimers.of(task.justice().orElseThrow(), task.stopwatches());
            race.enter(pdr, checkpoint -> kLiveness(fast, MOST_ROUNDS_WITH_FAST_TIMERS, checkpoint));
            race.enter(pdr, limits.andThen(own -> leadingPdr(reduced, own)));
        } else if (task.program().isPresent()
                || hasNumbers(reduced)
                || GuidedPdr.hasGuidance(reduced, strategy.guidance())) {
            // A program's proof is for people to read, and equal latches would clutter that.
            race.enter(pdr, limits.andThen(own -> leadingPdr(reduced, own)));
            enterAssistants(pdr.inReserve());
            // An analysis can meet a hard query that the question itself never raises.
            race.enter(reserve, merging);
        } else {
            race.enter(pdr, merging);
            enterAssistants(pdr.inReserve().withShare(LARGE));
        }
        if (task.justice().isPresent()) {
            race.enter(pdr, checkpoint -> kLiveness(task.justice().get(), MOST_ROUNDS, checkpoint));
        } else if (strategy.allows(Technique.INTERNAL_SIGNALS)) {
            race.enter(
                    reserve,
                    limits.andThen(own -> GuidedPdr.of(ReducedPdr::withSignals, reduced, strategy.guidance(), own)));
        }
    }

    /** PDR by name runs without them, so that its counters can be compared. */
    private void enterAssistants(Entry entry) {
        if (strategy.engine() == Engine.AUTO && task.justice().isEmpty() && strategy.allows(Technique.SHARED_LEMMAS)) {
            for (int i = Math.min(strategy.threads() / 2, MOST_ASSISTANTS); i > 0; i--) {
                race.enterAssistant(entry, limits);
            }
        }
    }

    private Function<Checkpoint, Search> refinement(ProgramProblem own) {
        return checkpoint -> new CheckedRefinement(own, problem, strategy.limits(checkpoint));
    }

    /** Each PDR finds its own guidance, on its own thread, so that no other engine waits for that. */
    private Search leadingPdr(SafetyProblem reduced, Limits limits) {
        return GuidedPdr.of(
                hasNumbers(reduced) ? ReducedPdr::withRanges : Pdr::new, reduced, strategy.guidance(), limits);
    }

    private static boolean hasNumbers(SafetyProblem reduced) {
        return reduced.registers().all().stream().anyMatch(register -> register.bits().length > 1);
    }

    private Search kLiveness(JusticeProblem justice, int mostRounds, Checkpoint checkpoint) {
        Limits own = strategy.limits(checkpoint).withBound(Limits.UNBOUNDED);
        return new KLiveness(justice, mostRounds, problem, counting -> {
            Reduction cone = strategy.reduce(counting, checkpoint);
            return new Finishing(
                    leadingPdr(cone.problem(), own),
                    outcome -> Portfolio.check(counting, cone.restore(outcome), checkpoint));
        });
    }

    private Search symbolic(Checkpoint checkpoint) {
        Limits own = strategy.limits(checkpoint);
        Search search = task.justice()
                .<Search>map(justice -> new FairCycles(justice, own))
                .orElseGet(() -> new Reachability(problem, own));
        return new Finishing(search, outcome -> Portfolio.check(problem, outcome, checkpoint));
    }

    /** The search for a fair cycle knows no bound. */
    private Outcome withinBound(Outcome outcome) {
        return outcome instanceof Outcome.Lasso && strategy.bound().isPresent() ? new Outcome.Stopped(0) : outcome;
    }

    private Search induction(Limits limits, Checkpoint checking) {
        SafetyProblem strengthened = task.hypotheses().strengthen(problem);
        return new Finishing(
                new Induction(strengthened, task.hypotheses().latchedStep(), limits),
                outcome -> Portfolio.check(strengthened, outcome, checking));
    }

    private Search racingInduction(Limits limits) {
        Limits brief = limits.within(TIME_FOR_INDUCTION).withBound(Math.min(limits.bound(), DEEPEST_RACING_INDUCTION));
        return new Finishing(
                induction(brief, limits.checkpoint()),
                outcome -> outcome instanceof Outcome.Bounded ? new Outcome.Stopped(0) : outcome);
    }
}
