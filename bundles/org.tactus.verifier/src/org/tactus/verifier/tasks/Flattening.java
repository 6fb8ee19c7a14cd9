package org.tactus.verifier.tasks;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tactus.model.program.Program;
import org.tactus.model.program.Role;
import org.tactus.model.program.Task;
import org.tactus.model.program.Variable;
import org.tactus.model.requirement.Specification;

/**
 * Turns the tasks of a program into one, whose steps are those of all schedules.
 *
 * <p>It begins before the requirements are lowered, which then find one empty task to put their observers in. It takes effect
 * after, since they may free a variable or bring a clock.
 */
public final class Flattening {
    private final Program program;
    private final Assembler out;
    private final Map<Task, Variable> ran = new HashMap<>();
    private final Task whole = Assembler.FACTORY.createTask();

    public Flattening(Program program) {
        this.program = program;
        out = new Assembler(program);
        List<Task> tasks = Timing.byUrgency(program.getTasks());
        program.getTasks().clear();
        program.setSchedule(Assembler.FACTORY.createSchedule());
        program.getSchedule().getTasks().addAll(tasks);
        tasks.forEach(task -> ran.put(task, ranFlag(task)));
        whole.setName(program.getName());
        whole.setBody(Assembler.FACTORY.createBody());
        program.getTasks().add(whole);
    }

    public static boolean isNeeded(Program program) {
        return program.getTasks().size() > 1 || program.getTasks().get(0).isSporadic();
    }

    /** Gives the program the names that formulas may use of its tasks, for an editor that runs nothing. */
    public static void declareFlags(Program program) {
        new Flattening(program);
    }

    /** @throws InputException if the intervals of its tasks pass a limit */
    public static void checkLimits(Program program) {
        if (isNeeded(program)) {
            Timing.of(program, Timing.byUrgency(program.getTasks()));
        }
    }

    /** A program instance may have the name of its task, and a variable of its own that is called so. */
    private Variable ranFlag(Task task) {
        String name = task.getName() + ".ran";
        boolean taken = program.getVariables().stream()
                .anyMatch(variable -> variable.getName().equalsIgnoreCase(name));
        Variable flag = out.hidden(taken ? "@" + name : name, out.terms.bool(), Role.TEMPORARY);
        flag.setHidden(taken);
        flag.setSource(task.getSource());
        return flag;
    }

    /** Returns the variables that it has added to the controller. */
    public List<Variable> takeEffect(Specification specification) {
        Set<Variable> earlier = Set.copyOf(program.getVariables());
        Timing timing = Timing.of(program, List.copyOf(program.getSchedule().getTasks()));
        whole.setBody(new Scheduler(out, program, timing, ran).step(specification, whole.getBody()));
        return program.getVariables().stream()
                .filter(variable -> !earlier.contains(variable))
                .toList();
    }
}
