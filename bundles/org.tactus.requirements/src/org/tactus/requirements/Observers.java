package org.tactus.requirements;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.tactus.language.lowering.Bodies;
import org.tactus.language.lowering.Emitter;
import org.tactus.language.lowering.Terms;
import org.tactus.language.xtext.Spans;
import org.tactus.model.InputException;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Body;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Notation;
import org.tactus.model.program.Operator;
import org.tactus.model.program.Program;
import org.tactus.model.program.ProgramFactory;
import org.tactus.model.program.Role;
import org.tactus.model.program.Sample;
import org.tactus.model.program.Stopwatch;
import org.tactus.model.program.Task;
import org.tactus.model.program.Variable;
import org.tactus.model.support.Ranges;
import org.tactus.requirements.grammar.ast.Term;

/**
 * What remembers the past for a formula: previous values, and the clocks of sentences. Each is a few instructions at the end of
 * the program's step, which read the program and change nothing of it. So a wait of any length is one counter.
 */
final class Observers {
    private static final ProgramFactory FACTORY = ProgramFactory.eINSTANCE;

    /** Milliseconds, or else steps. */
    record Extent(int amount, boolean timed) {}

    /** As a stopwatch: at the start of a step it has grown if it was left running, and is 0 if not. */
    private record Clock(Variable time, Variable running) {}

    private final Program program;
    private final Terms terms;
    private final Optional<String> refusal;
    private final Emitter start;
    private final Emitter step;
    private final Map<String, Variable> known = new HashMap<>();
    private final Map<String, Integer> namesakes = new HashMap<>();
    private String owner = "";

    private Observers(Program program, Optional<String> refusal) {
        this.program = program;
        this.refusal = refusal;
        terms = new Terms(program);
        start = new Emitter(terms, size -> {});
        step = new Emitter(terms, size -> {});
    }

    static Observers of(Program program) {
        return new Observers(
                program,
                Optional.of("in an SMV model; use Y and X, or a variable of the model")
                        .filter(words -> program.isInitialIsStep()));
    }

    /** For a program that runs already. */
    static Observers none(Program program) {
        return new Observers(program, Optional.of("in an expression, which sees only one moment"));
    }

    /** The clocks that follow are named after this requirement. */
    void serve(String name) {
        owner = name;
    }

    /** What they read of the program. */
    Body code() {
        return step.body();
    }

    void install() {
        if (!known.isEmpty()) {
            Task task = program.getTasks().get(0);
            task.setBody(Bodies.sequence(task.getBody(), step.body()));
            program.setInitial(Bodies.sequence(program.getInitial(), start.body()));
        }
    }

    /** The value at the end of the step before, or at the cold start. */
    Expression previous(Expression value, Term term) {
        return once("previous(" + textOf(term) + ")", term, name -> {
            Variable before = variable(name, Terms.typeOf(value), Role.TEMPORARY);
            Variable kept = hidden("@" + name, Terms.typeOf(value));

            start.assign(terms.reference(kept), atColdStart(value));
            start.assign(terms.reference(before), terms.reference(kept));
            set(before, terms.reference(kept));
            set(kept, value);
            return before;
        });
    }

    private Expression atColdStart(Expression value) {
        if (value instanceof Sample sample) {
            return terms.reference(sample.getVariable());
        }
        Expression copy = EcoreUtil.copy(value);
        for (Sample sample : EcoreUtil2.getAllContentsOfType(copy, Sample.class)) {
            EcoreUtil.replace(sample, terms.reference(sample.getVariable()));
        }
        return copy;
    }

    /** True like the Q of a TON. A count of steps includes this one. */
    Expression held(Expression condition, Extent extent, Term term) {
        return once(textOf(term), term, name -> {
            Variable held = variable(name, terms.bool(), Role.STATE);
            Clock clock = clock("held", extent, term);
            Expression over = reached(clock, extent.timed() ? extent.amount() : extent.amount() - 1);
            set(held, and(condition, or(terms.reference(held), over)));
            set(clock.running, and(condition, terms.not(terms.reference(held))));
            // So does a TON, and a clock that is always equal to the program's own makes the proof easy.
            set(
                    clock.time,
                    terms.conditional(terms.reference(clock.running), terms.reference(clock.time), number(clock, 0)));
            return held;
        });
    }

    /** True in the step in which it is settled that the oldest open trigger gets no effect in time. */
    Expression overdue(Expression trigger, Expression effect, Extent extent, Term term) {
        return once(textOf(term), term, text -> {
            Variable overdue = variable(unique("overdue"), terms.bool(), Role.TEMPORARY);
            Clock clock = clock("waited", extent, term);
            Expression open = and(or(trigger, terms.reference(clock.running)), terms.not(effect));
            // With a long cycle, the effect may come in the first step after the deadline.
            set(overdue, or(reached(clock, extent.amount() + 1), and(open, reached(clock, extent.amount()))));
            set(clock.running, and(open, terms.not(terms.reference(overdue))));
            return overdue;
        });
    }

    /** True from each trigger on, until so much has passed. */
    Expression recent(Expression trigger, Extent extent, Term term) {
        return once(textOf(term), term, text -> {
            Variable recent = variable(unique("applies"), terms.bool(), Role.TEMPORARY);
            Clock clock = clock("since", extent, term);
            set(recent, or(trigger, and(terms.reference(clock.running), terms.not(reached(clock, extent.amount())))));
            set(clock.time, terms.conditional(trigger, number(clock, 0), terms.reference(clock.time)));
            set(clock.running, terms.reference(recent));
            return recent;
        });
    }

    private Expression once(String text, Term term, Function<String, Variable> maker) {
        if (refusal.isPresent()) {
            throw new InputException(
                    Spans.of(term), "unsupported", "there are no previous values, edges or durations " + refusal.get());
        }
        return terms.reference(known.computeIfAbsent(text, maker));
    }

    private static String textOf(Term term) {
        return NodeModelUtils.getTokenText(NodeModelUtils.getNode(term));
    }

    private Clock clock(String purpose, Extent extent, Term term) {
        String name = unique(purpose);
        BitVectorType type = extent.timed()
                ? time(0)
                : terms.integer(BigInteger.valueOf(extent.amount() + 1L).bitLength(), false);
        Clock clock = new Clock(variable(name, type, Role.STATE), hidden(name + ".running", terms.bool()));
        if (extent.timed()) {
            addStopwatch(clock, term);
        } else {
            Expression more = terms.binary(Operator.ADD, terms.reference(clock.time), number(clock, 1));
            set(clock.time, terms.conditional(terms.reference(clock.running), more, number(clock, 0)));
        }
        return clock;
    }

    private void addStopwatch(Clock clock, Term term) {
        if (program.isSynchronous()) {
            throw new InputException(
                    Spans.of(term), "unsupported", "a Quartz module has no clock; count steps, as in 3 steps");
        }
        Stopwatch stopwatch = FACTORY.createStopwatch();
        stopwatch.setTime(clock.time);
        stopwatch.setRunning(clock.running);
        program.getStopwatches().add(stopwatch);
        if (program.getElapsed() == null) {
            program.setElapsed(variable("@elapsed", time(1), Role.INPUT));
        }
    }

    private BitVectorType time(int least) {
        BitVectorType type = terms.newType("TIME", Integer.SIZE, true, Notation.DURATION);
        type.setLower(BigInteger.valueOf(least));
        type.setUpper(Ranges.greatest(type));
        return type;
    }

    private Expression reached(Clock clock, int amount) {
        return terms.binary(Operator.LESS_OR_EQUAL, number(clock, amount), terms.reference(clock.time));
    }

    private Expression number(Clock clock, int value) {
        return terms.constant((BitVectorType) clock.time.getType(), value);
    }

    private Expression and(Expression left, Expression right) {
        return terms.binary(Operator.AND, left, right);
    }

    private Expression or(Expression left, Expression right) {
        return terms.binary(Operator.OR, left, right);
    }

    private void set(Variable target, Expression value) {
        step.assign(terms.reference(target), value);
    }

    /** With a blank, which no name of the program has. */
    private String unique(String purpose) {
        String name = owner + ": " + purpose;
        int number = namesakes.merge(name, 1, Integer::sum);
        return number == 1 ? name : name + " " + number;
    }

    private Variable hidden(String name, BitVectorType type) {
        Variable variable = variable(name, type, Role.STATE);
        variable.setHidden(true);
        return variable;
    }

    private Variable variable(String name, BitVectorType type, Role role) {
        Variable variable = FACTORY.createVariable();
        variable.setName(name);
        variable.setType(type);
        variable.setRole(role);
        variable.setObserver(role != Role.INPUT);
        program.getVariables().add(variable);
        return variable;
    }
}
