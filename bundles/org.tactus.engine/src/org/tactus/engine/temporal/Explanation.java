package org.tactus.engine.temporal;

import java.util.Comparator;
import java.util.List;

/**
 * Leads a walk so that it shows why a formula is true in a first state. It follows the formula's existential claims, each by
 * a shortest way. A counterexample is the explanation of the negation.
 */
public final class Explanation {
    private final Walk walk;
    private boolean complete = true;
    private boolean claimsAPath;

    /** @param walk it has not moved, and the formula is true wherever it may begin */
    public Explanation(Ctl formula, Walk walk) {
        this.walk = walk;
        explain(formula);
    }

    /** Whether the path shows it all. If not, the rest is a claim about all paths from one of its states, or a second path. */
    public boolean isComplete() {
        return complete;
    }

    /** Whether the path says anything. */
    public boolean isTelling() {
        return complete || claimsAPath;
    }

    private void explain(Ctl formula) {
        claimsAPath |= formula.isQuantified();
        if (formula instanceof Ctl.And and) {
            explainAll(and.operands());
        } else if (formula instanceof Ctl.Not not) {
            explainNegation(not.operand());
        } else if (formula instanceof Ctl.Next next) {
            walk.step(next.operand());
            explain(next.operand());
        } else if (formula instanceof Ctl.Until until) {
            boolean moved = walk.goTo(until.goal(), until.before());
            complete &= until.before().isPropositional() || !moved;
            explain(until.goal());
        } else if (formula instanceof Ctl.Globally globally) {
            complete &= globally.operand().isPropositional();
            walk.closeLoop(globally);
        }
    }

    private void explainAll(List<Ctl> conjuncts) {
        List<Ctl> temporal = conjuncts.stream()
                .filter(conjunct -> !conjunct.isPropositional())
                .toList();
        complete &= temporal.size() <= 1;
        temporal.stream().min(Comparator.comparing(Ctl::isUniversal)).ifPresent(this::explain);
    }

    private void explainNegation(Ctl formula) {
        if (formula instanceof Ctl.And and) {
            Ctl reason = and.operands().stream()
                    .map(Ctl::not)
                    .filter(walk::canEndIn)
                    .min(Comparator.comparing((Ctl negated) -> !negated.isPropositional())
                            .thenComparing(Ctl::isUniversal))
                    .orElseThrow();
            walk.endIn(reason);
            explain(reason);
        } else {
            complete &= !formula.isQuantified();
        }
    }
}
