package org.tactus.interpreter.flat;

import java.math.BigInteger;
import org.tactus.model.program.Apply;
import org.tactus.model.program.Binary;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Conditional;
import org.tactus.model.program.Constant;
import org.tactus.model.program.Convert;
import org.tactus.model.program.Element;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Not;
import org.tactus.model.program.Operator;
import org.tactus.model.program.Place;
import org.tactus.model.program.Reference;
import org.tactus.model.program.Sample;
import org.tactus.model.program.Type;
import org.tactus.model.program.Variable;
import org.tactus.model.support.Computation;
import org.tactus.model.support.Ranges;

/** Turns the model's expressions into nodes, and rejects those whose widths or signs do not agree. */
final class NodeCompiler {
    private final Slots slots;

    NodeCompiler(Slots slots) {
        this.slots = slots;
    }

    Node compile(Expression expression) {
        BitVectorType type = (BitVectorType) expression.getType();
        int width = type.getWidth();
        boolean signed = type.isSigned();
        if (expression instanceof Place place) {
            return location(place);
        } else if (expression instanceof Constant constant) {
            BigInteger value = Ranges.wrap(type, constant.getValue());
            return new Node.Literal(width, signed, value, value.longValue());
        } else if (expression instanceof Sample sample) {
            return new Node.Sampled(width, signed, slots.of(sample.getVariable()));
        } else if (expression instanceof Convert convert) {
            return new Node.Resized(width, signed, compile(convert.getOperand()));
        } else if (expression instanceof Apply apply) {
            return new Node.Applied(
                    width,
                    signed,
                    Computation.of(apply),
                    apply.getOperands().stream().map(this::compile).toList());
        } else if (expression instanceof Not not) {
            return new Node.Inverted(width, signed, compile(not.getOperand(), type));
        } else if (expression instanceof Conditional conditional) {
            return new Node.Selection(
                    width,
                    signed,
                    condition(conditional.getCondition()),
                    compile(conditional.getWhenTrue(), type),
                    compile(conditional.getWhenFalse(), type));
        }
        return operation((Binary) expression, type);
    }

    Node.Location location(Place place) {
        BitVectorType type = (BitVectorType) place.getType();
        if (place instanceof Element element) {
            return new Node.Indexed(
                    type.getWidth(), type.isSigned(), slots.of(element.getArray()), compile(element.getIndex()));
        }
        return scalar(((Reference) place).getVariable());
    }

    Node.Scalar scalar(Variable variable) {
        BitVectorType type = (BitVectorType) variable.getType();
        return new Node.Scalar(type.getWidth(), type.isSigned(), slots.of(variable));
    }

    Node condition(Expression expression) {
        return compile(expression, 1, false);
    }

    Node compile(Expression expression, Type expected) {
        BitVectorType type = (BitVectorType) expected;
        return compile(expression, type.getWidth(), type.isSigned());
    }

    private Node compile(Expression expression, int width, boolean signed) {
        Node node = compile(expression);
        if (node.width() != width || node.signed() != signed) {
            throw new IllegalArgumentException("A %s stands where %d %s bits belong"
                    .formatted(expression.getType().getName(), width, signed ? "signed" : "unsigned"));
        }
        return node;
    }

    private Node operation(Binary binary, BitVectorType type) {
        Operator operator = binary.getOperator();
        boolean compares =
                operator == Operator.EQUAL || operator == Operator.LESS || operator == Operator.LESS_OR_EQUAL;
        boolean shifts = operator == Operator.SHIFT_LEFT || operator == Operator.SHIFT_RIGHT;
        Node left = compares ? compile(binary.getLeft()) : compile(binary.getLeft(), type);
        Node right = shifts ? compile(binary.getRight()) : compile(binary.getRight(), left.width(), left.signed());
        return new Node.Operation(type.getWidth(), type.isSigned(), operator, left, right);
    }
}
