package org.tactus.verifier.deciding;

import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tactus.engine.Outcome;
import org.tactus.engine.abstraction.Query;
import org.tactus.engine.encoding.EncodingAbandoned;
import org.tactus.engine.induction.Hypotheses;
import org.tactus.engine.portfolio.Decision;
import org.tactus.engine.portfolio.Strategy;
import org.tactus.engine.portfolio.Task;
import org.tactus.engine.refinement.Exploration;
import org.tactus.model.InputException;
import org.tactus.model.program.Fault;
import org.tactus.model.requirement.Kind;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.model.support.Faults;
import org.tactus.model.trace.Trace;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Truth;
import org.tactus.verifier.evidence.Recall;
import org.tactus.verifier.loading.Subject;
import org.tactus.verifier.proofs.InvariantText;
import org.tactus.verifier.runs.LinearFormula;

/** Decides goals under one set of assumptions, on one circuit. */
final class Inquiry {
    private final Subject subject;
    private final Referee referee;
    private final Assumptions assumptions;
    private final Options options;
    private final Monitor monitor;
    private final Exhibits exhibits;
    private final Ledger ledger;
    private Optional<Unrolling> unrolling = Optional.empty();
    private String whyNotEncoded = "";
    private Optional<Vacuity> vacuity = Optional.empty();
    private Optional<Lemmas> lemmas = Optional.empty();
    private Optional<Breakdown> breakdown = Optional.empty();
    private Optional<BranchingRuns> branchingRuns = Optional.empty();

    Inquiry(Subject subject, Referee referee, Options options, Monitor monitor, Verdicts verdicts) {
        this.subject = subject;
        this.referee = referee;
        this.options = options;
        this.monitor = monitor;
        exhibits = new Exhibits(subject, referee, options, verdicts);
        assumptions = referee.assumptions();
        ledger = verdicts.ledger;
    }

    /** @throws InputException if the assumptions allow no first step */
    void encode() {
        Search search = forAllVerdicts("loops");
        Set<Fault> checks = EnumSet.copyOf(Faults.fatalIn(referee.program().model()));
        checks.addAll(options.specs().isEmpty() ? options.checks() : Set.of());
        try {
            Unrolling unrolled = new Unrolling(referee, checks, search);
            unrolling = Optional.of(unrolled);
            lemmas = Optional.of(new Lemmas(unrolled.model()));
            vacuity = Optional.of(new Vacuity(unrolled.model(), referee, options, monitor));
        } catch (EncodingAbandoned e) {
            unrolling = Optional.empty();
            whyNotEncoded = search.shortfall().whyAbandoned(e);
        } catch (OutOfMemoryError e) {
            unrolling = Optional.empty();
            whyNotEncoded = Results.OUT_OF_MEMORY;
        }
    }

    private Search forAllVerdicts(String topic) {
        return new Search(options, monitor).with(ledger.recall("@" + topic + under()));
    }

    /** What tells its evidence from that under other assumptions. */
    String under() {
        return assumptions.applied().isEmpty() ? "" : " under " + String.join(", ", assumptions.applied());
    }

    /** Whether some run reaches the goal, for a question that gets no result. The reader gets that run. */
    Truth reaches(Goal goal, Search search, Consumer<Trace> reader) {
        if (unrolling.isEmpty()) {
            return Truth.OPEN;
        }
        Unrolling unrolled = unrolling.get();
        Decision decision = ask(goal, search, unrolled.model());
        if (decision.outcome() instanceof Outcome.Counterexample found) {
            Trace run = unrolled.model().trace(found);
            if (!Recall.gave(decision)) {
                if (referee.stepsTo(goal, run).isEmpty()) {
                    return Truth.OPEN; // it needs a function that the circuit over-approximates
                }
                search.recall().keep(decision.engine(), run);
            }
            reader.accept(run);
            return Truth.TRUE;
        }
        return decision.outcome() instanceof Outcome.Proved
                        && whyRunsMayBeMissing(unrolled).isEmpty()
                ? Truth.FALSE
                : Truth.OPEN;
    }

    /** Whether every finite run is known to be the start of an infinite fair one. */
    boolean isTotal() {
        return vacuity.map(Vacuity::isTotal).orElse(true);
    }

    void decide(Goal goal, Result result, Search search) {
        onCircuit(result, unrolled -> {
            if (goal instanceof Goal.Endless loops && (unrolled.gap().isPresent() || unrolled.isBounded())) {
                decideTermination(loops, result, search, unrolled);
            } else {
                Model model = unrolled.model();
                model.approximation(goal.encode(model.encoding))
                        .around(result, true, () -> conclude(goal, ask(goal, search, model), result, search, unrolled));
            }
        });
    }

    /** @param invariant the same, if it has that form */
    void decide(LinearFormula formula, Optional<Goal> invariant, Result result, Search search) {
        onCircuit(result, unrolled -> {
            Model model = unrolled.model();
            LtlCheck check = new LtlCheck(
                    new LtlReferee(formula, referee.watchedBy(monitor), search), model, lemmas.orElseThrow(), result);
            model.approximation(formula.atoms().values()).around(result, true, () -> {
                Optional<LtlCheck.Answer> recalled = check.recall(invariant.isEmpty(), isTotal());
                if (recalled.isPresent()) {
                    conclude(formula, check, recalled.get(), result, unrolled);
                    return;
                } else if (invariant.isEmpty() || search.shape().isPrescribed()) {
                    conclude(formula, check, check.decide(isTotal()), result, unrolled);
                    return;
                }
                Decision onFiniteRuns = ask(invariant.get(), search, model);
                if (onFiniteRuns.outcome() instanceof Outcome.Counterexample && !check.countsFiniteRuns(isTotal())) {
                    conclude(formula, check, check.searchLassos(false), result, unrolled);
                } else {
                    conclude(invariant.get(), onFiniteRuns, result, search, unrolled);
                }
            });
        });
    }

    void decide(Branching branching, Result result, Search search) {
        onCircuit(result, unrolled -> {
            CtlCheck check = new CtlCheck(branching, referee, unrolled.model(), branchingRuns(), isTotal(), search);
            unrolled.model()
                    .approximation(branching.atoms())
                    .around(result, branching.formula().isUniversal(), () -> {
                        Optional<Exploration> space = check.decide(result, () -> whyRunsMayBeMissing(unrolled));
                        new UnknownBlocks(referee.program(), options)
                                .qualify(
                                        result,
                                        branching.formula(),
                                        () -> Exhibits.relevant(branching, unrolled.model()));
                        Stream.of(result.getTrace(), result.getWitness())
                                .filter(Objects::nonNull)
                                .forEach(run -> exhibits.run(run, branching, unrolled.model()));
                        space.ifPresent(explored -> exhibits.stateSpace(result, branching, explored));
                    });
        });
    }

    private BranchingRuns branchingRuns() {
        if (branchingRuns.isEmpty()) {
            branchingRuns =
                    Optional.of(new BranchingRuns(unrolling.orElseThrow().model(), referee));
        }
        return branchingRuns.get();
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
        Strategy.Engine engine = new Search(options, monitor).engine();
        boolean ctl = result.getKind() == Kind.CTL && unrolling.isPresent();
        List<String> unused = ctl ? branchingRuns().unused(engine) : assumptions.branching();
        assumptions.applied().stream().filter(name -> !unused.contains(name)).forEach(result.getAssumptions()::add);
        result.getAssumptions().addAll(subject.specification().getRestrictions());
        if (unrolling.isEmpty()) {
            Results.unknown(result, whyNotEncoded);
        } else {
            answer.accept(unrolling.get());
            if (!unused.isEmpty() && result.getVerdict() != Verdict.UNKNOWN) {
                String form = ctl ? BranchingRuns.usableForms(engine) : "formula of LTL";
                Results.warn(
                        result,
                        "the assumption " + String.join(", ", unused) + " was not used, since it is no " + form);
            }
            vacuity.orElseThrow().warn(result, exhibits);
        }
    }

    private Decision ask(Goal goal, Search search, Model model) {
        Optional<Decision> recalled = search.recall()
                .run(
                        referee.program(),
                        run -> run.getLoop() == null
                                && referee.stepsTo(goal, run).isPresent());
        if (recalled.isPresent()) {
            return recalled.get();
        }
        Hypotheses known = lemmas.orElseThrow().about(goal);
        // Refine knows what an over-approximated function really gives, so the circuit could not confirm its proof.
        Optional<Query> exact = query(goal).filter(own -> !own.applies(model.encoding.allApproximated()));
        Task task =
                new Task(model.problem(goal)).withProgram(exact.map(own -> model.problem(goal, own, search.level())));
        return model.decide(task.withHypotheses(known), search.on(model));
    }

    /** Refine knows nothing of temporal assumptions. */
    private Optional<Query> query(Goal goal) {
        return referee.query(goal).filter(any -> assumptions.temporal().isEmpty());
    }

    private void conclude(Goal goal, Decision decision, Result result, Search search, Unrolling unrolled) {
        Model model = unrolled.model();
        Results.record(result, decision, search);
        query(goal).ifPresent(own -> exhibits.stateSpace(result, own, decision.exploration()));
        if (decision.outcome() instanceof Outcome.Counterexample first) {
            Outcome.Counterexample found =
                    first instanceof Outcome.Refuted refuted ? search.shorten(model.problem(goal), refuted) : first;
            Trace trace = model.trace(found);
            Referee watched = referee.watchedBy(monitor);
            watched.confirm(trace, goal);
            if (!Recall.gave(decision)) {
                Calming.calm(trace, calm -> watched.stepsTo(goal, calm).isPresent(), referee.program(), search);
                watched.confirm(trace, goal);
                search.recall().keep(decision.engine(), trace);
            }
            trace.setShortest(trace.getSteps().size() == 1
                    || found.shortest() && unrolled.gap().isEmpty());
            refute(result, trace, goal, model);
            return;
        }
        qualify(result, decision.outcome(), () -> Exhibits.relevant(goal, model), model, unrolled);
        if (result.getVerdict() == Verdict.HOLDS
                && result.getKind() != Kind.CHECK
                && goal instanceof Goal.Falsified invariant) {
            lemmas.orElseThrow().add(result.getName(), invariant);
        }
    }

    private void conclude(
            LinearFormula formula, LtlCheck check, LtlCheck.Answer answer, Result result, Unrolling unrolled) {
        if (answer.counterexample().isEmpty()) {
            qualify(result, answer.outcome(), check::relevant, answer.model(), unrolled);
        } else if (accept(result, answer.counterexample().get())) {
            Trace trace = result.getTrace();
            check.keep(trace);
            trace.setShortest(trace.isShortest() && unrolled.gap().isEmpty());
            exhibits.run(trace, Blame.focus(formula, trace, referee.program(), check.relevant()));
        }
    }

    /** Without a counterexample, a verdict stands only if the circuit has all runs. */
    private void qualify(Result result, Outcome outcome, Supplier<BitSet> relevant, Model model, Unrolling unrolled) {
        if (unrolled.gap().isPresent()) {
            Results.unknown(result, unrolled.gap().get());
        } else if (unrolled.isBounded() && result.getVerdict() == Verdict.HOLDS) {
            boundedByLoops(result);
        } else if (result.getVerdict() != Verdict.UNKNOWN) {
            breakdown(unrolled.model()).qualify(result);
        }
        if (result.getVerdict() == Verdict.BOUNDED) {
            exhibits.failedInduction(result, outcome, relevant, model);
        } else if (result.getVerdict() == Verdict.HOLDS && outcome instanceof Outcome.Proved proved) {
            result.getInvariant()
                    .addAll(
                            "induction".equals(result.getEngine())
                                    ? InvariantText.ofInduction(
                                            proved.proof(), lemmas.orElseThrow().lastUsed())
                                    : InvariantText.of(proved.proof(), model.program, model.encoding));
        }
    }

    /** Found only once a verdict needs it, since a counterexample does not. */
    private Breakdown breakdown(Model model) {
        if (breakdown.isEmpty()) {
            breakdown = Optional.of(Breakdown.find(model, referee, forAllVerdicts("faults")));
        }
        return breakdown.get();
    }

    /** Finding the bounds has answered this already, as far as it can be answered. */
    private void decideTermination(Goal.Endless loops, Result result, Search search, Unrolling unrolled) {
        Optional<Unrolling.EndlessRun> endless = unrolled.endlessRunOf(loops.copies());
        if (endless.isPresent()) {
            result.setVerdict(Verdict.VIOLATED);
            result.setChecked(true);
            result.setEngine(endless.get().engine());
            search.recall().keep(endless.get().engine(), endless.get().trace());
            refute(result, endless.get().trace(), loops, unrolled.model());
        } else {
            unrolled.gap().ifPresentOrElse(gap -> Results.unknown(result, gap), () -> boundedByLoops(result));
        }
    }

    private static void boundedByLoops(Result result) {
        Results.bounded(result, "no counterexample within the bound, and no proof that every loop ends beyond it");
    }

    private void refute(Result result, Trace trace, Goal goal, Model model) {
        if (accept(result, trace)) {
            result.getRelated().addAll(goal.related(referee.program(), trace));
            exhibits.run(trace, goal, model);
        }
    }

    /** Says whether the counterexample stands. */
    private boolean accept(Result result, Trace trace) {
        if (assumptions.branching().isEmpty()) {
            result.setTrace(trace);
            return true;
        }
        Results.unknown(
                result,
                "not supported: there is a counterexample, but it may break the assumption "
                        + String.join(", ", assumptions.branching()) + ", which is no formula of LTL");
        return false;
    }
}
