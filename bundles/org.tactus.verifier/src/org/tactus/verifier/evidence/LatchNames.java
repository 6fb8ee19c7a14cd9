package org.tactus.verifier.evidence;

import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Registers;
import org.tactus.engine.circuit.SafetyProblem;

/** Calls each latch of a problem by its variable and its bit. Those of no variable are counted, under the empty name. */
final class LatchNames {
    private final Map<String, int[]> latches = new HashMap<>();
    private final String[] owners;
    private final int[] places;

    LatchNames(SafetyProblem problem) {
        Circuit circuit = problem.circuit();
        owners = new String[circuit.latchCount()];
        places = new int[owners.length];
        for (Registers.Register register : problem.registers().all()) {
            add(
                    register.name(),
                    IntStream.of(register.bits())
                            .map(bit -> circuit.index(Circuit.node(bit)))
                            .toArray());
        }
        add(
                "",
                IntStream.range(0, owners.length)
                        .filter(latch -> owners[latch] == null)
                        .toArray());
    }

    private void add(String name, int[] own) {
        String unique = name;
        while (latches.putIfAbsent(unique, own) != null) {
            unique += "'";
        }
        for (int place = 0; place < own.length; place++) {
            owners[own[place]] = unique;
            places[own[place]] = place;
        }
    }

    String of(int latch) {
        return owners[latch] + "#" + places[latch];
    }

    OptionalInt find(String name) {
        int mark = name.lastIndexOf('#');
        int[] own = mark < 0 ? null : latches.get(name.substring(0, mark));
        try {
            int place = Integer.parseInt(name.substring(mark + 1));
            return own == null || place < 0 || place >= own.length ? OptionalInt.empty() : OptionalInt.of(own[place]);
        } catch (NumberFormatException e) {
            return OptionalInt.empty();
        }
    }
}
