package org.tactus.engine.analysis;

import java.math.BigInteger;
import java.util.Optional;
import org.tactus.engine.domain.AbstractValue;
import org.tactus.engine.domain.Bits;
import org.tactus.engine.domain.Transfer;
import org.tactus.interpreter.flat.Node;
import org.tactus.model.program.Operator;

/** What the analysis adds to the domain's operations. Most values are truth values, so those take a short cut. */
final class Values {
    private Values() {}

    static boolean isTruth(AbstractValue value) {
        return value.width() == 1 && !value.signed();
    }

    static boolean isTruth(Node node) {
        return node.width() == 1 && !node.signed();
    }

    static AbstractValue truth(boolean value) {
        return value ? AbstractValue.TRUE : AbstractValue.FALSE;
    }

    static AbstractValue exact(BigInteger number, int width, boolean signed) {
        return width == 1 && !signed ? truth(number.signum() != 0) : AbstractValue.exact(number, width, signed);
    }

    /** The first value itself if it includes the second. */
    static AbstractValue join(AbstractValue first, AbstractValue second) {
        if (isTruth(first)) {
            return !first.isExact() || first.equals(second) ? first : AbstractValue.MAYBE;
        }
        return first.contains(second) ? first : first.join(second);
    }

    /** The first value itself if the second includes it. */
    static Optional<AbstractValue> meet(AbstractValue first, AbstractValue second) {
        if (!isTruth(first)) {
            return second.contains(first) ? Optional.of(first) : first.meet(second);
        } else if (!second.isExact() || first.equals(second)) {
            return Optional.of(first);
        }
        return first.isExact() ? Optional.empty() : Optional.of(second);
    }

    static AbstractValue invert(AbstractValue value) {
        if (!isTruth(value)) {
            return Transfer.invert(value);
        }
        return value.isExact() ? truth(value.lower().signum() == 0) : value;
    }

    static AbstractValue apply(Operator operator, AbstractValue left, AbstractValue right) {
        if (isTruth(left) && (operator == Operator.AND || operator == Operator.OR)) {
            AbstractValue dominant = truth(operator == Operator.OR);
            if (left.isExact()) {
                return left.equals(dominant) ? left : right;
            }
            return right.equals(dominant) ? right : left;
        }
        return Transfer.apply(operator, left, right);
    }

    /** The bits that are known to be 0. */
    static BigInteger zeros(AbstractValue value) {
        return value.bits().ones().or(value.bits().unknown()).not();
    }

    /** The members that have these bits set and those clear. In a signed word, the sign bit goes on for ever. */
    static Optional<AbstractValue> withBits(AbstractValue value, BigInteger ones, BigInteger zeros) {
        Bits pattern = new Bits(ones, ones.or(zeros).not());
        return value.meet(new AbstractValue(value.width(), value.signed(), value.interval(), pattern));
    }
}
