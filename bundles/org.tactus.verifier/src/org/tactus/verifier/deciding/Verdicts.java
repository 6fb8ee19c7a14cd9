package org.tactus.verifier.deciding;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.engine.Outcome;
import org.tactus.engine.portfolio.Decision;
import org.tactus.language.Lowered;
import org.tactus.model.Automaton;
import org.tactus.model.Span;
import org.tactus.model.requirement.Kind;
import org.tactus.model.result.Counter;
import org.tactus.model.result.Report;
import org.tactus.model.result.Result;
import org.tactus.model.result.ResultFactory;
import org.tactus.model.result.Verdict;
import org.tactus.model.result.Warning;
import org.tactus.model.trace.Trace;
import org.tactus.verifier.Grounds;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Replay;
import org.tactus.verifier.StateSpace;
import org.tactus.verifier.Verification;

/** Collects the results of one verification, and the replays of their traces. */
final class Verdicts implements Verification {
    static final String OUT_OF_MEMORY = "out of memory";

    /** A result that has all but its verdict, and how to find that. */
    record Question(Result result, BiConsumer<Result, Search> answer) {}

    private final Report report = ResultFactory.eINSTANCE.createReport();
    private final Map<Trace, Supplier<Replay>> replays = Collections.synchronizedMap(new IdentityHashMap<>());
    private final Map<Result, Function<Monitor, StateSpace>> spaces =
            Collections.synchronizedMap(new IdentityHashMap<>());
    private final Optional<Lowered.Automata> automata;

    final Ledger ledger;
    private Optional<Grounds> grounds = Optional.empty();

    Verdicts(Optional<Lowered.Automata> automata, Docket docket) {
        this.automata = automata;
        ledger = new Ledger(docket);
    }

    @Override
    public synchronized Grounds grounds() {
        if (grounds.isEmpty()) {
            grounds = Optional.of(ledger.grounds());
        }
        return grounds.get();
    }

    @Override
    public Report report() {
        return report;
    }

    @Override
    public Optional<Automaton> automaton() {
        return automata.map(source -> source.along(List.of()));
    }

    @Override
    public boolean hasAutomaton() {
        return automata.isPresent();
    }

    @Override
    public Replay replay(Trace trace) {
        Supplier<Replay> replay = replays.get(trace);
        if (replay == null) {
            throw new IllegalArgumentException("The trace is not one of this report");
        }
        return replay.get();
    }

    @Override
    public boolean hasStateSpace(Result result) {
        return spaces.containsKey(result);
    }

    @Override
    public StateSpace stateSpace(Result result, Monitor monitor) {
        Function<Monitor, StateSpace> space = spaces.get(result);
        if (space == null) {
            throw new IllegalArgumentException("The result has no state space");
        }
        return space.apply(monitor);
    }

    void register(Result result, Function<Monitor, StateSpace> space) {
        spaces.put(result, space);
    }

    void register(Trace trace, Supplier<Replay> replay) {
        replays.put(trace, replay);
    }

    void answer(List<Question> questions, Options options, Monitor monitor) {
        SecondChances open = new SecondChances(report.getResults(), options, monitor);
        for (Question question : questions) {
            Result result = question.result();
            monitor.started(result.getName(), report.getResults().size(), questions.size());
            ask(question, new Search(options, monitor), monitor);
            report.getResults().add(result);
            if (!open.keep(question)) {
                monitor.finished(result);
            }
        }
        open.retry().forEach(monitor::finished);
    }

    static void ask(Question question, Search search, Monitor monitor) {
        Result result = question.result();
        try {
            if (monitor.isCancelled()) {
                unknown(result, search.whyOver());
            } else {
                question.answer().accept(result, search);
            }
        } catch (OutOfMemoryError e) {
            result.setTrace(null);
            result.setWitness(null);
            unknown(result, OUT_OF_MEMORY);
        }
        result.setSeconds(search.seconds());
    }

    static Result result(String name, Kind kind, String text, @Nullable Span source) {
        Result result = ResultFactory.eINSTANCE.createResult();
        result.setName(name);
        result.setKind(kind);
        result.setText(text);
        result.setSource(source);
        return result;
    }

    /** The portfolio has checked the evidence of whatever it decides, but for a trace, which the caller must replay. */
    static void record(Result result, Decision decision, Search search) {
        Outcome outcome = decision.outcome();
        if (outcome instanceof Outcome.NoFairRun none) {
            result.setVerdict(Verdict.HOLDS);
            result.setChecked(none.checked());
        } else if (outcome instanceof Outcome.Proved || outcome instanceof Outcome.Counterexample) {
            result.setVerdict(outcome instanceof Outcome.Proved ? Verdict.HOLDS : Verdict.VIOLATED);
            result.setChecked(true);
        } else {
            result.setVerdict(outcome instanceof Outcome.Bounded ? Verdict.BOUNDED : Verdict.UNKNOWN);
            String advice = decision.exploration()
                    .filter(space -> outcome instanceof Outcome.Stopped || outcome instanceof Outcome.OutOfMemory)
                    .map(search::advice)
                    .orElse("");
            result.setReason(search.whyUndecided(outcome) + advice);
        }
        credit(result, decision.engine(), decision.counters());
    }

    static void credit(Result result, String engine, Map<String, Long> counters) {
        result.setEngine(engine);
        new TreeMap<>(counters).forEach((name, value) -> {
            Counter counter = ResultFactory.eINSTANCE.createCounter();
            counter.setName(name);
            counter.setValue(value);
            result.getCounters().add(counter);
        });
    }

    static void unknown(Result result, String reason) {
        result.setVerdict(Verdict.UNKNOWN);
        result.setChecked(false);
        result.setReason(reason);
    }

    static void bounded(Result result, String reason) {
        result.setVerdict(Verdict.BOUNDED);
        result.setChecked(false);
        result.setReason(reason);
    }

    static Warning warn(Result result, String message) {
        Warning warning = ResultFactory.eINSTANCE.createWarning();
        warning.setMessage(message);
        result.getWarnings().add(warning);
        return warning;
    }
}
