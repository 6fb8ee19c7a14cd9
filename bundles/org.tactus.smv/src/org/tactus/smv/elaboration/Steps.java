package org.tactus.smv.elaboration;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tactus.model.InputException;
import org.tactus.model.program.Fault;
import org.tactus.smv.elaboration.Meanings.Equation;
import org.tactus.smv.elaboration.Targets.Time;
import org.tactus.smv.kernel.Action;
import org.tactus.smv.kernel.Algebra;
import org.tactus.smv.kernel.Cell;
import org.tactus.smv.kernel.Evaluation;
import org.tactus.smv.kernel.Hazard;
import org.tactus.smv.kernel.Hazards;
import org.tactus.smv.kernel.Rewriting;
import org.tactus.smv.kernel.Site;
import org.tactus.smv.kernel.Splitting;
import org.tactus.smv.kernel.Term;
import org.tactus.smv.kernel.Type;

/**
 * Gathers what a step does. Whatever the model leaves open is read from a choice, which is an input of the step. So assignments
 * alone never rule a step out, and a run is fixed by its inputs.
 */
final class Steps {
    final List<Cell> cells = new ArrayList<>();
    final List<Action.Assign> initial = new ArrayList<>();
    final List<Action.Assign> transition = new ArrayList<>();
    final List<Action> initialConstraints = new ArrayList<>();
    final List<Action> transitionConstraints = new ArrayList<>();
    final List<Action> settled = new ArrayList<>();

    /** An assignment whose value may be a set. */
    private record Rule(Site site, boolean next, Term guard, Term value) {}

    private final Expressions expressions;
    private final Algebra algebra;
    private final Hazards hazards;
    private final Map<String, Rewriting> frames = new HashMap<>();

    Steps(Expressions expressions) {
        this.expressions = expressions;
        algebra = expressions.algebra;
        hazards = expressions.hazards;
    }

    void variable(Entity.Variable variable, Targets targets) {
        Cell cell = variable.cell();
        Term meaning = ((Value.Scalar) expressions.meanings.of(cell.name())).term();
        if (meaning != algebra.read(cell)) {
            Site site = targets.of(cell, Time.ALWAYS).get(0).assignment().site();
            settled.add(new Action.Show(site, cell.name(), cell.type(), evaluate(meaning), Optional.empty()));
            return;
        }
        cells.add(cell);
        if (cell.kind() != Cell.Kind.INPUT) {
            assign(cell, rules(cell, targets), new Site(cell.source(), variable.owner()));
        }
    }

    private List<Rule> rules(Cell cell, Targets targets) {
        List<Rule> rules = new ArrayList<>();
        Term always = algebra.truth(true);
        for (Equation equation : targets.of(cell, Time.INIT)) {
            rules.add(new Rule(
                    equation.assignment().site(),
                    false,
                    always,
                    Reading.STATE.require(equation.value().get(), "init(...)")));
        }
        for (Equation equation : targets.of(cell, Time.NEXT)) {
            String process = equation.assignment().instance().process();
            Term value = equation.value().get().term();
            // Two processes that read each other's next values make no circle, as only one runs.
            Rewriting frame = frames.computeIfAbsent(
                    process, key -> Rewriting.keeping(algebra, read -> targets.isKeptBy(process, read)));
            rules.add(new Rule(
                    equation.assignment().site(),
                    true,
                    expressions.meanings.runs(process),
                    value.has(Term.Trait.NEXT) ? frame.apply(value) : value));
        }
        for (Equation equation : targets.of(cell, Time.ALWAYS)) {
            Term set = equation.value().get().term();
            rules.add(new Rule(equation.assignment().site(), false, always, set));
            rules.add(new Rule(equation.assignment().site(), true, always, expressions.next(set)));
        }
        return rules;
    }

    private void assign(Cell cell, List<Rule> rules, Site declaration) {
        BigInteger members = rules.stream()
                .map(rule -> expressions.members.size(rule.value()))
                .reduce(BigInteger.ONE, BigInteger::max);
        Term index = members.equals(BigInteger.ONE)
                ? algebra.number(0)
                : choice("choice", cell, new Type.Range(BigInteger.ZERO, members.subtract(BigInteger.ONE)));
        for (Rule rule : rules) {
            Term member = expressions.members.pick(rule.value(), index, BigInteger.ZERO);
            (rule.next() ? transition : initial)
                    .add(assignment(
                            rule.site(),
                            cell,
                            rule.guard(),
                            expressions.store(member, cell, rule.site().source())));
        }
        List<List<Action.Assign>> open = new ArrayList<>();
        if (rules.stream().allMatch(Rule::next)) {
            open.add(initial);
        }
        if (cell.kind() != Cell.Kind.FROZEN && rules.stream().noneMatch(Rule::next)) {
            open.add(transition);
        }
        if (!open.isEmpty()) {
            Action.Assign free = assignment(declaration, cell, algebra.truth(true), choice("any", cell, cell.type()));
            open.forEach(assignments -> assignments.add(free));
        }
    }

    private Term choice(String word, Cell of, Type type) {
        Cell choice = new Cell(word + "(" + of.name() + ")", type, Cell.Kind.CHOICE, of.source());
        cells.add(choice);
        return algebra.read(choice);
    }

    private Action.Assign assignment(Site site, Cell cell, Term guard, Term value) {
        return new Action.Assign(site, cell, guard, evaluate(value));
    }

    void constraint(String keyword, Operand condition, Site site) {
        Term term = condition.truth();
        if (!keyword.equals("TRANS")) {
            Reading.STATE.require(condition, keyword);
        }
        List<Action> actions = switch (keyword) {
            case "INIT" -> initialConstraints;
            case "TRANS" -> transitionConstraints;
            default -> settled;
        };
        actions.add(new Action.Constrain(site, evaluate(term)));
    }

    /** A DEFINE need have a value only where it is used. One that reads the next state, or is a set, is not shown. */
    void define(String name, Value value, Site site) {
        if (value instanceof Value.Row row) {
            for (int i = 0; i < row.elements().size(); i++) {
                define(
                        name + "[" + row.low().add(BigInteger.valueOf(i)) + "]",
                        row.elements().get(i),
                        site);
            }
        } else if (value instanceof Value.Scalar scalar
                && !scalar.term().has(Term.Trait.NEXT)
                && !scalar.term().has(Term.Trait.SET)) {
            Term term = hazards.total(scalar.term());
            Optional<String> caveat = hazards.possibleIn(scalar.term()).keySet().stream()
                    .findFirst()
                    .map(hazard -> "%s has a meaningful value only where %s, in line %d"
                            .formatted(name, hazard.claim(), hazard.source().line()));
            algebra.limits().spend(name.length() / Byte.SIZE + 1L);
            settled.add(new Action.Show(
                    site,
                    name,
                    term.type(),
                    new Evaluation(expressions.members.fit(term, term.type()), Map.of()),
                    caveat));
        }
    }

    /** The condition as a formula or a fairness constraint reads it. */
    Term observe(Term condition, Site site) {
        Evaluation evaluation = evaluate(condition);
        if (!evaluation.faults().isEmpty()) {
            settled.add(new Action.Observe(site, evaluation));
        }
        return evaluation.value();
    }

    /** Whether the transition into this state, if there was one, met the condition. */
    Term monitor(Term condition, Site site) {
        Cell monitor = new Cell("met(" + cells.size() + ")", Type.BOOLEAN, Cell.Kind.MONITOR, site.source());
        Term always = algebra.truth(true);
        cells.add(monitor);
        initial.add(assignment(site, monitor, always, always));
        transition.add(assignment(site, monitor, always, condition));
        return algebra.read(monitor);
    }

    /** As in NuSMV, a case must match for all values, reachable or not. Any other fault is refused only if it is certain. */
    private Evaluation evaluate(Term term) {
        Map<Hazard, Term> faults = hazards.possibleIn(term);
        faults.forEach((hazard, fails) -> {
            if (hazard.fault() == Fault.CASE && hazards.search(fails) instanceof Splitting.When when) {
                String values = when.values().isEmpty() ? "" : " when " + String.join(" & ", when.values());
                throw new InputException(
                        hazard.source(),
                        "case",
                        "no branch of this case matches" + values + "; add one that starts with TRUE");
            } else if (fails.is(true)) {
                throw new InputException(
                        hazard.source(),
                        hazard.fault().getLiteral(),
                        "expected that " + hazard.claim() + ", but that is never so");
            }
        });
        return new Evaluation(hazards.total(term), faults);
    }
}
