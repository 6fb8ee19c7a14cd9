package org.tactus.requirements;

import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.tactus.language.lowering.RealTerms;
import org.tactus.language.lowering.Terms;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Conditional;
import org.tactus.model.program.Constant;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Notation;
import org.tactus.model.program.Operator;
import org.tactus.model.program.Primitive;
import org.tactus.model.support.Format;
import org.tactus.model.support.Reals;

/**
 * Reals in formulas. They round as in the program, so that a formula which repeats a computation gets its result. A literal
 * takes the type of the other operand.
 */
record RealLowering(Terms terms) {
    private static final String LITERAL = "real literal";

    /** Reads {@code 3.5}, {@code REAL#1E-3}, {@code Inf} or {@code NaN}. */
    Optional<Expression> literal(String text) {
        String[] parts = text.toUpperCase(Locale.ROOT).split("#", 2);
        Optional<BitVectorType> type = switch (parts.length == 1 ? "" : parts[0]) {
            case "" -> Optional.of(terms.named(LITERAL, Reals.DOUBLE.format()));
            case "REAL" -> Optional.of(typeOf(Reals.SINGLE));
            case "LREAL" -> Optional.of(typeOf(Reals.DOUBLE));
            default -> Optional.empty();
        };
        return type.flatMap(own -> Format.of(own).read(parts[parts.length - 1]).map(rank -> terms.constant(own, rank)));
    }

    /** For two reals, or a real and an integer: the smaller real, if that holds both. */
    BitVectorType common(Expression left, Expression right) {
        if (isLiteral(left) && isLiteral(right)) {
            return terms.named(LITERAL, Reals.DOUBLE.format());
        }
        boolean single = Stream.of(left, right).anyMatch(each -> formatOf(each).notation() == Notation.REAL)
                && Stream.of(left, right).allMatch(RealLowering::fitsSingle);
        return typeOf(single ? Reals.SINGLE : Reals.DOUBLE);
    }

    private static boolean fitsSingle(Expression value) {
        Format format = formatOf(value);
        return isLiteral(value) || format.notation() == Notation.REAL || format.width() <= Reals.SINGLE.precision();
    }

    private static boolean isLiteral(Expression value) {
        if (value instanceof Conditional choice) {
            return isLiteral(choice.getWhenTrue()) && isLiteral(choice.getWhenFalse());
        }
        return value instanceof Constant
                && (!formatOf(value).isReal() || value.getType().getName().equals(LITERAL));
    }

    Expression as(BitVectorType type, Expression value) {
        Format format = Format.of(type);
        if (formatOf(value).equals(format)) {
            return terms.convert(type, value);
        } else if (value instanceof Conditional choice && isLiteral(choice)) {
            return terms.conditional(
                    choice.getCondition(), as(type, choice.getWhenTrue()), as(type, choice.getWhenFalse()));
        } else if (isLiteral(value) && formatOf(value).isReal()) {
            return terms.constant(type, format.reals().reread(Reals.DOUBLE.value(((Constant) value).getValue())));
        }
        return terms.apply(Primitive.ROUND, type, value);
    }

    Expression apply(Primitive operator, Expression left, Expression right) {
        BitVectorType type = common(left, right);
        return terms.apply(operator, type, as(type, left), as(type, right));
    }

    /** As in the program, but {@code x = NaN} says that x is NaN, where it could only be false. */
    Expression compare(Operator relation, Expression left, Expression right) {
        BitVectorType type = common(left, right);
        Expression first = as(type, left);
        Expression second = as(type, right);
        BigInteger nan = Format.of(type).reals().nan();
        boolean test = relation == Operator.EQUAL
                && Stream.of(first, second)
                        .anyMatch(each -> each instanceof Constant known
                                && known.getValue().equals(nan));
        return test ? terms.binary(relation, first, second) : new RealTerms(terms).compare(relation, first, second);
    }

    private BitVectorType typeOf(Reals format) {
        return terms.named(format == Reals.SINGLE ? "REAL" : "LREAL", format.format());
    }

    private static Format formatOf(Expression value) {
        return Format.of(Terms.typeOf(value));
    }
}
