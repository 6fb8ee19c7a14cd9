package org.tactus.tests.tasks;

import static org.tactus.tests.tasks.RandomConfiguration.SENSOR;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.tactus.model.program.Fault;
import org.tactus.tests.tasks.RandomConfiguration.Job;
import org.tactus.tests.tasks.RandomConfiguration.Kind;
import org.tactus.tests.tasks.RandomConfiguration.Op;

/**
 * Enumerates the schedules of a configuration, as docs/tasks.md defines them and with nothing of the product's. At every moment
 * time may tick, an event may come, or the most urgent release may run on to its next shared access.
 */
public final class Schedules {
    private static final int TICK = 10;

    /** A release that has begun. The sets are bit masks of variables. */
    private record Release(
            int task, int next, int accumulator, int read, int written, int held, int stale, int newer, int seen) {}

    /**
     * @param since for each task, the milliseconds since its last release, up to its interval
     * @param waiting the mask of the tasks whose release has not begun
     * @param running whether the last of the half-done releases was the last to run
     */
    private record Moment(
            List<Integer> values,
            List<Integer> since,
            int waiting,
            List<Release> halfDone,
            boolean running,
            int preemptions,
            boolean cold) {}

    private final List<Job> tasks;
    private final int mostPreemptions;
    private final Map<List<Integer>, Integer> states = new HashMap<>();
    private final Map<Fault, Integer> faults = new HashMap<>();
    private final Deque<Moment> inThisStep = new ArrayDeque<>();
    private final List<Moment> afterThisStep = new ArrayList<>();
    private int step;

    /** All of them, of any length. */
    public Schedules(RandomConfiguration configuration) {
        this(configuration, Integer.MAX_VALUE, Integer.MAX_VALUE);
    }

    public Schedules(RandomConfiguration configuration, int mostPreemptions, int mostSteps) {
        tasks = configuration.tasks();
        this.mostPreemptions = mostPreemptions;
        List<Integer> since = tasks.stream()
                .map(task -> task.sporadic() ? task.interval() : 0)
                .toList();
        int periodic = numbers()
                .filter(task -> !tasks.get(task).sporadic())
                .map(task -> 1 << task)
                .sum();
        afterThisStep.add(new Moment(List.of(0, 0, 0, 0), since, periodic, List.of(), false, 0, true));
        Set<Moment> seen = new HashSet<>();
        while (!afterThisStep.isEmpty() && step < mostSteps) {
            step++;
            inThisStep.addAll(afterThisStep);
            afterThisStep.clear();
            while (!inThisStep.isEmpty()) {
                Moment moment = inThisStep.pop();
                if (seen.add(moment)) {
                    tick(moment);
                    numbers().forEach(task -> raiseEvent(moment, task));
                    dispatch(moment);
                }
            }
        }
    }

    /** The values of a, b and c that a step can end with, each with the fewest steps that lead there. */
    public Map<List<Integer>, Integer> states() {
        return states;
    }

    /** The same for lost updates and inconsistent reads. */
    public Map<Fault, Integer> faults() {
        return faults;
    }

    private IntStream numbers() {
        return IntStream.range(0, tasks.size());
    }

    private static boolean has(int mask, int member) {
        return (mask >> member & 1) != 0;
    }

    private static boolean isUnfinished(Moment moment, int task) {
        return has(moment.waiting, task) || moment.halfDone.stream().anyMatch(release -> release.task == task);
    }

    private void tick(Moment moment) {
        List<Integer> since = new ArrayList<>();
        int waiting = moment.waiting;
        for (int task = 0; task < tasks.size(); task++) {
            Job job = tasks.get(task);
            int later = moment.since.get(task) + TICK;
            boolean released = !job.sporadic() && later == job.interval();
            if ((released || later > job.interval()) && isUnfinished(moment, task)) {
                return;
            }
            waiting |= released ? 1 << task : 0;
            since.add(released ? 0 : Math.min(later, job.interval()));
        }
        inThisStep.add(new Moment(
                moment.values, since, waiting, moment.halfDone, moment.running, moment.preemptions, moment.cold));
    }

    private void raiseEvent(Moment moment, int task) {
        if (moment.since.get(task) == tasks.get(task).interval() && !isUnfinished(moment, task)) {
            inThisStep.add(new Moment(
                    moment.values,
                    with(moment.since, task, 0),
                    moment.waiting | 1 << task,
                    moment.halfDone,
                    moment.running,
                    moment.preemptions,
                    moment.cold));
        }
    }

    private void dispatch(Moment moment) {
        int urgent = numbers()
                .filter(task -> has(moment.waiting, task))
                .map(task -> tasks.get(task).priority())
                .min()
                .orElse(Integer.MAX_VALUE);
        if (!moment.halfDone.isEmpty() && tasks.get(top(moment).task).priority() <= urgent) {
            run(moment, false);
        } else if (!moment.running || moment.preemptions < mostPreemptions) {
            numbers()
                    .filter(task -> has(moment.waiting, task) && tasks.get(task).priority() == urgent)
                    .forEach(task -> start(moment, task));
        }
    }

    private static Release top(Moment moment) {
        return moment.halfDone.get(moment.halfDone.size() - 1);
    }

    private void start(Moment moment, int task) {
        List<Release> halfDone = new ArrayList<>(moment.halfDone);
        halfDone.add(new Release(task, 0, 0, 0, 0, 0, 0, 0, 0));
        int preemptions = moment.preemptions + (moment.running && mostPreemptions < Integer.MAX_VALUE ? 1 : 0);
        boolean reads = tasks.get(task).uses(SENSOR);
        for (int sensor : reads || moment.cold ? List.of(0, 1) : List.of(moment.values.get(SENSOR))) {
            run(
                    new Moment(
                            with(moment.values, SENSOR, sensor),
                            moment.since,
                            moment.waiting & ~(1 << task),
                            halfDone,
                            true,
                            preemptions,
                            false),
                    reads && isShared(SENSOR));
        }
    }

    private boolean isShared(int variable) {
        boolean written = variable == SENSOR
                || tasks.stream()
                        .flatMap(task -> task.code().stream())
                        .anyMatch(op -> op.kind() == Kind.STORE && op.variable() == variable);
        return variable >= 0
                && written
                && tasks.stream().filter(task -> task.uses(variable)).count() > 1;
    }

    /** Runs the top release through one shared access, unless it has just made one, and up to the next. */
    private void run(Moment moment, boolean hasAccessed) {
        List<Integer> values = new ArrayList<>(moment.values);
        Release release = top(moment);
        List<Op> code = tasks.get(release.task).code();
        boolean accessed = hasAccessed;
        while (release.next < code.size()
                && !(accessed && isShared(code.get(release.next).variable()))) {
            accessed |= isShared(code.get(release.next).variable());
            release = execute(code.get(release.next), release, values);
        }
        boolean finished = release.next == code.size();
        List<Release> halfDone = new ArrayList<>(moment.halfDone.subList(0, moment.halfDone.size() - 1));
        if (finished) {
            Release ended = release;
            halfDone.replaceAll(suspended -> disturbed(suspended, ended));
        } else {
            halfDone.add(release);
        }
        if (halfDone.isEmpty()) {
            states.putIfAbsent(List.copyOf(values.subList(0, SENSOR)), step);
        }
        (halfDone.isEmpty() ? afterThisStep : inThisStep)
                .add(new Moment(values, moment.since, moment.waiting, halfDone, !finished, moment.preemptions, false));
    }

    private Release execute(Op op, Release it, List<Integer> values) {
        if (op.kind() == Kind.SKIP_UNLESS_ZERO) {
            int next = it.next + 1 + (it.accumulator == 0 ? 0 : op.number());
            return new Release(it.task, next, 0, it.read, it.written, it.held, it.stale, it.newer, it.seen);
        }
        int bit = 1 << op.variable();
        if (has(op.kind() == Kind.ADD ? it.newer : it.seen, op.variable())) {
            faults.putIfAbsent(Fault.INCONSISTENT_READ, step);
        }
        if (op.kind() == Kind.ADD) {
            int sum = it.accumulator + values.get(op.variable());
            return new Release(
                    it.task,
                    it.next + 1,
                    sum,
                    it.read | bit,
                    it.written,
                    it.held | bit,
                    it.stale & ~bit,
                    it.newer,
                    it.seen);
        } else if (has(it.stale, op.variable())) {
            faults.putIfAbsent(Fault.LOST_UPDATE, step);
        }
        values.set(op.variable(), (it.accumulator + op.number()) % RandomConfiguration.VALUES);
        return new Release(
                it.task, it.next + 1, 0, it.read, it.written | bit, it.held & ~bit, it.stale & ~bit, it.newer, it.seen);
    }

    private static Release disturbed(Release it, Release ended) {
        return new Release(
                it.task,
                it.next,
                it.accumulator,
                it.read,
                it.written,
                it.held,
                it.stale | it.held & ended.written,
                it.newer | partners(ended.written, it.read),
                it.seen | partners(ended.read, it.written));
    }

    /** The members of a group that have another member among the touched ones. */
    private static int partners(int group, int touched) {
        return IntStream.range(0, SENSOR)
                .filter(member -> has(group, member) && (group & touched & ~(1 << member)) != 0)
                .map(member -> 1 << member)
                .sum();
    }

    private static List<Integer> with(List<Integer> list, int index, int value) {
        List<Integer> changed = new ArrayList<>(list);
        changed.set(index, value);
        return changed;
    }
}
