package org.tactus.verifier;

import java.util.Optional;
import org.tactus.model.Automaton;
import org.tactus.model.result.Report;
import org.tactus.model.result.Result;
import org.tactus.model.trace.Trace;

/** The results of one verification, and the runs behind them. */
public interface Verification {
    Report report();

    default Grounds grounds() {
        return Grounds.NONE;
    }

    /** The run of a trace in this report, whether a counterexample, a witness or a warning's. */
    Replay replay(Trace trace);

    /** The control-flow automaton without a path, if the program has one. It may take a second. */
    default Optional<Automaton> automaton() {
        return Optional.empty();
    }

    /** Whether there is an {@link #automaton}. It answers at once. */
    default boolean hasAutomaton() {
        return false;
    }

    /** Whether {@link #stateSpace} has one for this result. A circuit's results have none, nor have termination checks. */
    boolean hasStateSpace(Result result);

    /**
     * The state space in which the engine refine decides a result. If another engine has decided it, refine runs now, for
     * at most the timeout.
     *
     * @throws CancellationException if the monitor cancels, or the time runs out before there is anything to show
     */
    StateSpace stateSpace(Result result, Monitor monitor);
}
