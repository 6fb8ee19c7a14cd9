package org.tactus.verifier.tasks;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.tactus.model.InputException;
import org.tactus.model.Span;
import org.tactus.model.program.Program;
import org.tactus.model.program.Task;

/**
 * What the intervals and priorities of some tasks say about time.
 *
 * @param tasks the most urgent first
 * @param tick the unit of time, in milliseconds
 */
record Timing(List<Task> tasks, int tick) {
    /** Of all periodic tasks together, until they are all released at once again. */
    private static final int MOST_IN_HYPER_PERIOD = 10_000;

    private static final int MOST_STARTS = 250;

    /**
     * An event falls between two ticks, which only a clock could tell.
     *
     * @throws InputException if the intervals pass a limit
     */
    static Timing of(Program program, List<Task> tasks) {
        boolean exact = !program.getStopwatches().isEmpty() && tasks.stream().anyMatch(Task::isSporadic);
        BigInteger divisor = tasks.stream().map(Timing::interval).reduce(BigInteger.ZERO, BigInteger::gcd);
        Timing timing = new Timing(tasks, exact ? 1 : divisor.intValue());
        timing.refuseLongHyperPeriod(program.getSource());
        tasks.forEach(timing::refuseLongStep);
        return timing;
    }

    static List<Task> byUrgency(List<Task> tasks) {
        return tasks.stream().sorted(Comparator.comparingInt(Task::getPriority)).toList();
    }

    private static BigInteger interval(Task task) {
        return BigInteger.valueOf(task.getPeriod());
    }

    private void refuseLongHyperPeriod(Span configuration) {
        List<BigInteger> intervals = periodic().map(Timing::interval).toList();
        BigInteger hyperPeriod = intervals.stream()
                .reduce(BigInteger.ONE, (a, b) -> a.multiply(b).divide(a.gcd(b)));
        BigInteger releases = intervals.stream().map(hyperPeriod::divide).reduce(BigInteger.ZERO, BigInteger::add);
        if (releases.compareTo(BigInteger.valueOf(MOST_IN_HYPER_PERIOD)) > 0) {
            throw limit(
                    configuration,
                    "the hyper-period of the tasks is %,d ms and has %,d releases, but the limit is %,d; choose intervals that are multiples of each other",
                    hyperPeriod,
                    releases,
                    MOST_IN_HYPER_PERIOD);
        }
    }

    private void refuseLongStep(Task task) {
        if (startsWith(task) > MOST_STARTS) {
            throw limit(
                    task.getSource(),
                    "%,d releases can pre-empt one of %s, but the limit is %,d",
                    startsWith(task) - 1,
                    task.getName(),
                    MOST_STARTS - 1);
        }
    }

    private static InputException limit(Span source, String format, Object... arguments) {
        return new InputException(source, "limit", String.format(Locale.ROOT, format, arguments));
    }

    /** In ticks. */
    long period(Task task) {
        return task.getPeriod() / tick;
    }

    Stream<Task> periodic() {
        return tasks.stream().filter(task -> !task.isSporadic());
    }

    /** Those that can pre-empt it. */
    Stream<Task> above(Task task) {
        return tasks.stream().filter(other -> other.getPriority() < task.getPriority());
    }

    /** The most releases that can start in one step. */
    int mostStarts() {
        return (int) tasks.stream().mapToLong(this::startsWith).max().orElseThrow();
    }

    /** No periodic release above a task is due when that starts, but an event may come at once. */
    private long startsWith(Task first) {
        long window = first.isSporadic() ? period(first) : period(first) - 1;
        return 1
                + above(first)
                        .mapToLong(task -> (window + period(task) - (task.isSporadic() ? 0 : 1)) / period(task))
                        .sum();
    }

    /** The most ticks between two starts. With events alone there is no end to it, but no timer counts further. */
    long longestWait() {
        return periodic().mapToLong(task -> 2 * period(task) - 1).min().orElse(Integer.MAX_VALUE / tick + 1L);
    }

    /** No age, wait or step is longer. */
    long horizon() {
        return longestWait() + 2 * tasks.stream().mapToLong(this::period).max().orElseThrow();
    }
}
