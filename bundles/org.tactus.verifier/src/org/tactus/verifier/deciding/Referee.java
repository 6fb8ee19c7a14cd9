package org.tactus.verifier.deciding;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tactus.engine.abstraction.Condition;
import org.tactus.engine.abstraction.Query;
import org.tactus.engine.evidence.EvidenceException;
import org.tactus.interpreter.Interpreter;
import org.tactus.interpreter.Observer;
import org.tactus.interpreter.Run;
import org.tactus.interpreter.StepResult;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.interpreter.flat.Node;
import org.tactus.model.program.Role;
import org.tactus.model.support.Ranges;
import org.tactus.model.trace.Trace;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.runs.Readings;
import org.tactus.verifier.runs.Timeline;

/** Replays traces in the interpreter, which shares nothing with the circuit but the program. */
record Referee(FlatProgram program, Assumptions assumptions, Monitor monitor) {
    /** A shorter run takes no time to speak of, and is worth its verdict. */
    private static final int STEPS_BETWEEN_POLLS = 1_000;

    Referee(FlatProgram program, Assumptions assumptions) {
        this(program, assumptions, Monitor.SILENT);
    }

    /** One that throws a {@link CancellationException} in a long run, once the monitor cancels. */
    Referee watchedBy(Monitor watching) {
        return new Referee(program, assumptions, watching);
    }

    /** For work of its own on a run of so many steps. */
    void poll(int steps) {
        if (steps >= STEPS_BETWEEN_POLLS && monitor.isCancelled()) {
            throw new CancellationException();
        }
    }

    private StepResult play(Run run, int step) {
        if (step % STEPS_BETWEEN_POLLS == 0) {
            poll(step);
        }
        return run.play(step, Observer.NONE);
    }

    /** Cuts a trace off at the first step that reaches the goal. There must be one, or an engine is at fault. */
    void confirm(Trace trace, Goal goal) {
        int length = stepsTo(goal, trace)
                .orElseThrow(() -> new EvidenceException("a counterexample does not replay in the interpreter"));
        trace.getSteps().subList(length, trace.getSteps().size()).clear();
    }

    /** Shows the state after each step. All of them must be allowed and have a result, or an engine is at fault. */
    void replay(Trace trace, BiConsumer<Integer, Interpreter> reader) {
        Run run = new Run(program, trace);
        for (int step = 0; step < run.length(); step++) {
            StepResult result = play(run, step);
            if (!inputsFit(trace, step) || !assumptions.allow(step, result, run.state()) || !result.isComplete()) {
                throw new EvidenceException("a run does not replay in the interpreter");
            }
            reader.accept(step, run.state());
        }
    }

    /** How many steps the trace takes to the goal, if it gets there on a run that is allowed. */
    OptionalInt stepsTo(Goal goal, Trace trace) {
        Run run = new Run(program, trace);
        Readings assumed = assumptions.temporal().newReadings();
        for (int step = 0; step < run.length(); step++) {
            StepResult result = play(run, step);
            assumptions.temporal().read(assumed, result, run.state());
            if (!inputsFit(trace, step) || !assumptions.allow(step, result, run.state())) {
                break;
            } else if (goal.isReached(step, result, run.state())) {
                boolean allowed = assumptions.temporal().allow(assumed, step + 1, OptionalInt.empty());
                return allowed ? OptionalInt.of(step + 1) : OptionalInt.empty();
            } else if (!result.isComplete()) {
                break;
            }
        }
        return OptionalInt.empty();
    }

    /** Whether each step has a result, all assumptions are kept, and a loop is fair. The reader sees the end of each step. */
    boolean admits(Trace trace, Consumer<Interpreter> reader) {
        Run run = new Run(program, trace);
        OptionalInt loop = Timeline.loopOf(trace);
        Readings assumed = assumptions.temporal().newReadings();
        List<Node> unmet = new ArrayList<>(loop.isPresent() ? program.fairness() : List.of());
        for (int step = 0; step < run.length(); step++) {
            StepResult result = play(run, step);
            if (!inputsFit(trace, step) || !assumptions.allow(step, result, run.state()) || !result.isComplete()) {
                return false;
            } else if (step >= loop.orElse(0)) {
                unmet.removeIf(run.state()::holds);
            }
            assumptions.temporal().read(assumed, result, run.state());
            reader.accept(run.state());
        }
        return unmet.isEmpty() && assumptions.temporal().allow(assumed, run.length(), loop);
    }

    /** What fairness and the temporal assumptions read of a step. */
    Stream<Node> conditionsOnRuns() {
        return Stream.concat(program.fairness().stream(), assumptions.temporal().atoms());
    }

    boolean inputsFit(Trace trace, int step) {
        List<BigInteger> values = trace.getSteps().get(step).getInputs();
        List<BigInteger> first = trace.getSteps().get(0).getInputs();
        for (int i = 0; i < values.size(); i++) {
            int slot = program.inputs()[i];
            boolean parameter = program.slots().variable(slot).getRole() == Role.PARAMETER;
            if (!Ranges.contains(program.slots().type(slot), values.get(i))
                    || parameter && !values.get(i).equals(first.get(i))) {
                return false;
            }
        }
        return true;
    }

    /** For refine: the runs whose steps are allowed and have a result. */
    Query query(List<Condition> atoms) {
        return new Query(program, assumptions.condition().and(hasResult()), atoms);
    }

    /** The same with the goal as the only atom. A step without a result counts where its fault is the goal. */
    Optional<Query> query(Goal goal) {
        return goal.condition()
                .map(bad -> goal.isFatal()
                        ? new Query(
                                program, assumptions.condition().and(hasResult().or(bad)), List.of(bad))
                        : query(List.of(bad)));
    }

    private Condition hasResult() {
        return new Condition.Fails(Goal.Failed.fatally(program).copies()).not();
    }
}
