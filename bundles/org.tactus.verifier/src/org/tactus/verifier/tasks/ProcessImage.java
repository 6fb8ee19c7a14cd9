package org.tactus.verifier.tasks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.language.lowering.Terms;
import org.tactus.model.program.Array;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Body;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Operator;
import org.tactus.model.program.Role;
import org.tactus.model.program.Sample;
import org.tactus.model.program.Schedule;
import org.tactus.model.program.Start;
import org.tactus.model.program.Task;
import org.tactus.model.program.Variable;
import org.tactus.model.requirement.Atom;
import org.tactus.model.requirement.Compound;
import org.tactus.model.requirement.Connective;
import org.tactus.model.requirement.Formula;
import org.tactus.model.requirement.Specification;
import org.tactus.model.support.Uses;

/**
 * The inputs that the tasks use. Each becomes state, into which a release copies a new reading when it starts. So formulas see
 * an input as it was last read, and a task that runs twice in a step can see two values.
 */
final class ProcessImage {
    /** @param asRead the input itself, unless a task writes that */
    private record Entry(Variable asRead, Array readings) {}

    private final Assembler out;
    private final Schedule schedule;
    private final Map<Task, List<Variable>> used = new HashMap<>();
    private final Map<Variable, Entry> entries = new LinkedHashMap<>();

    ProcessImage(Assembler out, Schedule schedule, List<Variable> variables) {
        this.out = out;
        this.schedule = schedule;
        Set<Variable> all = new HashSet<>();
        Set<Variable> written = new HashSet<>();
        for (Task task : schedule.getTasks()) {
            List<Variable> inputs = Uses.in(task.getBody()).stream()
                    .filter(ProcessImage::isInput)
                    .toList();
            used.put(task, inputs);
            all.addAll(inputs);
            written.addAll(Uses.writtenIn(task.getBody()));
        }
        variables.stream().filter(all::contains).toList().forEach(input -> add(input, written.contains(input)));
    }

    static boolean isInput(Variable variable) {
        return variable.getRole() == Role.INPUT || variable.getRole() == Role.IN_OUT;
    }

    private void add(Variable input, boolean written) {
        BitVectorType type = (BitVectorType) input.getType();
        List<Variable> readings = new ArrayList<>();
        for (Start start : schedule.getStarts()) {
            Variable reading = out.hidden(Choices.nameIn(readings.size(), input.getName()), type, Role.INPUT);
            reading.setSource(input.getSource());
            reading.setOracle(!readings.isEmpty());
            start.getReadings().add(reading);
            readings.add(reading);
        }
        Variable asRead = written ? out.hidden(input.getName() + "@read", type, Role.STATE) : input;
        asRead.setHidden(false);
        asRead.setSource(input.getSource());
        input.setRole(input.getRole() == Role.IN_OUT ? Role.OUTPUT : Role.STATE);
        schedule.getInputs().add(asRead);
        entries.put(input, new Entry(asRead, out.array(input.getName(), readings)));
    }

    /** The first step reads all inputs, so that none is ever seen with a value that it cannot have. */
    void fill() {
        if (!entries.isEmpty()) {
            Variable filled = out.hidden("@inputs.read", out.terms.bool(), Role.STATE);
            out.when(out.not(filled), () -> entries.keySet().forEach(this::read));
            out.set(filled, true);
        }
    }

    void readFor(Task task) {
        used.getOrDefault(task, List.of()).forEach(this::read);
    }

    /** Whether a start of the task writes a shared variable. */
    boolean isSharedBy(Task task) {
        return task.getWrites().stream().anyMatch(entries::containsKey);
    }

    private void read(Variable input) {
        Entry entry = Objects.requireNonNull(entries.get(input));
        out.set(input, out.terms.element(entry.readings(), out.of(schedule.getStarted())));
        if (entry.asRead() != input) {
            out.set(entry.asRead(), out.of(input));
        }
    }

    /** An assumed invariant of the inputs alone holds at the terminals, so of each reading. All else sees the image. */
    void redirect(Specification specification, Body observers) {
        specification.getAssumptions().forEach(assumption -> applyToReadings(assumption.getFormula(), false));
        for (EObject code : List.of(specification, observers)) {
            replaceSamples(code, entry -> out.of(entry.asRead()));
        }
    }

    private void applyToReadings(@Nullable Formula formula, boolean always) {
        if (formula instanceof Compound compound) {
            boolean globally = compound.getConnective() == Connective.GLOBALLY
                    || compound.getConnective() == Connective.ALL_GLOBALLY;
            if (globally || compound.getConnective() == Connective.AND) {
                compound.getOperands().forEach(operand -> applyToReadings(operand, always || globally));
            }
        } else if (formula instanceof Atom atom && always && isOfInputsAlone(atom)) {
            atom.setCondition(IntStream.range(0, schedule.getStarts().size())
                    .mapToObj(start -> inStart(start, atom))
                    .reduce(out::and)
                    .orElseThrow());
        }
    }

    private static boolean isOfInputsAlone(Atom atom) {
        return Uses.placesIn(atom).stream()
                .flatMap(place -> Uses.variablesOf(place).stream())
                .allMatch(variable -> variable.getRole() == Role.CONSTANT || variable.getRole() == Role.PARAMETER);
    }

    private Expression inStart(int start, Atom atom) {
        Atom copy = EcoreUtil.copy(atom);
        replaceSamples(
                copy, entry -> out.terms.sample(entry.readings().getElements().get(start)));
        return start == 0
                ? Terms.owned(copy.getCondition())
                : out.or(out.apply(Operator.LESS_OR_EQUAL, out.of(schedule.getStarted()), start), copy.getCondition());
    }

    private void replaceSamples(EObject code, Function<Entry, Expression> replacement) {
        List<Sample> samples = new ArrayList<>();
        code.eAllContents().forEachRemaining(part -> {
            if (part instanceof Sample sample) {
                samples.add(sample);
            }
        });
        for (Sample sample : samples) {
            Entry entry = entries.get(sample.getVariable());
            if (entry != null) {
                EcoreUtil.replace(sample, replacement.apply(entry));
            }
        }
    }
}
