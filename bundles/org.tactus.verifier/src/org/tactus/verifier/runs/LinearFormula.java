package org.tactus.verifier.runs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.interpreter.flat.Node;
import org.tactus.model.requirement.Atom;
import org.tactus.model.requirement.Compound;
import org.tactus.model.requirement.Connective;
import org.tactus.model.requirement.Formula;

/** A formula of LTL, with its atoms compiled. */
public final class LinearFormula {
    private static final Set<Connective> LINEAR = EnumSet.range(Connective.NOT, Connective.TRIGGERED);
    private static final Set<Connective> PAST = EnumSet.range(Connective.YESTERDAY, Connective.TRIGGERED);

    private final Formula formula;
    private final Map<Atom, Node> conditions = new LinkedHashMap<>();

    private LinearFormula(Formula formula, FlatProgram program) {
        this.formula = formula;
        parts(formula).forEach(part -> {
            if (part instanceof Atom atom) {
                conditions.put(atom, program.compile(atom.getCondition()));
            }
        });
    }

    /** Nothing if it has an operator of CTL. */
    public static Optional<LinearFormula> of(Formula formula, FlatProgram program) {
        boolean linear = parts(formula).stream()
                .allMatch(part -> !(part instanceof Compound compound) || LINEAR.contains(compound.getConnective()));
        return linear ? Optional.of(new LinearFormula(formula, program)) : Optional.empty();
    }

    private static List<Formula> parts(Formula whole) {
        List<Formula> parts = new ArrayList<>(List.of(whole));
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i) instanceof Compound compound) {
                parts.addAll(compound.getOperands());
            }
        }
        return parts;
    }

    public Formula formula() {
        return formula;
    }

    public Map<Atom, Node> atoms() {
        return Collections.unmodifiableMap(conditions);
    }

    /** How deeply past operators are nested. */
    int pastDepth() {
        return pastDepth(formula);
    }

    private static int pastDepth(Formula part) {
        if (!(part instanceof Compound compound)) {
            return 0;
        }
        int below = compound.getOperands().stream()
                .mapToInt(LinearFormula::pastDepth)
                .max()
                .orElse(0);
        return below + (PAST.contains(compound.getConnective()) ? 1 : 0);
    }
}
