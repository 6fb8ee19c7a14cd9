package org.tactus.engine.aiger;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Influence;
import org.tactus.engine.cnf.Literals;

/** Writes a circuit as AIGER 1.9. Its inputs and latches keep their order, and gates that nothing needs are left out. */
public final class AigerOutput {
    private final Circuit circuit;
    private final boolean binary;
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    /** By node: its variable in the file. */
    private final int[] variables;

    public AigerOutput(Circuit circuit, int[] bad, int[] constraints, boolean binary) {
        this.circuit = circuit;
        this.binary = binary;
        int inputs = circuit.inputCount();
        int latches = circuit.latchCount();
        int[] properties = Literals.concat(bad, constraints);
        int[] roots = Literals.concat(
                properties, IntStream.range(0, latches).map(circuit::nextAt).toArray());
        int[] gates = Influence.withinFrame(circuit, roots).stream()
                .filter(circuit::isGate)
                .toArray();
        variables = new int[circuit.size()];
        IntStream.range(0, inputs).forEach(i -> variables[Circuit.node(circuit.inputAt(i))] = 1 + i);
        IntStream.range(0, latches).forEach(i -> variables[Circuit.node(circuit.latchAt(i))] = 1 + inputs + i);
        IntStream.range(0, gates.length).forEach(i -> variables[gates[i]] = 1 + inputs + latches + i);

        line((binary ? "aig " : "aag ") + (inputs + latches + gates.length) + " " + inputs + " " + latches + " 0 "
                + gates.length + " " + bad.length + (constraints.length == 0 ? "" : " " + constraints.length));
        IntStream.range(0, binary ? 0 : inputs).forEach(i -> line(String.valueOf(literal(circuit.inputAt(i)))));
        IntStream.range(0, latches).forEach(this::latch);
        IntStream.of(properties).forEach(property -> line(String.valueOf(literal(property))));
        IntStream.of(gates).forEach(this::gate);
    }

    /** Adds a symbol or a comment. */
    public void line(String text) {
        out.writeBytes((text + "\n").getBytes(StandardCharsets.UTF_8));
    }

    public byte[] bytes() {
        return out.toByteArray();
    }

    private void latch(int index) {
        int latch = literal(circuit.latchAt(index));
        String reset = switch (circuit.resetAt(index)) {
            case ZERO -> "";
            case ONE -> " 1";
            case FREE -> " " + latch;
        };
        line((binary ? "" : latch + " ") + literal(circuit.nextAt(index)) + reset);
    }

    private void gate(int node) {
        int gate = literal(Circuit.literal(node));
        int high = Math.max(literal(circuit.left(node)), literal(circuit.right(node)));
        int low = Math.min(literal(circuit.left(node)), literal(circuit.right(node)));
        if (binary) {
            difference(gate - high);
            difference(high - low);
        } else {
            line(gate + " " + high + " " + low);
        }
    }

    /** Seven bits a byte, the lowest first. The top bit says that more follow. */
    private void difference(int value) {
        int rest = value;
        while (rest > 0x7F) {
            out.write(rest & 0x7F | 0x80);
            rest >>>= 7;
        }
        out.write(rest);
    }

    private int literal(int own) {
        return 2 * variables[Circuit.node(own)] + (own & 1);
    }
}
