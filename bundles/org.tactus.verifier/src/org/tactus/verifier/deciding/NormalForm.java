package org.tactus.verifier.deciding;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.encoding.Encoding;
import org.tactus.engine.ltl.Ltl;
import org.tactus.interpreter.flat.Node;
import org.tactus.model.requirement.Atom;
import org.tactus.model.requirement.Compound;
import org.tactus.model.requirement.Connective;
import org.tactus.model.requirement.Formula;
import org.tactus.verifier.runs.LinearFormula;

/** Writes a formula in negation normal form, with the few operators that the engines know. */
final class NormalForm {
    /** How an atom, or its negation, becomes a literal. */
    @FunctionalInterface
    interface Atoms {
        int literal(Node condition, boolean truth);

        static Atoms of(Encoding encoding) {
            return (condition, truth) -> truth ? encoding.holds(condition) : Circuit.not(encoding.holds(condition));
        }
    }

    private record Claim(Formula part, boolean truth) {}

    private static final Ltl FIRST_STEP = new Ltl.Yesterday(Ltl.FALSE, true);

    private final LinearFormula formula;
    private final Atoms atoms;
    /** An equivalence needs its operands both ways. With these shared, the result is still linear in the formula. */
    private final Map<Claim, Ltl> known = new HashMap<>();

    private NormalForm(LinearFormula formula, Atoms atoms) {
        this.formula = formula;
        this.atoms = atoms;
    }

    /** Says that the formula has this truth value. */
    static Ltl of(LinearFormula formula, boolean truth, Atoms atoms) {
        return new NormalForm(formula, atoms).of(formula.formula(), truth);
    }

    private Ltl of(Formula part, boolean truth) {
        Claim claim = new Claim(part, truth);
        Ltl result = known.get(claim);
        if (result == null) {
            result = part instanceof Atom atom
                    ? new Ltl.Literal(
                            atoms.literal(Objects.requireNonNull(formula.atoms().get(atom)), truth))
                    : compound((Compound) part, truth);
            known.put(claim, result);
        }
        return result;
    }

    private Ltl compound(Compound part, boolean truth) {
        Formula p = part.getOperands().get(0);
        Formula q = part.getOperands().get(part.getOperands().size() - 1);
        Connective connective = part.getConnective();
        return switch (connective) {
            case NOT -> of(p, !truth);
            case AND, OR ->
                part.getOperands().stream()
                        .map(operand -> of(operand, truth))
                        .reduce((left, right) -> junction(truth == (connective == Connective.AND), left, right))
                        .orElseThrow();
            case IMPLIES -> junction(!truth, of(p, !truth), of(q, truth));
            case IFF, XOR -> {
                boolean same = truth == (connective == Connective.IFF);
                yield new Ltl.Or(new Ltl.And(of(p, true), of(q, same)), new Ltl.And(of(p, false), of(q, !same)));
            }
            case INITIALLY ->
                isTimeless(part) ? of(p, truth) : new Ltl.Since(Ltl.TRUE, new Ltl.And(FIRST_STEP, of(p, truth)));
            default -> temporal(connective, truth, of(p, truth), of(q, truth));
        };
    }

    /** Whether it stands under no temporal operator, and so is asked of the first step anyway. */
    private static boolean isTimeless(Formula part) {
        return !(part.eContainer() instanceof Compound above)
                || above.getConnective().compareTo(Connective.INITIALLY) <= 0 && isTimeless(above);
    }

    private static Ltl temporal(Connective connective, boolean truth, Ltl p, Ltl q) {
        return switch (connective) {
            case NEXT -> new Ltl.Next(p);
            case YESTERDAY, WEAK_YESTERDAY -> new Ltl.Yesterday(p, truth == (connective == Connective.WEAK_YESTERDAY));
            case FINALLY, GLOBALLY -> future(truth == (connective == Connective.FINALLY), Optional.empty(), p);
            case UNTIL, RELEASES -> future(truth == (connective == Connective.UNTIL), Optional.of(p), q);
            case ONCE, HISTORICALLY -> past(truth == (connective == Connective.ONCE), Optional.empty(), p);
            case SINCE, TRIGGERED -> past(truth == (connective == Connective.SINCE), Optional.of(p), q);
            default -> throw new IllegalArgumentException(connective + " is no operator of LTL");
        };
    }

    private static Ltl junction(boolean both, Ltl left, Ltl right) {
        return both ? new Ltl.And(left, right) : new Ltl.Or(left, right);
    }

    private static Ltl future(boolean strong, Optional<Ltl> left, Ltl right) {
        return strong ? new Ltl.Until(left.orElse(Ltl.TRUE), right) : new Ltl.Release(left.orElse(Ltl.FALSE), right);
    }

    private static Ltl past(boolean strong, Optional<Ltl> left, Ltl right) {
        return strong ? new Ltl.Since(left.orElse(Ltl.TRUE), right) : new Ltl.Triggered(left.orElse(Ltl.FALSE), right);
    }
}
