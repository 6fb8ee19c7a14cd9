package org.tactus.quartz.lowering;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.tactus.model.InputException;
import org.tactus.model.requirement.Assumption;
import org.tactus.model.requirement.Atom;
import org.tactus.model.requirement.Compound;
import org.tactus.model.requirement.Connective;
import org.tactus.model.requirement.Formula;
import org.tactus.model.requirement.Kind;
import org.tactus.model.requirement.Requirement;
import org.tactus.model.requirement.RequirementFactory;
import org.tactus.model.requirement.Specification;
import org.tactus.quartz.actions.Captions;
import org.tactus.quartz.kernel.Algebra;
import org.tactus.quartz.kernel.Budget;
import org.tactus.quartz.kernel.Elaborated;
import org.tactus.quartz.kernel.Elaborated.Property;
import org.tactus.quartz.kernel.Term;
import org.tactus.quartz.kernel.Term.Op;

/** Turns a module's properties into requirements and assumptions. Their atoms are read at the end of the body. */
final class Formulas {
    private static final RequirementFactory FACTORY = RequirementFactory.eINSTANCE;

    private final Translator translator;
    private final Algebra algebra;
    private final Budget budget;

    Formulas(Target target, Budget budget) {
        translator = target.translator();
        algebra = target.algebra();
        this.budget = budget;
    }

    Specification specification(List<Property> properties) {
        Specification specification = FACTORY.createSpecification();
        Map<Property, Assumption> assumptions = new IdentityHashMap<>();
        for (Property property : properties) {
            if (property.use() == Elaborated.Use.ASSERTED) {
                Requirement requirement = requirement(property);
                property.cites().stream().map(assumptions::get).forEach(requirement.getCites()::add);
                specification.getRequirements().add(requirement);
            } else {
                assumptions.put(property, assumption(property));
                specification.getAssumptions().add(assumptions.get(property));
            }
        }
        return specification;
    }

    private Requirement requirement(Property property) {
        Requirement requirement = FACTORY.createRequirement();
        requirement.setName(property.name());
        requirement.setText(property.text());
        requirement.setSource(property.source());
        Optional<Formula> linear = onAllPaths(property.formula());
        Optional<Formula> formula = linear.or(() -> branching(property.formula()));
        requirement.setKind(linear.isPresent() ? Kind.LTL : formula.isPresent() ? Kind.CTL : Kind.UNSUPPORTED);
        formula.ifPresent(requirement::setFormula);
        return requirement;
    }

    private Assumption assumption(Property property) {
        Assumption assumption = FACTORY.createAssumption();
        assumption.setName(property.name());
        assumption.setText(property.text());
        assumption.setSource(property.source());
        assumption.setOptional(property.use() == Elaborated.Use.CITABLE);
        assumption.setFormula(onAllPaths(property.formula())
                .orElseThrow(() -> new InputException(
                        property.source(),
                        "unsupported",
                        "an assumption must speak of all paths alike: one A at its start, and no E")));
        return assumption;
    }

    private Optional<Formula> onAllPaths(Term term) {
        if (term.op() == Op.ALL) {
            return onAllPaths(term.operand(0));
        }
        return term.op() == Op.AND ? connect(term, this::onAllPaths) : linear(term);
    }

    private Optional<Formula> linear(Term term) {
        if (term.op() == Op.ALL || term.op() == Op.EXISTS) {
            return Optional.empty();
        }
        return term.op().isModal()
                ? compound(Connective.valueOf(term.op().name()), term.operands(), this::linear)
                : connect(term, this::linear);
    }

    private Optional<Formula> branching(Term term) {
        if (term.op() == Op.ALL || term.op() == Op.EXISTS) {
            return quantified(term.op() == Op.ALL, term.operand(0));
        }
        return term.op().isModal() ? Optional.empty() : connect(term, this::branching);
    }

    private Optional<Formula> quantified(boolean all, Term path) {
        return switch (path.op()) {
            case NEXT, GLOBALLY, FINALLY, UNTIL ->
                compound(
                        Connective.valueOf(
                                (all ? "ALL_" : "EXISTS_") + path.op().name()),
                        path.operands(),
                        this::branching);
            case RELEASES ->
                dual(all, algebra.modal(Op.UNTIL, algebra.not(path.operand(0)), algebra.not(path.operand(1))));
            case NOT -> dual(all, path.operand(0));
            default -> branching(path);
        };
    }

    private Optional<Formula> dual(boolean all, Term negation) {
        return compound(Connective.NOT, List.of(negation), path -> quantified(!all, path));
    }

    /** An atom, or a Boolean operator over formulas. */
    private Optional<Formula> connect(Term term, Function<Term, Optional<Formula>> operands) {
        Optional<Formula> formula = plain(term, operands);
        if (term.op() == Op.OR && term.isBoolean() && term.operands().size() == 2) {
            // The algebra has no implication.
            term.operands().stream()
                    .filter(operand -> operand.op() == Op.NOT && !operand.isModal())
                    .findFirst()
                    .ifPresent(negated ->
                            formula.ifPresent(whole -> whole.getTriggers().add(atom(negated.operand(0)))));
        }
        return formula;
    }

    private Atom atom(Term term) {
        translator.prepare(term);
        Atom atom = FACTORY.createAtom();
        atom.setCondition(translator.condition(term));
        atom.setText(term.isConstant() ? String.valueOf(term.isTrue()) : Captions.of(term));
        return atom;
    }

    private Optional<Formula> plain(Term term, Function<Term, Optional<Formula>> operands) {
        if (!term.isModal()) {
            return Optional.of(atom(term));
        } else if (!term.operands().stream().allMatch(Term::isBoolean)) {
            return Optional.empty();
        }
        return switch (term.op()) {
            case NOT, AND, OR, XOR -> compound(Connective.valueOf(term.op().name()), term.operands(), operands);
            case EQUAL -> compound(Connective.IFF, term.operands(), operands);
            case CHOICE -> operands.apply(algebra.either(term.operand(0), term.operand(1), term.operand(2)));
            default -> Optional.empty();
        };
    }

    private Optional<Formula> compound(
            Connective connective, List<Term> operands, Function<Term, Optional<Formula>> translation) {
        budget.spend(operands.size());
        Compound compound = FACTORY.createCompound();
        compound.setConnective(connective);
        for (Term operand : operands) {
            Optional<Formula> formula = translation.apply(operand);
            if (formula.isEmpty()) {
                return formula;
            }
            compound.getOperands().add(formula.get());
        }
        return Optional.of(compound);
    }
}
