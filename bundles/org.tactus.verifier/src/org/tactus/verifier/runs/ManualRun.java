package org.tactus.verifier.runs;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tactus.engine.Checkpoint;
import org.tactus.interpreter.Interpreter;
import org.tactus.interpreter.Run;
import org.tactus.interpreter.StepResult;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Enumerator;
import org.tactus.model.program.Fault;
import org.tactus.model.program.Role;
import org.tactus.model.program.Variable;
import org.tactus.model.support.Ranges;
import org.tactus.model.trace.Step;
import org.tactus.model.trace.Trace;
import org.tactus.model.trace.TraceFactory;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Replay;
import org.tactus.verifier.Simulation;
import org.tactus.verifier.Simulation.Watched;
import org.tactus.verifier.deciding.Assumptions;
import org.tactus.verifier.deciding.Watchers;
import org.tactus.verifier.loading.Subject;
import org.tactus.verifier.tasks.Starts;

/** A simulation. It keeps the inputs of each step, from which the interpreter recomputes the rest. */
public final class ManualRun implements Simulation {
    private static final int MOST_STEPS = 1_000_000;

    private final Subject subject;
    private final FlatProgram program;
    private final Interpreter interpreter;
    private final Interpreter.Snapshot coldStart;
    private final Watchers watchers;
    private final OpenValues open;
    private final Starts starts;
    private final List<List<BigInteger>> taken = new ArrayList<>();

    /** All the steps of the run that was forked, rewound or loaded. */
    private List<List<BigInteger>> recorded = List.of();

    private List<BigInteger> ready;
    private boolean ended;

    public ManualRun(Subject subject, FlatProgram program, Set<Fault> checks) {
        this.subject = subject;
        this.program = program;
        interpreter = new Interpreter(program);
        coldStart = interpreter.snapshot();
        watchers = new Watchers(subject, program, checks);
        open = new OpenValues(program);
        starts = new Starts(program.model());
        ready = Arrays.stream(program.inputs())
                .mapToObj(program.slots()::variable)
                .map(this::rest)
                .toList();
    }

    private BigInteger rest(Variable input) {
        BitVectorType type = (BitVectorType) input.getType();
        if (input == program.model().getElapsed()) {
            return BigInteger.valueOf(subject.simulatedCycleTime().least());
        }
        return choices(type).findFirst().map(Enumerator::getValue).orElse(Inputs.atRest(type));
    }

    private static Stream<Enumerator> choices(BitVectorType type) {
        return type.getEnumerators().stream().filter(named -> Ranges.contains(type, named.getValue()));
    }

    /** Follows the first so many steps of a run. */
    synchronized void follow(List<List<BigInteger>> run, int steps) {
        recorded = run;
        taken.clear();
        ended = false;
        interpreter.restore(coldStart);
        watchers.reset();
        run.subList(0, steps).forEach(inputs -> observe(inputs, interpreter.step(inputs)));
        ready = steps < run.size() ? run.get(steps) : ready;
    }

    @Override
    public String unit() {
        return subject.program().getName();
    }

    @Override
    public List<Diagnostic> warnings() {
        return List.copyOf(subject.warnings());
    }

    @Override
    public String stepName() {
        return Spelling.stepName(subject.program());
    }

    @Override
    public synchronized int steps() {
        return taken.size();
    }

    @Override
    public synchronized List<Input> inputs() {
        return numbersByName().values().stream()
                .map(numbers -> offer(numbers).map(OpenValues.Offer::shown).orElseGet(() -> input(numbers.get(0))))
                .toList();
    }

    private Map<String, List<Integer>> numbersByName() {
        return IntStream.range(0, ready.size())
                .boxed()
                .collect(Collectors.groupingBy(open::nameOf, LinkedHashMap::new, Collectors.toList()));
    }

    private Optional<OpenValues.Offer> offer(List<Integer> numbers) {
        return open.offer(numbers, ready, interpreter);
    }

    private Input input(int number) {
        BitVectorType type = program.slots().type(program.inputs()[number]);
        return new Input(
                variable(number).getName(),
                Spelling.write(type, ready.get(number)),
                Spelling.describe(type),
                choices(type).map(Enumerator::getName).toList(),
                isFixed(number));
    }

    private Variable variable(int number) {
        return program.slots().variable(program.inputs()[number]);
    }

    private boolean isFixed(int number) {
        return variable(number).getRole() == Role.PARAMETER && !taken.isEmpty();
    }

    @Override
    public synchronized void set(String input, String value) {
        List<Integer> numbers = Optional.ofNullable(numbersByName().get(input))
                .orElseThrow(() -> new InputException(null, "input", "there is no input " + input));
        Optional<OpenValues.Offer> offer = offer(numbers);
        if (offer.isPresent()) {
            ready = offer.get().choose(value.strip(), ready);
            return;
        }
        int number = numbers.get(0);
        if (isFixed(number)) {
            throw new InputException(
                    null, "input", input + " is a parameter, so it cannot change once the run has begun");
        }
        BitVectorType type = program.slots().type(program.inputs()[number]);
        BigInteger given = Spelling.read(program.model(), type, value.strip())
                .filter(read -> Ranges.contains(type, read))
                .orElseThrow(() -> new InputException(
                        null, "input", "%s must be %s, but is '%s'".formatted(input, Spelling.describe(type), value)));
        ready = IntStream.range(0, ready.size())
                .mapToObj(each -> starts.follows(variable(each), variable(number)) ? given : ready.get(each))
                .toList();
    }

    @Override
    public synchronized void run(int steps, Monitor monitor) {
        List<BigInteger> inputs = ready;
        repeat(steps, monitor, given(steps, step -> inputs, monitor));
    }

    @Override
    public synchronized void runRandomly(int steps, long seed, Monitor monitor) {
        RandomSteps random = new RandomSteps(
                program, new Assumptions(subject.standingAssumptions(), program), subject.simulatedCycleTime(), seed);
        repeat(steps, monitor, random.until(endAfter(steps), checkpoint(monitor)));
    }

    @Override
    public synchronized void runRecorded(Monitor monitor) {
        IntFunction<List<BigInteger>> inputs = step -> IntStream.range(0, ready.size())
                .mapToObj(number -> (isFixed(number) ? ready : recorded.get(step)).get(number))
                .toList();
        repeat(recordedSteps(), monitor, given(recordedSteps(), inputs, monitor));
    }

    /** The free choices of a transition system give way to its constraints. */
    private BiFunction<Integer, Interpreter, StepResult> given(
            int steps, IntFunction<List<BigInteger>> inputs, Monitor monitor) {
        Assumptions none = new Assumptions(List.of(), program);
        if (!ConstrainedSteps.areNeeded(program, none)) {
            return (step, state) -> state.step(inputs.apply(step));
        }
        ConstrainedSteps.Script script = new ConstrainedSteps.Script(endAfter(steps), inputs, Variable::isOracle);
        return new ConstrainedSteps(program, none, script, 0, checkpoint(monitor))::take;
    }

    private int endAfter(int steps) {
        return taken.size() + Math.min(steps, MOST_STEPS);
    }

    private static Checkpoint checkpoint(Monitor monitor) {
        return () -> {
            if (monitor.isCancelled()) {
                throw new Checkpoint.Cancelled();
            }
        };
    }

    private void repeat(int steps, Monitor monitor, BiFunction<Integer, Interpreter, StepResult> step) {
        boolean broke = false;
        for (int i = 0; i < steps && !broke && !hasEnded() && !monitor.isCancelled(); i++) {
            StepResult result;
            try {
                result = step.apply(taken.size(), interpreter);
            } catch (Checkpoint.Cancelled whileSolving) {
                return;
            }
            List<BigInteger> read = Arrays.stream(program.inputs())
                    .mapToObj(interpreter::sample)
                    .toList();
            broke = observe(read.equals(ready) ? ready : read, result);
        }
    }

    private boolean observe(List<BigInteger> inputs, StepResult result) {
        ready = inputs;
        ended = !result.isComplete();
        taken.add(inputs);
        return !watchers.observe(taken.size() - 1, result, interpreter).isEmpty();
    }

    @Override
    public synchronized int recordedSteps() {
        return Math.max(0, recorded.size() - taken.size());
    }

    @Override
    public synchronized void load(SourceFile table, Consumer<Diagnostic> warnings) {
        follow(new InputTable(table, program, this::rest, warnings).rows(), 0);
    }

    @Override
    public synchronized void rewind(int steps) {
        follow(
                Stream.concat(taken.stream(), recorded.stream().skip(taken.size()))
                        .toList(),
                Math.min(steps, taken.size()));
    }

    @Override
    public synchronized boolean hasEnded() {
        return ended || taken.size() >= MOST_STEPS;
    }

    @Override
    public synchronized List<Watched> watched() {
        return watchers.watched();
    }

    @Override
    public synchronized Optional<Replay> replay() {
        return taken.isEmpty() ? Optional.empty() : Optional.of(replay(taken.size(), Focus.on(everything())));
    }

    @Override
    public synchronized Optional<Replay> replay(Watched broken) {
        return watchers.focus(broken, everything())
                .map(focus -> replay(broken.step().orElseThrow() + 1, focus));
    }

    private Replay replay(int steps, Focus focus) {
        Trace trace = TraceFactory.eINSTANCE.createTrace();
        trace.getInputs().addAll(Inputs.names(program));
        for (List<BigInteger> inputs : taken.subList(0, steps)) {
            Step step = TraceFactory.eINSTANCE.createStep();
            step.getInputs().addAll(inputs);
            trace.getSteps().add(step);
        }
        return new ProgramReplay(Run.recorded(program, trace), subject, focus);
    }

    private BitSet everything() {
        BitSet slots = new BitSet();
        slots.set(0, program.slots().count());
        return slots;
    }
}
