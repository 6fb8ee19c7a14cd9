package org.tactus.verifier.runs;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tactus.interpreter.Observer;
import org.tactus.interpreter.Run;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Schedule;
import org.tactus.model.program.Start;
import org.tactus.model.program.Task;
import org.tactus.model.program.Variable;
import org.tactus.model.trace.Step;
import org.tactus.verifier.tasks.Starts;

/** The table of inputs that repeats a run. */
final class Scenario {
    private Scenario() {}

    /** With its header. */
    static List<List<String>> of(Run run) {
        FlatProgram program = run.program();
        List<Variable> inputs = Arrays.stream(program.inputs())
                .mapToObj(program.slots()::variable)
                .toList();
        List<Map<Variable, BigInteger>> rows = new ArrayList<>();
        for (Step step : run.trace().getSteps()) {
            Map<Variable, BigInteger> row = new HashMap<>();
            inputs.forEach(input -> row.put(input, step.getInputs().get(row.size())));
            rows.add(row);
        }
        List<Variable> columns = program.model().getSchedule() == null ? inputs : grant(run, rows, inputs);
        // A table needs a column, and the time is one that every table may have.
        List<String> header = columns.isEmpty()
                ? List.of(InputTable.ELAPSED)
                : columns.stream().map(Variable::getName).toList();
        return Stream.concat(
                        Stream.of(header),
                        rows.stream().map(row -> columns.isEmpty() ? List.of("T#10ms") : cells(row, columns)))
                .toList();
    }

    private static List<String> cells(Map<Variable, BigInteger> row, List<Variable> columns) {
        return columns.stream()
                .map(input -> Optional.ofNullable(row.get(input))
                        .map(value -> Spelling.write((BitVectorType) input.getType(), value)
                                .text())
                        .orElse(""))
                .toList();
    }

    /** Replaces the schedule that was asked for by the one that took place. Returns the columns that are left, start by start. */
    private static List<Variable> grant(Run run, List<Map<Variable, BigInteger>> rows, List<Variable> inputs) {
        FlatProgram program = run.program();
        Schedule schedule = program.model().getSchedule();
        Switches switches = new Switches(program);
        for (int step = 0; step < rows.size(); step++) {
            Granted granted = new Granted(run, switches, rows.get(step));
            run.play(step, granted);
            granted.dropTheRest();
        }
        Set<Variable> scheduled = new LinkedHashSet<>();
        schedule.getStarts().forEach(start -> Starts.inputsOf(start).forEach(scheduled::add));
        return Stream.concat(inputs.stream().filter(input -> !scheduled.contains(input)), scheduled.stream())
                .filter(input -> rows.stream().anyMatch(row -> row.containsKey(input)))
                .toList();
    }

    /** Notes the starts of a step in its row. */
    private static final class Granted implements Observer {
        private final Run run;
        private final Schedule schedule;
        private final Switches switches;
        private final Map<Variable, BigInteger> row;
        private int starts;
        private BigInteger ticks = BigInteger.ZERO;
        private boolean suspended;

        Granted(Run run, Switches switches, Map<Variable, BigInteger> row) {
            this.run = run;
            this.switches = switches;
            this.row = row;
            schedule = run.program().model().getSchedule();
        }

        @Override
        public void reached(int place) {
            switches.at(place).ifPresent(change -> {
                if (change.kind() == Switches.Kind.START) {
                    start(change.task());
                }
                suspended = change.kind() == Switches.Kind.SUSPEND;
            });
        }

        private void start(Task task) {
            Start start = schedule.getStarts().get(starts++);
            BigInteger now = run.state().value(run.program().slots().of(schedule.getPassed()));
            row.put(start.getTask(), BigInteger.valueOf(schedule.getTasks().indexOf(task) + 1L));
            row.put(start.getWait(), now.subtract(ticks));
            ticks = now;
            if (!suspended) {
                row.remove(start.getPoint());
                row.remove(start.getPasses());
            }
        }

        void dropTheRest() {
            schedule.getStarts().stream().skip(starts).flatMap(Starts::inputsOf).forEach(row::remove);
        }
    }
}
