package org.tactus.smv.kernel;

import java.math.BigInteger;
import java.util.Optional;
import org.tactus.model.program.Operator;

/** What is known of an operation before the model runs: its value on constants, and the range of its results. */
final class Folding {
    private Folding() {}

    static boolean compares(Operator operator) {
        return operator == Operator.EQUAL || operator == Operator.LESS || operator == Operator.LESS_OR_EQUAL;
    }

    /** The result is not yet wrapped. */
    static BigInteger apply(Operator operator, BigInteger left, BigInteger right) {
        return switch (operator) {
            case ADD -> left.add(right);
            case SUBTRACT -> left.subtract(right);
            case MULTIPLY -> left.multiply(right);
            case TRUNCATED_QUOTIENT -> right.signum() == 0 ? right : left.divide(right);
            case TRUNCATED_REMAINDER -> right.signum() == 0 ? right : left.remainder(right);
            case AND -> left.and(right);
            case OR -> left.or(right);
            case XOR -> left.xor(right);
            case SHIFT_LEFT -> left.shiftLeft(distance(right));
            case SHIFT_RIGHT -> left.shiftRight(distance(right));
            default -> throw new IllegalArgumentException(operator + " is no arithmetic of SMV");
        };
    }

    private static int distance(BigInteger bits) {
        return bits.abs().min(BigInteger.valueOf(Limits.MOST_BITS)).intValue();
    }

    /** The outcome of a comparison, if the bounds of its sides decide it. */
    static Optional<Boolean> compare(Operator operator, Type left, Type right) {
        int best = left.low().compareTo(right.high());
        int worst = left.high().compareTo(right.low());
        if (best > 0 || worst < 0) {
            return Optional.of(worst < 0 && operator != Operator.EQUAL);
        }
        boolean decided = switch (operator) {
            case LESS -> best == 0;
            case LESS_OR_EQUAL -> worst == 0;
            default -> best == 0 && worst == 0;
        };
        return decided ? Optional.of(operator != Operator.LESS) : Optional.empty();
    }

    static Type.Range range(Operator operator, Type left, Type right) {
        BigInteger magnitude = left.low().abs().max(left.high().abs());
        if (operator == Operator.TRUNCATED_QUOTIENT) {
            return new Type.Range(left.signed() || right.signed() ? magnitude.negate() : BigInteger.ZERO, magnitude);
        } else if (operator == Operator.TRUNCATED_REMAINDER) {
            BigInteger most = right.low().abs().max(right.high().abs()).subtract(BigInteger.ONE);
            return Type.Range.around(
                    BigInteger.ZERO,
                    left.low().max(most.negate()).min(BigInteger.ZERO),
                    left.high().min(most).max(BigInteger.ZERO));
        }
        return Type.Range.around(
                apply(operator, left.low(), right.low()),
                apply(operator, left.low(), right.high()),
                apply(operator, left.high(), right.low()),
                apply(operator, left.high(), right.high()));
    }
}
