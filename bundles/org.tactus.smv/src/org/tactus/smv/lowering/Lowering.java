package org.tactus.smv.lowering;

import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.language.Listing;
import org.tactus.language.Lowered;
import org.tactus.language.lowering.Emitter;
import org.tactus.language.lowering.Terms;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.CallSite;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Instruction;
import org.tactus.model.program.Operator;
import org.tactus.model.program.Program;
import org.tactus.model.program.ProgramFactory;
import org.tactus.model.program.Role;
import org.tactus.model.program.Statement;
import org.tactus.model.program.Task;
import org.tactus.model.program.Variable;
import org.tactus.model.requirement.Specification;
import org.tactus.smv.kernel.Action;
import org.tactus.smv.kernel.Cell;
import org.tactus.smv.kernel.Hazard;
import org.tactus.smv.kernel.Instance;
import org.tactus.smv.kernel.Site;
import org.tactus.smv.kernel.Term;
import org.tactus.smv.kernel.TransitionSystem;

/**
 * Makes a program whose body is one state of the model:
 *
 * <pre>
 * if first: the init assignments, then INIT
 * else:     the next assignments into next(x), then TRANS, then x := next(x)
 * settled:  the DEFINEs and INVAR
 * </pre>
 *
 * An input belongs to the way out of a state, so a carrier takes it to the step that makes the next one.
 */
public final class Lowering {
    private static final ProgramFactory FACTORY = ProgramFactory.eINSTANCE;

    private final TransitionSystem system;
    private final Program program = FACTORY.createProgram();
    private final Terms terms = new Terms(program);
    private final Storage storage = new Storage(program, terms);
    private final Emitter code;
    private final Map<Instance, CallSite> calls = new IdentityHashMap<>();
    private final Variable first;
    /** Set once an expression has had no value in this step. */
    private Optional<Variable> faulty = Optional.empty();

    private Lowering(TransitionSystem system) {
        this.system = system;
        code = new Emitter(terms, system.limits()::spend);
        system.cells().forEach(storage::declare);
        first = storage.hidden("#first", terms.bool(), Role.STATE);
    }

    public static Lowered lower(TransitionSystem system) {
        Lowering lowering = new Lowering(system);
        Specification specification = lowering.step();
        lowering.complete();
        return new Lowered(lowering.program, Listing.NONE, specification, Optional.empty(), Optional.empty());
    }

    private Specification step() {
        Emitter.Label transition = new Emitter.Label();
        Emitter.Label made = new Emitter.Label();
        code.jump(terms.not(terms.reference(first)), transition);
        perform(system.initial(), this::inState, storage::of, Stream.empty());
        code.jump(terms.truth(true), made);
        code.place(transition);
        transition();
        code.place(made);
        storage.standIns().forEach((cell, carrier) -> {
            if (cell.kind() == Cell.Kind.INPUT) {
                copy(carrier, storage.of(cell));
            }
        });
        code.assign(terms.reference(first), terms.truth(false));
        Instruction last = code.last();
        Formulas formulas = new Formulas(system);
        Translator end = perform(
                system.settled(),
                this::inState,
                storage::of,
                Stream.concat(system.justice().stream(), formulas.conditions()));
        system.justice().forEach(condition -> program.getFairness().add(end.expression(condition)));
        Specification specification = formulas.specification(end);
        program.setSettled(last.getNext());
        return specification;
    }

    private void transition() {
        // A variable keeps its value in a step of a process that does not assign it.
        system.transition().stream()
                .flatMap(action -> action instanceof Action.Assign assign
                                && !assign.guard().is(true)
                        ? Stream.of(assign.cell())
                        : Stream.empty())
                .distinct()
                .forEach(cell -> copy(storage.next(cell), storage.of(cell)));
        perform(system.transition(), this::inTransition, storage::next, Stream.empty());
        storage.standIns().forEach((cell, next) -> {
            if (cell.kind() != Cell.Kind.INPUT) {
                copy(storage.of(cell), next);
            }
        });
    }

    private Variable inState(Term.Read read) {
        return storage.of(read.cell());
    }

    private Variable inTransition(Term.Read read) {
        if (read.cell().kind() == Cell.Kind.INPUT) {
            return storage.carrier(read.cell());
        }
        return read.next() ? storage.next(read.cell()) : storage.of(read.cell());
    }

    private void copy(Variable target, Variable source) {
        code.assign(terms.reference(target), terms.reference(source));
    }

    private Translator perform(
            List<Action> actions,
            Function<Term.Read, Variable> reads,
            Function<Cell, Variable> writes,
            Stream<Term> later) {
        Translator translator = new Translator(
                storage, terms, code, reads, Stream.concat(actions.stream().flatMap(Action::terms), later));
        for (Action action : actions) {
            Expression value = translator.expression(action.value());
            Map<Hazard, Expression> faults = new LinkedHashMap<>();
            action.evaluation().faults().forEach((hazard, fails) -> faults.put(hazard, translator.expression(fails)));
            Emitter.Label skipped = new Emitter.Label();
            if (action instanceof Action.Assign assign && !assign.guard().is(true)) {
                code.jump(terms.not(translator.expression(assign.guard())), skipped);
            }
            Runnable emit = () -> {
                faults.forEach(this::check);
                if (action instanceof Action.Assign assign) {
                    write(writes.apply(assign.cell()), value, translator);
                } else if (action instanceof Action.Show show) {
                    Variable shown = storage.shown(show);
                    write(shown, value, translator);
                    translator.remember(show.value(), shown);
                } else if (action instanceof Action.Constrain) {
                    assume(
                            value,
                            actions != system.transition() || action.value().has(Term.Trait.NEXT) || !faults.isEmpty());
                }
            };
            if (action.site().implied()) {
                emit.run();
            } else {
                code.within(statement(action.site()), emit);
            }
            code.place(skipped);
        }
        return translator;
    }

    private void write(Variable target, Expression value, Translator translator) {
        code.assign(terms.reference(target), translator.as((BitVectorType) target.getType(), value));
    }

    private void check(Hazard hazard, Expression fails) {
        Variable flag = faulty.orElseGet(() -> storage.hidden("#faulty", terms.bool(), Role.TEMPORARY));
        faulty = Optional.of(flag);
        code.check(hazard.fault(), terms.not(fails), hazard.source(), hazard.claim());
        code.assign(terms.reference(flag), terms.binary(Operator.OR, terms.reference(flag), fails));
    }

    /** A value that a fault has spoiled must not rule out the step that shows the fault. */
    private void assume(Expression condition, boolean spoilable) {
        code.assume(
                spoilable && faulty.isPresent()
                        ? terms.binary(Operator.OR, condition, terms.reference(faulty.get()))
                        : condition);
    }

    private Statement statement(Site site) {
        Statement statement = FACTORY.createStatement();
        statement.setSource(site.source());
        statement.setCall(callOf(site.instance()));
        return statement;
    }

    private @Nullable CallSite callOf(Instance instance) {
        if (instance.parent().isPresent() && !calls.containsKey(instance)) {
            Instance parent = instance.parent().get();
            CallSite call = FACTORY.createCallSite();
            call.setName(instance.name()
                    .substring(
                            instance.name().startsWith(parent.qualify(""))
                                    ? parent.qualify("").length()
                                    : 0));
            call.setSource(instance.source());
            call.setCaller(callOf(parent));
            program.getCalls().add(call);
            calls.put(instance, call);
        }
        return calls.get(instance);
    }

    private void complete() {
        Emitter initial = new Emitter(terms, system.limits()::spend);
        initial.assign(terms.reference(first), terms.truth(true));
        Task task = FACTORY.createTask();
        task.setName(system.top().module().getName());
        task.setBody(code.body());
        program.setName(task.getName());
        program.setSource(system.top().source());
        program.setInitial(initial.body());
        program.getTasks().add(task);
        program.setFirst(first);
        program.setInitialIsStep(true);
        program.setCaseSensitive(true);
        program.setSynchronous(true);
    }
}
