package org.tactus.graph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A node of a run's graph, with the edge that leads to it.
 *
 * @param length how long it lasts, if it stands for several steps
 * @param inputs the lines on the edge: the inputs that changed, or all in the first step
 * @param changes the lines in the node: the other signals that changed, or all in the first step
 * @param finding what the run shows here, if anything
 */
public record StepNode(
        Stretch stretch,
        String title,
        Optional<String> length,
        List<String> inputs,
        List<String> changes,
        Optional<Finding> finding) {
    private static final int MOST_LINES = 8;

    /** The graph of a run, which is a chain. */
    public static List<StepNode> chain(Run run, List<Lane> lanes) {
        int marked = run.violation().step();
        // On the edge into a step, an input that leads out of it would be taken for the cause of that step.
        Predicate<Lane> onEdge = lane -> lane.isInput() && !run.replay().inputsLeadOut();
        List<Lane> inputs = lanes.stream().filter(onEdge).toList();
        List<Lane> others = lanes.stream().filter(onEdge.negate()).toList();
        return Folding.of(lanes, run.replay().steps(), marked).stream()
                .flatMap(stretch -> cutAtLoop(run, stretch))
                .map(stretch -> new StepNode(
                        stretch,
                        title(run, stretch),
                        stretch.length() > 1 ? Optional.of(Waits.words(run, stretch)) : Optional.empty(),
                        lines(run, inputs, stretch),
                        lines(run, others, stretch),
                        stretch.contains(marked) ? Optional.of(run.finding()) : Optional.empty()))
                .toList();
    }

    /** The arrow that closes a lasso must lead to the start of a node. */
    private static Stream<Stretch> cutAtLoop(Run run, Stretch stretch) {
        int loop = run.loop().orElse(0);
        return stretch.contains(loop) && stretch.first() < loop
                ? Stream.of(new Stretch(stretch.first(), loop - 1), new Stretch(loop, stretch.last()))
                : Stream.of(stretch);
    }

    private static String title(Run run, Stretch stretch) {
        String pattern = stretch.length() == 1 ? "%s %,d" : "%ss %,d to %,d";
        return String.format(Locale.ROOT, pattern, run.stepHeading(), stretch.first() + 1, stretch.last() + 1);
    }

    /** The formula's own signals come first, so that they are never cut off. The violation shows all of them. */
    private static List<String> lines(Run run, List<Lane> lanes, Stretch stretch) {
        boolean violates = stretch.contains(run.violation().step());
        List<Lane> changed = lanes.stream()
                .filter(lane -> stretch.first() == 0
                        || lane.changesAt(stretch.first())
                        || lane.variesIn(stretch)
                        || violates && run.mentions(lane))
                .sorted(Comparator.comparing(lane -> !run.mentions(lane)))
                .toList();
        int shown = changed.size() > MOST_LINES ? MOST_LINES - 1 : changed.size();
        List<String> lines = new ArrayList<>();
        changed.subList(0, shown).forEach(lane -> lines.add(line(lane, stretch)));
        if (shown < changed.size()) {
            lines.add("and " + (changed.size() - shown) + " more");
        }
        return List.copyOf(lines);
    }

    private static String line(Lane lane, Stretch stretch) {
        return lane.signal().name() + " = " + lane.textOf(stretch);
    }
}
