package org.tactus.verifier.deciding;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.tactus.engine.abstraction.Condition;
import org.tactus.engine.temporal.Ctl;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.interpreter.flat.Node;
import org.tactus.model.requirement.Atom;
import org.tactus.model.requirement.Compound;
import org.tactus.model.requirement.Connective;
import org.tactus.model.requirement.Formula;
import org.tactus.verifier.runs.Focus;
import org.tactus.verifier.runs.Spelling;

/**
 * A CTL formula over conditions on single steps.
 *
 * @param names how each atom was written
 */
record Branching(Ctl formula, List<Node> atoms, List<String> names) {
    /** Some operators use an operand several times, so nesting them multiplies the work. */
    private static final int MOST_OPERATORS = 10_000;

    /** Nothing if it has an operator of linear time, or is too large. */
    static Optional<Branching> of(Formula formula, FlatProgram program) {
        if (!isBranching(formula, true) || weight(formula) > MOST_OPERATORS) {
            return Optional.empty();
        }
        List<Atom> atoms = new ArrayList<>();
        Ctl translated = translate(formula, atoms);
        return Optional.of(new Branching(
                translated,
                atoms.stream().map(atom -> program.compile(atom.getCondition())).toList(),
                atoms.stream().map(atom -> Spelling.operand(atom, program)).toList()));
    }

    private static boolean isBranching(Formula formula, boolean inFirstStep) {
        if (!(formula instanceof Compound compound)) {
            return true;
        }
        return switch (compound.getConnective()) {
            case NOT, AND, OR, XOR, IMPLIES, IFF ->
                compound.getOperands().stream().allMatch(operand -> isBranching(operand, inFirstStep));
            case INITIALLY -> inFirstStep && isBranching(compound.getOperands().get(0), true);
            case ALL_GLOBALLY,
                    ALL_FINALLY,
                    ALL_NEXT,
                    ALL_UNTIL,
                    EXISTS_GLOBALLY,
                    EXISTS_FINALLY,
                    EXISTS_NEXT,
                    EXISTS_UNTIL -> compound.getOperands().stream().allMatch(operand -> isBranching(operand, false));
            default -> false;
        };
    }

    private static double weight(Formula formula) {
        if (!(formula instanceof Compound compound)) {
            return 1;
        }
        int uses = switch (compound.getConnective()) {
            case XOR, IFF -> 2;
            case ALL_UNTIL -> 3;
            default -> 1;
        };
        return 1
                + uses
                        * compound.getOperands().stream()
                                .mapToDouble(Branching::weight)
                                .sum();
    }

    private static Ctl translate(Formula formula, List<Atom> atoms) {
        if (formula instanceof Atom atom) {
            atoms.add(atom);
            return new Ctl.Atom(atoms.size() - 1);
        }
        Compound compound = (Compound) formula;
        List<Ctl> operands = compound.getOperands().stream()
                .map(operand -> translate(operand, atoms))
                .toList();
        Ctl p = operands.get(0);
        Ctl q = operands.get(operands.size() - 1);
        return switch (compound.getConnective()) {
            case INITIALLY -> p;
            case NOT -> p.not();
            case AND -> new Ctl.And(operands);
            case OR -> new Ctl.And(operands.stream().map(Ctl::not).toList()).not();
            case IMPLIES -> p.not().or(q);
            case XOR -> p.and(q.not()).or(p.not().and(q));
            case IFF -> p.not().or(q).and(p.or(q.not()));
            default -> quantified(compound.getConnective(), p, q);
        };
    }

    private static Ctl quantified(Connective connective, Ctl p, Ctl q) {
        return switch (connective) {
            case EXISTS_NEXT -> new Ctl.Next(p);
            case EXISTS_FINALLY -> new Ctl.Until(Ctl.TRUE, p);
            case EXISTS_GLOBALLY -> new Ctl.Globally(p);
            case EXISTS_UNTIL -> new Ctl.Until(p, q);
            case ALL_NEXT -> new Ctl.Next(p.not()).not();
            case ALL_FINALLY -> new Ctl.Globally(p.not()).not();
            case ALL_GLOBALLY -> new Ctl.Until(Ctl.TRUE, p.not()).not();
            case ALL_UNTIL -> p.allUntil(q);
            default -> throw new IllegalArgumentException(connective + " is no operator of CTL");
        };
    }

    List<Condition> conditions() {
        return atoms.stream().<Condition>map(Condition.Holds::new).toList();
    }

    /** One for each atom, which knows the variables to show and the statements to blame. */
    List<Goal> goals() {
        return atoms.stream()
                .<Goal>map(atom -> new Goal.Falsified(List.of(new Invariant(atom, false))))
                .toList();
    }

    /** No one step decides the formula, so there is nothing to explain but single values. */
    Focus focus(FlatProgram program, BitSet relevant) {
        return new Focus(
                relevant,
                goals().stream().map(goal -> goal.culprit(program)).reduce(stop -> false, Predicate::or),
                slice -> List.of());
    }
}
