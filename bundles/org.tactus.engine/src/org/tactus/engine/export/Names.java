package org.tactus.engine.export;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.tactus.engine.circuit.Circuit;

/** The names in one file. No two are the same. */
final class Names {
    private final UnaryOperator<String> spelling;
    private final Set<String> taken = new HashSet<>();
    private final Map<Integer, String> leaves = new HashMap<>();

    /** @param spelling makes any text a name that the format allows, and that it still allows with {@code #2} after it */
    Names(UnaryOperator<String> spelling) {
        this.spelling = spelling;
    }

    /** Nothing that the user wrote can end a comment or a symbol. */
    static String oneLine(String text) {
        return text.replaceAll("[\\s\\p{Cc}\\p{Zl}\\p{Zp}]+", " ").strip();
    }

    String fresh(String wanted) {
        return unique(spelling.apply(wanted));
    }

    /** Calls each input and latch after the bit of a variable that it holds, as in {@code level$in3} and {@code belt$old}. */
    void nameLeaves(Circuit circuit, List<Design.Signal> signals) {
        for (Design.Signal signal : signals) {
            for (int bit = 0; bit < signal.before().length; bit++) {
                int node = Circuit.node(signal.before()[bit]);
                String suffix = (circuit.isInput(node) ? "$in" : "$old") + (signal.before().length > 1 ? bit : "");
                if (circuit.isInput(node) || circuit.isLatch(node)) {
                    leaves.computeIfAbsent(node, unnamed -> unique(spelling.apply(signal.name()) + suffix));
                }
            }
        }
    }

    /** What no variable holds is a choice, or belongs to a monitor. */
    String ofLeaf(Circuit circuit, int node) {
        return leaves.computeIfAbsent(
                node, unnamed -> unique((circuit.isInput(node) ? "__choice" : "__latch") + circuit.index(node)));
    }

    private String unique(String name) {
        String free = name;
        for (int number = 2; !taken.add(free); number++) {
            free = name + "#" + number;
        }
        return free;
    }
}
