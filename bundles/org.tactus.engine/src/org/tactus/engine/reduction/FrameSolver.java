package org.tactus.engine.reduction;

import java.util.stream.IntStream;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.IntList;
import org.tactus.engine.sat.Cdcl;

/** Answers questions on one frame of a circuit that is still growing. Every literal is the circuit's. */
public final class FrameSolver {
    private final Circuit circuit;
    private final Checkpoint checkpoint;
    private final Cdcl solver;

    /** The solver's literal for each node that it has. */
    private final IntList nodes = new IntList();

    private long queries;

    public FrameSolver(Circuit circuit, Checkpoint checkpoint) {
        this.circuit = circuit;
        this.checkpoint = checkpoint;
        solver = new Cdcl(checkpoint);
        require(Circuit.TRUE);
    }

    /** Makes the literal true for good. */
    public void require(int literal) {
        loadNewNodes();
        solver.addClause(translate(literal));
    }

    /** Whether there is a model with some of the first literals true, and all of the second. */
    public boolean solve(IntStream some, IntStream all) {
        loadNewNodes();
        queries++;
        return solver.solveWith(
                some.map(this::translate).toArray(), all.map(this::translate).toArray());
    }

    public boolean isTrue(int literal) {
        return solver.isTrue(translate(literal));
    }

    /** After a query without a model: whether this one of its second literals is among those that together allow none. */
    public boolean isInCore(int literal) {
        return solver.isInCore(translate(literal));
    }

    long queries() {
        return queries;
    }

    private int translate(int literal) {
        return nodes.get(Circuit.node(literal)) ^ (literal & 1);
    }

    private void loadNewNodes() {
        for (int node = nodes.size(); node < circuit.size(); node++) {
            checkpoint.pass();
            int gate = solver.newVariable();
            nodes.add(gate);
            if (circuit.isGate(node)) {
                int left = translate(circuit.left(node));
                int right = translate(circuit.right(node));
                solver.addClause(Circuit.not(gate), left);
                solver.addClause(Circuit.not(gate), right);
                solver.addClause(gate, Circuit.not(left), Circuit.not(right));
            }
        }
    }
}
