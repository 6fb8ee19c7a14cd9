package org.tactus.engine.symbolic;

import com.github.javabdd.BDD;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tactus.engine.Search.Limits;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Witness;

/** Looks among the reachable states for one after which no frame keeps the constraints. */
public final class Deadlocks {
    private Deadlocks() {}

    /**
     * A shortest run to such a state.
     *
     * @param transitionInputs the indices of latches that are no part of a state: one value of them that leads on is enough
     * @throws OutOfMemoryError if the BDDs outgrow the limits
     */
    public static Optional<Witness> find(Circuit circuit, int[] constraints, BitSet transitionInputs, Limits limits) {
        Bdds bdds = new Bdds(limits);
        Cone cone = new Cone(circuit, constraints, new int[0], new int[0], limits.checkpoint());
        Machine machine = new Machine(cone, bdds, limits.checkpoint());
        BDD anywhere = bdds.constant(true);
        BDD live = machine.later.sources(anywhere);
        BitSet variables = new BitSet();
        IntStream.range(0, machine.cone.bits())
                .filter(bit -> transitionInputs.get(machine.cone.latches.get(bit)))
                .forEach(bit -> variables.set(machine.variables.before(bit)));
        BDD inputs = bdds.set(variables);
        Rings rings = new Rings(machine, machine.initial);
        int mark = bdds.handles.mark();
        do {
            BDD ring = rings.outermost();
            BDD stuck = bdds.without(ring, bdds.existsAnd(inputs, ring, live));
            if (!stuck.isZero()) {
                Run run = new Run(machine.cone, limits.checkpoint());
                rings.pathTo(stuck, rings.depth(), anywhere).forEach(state -> run.goTo(state, Run.ANY_FRAME));
                return Optional.of(run.witness());
            }
            bdds.handles.release(mark, List.of());
        } while (!live.isOne() && rings.grow(anywhere));
        return Optional.empty();
    }
}
