package org.tactus.verifier.runs;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.tactus.engine.aiger.AigerFile;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Influence;
import org.tactus.engine.circuit.Simulation;
import org.tactus.engine.circuit.Witness;
import org.tactus.model.program.Notation;
import org.tactus.verifier.Signal;
import org.tactus.verifier.Value;

/** A witness of an AIGER file, simulated on the circuit as it was read. A latch shows its value in the frame. */
public final class CircuitReplay extends BareReplay {
    private static final Value FALSE = new Value(BigInteger.ZERO, Notation.BOOLEAN, "0");
    private static final Value TRUE = new Value(BigInteger.ONE, Notation.BOOLEAN, "1");

    private final List<Signal> signals = new ArrayList<>();
    private final List<BitSet> frames = new ArrayList<>();

    private final OptionalInt loop;

    /** @param shown the literals that the property speaks of, by name */
    public CircuitReplay(AigerFile file, List<AigerFile.Property> shown, Witness witness, OptionalInt loop) {
        this.loop = loop;
        Circuit circuit = file.circuit();
        BitSet cone = Influence.cone(
                circuit, shown.stream().mapToInt(AigerFile.Property::bad).toArray());
        List<Integer> literals = new ArrayList<>();
        for (int i = 0; i < circuit.inputCount(); i++) {
            literals.add(circuit.inputAt(i));
            signals.add(
                    new Signal(file.inputName(i), Signal.Direction.INPUT, cone.get(Circuit.node(circuit.inputAt(i)))));
        }
        for (AigerFile.Property property : shown) {
            literals.add(property.bad());
            signals.add(new Signal(property.name(), Signal.Direction.OUTPUT, true));
        }
        for (int i = 0; i < circuit.latchCount(); i++) {
            literals.add(circuit.latchAt(i));
            signals.add(new Signal(
                    file.latchName(i), Signal.Direction.INTERNAL, cone.get(Circuit.node(circuit.latchAt(i)))));
        }
        Simulation simulation = new Simulation(circuit, witness);
        while (simulation.advance()) {
            BitSet frame = new BitSet();
            for (int i = 0; i < literals.size(); i++) {
                frame.set(i, simulation.value(literals.get(i)));
            }
            frames.add(frame);
        }
    }

    @Override
    public List<Signal> signals() {
        return Collections.unmodifiableList(signals);
    }

    @Override
    public int steps() {
        return frames.size();
    }

    @Override
    public OptionalInt loop() {
        return loop;
    }

    @Override
    public List<Value> values(int step) {
        return IntStream.range(0, signals.size())
                .mapToObj(signal -> frames.get(step).get(signal) ? TRUE : FALSE)
                .toList();
    }
}
