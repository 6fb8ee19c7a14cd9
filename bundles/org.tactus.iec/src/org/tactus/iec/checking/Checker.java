package org.tactus.iec.checking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.tactus.iec.grammar.ast.Configuration;
import org.tactus.iec.grammar.ast.LeftOut;
import org.tactus.iec.grammar.ast.Name;
import org.tactus.iec.grammar.ast.Pou;
import org.tactus.iec.grammar.ast.Source;
import org.tactus.iec.syntax.Mentions;
import org.tactus.iec.syntax.Wreck;
import org.tactus.iec.tree.Action;
import org.tactus.iec.tree.Application;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Implementation;
import org.tactus.iec.tree.Members;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Routine;
import org.tactus.iec.tree.Task;
import org.tactus.language.Unit;
import org.tactus.language.xtext.Spans;
import org.tactus.model.Diagnostic;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;

/** Checks files that may refer to each other. */
public final class Checker {
    private final Project project;
    private final List<Source> sources;
    private final Map<Routine, Implementation> implementations = new HashMap<>();
    private final Map<Routine, Set<Optional<Integer>>> periods = new HashMap<>();
    private final Map<Routine, List<Task>> tasks = new HashMap<>();

    /** The trees must be free of syntax errors. */
    public Checker(List<Source> sources) {
        this(sources, List.of(), Set.of());
    }

    /**
     * @param wrecks what has been left out of the trees
     * @param unknown the keys of the units that get free outputs in place of their bodies
     */
    public Checker(List<Source> sources, List<Wreck> wrecks, Set<String> unknown) {
        this.sources = sources;
        project = new Project(unknown);
        sources.forEach(project::declare);
        wrecks.forEach(project::declare);
        // Declarations come before bodies, which must know every enumeration. Both may bring in standard blocks.
        project.types.values().forEach(Deferred::get);
        project.listed.fields();
        for (int index = 0; index < project.definitions.size(); index++) {
            project.definitions.get(index).routine();
        }
        for (int index = 0; index < project.definitions.size(); index++) {
            implement(project.definitions.get(index));
        }
    }

    private void implement(Definition definition) {
        Set<Diagnostic> refusals = new LinkedHashSet<>();
        Consumer<Diagnostic> problems = problem -> {
            if (problem.isError()) {
                refusals.add(problem);
            }
            if (!Problems.isRefusal(problem)) {
                project.problems.add(problem);
            }
        };
        List<Action> actions = List.of();
        if (definition.isUnknown()) {
            actions = new FreeBody(project, definition).actions();
        } else if (definition.syntax() instanceof Configuration configuration) {
            Configurations checked = new Configurations(definition, problems, periods);
            actions = checked.check(configuration);
            tasks.put(definition.routine(), checked.tasks());
            if (!refusals.stream().allMatch(Problems::isRefusal)
                    || project.damage.toUnit(definition.key()).isPresent()) {
                forgetPeriods(definition.routine());
            }
        } else if (definition.syntax() instanceof Pou pou
                && !(pou.getBody() instanceof LeftOut
                        && project.damage.toUnit(definition.key()).isPresent())) {
            actions = new Bodies(definition, problems).check(pou);
        }
        project.damage.toUnit(definition.key()).ifPresent(refusals::add);
        implementations.put(definition.routine(), new Implementation(actions, List.copyOf(refusals)));
    }

    /** With an error, a configuration may run its programs at other intervals than those that could be read. */
    private void forgetPeriods(Routine configuration) {
        for (Field instance : configuration.members().all()) {
            if (instance.type() instanceof Routine program) {
                periods.computeIfAbsent(program, key -> new HashSet<>()).add(Optional.empty());
            }
        }
    }

    /** A declaration for each unknown unit that the files use and lack. They must be checked again with these. */
    public List<SourceFile> sketches() {
        return project.unknown.isEmpty() ? List.of() : Sketcher.declarations(project, sources);
    }

    /** Whether a unit of this key gets free outputs. */
    public boolean frees(String key) {
        return project.definitions.stream()
                .anyMatch(unit -> unit.isUnknown() && unit.key().equals(key));
    }

    /** In the order of the source. */
    public List<Diagnostic> diagnostics() {
        Map<String, Integer> files = new HashMap<>();
        sources.forEach(source -> files.putIfAbsent(Spans.file(source).name(), files.size()));
        Comparator<Span> order = Comparator.<Span>comparingInt(span -> files.getOrDefault(span.file(), -1))
                .thenComparingInt(Span::offset);
        return project.problems.all().stream()
                .sorted(Comparator.comparing(problem -> Objects.requireNonNull(problem.source()), order))
                .toList();
    }

    /** The user's, in the order of the source, and then those that cannot be read. Unknown ones are left out. */
    public List<Unit> units() {
        Set<String> unchecked = new HashSet<>(project.damage.wrecks().keySet());
        unchecked.addAll(project.unknown);
        Set<String> used = new HashSet<>(project.absent.values());
        unchecked.forEach(key -> project.mentionsIn(key).wholes().stream()
                .filter(name -> !name.equals(key))
                .forEach(used::add));
        List<Unit> units = new ArrayList<>();
        for (Definition unit : project.definitions) {
            if (!unit.isStandard() && !unit.isUnknown()) {
                units.add(new Unit(
                        unit.routine().name(), unit.routine().source(), !unit.isUsed() && !used.contains(unit.key())));
            }
        }
        project.damage.wrecks().forEach((key, wrecks) -> {
            Origin name = wrecks.get(0).unit().orElseThrow();
            if (project.defined(key).isEmpty()) {
                units.add(new Unit(name.text(), name.source(), !used.contains(key)));
            }
        });
        return units;
    }

    /** @throws InputException if the unit cannot be read */
    public Routine routine(Unit unit) {
        String key = Members.key(unit.name());
        Damage.refuse(project.damage.toUnit(key));
        return project.defined(key).orElseThrow().routine();
    }

    /** The errors in the unit that has this one, itself included. */
    public List<Diagnostic> errorsBeside(Diagnostic error) {
        List<Diagnostic> errors =
                diagnostics().stream().filter(Diagnostic::isError).toList();
        return project.definitions.stream()
                .map(unit -> Spans.of(unit.syntax()))
                .filter(unit -> errors.contains(error) && lies(error, unit))
                .findFirst()
                .map(unit -> errors.stream().filter(other -> lies(other, unit)).toList())
                .orElse(List.of(error));
    }

    private static boolean lies(Diagnostic problem, Span unit) {
        Span place = problem.source();
        return place != null
                && place.file().equals(unit.file())
                && unit.offset() <= place.offset()
                && place.offset() < unit.end();
    }

    /** What has an error is in it as a refusal. */
    public Application application() {
        Map<String, List<Field>> globals = new HashMap<>();
        project.globals.forEach((key, fields) ->
                globals.put(key, fields.stream().map(Deferred::get).toList()));
        Map<Routine, Integer> agreed = new HashMap<>();
        periods.forEach((unit, all) -> {
            if (all.size() == 1) {
                all.iterator().next().ifPresent(period -> agreed.put(unit, period));
            }
        });
        return new Application(implementations, globals, new Members(project.listed.fields()), users(), agreed, tasks);
    }

    /** By the text, since a unit with errors may use a program too. */
    private Map<Routine, Application.Users> users() {
        Map<Routine, Application.Users> users = new HashMap<>();
        project.programs
                .keySet()
                .forEach(program ->
                        users.put(program.routine(), new Application.Users(new HashSet<>(), new HashSet<>())));
        Set<String> keys = new HashSet<>(project.damage.wrecks().keySet());
        project.definitions.forEach(unit -> keys.add(unit.key()));
        for (String key : users.isEmpty() ? Set.<String>of() : keys) {
            Mentions mentions = project.mentionsIn(key);
            Optional<Routine> user = project.defined(key).map(Definition::routine);
            for (String name : mentions.roots()) {
                project.defined(name)
                        .map(program -> users.get(program.routine()))
                        .filter(known -> !name.equals(key)
                                && project.defined(key)
                                        .filter(unit -> unit.hides(name))
                                        .isEmpty())
                        .ifPresent(known -> {
                            known.all().add(user);
                            if (mentions.wholes().contains(name)) {
                                known.callers().add(user);
                            }
                        });
            }
        }
        return users;
    }

    /** The keys of the names that the files use and do not declare. */
    public Set<String> missing() {
        return project.missing;
    }

    /** What can be named at an offset in one of the files. */
    public Visible visibleAt(Source file, int offset) {
        Variables variables = project.listed;
        for (Definition definition : project.definitions) {
            if (definition.syntax().eContainer() == file
                    && Spans.of(definition.syntax()).offset() <= offset) {
                variables = definition.variables();
            }
        }
        return new Visible(project, variables);
    }

    /** Where the name is declared, if it is a use that has been resolved. */
    public Optional<Span> declaration(Name use) {
        return Optional.ofNullable(project.links.get(use));
    }
}
