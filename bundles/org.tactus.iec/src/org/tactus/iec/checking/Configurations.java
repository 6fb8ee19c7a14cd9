package org.tactus.iec.checking;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.emf.ecore.EObject;
import org.tactus.iec.grammar.ast.Configuration;
import org.tactus.iec.grammar.ast.Name;
import org.tactus.iec.grammar.ast.ProgramInstance;
import org.tactus.iec.grammar.ast.ResourceDeclaration;
import org.tactus.iec.grammar.ast.TaskDeclaration;
import org.tactus.iec.tree.Action;
import org.tactus.iec.tree.Call;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.Constants;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Path;
import org.tactus.iec.tree.Routine;
import org.tactus.language.xtext.Spans;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;

/** Checks a configuration. Its body calls its programs in order, which is right only if one task runs them all. */
final class Configurations {
    /** A task, or a resource's background, where the programs without a task run. */
    private record Schedule(EObject owner, Optional<Integer> period, Optional<InputException> refusal) {}

    private final Definition definition;
    private final Consumer<Diagnostic> problems;
    private final Map<Routine, Set<Optional<Integer>>> periods;
    private final List<Action> actions = new ArrayList<>();
    private final Set<EObject> inUse = new HashSet<>();

    /** Adds to the periods at which each unit runs. */
    Configurations(Definition definition, Consumer<Diagnostic> problems, Map<Routine, Set<Optional<Integer>>> periods) {
        this.definition = definition;
        this.problems = problems;
        this.periods = periods;
    }

    List<Action> check(Configuration configuration) {
        resource(configuration, definition.variables().scope(), configuration.getTasks(), configuration.getPrograms());
        for (ResourceDeclaration resource : configuration.getResources()) {
            resource(resource, definition.variables(resource).scope(), resource.getTasks(), resource.getPrograms());
        }
        return actions;
    }

    private void resource(EObject owner, Scope scope, List<TaskDeclaration> tasks, List<ProgramInstance> programs) {
        Map<String, TaskDeclaration> byName = new LinkedHashMap<>();
        Map<TaskDeclaration, Schedule> schedules = new HashMap<>();
        for (TaskDeclaration task : tasks) {
            TaskDeclaration earlier = byName.putIfAbsent(Project.key(task.getName()), task);
            if (earlier != null) {
                scope.project().duplicate(task.getName(), earlier.getName());
            }
            schedules.put(task, schedule(task, scope));
        }
        for (ProgramInstance program : programs) {
            try {
                Name task = program.getTask();
                Schedule background = new Schedule(owner, Optional.empty(), Optional.empty());
                run(
                        program,
                        task == null ? background : Objects.requireNonNull(schedules.get(task(task, byName, scope))),
                        scope);
            } catch (InputException failure) {
                failure.diagnostics().forEach(problems);
            }
        }
    }

    private static TaskDeclaration task(Name name, Map<String, TaskDeclaration> tasks, Scope scope) {
        TaskDeclaration task = tasks.get(Project.key(name));
        if (task == null) {
            String hint = scope.project()
                    .suggestions
                    .hint(
                            name.getText(),
                            () -> tasks.values().stream()
                                    .map(each -> each.getName().getText()));
            throw Code.UNKNOWN_NAME.at(name, "there is no task named %s%s", name.getText(), hint);
        }
        scope.project().links.put(name, Spans.of(task.getName()));
        return task;
    }

    private void run(ProgramInstance program, Schedule schedule, Scope scope) {
        Field instance = scope.variable(program.getName()).orElseThrow();
        if (!(Types.modelled(instance.type()) instanceof Routine type)) {
            return;
        }
        for (Routine unit : List.of(type, definition.routine())) {
            periods.computeIfAbsent(unit, key -> new HashSet<>()).add(schedule.period());
        }
        Calls calls = new Calls(scope);
        Origin origin = Origin.of(program);
        Call call =
                calls.bind(type, Optional.of(new Path.Whole(instance)), calls.actuals(program.getArguments()), origin);
        actions.add(new Action.Step(origin.source(), List.of(new Action.Invoke(call)), Optional.empty()));
        if (inUse.add(schedule.owner()) && inUse.size() > 1) {
            refuse(Code.UNSUPPORTED.at(
                    program.getName(),
                    "several tasks are not supported, and %s runs in another task than the programs before it; verify"
                            + " one program at a time with --unit",
                    instance.name()));
        } else {
            schedule.refusal().ifPresent(this::refuse);
        }
    }

    /** The programs can still be verified one at a time, so it is an error only for whoever verifies the configuration. */
    private void refuse(InputException refusal) {
        Diagnostic error = refusal.diagnostics().get(0);
        problems.accept(Diagnostic.warning(error.source(), error.code(), error.message()));
        problems.accept(error);
    }

    private Schedule schedule(TaskDeclaration task, Scope scope) {
        Optional<Integer> period = Optional.empty();
        Optional<InputException> refusal = Optional.empty();
        try {
            for (Actual actual : new Calls(scope).actuals(task.getArguments())) {
                Operand operand = actual.operand();
                switch (actual.name()
                        .filter(name -> !actual.output())
                        .map(Project::key)
                        .orElse("")) {
                    case "PRIORITY" -> Initializers.constant(operand.number());
                    case "INTERVAL" -> period = interval(operand);
                    case "SINGLE" ->
                        refusal = Optional.of(Code.UNSUPPORTED.at(
                                actual.node(), "a task that an event starts (SINGLE) is not supported"));
                    default ->
                        throw Code.ARGUMENTS.at(actual.node(), "a task takes INTERVAL, PRIORITY and SINGLE, by name");
                }
            }
        } catch (InputException failure) {
            failure.diagnostics().forEach(problems);
        }
        return new Schedule(task, refusal.isPresent() ? Optional.empty() : period, refusal);
    }

    /** With an interval of 0, or one that the program can change, a cycle may take any time. */
    private static Optional<Integer> interval(Operand operand) {
        return Constants.of(operand.as(Elementary.TIME))
                .filter(time -> time.signum() > 0)
                .map(BigInteger::intValueExact);
    }
}
