package org.tactus.graph.wave;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tactus.graph.Lettering;
import org.tactus.graph.Run;
import org.tactus.graph.Stretch;
import org.tactus.graph.Waits;

/**
 * A mark on the axis, at the start of a step, with two lines to its right.
 *
 * @param title the number of the step, or the words of the wait that begins there
 * @param time since the first step, or empty if the run has no time
 * @param marked whether the run's finding is here: its violation, or the start of its loop
 */
public record Tick(int step, String title, String time, boolean marked) {
    /** The ticks on view, from left to right. Where two would overlap, the finding wins, then a wait, then its end. */
    public static List<Tick> on(Axis axis, Run run, Lettering lettering) {
        Stretch visible = axis.visible();
        List<Stretch> waits = axis.waits().stretches().stream()
                .filter(wait -> axis.folds(wait) && wait.last() >= visible.first() && wait.first() <= visible.last())
                .toList();
        int stride = stride(widest(run, lettering) / axis.stepWidth());
        IntStream ends = waits.stream().mapToInt(wait -> wait.last() + 1);
        IntStream round = IntStream.rangeClosed(visible.first() / stride, visible.last() / stride)
                .map(index -> index * stride)
                .filter(step -> axis.waits().at(step).filter(axis::folds).isEmpty());
        int marked = markedStep(run);
        List<Tick> candidates = new ArrayList<>();
        if (visible.contains(marked) && waits.stream().noneMatch(wait -> wait.first() == marked)) {
            candidates.add(at(run, marked));
        }
        waits.forEach(wait -> candidates.add(at(run, wait)));
        IntStream.concat(ends, round)
                .filter(step -> step <= visible.last())
                .forEach(step -> candidates.add(at(run, step)));

        List<Tick> ticks = new ArrayList<>();
        for (Tick tick : candidates) {
            if (ticks.stream().noneMatch(other -> tick.overlaps(other, axis, lettering))) {
                ticks.add(tick);
            }
        }
        ticks.sort(Comparator.comparingInt(Tick::step));
        return ticks;
    }

    /** Enough for the tick of any single step. */
    static double widest(Run run, Lettering lettering) {
        int last = run.replay().steps() - 1;
        return Stream.of(last, Math.max(0, last - 1), markedStep(run))
                .mapToDouble(step -> at(run, step).width(lettering))
                .max()
                .orElseThrow();
    }

    public double width(Lettering lettering) {
        return lettering.width(List.of(title, time)) + 2 * lettering.padding();
    }

    private boolean overlaps(Tick other, Axis axis, Lettering lettering) {
        return axis.x(step) < axis.x(other.step) + other.width(lettering)
                && axis.x(other.step) < axis.x(step) + width(lettering);
    }

    private static Tick at(Run run, int step) {
        boolean marked = step == markedStep(run);
        String number = String.format(Locale.ROOT, "%,d", step + 1);
        return new Tick(step, marked ? number + sign(run) : number, time(run, step), marked);
    }

    private static Tick at(Run run, Stretch wait) {
        Tick start = at(run, wait.first());
        return new Tick(
                start.step, Waits.words(run, wait), start.time.isEmpty() ? "" : "from " + start.time, start.marked);
    }

    private static int markedStep(Run run) {
        return run.loop().orElse(run.violation().step());
    }

    private static String sign(Run run) {
        return run.loop().isPresent() ? " ↻" : run.finding().sign();
    }

    private static String time(Run run, int step) {
        return run.replay().time(step).stream()
                .mapToObj(Waits::time)
                .findFirst()
                .orElse("");
    }

    /** The least of 1, 2, 5, 10, 20 and so on that is enough. */
    private static int stride(double least) {
        double power = Math.pow(10, Math.floor(Math.log10(Math.max(1, least))));
        return (int) IntStream.of(1, 2, 5, 10)
                .mapToDouble(digit -> digit * power)
                .filter(stride -> stride >= least)
                .findFirst()
                .orElseThrow();
    }
}
