package org.tactus.engine.symbolic;

import com.github.javabdd.BDD;
import com.github.javabdd.BDDFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Influence;

/**
 * Turns a frame's gates into BDDs, and its transitions into a conjunction of small parts. Once a node is the next value of a
 * state bit, later gates read that bit's variable in its place. A gate whose BDD grows large gets a variable of its own in
 * the same way, as a <em>cut point</em>.
 */
final class Translation {
    private static final int CUT_ABOVE = 3_000;
    private static final int NONE = -1;

    /** Together they say which values the variables can have in one frame. */
    final List<BDD> parts = new ArrayList<>();

    /** The observed literals, which are right wherever the parts are true. */
    final List<BDD> observed = new ArrayList<>();

    private final Circuit circuit;
    private final Bdds bdds;
    private final Variables variables;

    /** The nodes that are still to be read, pinned. */
    private final Map<Integer, BDD> functions = new HashMap<>();

    private final int[] readers;

    Translation(Circuit circuit, Cone.Frame frame, Bdds bdds, Variables variables) {
        this.circuit = circuit;
        this.bdds = bdds;
        this.variables = variables;
        BitSet nodes = Influence.withinFrame(circuit, frame.roots());
        readers = new int[circuit.size()];
        Arrays.stream(frame.roots()).forEach(root -> readers[Circuit.node(root)]++);
        nodes.stream().filter(circuit::isGate).forEach(gate -> {
            readers[Circuit.node(circuit.left(gate))]++;
            readers[Circuit.node(circuit.right(gate))]++;
        });
        int[] bitOf = new int[circuit.size()];
        Arrays.fill(bitOf, NONE);
        for (int bit = frame.next().length - 1; bit >= 0; bit--) {
            int node = Circuit.node(frame.next()[bit]);
            bitOf[node] = node == 0 || circuit.isLatch(node) ? NONE : bit;
        }
        nodes.stream().forEach(node -> translate(node, bitOf[node], frame));
        for (int bit = 0; bit < frame.next().length; bit++) {
            BDD next = read(frame.next()[bit]);
            if (bitOf[Circuit.node(frame.next()[bit])] != bit) {
                define(bdds.literal(variables.after(bit), true), next);
            }
        }
        Arrays.stream(frame.constraints()).mapToObj(this::read).forEach(parts::add);
        Arrays.stream(frame.observed()).mapToObj(this::read).forEach(observed::add);
    }

    private void translate(int node, int bit, Cone.Frame frame) {
        int mark = bdds.handles.mark();
        int known = parts.size();
        BDD function;
        if (bit != NONE) {
            function = bdds.literal(variables.after(bit), !Circuit.isNegated(frame.next()[bit]));
            if (circuit.isGate(node)) {
                define(function, gate(node));
            }
        } else if (circuit.isGate(node)) {
            function = cutIfLarge(gate(node));
        } else {
            function = node == 0 ? bdds.constant(false) : bdds.literal(variables.ofLeaf(node), true);
        }
        functions.put(node, bdds.handles.pin(function));
        bdds.handles.release(mark, parts.subList(known, parts.size()));
    }

    private BDD gate(int node) {
        int left = circuit.left(node);
        int right = circuit.right(node);
        BDDFactory.BDDOp operator = Circuit.isNegated(left)
                ? Circuit.isNegated(right) ? BDDFactory.nor : BDDFactory.less
                : Circuit.isNegated(right) ? BDDFactory.diff : BDDFactory.and;
        return bdds.apply(read(left & ~1), operator, read(right & ~1));
    }

    private BDD cutIfLarge(BDD function) {
        if (function.nodeCount() <= CUT_ABOVE) {
            return function;
        }
        BDD cutPoint = bdds.literal(bdds.addVariables(1), true);
        define(cutPoint, function);
        return cutPoint;
    }

    private void define(BDD variable, BDD function) {
        parts.add(bdds.apply(variable, BDDFactory.biimp, function));
    }

    private BDD read(int literal) {
        int node = Circuit.node(literal);
        BDD pinned = Objects.requireNonNull(functions.get(node));
        BDD function = Circuit.isNegated(literal) ? bdds.not(pinned) : bdds.handles.push(pinned.id());
        if (--readers[node] == 0) {
            functions.remove(node);
            bdds.handles.unpin(pinned);
        }
        return function;
    }
}
