package org.tactus.verifier.runs;

import com.google.common.base.Suppliers;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tactus.interpreter.Interpreter;
import org.tactus.interpreter.Run;
import org.tactus.interpreter.causes.Fact;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.interpreter.flat.Node;
import org.tactus.model.Automaton;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.ControlFlowFacts;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Role;
import org.tactus.model.program.Schedule;
import org.tactus.model.program.Task;
import org.tactus.model.program.Variable;
import org.tactus.model.trace.Trace;
import org.tactus.verifier.Options;
import org.tactus.verifier.Pause;
import org.tactus.verifier.Position;
import org.tactus.verifier.Reason;
import org.tactus.verifier.Replay;
import org.tactus.verifier.Signal;
import org.tactus.verifier.Simulation;
import org.tactus.verifier.Stop;
import org.tactus.verifier.Subformula;
import org.tactus.verifier.Turn;
import org.tactus.verifier.Value;
import org.tactus.verifier.Watch;
import org.tactus.verifier.deciding.Assumptions;
import org.tactus.verifier.loading.Languages;
import org.tactus.verifier.loading.Subject;
import org.tactus.verifier.reasons.Explainer;

/** A trace of a program, run again in the interpreter for whatever is looked at. */
public final class ProgramReplay implements Replay {
    /** @param isInput whether its value is that at the start of the step */
    private record Column(Signal signal, int slot, boolean isInput) {}

    private record Played(StopRecorder stops, List<Turn> turns) {}

    private final FlatProgram program;
    private final Trace trace;
    private final Run run;
    private final Subject subject;
    private final Focus focus;
    private final Optional<Schedule> schedule;
    private final Switches switches;
    private final Supplier<long[]> times;
    private final Supplier<Explainer> explainer;
    private final Supplier<Optional<Set<Fact.Sampled>>> slice;
    private final Supplier<List<Subformula>> subformulas;
    private final List<Column> columns = new ArrayList<>();
    private final Map<String, Column> byName = new HashMap<>();

    /** The values that were asked for last. Few change from step to step, and spelling them is slow. */
    private final List<Value> spelled = new ArrayList<>();

    /** It takes the run for itself. */
    public ProgramReplay(Run run, Subject subject, Focus focus) {
        this.run = run;
        program = run.program();
        this.subject = subject;
        this.focus = focus;
        trace = run.trace();
        schedule = Optional.ofNullable(program.model().getSchedule());
        switches = new Switches(program);
        times = Suppliers.memoize(this::times);
        explainer = Suppliers.memoize(() -> new Explainer(run.another(), subject.files(), this::stopOf, this::taskAt));
        slice = Suppliers.memoize(() ->
                whyViolated().isEmpty() || ConstrainedSteps.areNeeded(program, new Assumptions(List.of(), program))
                        ? Optional.empty()
                        : explainer.get().inputs(focus.violation()));
        subformulas = Suppliers.memoize(() -> Subformulas.along(run.another(), subject.specification()));

        Set<Variable> image =
                schedule.map(tasks -> Set.copyOf(tasks.getInputs())).orElse(Set.of());
        for (int slot = 0; slot < program.slots().count(); slot++) {
            Variable variable = program.slots().variable(slot);
            if (image.contains(variable)) {
                columns.add(new Column(
                        new Signal(
                                variable.getName(),
                                Signal.Direction.INPUT,
                                focus.relevant().get(slot)),
                        slot,
                        false));
            } else {
                addColumns(slot, focus.relevant().get(slot));
            }
        }
        columns.sort(Comparator.comparing(column -> column.signal().direction()));
        columns.forEach(column -> byName.putIfAbsent(column.signal().name(), column));
    }

    private void addColumns(int slot, boolean relevant) {
        Variable variable = program.slots().variable(slot);
        if (variable.isHidden() && variable != program.model().getElapsed() || variable.getRole() == Role.CONSTANT) {
            return;
        }
        Signal.Direction direction = direction(variable);
        columns.add(new Column(
                new Signal(variable.getName(), direction, relevant), slot, direction == Signal.Direction.INPUT));
        if (direction == Signal.Direction.INPUT && program.isWritten(slot)) {
            columns.add(new Column(
                    new Signal(variable.getName() + "@end", Signal.Direction.OUTPUT, relevant), slot, false));
        }
    }

    static Signal.Direction direction(Variable variable) {
        return switch (variable.getRole()) {
            case INPUT, IN_OUT, PARAMETER, TRANSITION_INPUT -> Signal.Direction.INPUT;
            case OUTPUT -> Signal.Direction.OUTPUT;
            default -> Signal.Direction.INTERNAL;
        };
    }

    @Override
    public List<Signal> signals() {
        return columns.stream().map(Column::signal).toList();
    }

    @Override
    public int steps() {
        return run.length();
    }

    @Override
    public OptionalInt loop() {
        return Timeline.loopOf(trace);
    }

    @Override
    public List<Subformula> subformulas() {
        return subformulas.get();
    }

    @Override
    public boolean isSynchronous() {
        return program.model().isSynchronous();
    }

    @Override
    public boolean inputsLeadOut() {
        return program.model().isInitialIsStep();
    }

    @Override
    public List<Value> values(int step) {
        return atEnd(step, this::valuesNow);
    }

    private synchronized <T> T atEnd(int step, Supplier<T> reading) {
        run.after(step);
        return reading.get();
    }

    @Override
    public synchronized List<Stop> stops(int step) {
        return record(step, stop -> {}).stops().finish();
    }

    @Override
    public List<String> tasks() {
        return schedule.stream()
                .flatMap(all -> all.getTasks().stream())
                .map(Task::getName)
                .toList();
    }

    @Override
    public synchronized List<Turn> turns(int step) {
        return schedule.isEmpty() ? List.of() : record(step, stop -> {}).turns();
    }

    @Override
    public synchronized List<Pause> pauses(int step) {
        ControlFlowFacts facts = program.model().getControlFlow();
        if (facts == null) {
            return List.of();
        }
        run.after(step);
        return facts.getLocations().stream()
                .filter(location -> isSet(location.getResumed()) || isSet(location.getResting()))
                .map(location -> new Pause(
                        location.getName(),
                        location.getSource(),
                        StopRecorder.callsTo(location.getCall()),
                        isSet(location.getResumed()),
                        isSet(location.getResting())))
                .toList();
    }

    private boolean isSet(Variable flag) {
        return run.state().value(program.slots().of(flag)).signum() != 0;
    }

    @Override
    public Optional<Automaton> automaton() {
        return subject.lowered()
                .automata()
                .map(automata -> automata.along(IntStream.range(0, steps())
                        .mapToObj(step -> pauses(step).stream()
                                .filter(Pause::reached)
                                .map(Pause::name)
                                .collect(Collectors.toSet()))
                        .toList()));
    }

    @Override
    public List<Value> values(Position position) {
        return after(position, this::valuesNow);
    }

    private synchronized <T> T after(Position position, Supplier<T> reading) {
        List<T> read = new ArrayList<>();
        record(position.step(), stop -> {
            if (stop == position.stop()) {
                read.add(reading.get());
            }
        });
        return read.isEmpty() ? reading.get() : read.get(0);
    }

    @Override
    public Position violation() {
        List<Stop> stops = stops(steps() - 1);
        int stop = IntStream.range(0, stops.size())
                .filter(index -> focus.culprit().test(stops.get(index)))
                .max()
                .orElse(Math.max(0, stops.size() - 1));
        return new Position(steps() - 1, stop);
    }

    @Override
    public Optional<Reason> why(String signal, int step) {
        return why(signal, step, Fact.Held.END);
    }

    @Override
    public Optional<Reason> why(String signal, Position position) {
        List<Integer> ends = endsOfStops(position.step());
        return why(signal, position.step(), position.stop() < ends.size() ? ends.get(position.stop()) : Fact.Held.END);
    }

    private Optional<Reason> why(String signal, int step, int index) {
        return column(signal)
                .<Fact>map(column -> column.isInput()
                        ? new Fact.Sampled(step, column.slot)
                        : new Fact.Held(step, index, column.slot))
                .flatMap(fact -> explainer.get().explain(any -> List.of(fact), step).stream()
                        .findFirst());
    }

    @Override
    public List<Reason> whyViolated() {
        return explainer.get().explain(focus.violation(), steps() - 1);
    }

    @Override
    public boolean matters(String signal, int step) {
        return column(signal)
                .filter(Column::isInput)
                .flatMap(input -> slice.get().map(inputs -> inputs.contains(new Fact.Sampled(step, input.slot))))
                .orElse(true);
    }

    private Optional<Column> column(String signal) {
        return Optional.ofNullable(byName.get(signal));
    }

    private Position stopOf(int step, int index) {
        List<Integer> ends = endsOfStops(step);
        return new Position(step, (int)
                Math.min(ends.stream().filter(end -> end <= index).count(), Math.max(0, ends.size() - 1)));
    }

    private synchronized List<Integer> endsOfStops(int step) {
        return record(step, stop -> {}).stops().ends;
    }

    @Override
    public Watch watch(String expression) {
        Expression lowered;
        // Lowering adds types to the program, which its other runs share.
        synchronized (program) {
            lowered = Languages.REQUIREMENTS.expression(new SourceFile("watch", expression), program.model());
        }
        Node node = program.compile(lowered);
        Supplier<Value> now = () ->
                Spelling.write((BitVectorType) lowered.getType(), run.state().evaluate(node));
        return new Watch() {
            @Override
            public Value at(int step) {
                return atEnd(step, now);
            }

            @Override
            public Value at(Position position) {
                return after(position, now);
            }
        };
    }

    @Override
    public Optional<Simulation> fork(int step) {
        ManualRun fork = new ManualRun(subject, program, Options.DEFAULT.checks());
        fork.follow(
                trace.getSteps().stream()
                        .map(each -> List.copyOf(each.getInputs()))
                        .toList(),
                step);
        return Optional.of(fork);
    }

    @Override
    public List<List<String>> scenario() {
        return Scenario.of(run.another());
    }

    @Override
    public OptionalLong time(int step) {
        if (program.model().getElapsed() != null || schedule.isPresent()) {
            return OptionalLong.of(times.get()[step]);
        }
        return subject.cycleTime()
                .filter(time -> time.least() == time.greatest())
                .map(time -> OptionalLong.of((long) step * time.least()))
                .orElse(OptionalLong.empty());
    }

    private long[] times() {
        long[] sums = schedule.map(this::timesPassed).orElseGet(this::timesElapsed);
        Arrays.parallelPrefix(sums, Long::sum);
        return sums;
    }

    private long[] timesElapsed() {
        int input = Arrays.binarySearch(program.inputs(), program.elapsed());
        return IntStream.range(0, steps())
                .mapToLong(step -> step == 0
                        ? 0
                        : trace.getSteps().get(step).getInputs().get(input).longValue())
                .toArray();
    }

    private long[] timesPassed(Schedule tasks) {
        Run again = run.another();
        int passed = program.slots().of(tasks.getPassed());
        return IntStream.range(0, steps())
                .mapToLong(step -> again.after(step).value(passed).longValue() * tasks.getTick())
                .toArray();
    }

    @Override
    public Optional<SourceFile> source(Span span) {
        return subject.files().stream()
                .filter(file -> file.name().equals(span.file()))
                .findFirst();
    }

    private Played record(int step, IntConsumer afterStop) {
        long before = schedule.isPresent() && step > 0 ? times.get()[step - 1] : 0;
        StopRecorder stops = new StopRecorder(program, run.state(), afterStop);
        TurnRecorder turns = new TurnRecorder(program, switches, run.state(), stops, before);
        run.play(step, turns);
        return new Played(stops, turns.finish());
    }

    private List<Value> valuesNow() {
        Interpreter state = run.state();
        for (int i = 0; i < columns.size(); i++) {
            Column column = columns.get(i);
            BigInteger number = column.isInput() ? state.sample(column.slot()) : state.value(column.slot());
            if (i == spelled.size()) {
                spelled.add(Spelling.write(program.slots().type(column.slot()), number));
            } else if (!spelled.get(i).number().equals(number)) {
                spelled.set(i, Spelling.write(program.slots().type(column.slot()), number));
            }
        }
        return List.copyOf(spelled);
    }
}
