package org.tactus.graph;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** What can be asked about one value of a run, such as "Why belt = TRUE in cycle 4?". */
public record Question(String signal, String text) {
    /** The formula's own signals come first, then those that have just changed. Inputs have no cause. */
    public static List<Question> about(Run run, List<Lane> lanes, int step) {
        return lanes.stream()
                .filter(lane -> !lane.isInput())
                .sorted(Comparator.comparing((Lane lane) -> !run.mentions(lane))
                        .thenComparing(lane -> !lane.changesAt(step)))
                .map(lane -> new Question(
                        lane.signal().name(),
                        String.format(
                                Locale.ROOT,
                                "Why %s = %s in %s %,d?",
                                lane.signal().name(),
                                lane.at(step),
                                run.stepName(),
                                step + 1)))
                .toList();
    }
}
