package org.tactus.engine.pdr;

import java.util.Arrays;
import org.tactus.engine.circuit.IntList;
import org.tactus.engine.cnf.Literals;
import org.tactus.engine.cnf.TransitionSystem;

/**
 * Widens one state into a cube of states that all do the same under the same inputs (Chockler et al., "Incremental formal
 * verification of hardware"). The constraints are part of what the states must achieve, and are not assumed: else the cube
 * would take in states that break them, and a counterexample through those would be false.
 */
final class Lifting {
    private final TransitionSystem system;
    private final ConeSolver solver;
    private final Activity activity;
    private final boolean widening;
    private final IntList needed = new IntList();

    Lifting(TransitionSystem system, ConeSolver solver, Activity activity, boolean widening) {
        this.widening = widening;
        this.system = system;
        this.solver = solver;
        this.activity = activity;
    }

    /** Widens the bad state in a solver's model. */
    int[] badStates(ConeSolver model) {
        return lift(model, new int[] {system.bad()});
    }

    /** Widens the state in a solver's model, which has a successor in the cube. */
    int[] predecessors(ConeSolver model, int[] cube) {
        return lift(model, system.next(cube));
    }

    /** The state's part in the core of inputs ∧ state ∧ T ∧ ¬(goal ∧ C). */
    private int[] lift(ConeSolver model, int[] goal) {
        if (!widening) {
            return model.state();
        }
        int[] miss = Literals.negated(Literals.concat(goal, system.constraints()));
        int[] state = signalsFirst(model.state());
        if (solver.solveWith(miss, Literals.concat(model.inputs(), state))) {
            throw new IllegalStateException("a state and its inputs leave the successor open");
        }
        needed.clear();
        for (int literal : state) {
            if (solver.isInCore(literal)) {
                needed.add(literal);
            }
        }
        return needed.toArray();
    }

    /** Orders a state so that the core prefers signals to the latches that imply them, and outer signals to inner ones. */
    private int[] signalsFirst(int[] state) {
        IntList ordered = new IntList();
        int latches = state.length;
        while (latches > 0 && system.isSignal(state[latches - 1])) {
            ordered.add(state[--latches]);
        }
        ordered.addAll(activity.mostActiveFirst(Arrays.copyOf(state, latches)));
        return ordered.toArray();
    }
}
