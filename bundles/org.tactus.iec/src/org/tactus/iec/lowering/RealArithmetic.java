package org.tactus.iec.lowering;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.tactus.iec.tree.Builtin;
import org.tactus.iec.tree.Constants;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Value;
import org.tactus.language.lowering.RealTerms;
import org.tactus.language.lowering.Terms;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Fault;
import org.tactus.model.program.Operator;
import org.tactus.model.program.Primitive;
import org.tactus.model.support.Computation;
import org.tactus.model.support.Format;
import org.tactus.model.support.Reals;

/** Lowers one operator that takes or gives a real. A check blames the operation at which NaN or an infinity arises. */
record RealArithmetic(Frame frame, Value.Applied applied) {
    Expression on(List<Expression> operands) {
        List<Expression> kept = operands.stream().map(frame.lowering()::keep).toList();
        Expression first = kept.get(0);
        return switch (applied.operator()) {
            case NEGATE -> reals().negated(first);
            case ABS -> reals().absolute(first);
            case CONVERT, TRUNC -> converted(first);
            case DIV -> quotient(first, kept.get(1));
            default ->
                applied.operator() == Builtin.EXPT && isTwo(kept.get(1))
                        ? finite(Primitive.MULTIPLY, List.of(first, first), terms().truth(true))
                        : finite(applied.operator().primitive(), kept, terms().truth(true));
        };
    }

    /** A square has an exact circuit, and the same value. */
    private boolean isTwo(Expression exponent) {
        BigInteger two = Reals.of(Terms.typeOf(exponent).getNotation()).rank(2);
        return Constants.of(applied.operands().get(1)).equals(Optional.of(two));
    }

    private Expression quotient(Expression dividend, Expression divisor) {
        Expression defined = terms().not(reals().isZero(divisor));
        Reals format = Reals.of(Terms.typeOf(divisor).getNotation());
        if (Constants.of(applied.operands().get(1))
                .filter(rank -> format.value(rank) != 0)
                .isEmpty()) {
            check(Fault.DIVISION, defined, Arithmetic.divisorIsNotZero(applied));
        }
        return finite(Primitive.DIVIDE, List.of(dividend, divisor), defined);
    }

    /** @param premise false where another check has the blame */
    private Expression finite(Primitive primitive, List<Expression> operands, Expression premise) {
        Expression result =
                frame.lowering().keep(terms().apply(primitive, type(), operands.toArray(Expression[]::new)));
        if (Constants.of(applied).isEmpty()) {
            Expression sound = operands.stream()
                    .map(reals()::isFinite)
                    .reduce(premise, (all, one) -> terms().binary(Operator.AND, all, one));
            check(
                    Fault.FINITE,
                    terms().binary(Operator.OR, terms().not(sound), reals().isFinite(result)),
                    "the result of " + applied.origin().text() + " is finite if its operands are");
        }
        return result;
    }

    private Expression converted(Expression value) {
        Format from = Format.of(Terms.typeOf(value));
        Format to = Format.of(type());
        if (applied.type() == Elementary.BOOL) {
            return terms().not(reals().isZero(value));
        } else if (from.equals(to)) {
            return terms().convert(type(), value);
        } else if (!from.isReal() || to.isReal() && to.width() > from.width()) {
            return terms().apply(Primitive.ROUND, type(), value);
        } else if (to.isReal()) {
            return finite(Primitive.ROUND, List.of(value), terms().truth(true));
        }
        Primitive rounding = applied.operator().primitive();
        Computation roomy = new Computation(rounding, from, from, new Format(to.notation(), to.width() + 2, true));
        BigInteger infinity = from.reals().infinity();
        check(
                Fault.RANGE,
                reals().within(value, lastWithin(to, roomy, infinity.not()), lastWithin(to, roomy, infinity)),
                Faults.fits(applied.origin(), type().getName()));
        return terms().apply(rounding, type(), value);
    }

    /** Bisects for the real that is furthest from zero, towards this one, and still converts without loss of range. */
    private static BigInteger lastWithin(Format target, Computation conversion, BigInteger outside) {
        BigInteger good = BigInteger.ZERO;
        BigInteger bad = outside;
        while (good.subtract(bad).abs().compareTo(BigInteger.ONE) > 0) {
            BigInteger middle = good.add(bad).shiftRight(1);
            if (target.contains(conversion.apply(middle, middle))) {
                good = middle;
            } else {
                bad = middle;
            }
        }
        return good;
    }

    private void check(Fault fault, Expression condition, String claim) {
        new Faults(frame).check(fault, condition, applied.origin().source(), claim);
    }

    private BitVectorType type() {
        return frame.lowering().types().of(applied.type());
    }

    private RealTerms reals() {
        return new RealTerms(terms());
    }

    private Terms terms() {
        return frame.lowering().terms();
    }
}
