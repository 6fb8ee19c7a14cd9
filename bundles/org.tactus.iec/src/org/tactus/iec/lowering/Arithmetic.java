package org.tactus.iec.lowering;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.tactus.iec.tree.Constants;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Value;
import org.tactus.language.lowering.Terms;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Constant;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Fault;
import org.tactus.model.program.Operator;
import org.tactus.model.support.Ranges;

/** Lowers one arithmetic operator. The result wraps, and x / 0 and x MOD 0 are 0. */
record Arithmetic(Frame frame, Value.Applied applied) {
    Expression on(List<Expression> operands) {
        Expression left = frame.lowering().keep(operands.get(0));
        Expression right = operands.size() == 1 ? left : frame.lowering().keep(operands.get(1));
        return switch (applied.operator()) {
            case ADD -> wrapping(Operator.ADD, left, right);
            case SUB -> wrapping(Operator.SUBTRACT, left, right);
            case MUL -> wrapping(Operator.MULTIPLY, left, right);
            case DIV -> quotient(left, right);
            case MOD -> terms().binary(Operator.TRUNCATED_REMAINDER, left, right);
            default -> magnitude(left);
        };
    }

    private Expression wrapping(Operator operator, Expression left, Expression right) {
        Terms terms = terms();
        BitVectorType type = Terms.typeOf(left);
        boolean constant = left instanceof Constant && right instanceof Constant;
        if (!constant || Constants.of(applied).isEmpty()) {
            int width = operator == Operator.MULTIPLY ? 2 * type.getWidth() : type.getWidth() + 1;
            BitVectorType roomy = terms.integer(width, type.isSigned());
            Expression exact = terms.binary(operator, terms.convert(roomy, left), terms.convert(roomy, right));
            checkOverflow(
                    terms.binary(Operator.EQUAL, exact, terms.convert(roomy, terms.binary(operator, left, right))),
                    type);
        }
        return terms.binary(operator, left, right);
    }

    private Expression quotient(Expression dividend, Expression divisor) {
        BitVectorType type = Terms.typeOf(dividend);
        Optional<BigInteger> known = Constants.of(applied.operands().get(1));
        if (known.filter(number -> number.signum() != 0).isEmpty()) {
            String claim = divisorIsNotZero(applied);
            new Faults(frame)
                    .check(
                            Fault.DIVISION,
                            differs(divisor, BigInteger.ZERO),
                            applied.origin().source(),
                            claim);
        }
        BigInteger minusOne = BigInteger.ONE.negate();
        if (type.isSigned() && known.orElse(minusOne).equals(minusOne)) {
            checkOverflow(
                    terms().binary(Operator.OR, differs(dividend, Ranges.least(type)), differs(divisor, minusOne)),
                    type);
        }
        return terms().binary(Operator.TRUNCATED_QUOTIENT, dividend, divisor);
    }

    static String divisorIsNotZero(Value.Applied division) {
        return "the divisor "
                + name(division.operands().get(1))
                        .orElse("of " + division.origin().text()) + " is not zero";
    }

    private static Optional<String> name(Value value) {
        if (value instanceof Value.Widening widening) {
            return name(widening.operand());
        }
        return value instanceof Value.Read read
                ? Optional.of(read.path().text()).filter(name -> !name.startsWith("@"))
                : Optional.empty();
    }

    private Expression magnitude(Expression value) {
        Terms terms = terms();
        BitVectorType type = Terms.typeOf(value);
        if (!type.isSigned()) {
            return value;
        }
        checkOverflow(differs(value, Ranges.least(type)), type);
        Expression zero = terms.constant(type, 0);
        return terms.conditional(
                terms.binary(Operator.LESS, value, zero), terms.binary(Operator.SUBTRACT, zero, value), value);
    }

    /** Untyped numbers are given all the room that they need. */
    private void checkOverflow(Expression fits, BitVectorType type) {
        if (applied.type() instanceof Elementary) {
            String claim = Faults.fits(applied.origin(), type.getName());
            new Faults(frame).check(Fault.OVERFLOW, fits, applied.origin().source(), claim);
        }
    }

    private Expression differs(Expression value, BigInteger number) {
        return terms().not(terms().binary(Operator.EQUAL, value, terms().constant(Terms.typeOf(value), number)));
    }

    private Terms terms() {
        return frame.lowering().terms();
    }
}
