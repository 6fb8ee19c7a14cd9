package org.tactus.requirements;

import static org.tactus.requirements.Formulas.compound;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.tactus.language.xtext.Spans;
import org.tactus.model.InputException;
import org.tactus.model.program.Place;
import org.tactus.model.program.Sample;
import org.tactus.model.requirement.Atom;
import org.tactus.model.requirement.Compound;
import org.tactus.model.requirement.Connective;
import org.tactus.model.requirement.Formula;
import org.tactus.model.requirement.Kind;
import org.tactus.model.requirement.RequirementFactory;
import org.tactus.requirements.grammar.ast.Bracketed;
import org.tactus.requirements.grammar.ast.Call;
import org.tactus.requirements.grammar.ast.Grouping;
import org.tactus.requirements.grammar.ast.Infix;
import org.tactus.requirements.grammar.ast.Prefix;
import org.tactus.requirements.grammar.ast.Quantified;
import org.tactus.requirements.grammar.ast.Term;

/** Lowers a formula's temporal structure. Each largest part without a temporal operator becomes one atom. */
final class FormulaLowering {
    private final TermLowering terms;
    private final Map<Formula, Term> origins = new IdentityHashMap<>();

    private final boolean initialIsStep;

    /** In a transition system, a formula may well mean the first state alone. */
    FormulaLowering(TermLowering terms, boolean initialIsStep) {
        this.terms = terms;
        this.initialIsStep = initialIsStep;
    }

    Formula lower(Term term) {
        Formula formula = top(term);
        refuseMixture(formula, term);
        if (!initialIsStep && speaksOfFirstStep(formula)) {
            String text = Spans.oneLine(term);
            throw new InputException(
                    Spans.of(term),
                    "forgotten-g",
                    "part of this formula speaks only of the first step; did you mean G (%s)? To mean the first step, write initially (...)"
                            .formatted(text.replaceFirst("^(A )?G\\b ?", "")));
        }
        return formula;
    }

    private void refuseMixture(Formula formula, Term whole) {
        Optional<EObject> linear = parts(formula)
                .filter(part ->
                        part instanceof Compound compound && Connectives.LINEAR.contains(compound.getConnective()))
                .findFirst();
        if (linear.isPresent() && kindOf(formula) == Kind.CTL) {
            Term part = origins.getOrDefault(linear.get(), whole);
            throw new InputException(
                    Spans.of(part),
                    "mixed-logic",
                    "this formula mixes CTL and LTL: the operator of `%s` has no A or E, while another one has"
                            .formatted(Spans.oneLine(part)));
        }
    }

    static Kind kindOf(Formula formula) {
        return parts(formula)
                        .anyMatch(part -> part instanceof Compound compound
                                && Connectives.BRANCHING.contains(compound.getConnective()))
                ? Kind.CTL
                : Kind.LTL;
    }

    /** The object and all that it contains. */
    static Stream<EObject> parts(EObject whole) {
        List<EObject> parts = new ArrayList<>(List.of(whole));
        whole.eAllContents().forEachRemaining(parts::add);
        return parts.stream();
    }

    /** Whether a variable stands under no temporal operator. */
    private static boolean speaksOfFirstStep(Formula formula) {
        if (formula instanceof Compound compound) {
            return Connectives.isPropositional(compound.getConnective())
                    && compound.getOperands().stream().anyMatch(FormulaLowering::speaksOfFirstStep);
        }
        return parts(formula).anyMatch(part -> part instanceof Place || part instanceof Sample);
    }

    /** A formula of LTL speaks of all paths anyway, so an A at the top, or of a conjunct there, says nothing more. */
    private Formula top(Term term) {
        if (term instanceof Grouping grouping && grouping.getWhenTrue() == null) {
            return top(grouping.getOperand());
        } else if (term instanceof Infix infix && Connectives.of(term).equals(Optional.of(Connective.AND))) {
            return isLinear(term) && parts(term).anyMatch(Quantified.class::isInstance)
                    ? compound(Connective.AND, top(infix.getLeft()), top(infix.getRight()))
                    : formula(term);
        }
        return formula(term instanceof Quantified all && isLinear(all) ? all.getOperand() : term);
    }

    /** Whether it is LTL once each A at the top is left out. A[p U q] and its kin are taken as CTL, where they are. */
    private static boolean isLinear(Term term) {
        if (term instanceof Grouping grouping && grouping.getWhenTrue() == null) {
            return isLinear(grouping.getOperand());
        } else if (term instanceof Infix infix && Connectives.of(term).equals(Optional.of(Connective.AND))) {
            return isLinear(infix.getLeft()) && isLinear(infix.getRight());
        } else if (term instanceof Quantified all && all.getQuantifier().equals("A")) {
            return !isUntilOfCtl(all.getOperand()) && parts(all.getOperand()).noneMatch(FormulaLowering::branches);
        }
        return parts(term).noneMatch(FormulaLowering::branches);
    }

    private static boolean isUntilOfCtl(Term path) {
        return path instanceof Bracketed bracketed
                && (bracketed.getOperator() == null
                        || !bracketed.getOperator().startsWith("P")
                                && parts(path).skip(1).noneMatch(Connectives::isTemporal));
    }

    private static boolean branches(EObject term) {
        return term instanceof Quantified
                || Connectives.of(term).filter(Connectives.BRANCHING::contains).isPresent();
    }

    private Formula formula(Term term) {
        Formula formula = translate(term);
        origins.putIfAbsent(formula, term);
        return formula;
    }

    private Formula translate(Term term) {
        if (term instanceof Grouping grouping && grouping.getWhenTrue() == null) {
            return formula(grouping.getOperand());
        } else if (term instanceof Quantified quantified) {
            return quantified(quantified);
        } else if (term instanceof Bracketed bracketed) {
            return bracketed(bracketed);
        }
        Optional<Connective> connective = Connectives.of(term);
        if (connective.isEmpty() || parts(term).noneMatch(Connectives::isTemporal)) {
            Atom atom = atom(term);
            premises(term).map(this::atom).forEach(atom.getTriggers()::add);
            return atom;
        } else if (term instanceof Infix infix) {
            return compound(connective.get(), formula(infix.getLeft()), formula(infix.getRight()));
        } else if (term instanceof Prefix prefix) {
            terms.refuseAmbiguous(prefix);
            return compound(connective.get(), formula(prefix.getOperand()));
        }
        return compound(connective.get(), formula(WordLowering.argument((Call) term, 1)));
    }

    private Atom atom(Term term) {
        Atom atom = RequirementFactory.eINSTANCE.createAtom();
        atom.setCondition(terms.condition(term));
        atom.setText(Spans.oneLine(term));
        return atom;
    }

    /** Of the implications that a condition demands. */
    private static Stream<Term> premises(Term term) {
        Connective connective = Connectives.of(term).orElse(Connective.NOT);
        if (term instanceof Grouping grouping && grouping.getWhenTrue() == null) {
            return premises(grouping.getOperand());
        } else if (term instanceof Infix infix && connective == Connective.AND) {
            return Stream.concat(premises(infix.getLeft()), premises(infix.getRight()));
        } else if (term instanceof Infix infix && connective == Connective.IMPLIES) {
            return Stream.concat(Stream.of(infix.getLeft()), premises(infix.getRight()));
        }
        return Stream.empty();
    }

    private Formula quantified(Quantified term) {
        boolean all = term.getQuantifier().equals("A");
        if (term.getOperand() instanceof Bracketed brackets
                && brackets.getOperator() == null
                && hasUntil(brackets.getLeft())) {
            return compound(
                    all ? Connective.ALL_UNTIL : Connective.EXISTS_UNTIL,
                    side(brackets.getLeft(), true),
                    side(brackets.getLeft(), false));
        }
        return Formulas.quantified(all, formula(term.getOperand()))
                .orElseThrow(() -> new InputException(
                        Spans.of(term),
                        "unsupported",
                        "this is neither LTL, with one A at the top, nor CTL, with A or E before each G, F, X and"
                                + " until"));
    }

    private Formula bracketed(Bracketed term) {
        if (term.getOperator() == null) {
            throw new InputException(
                    Spans.of(term), "syntax", "the brackets need an until, as in A[p U q] or [p SU q]");
        }
        return Formulas.bracketed(
                term.getOperator(), formula(term.getLeft()), Copies.allowed(formula(term.getRight()), term));
    }

    /** In A[a & b U c] the U binds loosest of all, unlike in LTL. So the formula is split at it after parsing. */
    private Formula side(Term term, boolean left) {
        Infix infix = (Infix) term;
        if (infix.getOperator().equals("U")) {
            return formula(left ? infix.getLeft() : infix.getRight());
        }
        Connective connective = Connectives.of(infix).orElseThrow();
        if (hasUntil(infix.getLeft())) {
            Formula side = side(infix.getLeft(), left);
            return left ? side : compound(connective, side, formula(infix.getRight()));
        }
        Formula side = side(infix.getRight(), left);
        return left ? compound(connective, formula(infix.getLeft()), side) : side;
    }

    private static boolean hasUntil(Term term) {
        return term instanceof Infix infix
                && (infix.getOperator().equals("U") || hasUntil(infix.getLeft()) || hasUntil(infix.getRight()));
    }
}
