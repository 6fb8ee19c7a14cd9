package org.tactus.engine.evidence;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.IntList;
import org.tactus.engine.circuit.Proof;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.sat.Sat4jSolver;
import org.tactus.engine.sat.Solver;

/** Checks with Sat4j that a predicate P is an inductive invariant that excludes the bad states, under the constraints C. */
public final class ProofCheck {
    private final SafetyProblem problem;
    private final Circuit circuit;
    private final Proof proof;
    private final Checkpoint checkpoint;

    /** P as the cubes that it excludes, each of literals of the predicate's circuit. */
    private final List<int[]> excluded = new ArrayList<>();

    private ProofCheck(SafetyProblem problem, Proof proof, Checkpoint checkpoint) {
        this.problem = problem;
        this.proof = proof;
        this.checkpoint = checkpoint;
        circuit = problem.circuit();
        for (int conjunct : conjuncts(proof.invariant())) {
            checkpoint.pass();
            excluded.add(conjuncts(Circuit.not(conjunct)));
        }
        excluded.sort(Comparator.comparingInt(cube -> cube.length));
    }

    /** Throws {@link EvidenceException} unless the proof is right. */
    public static void check(SafetyProblem problem, Proof proof, Checkpoint checkpoint) {
        if (proof.depth() > 0) {
            InductionCheck.check(problem, proof, checkpoint);
            return;
        } else if (proof.predicate().latchCount() > 0
                || proof.predicate().inputCount() > problem.circuit().latchCount()) {
            throw new EvidenceException("the invariant is not a predicate on the latches");
        }
        ProofCheck check = new ProofCheck(problem, proof, checkpoint);
        check.initiation();
        check.safetyAndConsecution();
    }

    /** Init → P. */
    private void initiation() {
        Solver solver = new Sat4jSolver(checkpoint);
        Tseitin initially = predicateOn(solver, latch -> {
            int value = solver.newVariable();
            if (circuit.resetAt(latch) != Circuit.Reset.FREE) {
                solver.addClause(circuit.resetAt(latch) == Circuit.Reset.ONE ? value : Circuit.not(value));
            }
            return value;
        });
        if (solver.solve(initially.translate(Circuit.not(proof.invariant())))) {
            throw new EvidenceException("the invariant does not hold in every initial state");
        }
    }

    /** P ∧ C → ¬bad, and P ∧ C ∧ T → P'. */
    private void safetyAndConsecution() {
        Solver solver = new Sat4jSolver(checkpoint);
        Tseitin frame = new Tseitin(circuit, solver, node -> solver.newVariable(), checkpoint);
        Tseitin now = predicateOn(solver, latch -> frame.translate(circuit.latchAt(latch)));
        Tseitin next = predicateOn(solver, latch -> frame.translate(circuit.nextAt(latch)));
        for (int constraint : problem.constraints()) {
            solver.addClause(frame.translate(constraint));
        }
        for (int[] cube : excluded) {
            checkpoint.pass();
            solver.addClause(negated(now.translate(cube)));
        }
        if (solver.solve(frame.translate(problem.bad()))) {
            throw new EvidenceException("the invariant allows a bad state");
        }
        for (int[] cube : excluded) {
            int[] entered = next.translate(cube);
            if (solver.solve(entered)) {
                throw new EvidenceException("the invariant is not kept by every transition");
            }
            // What has just been shown helps with the cubes to come.
            solver.addClause(negated(entered));
        }
    }

    private Tseitin predicateOn(Solver solver, IntUnaryOperator latches) {
        Circuit predicate = proof.predicate();
        return new Tseitin(predicate, solver, node -> latches.applyAsInt(predicate.index(node)), checkpoint);
    }

    /** Literals of the predicate whose conjunction is the given one. */
    private int[] conjuncts(int root) {
        Circuit predicate = proof.predicate();
        IntList conjuncts = new IntList();
        IntList pending = new IntList();
        Set<Integer> seen = new HashSet<>();
        pending.add(root);
        while (!pending.isEmpty()) {
            int literal = pending.pop();
            if (literal == Circuit.TRUE || !seen.add(literal)) {
                continue;
            }
            if (Circuit.isNegated(literal) || !predicate.isGate(Circuit.node(literal))) {
                conjuncts.add(literal);
            } else {
                pending.add(predicate.left(Circuit.node(literal)));
                pending.add(predicate.right(Circuit.node(literal)));
            }
        }
        return conjuncts.toArray();
    }

    private static int[] negated(int[] literals) {
        return Arrays.stream(literals).map(Circuit::not).toArray();
    }
}
