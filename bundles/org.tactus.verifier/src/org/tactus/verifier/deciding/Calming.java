package org.tactus.verifier.deciding;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tactus.interpreter.Observer;
import org.tactus.interpreter.Run;
import org.tactus.interpreter.flat.Code;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.program.Schedule;
import org.tactus.model.support.Format;
import org.tactus.model.support.Reals;
import org.tactus.model.trace.Step;
import org.tactus.model.trace.Trace;
import org.tactus.verifier.runs.Inputs;
import org.tactus.verifier.tasks.Starts;

/**
 * Makes a counterexample easier to read. A solver gives arbitrary values to what does not matter; here each input
 * rests at zero, or keeps its last value, or comes as near to that as it can, while the run still reaches its goal.
 */
final class Calming {
    /** Roughly the instructions that all attempts together may interpret. */
    private static final long EFFORT = 5_000_000;

    private static final int MOST_DIGITS = 6;

    private final FlatProgram program;
    private final Predicate<Trace> serves;
    private final Trace trace;
    private final Search search;
    private long attemptsLeft;
    private int preemptions;

    private Calming(FlatProgram program, Predicate<Trace> serves, Trace trace, Search search) {
        this.program = program;
        this.serves = serves;
        this.trace = trace;
        this.search = search;
        preemptions = preemptions();
        Run run = new Run(program, trace);
        long[] cost = {program.initial().length() + 1};
        Observer meter = new Observer() {
            @Override
            public void reached(int place) {
                cost[0]++;
            }
        };
        IntStream.range(0, run.length())
                .takeWhile(step -> cost[0] <= EFFORT && !search.isOver())
                .forEach(step -> run.play(step, meter));
        attemptsLeft = EFFORT / (cost[0] + (long) run.length() * program.slots().count());
    }

    /** The trace must pass the test, and still does afterwards. One with choices is left alone. */
    static void calm(Trace trace, Predicate<Trace> serves, FlatProgram program, Search search) {
        if (program.body().instructions().noneMatch(Code.Pick.class::isInstance)) {
            new Calming(program, serves, trace, search).calm();
        }
    }

    private void calm() {
        List<Step> steps = trace.getSteps();
        int inputs = trace.getInputs().size();
        for (int input = 0; input < inputs; input++) {
            if (!attempt(steps, input, rest(input)) && attempt(steps, input, value(steps.size() - 1, input))) {
                approach(steps, input, rest(input));
            }
        }
        // Each success moves a change one step on, so a pass that broke off would leave it at an arbitrary step.
        if (attemptsLeft < steps.size() || search.isOver()) {
            return;
        }
        Starts starts = new Starts(program.model());
        for (int step = 0; step < steps.size(); step++) {
            for (int input = 0; input < inputs; input++) {
                boolean rests =
                        step == 0 || starts.choosesSchedule(program.slots().variable(program.inputs()[input]));
                approach(steps.subList(step, step + 1), input, rests ? rest(input) : value(step - 1, input));
            }
        }
    }

    /** Bisects between the value that the steps share and the one that is wished for. */
    private void approach(List<Step> steps, int input, BigInteger wish) {
        BigInteger good = steps.get(0).getInputs().get(input);
        if (good.equals(wish) || attempt(steps, input, wish)) {
            return;
        }
        Format format = Format.of(program.slots().type(program.inputs()[input]));
        if (format.isReal() && attemptRound(steps, input, format.reals(), good.signum() < 0 ? -1 : 1)) {
            return;
        }
        BigInteger bad = wish;
        while (attemptsLeft > 0 && good.subtract(bad).abs().compareTo(BigInteger.ONE) > 0) {
            BigInteger middle = good.add(bad).shiftRight(1);
            if (attempt(steps, input, middle)) {
                good = middle;
            } else {
                bad = middle;
            }
        }
        if (format.isReal()) {
            attemptRound(steps, input, format.reals(), format.reals().value(good));
        } else if (format.isString()) {
            attempt(
                    steps,
                    input,
                    format.strings().pack(format.strings().unpack(good).replaceAll("[^ -~]", "a")));
        }
    }

    /** Tries the decimals on both sides of a real, the shortest first. */
    private boolean attemptRound(List<Step> steps, int input, Reals reals, double near) {
        return Double.isFinite(near)
                && IntStream.rangeClosed(1, MOST_DIGITS)
                        .boxed()
                        .flatMap(digits -> Stream.of(RoundingMode.DOWN, RoundingMode.UP)
                                .map(mode -> new BigDecimal(near).round(new MathContext(digits, mode))))
                        .map(decimal -> reals.rank(decimal.doubleValue()))
                        .distinct()
                        .toList()
                        .stream()
                        .anyMatch(rank -> attempt(steps, input, rank));
    }

    private boolean attempt(List<Step> steps, int input, BigInteger value) {
        if (--attemptsLeft < 0 || search.isOver()) {
            return false;
        }
        List<BigInteger> before =
                steps.stream().map(step -> step.getInputs().set(input, value)).toList();
        if (serves.test(trace) && preemptions() <= preemptions) {
            preemptions = preemptions();
            return true;
        }
        IntStream.range(0, steps.size()).forEach(i -> steps.get(i).getInputs().set(input, before.get(i)));
        return false;
    }

    /** With several tasks, a calmer run must not have more of them. */
    private int preemptions() {
        Schedule schedule = program.model().getSchedule();
        if (schedule == null) {
            return 0;
        }
        Run run = new Run(program, trace);
        int counter = program.slots().of(schedule.getPreemptions());
        return IntStream.range(0, run.length())
                .map(step -> run.after(step).value(counter).intValue())
                .sum();
    }

    private BigInteger value(int step, int input) {
        return trace.getSteps().get(step).getInputs().get(input);
    }

    private BigInteger rest(int input) {
        return Inputs.atRest(program.slots().type(program.inputs()[input]));
    }
}
