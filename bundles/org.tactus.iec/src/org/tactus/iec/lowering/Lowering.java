package org.tactus.iec.lowering;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.tactus.iec.tree.Application;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Implementation;
import org.tactus.iec.tree.Routine;
import org.tactus.language.Listing;
import org.tactus.language.Lowered;
import org.tactus.language.Semantics;
import org.tactus.language.lowering.Emitter;
import org.tactus.language.lowering.Terms;
import org.tactus.model.InputException;
import org.tactus.model.Span;
import org.tactus.model.program.Body;
import org.tactus.model.program.Constant;
import org.tactus.model.program.Convert;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Place;
import org.tactus.model.program.Program;
import org.tactus.model.program.ProgramFactory;
import org.tactus.model.program.Reference;
import org.tactus.model.program.Role;
import org.tactus.model.program.Task;
import org.tactus.model.program.Variable;
import org.tactus.model.support.Uses;

/** Builds the program of one unit, and holds what all of its frames share. */
public final class Lowering {
    private static final ProgramFactory FACTORY = ProgramFactory.eINSTANCE;

    private final Application application;
    private final Program program = FACTORY.createProgram();
    private final Terms terms = new Terms(program);
    private final ModelTypes types;
    private final Budget budget;
    private final Surroundings surroundings;
    private final Memory memory;
    private final Globals globals;
    private final Programs programs;
    private Emitter code;

    /** The names of the variables that several tasks use. Each read of one is an instruction of its own. */
    private final Set<String> contended;

    /** Without recursion, the variables of a function or an accumulator are needed by one call at a time. */
    private final Map<Field, Location> shared = new IdentityHashMap<>();

    private final Map<Routine, Set<Span>> bodies = new LinkedHashMap<>();
    private final List<Listing.Condition> conditions = new ArrayList<>();

    private Lowering(Application application, Routine unit, Semantics semantics, Set<String> contended) {
        this.application = application;
        this.contended = contended;
        types = new ModelTypes(terms, semantics);
        budget = new Budget(unit);
        surroundings = new Surroundings(unit.kind() == Routine.Kind.CONFIGURATION);
        memory = new Memory(program, terms, types, budget, surroundings);
        globals = new Globals(application, unit, memory, surroundings);
        programs = new Programs(application, memory, surroundings);
        code = new Emitter(terms, budget::spend);
    }

    /** @throws InputException if the unit needs what cannot be modelled, or passes a limit */
    public static Lowered of(Application application, Routine unit, Semantics semantics) {
        Lowered lowered = new Lowering(application, unit, semantics, Set.of()).lower(unit);
        // Which variables the tasks have in common shows only once their calls are written out.
        Set<String> contended = Uses.contendedIn(lowered.program().getTasks()).stream()
                .map(Variable::getName)
                .collect(Collectors.toSet());
        return contended.isEmpty() ? lowered : new Lowering(application, unit, semantics, contended).lower(unit);
    }

    private Lowered lower(Routine unit) {
        program.setName(unit.name());
        program.setSource(unit.source());
        Frame frame = new Frame(this, unit, Optional.empty(), Optional.empty(), null);
        Boundary boundary = new Boundary(frame, surroundings);
        boundary.declare();
        Actions actions = new Actions(frame);
        actions.refresh(Field::isParameter);
        List<org.tactus.iec.tree.Task> tasks = application.tasks().getOrDefault(unit, List.of());
        if (tasks.isEmpty()) {
            actions.body();
            addTask(unit.name(), unit.source()).setPeriod(application.periods().get(unit));
        } else {
            actions.refuseErrors();
            tasks.forEach(task -> lower(task, frame));
        }
        globals.addUnnamed();
        memory.addresses().refuseOverlaps();
        boundary.close();
        return Lowered.of(program, Listing.of(bodies.values(), conditions));
    }

    private void lower(org.tactus.iec.tree.Task declared, Frame frame) {
        // A task can call a function while another is inside it.
        shared.clear();
        new Actions(frame).lower(declared.actions());
        Task task = addTask(declared.name(), declared.source());
        task.setPeriod(declared.interval());
        task.setPriority(declared.priority());
        task.setSporadic(declared.event().isPresent());
        declared.event().ifPresent(event -> {
            code.assume(new Values(frame).single(event));
            task.getEvents().addAll(Uses.in(takeBody()));
        });
    }

    private Task addTask(String name, Span source) {
        Task task = FACTORY.createTask();
        task.setName(name);
        task.setSource(source);
        task.setBody(takeBody());
        program.getTasks().add(task);
        return task;
    }

    private Body takeBody() {
        Body body = code.body();
        code = new Emitter(terms, budget::spend);
        return body;
    }

    /** What the place holds. If another task can change it, it is read now and once. */
    Expression read(Place place) {
        boolean once = !contended.isEmpty()
                && Uses.variablesOf(place).stream().anyMatch(variable -> contended.contains(variable.getName()));
        return once ? save(place) : place;
    }

    void list(Routine routine, Span statement) {
        if (!routine.standard()) {
            bodies.computeIfAbsent(routine, key -> new LinkedHashSet<>()).add(statement);
        }
    }

    void list(Listing.Condition condition) {
        conditions.add(condition);
    }

    Location intermediate(Field field) {
        return shared.computeIfAbsent(field, key -> memory.intermediate(field.type(), field.source()));
    }

    Location local(Routine function, Field field) {
        String copy =
                program.getTasks().isEmpty() ? "" : "#" + (program.getTasks().size() + 1);
        return shared.computeIfAbsent(
                field, key -> memory.allocate(field, function.name() + copy + "." + field.name(), Role.TEMPORARY));
    }

    /** The value in a form that is cheap to repeat, as long as nothing is written in between. */
    Expression keep(Expression value) {
        Expression core = value instanceof Convert convert ? convert.getOperand() : value;
        return core instanceof Reference || core instanceof Constant ? value : save(value);
    }

    /** The value as it is now, whatever is written later. */
    Expression save(Expression value) {
        if (value instanceof Constant) {
            return value;
        }
        Variable saved = memory.temporary(Terms.typeOf(value));
        code.assign(terms.reference(saved), value);
        return terms.reference(saved);
    }

    Implementation implementation(Routine routine) {
        return Objects.requireNonNull(application.implementations().get(routine));
    }

    Program program() {
        return program;
    }

    Terms terms() {
        return terms;
    }

    ModelTypes types() {
        return types;
    }

    Budget budget() {
        return budget;
    }

    Memory memory() {
        return memory;
    }

    Globals globals() {
        return globals;
    }

    Programs programs() {
        return programs;
    }

    Emitter code() {
        return code;
    }
}
