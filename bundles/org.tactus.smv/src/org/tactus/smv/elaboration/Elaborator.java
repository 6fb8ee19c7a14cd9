package org.tactus.smv.elaboration;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;
import org.tactus.language.xtext.Spans;
import org.tactus.model.Span;
import org.tactus.model.requirement.Connective;
import org.tactus.model.requirement.Kind;
import org.tactus.smv.elaboration.Hierarchy.Placed;
import org.tactus.smv.grammar.ast.Assignments;
import org.tactus.smv.grammar.ast.Claim;
import org.tactus.smv.grammar.ast.Compassion;
import org.tactus.smv.grammar.ast.Constraint;
import org.tactus.smv.grammar.ast.Definition;
import org.tactus.smv.grammar.ast.Expr;
import org.tactus.smv.grammar.ast.Section;
import org.tactus.smv.kernel.Action;
import org.tactus.smv.kernel.Algebra;
import org.tactus.smv.kernel.Cell;
import org.tactus.smv.kernel.Instance;
import org.tactus.smv.kernel.Limits;
import org.tactus.smv.kernel.Property;
import org.tactus.smv.kernel.Site;
import org.tactus.smv.kernel.Temporal;
import org.tactus.smv.kernel.Temporal.Connected;
import org.tactus.smv.kernel.Term;
import org.tactus.smv.kernel.TransitionSystem;
import org.tactus.smv.kernel.Type;
import org.tactus.smv.syntax.Tree;

/** Makes one transition system of a module and all that it contains. */
public final class Elaborator {
    /** NuSMV's name for the input that says which process runs. */
    private static final String SELECTOR = "_process_selector_";

    private final Problems problems = new Problems();
    private final Instance top;
    private final Limits limits;
    private final Expressions expressions;
    private final Hierarchy hierarchy;
    private final Targets targets;
    private final Steps steps;
    private final List<Term> justice = new ArrayList<>();
    private final List<Property> compassion = new ArrayList<>();
    private final Map<String, Property> specifications = new LinkedHashMap<>();

    private Elaborator(Definition module, Library library) {
        top = new Instance("", module, Optional.empty(), Library.nameOf(module), Hierarchy.MAIN);
        limits = new Limits(top.source());
        expressions = new Expressions(library.symbolsUnder(module), new Algebra(limits));
        hierarchy = new Hierarchy(library, expressions, problems);
        targets = new Targets(expressions);
        steps = new Steps(expressions);
    }

    /** @throws InputException with all the errors that were found */
    public static TransitionSystem elaborate(Definition module, Library library) {
        return new Elaborator(module, library).system();
    }

    private TransitionSystem system() {
        hierarchy.declare(top);
        for (Placed<Section> section : hierarchy.sections) {
            if (section.node() instanceof Assignments assignments) {
                assignments
                        .getAssignments()
                        .forEach(each -> attempt(each, () -> targets.add(new Placed<>(each, section.instance()))));
            }
        }
        expressions.meanings.complete(selector(), targets.invariant());
        for (String name : expressions.names.all()) {
            attempt(() -> expressions.names.sourceOf(name), () -> add(name));
        }
        hierarchy.sections.forEach(section -> attempt(section.node(), () -> add(section)));
        problems.stopIfAny();
        List<Action> initial = Schedule.of(steps.initial, false, limits);
        List<Action> transition = Schedule.of(steps.transition, true, limits);
        initial.addAll(steps.initialConstraints);
        transition.addAll(steps.transitionConstraints);
        return new TransitionSystem(
                top,
                steps.cells,
                initial,
                transition,
                steps.settled,
                justice,
                compassion,
                List.copyOf(specifications.values()),
                limits);
    }

    private void attempt(EObject node, Runnable work) {
        attempt(() -> Spans.of(node), work);
    }

    private void attempt(Supplier<Span> place, Runnable work) {
        problems.attempt(() -> limits.at(place, () -> {
            work.run();
            return place;
        }));
    }

    private Optional<Cell> selector() {
        if (hierarchy.processes.size() == 1) {
            return Optional.empty();
        }
        Cell cell = new Cell(SELECTOR, new Type.Symbols(hierarchy.processes), Cell.Kind.INPUT, top.source());
        expressions.names.declare(SELECTOR, new Entity.Variable(cell, top), top.source());
        return Optional.of(cell);
    }

    private void add(String name) {
        Names names = expressions.names;
        Entity entity = names.find(name).orElseThrow();
        if (entity instanceof Entity.Variable variable) {
            steps.variable(variable, targets);
        } else if (entity instanceof Entity.Running running && name.equals(running.process() + ".running")) {
            steps.define(name, expressions.meanings.of(name), new Site(names.sourceOf(name), top, true));
        } else if (entity instanceof Entity.Macro macro
                && !macro.parameter()
                && names.target(macro.body(), macro.scope())
                        .filter(names::isInstance)
                        .isEmpty()) {
            // As in NuSMV, an argument is checked only if its parameter is used.
            steps.define(
                    name,
                    expressions.meanings.of(name),
                    new Site(Spans.of(macro.body().eContainer()), macro.scope()));
        }
    }

    private void add(Placed<Section> placed) {
        Section section = placed.node();
        if (section instanceof Constraint constraint && constraint.getKeyword().matches("FAIRNESS|JUSTICE")) {
            justice.add(fairness(constraint.getCondition(), placed.site()));
        } else if (section instanceof Constraint constraint) {
            steps.constraint(
                    constraint.getKeyword(),
                    expressions.operand(constraint.getCondition(), placed.instance()),
                    placed.site());
        } else if (section instanceof Compassion pair) {
            Site site = placed.site();
            Temporal formula = new Connected(
                    Connective.IMPLIES, recurs(pair.getRequest(), site), recurs(pair.getResponse(), site));
            String text = "G F (%s) -> G F (%s)"
                    .formatted(
                            Tree.of(pair.getRequest()).text(),
                            Tree.of(pair.getResponse()).text());
            compassion.add(new Property(
                    "compassion" + (compassion.size() + 1), Kind.LTL, text, site.source(), Optional.of(formula)));
        } else if (section instanceof Claim claim) {
            specify(claim, new Site(Spans.of(claim), contextOf(claim, placed.instance())));
        }
    }

    private Term fairness(Expr condition, Site site) {
        Operand operand = expressions.operand(condition, site.instance());
        Reading.STATE_AND_INPUTS.require(operand, "a fairness constraint");
        return steps.observe(operand.truth(), site);
    }

    private Temporal recurs(Expr condition, Site site) {
        Temporal holds = new Temporal.Proposition(
                fairness(condition, site), Tree.of(condition).text());
        return new Connected(Connective.GLOBALLY, new Connected(Connective.FINALLY, holds));
    }

    private Instance contextOf(Claim claim, Instance own) {
        Expr path = claim.getContext();
        if (path == null) {
            return own;
        }
        return expressions
                .names
                .target(path, own)
                .flatMap(name -> expressions.names.find(name, Entity.Part.class))
                .map(Entity.Part::instance)
                .orElseThrow(() ->
                        Problems.error(path, "unknown-name", "'" + Spans.text(path) + "' is no instance of a module"));
    }

    private void specify(Claim claim, Site site) {
        Expr label = claim.getLabel();
        String name = label == null
                ? "spec" + (specifications.size() + 1)
                : site.instance().qualify(Tree.of(label).text());
        while (label == null && specifications.containsKey(name)) {
            name += "_";
        }
        if (specifications.putIfAbsent(name, new Claims(expressions, steps, claim, site).property(name)) != null) {
            throw Problems.error(
                    label == null ? claim : label, "duplicate", "the name '" + name + "' is taken already");
        }
    }
}
