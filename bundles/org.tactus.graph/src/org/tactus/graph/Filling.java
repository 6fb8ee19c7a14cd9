package org.tactus.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Puts as many items on each line as fit.
 *
 * @param width in characters, with the separators
 */
public record Filling(String separator, int width) {
    /** An item that is too long sticks out. */
    public List<String> lines(List<String> items) {
        return lines(items, List::of);
    }

    /** @param opening the lines to make of an item that does not fit behind the one before */
    public List<String> lines(List<String> items, Function<String, List<String>> opening) {
        List<String> lines = new ArrayList<>();
        for (String item : items) {
            int last = lines.size() - 1;
            if (last >= 0 && lines.get(last).length() + separator.length() + item.length() <= width) {
                lines.set(last, lines.get(last) + separator + item);
            } else {
                lines.addAll(opening.apply(item));
            }
        }
        return lines;
    }
}
