package org.tactus.engine.reduction;

import java.util.BitSet;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.IntList;
import org.tactus.engine.circuit.Proof;
import org.tactus.engine.circuit.SafetyProblem;

/**
 * Kurshan's localization: keeps the nodes nearest to the bad state and the constraints, and makes an input of each signal that
 * enters them from further away. That adds runs, so a proof carries over to the original, and a counterexample means nothing.
 */
public final class Localization {
    private final ConeOfInfluence cone;

    public Localization(SafetyProblem problem, int mostNodes, Checkpoint checkpoint) {
        Circuit original = problem.circuit();
        BitSet reached = new BitSet();
        BitSet kept = nearest(problem, mostNodes, reached);
        // With all latches in their order, a predicate on these is one on the original's.
        Circuit local = new Circuit();
        for (int latch = 0; latch < original.latchCount(); latch++) {
            local.latch(original.resetAt(latch));
        }
        Substitution copies = new Substitution(original);
        for (int node = reached.nextSetBit(1); node >= 0; node = reached.nextSetBit(node + 1)) {
            if (!kept.get(node) || original.isInput(node)) {
                copies.put(Circuit.literal(node), local.input());
            } else if (original.isGate(node)) {
                copies.copyGate(node, local);
            } else {
                copies.put(Circuit.literal(node), local.latchAt(original.index(node)));
            }
        }
        kept.stream()
                .filter(original::isLatch)
                .map(original::index)
                .forEach(latch -> local.setNext(local.latchAt(latch), copies.get(original.nextAt(latch))));
        cone = new ConeOfInfluence(
                new SafetyProblem(local, copies.get(problem.constraints()), copies.get(problem.bad())), checkpoint);
    }

    /** Searches breadth first, and marks as reached also what the kept nodes read. */
    private static BitSet nearest(SafetyProblem problem, int mostNodes, BitSet reached) {
        Circuit circuit = problem.circuit();
        IntList queue = new IntList();
        queue.add(problem.bad());
        queue.addAll(problem.constraints());
        BitSet kept = new BitSet();
        int room = mostNodes;
        for (int next = 0; next < queue.size(); next++) {
            int node = Circuit.node(queue.get(next));
            if (!reached.get(node) && room-- > 0) {
                kept.set(node);
                if (circuit.isGate(node)) {
                    queue.add(circuit.left(node));
                    queue.add(circuit.right(node));
                } else if (circuit.isLatch(node)) {
                    queue.add(circuit.next(node));
                }
            }
            reached.set(node);
        }
        return kept;
    }

    public SafetyProblem problem() {
        return cone.problem();
    }

    /** An invariant of the original. */
    public Proof restore(Proof proof) {
        return cone.restore(proof);
    }
}
