package org.tactus.verifier.evidence;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Influence;
import org.tactus.engine.circuit.IntList;
import org.tactus.engine.circuit.Proof;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.verifier.Evidence;

/** Turns a proof on the latches of one circuit into one on named bits, and back for another circuit. */
final class NamedProofs {
    private NamedProofs() {}

    static Evidence.Proof name(Proof proof, SafetyProblem problem, String engine) {
        Circuit predicate = proof.predicate();
        BitSet used = Influence.cone(predicate, proof.invariant());
        LatchNames names = new LatchNames(problem);
        int[] images = new int[used.length()];
        List<String> bits = new ArrayList<>();
        used.stream().filter(predicate::isInput).forEach(node -> {
            bits.add(names.of(predicate.index(node)));
            images[node] = Circuit.literal(bits.size());
        });
        IntList gates = new IntList();
        used.stream().filter(predicate::isGate).forEach(node -> {
            gates.add(image(predicate.left(node), images));
            gates.add(image(predicate.right(node), images));
            images[node] = Circuit.literal(bits.size() + gates.size() / 2);
        });
        return new Evidence.Proof(
                engine, bits, gates.toArray(), image(proof.invariant(), images), proof.depth(), proof.simplePaths());
    }

    /** There is none if the problem lacks a bit, or the graph is malformed. */
    static Optional<Proof> fit(Evidence.Proof named, SafetyProblem problem) {
        Circuit predicate = Circuit.ofInputs(problem.circuit().latchCount());
        LatchNames names = new LatchNames(problem);
        int[] gates = named.gates();
        int[] images = new int[1 + named.bits().size() + gates.length / 2];
        int count = 1;
        for (String bit : named.bits()) {
            OptionalInt latch = names.find(bit);
            if (latch.isEmpty()) {
                return Optional.empty();
            }
            images[count++] = predicate.inputAt(latch.getAsInt());
        }
        for (int i = 0; i + 1 < gates.length; i += 2) {
            if (!isAmong(gates[i], count) || !isAmong(gates[i + 1], count)) {
                return Optional.empty();
            }
            images[count++] = predicate.and(image(gates[i], images), image(gates[i + 1], images));
        }
        return isAmong(named.invariant(), count) && named.depth() >= 0
                ? Optional.of(
                        new Proof(predicate, image(named.invariant(), images), named.depth(), named.simplePaths()))
                : Optional.empty();
    }

    private static boolean isAmong(int literal, int nodes) {
        return literal >= 0 && Circuit.node(literal) < nodes;
    }

    private static int image(int literal, int[] images) {
        return images[Circuit.node(literal)] ^ literal & 1;
    }
}
