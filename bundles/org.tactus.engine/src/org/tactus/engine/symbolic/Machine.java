package org.tactus.engine.symbolic;

import com.github.javabdd.BDD;
import java.util.List;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.Circuit;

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

    /** @param observed literals of the circuit by which frames can be told apart */
    Machine(Circuit circuit, int[] constraints, int[] observed, Bdds bdds, Checkpoint checkpoint) {
        this.bdds = bdds;
        handles = bdds.handles;
        cone = new Cone(circuit, constraints, observed, checkpoint);
        variables = new Variables(cone, bdds, checkpoint);
        later = new Relation(cone, cone.later, bdds, variables);
        first = new Relation(cone, cone.first, bdds, variables);
        initial = first.image(bdds.constant(true));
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
