package org.tactus.iec.checking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Path;
import org.tactus.iec.tree.Routine;
import org.tactus.iec.tree.Task;
import org.tactus.language.xtext.Spans;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;

/** Checks a configuration. Its body calls its programs in order, and where that is not all, its tasks say who calls which. */
final class Configurations {
    /**
     * A task, or a resource's background, with the calls of its programs.
     *
     * @param name that of the task, or of the first program in the background
     */
    private record Runner(EObject resource, Name name, TaskSettings settings, List<Action> calls) {}

    private final Definition definition;
    private final Consumer<Diagnostic> problems;
    private final Map<Routine, Set<Optional<Integer>>> periods;
    private final List<Action> actions = new ArrayList<>();
    private final Map<EObject, Runner> inUse = new LinkedHashMap<>();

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
        Map<EObject, TaskSettings> settings = new HashMap<>();
        for (TaskDeclaration task : tasks) {
            TaskDeclaration earlier = byName.putIfAbsent(Project.key(task.getName()), task);
            if (earlier != null) {
                scope.project().duplicate(task.getName(), earlier.getName());
            }
            settings.put(task, TaskSettings.of(task, scope, problems));
        }
        for (ProgramInstance program : programs) {
            try {
                Optional<TaskDeclaration> task =
                        Optional.ofNullable(program.getTask()).map(name -> task(name, byName, scope));
                Runner runner = inUse.computeIfAbsent(
                        task.isPresent() ? task.get() : owner,
                        key -> new Runner(
                                owner,
                                task.map(TaskDeclaration::getName).orElse(program.getName()),
                                settings.getOrDefault(key, TaskSettings.NONE),
                                new ArrayList<>()));
                run(program, runner, scope);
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

    private void run(ProgramInstance program, Runner runner, Scope scope) {
        Field instance = scope.variable(program.getName()).orElseThrow();
        if (!(Types.modelled(instance.type()) instanceof Routine type)) {
            return;
        }
        for (Routine unit : List.of(type, definition.routine())) {
            periods.computeIfAbsent(unit, key -> new HashSet<>())
                    .add(runner.settings().period());
        }
        Calls calls = new Calls(scope);
        Origin origin = Origin.of(program);
        Call call =
                calls.bind(type, Optional.of(new Path.Whole(instance)), calls.actuals(program.getArguments()), origin);
        Action step = new Action.Step(origin.source(), List.of(new Action.Invoke(call)), Optional.empty());
        actions.add(step);
        runner.calls().add(step);
    }

    /** In the order of the source. There are none if one task runs all programs, and no event releases it. */
    List<Task> tasks() {
        List<Task> tasks = new ArrayList<>();
        if (inUse.size() > 1
                || inUse.values().stream()
                        .anyMatch(runner -> runner.settings().event().isPresent())) {
            inUse.forEach((owner, runner) -> {
                try {
                    tasks.add(scheduled(runner, owner == runner.resource()));
                } catch (InputException refusal) {
                    refuse(refusal);
                }
            });
        }
        tasks.sort(Comparator.comparingInt(task -> task.source().offset()));
        return tasks;
    }

    private Task scheduled(Runner runner, boolean inBackground) {
        String name = runner.name().getText();
        TaskSettings settings = runner.settings();
        if (runner.resource() != inUse.values().iterator().next().resource()) {
            throw unscheduled(runner, "%s runs on a second resource, and only one processor is modelled");
        } else if (inBackground) {
            throw unscheduled(
                    runner, "%s has no task, so nothing limits how often other tasks pre-empt it; give it one");
        } else if (settings.priority().isEmpty() && inUse.size() > 1) {
            throw unscheduled(runner, "the task %s has no PRIORITY, so it is not known which task pre-empts which");
        } else if (settings.interval().isEmpty()) {
            throw unscheduled(
                    runner,
                    settings.event().isPresent()
                            ? "the event task %s needs a least distance between its releases; give it as INTERVAL"
                            : "the task %s needs a constant INTERVAL above 0, as there are several tasks");
        }
        return new Task(
                name,
                Spans.of(runner.name()),
                settings.priority().orElse(0),
                settings.interval().get(),
                settings.event(),
                runner.calls());
    }

    private static InputException unscheduled(Runner runner, String cause) {
        return Code.UNSUPPORTED.at(runner.name(), cause, runner.name().getText());
    }

    /** The programs can still be verified one at a time, so it is an error only for whoever verifies the configuration. */
    private void refuse(InputException refusal) {
        Diagnostic error = refusal.diagnostics().get(0);
        problems.accept(Diagnostic.warning(error.source(), error.code(), error.message()));
        problems.accept(error);
    }
}
