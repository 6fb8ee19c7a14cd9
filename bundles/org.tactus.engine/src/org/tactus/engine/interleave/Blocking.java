package org.tactus.engine.interleave;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.bmc.Unrolling;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.cnf.TransitionSystem;
import org.tactus.engine.reduction.Substitution;
import org.tactus.engine.sat.Cdcl;

/**
 * Finds the schedules of a step that no state allows, because they break a priority, a deadline or the order of the code. That takes
 * one frame, and the answer serves every step.
 */
final class Blocking {
    private final TransitionSystem system;
    private final Cdcl solver;
    private final Unrolling frame;
    private final Map<List<Integer>, Boolean> known = new HashMap<>();

    Blocking(SafetyProblem problem, Checkpoint checkpoint) {
        system = new TransitionSystem(fromAnyState(problem), checkpoint);
        solver = new Cdcl(checkpoint);
        frame = new Unrolling(system, solver, checkpoint);
        frame.extend();
        for (int constraint : system.constraints()) {
            solver.addClause(frame.inLastFrame(constraint));
        }
    }

    private static SafetyProblem fromAnyState(SafetyProblem problem) {
        Circuit original = problem.circuit();
        Circuit free = new Circuit();
        Substitution copies = new Substitution(original);
        for (int node = 1; node < original.size(); node++) {
            if (original.isGate(node)) {
                copies.copyGate(node, free);
            } else {
                copies.put(
                        Circuit.literal(node), original.isInput(node) ? free.input() : free.latch(Circuit.Reset.FREE));
            }
        }
        return new SafetyProblem(free, copies.get(problem.constraints()), Circuit.FALSE);
    }

    /** Takes the indices of the inputs that stand for the decisions. */
    boolean isBlocked(List<Integer> decisions) {
        return known.computeIfAbsent(
                decisions,
                inputs -> !solver.solve(inputs.stream()
                        .mapToInt(input -> frame.inLastFrame(system.input(input)))
                        .toArray()));
    }
}
