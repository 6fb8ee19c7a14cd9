package org.tactus.engine.reduction;

import java.util.BitSet;
import java.util.List;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Circuit.Reset;
import org.tactus.engine.circuit.ControlFlow;
import org.tactus.engine.circuit.Influence;
import org.tactus.engine.circuit.IntList;
import org.tactus.engine.circuit.Proof;
import org.tactus.engine.circuit.Registers;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.circuit.Witness;

/** The part of a problem that the bad state or any constraint depends on, in a circuit of its own. */
public final class ConeOfInfluence implements Reduction {
    private final Checkpoint checkpoint;
    private final Circuit original;
    private final SafetyProblem reduced;

    /** For each latch and input of the cone, its index in the original. */
    private final IntList latches = new IntList();

    private final IntList inputs = new IntList();

    public ConeOfInfluence(SafetyProblem problem, Checkpoint checkpoint) {
        this.checkpoint = checkpoint;
        original = problem.circuit();
        BitSet nodes = Influence.cone(original, problem.bad());
        nodes.or(Influence.cone(original, problem.constraints()));
        Circuit cone = new Circuit();
        Substitution copies = new Substitution(original);
        for (int node = nodes.nextSetBit(1); node >= 0; node = nodes.nextSetBit(node + 1)) {
            checkpoint.pass();
            if (original.isGate(node)) {
                copies.copyGate(node, cone);
            } else if (original.isInput(node)) {
                inputs.add(original.index(node));
                copies.put(Circuit.literal(node), cone.input());
            } else {
                latches.add(original.index(node));
                copies.put(Circuit.literal(node), cone.latch(original.reset(node)));
            }
        }
        for (int i = 0; i < latches.size(); i++) {
            cone.setNext(cone.latchAt(i), copies.get(original.nextAt(latches.get(i))));
        }
        Registers registers = problem.registers().copy(copies::has, copies::get);
        ControlFlow controlFlow = problem.controlFlow()
                .project(latch -> copies.has(original.latchAt(latch))
                        ? cone.index(Circuit.node(copies.get(original.latchAt(latch))))
                        : ControlFlow.NONE);
        reduced = new SafetyProblem(cone, copies.get(problem.constraints()), copies.get(problem.bad()), registers)
                .withControlFlow(controlFlow);
    }

    @Override
    public SafetyProblem problem() {
        return reduced;
    }

    /** The same run in the original, with all that is free and outside the cone set to 0. */
    @Override
    public Witness restore(Witness witness) {
        BitSet state = spread(witness.latches(), latches);
        for (int i = 0; i < original.latchCount(); i++) {
            if (original.resetAt(i) == Reset.ONE) {
                state.set(i);
            }
        }
        List<BitSet> frames =
                witness.inputs().stream().map(frame -> spread(frame, inputs)).toList();
        return new Witness(state, frames);
    }

    /** The same predicate on the original's latches. */
    @Override
    public Proof restore(Proof proof) {
        Circuit predicate = Circuit.ofInputs(original.latchCount());
        Substitution copies = new Substitution(proof.predicate());
        for (int i = 0; i < proof.predicate().inputCount(); i++) {
            copies.put(proof.predicate().inputAt(i), predicate.inputAt(latches.get(i)));
        }
        copies.copyGates(predicate, checkpoint);
        return new Proof(predicate, copies.get(proof.invariant()));
    }

    private static BitSet spread(BitSet bits, IntList positions) {
        BitSet spread = new BitSet();
        bits.stream().forEach(i -> spread.set(positions.get(i)));
        return spread;
    }
}
