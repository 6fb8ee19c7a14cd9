package org.tactus.report;

import java.util.List;
import java.util.stream.Collectors;

/** What the reports for a terminal say alike. */
final class Phrases {
    private static final int MOST_INPUTS = 30;

    private Phrases() {}

    static String freeInputs(List<String> inputs) {
        return "Free inputs: " + (inputs.isEmpty() ? "none" : some(inputs, MOST_INPUTS));
    }

    /** The first few, and how many more there are. */
    static String some(List<String> names, int most) {
        return names.stream().limit(most).collect(Collectors.joining(", "))
                + (names.size() > most ? " and " + (names.size() - most) + " more" : "");
    }

    /** The lines as one text that is safe to print. */
    static String page(List<String> lines) {
        return lines.stream()
                .map(line -> TextReport.printable(line).stripTrailing() + "\n")
                .collect(Collectors.joining());
    }
}
