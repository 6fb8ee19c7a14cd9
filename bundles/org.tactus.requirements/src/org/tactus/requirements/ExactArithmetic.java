package org.tactus.requirements;

import java.math.BigInteger;
import java.util.List;
import org.tactus.language.lowering.Terms;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Operator;

/** Arithmetic that cannot overflow, as each result is made wide enough for all its values. */
final class ExactArithmetic {
    static final int WIDTH_LIMIT = 1024;

    private final Terms terms;

    ExactArithmetic(Terms terms) {
        this.terms = terms;
    }

    Expression number(BigInteger value) {
        return terms.constant(terms.integer(value.bitLength() + 1, true), value);
    }

    Expression apply(Operator operator, Expression left, Expression right) {
        int common = Math.max(signedWidth(left), signedWidth(right));
        int width = switch (operator) {
            case MULTIPLY -> signedWidth(left) + signedWidth(right);
            case ADD, SUBTRACT, TRUNCATED_QUOTIENT, EUCLIDEAN_QUOTIENT -> common + 1;
            default -> common;
        };
        BitVectorType type = terms.integer(width, true);
        return terms.binary(operator, terms.convert(type, left), terms.convert(type, right));
    }

    Expression absolute(Expression value) {
        Expression zero = number(BigInteger.ZERO);
        return choice(apply(Operator.LESS, value, zero), apply(Operator.SUBTRACT, zero, value), value);
    }

    Expression choice(Expression condition, Expression whenTrue, Expression whenFalse) {
        BitVectorType type = terms.integer(Math.max(signedWidth(whenTrue), signedWidth(whenFalse)), true);
        return terms.conditional(condition, terms.convert(type, whenTrue), terms.convert(type, whenFalse));
    }

    /** EQUAL, LESS or LESS_OR_EQUAL on some kind of values. */
    interface Order {
        Expression holds(Operator relation, Expression left, Expression right);
    }

    Expression compare(String relation, Expression left, Expression right) {
        return compare(relation, left, right, this::apply);
    }

    /** Takes the relation as a formula spells it. */
    Expression compare(String relation, Expression left, Expression right, Order order) {
        return switch (relation) {
            case "=", "==" -> order.holds(Operator.EQUAL, left, right);
            case "!=", "<>" -> terms.not(order.holds(Operator.EQUAL, left, right));
            case "<" -> order.holds(Operator.LESS, left, right);
            case "<=" -> order.holds(Operator.LESS_OR_EQUAL, left, right);
            case ">" -> order.holds(Operator.LESS, right, left);
            case ">=" -> order.holds(Operator.LESS_OR_EQUAL, right, left);
            default -> throw new IllegalArgumentException(relation);
        };
    }

    /** Combines a list that is not empty as a balanced tree, which stays shallow however long the list is. */
    Expression any(List<Expression> operands) {
        int half = operands.size() / 2;
        return half == 0
                ? operands.get(0)
                : terms.binary(
                        Operator.OR, any(operands.subList(0, half)), any(operands.subList(half, operands.size())));
    }

    private static int signedWidth(Expression expression) {
        BitVectorType type = Terms.typeOf(expression);
        return type.getWidth() + (type.isSigned() ? 0 : 1);
    }
}
