package org.tactus.smv.elaboration;

import java.math.BigInteger;
import java.util.Map;
import java.util.Objects;
import org.tactus.model.program.Fault;
import org.tactus.model.program.Operator;
import org.tactus.smv.kernel.Algebra;
import org.tactus.smv.kernel.Hazard;
import org.tactus.smv.kernel.Hazards;
import org.tactus.smv.kernel.Limits;
import org.tactus.smv.kernel.Members;
import org.tactus.smv.kernel.Term;
import org.tactus.smv.kernel.Type;
import org.tactus.smv.syntax.Tree;

/** The operators on scalars, with their rules for types. */
final class Operators {
    private static final Map<String, Operator> ARITHMETIC = Map.of(
            "+", Operator.ADD,
            "-", Operator.SUBTRACT,
            "*", Operator.MULTIPLY,
            "/", Operator.TRUNCATED_QUOTIENT,
            "mod", Operator.TRUNCATED_REMAINDER);

    private final Algebra algebra;
    private final Members members;
    private final Hazards hazards;

    Operators(Algebra algebra, Members members, Hazards hazards) {
        this.algebra = algebra;
        this.members = members;
        this.hazards = hazards;
    }

    Term prefix(String operator, Operand operand) {
        return switch (operator) {
            case "!" -> algebra.not(operand.truthOrWord());
            case "-" -> negate(operand.numberOrWord());
            default -> operand.numberOrWord();
        };
    }

    Term negate(Term term) {
        return algebra.apply(Operator.SUBTRACT, zeroLike(term), term);
    }

    Term zeroLike(Term term) {
        return term.type() instanceof Type.Word ? algebra.constant(term.type(), BigInteger.ZERO) : algebra.number(0);
    }

    Term infix(Tree.Infix infix, Operand left, Operand right) {
        String operator = infix.operator();
        return switch (operator) {
            case "&", "|", "xor", "xnor", "->", "<->" ->
                logic(operator, left.truthOrWord(), like(left, right).single());
            case "<", "<=" -> order(operator.equals("<"), left, right);
            case ">", ">=" -> order(operator.equals(">"), right, left);
            case "in" -> members.subset(left.term(), like(left, right).term());
            case "union" -> algebra.union(left.term(), like(left, right).term());
            case ".." -> range(left, right);
            case "::" -> concatenate(left.word(), right.word());
            case "<<", ">>" -> shift(infix, left.word(), right);
            default -> arithmetic(infix, left, right);
        };
    }

    private static Operand like(Operand left, Operand right) {
        right.requireLike(left.type());
        return right;
    }

    private Term logic(String operator, Term left, Term right) {
        return switch (operator) {
            case "&" -> algebra.and(left, right);
            case "|" -> algebra.or(left, right);
            case "->" -> algebra.or(algebra.not(left), right);
            case "xor" -> algebra.apply(Operator.XOR, left, right);
            default -> algebra.not(algebra.apply(Operator.XOR, left, right));
        };
    }

    Term order(boolean strict, Operand lesser, Operand greater) {
        return algebra.apply(
                strict ? Operator.LESS : Operator.LESS_OR_EQUAL,
                lesser.numberOrWord(),
                like(lesser, greater).numberOrWord());
    }

    private Term range(Operand low, Operand high) {
        low.number();
        high.number();
        if (low.constant().compareTo(high.constant()) > 0) {
            throw high.error("range", "is less than " + low.constant() + ", so the range is empty");
        }
        return low.term() == high.term() ? low.term() : algebra.all(new Type.Range(low.constant(), high.constant()));
    }

    private Term arithmetic(Tree.Infix infix, Operand left, Operand right) {
        Operator operator = Objects.requireNonNull(ARITHMETIC.get(infix.operator()));
        Term result =
                algebra.apply(operator, left.numberOrWord(), like(left, right).numberOrWord());
        if (operator != Operator.TRUNCATED_QUOTIENT && operator != Operator.TRUNCATED_REMAINDER) {
            return result;
        }
        return hazards.unless(
                algebra.apply(Operator.EQUAL, right.term(), zeroLike(right.term())),
                () -> new Hazard(
                        Fault.DIVISION, infix.span(), "the divisor " + Operand.brief(right.tree()) + " is not zero"),
                result);
    }

    private Term shift(Tree.Infix infix, Term word, Operand distance) {
        Type allowed =
                new Type.Range(BigInteger.ZERO, BigInteger.valueOf(word.type().width()));
        Term bits = toNumber(distance.numberOrWord());
        return hazards.unless(
                algebra.not(members.within(bits, allowed)),
                () -> new Hazard(
                        Fault.BOUNDS,
                        infix.span(),
                        "the distance " + Operand.brief(distance.tree()) + " is in " + allowed),
                algebra.apply(infix.operator().equals("<<") ? Operator.SHIFT_LEFT : Operator.SHIFT_RIGHT, word, bits));
    }

    Term toNumber(Term term) {
        return term.type() instanceof Type.Range
                ? term
                : algebra.convert(new Type.Range(term.type().low(), term.type().high()), term);
    }

    Term concatenate(Term high, Term low) {
        int width = high.type().width() + low.type().width();
        algebra.limits().require(width <= Limits.MOST_BITS, "this needs more than 4,096 bits");
        Type type = new Type.Word(width, false);
        Term raised = algebra.apply(
                Operator.SHIFT_LEFT,
                algebra.convert(type, high),
                algebra.number(low.type().width()));
        return algebra.or(raised, algebra.convert(type, bits(low, low.type().width() - 1, 0)));
    }

    Term bits(Operand word, Operand high, Operand low) {
        int highest = high.constant(0, word.word().type().width() - 1);
        return bits(word.term(), highest, low.constant(0, highest));
    }

    Term bits(Term word, int high, int low) {
        Term lowered = low == 0 ? word : algebra.apply(Operator.SHIFT_RIGHT, word, algebra.number(low));
        return algebra.convert(new Type.Word(high - low + 1, false), lowered);
    }
}
