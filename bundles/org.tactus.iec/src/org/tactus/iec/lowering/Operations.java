package org.tactus.iec.lowering;

import java.math.BigInteger;
import java.util.List;
import org.tactus.iec.tree.Builtin;
import org.tactus.iec.tree.Constants;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Value;
import org.tactus.language.lowering.RealTerms;
import org.tactus.language.lowering.Terms;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Fault;
import org.tactus.model.program.Notation;
import org.tactus.model.program.Operator;
import org.tactus.model.support.Format;
import org.tactus.model.support.Interval;

/** Lowers one operator or standard function. */
record Operations(Frame frame, Value.Applied applied) {
    Expression on(List<Expression> operands) {
        Expression first = operands.get(0);
        return switch (applied.operator()) {
            case ADD, SUB, MUL, DIV, MOD, ABS ->
                applied.type().isReal()
                        ? new RealArithmetic(frame, applied).on(operands)
                        : new Arithmetic(frame, applied).on(operands);
            case NEGATE, SQRT, EXPT, EXP, LN, LOG, SIN, COS, TAN, ASIN, ACOS, ATAN, ATAN2, TRUNC ->
                carried(new RealArithmetic(frame, applied).on(operands));
            case LEN, CONCAT, LEFT, RIGHT, MID, INSERT, DELETE, REPLACE, FIND ->
                carried(new StringFunctions(frame, applied).on(operands));
            case AND, OR, XOR ->
                terms().binary(Operator.valueOf(applied.operator().name()), first, operands.get(1));
            case NOT -> carried(terms().not(narrowed(first, applied.type())));
            case SHL, SHR, ROL, ROR -> carried(shifted(narrowed(first, applied.type()), operands.get(1)));
            case EQ, NE, LT, LE, GT, GE -> compared(operands);
            case MIN, MAX ->
                operands.stream()
                        .reduce((left, right) -> extreme(applied.operator(), left, right))
                        .orElseThrow();
            case LIMIT -> extreme(Builtin.MIN, extreme(Builtin.MAX, operands.get(1), first), operands.get(2));
            case SEL -> terms().conditional(first, operands.get(2), operands.get(1));
            case MUX -> multiplexed(keep(first), operands.subList(1, operands.size()));
            case CONVERT -> carried(converted(argument(first)));
            case FROM_BCD -> carried(new Bcd(frame, applied).decode(keep(argument(first))));
            case TO_BCD -> carried(new Bcd(frame, applied).encode(keep(argument(first))));
            case MOVE -> first;
        };
    }

    private Expression shifted(Expression bits, Expression distance) {
        if (applied.operator() == Builtin.SHL || applied.operator() == Builtin.SHR) {
            // An untyped distance may be held in few bits, and a negative one must not look small.
            Expression places = terms().convert(terms().integer(Long.SIZE, false), distance);
            return terms().binary(
                            applied.operator() == Builtin.SHL ? Operator.SHIFT_LEFT : Operator.SHIFT_RIGHT,
                            bits,
                            places);
        }
        int width = Terms.typeOf(bits).getWidth();
        BitVectorType small = terms().integer(Byte.SIZE, false);
        Expression unsigned = keep(terms().convert(terms().integer(width, false), bits));
        Expression places = keep(
                terms().binary(Operator.AND, terms().convert(small, distance), terms().constant(small, width - 1)));
        Expression rest = terms().binary(Operator.SUBTRACT, terms().constant(small, width), places);
        boolean left = applied.operator() == Builtin.ROL;
        Expression rotated = terms().binary(
                        Operator.OR,
                        terms().binary(Operator.SHIFT_LEFT, unsigned, left ? places : rest),
                        terms().binary(Operator.SHIFT_RIGHT, unsigned, left ? rest : places));
        return terms().convert(Terms.typeOf(bits), rotated);
    }

    /** GT(a, b, c) says that the sequence falls. */
    private Expression compared(List<Expression> operands) {
        Expression result = compared(operands.get(0), operands.size() == 2 ? operands.get(1) : kept(operands, 1));
        for (int next = 2; next < operands.size(); next++) {
            result = keep(terms().binary(Operator.AND, result, compared(operands.get(next - 1), kept(operands, next))));
        }
        return result;
    }

    private Expression kept(List<Expression> operands, int index) {
        operands.set(index, keep(operands.get(index)));
        return operands.get(index);
    }

    private Expression compared(Expression left, Expression right) {
        return switch (applied.operator()) {
            case EQ -> relation(Operator.EQUAL, left, right);
            case NE -> terms().not(relation(Operator.EQUAL, left, right));
            case LT -> relation(Operator.LESS, left, right);
            case LE -> relation(Operator.LESS_OR_EQUAL, left, right);
            case GT -> relation(Operator.LESS, right, left);
            default -> relation(Operator.LESS_OR_EQUAL, right, left);
        };
    }

    private Expression relation(Operator operator, Expression left, Expression right) {
        return Format.of(Terms.typeOf(left)).isReal()
                ? new RealTerms(terms()).compare(operator, keep(left), keep(right))
                : terms().compare(operator, left, right);
    }

    private Expression extreme(Builtin which, Expression first, Expression second) {
        Expression left = keep(first);
        Expression right = keep(second);
        if (applied.type().isReal()) {
            RealTerms reals = new RealTerms(terms());
            return which == Builtin.MIN ? reals.minimum(left, right) : reals.maximum(left, right);
        }
        Expression less = relation(Operator.LESS, left, right);
        return which == Builtin.MIN ? terms().conditional(less, left, right) : terms().conditional(less, right, left);
    }

    private Expression multiplexed(Expression selector, List<Expression> choices) {
        Faults faults = new Faults(frame);
        Interval range = new Interval(BigInteger.ZERO, BigInteger.valueOf(choices.size() - 1));
        String claim = "the selector of " + applied.origin().text() + " is within " + range;
        faults.check(
                Fault.BOUNDS, faults.within(selector, range), applied.origin().source(), claim);
        BitVectorType type = frame.lowering().types().carrier(applied.type());
        Expression result = terms().constant(type, Constants.defaultOf(applied.type()));
        for (int choice = 0; choice < choices.size(); choice++) {
            Expression chosen = faults.within(selector, Interval.of(BigInteger.valueOf(choice)));
            result = terms().conditional(chosen, terms().convert(type, choices.get(choice)), keep(result));
        }
        return result;
    }

    /** To or from a bit string, a conversion only moves bits, and so cannot overflow. */
    private Expression converted(Expression value) {
        BitVectorType target = frame.lowering().types().of(applied.type());
        DataType source = applied.operands().get(0).type();
        if (source instanceof DataType.Text || applied.type() instanceof DataType.Text) {
            return new StringFunctions(frame, applied).converted(value);
        } else if (source.isReal() || applied.type().isReal()) {
            return new RealArithmetic(frame, applied).on(List.of(value));
        } else if (applied.type() == Elementary.BOOL) {
            return terms().not(terms().binary(Operator.EQUAL, value, terms().constant(Terms.typeOf(value), 0)));
        } else if (target.getNotation() == Notation.BITS || Terms.typeOf(value).getNotation() == Notation.BITS) {
            return terms().convert(target, value);
        }
        return new Faults(frame).fit(value, target, applied.type(), applied.origin());
    }

    private Expression argument(Expression value) {
        return narrowed(value, applied.operands().get(0).type());
    }

    /** What depends on a type's width takes its operand in that type, even from a wide accumulator. */
    private Expression narrowed(Expression value, DataType type) {
        Origin origin = new Origin(
                applied.origin().source(),
                "what comes before " + applied.origin().text());
        return new Faults(frame).fit(value, frame.lowering().types().of(type), type, origin);
    }

    private Expression carried(Expression value) {
        return terms().convert(frame.lowering().types().carrier(applied.type()), value);
    }

    private Expression keep(Expression value) {
        return frame.lowering().keep(value);
    }

    private Terms terms() {
        return frame.lowering().terms();
    }
}
