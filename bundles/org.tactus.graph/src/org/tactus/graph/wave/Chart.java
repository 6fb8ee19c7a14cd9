package org.tactus.graph.wave;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.tactus.graph.FormulaLanes;
import org.tactus.graph.Lane;
import org.tactus.graph.Run;
import org.tactus.graph.Timetable;
import org.tactus.graph.Waits;
import org.tactus.model.program.Notation;
import org.tactus.model.support.Reals;
import org.tactus.verifier.Replay;
import org.tactus.verifier.Signal;

/**
 * What a waveform shows of a run.
 *
 * @param nameLength the characters of the longest name
 * @param valueLength the characters of the longest value
 */
public record Chart(Run run, List<Wave> waves, Waits waits, int nameLength, int valueLength) {
    /**
     * After the tasks, the formula's own signals come first, since a low window has room for only a few. Its parts go before them if it is
     * no single step that breaks it, unless they are plots.
     */
    public static Chart of(Run run, List<Lane> lanes) {
        int steps = run.replay().steps();
        List<Wave> waves = new ArrayList<>();
        lanes.stream()
                .sorted(Comparator.comparing(lane -> !run.mentions(lane)))
                .forEach(lane -> waves.add(SignalWave.of(lane, steps)));
        List<Wave> parts = FormulaLanes.of(run).stream()
                .map(lane -> SignalWave.ofTruth(lane, steps))
                .toList();
        int plots = processesSignals(lanes)
                ? (int) lanes.stream().filter(run::mentions).count()
                : 0;
        waves.addAll(parts.isEmpty() || run.replay().whyViolated().isEmpty() ? plots : waves.size(), parts);
        // The tasks take turns throughout a wait, so they must not end it.
        Waits waits = Waits.of(run, waves.stream().map(Wave::lane).toList());
        waves.addAll(0, tasks(run.replay()));
        List<Lane> all = waves.stream().map(Wave::lane).toList();
        return new Chart(
                        run,
                        List.copyOf(waves),
                        waits,
                        longest(waves.stream().map(Wave::name)),
                        longest(all.stream().map(Lane::longestText)))
                .plotted(processesSignals(lanes));
    }

    private static List<Wave> tasks(Replay replay) {
        if (replay.tasks().isEmpty()) {
            return List.of();
        }
        Timetable timetable = Timetable.of(replay);
        return replay.tasks().stream()
                .<Wave>map(task -> new TaskWave(timetable.lane(task), timetable))
                .toList();
    }

    /** Whether a number comes in, and most else is a number too, as in a filter or a controller. */
    private static boolean processesSignals(List<Lane> lanes) {
        List<Signal.Direction> numbers = lanes.stream()
                .filter(lane -> lane.at(0).notation() == Notation.INTEGER
                        || Reals.include(lane.at(0).notation()))
                .map(lane -> lane.signal().direction())
                .toList();
        return numbers.contains(Signal.Direction.INPUT) && 2 * numbers.size() > lanes.size();
    }

    /** The same chart, with or without plots of the numbers that change. */
    public Chart plotted(boolean plot) {
        return new Chart(run, waves.stream().map(wave -> wave.plotted(plot)).toList(), waits, nameLength, valueLength);
    }

    public boolean hasPlots() {
        return waves.stream().anyMatch(wave -> wave.kind() == Wave.Kind.PLOT);
    }

    /** The same chart, knowing which inputs matter. It can take a second. */
    public Chart sliced() {
        return new Chart(
                run, waves.stream().map(wave -> wave.sliced(run.replay())).toList(), waits, nameLength, valueLength);
    }

    /** The waves whose name has any of the filter's words in it, in either case. An empty filter lets all through. */
    public List<Wave> matching(String filter) {
        List<String> words = Stream.of(filter.toLowerCase(Locale.ROOT).split("[\\s,]+"))
                .filter(word -> !word.isEmpty())
                .toList();
        return waves.stream()
                .filter(wave ->
                        words.isEmpty() || words.stream().anyMatch(wave.name().toLowerCase(Locale.ROOT)::contains))
                .toList();
    }

    private static int longest(Stream<String> texts) {
        return texts.mapToInt(String::length).max().orElse(0);
    }
}
