package org.tactus.verifier.deciding;

import java.util.List;
import java.util.Optional;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.ltl.Ltl;
import org.tactus.engine.symbolic.CtlProblem.Compassion;

/** Recognises justice and compassion among the assumptions in LTL. */
final class Fairness {
    private Fairness() {}

    static List<Ltl> conjuncts(Ltl formula) {
        return formula instanceof Ltl.And
                ? formula.operands().stream()
                        .flatMap(part -> conjuncts(part).stream())
                        .toList()
                : List.of(formula);
    }

    /** F G p ∨ G F q, or either alone. */
    static Optional<Compassion> asCompassion(Ltl formula) {
        List<Ltl> ways = formula instanceof Ltl.Or ? formula.operands() : List.of(formula);
        int[] settling = literals(ways.stream()
                .flatMap(way -> eventually(way).flatMap(Fairness::always).stream())
                .toList());
        int[] recurring = literals(ways.stream()
                .flatMap(way -> always(way).flatMap(Fairness::eventually).stream())
                .toList());
        if (settling.length > 1 || recurring.length > 1 || settling.length + recurring.length < ways.size()) {
            return Optional.empty();
        }
        return Optional.of(new Compassion(
                settling.length == 0 ? Circuit.TRUE : Circuit.not(settling[0]),
                recurring.length == 0 ? Circuit.FALSE : recurring[0]));
    }

    /** The p of G F p. */
    static Optional<Integer> asJustice(Ltl formula) {
        return asCompassion(formula)
                .filter(pair -> pair.request() == Circuit.TRUE)
                .map(Compassion::response);
    }

    private static int[] literals(List<Ltl> formulas) {
        return formulas.stream()
                .filter(Ltl.Literal.class::isInstance)
                .flatMapToInt(Ltl::literals)
                .toArray();
    }

    private static Optional<Ltl> eventually(Ltl formula) {
        return formula instanceof Ltl.Until until && until.left() == Ltl.TRUE
                ? Optional.of(until.right())
                : Optional.empty();
    }

    private static Optional<Ltl> always(Ltl formula) {
        return formula instanceof Ltl.Release release && release.left() == Ltl.FALSE
                ? Optional.of(release.right())
                : Optional.empty();
    }
}
