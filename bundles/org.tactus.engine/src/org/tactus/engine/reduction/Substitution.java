package org.tactus.engine.reduction;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Influence;
import org.tactus.engine.circuit.Proof;

/** Gives some nodes of one circuit an image in another, or in the same, and then each gate whose operands have one. */
public final class Substitution {
    private static final int NONE = -1;

    private final Circuit source;
    private final int[] images;

    /** Covers the nodes that the source has now. */
    public Substitution(Circuit source) {
        this.source = source;
        images = new int[source.size()];
        Arrays.fill(images, 1, images.length, NONE);
    }

    /** Copies a whole circuit into an empty one, where the inputs and the latches keep their numbers. */
    static Substitution copying(Circuit source, Circuit target, Checkpoint checkpoint) {
        Substitution copies = copyingLeaves(source, target);
        copies.copyGates(target, checkpoint);
        copies.copyNexts(target);
        return copies;
    }

    /** The first step of that: the inputs, and then the latches. */
    static Substitution copyingLeaves(Circuit source, Circuit target) {
        Substitution copies = new Substitution(source);
        for (int i = 0; i < source.inputCount(); i++) {
            copies.put(source.inputAt(i), target.input());
        }
        for (int i = 0; i < source.latchCount(); i++) {
            copies.put(source.latchAt(i), target.latch(source.resetAt(i)));
        }
        return copies;
    }

    /** The last step, once the gates have images. */
    void copyNexts(Circuit target) {
        for (int i = 0; i < source.latchCount(); i++) {
            target.setNext(target.latchAt(i), get(source.nextAt(i)));
        }
    }

    /** Copies what depends on the latches alone into an empty predicate, whose input number i stands for latch number i. */
    static Substitution ofState(Circuit source, Circuit predicate, Checkpoint checkpoint) {
        Substitution state = new Substitution(source);
        for (int i = 0; i < source.latchCount(); i++) {
            state.put(source.latchAt(i), predicate.input());
        }
        state.copyGates(predicate, checkpoint);
        return state;
    }

    /** Builds a proof's invariant in another predicate on the same latches. */
    static int invariant(Proof proof, Circuit predicate) {
        return instantiate(proof.predicate(), new int[] {proof.invariant()}, predicate::inputAt, predicate)[0];
    }

    /** Builds some literals of a predicate in a target, with each of its inputs replaced by a literal there. */
    public static int[] instantiate(Circuit predicate, int[] literals, IntUnaryOperator inputs, Circuit target) {
        Substitution copies = new Substitution(predicate);
        BitSet nodes = Influence.withinFrame(predicate, literals);
        for (int node = nodes.nextSetBit(1); node >= 0; node = nodes.nextSetBit(node + 1)) {
            if (predicate.isGate(node)) {
                copies.copyGate(node, target);
            } else {
                copies.put(Circuit.literal(node), inputs.applyAsInt(predicate.index(node)));
            }
        }
        return copies.get(literals);
    }

    int size() {
        return images.length;
    }

    public void put(int literal, int image) {
        images[Circuit.node(literal)] = image ^ (literal & 1);
    }

    boolean has(int literal) {
        return images[Circuit.node(literal)] != NONE;
    }

    public int get(int literal) {
        assert has(literal);
        return images[Circuit.node(literal)] ^ (literal & 1);
    }

    public int[] get(int[] literals) {
        return Arrays.stream(literals).map(this::get).toArray();
    }

    /** Builds the image of one gate from those of its operands. */
    public void copyGate(int node, Circuit target) {
        images[node] = target.and(get(source.left(node)), get(source.right(node)));
    }

    /** Builds every image that is missing and can be built. */
    void copyGates(Circuit target, Checkpoint checkpoint) {
        for (int node = 1; node < images.length; node++) {
            if (images[node] == NONE && source.isGate(node) && has(source.left(node)) && has(source.right(node))) {
                checkpoint.pass();
                copyGate(node, target);
            }
        }
    }
}
