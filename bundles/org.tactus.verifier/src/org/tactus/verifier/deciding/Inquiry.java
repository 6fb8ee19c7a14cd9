package org.tactus.verifier.deciding;

import java.util.BitSet;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tactus.engine.Outcome;
import org.tactus.engine.abstraction.Query;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.encoding.EncodingAbandoned;
import org.tactus.engine.portfolio.Decision;
import org.tactus.interpreter.flat.Code;
import org.tactus.model.InputException;
import org.tactus.model.program.Fault;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.model.support.Faults;
import org.tactus.model.trace.Trace;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.loading.Subject;
import org.tactus.verifier.proofs.InvariantText;
import org.tactus.verifier.runs.Focus;
import org.tactus.verifier.runs.Spelling;

/** Decides goals under one set of assumptions, on one circuit. */
final class Inquiry {
    private final Subject subject;
    private final Referee referee;
    private final Assumptions assumptions;
    private final Options options;
    private final Monitor monitor;
    private final Exhibits exhibits;
    private Optional<Unrolling> unrolling = Optional.empty();
    private String whyNotEncoded = "";
    private DeadEnds.Finding deadEnd = new DeadEnds.None();
    private Optional<Breakdown> breakdown = Optional.empty();

    Inquiry(Subject subject, Referee referee, Options options, Monitor monitor, Verdicts verdicts) {
        this.subject = subject;
        this.referee = referee;
        this.options = options;
        this.monitor = monitor;
        exhibits = new Exhibits(subject, referee, options, verdicts);
        assumptions = referee.assumptions();
    }

    /** @throws InputException if the assumptions allow no first step */
    void encode() {
        Search search = new Search(options, monitor);
        Set<Fault> checks = EnumSet.copyOf(Faults.FATAL);
        checks.addAll(options.specs().isEmpty() ? options.checks() : Set.of());
        try {
            Unrolling unrolled = new Unrolling(referee, checks, search);
            unrolling = Optional.of(unrolled);
            if (!assumptions.applied().isEmpty()) {
                deadEnd = new DeadEnds(unrolled.model(), new Search(options, monitor)).find();
            }
        } catch (EncodingAbandoned e) {
            whyNotEncoded = search.isOver() ? search.whyOver() : e.getMessage();
        } catch (OutOfMemoryError e) {
            unrolling = Optional.empty();
            whyNotEncoded = Verdicts.OUT_OF_MEMORY;
        }
        if (deadEnd instanceof DeadEnds.NoFirstStep) {
            throw new InputException(
                    assumptions.source(),
                    "no-first-step",
                    "the assumptions (" + String.join(", ", assumptions.applied())
                            + ") allow no first step, so every requirement would hold");
        }
    }

    /** Whether every run is known to go on for ever, as far as the assumptions have a say. */
    boolean isTotal() {
        return deadEnd instanceof DeadEnds.None
                && referee.program().fairness().isEmpty()
                && referee.program().body().instructions().noneMatch(Code.Filter.class::isInstance);
    }

    void decide(Goal goal, Result result, Search search) {
        onCircuit(result, unrolled -> {
            if (goal instanceof Goal.Endless loops && (unrolled.gap().isPresent() || unrolled.isBounded())) {
                decideTermination(loops, result, unrolled);
            } else {
                askEngines(goal, result, search, unrolled);
            }
        });
    }

    /** The circuit does not decide it, but says whether refine has seen every run. */
    void decide(Branching branching, Result result, Search search) {
        onCircuit(result, unrolled -> {
            CtlCheck check = new CtlCheck(branching, referee, isTotal(), search);
            check.decide(result, () -> whyRunsMayBeMissing(unrolled));
            Stream.of(result.getTrace(), result.getWitness())
                    .filter(Objects::nonNull)
                    .forEach(run -> exhibits.run(run, branching, unrolled.model()));
            check.exploration().ifPresent(explored -> exhibits.stateSpace(result, branching, explored));
        });
    }

    /** A step that never ends or has no result is in no state graph. */
    private Optional<String> whyRunsMayBeMissing(Unrolling unrolled) {
        if (unrolled.gap().isPresent()) {
            return unrolled.gap();
        }
        Breakdown found = breakdown(unrolled.model());
        if (found instanceof Breakdown.Possible possible) {
            return Optional.of(possible.reason());
        }
        return Optional.of("there is no proof that every step beyond the bound has a result")
                .filter(reason -> unrolled.isBounded() || found instanceof Breakdown.NotWithinBound);
    }

    private void onCircuit(Result result, Consumer<Unrolling> answer) {
        result.getAssumptions().addAll(assumptions.applied());
        result.getAssumptions().addAll(subject.specification().getRestrictions());
        if (unrolling.isEmpty()) {
            Verdicts.unknown(result, whyNotEncoded);
        } else {
            answer.accept(unrolling.get());
            warnOfDeadEnd(result);
        }
    }

    private void askEngines(Goal goal, Result result, Search search, Unrolling unrolled) {
        Model model = unrolled.model();
        Optional<Query> query = referee.query(goal);
        SafetyProblem problem = model.problem(goal);
        Decision decision = search.decide(problem, query.map(own -> model.problem(goal, own, search.level())));
        Verdicts.record(result, decision, search);
        query.ifPresent(own -> exhibits.stateSpace(result, own, decision.exploration()));
        if (decision.outcome() instanceof Outcome.Counterexample first) {
            Outcome.Counterexample found =
                    first instanceof Outcome.Refuted refuted ? search.shorten(problem, refuted) : first;
            Trace trace = found instanceof Outcome.Traced traced
                    ? traced.trace()
                    : model.encoding.trace(((Outcome.Refuted) found).witness());
            referee.confirm(trace, goal);
            Calming.calm(trace, goal, referee, search);
            trace.setShortest(trace.getSteps().size() == 1
                    || found.shortest() && unrolled.gap().isEmpty());
            refute(result, trace, goal, model);
        } else if (unrolled.gap().isPresent()) {
            Verdicts.unknown(result, unrolled.gap().get());
        } else if (unrolled.isBounded() && result.getVerdict() == Verdict.HOLDS) {
            boundedByLoops(result);
        } else if (result.getVerdict() != Verdict.UNKNOWN) {
            breakdown(model).qualify(result);
        }
        if (result.getVerdict() == Verdict.HOLDS && decision.outcome() instanceof Outcome.Proved proved) {
            result.getInvariant().addAll(InvariantText.of(proved.proof(), referee.program(), model.encoding));
        }
    }

    /** Found only once a verdict needs it, since a counterexample does not. */
    private Breakdown breakdown(Model model) {
        if (breakdown.isEmpty()) {
            breakdown = Optional.of(Breakdown.find(model, referee, new Search(options, monitor)));
        }
        return breakdown.get();
    }

    /** Finding the bounds has answered this already, as far as it can be answered. */
    private void decideTermination(Goal.Endless loops, Result result, Unrolling unrolled) {
        Optional<Unrolling.EndlessRun> endless = unrolled.endlessRunOf(loops.copies());
        if (endless.isPresent()) {
            result.setVerdict(Verdict.VIOLATED);
            result.setChecked(true);
            result.setEngine(endless.get().engine());
            refute(result, endless.get().trace(), loops, unrolled.model());
        } else {
            unrolled.gap().ifPresentOrElse(gap -> Verdicts.unknown(result, gap), () -> boundedByLoops(result));
        }
    }

    private static void boundedByLoops(Result result) {
        Verdicts.bounded(result, "no counterexample within the bound, and no proof that every loop ends beyond it");
    }

    private void refute(Result result, Trace trace, Goal goal, Model model) {
        if (!assumptions.ignored().isEmpty()) {
            Verdicts.unknown(
                    result,
                    "not supported: there is a counterexample, but it may break the assumption "
                            + String.join(", ", assumptions.ignored()) + ", which is no invariant G p");
            return;
        }

        result.setTrace(trace);
        result.getRelated().addAll(goal.related(referee.program(), trace));
        exhibits.run(trace, goal, model);
    }

    private void warnOfDeadEnd(Result result) {
        if (!assumptions.ignored().isEmpty() && result.getVerdict() != Verdict.UNKNOWN) {
            Verdicts.warn(
                    result,
                    "the assumption " + String.join(", ", assumptions.ignored())
                            + " was not used, since it is no invariant G p");
        }
        if (deadEnd instanceof DeadEnds.Stuck stuck) {
            Trace trace = EcoreUtil.copy(stuck.trace());
            Model model = unrolling.orElseThrow().model();
            BitSet relevant = model.encoding.influences(model.allowed);
            String message = "the assumptions allow no next step after " + Spelling.stepName(subject.program()) + " "
                    + trace.getSteps().size() + " of this run, so nothing beyond it was verified";
            Verdicts.warn(result, message).setTrace(trace);
            exhibits.run(trace, Focus.on(relevant));
        } else if (deadEnd instanceof DeadEnds.Undecided) {
            Verdicts.warn(result, "it is not known whether the assumptions always allow a next step");
        }
    }
}
