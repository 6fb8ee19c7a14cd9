package org.tactus.verifier.deciding;

import java.util.List;
import java.util.stream.Stream;
import org.tactus.model.requirement.Atom;
import org.tactus.model.requirement.Compound;
import org.tactus.model.requirement.Formula;

/** The conditions without which some implication of a formula demands nothing. */
final class Triggers {
    private Triggers() {}

    static List<Atom> of(Formula formula) {
        return demanded(formula).toList();
    }

    /** Under a negation an implication is no demand. */
    private static Stream<Atom> demanded(Formula formula) {
        Stream<Atom> own = formula.getTriggers().stream();
        if (!(formula instanceof Compound compound)) {
            return own;
        }
        List<Formula> operands = compound.getOperands();
        return Stream.concat(
                own,
                switch (compound.getConnective()) {
                    case IMPLIES -> Stream.concat(needed(operands.get(0)), demanded(operands.get(1)));
                    case NOT, XOR, IFF, REACHABLE -> Stream.empty();
                    default -> operands.stream().flatMap(Triggers::demanded);
                });
    }

    /** Atoms of which each must be true in some step, if the premise is ever to be. */
    private static Stream<Atom> needed(Formula premise) {
        if (!(premise instanceof Compound compound)) {
            return Stream.of((Atom) premise);
        }
        List<Formula> operands = compound.getOperands();
        return switch (compound.getConnective()) {
            case AND -> operands.stream().flatMap(Triggers::needed);
            case NOT, OR, XOR, IMPLIES, IFF, WEAK_YESTERDAY -> Stream.empty();
            default -> needed(operands.get(operands.size() - 1));
        };
    }
}
