package org.tactus.engine.evidence;

import java.util.BitSet;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Circuit.Reset;
import org.tactus.engine.circuit.JusticeProblem;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.circuit.Simulation;
import org.tactus.engine.circuit.Witness;

/** Checks a counterexample by simulating it. */
public final class WitnessCheck {
    private WitnessCheck() {}

    /** Throws {@link EvidenceException} unless the run starts in an initial state, keeps the constraints and ends badly. */
    public static void check(SafetyProblem problem, Witness witness, Checkpoint checkpoint) {
        if (!run(problem.circuit(), problem.constraints(), witness, (frame, index) -> checkpoint.pass())
                .value(problem.bad())) {
            throw new EvidenceException("the counterexample does not end in a bad state");
        }
    }

    /** The same, unless the last frame leads back to the start of the loop, and each justice literal is true in the loop. */
    public static void check(JusticeProblem problem, Witness witness, int loop) {
        Circuit circuit = problem.circuit();
        BitSet start = new BitSet();
        BitSet met = new BitSet();
        Simulation end = run(circuit, problem.constraints(), witness, (frame, index) -> {
            if (index == loop) {
                start.or(valuesOf(frame, circuit.latchCount(), circuit::latchAt));
            }
            if (index >= loop) {
                met.or(valuesOf(frame, problem.justice().length, i -> problem.justice()[i]));
            }
        });
        if (loop >= witness.inputs().size() || !start.equals(valuesOf(end, circuit.latchCount(), circuit::nextAt))) {
            throw new EvidenceException("the counterexample's loop does not close");
        } else if (met.cardinality() < problem.justice().length) {
            throw new EvidenceException("the counterexample's loop is not fair");
        }
    }

    private static BitSet valuesOf(Simulation frame, int count, IntUnaryOperator literals) {
        BitSet values = new BitSet();
        IntStream.range(0, count)
                .filter(i -> frame.value(literals.applyAsInt(i)))
                .forEach(values::set);
        return values;
    }

    /** Shows each frame to the observer, and returns the last. */
    private static Simulation run(
            Circuit circuit, int[] constraints, Witness witness, ObjIntConsumer<Simulation> observer) {
        for (int i = 0; i < circuit.latchCount(); i++) {
            if (circuit.resetAt(i) == (witness.latches().get(i) ? Reset.ZERO : Reset.ONE)) {
                throw new EvidenceException("the counterexample does not start with the reset value of latch " + i);
            }
        }
        if (witness.inputs().isEmpty()) {
            throw new EvidenceException("the counterexample is empty, and does not end in a bad state");
        }
        Simulation simulation = new Simulation(circuit, witness);
        for (int frame = 0; simulation.advance(); frame++) {
            for (int constraint : constraints) {
                if (!simulation.value(constraint)) {
                    throw new EvidenceException("the counterexample breaks a constraint in frame " + frame);
                }
            }
            observer.accept(simulation, frame);
        }
        return simulation;
    }
}
