package org.tactus.engine.export;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Circuit.Reset;
import org.tactus.engine.circuit.Influence;
import org.tactus.engine.reduction.Substitution;

/**
 * Writes AIGER 1.9 with one bad state for each claim. It uses no constraints, no justice, and no reset but 0. Tools differ on
 * these, and one that passes over them would answer another question without a word.
 */
public final class AigerWriter {
    private final Circuit plain = new Circuit();
    private final List<String> inputNames = new ArrayList<>();
    private final List<String> latchNames = new ArrayList<>();
    private final Names names = new Names(Names::oneLine);
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    /** By node of the plain circuit: its variable in the file. */
    private int[] variables = new int[0];

    private AigerWriter() {}

    /** No claim may be one of CTL. */
    public static byte[] write(Design design, boolean binary) {
        Monitors monitors = new Monitors(design.system());
        int allowed = monitors.soFar(design.system().constraints());
        int[] bad = design.claims().stream()
                .mapToInt(claim -> monitors.bad(claim.property()))
                .map(literal -> monitors.circuit().and(literal, allowed))
                .toArray();
        AigerWriter writer = new AigerWriter();
        List<String> claims = design.claims().stream()
                .map(Claim::name)
                .map(writer.names::fresh)
                .toList();
        writer.names.nameLeaves(monitors.circuit(), design.signals());
        writer.logic(writer.startingAtZero(monitors.circuit()).get(bad), binary);
        writer.symbols('i', writer.inputNames);
        writer.symbols('l', writer.latchNames);
        writer.symbols('b', claims);
        writer.line("c");
        design.notes().forEach(note -> writer.line(Names.oneLine(note)));
        for (int i = 0; i < claims.size(); i++) {
            writer.line(Names.oneLine("b" + i + " " + claims.get(i) + ": "
                    + design.claims().get(i).text()));
        }
        return writer.out.toByteArray();
    }

    /** A latch that starts at 1 is stored negated. In the first frame, an input stands for one that starts free. */
    private Substitution startingAtZero(Circuit circuit) {
        Substitution copies = new Substitution(circuit);
        int started = latch(names.fresh("__started"));
        plain.setNext(started, Circuit.TRUE);
        int[] stored = new int[circuit.latchCount()];
        for (int node = 1; node < circuit.size(); node++) {
            if (circuit.isGate(node)) {
                copies.copyGate(node, plain);
            } else if (circuit.isInput(node)) {
                copies.put(Circuit.literal(node), input(names.ofLeaf(circuit, node)));
            } else {
                String name = names.ofLeaf(circuit, node);
                Reset reset = circuit.resetAt(circuit.index(node));
                int held = reset == Reset.ONE ? Circuit.not(latch(names.fresh("!" + name))) : latch(name);
                stored[circuit.index(node)] = held;
                copies.put(
                        Circuit.literal(node),
                        reset == Reset.FREE ? plain.mux(started, held, input(names.fresh(name + "$first"))) : held);
            }
        }
        for (int i = 0; i < stored.length; i++) {
            plain.setNext(stored[i] & ~1, copies.get(circuit.nextAt(i)) ^ (stored[i] & 1));
        }
        return copies;
    }

    private int input(String name) {
        inputNames.add(name);
        return plain.input();
    }

    private int latch(String name) {
        latchNames.add(name);
        return plain.latch(Reset.ZERO);
    }

    private void logic(int[] bad, boolean binary) {
        int inputs = plain.inputCount();
        int latches = plain.latchCount();
        int[] roots = IntStream.concat(
                        Arrays.stream(bad), IntStream.range(0, latches).map(plain::nextAt))
                .toArray();
        int[] gates = Influence.withinFrame(plain, roots).stream()
                .filter(plain::isGate)
                .toArray();
        variables = new int[plain.size()];
        IntStream.range(0, inputs).forEach(i -> variables[Circuit.node(plain.inputAt(i))] = 1 + i);
        IntStream.range(0, latches).forEach(i -> variables[Circuit.node(plain.latchAt(i))] = 1 + inputs + i);
        IntStream.range(0, gates.length).forEach(i -> variables[gates[i]] = 1 + inputs + latches + i);
        line((binary ? "aig " : "aag ") + (inputs + latches + gates.length) + " " + inputs + " " + latches + " 0 "
                + gates.length + " " + bad.length);
        for (int i = 0; i < inputs && !binary; i++) {
            line(String.valueOf(literal(plain.inputAt(i))));
        }
        for (int i = 0; i < latches; i++) {
            line((binary ? "" : literal(plain.latchAt(i)) + " ") + literal(plain.nextAt(i)));
        }
        Arrays.stream(bad).forEach(state -> line(String.valueOf(literal(state))));
        Arrays.stream(gates).forEach(node -> gate(node, binary));
    }

    private void gate(int node, boolean binary) {
        int gate = literal(Circuit.literal(node));
        int high = Math.max(literal(plain.left(node)), literal(plain.right(node)));
        int low = Math.min(literal(plain.left(node)), literal(plain.right(node)));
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

    private void symbols(char kind, List<String> symbols) {
        IntStream.range(0, symbols.size()).forEach(i -> line(kind + "" + i + " " + symbols.get(i)));
    }

    private void line(String text) {
        out.writeBytes((text + "\n").getBytes(StandardCharsets.UTF_8));
    }
}
