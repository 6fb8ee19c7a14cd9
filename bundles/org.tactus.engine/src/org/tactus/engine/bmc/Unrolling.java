package org.tactus.engine.bmc;

import static org.tactus.engine.circuit.Circuit.FALSE;
import static org.tactus.engine.circuit.Circuit.TRUE;
import static org.tactus.engine.circuit.Circuit.not;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.IntList;
import org.tactus.engine.circuit.Witness;
import org.tactus.engine.cnf.TransitionSystem;
import org.tactus.engine.sat.Cdcl;

/**
 * Copies of a transition system in a solver, one for each frame from the initial states on.
 *
 * <p>Only the bounded cone of influence is copied. A variable's <em>delay</em> is the least number of latches between it and
 * the bad state or a constraint, and it joins a frame once that many more frames follow. So each extension copies each
 * variable once, and only the last few frames need a map of their literals.
 */
public final class Unrolling {
    private final TransitionSystem system;
    private final Cdcl solver;
    private final Checkpoint checkpoint;
    private final GateCopier gates;

    /** The variables by delay, each group in ascending order. */
    private final List<int[]> groups = new ArrayList<>();

    /** The solver's literal for each variable of the recent frames, in a ring. */
    private final List<int[]> recent = new ArrayList<>();

    /** What a witness is read from: triples of a frame, a variable that is free in it, and the solver's literal. */
    private final IntList choices = new IntList();

    private int frames;

    /** The solver must be new. */
    public Unrolling(TransitionSystem system, Cdcl solver, Checkpoint checkpoint) {
        this.system = system;
        this.solver = solver;
        this.checkpoint = checkpoint;
        gates = new GateCopier(solver);
        solver.addClause(not(solver.newVariable()));
        groupByDelay();
    }

    public void extend() {
        if (recent.size() <= groups.size()) {
            recent.add(new int[system.variableCount()]);
        }
        for (int delay = Math.min(frames, groups.size() - 1); delay >= 0; delay--) {
            int frame = frames - delay;
            int[] literals = literals(frame);
            for (int variable : groups.get(delay)) {
                checkpoint.pass();
                literals[variable] = system.isGate(variable)
                        ? gates.copy(system.definition(variable), literals)
                        : copyLeaf(variable, frame);
            }
        }
        frames++;
    }

    /** The solver's literal for the bad state, a constraint, or an input that one of them reads. */
    public int inLastFrame(int literal) {
        return inFrame(literal, frames - 1);
    }

    /** The run in the solver's model. */
    public Witness witness() {
        BitSet latches = new BitSet();
        for (int i = 0; i < system.latchCount(); i++) {
            latches.set(i, system.holdsInitially(system.latch(i)));
        }
        List<BitSet> inputs = new ArrayList<>();
        while (inputs.size() < frames) {
            inputs.add(new BitSet());
        }
        for (int i = 0; i < choices.size(); i += 3) {
            int variable = choices.get(i + 1);
            boolean value = solver.isTrue(choices.get(i + 2));
            if (system.isLatch(variable)) {
                latches.set(system.latchIndex(2 * variable), value);
            } else {
                inputs.get(choices.get(i)).set(system.inputIndex(2 * variable), value);
            }
        }
        return new Witness(latches, inputs);
    }

    int frames() {
        return frames;
    }

    public long footprint() {
        return Integer.BYTES * ((long) recent.size() * system.variableCount() + 2L * choices.size());
    }

    private int copyLeaf(int variable, int frame) {
        int leaf = 2 * variable;
        if (system.isLatch(variable)) {
            if (frame > 0) {
                return inFrame(system.next(leaf), frame - 1);
            }
            if (system.holdsInitially(leaf) || system.holdsInitially(not(leaf))) {
                return system.holdsInitially(leaf) ? TRUE : FALSE;
            }
        }
        int choice = solver.newVariable();
        choices.add(frame);
        choices.add(variable);
        choices.add(choice);
        return choice;
    }

    private int inFrame(int literal, int frame) {
        return literals(frame)[literal >> 1] ^ (literal & 1);
    }

    private int[] literals(int frame) {
        return recent.get(frame % (groups.size() + 1));
    }

    private void groupByDelay() {
        BitSet seen = new BitSet();
        seen.set(0);
        IntList pending = new IntList();
        pending.add(system.bad() >> 1);
        for (int constraint : system.constraints()) {
            pending.add(constraint >> 1);
        }
        while (!pending.isEmpty()) {
            checkpoint.pass();
            IntList group = new IntList();
            IntList delayed = new IntList();
            while (!pending.isEmpty()) {
                int variable = pending.pop();
                if (!seen.get(variable)) {
                    seen.set(variable);
                    group.add(variable);
                    pending.addAll(system.operands(variable));
                    if (system.isLatch(variable)) {
                        delayed.add(system.next(2 * variable) >> 1);
                    }
                }
            }
            groups.add(group.toSortedArray());
            pending = delayed;
        }
    }
}
