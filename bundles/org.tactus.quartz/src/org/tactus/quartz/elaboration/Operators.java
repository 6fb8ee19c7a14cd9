package org.tactus.quartz.elaboration;

import java.math.BigInteger;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tactus.model.program.Fault;
import org.tactus.model.support.Interval;
import org.tactus.quartz.grammar.ast.Expr;
import org.tactus.quartz.grammar.ast.Infix;
import org.tactus.quartz.grammar.ast.Literal;
import org.tactus.quartz.grammar.ast.Prefix;
import org.tactus.quartz.kernel.Algebra;
import org.tactus.quartz.kernel.Budget;
import org.tactus.quartz.kernel.Term;
import org.tactus.quartz.kernel.Term.Op;

/** The literals, and the prefix and infix operators. */
final class Operators {
    private static final Pattern BITS = Pattern.compile("0(?:b[01]+|o[0-7]+|x\\p{XDigit}+)");
    private static final String DIGIT_WIDTHS = " b ox";

    private final Algebra algebra;
    private final Obligations obligations;

    Operators(Algebra algebra, Obligations obligations) {
        this.algebra = algebra;
        this.obligations = obligations;
    }

    Value literal(Literal literal) {
        String text = literal.getText();
        if (text.length() > Budget.MOST_BITS + 2) {
            throw Problems.error(literal, Budget.LIMIT, "this needs more than 4,096 bits");
        } else if (text.equals("true") || text.equals("false")) {
            return Value.truth(algebra.truth(text.equals("true")));
        } else if (text.chars().allMatch(Character::isDigit)) {
            return Value.number(false, algebra.constant(new BigInteger(text)));
        } else if (!BITS.matcher(text).matches()) {
            throw Problems.error(
                    literal,
                    "literal",
                    Problems.quote(literal) + " is no literal; write 12, or the bits as 0b101, 0o17 or 0xAF");
        }
        int digitWidth = DIGIT_WIDTHS.indexOf(text.charAt(1));
        return Value.bits(
                digitWidth * (text.length() - 2), algebra.constant(new BigInteger(text.substring(2), 1 << digitWidth)));
    }

    Value prefix(Prefix prefix, Value operand) {
        Expr source = prefix.getOperand();
        return switch (prefix.getOperator()) {
            case "+" -> Value.number(true, operand.number(source));
            case "-" -> Value.number(true, algebra.apply(Op.SUBTRACT, algebra.constant(0), operand.number(source)));
            default -> Value.bits(operand.width(source), inverted(operand.term(), operand.width(source)));
        };
    }

    Value infix(Infix infix, Value left, Value right) {
        return switch (infix.getOperator()) {
            case "==" -> Value.truth(equal(infix, left, right));
            case "!=" -> Value.truth(algebra.not(equal(infix, left, right)));
            case "<", "<=", ">", ">=" ->
                Value.truth(order(infix.getOperator(), left.number(infix.getLeft()), right.number(infix.getRight())));
            case "+", "-", "*", "/", "%" -> arithmetic(infix, left, right);
            case "@" ->
                Value.bits(
                        left.width(infix.getLeft()) + right.width(infix.getRight()),
                        concatenation(algebra, left.term(), right.term(), right.width(infix.getRight())));
            default -> bitwise(infix, left, right);
        };
    }

    static Term concatenation(Algebra algebra, Term high, Term low, int lowWidth) {
        return algebra.or(algebra.apply(Op.SHIFT_LEFT, high, algebra.constant(lowWidth)), low);
    }

    private Term inverted(Term bits, int width) {
        return width == 1
                ? algebra.not(bits)
                : algebra.apply(
                        Op.XOR,
                        bits,
                        algebra.constant(Interval.ofWord(width, false).upper()));
    }

    private Term equal(Infix infix, Value left, Value right) {
        right.sharedWith(left.type(), infix.getRight());
        return algebra.join(
                Op.AND,
                IntStream.range(0, left.parts().size())
                        .mapToObj(i -> algebra.apply(
                                Op.EQUAL, left.parts().get(i), right.parts().get(i)))
                        .toList());
    }

    private Term order(String operator, Term left, Term right) {
        return switch (operator) {
            case "<" -> algebra.less(left, right);
            case "<=" -> algebra.atMost(left, right);
            case ">" -> algebra.less(right, left);
            default -> algebra.atMost(right, left);
        };
    }

    private Value arithmetic(Infix infix, Value leftValue, Value rightValue) {
        Term left = leftValue.number(infix.getLeft());
        Term right = rightValue.number(infix.getRight());
        boolean signed = leftValue.isSigned() || rightValue.isSigned();
        Op op = switch (infix.getOperator()) {
            case "+" -> Op.ADD;
            case "-" -> Op.SUBTRACT;
            case "*" -> Op.MULTIPLY;
            case "/" -> Op.QUOTIENT;
            default -> Op.REMAINDER;
        };
        Term result = algebra.apply(op, left, right);
        if (op == Op.SUBTRACT && !signed) {
            obligations.require(
                    Fault.RANGE, result, algebra.atMost(right, left), infix, "the nat %s is not below zero");
        } else if (op == Op.QUOTIENT || op == Op.REMAINDER) {
            Term isZero = algebra.apply(Op.EQUAL, right, algebra.constant(0));
            obligations.require(
                    Fault.DIVISION, right, algebra.not(isZero), infix.getRight(), "the divisor %s is not zero");
        }
        return Value.number(signed, result);
    }

    private Value bitwise(Infix infix, Value leftValue, Value rightValue) {
        int width = leftValue.width(infix.getLeft());
        rightValue.sharedWith(leftValue.type(), infix.getRight());
        Term left = leftValue.term();
        Term right = rightValue.term();
        return Value.bits(
                width,
                switch (infix.getOperator()) {
                    case "&", "and" -> algebra.and(left, right);
                    case "|", "or" -> algebra.or(left, right);
                    case "^", "xor" -> algebra.apply(Op.XOR, left, right);
                    case "->", "imp" -> algebra.or(inverted(left, width), right);
                    default -> inverted(algebra.apply(Op.XOR, left, right), width);
                });
    }
}
