package org.tactus.engine.evidence;

import static org.tactus.engine.circuit.Circuit.not;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Influence;
import org.tactus.engine.circuit.Proof;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.sat.Sat4jSolver;
import org.tactus.engine.sat.Solver;

/** Checks with Sat4j that no run turns bad in its first k frames, and that no path does after k good ones. */
final class InductionCheck {
    private final SafetyProblem problem;
    private final Circuit circuit;
    private final Checkpoint checkpoint;
    private final Solver solver;
    /** The latches that the bad state and the constraints depend on. A shortest counterexample repeats no value of them. */
    private final int[] state;

    private final List<int[]> states = new ArrayList<>();
    private int[] nextState;

    private InductionCheck(SafetyProblem problem, Checkpoint checkpoint) {
        this.problem = problem;
        this.checkpoint = checkpoint;
        circuit = problem.circuit();
        solver = new Sat4jSolver(checkpoint);
        BitSet cone = Influence.cone(circuit, problem.constraints());
        cone.or(Influence.cone(circuit, problem.bad()));
        state = cone.stream().filter(circuit::isLatch).toArray();
        nextState = Arrays.stream(state).map(latch -> solver.newVariable()).toArray();
    }

    static void check(SafetyProblem problem, Proof proof, Checkpoint checkpoint) {
        new InductionCheck(problem, checkpoint).baseCase(proof.depth());
        new InductionCheck(problem, checkpoint).stepCase(proof.depth(), proof.simplePaths());
    }

    private void baseCase(int depth) {
        for (int i = 0; i < state.length; i++) {
            Circuit.Reset reset = circuit.reset(state[i]);
            if (reset != Circuit.Reset.FREE) {
                solver.addClause(reset == Circuit.Reset.ONE ? nextState[i] : not(nextState[i]));
            }
        }
        for (int frame = 0; frame < depth; frame++) {
            int bad = addFrame();
            if (solver.solve(bad)) {
                throw new EvidenceException("the base case of the induction fails in frame " + frame);
            }
            solver.addClause(not(bad));
        }
    }

    private void stepCase(int depth, boolean simplePaths) {
        for (int frame = 0; frame < depth; frame++) {
            solver.addClause(not(addFrame()));
        }
        int bad = addFrame();
        while (solver.solve(bad)) {
            if (!simplePaths || !forbidRepetitions()) {
                throw new EvidenceException("the requirement is not " + depth + "-inductive");
            }
        }
    }

    /** Returns its bad state. */
    private int addFrame() {
        int[] now = nextState;
        Tseitin frame = new Tseitin(
                circuit,
                solver,
                node -> circuit.isLatch(node) ? now[Arrays.binarySearch(state, node)] : solver.newVariable(),
                checkpoint);
        for (int constraint : problem.constraints()) {
            solver.addClause(frame.translate(constraint));
        }
        states.add(now);
        nextState = Arrays.stream(state)
                .map(latch -> frame.translate(circuit.next(latch)))
                .toArray();
        return frame.translate(problem.bad());
    }

    /** Makes the states differ that are equal in the model, and says whether there were any. */
    private boolean forbidRepetitions() {
        List<List<Boolean>> values = states.stream()
                .map(literals ->
                        Arrays.stream(literals).mapToObj(solver::isTrue).toList())
                .toList();
        boolean repeats = false;
        for (int later = 0; later < values.size(); later++) {
            int earlier = values.subList(0, later).lastIndexOf(values.get(later));
            if (earlier >= 0) {
                forbidEquality(states.get(earlier), states.get(later));
                repeats = true;
            }
        }
        return repeats;
    }

    private void forbidEquality(int[] one, int[] other) {
        int[] differences = new int[one.length];
        for (int i = 0; i < one.length; i++) {
            differences[i] = solver.newVariable();
            solver.addClause(not(differences[i]), one[i], other[i]);
            solver.addClause(not(differences[i]), not(one[i]), not(other[i]));
        }
        solver.addClause(differences);
    }
}
