package org.tactus.engine.reduction;

import static org.tactus.engine.circuit.Circuit.not;

import java.util.BitSet;
import java.util.SplittableRandom;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.IntList;
import org.tactus.engine.sat.Cdcl;

/** Compares signals in one frame of a growing circuit, and looks only at their cones. The solver's literals are the circuit's. */
final class MiterSolver {
    private static final int CONFLICTS_PER_QUERY = 100;

    private final Circuit circuit;
    private final Cdcl solver;
    private final BitSet loaded = new BitSet();

    /** The cones of what is assumed, which every query must respect. */
    private final BitSet assumed = new BitSet();

    private final IntList pending = new IntList();
    private BitSet domain = new BitSet();
    private long effort;

    MiterSolver(Circuit circuit, Checkpoint checkpoint) {
        this.circuit = circuit;
        solver = new Cdcl(checkpoint);
        solver.addVariablesOutsideDomain(1);
        solver.addClause(Circuit.TRUE);
    }

    void assumeEqual(int a, int b) {
        addCones(assumed, a, b);
        solver.addClause(not(a), b);
        solver.addClause(a, not(b));
    }

    /** Whether the two can differ. */
    Cdcl.Answer distinguish(int a, int b) {
        BitSet wanted = (BitSet) assumed.clone();
        addCones(wanted, a, b);
        domain.xor(wanted);
        for (int node = domain.nextSetBit(0); node >= 0; node = domain.nextSetBit(node + 1)) {
            solver.setInDomain(node, wanted.get(node));
        }
        domain = wanted;
        effort += wanted.cardinality() / 4;
        Cdcl.Answer answer = solver.solveWithin(CONFLICTS_PER_QUERY, not(b), a);
        return answer == Cdcl.Answer.UNSATISFIABLE ? solver.solveWithin(CONFLICTS_PER_QUERY, b, not(a)) : answer;
    }

    /** An input's or a latch's literal in the model. What the query did not look at is 0. */
    boolean isTrue(int leaf) {
        return solver.isTrue(leaf & ~1) ^ Circuit.isNegated(leaf);
    }

    /** 64 values of an input or a latch: the first is the model's, and the others mostly are. */
    long patternsNear(int leaf, SplittableRandom random) {
        long flips = random.nextLong() & ~1L;
        if (domain.get(Circuit.node(leaf))) {
            flips &= random.nextLong() & random.nextLong() & random.nextLong();
        }
        return isTrue(leaf) ? ~flips : flips;
    }

    /** Grows with the time spent, but is the same on every machine. */
    long effort() {
        return effort + solver.effort();
    }

    private void addCones(BitSet nodes, int a, int b) {
        if (solver.variables() < circuit.size()) {
            solver.addVariablesOutsideDomain(2 * circuit.size() - solver.variables());
        }
        pending.add(Circuit.node(a));
        pending.add(Circuit.node(b));
        while (!pending.isEmpty()) {
            int node = pending.pop();
            if (!nodes.get(node)) {
                nodes.set(node);
                if (circuit.isGate(node)) {
                    load(node);
                    pending.add(Circuit.node(circuit.left(node)));
                    pending.add(Circuit.node(circuit.right(node)));
                }
            }
        }
    }

    private void load(int node) {
        if (!loaded.get(node)) {
            loaded.set(node);
            int gate = Circuit.literal(node);
            solver.addClause(not(gate), circuit.left(node));
            solver.addClause(not(gate), circuit.right(node));
            solver.addClause(gate, not(circuit.left(node)), not(circuit.right(node)));
        }
    }
}
