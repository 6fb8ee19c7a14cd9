package org.tactus.engine.ltl;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tactus.engine.circuit.Circuit;

/**
 * The claim (F G premises) → F G goal. If it is true, a question of LTL has no counterexample.
 *
 * @param premises literals, like the goal
 */
public record Persistence(int[] premises, int goal) {
    /** For a violation with a conjunct G F p. The conjuncts F G p are the premises, and all others are left out. */
    public static Optional<Persistence> of(LtlProblem question) {
        List<Ltl> conjuncts = new Ltl.And(question.violation(), question.assumption()).conjuncts();
        int[] premises = conjuncts.stream()
                .flatMap(part -> finallyOf(part).flatMap(Persistence::globallyOf).stream())
                .flatMapToInt(Persistence::literal)
                .toArray();
        return question.violation().conjuncts().stream()
                .flatMap(part -> globallyOf(part).flatMap(Persistence::finallyOf).stream())
                .flatMapToInt(Persistence::literal)
                .mapToObj(recurring -> new Persistence(premises, Circuit.not(recurring)))
                .findFirst();
    }

    private static Optional<Ltl> finallyOf(Ltl formula) {
        return formula instanceof Ltl.Until until ? Optional.of(until.right()) : Optional.empty();
    }

    private static Optional<Ltl> globallyOf(Ltl formula) {
        return formula instanceof Ltl.Release release && Ltl.FALSE.equals(release.left())
                ? Optional.of(release.right())
                : Optional.empty();
    }

    private static IntStream literal(Ltl formula) {
        return formula instanceof Ltl.Literal atom ? IntStream.of(atom.literal()) : IntStream.empty();
    }
}
