package org.tactus.engine.export;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.tactus.engine.aiger.AigerOutput;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Circuit.Reset;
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
        AigerOutput out = new AigerOutput(
                writer.plain, writer.startingAtZero(monitors.circuit()).get(bad), new int[0], binary);
        symbols(out, 'i', writer.inputNames);
        symbols(out, 'l', writer.latchNames);
        symbols(out, 'b', claims);
        out.line("c");
        design.notes().forEach(note -> out.line(Names.oneLine(note)));
        for (int i = 0; i < claims.size(); i++) {
            out.line(Names.oneLine("b" + i + " " + claims.get(i) + ": "
                    + design.claims().get(i).text()));
        }
        return out.bytes();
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
                Reset reset = circuit.reset(node);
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

    private static void symbols(AigerOutput out, char kind, List<String> symbols) {
        IntStream.range(0, symbols.size()).forEach(i -> out.line(kind + "" + i + " " + symbols.get(i)));
    }
}
