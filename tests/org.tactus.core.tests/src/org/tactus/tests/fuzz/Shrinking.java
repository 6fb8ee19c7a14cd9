package org.tactus.tests.fuzz;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Drops lines of a specimen for as long as it shows a fault. */
final class Shrinking {
    private Shrinking() {}

    static Specimen of(Specimen specimen, Predicate<Specimen> fails) {
        Specimen asked = specimen.withRequirements(
                shrink(specimen.requirements(), text -> fails.test(specimen.withRequirements(text))));
        Specimen smaller = asked.withProgram(shrink(asked.program(), text -> fails.test(asked.withProgram(text))));
        return smaller.equals(specimen) ? specimen : of(smaller, fails);
    }

    /** A stretch may start at any line, since a block can go only as a whole. */
    private static String shrink(String text, Predicate<String> fails) {
        List<String> lines = List.of(text.split("(?<=\n)"));
        for (int length = lines.size(); length > 0; length = length > 8 ? length / 2 : length - 1) {
            for (int start = lines.size() - length; start >= 0; start = Math.min(start - 1, lines.size() - length)) {
                List<String> fewer = new ArrayList<>(lines);
                fewer.subList(start, start + length).clear();
                lines = fails.test(String.join("", fewer)) ? fewer : lines;
            }
        }
        return String.join("", lines);
    }
}
