package org.tactus.engine.symbolic;

import com.github.javabdd.BDD;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Influence;

/** A circuit as a symbolic state machine. A <em>state</em> is what the latches hold after a frame. */
final class Machine {
    private static final int DEEPEST = 10_000;

    final Bdds bdds;
    final Handles handles;
    final Cone cone;
    final Variables variables;

    /** The first frame. Before it, only the latches without a reset have a say. */
    final Relation first;

    final Relation later;

    /** The states after the first frame. */
    final BDD initial;

    Machine(Cone cone, Bdds bdds, Checkpoint checkpoint) {
        this.cone = cone;
        this.bdds = bdds;
        handles = bdds.handles;
        variables = new Variables(cone, bdds, checkpoint);
        later = new Relation(cone, cone.later, bdds, variables);
        first = new Relation(cone, cone.first, bdds, variables);
        initial = first.image(bdds.constant(true));
    }

    /** The states in which a literal of the original is true. It reads only latches, and the cone covers it. */
    BDD statesWith(int predicate) {
        int mark = handles.mark();
        Circuit circuit = cone.original;
        Map<Integer, BDD> functions = new HashMap<>();
        IntFunction<BDD> read = literal -> {
            BDD function = Objects.requireNonNull(functions.get(Circuit.node(literal)));
            return Circuit.isNegated(literal) ? bdds.not(function) : function;
        };
        functions.put(0, bdds.constant(false));
        for (int latch : cone.settling.toArray()) {
            functions.put(Circuit.node(circuit.latchAt(latch)), bdds.constant(circuit.nextAt(latch) == Circuit.TRUE));
        }
        for (int bit = 0; bit < cone.bits(); bit++) {
            functions.put(
                    Circuit.node(circuit.latchAt(cone.latches.get(bit))), bdds.literal(variables.before(bit), true));
        }
        Influence.withinFrame(circuit, new int[] {predicate}).stream()
                .filter(circuit::isGate)
                .forEach(gate ->
                        functions.put(gate, bdds.and(read.apply(circuit.left(gate)), read.apply(circuit.right(gate)))));
        return handles.release(mark, read.apply(predicate));
    }

    /**
     * Confines all later work to the reachable states, and returns them. If they lie very deep, as with a wide counter, it
     * settles for all states that follow any other.
     */
    BDD confine() {
        int mark = handles.mark();
        Rings rings = new Rings(this, initial);
        while (rings.depth() < DEEPEST && rings.grow(bdds.constant(true))) {
            handles.release(mark, List.of());
        }
        BDD states = rings.depth() < DEEPEST ? rings.reached() : bdds.or(initial, later.image(bdds.constant(true)));
        rings.free();
        handles.release(mark, states);
        later.restrictTo(states);
        return states;
    }
}
