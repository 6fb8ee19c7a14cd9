package org.tactus.engine.export;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.ltl.Ltl;
import org.tactus.engine.temporal.Ctl;

/** Spells formulas as NuSMV does, with every operand in parentheses that could need them. */
record SmvFormulas(IntFunction<String> literals) {
    String of(Claim.OfFairRuns claim) {
        return claim.assumed() == Ltl.TRUE ? of(claim.formula()) : of(claim.assumed()) + " -> " + of(claim.formula());
    }

    /** An assumption of this claim alone cannot be a constraint. So each quantifier asks for a path that keeps it. */
    String of(Claim.Branching claim) {
        String formula = of(claim.formula(), claim);
        return claim.assumed() == Circuit.TRUE ? formula : keeping(claim) + " -> " + formula;
    }

    private String of(Ltl formula) {
        if (formula instanceof Ltl.Literal literal) {
            return literals.apply(literal.literal());
        } else if (formula instanceof Ltl.Next next) {
            return "(X " + of(next.operand()) + ")";
        } else if (formula instanceof Ltl.Yesterday yesterday) {
            return (yesterday.atFirst() ? "(Z " : "(Y ") + of(yesterday.operand()) + ")";
        }
        Ltl.Binary binary = (Ltl.Binary) formula;
        return "(" + leading(binary) + " " + of(binary.right()) + ")";
    }

    /** What stands before the right operand. */
    private String leading(Ltl.Binary binary) {
        if (binary instanceof Ltl.Until) {
            return binary.left() == Ltl.TRUE ? "F" : of(binary.left()) + " U";
        } else if (binary instanceof Ltl.Release) {
            return binary.left() == Ltl.FALSE ? "G" : of(binary.left()) + " V";
        } else if (binary instanceof Ltl.Since) {
            return binary.left() == Ltl.TRUE ? "O" : of(binary.left()) + " S";
        } else if (binary instanceof Ltl.Triggered) {
            return binary.left() == Ltl.FALSE ? "H" : of(binary.left()) + " T";
        }
        return of(binary.left()) + (binary instanceof Ltl.And ? " &" : " |");
    }

    private String of(Ctl formula, Claim.Branching claim) {
        if (formula instanceof Ctl.Atom atom) {
            return literals.apply(claim.atoms()[atom.number()]);
        } else if (formula instanceof Ctl.Not not) {
            return negation(not.operand(), claim);
        } else if (formula instanceof Ctl.Next next) {
            return "(EX " + goal(next.operand(), claim) + ")";
        } else if (formula instanceof Ctl.Globally globally) {
            return "(EG " + goal(globally.operand(), claim) + ")";
        } else if (formula instanceof Ctl.Until until) {
            return until.before() == Ctl.TRUE
                    ? "(EF " + goal(until.goal(), claim) + ")"
                    : "E [ " + of(until.before(), claim) + " U " + goal(until.goal(), claim) + " ]";
        }
        return formula.parts().isEmpty()
                ? "TRUE"
                : formula.parts().stream().map(part -> of(part, claim)).collect(Collectors.joining(" & ", "(", ")"));
    }

    /** With the universal operators, where they say the same. */
    private String negation(Ctl formula, Claim.Branching claim) {
        if (formula instanceof Ctl.Atom atom) {
            return literals.apply(Circuit.not(claim.atoms()[atom.number()]));
        } else if (claim.assumed() != Circuit.TRUE) {
            return "!(" + of(formula, claim) + ")";
        } else if (formula instanceof Ctl.Next next) {
            return "(AX " + of(next.operand().not(), claim) + ")";
        } else if (formula instanceof Ctl.Globally globally) {
            return "(AF " + of(globally.operand().not(), claim) + ")";
        } else if (formula instanceof Ctl.Until until && until.before() == Ctl.TRUE) {
            return "(AG " + of(until.goal().not(), claim) + ")";
        }
        return "!(" + of(formula, claim) + ")";
    }

    private String goal(Ctl formula, Claim.Branching claim) {
        return claim.assumed() == Circuit.TRUE
                ? of(formula, claim)
                : "(" + of(formula, claim) + " & " + keeping(claim) + ")";
    }

    private String keeping(Claim.Branching claim) {
        return "(EG " + literals.apply(claim.assumed()) + ")";
    }
}
