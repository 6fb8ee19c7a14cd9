package org.tactus.verifier.deciding;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Influence;
import org.tactus.engine.induction.Hypotheses;

/** The invariants among the requirements that are proved on one circuit. Induction may assume them. */
final class Lemmas {
    private record Lemma(String name, Goal.Falsified goal, int literal, BitSet cone) {}

    private final Model model;
    private final boolean transitionSystem;
    private final List<Lemma> proved = new ArrayList<>();
    private List<Lemma> lastUsed = List.of();

    Lemmas(Model model) {
        this.model = model;
        transitionSystem = model.program.model().isInitialIsStep();
    }

    void add(String name, Goal.Falsified goal) {
        int literal = Circuit.not(goal.encode(model.encoding));
        proved.add(new Lemma(name, goal, literal, Influence.cone(model.circuit, literal)));
    }

    /** Those that share a node with the literals' cone. Any other would only widen it. */
    Hypotheses about(int... literals) {
        BitSet cone = proved.isEmpty() ? new BitSet() : Influence.cone(model.circuit, literals);
        lastUsed =
                proved.stream().filter(lemma -> lemma.cone().intersects(cone)).toList();
        return new Hypotheses(lastUsed.stream().mapToInt(Lemma::literal).toArray(), OptionalInt.empty());
    }

    /** It adds to the circuit, so ask before that is copied. A lemma says nothing of a step without a result. */
    Hypotheses about(Goal goal) {
        Hypotheses known = goal.isFatal() ? about() : about(goal.encode(model.encoding));
        if (!transitionSystem || !(goal instanceof Goal.Falsified invariant)) {
            return known;
        }
        int good = Stream.concat(Stream.of(invariant), lastUsed.stream().map(Lemma::goal))
                .flatMap(each -> each.conjuncts().stream())
                .filter(conjunct -> !conjunct.firstStepOnly())
                .mapToInt(conjunct -> model.encoding.holdsBefore(conjunct.condition()))
                .reduce(model.encoding.isStateBefore(), model.circuit::and);
        return new Hypotheses(known.lemmas(), OptionalInt.of(good));
    }

    /** The names of those in the latest hypotheses. */
    List<String> lastUsed() {
        return lastUsed.stream().map(Lemma::name).toList();
    }
}
