package org.tactus.verifier.tasks;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.tactus.interpreter.flat.Loop;
import org.tactus.model.program.Array;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Enumerator;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Notation;
import org.tactus.model.program.Role;
import org.tactus.model.program.Schedule;
import org.tactus.model.program.Start;
import org.tactus.model.program.Task;
import org.tactus.model.program.Variable;

/** The inputs that choose the schedule of a step. Each kind is an array with an element for each start. */
final class Choices {
    private final Assembler out;
    private final Schedule schedule;
    private final Array tasks;
    private final Array waits;
    private final Optional<Array> points;
    private final Optional<Array> passes;

    Choices(Assembler out, Schedule schedule, Timing timing, int pointCount, boolean repeated) {
        this.out = out;
        this.schedule = schedule;
        boolean preempts = pointCount > 0 && schedule.getStarts().size() > 1;
        tasks = declare("@task", taskType(), 0, Start::setTask);
        waits = declare("@wait", upTo(timing.longestWait()), 0, Start::setWait);
        points = preempts ? Optional.of(declare("@point", upTo(pointCount), 1, Start::setPoint)) : Optional.empty();
        passes = preempts && repeated
                ? Optional.of(declare("@passes", upTo(Loop.PASS_LIMIT), 1, Start::setPasses))
                : Optional.empty();
    }

    /** That of an input in a start, counted from 0. */
    static String nameIn(int start, String input) {
        return start == 0 ? input : input + "@" + (start + 1);
    }

    private BitVectorType taskType() {
        BitVectorType type = upTo(schedule.getTasks().size());
        type.setName("task");
        type.setNotation(Notation.ENUMERATION);
        Stream.concat(Stream.of("@next"), schedule.getTasks().stream().map(Task::getName))
                .forEach(name -> {
                    Enumerator value = Assembler.FACTORY.createEnumerator();
                    value.setName(name);
                    value.setValue(BigInteger.valueOf(type.getEnumerators().size()));
                    type.getEnumerators().add(value);
                });
        return type;
    }

    private BitVectorType upTo(long greatest) {
        BitVectorType type =
                out.terms.newType("0.." + greatest, out.upTo(greatest).getWidth(), false, Notation.INTEGER);
        type.setLower(BigInteger.ZERO);
        type.setUpper(BigInteger.valueOf(greatest));
        return type;
    }

    private Array declare(String name, BitVectorType type, int first, BiConsumer<Start, Variable> note) {
        List<Variable> inputs = new ArrayList<>();
        for (int start = first; start < schedule.getStarts().size(); start++) {
            Variable input = out.hidden(nameIn(start, name), type, Role.INPUT);
            input.setOracle(true);
            note.accept(schedule.getStarts().get(start), input);
            inputs.add(input);
        }
        return out.array(name, inputs);
    }

    /** For the start that this pass makes. */
    Expression task() {
        return inThisPass(tasks);
    }

    Expression waiting() {
        return inThisPass(waits);
    }

    /** For the start of the next pass, which ends this one. The last pass reads 0, past the end of the array. */
    Expression point() {
        return points.map(this::inThisPass).orElseGet(() -> out.terms.truth(false));
    }

    Expression passes() {
        return passes.map(this::inThisPass).orElseGet(() -> out.terms.truth(false));
    }

    private Expression inThisPass(Array choices) {
        return out.terms.element(choices, out.of(schedule.getStarted()));
    }
}
