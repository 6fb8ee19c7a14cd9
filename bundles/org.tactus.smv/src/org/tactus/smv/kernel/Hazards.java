package org.tactus.smv.kernel;

import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.tactus.model.program.Operator;

/**
 * Finds when a term has no value. A branch that is not taken does no harm, and nor does one side of a conjunction or a
 * disjunction that the other side decides.
 */
public final class Hazards {
    private final Algebra algebra;
    private final Rewriting total;
    private final Splitting splitting;
    private final Map<Term, Map<Hazard, Term>> known = new IdentityHashMap<>();

    public Hazards(Algebra algebra) {
        this.algebra = algebra;
        total = Rewriting.toTotal(algebra);
        splitting = new Splitting();
    }

    /** The value, marked as meaningless where the condition holds, unless it never does. */
    public Term unless(Term fails, Supplier<Hazard> hazard, Term value) {
        boolean safe = !fails.has(Term.Trait.PARTIAL) && search(fails) instanceof Splitting.Never;
        return safe ? value : algebra.partial(hazard.get(), value, fails);
    }

    /** The term with some value where it has none. */
    public Term total(Term term) {
        return term.has(Term.Trait.PARTIAL) ? total.apply(term) : term;
    }

    public Splitting.Answer search(Term condition) {
        return splitting.search(total(condition));
    }

    /** When each hazard strikes, without those that never can. */
    public Map<Hazard, Term> possibleIn(Term term) {
        Map<Hazard, Term> possible = new LinkedHashMap<>(in(term));
        possible.values().removeIf(fails -> search(fails) instanceof Splitting.Never);
        return possible;
    }

    private Map<Hazard, Term> in(Term term) {
        if (!term.has(Term.Trait.PARTIAL)) {
            return Map.of();
        }
        Map<Hazard, Term> found = known.get(term);
        if (found == null) {
            found = new LinkedHashMap<>();
            for (int i = 0; i < term.operands().size(); i++) {
                for (Map.Entry<Hazard, Term> inner : in(term.operand(i)).entrySet()) {
                    found.merge(inner.getKey(), algebra.and(matters(term, i), inner.getValue()), algebra::or);
                }
            }
            if (term.head() instanceof Term.Partial partial) {
                found.merge(
                        partial.hazard(),
                        algebra.and(total(term.operand(1)), algebra.not(fails(term.operand(1)))),
                        algebra::or);
            }
            known.put(term, found);
        }
        return found;
    }

    private Term fails(Term term) {
        return algebra.any(List.copyOf(in(term).values()));
    }

    /** When the term's value depends on that of its operand. */
    private Term matters(Term term, int operand) {
        if (term.head() == Term.Form.IF && operand > 0) {
            Term condition = total(term.operand(0));
            return operand == 1 ? condition : algebra.not(condition);
        } else if (term.head() instanceof Term.Apply apply
                && term.type() instanceof Type.Truth
                && (apply.operator() == Operator.AND || apply.operator() == Operator.OR)) {
            Term other = term.operand(1 - operand);
            return algebra.or(
                    apply.operator() == Operator.AND ? total(other) : algebra.not(total(other)), fails(other));
        }
        return algebra.truth(true);
    }
}
