package org.tactus.tests.fuzz;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import org.tactus.model.requirement.Atom;
import org.tactus.model.requirement.Compound;
import org.tactus.model.requirement.Connective;
import org.tactus.model.requirement.Formula;
import org.tactus.model.requirement.Kind;
import org.tactus.model.requirement.Requirement;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.verifier.loading.Subject;

/** The right answers about a program, from its explicit steps. It shares the front end and the interpreter with Tactus, but no engine. */
final class Truth {
    /**
     * @param verdict unknown if a step may have no result, and nothing is violated before that
     * @param length that of a shortest counterexample, for a question about finite runs
     */
    record Answer(Verdict verdict, OptionalInt length) {}

    private final Steps steps;
    private final Graph graph;
    private final BitSet fair;
    private final Map<String, Answer> answers = new HashMap<>();

    private Truth(Subject subject, Steps steps) {
        this.steps = steps;
        graph = steps.graph();
        fair = graph.globally(step -> true);
        subject.specification()
                .getRequirements()
                .forEach(requirement -> answers.put(requirement.getName(), decide(requirement, subject)));
    }

    /** Empty if the program is too large. */
    static Optional<Truth> of(Subject subject) {
        return Steps.of(subject).map(steps -> new Truth(subject, steps));
    }

    Answer answerTo(Result result) {
        return result.getKind() == Kind.CHECK
                ? onFiniteRuns(steps.distanceTo(new Steps.Site(result.getSource(), result.getText())))
                : answers.get(result.getName());
    }

    /** For the requirements, by name. */
    Map<String, Answer> answers() {
        return answers;
    }

    private Answer decide(Requirement requirement, Subject subject) {
        Formula formula = requirement.getFormula();
        if (formula instanceof Compound always
                && always.getConnective() == Connective.GLOBALLY
                && always.getOperands().get(0) instanceof Atom atom
                && (requirement.getKind() == Kind.INVARIANT
                        || !subject.program().isInitialIsStep())) {
            return onFiniteRuns(steps.distanceTo(steps.meets(atom).negate()));
        } else if (steps.breaksDown()) {
            return new Answer(Verdict.UNKNOWN, OptionalInt.empty());
        }
        boolean holds = requirement.getKind() == Kind.CTL
                ? Arrays.stream(graph.first()).filter(fair::get).allMatch(label(formula))
                : LinearProduct.holds(formula, steps, graph);
        return new Answer(holds ? Verdict.HOLDS : Verdict.VIOLATED, OptionalInt.empty());
    }

    private Answer onFiniteRuns(OptionalInt length) {
        return new Answer(
                length.isPresent() ? Verdict.VIOLATED : steps.breaksDown() ? Verdict.UNKNOWN : Verdict.HOLDS, length);
    }

    private IntPredicate label(Formula formula) {
        if (formula instanceof Atom atom) {
            return steps.meets(atom);
        }
        Compound compound = (Compound) formula;
        IntPredicate p = label(compound.getOperands().get(0));
        IntPredicate q = compound.getOperands().size() == 1
                ? p
                : label(compound.getOperands().get(1));
        return switch (compound.getConnective()) {
            case EXISTS_NEXT -> next(p);
            case EXISTS_FINALLY -> until(step -> true, p);
            case EXISTS_GLOBALLY -> globally(p);
            case EXISTS_UNTIL -> until(p, q);
            case ALL_NEXT -> next(p.negate()).negate();
            case ALL_FINALLY -> globally(p.negate()).negate();
            case ALL_GLOBALLY -> until(step -> true, p.negate()).negate();
            case ALL_UNTIL ->
                until(q.negate(), p.or(q).negate()).or(globally(q.negate())).negate();
            default -> step -> connect(compound.getConnective(), p.test(step), q.test(step));
        };
    }

    private IntPredicate next(IntPredicate goal) {
        return graph.before(goal.and(fair::get))::get;
    }

    private IntPredicate until(IntPredicate through, IntPredicate goal) {
        return graph.until(through, goal.and(fair::get))::get;
    }

    private IntPredicate globally(IntPredicate inside) {
        return graph.globally(inside)::get;
    }

    /** The generators put `initially` only at the top. */
    static boolean connect(Connective connective, boolean p, boolean q) {
        return switch (connective) {
            case INITIALLY -> p;
            case NOT -> !p;
            case AND -> p && q;
            case OR -> p || q;
            case XOR -> p != q;
            case IFF -> p == q;
            case IMPLIES -> !p || q;
            default -> throw new IllegalArgumentException("no meaning for " + connective);
        };
    }
}
