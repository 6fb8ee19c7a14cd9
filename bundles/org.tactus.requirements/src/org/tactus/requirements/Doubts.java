package org.tactus.requirements;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.tactus.language.xtext.Spans;
import org.tactus.model.Diagnostic;
import org.tactus.model.program.Program;
import org.tactus.model.program.Reference;
import org.tactus.model.program.Sample;
import org.tactus.model.program.Variable;
import org.tactus.model.requirement.Connective;
import org.tactus.model.requirement.Formula;
import org.tactus.requirements.grammar.ast.Access;
import org.tactus.requirements.grammar.ast.Infix;
import org.tactus.requirements.grammar.ast.Prefix;
import org.tactus.requirements.grammar.ast.Term;

/** Warns where a formula may not say what its author thinks. */
final class Doubts {
    private final Names names;
    private final TermLowering terms;
    private final Program program;

    Doubts(Names names, TermLowering terms, Program program) {
        this.names = names;
        this.terms = terms;
        this.program = program;
    }

    List<Diagnostic> about(Term term, Formula lowered) {
        List<Diagnostic> doubts = new ArrayList<>();
        Set<String> told = new HashSet<>();
        FormulaLowering.parts(lowered)
                .flatMap(Doubts::variable)
                .filter(variable -> variable.getCaveat() != null && told.add(variable.getCaveat()))
                .forEach(variable ->
                        doubts.add(Diagnostic.warning(Spans.of(use(variable, term)), "caveat", variable.getCaveat())));
        if (program.isInitialIsStep()) {
            FormulaLowering.parts(term)
                    .filter(this::computesWithWords)
                    .findFirst()
                    .ifPresent(
                            part -> doubts.add(
                                    Diagnostic.warning(
                                            Spans.of(part),
                                            "exact",
                                            "arithmetic on words is exact in this formula; to let it wrap, put it in a DEFINE of the model")));
        } else if (program.isSynchronous()) {
            FormulaLowering.parts(term)
                    .forEach(part -> grouping(part)
                            .ifPresent(reading -> doubts.add(Diagnostic.warning(
                                    Spans.of(part),
                                    "grouping",
                                    "in a formula, " + reading + ", unlike in a Quartz module; add brackets"))));
        }
        return doubts;
    }

    private boolean computesWithWords(EObject part) {
        return part instanceof Infix infix
                && infix.getOperator().matches("[-+*]")
                && Stream.of(infix.getLeft(), infix.getRight())
                        .map(operand -> terms.lower(operand).expression())
                        .anyMatch(operand -> Vectors.isVector(operand)
                                || operand.getType().getName().startsWith("signed word"));
    }

    private static Stream<Variable> variable(EObject part) {
        if (part instanceof Reference reference) {
            return Stream.of(reference.getVariable());
        }
        return part instanceof Sample sample ? Stream.of(sample.getVariable()) : Stream.empty();
    }

    private EObject use(Variable variable, Term term) {
        return FormulaLowering.parts(term)
                .filter(part -> part instanceof Access access
                        && names.within(Spans.text(access).replaceFirst("(?s)\\[.*", ""))
                                .contains(variable))
                .findFirst()
                .orElse(term);
    }

    /** How NuSMV's precedence reads the term, if Averest's reads it otherwise. */
    private Optional<String> grouping(EObject part) {
        if (part instanceof Prefix prefix) {
            return Optional.of(prefix.getOperator() + " a == b is " + prefix.getOperator() + " (a == b)")
                    .filter(reading -> shiftsEquality(prefix));
        } else if (!(part instanceof Infix)) {
            return Optional.empty();
        }
        Term left = ((Infix) part).getLeft();
        Term right = ((Infix) part).getRight();
        if (is(part, Connective.XOR) && is(left, Connective.OR)) {
            return Optional.of("a | b ^ c is (a | b) ^ c");
        } else if (is(part, Connective.IMPLIES) && is(right, Connective.IMPLIES)) {
            return Optional.of("a -> b -> c is a -> (b -> c)");
        }
        return Optional.of("<-> binds tighter than ->")
                .filter(reading ->
                        is(part, Connective.IMPLIES) && (is(left, Connective.IFF) || is(right, Connective.IFF)));
    }

    /** Under G the other reading would speak of the first step, which nobody means. */
    private boolean shiftsEquality(Prefix prefix) {
        return Connectives.isTemporal(prefix)
                && !is(prefix, Connective.GLOBALLY)
                && !is(prefix, Connective.INITIALLY)
                && prefix.getOperand() instanceof Infix equality
                && equality.getOperator().matches("[=!]=")
                && terms.isTruth(equality.getLeft());
    }

    private static boolean is(EObject term, Connective connective) {
        return Connectives.of(term).filter(connective::equals).isPresent();
    }
}
