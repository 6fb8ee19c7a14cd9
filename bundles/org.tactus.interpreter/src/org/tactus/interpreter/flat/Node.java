package org.tactus.interpreter.flat;

import java.math.BigInteger;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.tactus.model.program.Operator;
import org.tactus.model.support.Computation;

/**
 * A compiled expression. It is checked when it is made, so the interpreter and the encoder may rely on the widths.
 */
public sealed interface Node {
    int width();

    boolean signed();

    default List<Node> operands() {
        if (this instanceof Indexed indexed) {
            return List.of(indexed.index());
        } else if (this instanceof Resized resized) {
            return List.of(resized.operand());
        } else if (this instanceof Inverted inverted) {
            return List.of(inverted.operand());
        } else if (this instanceof Operation operation) {
            return List.of(operation.left(), operation.right());
        } else if (this instanceof Applied applied) {
            return applied.arguments();
        } else if (this instanceof Selection selection) {
            return List.of(selection.condition(), selection.whenTrue(), selection.whenFalse());
        }
        return List.of();
    }

    /** Keeps the value as a long too, for the fast path. */
    record Literal(int width, boolean signed, BigInteger value, long bits) implements Node {}

    /** What can be assigned to. */
    sealed interface Location extends Node {}

    /** A variable as it is now. */
    record Scalar(int width, boolean signed, int slot) implements Location {}

    /** One of the slots, or none if the index is outside them. */
    record Indexed(int width, boolean signed, int[] slots, Node index) implements Location {}

    /** An input as it was at the start of the step. */
    record Sampled(int width, boolean signed, int slot) implements Node {}

    /** The operand at another width or sign. */
    record Resized(int width, boolean signed, Node operand) implements Node {}

    /** The operand with every bit inverted. */
    record Inverted(int width, boolean signed, Node operand) implements Node {}

    /** Works in the width and sign of its left operand. */
    record Operation(int width, boolean signed, Operator operator, Node left, Node right) implements Node {}

    /** A function on reals or strings, of one or two arguments. */
    record Applied(int width, boolean signed, Computation computation, List<Node> arguments) implements Node {
        /** Evaluates each argument once. A single one is given twice. */
        public <T> T combine(Function<Node, T> evaluate, BinaryOperator<T> function) {
            T first = evaluate.apply(arguments.get(0));
            return function.apply(first, arguments.size() == 1 ? first : evaluate.apply(arguments.get(1)));
        }
    }

    /** Only the chosen side is read. */
    record Selection(int width, boolean signed, Node condition, Node whenTrue, Node whenFalse) implements Node {}
}
