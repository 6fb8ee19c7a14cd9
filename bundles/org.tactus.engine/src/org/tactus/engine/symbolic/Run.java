package org.tactus.engine.symbolic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Witness;
import org.tactus.engine.reduction.FrameSolver;

/** Finds the inputs that lead from state to state. The relation has quantified most of them away, so a SAT solver does it. */
final class Run {
    /** In place of an observed literal's number. */
    static final int ANY_FRAME = -1;

    private final Cone cone;
    private final FrameSolver solver;
    private final List<BitSet> inputs = new ArrayList<>();
    private BitSet start = new BitSet();
    private BitSet state = new BitSet();

    Run(Cone cone, Checkpoint checkpoint) {
        this.cone = cone;
        solver = new FrameSolver(cone.circuit, checkpoint);
    }

    /** Adds a frame that ends in the state, and in which an observed literal is true. */
    void goTo(BitSet next, int observed) {
        int[] literals = frame().next();
        add(IntStream.range(0, cone.bits()).map(bit -> literals[bit] ^ (next.get(bit) ? 0 : 1)), observed);
        state = next;
    }

    /** Adds a last frame, in which an observed literal is true. */
    void finish(int observed) {
        add(IntStream.empty(), observed);
    }

    Witness witness() {
        return cone.witness(start, inputs);
    }

    private Cone.Frame frame() {
        return inputs.isEmpty() ? cone.first : cone.later;
    }

    private void add(IntStream outcome, int observed) {
        Circuit circuit = cone.circuit;
        IntStream from = IntStream.range(0, inputs.isEmpty() ? 0 : cone.bits())
                .map(bit -> circuit.latchAt(bit) ^ (state.get(bit) ? 0 : 1));
        int wanted = observed == ANY_FRAME ? Circuit.TRUE : frame().observed()[observed];
        IntStream all = IntStream.concat(IntStream.concat(from, outcome), IntStream.of(frame().constraints()));
        if (!solver.solve(IntStream.of(wanted), all)) {
            throw new IllegalStateException("the BDDs have a transition that the circuit has not");
        }
        if (inputs.isEmpty()) {
            start = values(IntStream.range(0, cone.bits()).map(circuit::latchAt));
        }
        inputs.add(values(IntStream.range(0, circuit.inputCount()).map(circuit::inputAt)));
    }

    private BitSet values(IntStream leaves) {
        BitSet values = new BitSet();
        leaves.filter(solver::isTrue).forEach(leaf -> values.set(cone.circuit.index(Circuit.node(leaf))));
        return values;
    }
}
