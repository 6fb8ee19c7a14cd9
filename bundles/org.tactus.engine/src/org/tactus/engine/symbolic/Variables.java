package org.tactus.engine.symbolic;

import com.github.javabdd.BDD;
import com.github.javabdd.BDDPairing;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.Circuit;

/** The BDD variables of a cone: one for each input, and two for each state bit, its value before a frame and after it. */
final class Variables {
    final BitSet before = new BitSet();
    final BitSet after = new BitSet();

    private final Bdds bdds;
    private final int[] ofLeaves;
    private final int[] ofBits;
    private final int[] bits;
    private final BDDPairing forwards;
    private final BDDPairing backwards;

    Variables(Cone cone, Bdds bdds, Checkpoint checkpoint) {
        this.bdds = bdds;
        Circuit circuit = cone.circuit;
        List<Integer> order = VariableOrder.of(cone, checkpoint);
        // JavaBDD wants one at least.
        int count = Math.max(1, order.size() + cone.bits());
        int variable = bdds.addVariables(count);
        ofLeaves = new int[circuit.size()];
        ofBits = new int[cone.bits()];
        bits = new int[count];
        for (int leaf : order) {
            ofLeaves[leaf] = variable;
            if (circuit.isLatch(leaf)) {
                ofBits[circuit.index(leaf)] = variable;
                bits[variable] = circuit.index(leaf);
                bdds.bindToNext(variable);
                before.set(variable++);
                after.set(variable);
            }
            variable++;
        }
        int[] primed = Arrays.stream(ofBits).map(own -> own + 1).toArray();
        forwards = bdds.renaming(ofBits, primed);
        backwards = bdds.renaming(primed, ofBits);
    }

    /** The variable of an input or a latch, given by its node. */
    int ofLeaf(int node) {
        return ofLeaves[node];
    }

    int before(int bit) {
        return ofBits[bit];
    }

    int after(int bit) {
        return ofBits[bit] + 1;
    }

    /** The inverse of {@link #before(int)}. */
    int bit(int variable) {
        return bits[variable];
    }

    BDD asAfter(BDD states) {
        return bdds.rename(states, forwards);
    }

    BDD asBefore(BDD states) {
        return bdds.rename(states, backwards);
    }

    /** One of the states, as its true bits. */
    BitSet pick(BDD states) {
        BitSet state = new BitSet();
        bdds.pick(states).stream().filter(before::get).map(this::bit).forEach(state::set);
        return state;
    }

    BDD only(BitSet state) {
        return bdds.cube(before, variable -> state.get(bit(variable)));
    }
}
