package org.tactus.verifier;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tactus.interpreter.Interpreter;
import org.tactus.interpreter.StepResult;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.interpreter.flat.Loop;
import org.tactus.language.Purpose;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.program.Fault;
import org.tactus.model.program.Role;
import org.tactus.model.program.Variable;
import org.tactus.model.requirement.Assumption;
import org.tactus.model.support.Faults;
import org.tactus.verifier.deciding.Assumptions;
import org.tactus.verifier.deciding.Watchers;
import org.tactus.verifier.loading.Loader;
import org.tactus.verifier.loading.Subject;
import org.tactus.verifier.runs.ConstrainedSteps;
import org.tactus.verifier.runs.InputTable;
import org.tactus.verifier.runs.RandomSteps;
import org.tactus.verifier.runs.Spelling;

/** Runs a unit from its cold start, on given or on random inputs, or beside its test bench. */
public final class Simulator {

    /** The outputs at the end of a step, the faults that it met, and whether it has a result at all. */
    public record Cycle(List<Value> outputs, List<Diagnostic> faults, boolean ended) {}

    private final Subject subject;
    private final Options options;
    private final FlatProgram program;
    private final int[] outputs;
    private final CycleTime cycleTime;
    private final boolean watching;
    private boolean driverEnded;

    public Simulator(List<SourceFile> files, Options options) {
        this(files, options, Purpose.SIMULATION);
    }

    /** With the test bench of this name, which writes the inputs and ends the run. */
    public Simulator(List<SourceFile> files, Options options, String driver) {
        this(files, options, new Purpose.Driven(driver));
    }

    /** One whose cycles have a fault where they are the first to break an invariant or an assumption. */
    public static Simulator watching(List<SourceFile> files, Options options) {
        return new Simulator(files, options, Purpose.VERIFICATION);
    }

    private Simulator(List<SourceFile> files, Options options, Purpose purpose) {
        watching = purpose instanceof Purpose.Verification;
        this.options = options;
        subject = Loader.loadForSimulation(files, options, purpose);
        if (purpose instanceof Purpose.Driven && subject.lowered().finished().isEmpty()) {
            throw new InputException(
                    subject.program().getSource(),
                    "no-driver",
                    "only a Quartz module can have a driver; give the inputs with --inputs");
        }
        program = new FlatProgram(subject.program());
        cycleTime = subject.simulatedCycleTime();
        outputs = IntStream.range(0, program.slots().count())
                .filter(slot -> isShown(program.slots().variable(slot)))
                .toArray();
    }

    /** A transition system has no outputs of its own, so all that has a name is shown. */
    private boolean isShown(Variable variable) {
        return subject.program().isInitialIsStep()
                ? !variable.isHidden()
                : variable.getRole() == Role.OUTPUT || variable.getRole() == Role.IN_OUT;
    }

    /** The names of the outputs and in-outs, in the order of a cycle's values. */
    public List<String> outputs() {
        return Arrays.stream(outputs)
                .mapToObj(slot -> program.slots().variable(slot).getName())
                .toList();
    }

    /** What is doubtful in the files, though it does not stop the run. */
    public List<Diagnostic> warnings() {
        Stream<Diagnostic> silent = outputs.length > 0
                ? Stream.empty()
                : Stream.of(Diagnostic.warning(
                        subject.program().getSource(),
                        "no-outputs",
                        subject.program().getName() + " has no outputs to show"));
        return Stream.concat(
                        subject.warnings().stream()
                                .filter(warning -> !warning.code().equals("written-input")),
                        silent)
                .toList();
    }

    /** One cycle for each row of a CSV table. The table is read at once, and each cycle runs when it is taken. */
    public Stream<Cycle> run(SourceFile table, Consumer<Diagnostic> warnings) {
        return run(table, 0, warnings);
    }

    /** The seed makes the program's free choices, where the table has no column for one. */
    public Stream<Cycle> run(SourceFile table, long seed, Consumer<Diagnostic> warnings) {
        RandomSteps random = random(List.of(), seed);
        Set<Variable> open = new HashSet<>();
        Function<Variable, BigInteger> absent = input -> {
            open.add(input);
            return input.isOracle() ? random.any(input) : BigInteger.valueOf(cycleTime.least());
        };
        List<List<BigInteger>> rows = new InputTable(table, program, absent, warnings).rows();
        Assumptions none = new Assumptions(List.of(), program);
        if (ConstrainedSteps.areNeeded(program, none)) {
            ConstrainedSteps.Script script = new ConstrainedSteps.Script(rows.size(), rows::get, open::contains);
            return cycles(rows.size(), new ConstrainedSteps(program, none, script, seed, () -> {})::take);
        }
        return cycles(rows.size(), (step, interpreter) -> interpreter.step(rows.get(step)));
    }

    /** Cycles on random inputs that keep to the assumptions, or until the driver ends. The same seed gives the same run. */
    public Stream<Cycle> runRandomly(int steps, long seed) {
        boolean driven = subject.lowered().finished().isPresent();
        return cycles(
                steps,
                random(driven ? List.of() : subject.standingAssumptions(), seed).until(steps, () -> {}));
    }

    private RandomSteps random(List<Assumption> assumed, long seed) {
        return new RandomSteps(program, new Assumptions(assumed, program), cycleTime, seed);
    }

    /** Whether the driver has ended in the last cycle that was taken. */
    public boolean hasDriverEnded() {
        return driverEnded;
    }

    /** A cycle without a result is the last, and so is the one in which the driver ends. */
    private Stream<Cycle> cycles(int count, BiFunction<Integer, Interpreter, StepResult> run) {
        Interpreter interpreter = new Interpreter(program);
        Optional<Watchers> watchers =
                watching ? Optional.of(new Watchers(subject, program, options.checks())) : Optional.empty();
        AtomicBoolean goesOn = new AtomicBoolean(true);
        return IntStream.range(0, count).takeWhile(step -> goesOn.get()).mapToObj(step -> {
            StepResult result;
            try {
                result = run.apply(step, interpreter);
            } catch (ConstrainedSteps.Deadlock deadlock) {
                goesOn.set(false);
                return new Cycle(List.of(), deadlock.diagnostics(), false);
            }
            List<Simulation.Watched> broken =
                    watchers.map(all -> all.observe(step, result, interpreter)).orElse(List.of());
            Cycle cycle = cycle(step, result, broken, interpreter);
            driverEnded = subject.lowered()
                    .finished()
                    .filter(flag -> interpreter.value(program.slots().of(flag)).signum() != 0)
                    .isPresent();
            goesOn.set(cycle.ended() && !driverEnded);
            return cycle;
        });
    }

    private Cycle cycle(int step, StepResult result, List<Simulation.Watched> broken, Interpreter interpreter) {
        String when = " in " + Spelling.stepName(subject.program()) + " " + (step + 1);
        List<Diagnostic> faults = new ArrayList<>();
        result.faults().stream()
                .filter(check -> Faults.isFatal(check) || options.checks().contains(check.getFault()))
                .map(check -> Diagnostic.error(
                        check.getSource(),
                        check.getFault().getLiteral(),
                        "the " + check.getFault() + " check fails" + when + ": expected that " + check.getClaim()))
                .distinct()
                .forEach(faults::add);
        result.endless()
                .ifPresent(loop -> faults.add(Diagnostic.error(
                        loop.source(),
                        Fault.TERMINATION.getLiteral(),
                        String.format(
                                Locale.ROOT, "the loop does not end within %,d passes%s", Loop.PASS_LIMIT, when))));
        broken.stream()
                .filter(watched -> watched.kind() != Simulation.Kind.CHECK)
                .forEach(watched -> faults.add(Diagnostic.error(
                        watched.source().orElseThrow(),
                        watched.name(),
                        "the " + watched.kind().name().toLowerCase(Locale.ROOT) + " " + watched.name() + " is violated"
                                + when + ": " + watched.text())));
        List<Value> values = Arrays.stream(outputs)
                .mapToObj(slot -> Spelling.write(program.slots().type(slot), interpreter.value(slot)))
                .toList();
        return new Cycle(values, faults, result.isComplete());
    }
}
