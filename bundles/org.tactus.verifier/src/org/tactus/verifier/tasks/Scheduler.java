package org.tactus.verifier.tasks;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.tactus.interpreter.flat.Loop;
import org.tactus.language.lowering.Bodies;
import org.tactus.language.lowering.Emitter;
import org.tactus.language.lowering.Terms;
import org.tactus.model.program.Array;
import org.tactus.model.program.Body;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Operator;
import org.tactus.model.program.Program;
import org.tactus.model.program.Schedule;
import org.tactus.model.program.Task;
import org.tactus.model.program.Variable;
import org.tactus.model.requirement.Specification;

/**
 * Writes a step of several tasks as one loop. A pass lets time go by, starts one release, and then runs the half-done releases
 * from the most urgent down, until one is suspended or all have finished. So the code of each task stands in the body once.
 *
 * <p>Time passes only just before a start. That loses no schedule: a later instant matters only to a release that starts in it.
 */
final class Scheduler {
    private final Assembler out;
    private final Timing timing;
    private final Schedule schedule;
    private final ProcessImage image;
    private final Clocks clocks;
    private final Races races;
    private final Releases releases;
    private final Choices choices;
    private final Resumable.Signals signals;
    private final Map<Task, Resumable> bodies = new LinkedHashMap<>();
    private final Map<Task, Variable> ran;
    private final Array preemptedAt;

    /** @param ran for each task, the flag that tells formulas whether it ran in the step */
    Scheduler(Assembler out, Program program, Timing timing, Map<Task, Variable> ran) {
        this.out = out;
        this.timing = timing;
        this.ran = ran;
        schedule = program.getSchedule();
        schedule.setTick(timing.tick());
        IntStream.range(0, timing.mostStarts())
                .forEach(start -> schedule.getStarts().add(Assembler.FACTORY.createStart()));
        schedule.setStarted(out.counter("started", timing.mostStarts()));
        schedule.setPreemptions(out.counter("preemptions", timing.mostStarts()));
        schedule.setPassed(out.counter("passed", timing.horizon()));

        Sharing sharing = new Sharing(timing.tasks());
        timing.tasks().forEach(task -> Spins.check(task, timing, out.terms));
        image = new ProcessImage(out, schedule, program.getVariables());
        clocks = new Clocks(out, timing, program);
        races = new Races(out, timing.tasks());
        releases = new Releases(out, timing);
        Map<Task, Segments> segments = new LinkedHashMap<>();
        for (Task task : timing.tasks()) {
            boolean preemptable = timing.above(task).findAny().isPresent();
            segments.put(task, new Segments(task.getBody(), sharing, preemptable, beginsWithAccess(task)));
        }
        int points = segments.values().stream().mapToInt(Segments::pointCount).sum();
        choices = new Choices(
                out, schedule, timing, points, segments.values().stream().anyMatch(Segments::hasPointInLoop));
        schedule.setOpener(out.counter("opener", timing.tasks().size()));
        IntStream.range(0, timing.mostStarts())
                .forEach(number -> schedule.getPreemptedAt().add(out.counter("preemptedAt" + number, points)));
        preemptedAt = out.array("@preemptedAt", schedule.getPreemptedAt());
        signals = new Resumable.Signals(
                out.counter("stop", points),
                out.counter("skip", Loop.PASS_LIMIT),
                out.flag("suspended"),
                out.flag("moved"));
        segments.forEach((task, own) ->
                bodies.put(task, new Resumable(out, task, own, beginsWithAccess(task), sharing, races, signals)));
        program.setInitial(Bodies.sequence(releases.initial(), program.getInitial()));
    }

    private boolean beginsWithAccess(Task task) {
        return image.isSharedBy(task) || clocks.areReadBy(task);
    }

    /** Takes what is asked of the program, and the code that observes it after each step. */
    Body step(Specification specification, Body observers) {
        image.redirect(specification, observers);
        image.fill();
        Emitter.Label dispatch = new Emitter.Label();
        out.code.place(dispatch);
        out.set(signals.suspended(), false);
        schedule.setDispatch(out.code.last());
        start();
        out.set(signals.passes(), choices.passes());
        bodies.forEach(this::run);
        out.increase(schedule.getStarted(), out.terms.truth(true));
        // No step has more starts. Saying so lets the encoder end the loop without a proof.
        Expression more = out.apply(Operator.LESS, out.of(schedule.getStarted()), timing.mostStarts());
        out.code.jump(out.and(more, out.of(signals.suspended())), dispatch);
        clocks.endStep(schedule.getPassed());
        races.wordClaims();
        return Bodies.sequence(out.code.body(), observers);
    }

    private void start() {
        Variable waited = out.counter("waited", timing.longestWait());
        releases.pass(choices.waiting(), waited);
        out.increase(schedule.getPassed(), out.of(waited));
        clocks.pass(waited);
        Variable chosen = chooseTask();
        out.when(
                out.apply(Operator.EQUAL, out.of(schedule.getStarted()), 0),
                () -> out.set(schedule.getOpener(), out.of(chosen)));
        bodies.forEach((task, body) -> out.when(out.apply(Operator.EQUAL, out.of(chosen), numberOf(task)), () -> {
            releases.begin(task);
            out.set(Objects.requireNonNull(ran.get(task)), true);
            out.set(signals.moved(), true);
            image.readFor(task);
            clocks.readFor(task);
            races.begin(task);
            body.begin();
        }));
    }

    /** The one that is asked for if it can start, or else the first periodic one that can, or else an event task. */
    private Variable chooseTask() {
        Variable chosen = out.counter("chosen", timing.tasks().size());
        out.set(chosen, 0);
        for (Task task : timing.tasks().stream()
                .sorted(Comparator.comparing(Task::isSporadic))
                .toList()) {
            Expression wanted = out.or(
                    out.apply(Operator.EQUAL, out.of(chosen), 0),
                    out.apply(Operator.EQUAL, choices.task(), numberOf(task)));
            out.when(out.and(wanted, releases.canStart(task)), () -> out.set(chosen, numberOf(task)));
        }
        return chosen;
    }

    private int numberOf(Task task) {
        return timing.tasks().indexOf(task) + 1;
    }

    private void run(Task task, Resumable body) {
        Variable suspended = signals.suspended();
        out.set(suspended, out.or(out.of(suspended), out.and(releases.isHalfDone(task), releases.mustYield(task))));
        out.when(out.and(releases.isHalfDone(task), out.not(suspended)), () -> {
            Expression asked = choices.point();
            Expression none = out.terms.constant(Terms.typeOf(asked), 0);
            out.set(signals.point(), out.terms.conditional(releases.canYield(task), asked, none));
            body.run(schedule);
            out.when(out.of(signals.moved()), () -> {
                releases.ran(task);
                out.when(out.of(suspended), this::notePreemption);
            });
            out.set(signals.moved(), false);
            out.when(out.not(suspended), () -> {
                releases.end(task);
                races.end(task);
            });
        });
    }

    private void notePreemption() {
        out.code.assign(out.terms.element(preemptedAt, out.of(schedule.getPreemptions())), out.of(signals.point()));
        out.increase(schedule.getPreemptions(), out.terms.truth(true));
    }
}
