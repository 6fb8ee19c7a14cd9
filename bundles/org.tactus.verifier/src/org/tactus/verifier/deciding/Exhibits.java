package org.tactus.verifier.deciding;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.Outcome;
import org.tactus.engine.abstraction.Query;
import org.tactus.engine.circuit.Witness;
import org.tactus.engine.refinement.Exploration;
import org.tactus.engine.refinement.Refinement;
import org.tactus.interpreter.Run;
import org.tactus.model.result.Result;
import org.tactus.model.support.Uses;
import org.tactus.model.trace.Trace;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.StateSpace;
import org.tactus.verifier.loading.Subject;
import org.tactus.verifier.runs.FailedInduction;
import org.tactus.verifier.runs.Focus;
import org.tactus.verifier.runs.ProgramReplay;
import org.tactus.verifier.spaces.ExploredSpace;

/** Makes the runs and the state spaces of results available, for whoever wants to look at them later. */
record Exhibits(Subject subject, Referee referee, Options options, Verdicts verdicts) {
    /** The run reaches the goal in its last step. */
    void run(Trace trace, Goal goal, Model model) {
        run(
                trace,
                goal.focus(
                        referee.program(),
                        relevant(goal, model),
                        trace.getSteps().size() - 1));
    }

    void run(Trace trace, Branching branching, Model model) {
        run(trace, branching.focus(referee.program(), relevant(branching, model)));
    }

    static BitSet relevant(Branching branching, Model model) {
        BitSet relevant = new BitSet();
        branching.goals().forEach(goal -> relevant.or(relevant(goal, model)));
        return relevant;
    }

    void run(Trace trace, Focus focus) {
        focus.relevant().stream()
                .forEach(slot -> trace.getRelevant()
                        .add(referee.program().slots().variable(slot).getName()));
        Run recorded = Run.recorded(referee.program(), trace);
        verdicts.register(trace, () -> new ProgramReplay(recorded.another(), subject, focus));
    }

    void failedInduction(Result result, Outcome outcome, Supplier<BitSet> relevant, Model model) {
        if (outcome instanceof Outcome.Bounded bounded && bounded.failedStep().isPresent()) {
            Witness path = bounded.failedStep().get();
            boolean fromLatches = path.transitions() < bounded.bound();
            Trace trace = FailedInduction.trace(path, fromLatches, relevant.get(), referee.program(), model.encoding);
            result.setFailedInduction(trace);
            verdicts.register(trace, () -> new FailedInduction(trace, referee.program()));
        }
    }

    static BitSet relevant(Goal goal, Model model) {
        BitSet slots = model.encoding.influences(goal.encode(model.encoding));
        slots.or(goal.slots());
        if (goal instanceof Goal.Failed failed && model.program.model().getSchedule() != null) {
            // A race does not depend on the values, and yet they are what it spoils.
            failed.copies().stream()
                    .flatMap(check -> Uses.inStatementOf(check).stream())
                    .forEach(variable -> slots.set(model.program.slots().of(variable)));
        }
        return slots;
    }

    /** @param explored what refine has found, if it had the last word */
    void stateSpace(Result result, Query query, Optional<Exploration> explored) {
        verdicts.register(
                result,
                monitor -> space(result, explored.orElseGet(() -> explore(query, monitor)), List.of(), monitor));
    }

    void stateSpace(Result result, Branching branching, Exploration explored) {
        verdicts.register(result, monitor -> space(result, explored, branching.names(), monitor));
    }

    private StateSpace space(Result result, Exploration explored, List<String> atoms, Monitor monitor) {
        Optional<Trace> run = Optional.ofNullable(result.getTrace()).or(() -> Optional.ofNullable(result.getWitness()));
        return new ExploredSpace(explored, atoms, run, subject.files(), monitor);
    }

    private Exploration explore(Query query, Monitor monitor) {
        Search search = new Search(options, monitor);
        AtomicReference<Optional<Refinement>> started = new AtomicReference<>(Optional.empty());
        try {
            Refinement refinement = new Refinement(
                    query,
                    search.level(),
                    search.limits(() -> started.get()
                            .map(running -> running.counts().progress())
                            .orElse("refine")));
            started.set(Optional.of(refinement));
            refinement.explore();
            return refinement.exploration();
        } catch (Checkpoint.Cancelled e) {
            return started.get()
                    .filter(stopped -> !monitor.isCancelled())
                    .orElseThrow(
                            () -> new CancellationException(search.shortfall().whyOver()))
                    .exploration();
        }
    }
}
