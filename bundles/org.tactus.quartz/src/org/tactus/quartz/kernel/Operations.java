package org.tactus.quartz.kernel;

import java.math.BigInteger;
import java.util.EnumSet;
import java.util.Set;
import org.tactus.model.support.Interval;
import org.tactus.quartz.kernel.Term.Op;

/** What the operators with two operands compute, on numbers and on intervals. */
final class Operations {
    private static final Interval FALSE = Interval.of(BigInteger.ZERO);
    private static final Interval TRUE = Interval.of(BigInteger.ONE);
    private static final Set<Op> IGNORING_ZERO =
            EnumSet.of(Op.OR, Op.XOR, Op.ADD, Op.SUBTRACT, Op.SHIFT_LEFT, Op.SHIFT_RIGHT);

    private Operations() {}

    static BigInteger value(Op op, BigInteger left, BigInteger right) {
        return switch (op) {
            case AND -> left.and(right);
            case OR -> left.or(right);
            case XOR -> left.xor(right);
            case EQUAL, LESS -> left.compareTo(right) == (op == Op.LESS ? -1 : 0) ? BigInteger.ONE : BigInteger.ZERO;
            case ADD -> left.add(right);
            case SUBTRACT -> left.subtract(right);
            case MULTIPLY -> left.multiply(right);
            case QUOTIENT, REMAINDER -> divide(op, left, right);
            case SHIFT_LEFT -> left.shiftLeft(right.intValueExact());
            case SHIFT_RIGHT -> left.shiftRight(right.intValueExact());
            case WRAP_UNSIGNED, WRAP_SIGNED -> wrapped(op, right).wrap(left);
            default -> throw new IllegalArgumentException(op.name());
        };
    }

    /** Euclidean, and 0 for the divisor 0. */
    private static BigInteger divide(Op op, BigInteger dividend, BigInteger divisor) {
        if (divisor.signum() == 0) {
            return BigInteger.ZERO;
        }
        BigInteger remainder = dividend.mod(divisor.abs());
        return op == Op.REMAINDER ? remainder : dividend.subtract(remainder).divide(divisor);
    }

    /** The operands of AND, OR and XOR are never negative. */
    static Interval values(Op op, Interval left, Interval right) {
        return switch (op) {
            case AND -> FALSE.hull(Interval.of(left.upper().min(right.upper())));
            case OR, XOR -> Interval.ofWord(left.hull(right).width(), false);
            case EQUAL -> left.isBelow(right) || right.isBelow(left) ? FALSE : Interval.TRUTH;
            case LESS -> left.corners(right, (a, b) -> value(op, a, b));
            case QUOTIENT ->
                left.isSigned() || right.isSigned()
                        ? new Interval(left.magnitude().negate(), left.magnitude())
                        : FALSE.hull(
                                Interval.of(left.upper().divide(right.lower().max(BigInteger.ONE))));
            case REMAINDER ->
                FALSE.hull(Interval.of(right.hull(TRUE).magnitude().subtract(BigInteger.ONE)));
            case WRAP_UNSIGNED, WRAP_SIGNED -> wrapped(op, right.lower());
            default -> left.corners(right, (a, b) -> value(op, a, b));
        };
    }

    /** Whether the operation is sure to give its left operand. */
    static boolean keepsLeft(Op op, Term left, Term right) {
        return op == Op.WRAP_UNSIGNED || op == Op.WRAP_SIGNED
                ? wrapped(op, right.value()).contains(left.values())
                : right.isFalse() && IGNORING_ZERO.contains(op);
    }

    private static Interval wrapped(Op op, BigInteger width) {
        return Interval.ofWord(width.intValueExact(), op == Op.WRAP_SIGNED);
    }
}
