package org.tactus.quartz.kernel;

import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.model.support.Interval;

/**
 * An expression over cells, in exact whole numbers. Truth is 1, and a bit vector is its unsigned reading. An
 * {@link Algebra} makes each term once, so equal terms are the same object.
 */
public final class Term implements Node {
    /** What a term computes. The second operand of a shift or a wrap is a constant number of bits. */
    public enum Op {
        CONSTANT,
        READ,
        NOT,
        AND,
        OR,
        XOR,
        EQUAL,
        LESS,
        CHOICE,
        ADD,
        SUBTRACT,
        MULTIPLY,
        QUOTIENT,
        REMAINDER,
        SHIFT_LEFT,
        SHIFT_RIGHT,
        WRAP_UNSIGNED,
        WRAP_SIGNED,
        ALL,
        EXISTS,
        NEXT,
        GLOBALLY,
        FINALLY,
        UNTIL,
        RELEASES,
        YESTERDAY,
        WEAK_YESTERDAY,
        HISTORICALLY,
        ONCE,
        SINCE,
        TRIGGERED;

        /** Whether it is a path quantifier or a temporal operator, which only a specification may have. */
        public boolean isModal() {
            return compareTo(ALL) >= 0;
        }
    }

    private final Op op;
    private final List<Term> operands;
    private final Interval values;
    private final @Nullable Cell cell;
    private final boolean modal;

    Term(Op op, List<Term> operands, Interval values, @Nullable Cell cell) {
        this.op = op;
        this.operands = operands;
        this.values = values;
        this.cell = cell;
        boolean inOperand = false;
        for (Term operand : operands) {
            inOperand |= operand.modal;
        }
        modal = inOperand || op.isModal();
    }

    public Op op() {
        return op;
    }

    public List<Term> operands() {
        return operands;
    }

    public Term operand(int index) {
        return operands.get(index);
    }

    /** Holds every value that the term can have. */
    public Interval values() {
        return values;
    }

    /** The cell that a READ reads. */
    public Cell cell() {
        return Objects.requireNonNull(cell);
    }

    public boolean isConstant() {
        return op == Op.CONSTANT;
    }

    /** The value of a constant. */
    public BigInteger value() {
        return values.lower();
    }

    public boolean isTrue() {
        return isConstant() && value().equals(BigInteger.ONE);
    }

    public boolean isFalse() {
        return isConstant() && value().signum() == 0;
    }

    public boolean isBoolean() {
        return Interval.TRUTH.contains(values);
    }

    /** Whether there is a modal operator anywhere in it. */
    public boolean isModal() {
        return modal;
    }
}
