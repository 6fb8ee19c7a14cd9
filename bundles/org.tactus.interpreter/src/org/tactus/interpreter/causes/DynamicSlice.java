package org.tactus.interpreter.causes;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tactus.interpreter.Interpreter;
import org.tactus.interpreter.Observer;
import org.tactus.interpreter.Run;
import org.tactus.interpreter.flat.Code;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.interpreter.flat.Node;
import org.tactus.model.program.Check;
import org.tactus.model.program.Role;
import org.tactus.model.trace.Trace;

/**
 * The direct causes of each fact of a run. Their closure is a relevant slice (Agrawal, Horgan, Krauser and London): whatever
 * the inputs outside it are, the fact stays true. Steps are run again as they are needed.
 */
public final class DynamicSlice {
    /** One question has taken all the work that it may. */
    public static final class TooLarge extends RuntimeException {
        private static final long serialVersionUID = 1L;

        TooLarge() {
            super(null, null, false, false);
        }
    }

    /** In instructions, for one question. */
    private static final int EFFORT = 4_000_000;

    private static final int MOST_EVENTS_KEPT = 1_000_000;
    private static final int MOST_ORIGINS_KEPT = 500_000;

    /** Questions go backwards and the interpreter forwards, so about so many instructions before a step are recorded with it. */
    private static final int EVENTS_AT_ONCE = 20_000;

    private final FlatProgram program;
    private final Trace trace;
    private final Run run;
    private final Interpreter coldStart;
    private final ControlDependence dependence;
    private final Map<Integer, FlatProgram.Watch> watches = new HashMap<>();
    private final Map<Integer, Integer> inputs = new HashMap<>();
    private final Map<Integer, StepRecord> records = new HashMap<>();

    /** The origins of values at the ends of steps. */
    private final Map<Fact.Held, Fact.Origin> origins = new HashMap<>();

    private int eventsKept;
    private long effortLeft = EFFORT;
    private BooleanSupplier cancelled = () -> false;

    /** It takes the run for itself. */
    public DynamicSlice(Run run) {
        this.run = run;
        program = run.program();
        trace = run.trace();
        coldStart = new Interpreter(program);
        dependence = new ControlDependence(program.body());
        program.stopwatches().forEach(watch -> watches.put(watch.time(), watch));
        Arrays.stream(program.inputs()).forEach(slot -> inputs.put(slot, inputs.size()));
    }

    /**
     * Starts a question. Until the next one, any method may throw {@link TooLarge}, or {@link CancellationException} once
     * it is cancelled.
     */
    public void ask(BooleanSupplier isCancelled) {
        effortLeft = EFFORT;
        cancelled = isCancelled;
        if (origins.size() > MOST_ORIGINS_KEPT) {
            origins.clear();
        }
    }

    /** The values that decide an expression at the end of a step. */
    public List<Fact> operands(Node expression, int step) {
        return facts(Operands.of(expression, after(step)), step, Fact.Held.END).toList();
    }

    /** The variables at the end of a step, until the next call of any method. */
    public Interpreter after(int step) {
        run.play(step, Observer.NONE);
        return run.state();
    }

    /** The first time in a step that one of the checks fails. */
    public Optional<Fact> failure(List<Check> checks, int step) {
        StepRecord record = record(step);
        return record.failures()
                .filter(index -> checks.contains(((Code.Guard) program.body().at(record.place(index))).check()))
                .<Fact>mapToObj(index -> new Fact.Ran(step, index))
                .findFirst();
    }

    /** The value that the last write to one of the variables before an instruction has replaced. */
    public Optional<Fact> overwritten(Fact.Ran after, IntStream slots) {
        StepRecord record = record(after.step());
        return slots.mapToObj(slot -> new Fact.Held(after.step(), record.lastWrite(slot, after.index()), slot))
                .filter(held -> held.index() >= 0)
                .max(Comparator.comparingInt(Fact.Held::index))
                .map(Fact.class::cast);
    }

    public List<Fact> causes(Fact fact) {
        spend(1);
        if (fact instanceof Fact.Held held) {
            return causesOfValue(held);
        } else if (fact instanceof Fact.Ran ran) {
            return causesOfEvent(ran.step(), ran.index(), true);
        } else if (fact instanceof Fact.Branched branched) {
            return causesOfEvent(branched.step(), branched.index(), true);
        } else if (fact instanceof Fact.Skipped skipped) {
            return program.body().at(place(skipped.step(), skipped.index())) instanceof Code.Jump
                    ? List.of(new Fact.Branched(skipped.step(), skipped.index()))
                    : causesOfEvent(skipped.step(), skipped.index(), false);
        }
        return fact instanceof Fact.Ticked ticked ? causesOfTime(ticked) : List.of();
    }

    private List<Fact> causesOfEvent(int step, int index, boolean withOperands) {
        StepRecord record = record(step);
        List<Fact> causes = new ArrayList<>();
        facts(withOperands ? record.operands(index) : List.of(), step, index).forEach(causes::add);
        facts(record.address(index), step, index).forEach(causes::add);
        if (record.controller(index) >= 0) {
            causes.add(new Fact.Branched(step, record.controller(index)));
        }
        return causes;
    }

    /** Its last write, or else its value when the step began, and each write since that did not happen. */
    private List<Fact> causesOfValue(Fact.Held held) {
        int written = lastWrite(held);
        List<Fact> causes = new ArrayList<>(List.of(written >= 0 ? new Fact.Ran(held.step(), written) : atStart(held)));
        StepRecord record = record(held.step());
        for (int index : record.decisionsBetween(written, held.index())) {
            spend(1);
            avoidedWriter(record, index, held.slot())
                    .ifPresent(writer -> causes.add(new Fact.Skipped(held.step(), index, held.slot(), writer)));
        }
        return causes;
    }

    private Optional<Integer> avoidedWriter(StepRecord record, int index, int slot) {
        int place = record.place(index);
        if (program.body().at(place) instanceof Code.Store store) {
            boolean sameArray =
                    Arrays.stream(((Node.Indexed) store.target()).slots()).anyMatch(element -> element == slot);
            return sameArray && !record.address(index).isEmpty() ? Optional.of(place) : Optional.empty();
        }
        return Optional.ofNullable(
                dependence.waysToWrite(slot).get(new ControlDependence.Edge(place, record.avoided(index))));
    }

    private List<Fact> causesOfTime(Fact.Ticked ticked) {
        Fact running = before(
                ticked.step(),
                Objects.requireNonNull(watches.get(ticked.slot())).running());
        return value(running).signum() == 0
                ? List.of(running)
                : List.of(
                        running,
                        before(ticked.step(), ticked.slot()),
                        new Fact.Sampled(ticked.step(), program.elapsed()));
    }

    private int lastWrite(Fact.Held held) {
        return record(held.step()).lastWrite(held.slot(), held.index());
    }

    private Fact atStart(Fact.Held held) {
        if (inputs.containsKey(held.slot())) {
            return new Fact.Sampled(held.step(), held.slot());
        } else if (watches.containsKey(held.slot())) {
            return new Fact.Ticked(held.step(), held.slot());
        }
        return isTemporary(held.slot()) ? new Fact.Initial(held.step(), held.slot()) : before(held.step(), held.slot());
    }

    private boolean isTemporary(int slot) {
        return program.slots().variable(slot).getRole() == Role.TEMPORARY;
    }

    private Fact before(int step, int slot) {
        return step == 0 || !program.isWritten(slot)
                ? new Fact.Initial(0, slot)
                : new Fact.Held(step - 1, Fact.Held.END, slot);
    }

    /** What gave the variable this value, however long ago. */
    public Fact.Origin origin(Fact.Held held) {
        List<Fact.Held> passed = new ArrayList<>();
        Fact fact = held;
        while (fact instanceof Fact.Held kept) {
            int written = origins.containsKey(kept) ? -1 : lastWrite(kept);
            fact = written >= 0
                    ? new Fact.Ran(kept.step(), written)
                    : origins.containsKey(kept) ? Objects.requireNonNull(origins.get(kept)) : atStart(kept);
            passed.add(kept);
        }
        Fact.Origin origin = (Fact.Origin) fact;
        passed.stream().skip(1).forEach(kept -> origins.put(kept, origin));
        return origin;
    }

    /** Of a value or its origin, but not of a stopwatch's time. */
    public BigInteger value(Fact fact) {
        Fact.Origin origin = fact instanceof Fact.Held held ? origin(held) : (Fact.Origin) fact;
        if (origin instanceof Fact.Ran ran) {
            return record(ran.step()).written(ran.index());
        } else if (origin instanceof Fact.Sampled sampled) {
            return trace.getSteps()
                    .get(sampled.step())
                    .getInputs()
                    .get(Objects.requireNonNull(inputs.get(sampled.slot())));
        }
        int slot = ((Fact.Initial) origin).slot();
        return isTemporary(slot) ? BigInteger.ZERO : coldStart.value(slot);
    }

    /** The place in the body of an instruction that ran. */
    public int place(int step, int index) {
        return record(step).place(index);
    }

    /** The inputs in the closure of the facts' causes. */
    public Set<Fact.Sampled> inputs(List<Fact> facts) {
        Set<Fact.Sampled> sampled = new HashSet<>();
        for (Frontier open = new Frontier(facts); !open.isEmpty(); ) {
            Fact fact = open.newest();
            if (fact instanceof Fact.Sampled input) {
                sampled.add(input);
            }
            open.replaceNewest(causes(fact));
        }
        return sampled;
    }

    private static Stream<Fact> facts(List<Operands.Read> reads, int step, int index) {
        return reads.stream()
                .map(read ->
                        read.sampled() ? new Fact.Sampled(step, read.slot()) : new Fact.Held(step, index, read.slot()));
    }

    private StepRecord record(int step) {
        if (!records.containsKey(step)) {
            if (eventsKept > MOST_EVENTS_KEPT) {
                records.clear();
                eventsKept = 0;
            }
            int first = step - Math.min(step, EVENTS_AT_ONCE / (play(step).size() + 1));
            IntStream.range(first, step)
                    .filter(earlier -> !records.containsKey(earlier))
                    .forEach(this::play);
        }
        return Objects.requireNonNull(records.get(step));
    }

    private StepRecord play(int step) {
        StepRecorder recorder = new StepRecorder(program.body(), dependence, run.state());
        run.play(step, recorder);
        if (!recorder.complete) {
            throw new TooLarge();
        }
        StepRecord record = new StepRecord(recorder);
        records.put(step, record);
        eventsKept += record.size() + 1;
        spend(record.size());
        return record;
    }

    private void spend(int work) {
        effortLeft -= work;
        if (effortLeft < 0) {
            throw new TooLarge();
        } else if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
    }
}
