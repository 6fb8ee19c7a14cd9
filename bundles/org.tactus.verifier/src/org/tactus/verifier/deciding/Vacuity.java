package org.tactus.verifier.deciding;

import java.time.Duration;
import java.util.Optional;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tactus.engine.Outcome;
import org.tactus.engine.ltl.LassoEncoding;
import org.tactus.engine.ltl.Ltl;
import org.tactus.engine.ltl.LtlProblem;
import org.tactus.engine.ltl.Shape;
import org.tactus.engine.portfolio.Task;
import org.tactus.interpreter.flat.Code;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.InputException;
import org.tactus.model.requirement.Kind;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.model.trace.Trace;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.runs.Focus;
import org.tactus.verifier.runs.Spelling;

/** Finds out whether runs end, or none is fair, and warns of that. Either makes formulas hold for no good reason. */
final class Vacuity {
    /** For what only a warning depends on, or the choice between a finite counterexample and a lasso. */
    private static final Duration PATIENCE = Duration.ofSeconds(3);

    private final Model model;
    private final FlatProgram program;
    private final Assumptions assumptions;
    private final Options options;
    private final Monitor monitor;
    private final DeadEnds.Finding deadEnd;
    private Optional<Outcome> fairRun = Optional.empty();

    /** @throws InputException if the assumptions allow no first step */
    Vacuity(Model model, Referee referee, Options options, Monitor monitor) {
        this.model = model;
        this.options = options;
        this.monitor = monitor;
        program = referee.program();
        assumptions = referee.assumptions();
        boolean assumed = !assumptions.applied().isEmpty();
        deadEnd = assumed || program.body().instructions().anyMatch(Code.Filter.class::isInstance)
                ? findDeadEnd()
                : new DeadEnds.None();
        if (assumed && deadEnd instanceof DeadEnds.NoFirstStep) {
            throw new InputException(
                    assumptions.source(),
                    "no-first-step",
                    "the assumptions (" + String.join(", ", assumptions.applied())
                            + ") allow no first step, so every requirement would hold");
        }
    }

    private DeadEnds.Finding findDeadEnd() {
        if (!isTransitionSystem()) {
            DeadEnds.Finding found = new DeadEnds(model, new Search(options, monitor)).find();
            // A free result can open a way out that the program lacks, or lead where it never goes.
            boolean exact = model.encoding.approximated(model.allowed).isEmpty();
            return exact || found instanceof DeadEnds.NoFirstStep ? found : new DeadEnds.Undecided();
        }
        DeadEnds.Finding found = new DeadEnds(model, Search.brief(options, PATIENCE, monitor)).findSymbolically();
        return found instanceof DeadEnds.Undecided
                ? new DeadEnds(model, Search.brief(options, PATIENCE, monitor)).find()
                : found;
    }

    private boolean isTransitionSystem() {
        return program.model().isInitialIsStep();
    }

    /** Whether every finite run is known to be the start of an infinite fair one. */
    boolean isTotal() {
        return deadEnd instanceof DeadEnds.None && !hasFairness();
    }

    private boolean hasFairness() {
        return !program.fairness().isEmpty() || !assumptions.temporal().isEmpty();
    }

    void warn(Result result, Exhibits exhibits) {
        if (deadEnd instanceof DeadEnds.Stuck stuck) {
            Trace trace = EcoreUtil.copy(stuck.trace());
            Results.warn(result, stuckAfter(trace.getSteps().size())).setTrace(trace);
            exhibits.run(trace, Focus.on(model.encoding.influences(model.allowed)));
        } else if (deadEnd instanceof DeadEnds.Undecided) {
            Results.warn(
                    result,
                    isTransitionSystem()
                            ? "it is not known whether the model can reach a deadlock"
                            : "it is not known whether the assumptions always allow a next step");
        } else if (deadEnd instanceof DeadEnds.NoFirstStep) {
            Results.warn(result, "the model has no initial state, so every formula holds");
            return;
        }
        boolean temporal = result.getKind() == Kind.LTL || result.getKind() == Kind.CTL;
        if (result.getVerdict() == Verdict.HOLDS
                && (temporal || !assumptions.temporal().isEmpty())
                && (hasFairness() || isTransitionSystem() && deadEnd instanceof DeadEnds.Stuck)) {
            warnOfNoFairRun(result);
        }
    }

    private String stuckAfter(int steps) {
        String step = Spelling.stepName(program.model()) + " " + steps;
        return isTransitionSystem()
                ? "deadlock: " + step + " of this run has no successor, and CTL and LTL say nothing of a run that ends"
                : "the assumptions allow no next step after " + step
                        + " of this run, so nothing beyond it was verified";
    }

    private void warnOfNoFairRun(Result result) {
        if (fairRun.isEmpty()) {
            LtlProblem any = model.question(Ltl.TRUE);
            Task task = new Task(new LassoEncoding(any, new int[0], Shape.LASSO).problem()).withJustice(any.justice());
            fairRun = Optional.of(
                    Search.brief(options, PATIENCE, monitor).settleForGood(task).outcome());
        }
        Outcome outcome = fairRun.get();
        if (outcome instanceof Outcome.Proved || outcome instanceof Outcome.NoFairRun) {
            Results.warn(
                    result,
                    (isTransitionSystem() ? "the model has no fair path" : "no infinite run meets the assumptions")
                            + ", so every formula about infinite runs holds");
        } else if (!(outcome instanceof Outcome.Counterexample)) {
            Results.warn(result, "it is not known whether there is any fair path");
        }
    }
}
