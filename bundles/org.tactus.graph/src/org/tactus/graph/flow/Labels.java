package org.tactus.graph.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tactus.graph.Filling;

/** The words on an automaton, cut to a size that leaves room for the graph. */
final class Labels {
    private static final Filling WORDS = new Filling(" ", 18);
    private static final int LONGEST_WORD = 40;
    private static final int CONDITION_LINES = 4;
    private static final int LOCATION_LINES = 5;

    private Labels() {}

    /** Control rests nowhere before the start, and after the end. */
    static List<String> state(int index, List<String> locations) {
        if (locations.isEmpty()) {
            return List.of(index == 0 ? "(start)" : "(end)");
        }
        return wrap(String.join(", ", locations), LOCATION_LINES);
    }

    /** Names the locations that the states leave out because all of them have them. */
    static Optional<String> standing(List<String> locations) {
        String more = locations.size() > 1 ? " and " + (locations.size() - 1) + " more" : "";
        return locations.stream().findFirst().map(first -> "Always at " + first + more + ".");
    }

    static List<String> condition(String text) {
        return text.isBlank() ? List.of() : wrap(text, CONDITION_LINES);
    }

    /** Breaks at blanks. A long name may stick out, as it could not be read in two pieces. */
    private static List<String> wrap(String text, int mostLines) {
        List<String> lines = new ArrayList<>();
        for (String line : WORDS.lines(List.of(text.strip().split("\\s+")))) {
            if (lines.size() == mostLines) {
                lines.set(mostLines - 1, lines.get(mostLines - 1) + "…");
                break;
            } else if (line.length() > LONGEST_WORD) {
                lines.add(line.substring(0, LONGEST_WORD) + "…");
                break;
            }
            lines.add(line);
        }
        return List.copyOf(lines);
    }
}
