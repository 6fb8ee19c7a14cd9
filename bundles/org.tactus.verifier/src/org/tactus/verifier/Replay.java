package org.tactus.verifier;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.tactus.model.Automaton;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;

/** A run, recomputed from its trace. Any thread may call. */
public interface Replay {
    /** The inputs, then the outputs, then the rest. */
    List<Signal> signals();

    /** The number of steps, which is at least 1. */
    int steps();

    /** The step that follows the last, if the run is a lasso. */
    default OptionalInt loop() {
        return OptionalInt.empty();
    }

    /** For a counterexample to an LTL formula or an invariant: the formula, and after each part its operands. */
    default List<Subformula> subformulas() {
        return List.of();
    }

    /** The values of one step, in the order of the signals. */
    List<Value> values(int step);

    /**
     * The instructions that ran in a step, in order, without those inside the standard blocks. Empty for a circuit.
     * Runs the step again on each call, so keep the list.
     */
    List<Stop> stops(int step);

    /** The tasks, the most urgent first. Empty unless they need scheduling. */
    default List<String> tasks() {
        return List.of();
    }

    /** The schedule of a step: who runs, in order. Empty if there are no {@link #tasks()}. */
    default List<Turn> turns(int step) {
        return List.of();
    }

    /** The task that runs an instruction. */
    default Optional<String> taskAt(Position position) {
        return turns(position.step()).stream()
                .filter(turn -> turn.firstStop() <= position.stop() && position.stop() < turn.endStop())
                .findFirst()
                .map(Turn::task);
    }

    /** Whether the stops are the micro steps of a macro step: in causal order, with the threads interleaved. */
    default boolean isSynchronous() {
        return false;
    }

    /** Whether the inputs of a step lead out of it, as in SMV, and not into it. */
    default boolean inputsLeadOut() {
        return false;
    }

    /** The locations at which control is in a step, in the order of the source. Only a synchronous program has any. */
    default List<Pause> pauses(int step) {
        return List.of();
    }

    /** The control-flow automaton with this run's path, if the program has one. It may take a second. */
    default Optional<Automaton> automaton() {
        return Optional.empty();
    }

    /** The values just after an instruction, in the order of the signals. */
    List<Value> values(Position position);

    /** Where the run goes wrong: the failed check, or the last write to a variable of the formula. */
    Position violation();

    /** Why a signal has the value that {@link #values(int)} shows. A circuit gives no reasons. */
    default Optional<Reason> why(String signal, int step) {
        return Optional.empty();
    }

    /** Why a signal has the value that {@link #values(Position)} shows. */
    default Optional<Reason> why(String signal, Position position) {
        return Optional.empty();
    }

    /** The values that break the invariant in the last step, or the check that fails. Any other run has none. */
    default List<Reason> whyViolated() {
        return List.of();
    }

    /**
     * False for an input's value that the violation does not depend on: all those could be anything, as far as the assumptions
     * allow. The first call can take a second.
     */
    default boolean matters(String signal, int step) {
        return true;
    }

    /**
     * Takes an expression in the syntax of formulas, without temporal operators.
     *
     * @throws InputException if it is wrong, or the run is a circuit's
     */
    default Watch watch(String expression) {
        throw new InputException(null, "unsupported", "a circuit has no expressions to watch");
    }

    /** A simulation that has taken the steps before this one, and has its inputs ready. A circuit has none. */
    default Optional<Simulation> fork(int step) {
        return Optional.empty();
    }

    /** The table of inputs on which {@code tactus simulate} repeats this run, with its header. A circuit has none. */
    default List<List<String>> scenario() {
        return List.of();
    }

    /** The milliseconds from the first step to this one, if the program has a clock or a fixed cycle time. With several tasks, from the cold start to its last release. */
    default OptionalLong time(int step) {
        return OptionalLong.empty();
    }

    /** The text that a span of this run points into, as it was when it was verified. */
    Optional<SourceFile> source(Span span);
}
