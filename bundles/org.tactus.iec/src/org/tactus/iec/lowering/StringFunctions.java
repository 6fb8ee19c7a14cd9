package org.tactus.iec.lowering;

import java.util.List;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Value;
import org.tactus.language.lowering.Terms;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Operator;
import org.tactus.model.program.Primitive;

/** Lowers one function on strings. Positions count from 1, and what lies outside a string is left out. */
record StringFunctions(Frame frame, Value.Applied applied) {
    /** Holds the sum of two counts of any type. */
    private static final int COUNT_WIDTH = Long.SIZE + 3;

    Expression on(List<Expression> given) {
        List<Expression> operands = given.stream().map(frame.lowering()::keep).toList();
        Expression text = operands.get(0);
        Expression last = operands.get(operands.size() - 1);
        return switch (applied.operator()) {
            case CONCAT ->
                operands.stream()
                        .reduce((left, right) -> frame.lowering().keep(apply(Primitive.CONCAT, left, right)))
                        .orElseThrow();
            case MID -> apply(Primitive.DROP, apply(Primitive.LEFT, text, end(last, operands.get(1))), before(last));
            case INSERT -> spliced(text, last, operands.get(1), last);
            case DELETE -> spliced(text, before(last), terms().constant(type(), 0), end(last, operands.get(1)));
            case REPLACE -> spliced(text, before(last), operands.get(1), end(last, operands.get(2)));
            default -> apply(applied.operator().primitive(), operands.toArray(Expression[]::new));
        };
    }

    /** A character converts to and from an integer by its code. A string does as it is spelled. */
    Expression converted(Expression value) {
        DataType source = applied.operands().get(0).type();
        DataType target = applied.type();
        if (Terms.typeOf(value).getNotation() == type().getNotation()
                || isCharacter(source) && target.isNumber()
                || isCharacter(target) && source.isNumber()) {
            return terms().convert(type(), value);
        }
        return apply(target instanceof DataType.Text ? Primitive.TO_STRING : Primitive.FROM_STRING, value);
    }

    private static boolean isCharacter(DataType type) {
        return type instanceof DataType.Text text && text.character();
    }

    /** Keeps so many characters of the text, and goes on after the middle with all but so many. */
    private Expression spliced(Expression text, Expression kept, Expression middle, Expression dropped) {
        Expression start = apply(Primitive.CONCAT, apply(Primitive.LEFT, text, kept), middle);
        return apply(Primitive.CONCAT, start, apply(Primitive.DROP, text, dropped));
    }

    private Expression before(Expression position) {
        return terms().binary(Operator.SUBTRACT, count(position), terms().constant(counts(), 1));
    }

    /** How many characters there are up to the end of a stretch. A negative length is 0. */
    private Expression end(Expression position, Expression length) {
        Expression zero = terms().constant(counts(), 0);
        Expression natural =
                terms().conditional(terms().binary(Operator.LESS, count(length), zero), zero, count(length));
        return terms().binary(Operator.ADD, before(position), natural);
    }

    private Expression count(Expression number) {
        return terms().convert(counts(), number);
    }

    private BitVectorType counts() {
        return terms().integer(COUNT_WIDTH, true);
    }

    private Expression apply(Primitive primitive, Expression... operands) {
        return terms().apply(primitive, type(), operands);
    }

    private BitVectorType type() {
        return frame.lowering().types().of(applied.type());
    }

    private Terms terms() {
        return frame.lowering().terms();
    }
}
