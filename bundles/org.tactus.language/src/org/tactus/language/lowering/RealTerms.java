package org.tactus.language.lowering;

import java.math.BigInteger;
import org.tactus.model.program.Constant;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Operator;
import org.tactus.model.support.Reals;

/**
 * The operations on reals that round nothing. They are operations on {@linkplain Reals ranks}, which every engine
 * understands, and differ from those on integers only at NaN and the two zeros. Operands should be cheap to repeat.
 */
public record RealTerms(Terms terms) {
    private static final BigInteger NEGATIVE_ZERO = BigInteger.ZERO.not();

    /** The operator is EQUAL, LESS or LESS_OR_EQUAL. None holds of NaN, and the two zeros are equal. */
    public Expression compare(Operator operator, Expression left, Expression right) {
        Expression ranks = isNonZero(left) || isNonZero(right)
                ? terms.binary(operator, left, right)
                : terms.binary(operator, plusZero(left), plusZero(right));
        // NaN has the greatest rank, so the left operand can only be NaN if the right one is.
        return right instanceof Constant known
                        && !known.getValue().equals(reals(right).nan())
                ? ranks
                : terms.binary(Operator.AND, ranks, isNumber(right));
    }

    private static boolean isNonZero(Expression value) {
        return value instanceof Constant known && known.getValue().bitLength() > 0;
    }

    private Expression plusZero(Expression value) {
        if (value instanceof Constant known) {
            return known.getValue().equals(NEGATIVE_ZERO) ? like(value, BigInteger.ZERO) : value;
        }
        return terms.conditional(
                terms.binary(Operator.EQUAL, value, like(value, NEGATIVE_ZERO)), like(value, BigInteger.ZERO), value);
    }

    /** Whether it is not NaN. */
    public Expression isNumber(Expression value) {
        return terms.binary(Operator.LESS, value, like(value, reals(value).nan()));
    }

    public Expression isFinite(Expression value) {
        return within(value, reals(value).greatest().not(), reals(value).greatest());
    }

    public Expression isZero(Expression value) {
        return within(value, NEGATIVE_ZERO, BigInteger.ZERO);
    }

    /** Between two ranks, or one of them. */
    public Expression within(Expression value, BigInteger lower, BigInteger upper) {
        if (value instanceof Constant known) {
            return terms.truth(
                    lower.compareTo(known.getValue()) <= 0 && known.getValue().compareTo(upper) <= 0);
        }
        return terms.binary(
                Operator.AND,
                terms.binary(Operator.LESS_OR_EQUAL, like(value, lower), value),
                terms.binary(Operator.LESS_OR_EQUAL, value, like(value, upper)));
    }

    public Expression negated(Expression value) {
        if (value instanceof Constant known) {
            return like(value, reals(value).rank(-reals(value).value(known.getValue())));
        }
        return terms.conditional(isNumber(value), terms.not(value), value);
    }

    /** As C's fmin: it is NaN only if both are. */
    public Expression minimum(Expression left, Expression right) {
        return terms.conditional(terms.binary(Operator.LESS, left, right), left, right);
    }

    /** As C's fmax. */
    public Expression maximum(Expression left, Expression right) {
        return terms.conditional(
                terms.binary(Operator.LESS, left, right),
                terms.conditional(isNumber(right), right, left),
                terms.conditional(isNumber(left), left, right));
    }

    public Expression absolute(Expression value) {
        return terms.conditional(
                terms.binary(Operator.LESS, value, like(value, BigInteger.ZERO)), terms.not(value), value);
    }

    private Expression like(Expression model, BigInteger rank) {
        return terms.constant(Terms.typeOf(model), rank);
    }

    private static Reals reals(Expression value) {
        return Reals.of(Terms.typeOf(value).getNotation());
    }
}
