package org.tactus.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.tactus.verifier.Mutant;
import org.tactus.verifier.Mutant.Fate;

/** What came of the planted faults, in words. */
public final class MutationText {
    private MutationText() {}

    static List<String> of(List<Mutant> mutants) {
        List<String> lines = new ArrayList<>();
        for (Fate fate : List.of(Fate.UNNOTICED, Fate.UNDECIDED)) {
            Map<String, List<String>> changes = byLine(mutants, fate);
            if (!changes.isEmpty()) {
                lines.addAll(List.of("", heading(fate) + ":"));
                changes.forEach((line, own) -> lines.add("  " + line + ": " + String.join("; ", own)));
            }
        }
        lines.addAll(List.of("", summary(mutants)));
        return lines;
    }

    public static String heading(Fate fate) {
        return fate == Fate.UNNOTICED
                ? "No requirement notices these faults"
                : "It is not known whether a requirement notices these faults";
    }

    /** By file and line. A change that a line has twice gets its column. */
    public static Map<String, List<String>> byLine(List<Mutant> mutants, Fate fate) {
        Map<String, Long> counts = mutants.stream()
                .collect(Collectors.groupingBy(mutant -> line(mutant) + mutant.change(), Collectors.counting()));
        Map<String, List<String>> changes = new LinkedHashMap<>();
        mutants.stream().filter(mutant -> mutant.fate() == fate).forEach(mutant -> {
            boolean twice = counts.getOrDefault(line(mutant) + mutant.change(), 0L) > 1;
            changes.computeIfAbsent(line(mutant), key -> new ArrayList<>())
                    .add(mutant.change()
                            + (twice ? " in column " + mutant.source().column() : ""));
        });
        return changes;
    }

    private static String line(Mutant mutant) {
        return mutant.source().file() + ":" + mutant.source().line();
    }

    public static String summary(List<Mutant> mutants) {
        List<String> counts = new ArrayList<>();
        for (Fate fate : Fate.values()) {
            long count =
                    mutants.stream().filter(mutant -> mutant.fate() == fate).count();
            String words = switch (fate) {
                case NOTICED -> "noticed";
                case UNNOTICED -> "not noticed";
                case HARMLESS -> "with no effect on any output";
                case UNDECIDED -> "undecided";
            };
            if (count > 0) {
                counts.add(count + " " + words);
            }
        }
        return mutants.isEmpty()
                ? "There is no place to plant a fault."
                : "Faults planted: " + mutants.size() + ". Of those, " + String.join(", ", counts) + ".";
    }
}
