package org.tactus.verifier.deciding;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.tactus.language.Lowered;
import org.tactus.model.Automaton;
import org.tactus.model.result.Report;
import org.tactus.model.result.Result;
import org.tactus.model.result.ResultFactory;
import org.tactus.model.trace.Trace;
import org.tactus.verifier.Grounds;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Replay;
import org.tactus.verifier.StateSpace;
import org.tactus.verifier.Verification;

/** Collects the results of one verification, and the replays of their traces. */
final class Verdicts implements Verification {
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
                Results.unknown(result, search.shortfall().whyOver());
            } else {
                question.answer().accept(result, search);
            }
        } catch (OutOfMemoryError | CancellationException e) {
            result.setTrace(null);
            result.setWitness(null);
            Results.unknown(
                    result,
                    e instanceof OutOfMemoryError
                            ? Results.OUT_OF_MEMORY
                            : search.shortfall().whyOver());
        }
        result.setSeconds(search.seconds());
    }
}
