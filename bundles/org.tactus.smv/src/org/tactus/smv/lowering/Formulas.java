package org.tactus.smv.lowering;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.tactus.model.InputException;
import org.tactus.model.Span;
import org.tactus.model.requirement.Assumption;
import org.tactus.model.requirement.Atom;
import org.tactus.model.requirement.Compound;
import org.tactus.model.requirement.Formula;
import org.tactus.model.requirement.Requirement;
import org.tactus.model.requirement.RequirementFactory;
import org.tactus.model.requirement.Specification;
import org.tactus.smv.kernel.Limits;
import org.tactus.smv.kernel.Property;
import org.tactus.smv.kernel.Temporal;
import org.tactus.smv.kernel.Term;
import org.tactus.smv.kernel.TransitionSystem;

/** Makes requirements of the specifications, and assumptions of the compassion constraints. */
final class Formulas {
    private static final RequirementFactory FACTORY = RequirementFactory.eINSTANCE;
    private static final int MOST_PARTS = 100_000;
    private static final int DEEPEST = 1000;

    /** The atoms that wait for their conditions. */
    private final Map<Atom, Term> atoms = new LinkedHashMap<>();

    private final Specification specification = FACTORY.createSpecification();
    private int parts;

    Formulas(TransitionSystem system) {
        system.specifications().forEach(this::require);
        system.compassion().forEach(this::assume);
    }

    Stream<Term> conditions() {
        return atoms.values().stream();
    }

    /** Takes the translator for the end of the body. */
    Specification specification(Translator translator) {
        atoms.forEach((atom, condition) -> atom.setCondition(translator.expression(condition)));
        return specification;
    }

    private void require(Property property) {
        Requirement requirement = FACTORY.createRequirement();
        requirement.setName(property.name());
        requirement.setKind(property.kind());
        requirement.setText(property.text());
        requirement.setSource(property.source());
        property.formula().ifPresent(formula -> requirement.setFormula(formula(formula, property.source(), 0)));
        specification.getRequirements().add(requirement);
    }

    private void assume(Property property) {
        Assumption assumption = FACTORY.createAssumption();
        assumption.setName(property.name());
        assumption.setText(property.text());
        assumption.setSource(property.source());
        assumption.setFormula(formula(property.formula().orElseThrow(), property.source(), 0));
        specification.getAssumptions().add(assumption);
    }

    private Formula formula(Temporal temporal, Span source, int depth) {
        if (++parts > MOST_PARTS || depth > DEEPEST) {
            throw new InputException(
                    source,
                    Limits.CODE,
                    "with their windows written out, the formulas have more than 100,000 parts or 1,000 levels");
        } else if (temporal instanceof Temporal.Proposition proposition) {
            Atom atom = FACTORY.createAtom();
            atom.setText(proposition.text());
            atoms.put(atom, proposition.condition());
            proposition.premises().forEach(premise -> atom.getTriggers().add((Atom) formula(premise, source, depth)));
            return atom;
        }
        Temporal.Connected connected = (Temporal.Connected) temporal;
        Compound compound = FACTORY.createCompound();
        compound.setConnective(connected.connective());
        connected.operands().forEach(operand -> compound.getOperands().add(formula(operand, source, depth + 1)));
        return compound;
    }
}
