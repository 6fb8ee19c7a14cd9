package org.tactus.smv.kernel;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Replaces parts of terms, from the leaves up. It remembers what it has done, so shared parts stay shared. */
public final class Rewriting implements UnaryOperator<Term> {
    private final Algebra algebra;
    private final UnaryOperator<Term> rule;
    private final Map<Term, Term> done = new IdentityHashMap<>();

    /** The rule gets each term with its operands rewritten. */
    Rewriting(Algebra algebra, UnaryOperator<Term> rule) {
        this.algebra = algebra;
        this.rule = rule;
    }

    /** Reads each variable in the next state. */
    public static Rewriting toNextState(Algebra algebra) {
        return new Rewriting(
                algebra, term -> term.head() instanceof Term.Read read ? algebra.readNext(read.cell()) : term);
    }

    /** Reads in this state the variables that keep their values. */
    public static Rewriting keeping(Algebra algebra, Predicate<Cell> kept) {
        return new Rewriting(
                algebra,
                term -> term.head() instanceof Term.Read read && read.next() && kept.test(read.cell())
                        ? algebra.read(read.cell())
                        : term);
    }

    /** Forgets where a term has no value. */
    static Rewriting toTotal(Algebra algebra) {
        return new Rewriting(algebra, term -> term.head() instanceof Term.Partial ? term.operand(0) : term);
    }

    @Override
    public Term apply(Term term) {
        Term result = done.get(term);
        if (result == null) {
            List<Term> operands = new ArrayList<>();
            for (Term operand : term.operands()) {
                operands.add(apply(operand));
            }
            result = rule.apply(algebra.rebuild(term, operands));
            done.put(term, result);
        }
        return result;
    }

    int size() {
        return done.size();
    }
}
