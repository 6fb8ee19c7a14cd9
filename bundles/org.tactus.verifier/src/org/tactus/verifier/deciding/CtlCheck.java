package org.tactus.verifier.deciding;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.tactus.engine.Outcome;
import org.tactus.engine.abstraction.Query;
import org.tactus.engine.evidence.EvidenceException;
import org.tactus.engine.ltl.Rounds;
import org.tactus.engine.portfolio.CtlPortfolio.Entrant;
import org.tactus.engine.portfolio.Decision;
import org.tactus.engine.portfolio.Strategy.Engine;
import org.tactus.engine.refinement.CtlRefinement;
import org.tactus.engine.refinement.Exploration;
import org.tactus.engine.symbolic.CtlProblem;
import org.tactus.engine.temporal.Ctl;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.model.trace.Trace;
import org.tactus.verifier.evidence.Recall;

/** Decides a CTL formula with the engines refine and bdd, and checks what the winner's run can show. */
final class CtlCheck {
    /** On a program refine leads, since it has a state space to show. */
    private static final Duration WAIT_FOR_BDD = Duration.ofMillis(500);

    /** On a transition system bdd does, and refine seldom helps. */
    private static final Duration WAIT_FOR_REFINE = Duration.ofSeconds(10);

    private final Branching branching;
    private final Referee referee;
    private final Model model;
    private final BranchingRuns runs;
    private final boolean total;
    private final Search search;

    /** @param total whether every run is known to go on for ever */
    CtlCheck(Branching branching, Referee referee, Model model, BranchingRuns runs, boolean total, Search search) {
        this.branching = branching;
        this.referee = referee;
        this.model = model;
        this.runs = runs;
        this.total = total;
        this.search = search;
    }

    /**
     * @param missingRuns why the engine may not have seen every run; finding out can take a search
     * @return the state space, if refine had the last word
     */
    Optional<Exploration> decide(Result result, Supplier<Optional<String>> missingRuns) {
        if (search.engine() == Engine.REFINE && hasFairnessOrDepartures()) {
            Results.unknown(
                    result,
                    "not supported: refine knows no fairness and no transition inputs; use --engine auto or bdd");
            return Optional.empty();
        }
        Decision decision = recall().orElseGet(this::race);
        Outcome outcome = decision.outcome();
        if (outcome instanceof Outcome.Labelled || outcome instanceof Outcome.NoFairRun && isTransitionSystem()) {
            record(outcome instanceof Outcome.Labelled labelled ? labelled : new Outcome.Labelled(true), result);
            doubt(result, missingRuns).ifPresent(reason -> {
                result.setTrace(null);
                result.setWitness(null);
                Results.unknown(result, reason);
            });
        } else if (outcome instanceof Outcome.NoFairRun) {
            String why = usesTemporalAssumptions() ? "no infinite run meets the assumptions" : "every run ends";
            Results.unknown(result, why + ", and CTL speaks only of runs that go on for ever");
        } else {
            Results.unknown(
                    result,
                    search.shortfall().whyUndecided(outcome)
                            + decision.exploration()
                                    .map(search.shortfall()::advice)
                                    .orElse(""));
        }
        Results.credit(result, decision.engine(), decision.counters());
        if (result.isChecked() && result.getTrace() != null && !Recall.gave(decision)) {
            search.recall().keep(decision.engine(), result.getTrace());
        }
        return decision.exploration();
    }

    /** A counterexample from an earlier verification that still shows the violation alone. */
    private Optional<Decision> recall() {
        return search.recall()
                .run(
                        referee.program(),
                        run -> (run.getLoop() == null
                                        ? total
                                        : referee.admits(run, state -> {}) && Lasso.close(run, referee.program()))
                                && referee.admits(run, state -> {})
                                && new PathCheck(run, branching, referee)
                                        .shows(branching.formula().not()))
                .map(known -> new Decision(
                        new Outcome.Labelled(false, Optional.of((Outcome.Traced) known.outcome()), true),
                        known.engine(),
                        known.counters(),
                        Optional.empty()));
    }

    private Decision race() {
        if (search.engine() == Engine.REFINE) {
            return search.race(refine(), Optional.empty(), Duration.ZERO);
        } else if (search.engine() == Engine.BDD || hasFairnessOrDepartures() || runs.hasTemporalAssumptions()) {
            return search.race(bdd(), Optional.empty(), Duration.ZERO);
        }
        return isTransitionSystem()
                ? search.race(bdd(), Optional.of(refine()), WAIT_FOR_REFINE)
                : search.race(refine(), Optional.of(bdd()), WAIT_FOR_BDD);
    }

    private Entrant refine() {
        Query query = referee.query(branching.conditions());
        return new Entrant(
                "refine", limits -> new CtlRefinement(query, branching.formula(), total, search.level(), limits));
    }

    private Entrant bdd() {
        CtlProblem problem = runs.problem(branching);
        return new Entrant("bdd", limits -> runs.engine.search(problem, limits));
    }

    private void record(Outcome.Labelled labelled, Result result) {
        result.setVerdict(labelled.holds() ? Verdict.HOLDS : Verdict.VIOLATED);
        if (labelled.run().isEmpty()) {
            return;
        }
        Trace run = trace(labelled.run().get());
        boolean closed = run.getLoop() == null || Lasso.close(run, referee.program());
        if (!closed) {
            Results.warn(result, Lasso.NOT_CLOSED);
        }
        Ctl claim = labelled.holds() ? branching.formula() : branching.formula().not();
        boolean shown = new PathCheck(run, branching, referee).shows(claim);
        if (labelled.complete() && !shown || unused().isEmpty() && !referee.admits(run, state -> {})) {
            throw new EvidenceException("a run does not show what the engine claims of it");
        }
        if (shown && !labelled.holds()) {
            result.setTrace(run);
            result.setChecked(closed && (total || run.getLoop() != null));
        } else {
            result.setWitness(run);
        }
    }

    private Trace trace(Outcome.Counterexample run) {
        if (run instanceof Outcome.Lasso found) {
            // On the circuit, since the variables outside the cone can change which choices a later round makes.
            Outcome.Lasso lasso = Rounds.close(model.circuit, found).orElse(found);
            Trace trace = model.encoding.trace(lasso.witness());
            trace.setLoop(lasso.loop());
            return trace;
        }
        return model.trace(run);
    }

    /** More runs cannot undo a counterexample, nor fewer runs a proof about all paths. Any other verdict needs them exactly. */
    private Optional<String> doubt(Result result, Supplier<Optional<String>> missingRuns) {
        if (!unused().isEmpty()
                && !(result.getVerdict() == Verdict.HOLDS && branching.formula().isUniversal())) {
            return Optional.of("not supported: the verdict may depend on the assumption " + String.join(", ", unused())
                    + ", which is no " + BranchingRuns.usableForms(search.engine()));
        }
        return result.getTrace() == null ? missingRuns.get() : Optional.empty();
    }

    private List<String> unused() {
        return runs.unused(search.engine());
    }

    private boolean usesTemporalAssumptions() {
        return search.engine() != Engine.REFINE && runs.hasTemporalAssumptions();
    }

    private boolean hasFairnessOrDepartures() {
        return !referee.program().fairness().isEmpty() || model.encoding.transitionInputLatches().length > 0;
    }

    private boolean isTransitionSystem() {
        return referee.program().model().isInitialIsStep();
    }
}
