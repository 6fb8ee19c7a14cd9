package org.tactus.quartz.kernel;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.model.support.Interval;
import org.tactus.quartz.kernel.Term.Op;

/**
 * Makes terms. It shares equal ones, which keeps guards linear in size, and folds only what is plain from the operands
 * themselves, so that a user can still tell which variables a statement waits for.
 */
public final class Algebra {
    private record Shape(Op op, List<Term> operands) {}

    private final Budget budget;
    private final Map<BigInteger, Term> constants = new HashMap<>();
    private final Map<Cell, Term> reads = new HashMap<>();
    private final Map<Shape, Term> made = new HashMap<>();

    public Algebra(Budget budget) {
        this.budget = budget;
    }

    public Term constant(BigInteger value) {
        budget.requireWidth(value.bitLength());
        return constants.computeIfAbsent(value, key -> new Term(Op.CONSTANT, List.of(), Interval.of(value), null));
    }

    public Term constant(long value) {
        return constant(BigInteger.valueOf(value));
    }

    public Term truth(boolean value) {
        return constant(value ? BigInteger.ONE : BigInteger.ZERO);
    }

    public Term read(Cell cell) {
        return reads.computeIfAbsent(cell, key -> new Term(Op.READ, List.of(), cell.values(), cell));
    }

    public Term not(Term condition) {
        if (condition.isConstant()) {
            return truth(condition.isFalse());
        }
        return condition.op() == Op.NOT ? condition.operand(0) : make(Op.NOT, List.of(condition), Interval.TRUTH);
    }

    public Term and(Term left, Term right) {
        return apply(Op.AND, left, right);
    }

    public Term andNot(Term left, Term right) {
        return left.isFalse() ? left : and(left, not(right));
    }

    public Term or(Term left, Term right) {
        return apply(Op.OR, left, right);
    }

    public Term implies(Term premise, Term conclusion) {
        return or(not(premise), conclusion);
    }

    public Term less(Term left, Term right) {
        return apply(Op.LESS, left, right);
    }

    public Term atMost(Term left, Term right) {
        return not(less(right, left));
    }

    public Term isIn(Term term, Interval range) {
        return and(atMost(constant(range.lower()), term), atMost(term, constant(range.upper())));
    }

    public Term choice(Term condition, Term whenTrue, Term whenFalse) {
        if (condition.isConstant() || whenTrue == whenFalse) {
            return condition.isTrue() ? whenTrue : whenFalse;
        }
        return make(
                Op.CHOICE,
                List.of(condition, whenTrue, whenFalse),
                whenTrue.values().hull(whenFalse.values()));
    }

    /** A choice between conditions, which is known to be false as soon as both of them are. */
    public Term either(Term condition, Term whenTrue, Term whenFalse) {
        if (whenTrue == whenFalse) {
            return whenTrue;
        } else if (whenTrue.isTrue() || whenFalse.isTrue()) {
            return whenTrue.isTrue() ? or(condition, whenFalse) : implies(condition, whenTrue);
        }
        return or(and(condition, whenTrue), and(not(condition), whenFalse));
    }

    /** The number that so many low bits of the term stand for. */
    public Term wrap(Term term, int width, boolean signed) {
        return apply(signed ? Op.WRAP_SIGNED : Op.WRAP_UNSIGNED, term, constant(width));
    }

    public Term bits(Term term, int lowest, int width) {
        return wrap(apply(Op.SHIFT_RIGHT, term, constant(lowest)), width, false);
    }

    /** Joins the terms by an associative operator, in a tree of the least depth. */
    public Term join(Op op, List<Term> terms) {
        if (terms.size() <= 1) {
            return terms.isEmpty() ? truth(op == Op.AND) : terms.get(0);
        }
        int half = (terms.size() + 1) / 2;
        return apply(op, join(op, terms.subList(0, half)), join(op, terms.subList(half, terms.size())));
    }

    /** The option with this index, or 0 if there is none. */
    public Term select(Term index, List<Term> options) {
        Interval indices = new Interval(BigInteger.ZERO, BigInteger.valueOf(options.size() - 1));
        return choice(isIn(index, indices), select(index, options, indices.width() - 1), truth(false));
    }

    private Term select(Term index, List<Term> options, int bit) {
        if (options.size() == 1) {
            return options.get(0);
        }
        int half = 1 << bit;
        Term low = select(index, options.subList(0, Math.min(half, options.size())), bit - 1);
        return options.size() <= half
                ? low
                : choice(bits(index, bit, 1), select(index, options.subList(half, options.size()), bit - 1), low);
    }

    public Term modal(Op op, Term... operands) {
        return make(op, List.of(operands), Interval.TRUTH);
    }

    /** Applies an operator with two operands that is not modal. */
    public Term apply(Op op, Term left, Term right) {
        if (left.isConstant() && right.isConstant()) {
            return constant(Operations.value(op, left.value(), right.value()));
        }
        Term simpler = left.isBoolean() && right.isBoolean() ? ofConditions(op, left, right) : null;
        if (simpler != null) {
            return simpler;
        } else if (Operations.keepsLeft(op, left, right)) {
            return left;
        }
        Interval values = Operations.values(op, left.values(), right.values());
        return values.isSingle() ? constant(values.lower()) : make(op, List.of(left, right), values);
    }

    private @Nullable Term ofConditions(Op op, Term left, Term right) {
        if (op != Op.AND && op != Op.OR) {
            return null;
        }
        Term dominant = truth(op == Op.OR);
        if (left == dominant || right == dominant || negates(left, right) || negates(right, left)) {
            return dominant;
        } else if (left.isConstant()) {
            return right;
        }
        return right.isConstant() || left == right ? left : null;
    }

    private static boolean negates(Term negation, Term term) {
        return negation.op() == Op.NOT && negation.operand(0) == term;
    }

    /** The term with the parts replaced for which the function gives another. The table keeps what has been done. */
    public Term substitute(Term term, Function<Term, Optional<Term>> replacement, Map<Term, Term> table) {
        return Walk.fold(term, table, part -> replacement.apply(part).orElseGet(() -> rebuild(part, table)));
    }

    private Term rebuild(Term term, Map<Term, Term> table) {
        budget.spend(1);
        List<Term> operands = term.operands().stream()
                .map(operand -> table.getOrDefault(operand, operand))
                .toList();
        if (operands.equals(term.operands())) {
            return term;
        }
        return switch (term.op()) {
            case NOT -> not(operands.get(0));
            case CHOICE -> choice(operands.get(0), operands.get(1), operands.get(2));
            default -> apply(term.op(), operands.get(0), operands.get(1));
        };
    }

    private Term make(Op op, List<Term> operands, Interval values) {
        budget.spend(1);
        budget.requireWidth(values.width());
        return made.computeIfAbsent(new Shape(op, operands), shape -> new Term(op, operands, values, null));
    }
}
