package org.tactus.engine.analysis;

import java.math.BigInteger;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.engine.domain.AbstractValue;
import org.tactus.engine.domain.Bits;
import org.tactus.engine.domain.Transfer;
import org.tactus.interpreter.flat.Node;
import org.tactus.model.program.Operator;
import org.tactus.model.support.Interval;

/**
 * The backward semantics of expressions: given what an expression must yield, it narrows the variables in it, from the root
 * to the leaves and on through their {@link Definitions}. To narrow nothing is always sound.
 */
record Backward(Forward forward) {
    /** A state that includes all of this one in which the node has one of the wanted values; null if there is none. */
    @Nullable
    Environment narrow(Node node, AbstractValue wanted, @Nullable Environment state) {
        if (state == null) {
            return null;
        }
        forward.effort().spend();
        if (node instanceof Node.Scalar scalar) {
            return variable(scalar.slot(), wanted, state);
        } else if (node instanceof Node.Literal literal) {
            return wanted.contains(literal.value()) ? state : null;
        } else if (!forward.mayNarrow()) {
            return state;
        } else if (node instanceof Node.Inverted inverted) {
            return narrow(inverted.operand(), Values.invert(wanted), state);
        } else if (node instanceof Node.Selection selection) {
            return either(
                    narrow(selection.whenTrue(), wanted, narrow(selection.condition(), AbstractValue.TRUE, state)),
                    narrow(selection.whenFalse(), wanted, narrow(selection.condition(), AbstractValue.FALSE, state)));
        } else if (node instanceof Node.Operation operation && Values.isTruth(node) && wanted.isExact()) {
            return condition(operation, wanted.lower().signum() != 0, state);
        }
        return word(node, wanted, state);
    }

    private @Nullable Environment narrow(Node node, Optional<AbstractValue> wanted, @Nullable Environment state) {
        return wanted.isEmpty() ? null : narrow(node, wanted.get(), state);
    }

    private @Nullable Environment either(@Nullable Environment first, @Nullable Environment second) {
        return Environment.join(first, second, forward.effort());
    }

    /** What is learnt of a variable is learnt of its definition and of its copies. */
    private @Nullable Environment variable(int slot, AbstractValue wanted, Environment state) {
        AbstractValue old = state.get(slot);
        Optional<AbstractValue> met = Values.meet(old, wanted);
        if (met.isEmpty() || met.get().equals(old)) {
            return met.isEmpty() ? null : state;
        }
        Environment narrowed = state.with(slot, met.get());
        for (Definitions.Definition definition : state.definitions().all()) {
            if (narrowed == null || !forward.mayNarrow()) {
                break;
            } else if (definition.slot() == slot) {
                narrowed = narrow(definition.expression(), met.get(), narrowed);
            } else if (definition.expression() instanceof Node.Scalar source && source.slot() == slot) {
                narrowed = variable(definition.slot(), met.get(), narrowed);
            }
        }
        return narrowed;
    }

    private @Nullable Environment condition(Node.Operation operation, boolean holds, Environment state) {
        Node left = operation.left();
        Node right = operation.right();
        AbstractValue truth = Values.truth(holds);
        return switch (operation.operator()) {
            case AND, OR ->
                holds == (operation.operator() == Operator.AND)
                        ? narrow(right, truth, narrow(left, truth, state))
                        : either(narrow(left, truth, state), narrow(right, truth, state));
            case XOR -> equality(left, right, !holds, state);
            case EQUAL -> equality(left, right, holds, state);
            case LESS -> holds ? order(left, right, BigInteger.ONE, state) : order(right, left, BigInteger.ZERO, state);
            case LESS_OR_EQUAL ->
                holds ? order(left, right, BigInteger.ZERO, state) : order(right, left, BigInteger.ONE, state);
            default -> word(operation, truth, state);
        };
    }

    private @Nullable Environment equality(Node left, Node right, boolean equal, Environment state) {
        AbstractValue a = forward.evaluate(left, state);
        AbstractValue b = forward.evaluate(right, state);
        return equal
                ? narrow(right, a, narrow(left, b, state))
                : narrow(right, without(b, a), narrow(left, without(a, b), state));
    }

    /** A single value can be taken from the end of an interval, or from a pair of values that differ in one bit. */
    private static Optional<AbstractValue> without(AbstractValue value, AbstractValue excluded) {
        BigInteger number = excluded.lower();
        if (excluded.isExact() && number.equals(value.lower())) {
            return value.atLeast(number.add(BigInteger.ONE));
        } else if (excluded.isExact() && number.equals(value.upper())) {
            return value.atMost(number.subtract(BigInteger.ONE));
        }
        return Optional.of(value);
    }

    /** lesser + gap <= greater */
    private @Nullable Environment order(Node lesser, Node greater, BigInteger gap, Environment state) {
        AbstractValue a = forward.evaluate(lesser, state);
        AbstractValue b = forward.evaluate(greater, state);
        return narrow(
                greater,
                b.atLeast(a.lower().add(gap)),
                narrow(lesser, a.atMost(b.upper().subtract(gap)), state));
    }

    private @Nullable Environment word(Node node, AbstractValue wanted, Environment state) {
        Optional<AbstractValue> met = Values.meet(forward.evaluate(node, state), wanted);
        if (met.isEmpty()) {
            return null;
        } else if (node instanceof Node.Resized resized) {
            return narrow(
                    resized.operand(), beforeResizing(forward.evaluate(resized.operand(), state), met.get()), state);
        } else if (node instanceof Node.Operation operation) {
            return operands(operation, met.get(), state);
        } else if (node instanceof Node.Indexed indexed) {
            AbstractValue index = forward.evaluate(indexed.index(), state);
            int[] selected = index.isExact() ? Forward.selectedBy(index, indexed) : new int[0];
            return selected.length == 1 ? variable(selected[0], met.get(), state) : state;
        }
        return state;
    }

    /** A conversion that loses nothing can be undone. Otherwise the result tells only of the low bits. */
    private static Optional<AbstractValue> beforeResizing(AbstractValue operand, AbstractValue result) {
        Interval word = Interval.ofWord(result.width(), result.signed());
        if (operand.width() <= result.width() || word.contains(operand.lower()) && word.contains(operand.upper())) {
            return Optional.of(Transfer.resize(result, operand.width(), operand.signed()));
        }
        BigInteger kept = Bits.lowest(result.width());
        return Values.withBits(
                operand, result.bits().ones().and(kept), Values.zeros(result).and(kept));
    }

    /** Sums and differences can be undone even where they wrap. */
    private @Nullable Environment operands(Node.Operation operation, AbstractValue result, Environment state) {
        Node left = operation.left();
        Node right = operation.right();
        AbstractValue a = forward.evaluate(left, state);
        AbstractValue b = forward.evaluate(right, state);
        Operator operator = operation.operator();
        return switch (operator) {
            case ADD, XOR -> {
                Operator inverse = operator == Operator.ADD ? Operator.SUBTRACT : Operator.XOR;
                yield narrow(
                        right,
                        Transfer.apply(inverse, result, a),
                        narrow(left, Transfer.apply(inverse, result, b), state));
            }
            case SUBTRACT ->
                narrow(
                        right,
                        Transfer.apply(Operator.SUBTRACT, a, result),
                        narrow(left, Transfer.apply(Operator.ADD, result, b), state));
            case AND, OR ->
                narrow(right, masked(operator, b, a, result), narrow(left, masked(operator, a, b, result), state));
            case SHIFT_RIGHT -> narrow(left, beforeShifting(a, b, result), state);
            default -> state;
        };
    }

    /** A bit of the result is the operand's own where the mask lets it through. */
    private static Optional<AbstractValue> masked(
            Operator operator, AbstractValue operand, AbstractValue mask, AbstractValue result) {
        BigInteger ones = result.bits().ones();
        BigInteger zeros = Values.zeros(result);
        return operator == Operator.AND
                ? Values.withBits(operand, ones, zeros.and(mask.bits().ones()))
                : Values.withBits(operand, ones.and(Values.zeros(mask)), zeros);
    }

    private static Optional<AbstractValue> beforeShifting(
            AbstractValue operand, AbstractValue distance, AbstractValue result) {
        if (!distance.isExact()
                || distance.lower().signum() < 0
                || distance.lower().bitLength() > Short.SIZE) {
            return Optional.of(operand);
        }
        int by = distance.lower().intValue();
        BigInteger kept = Bits.lowest(operand.width() - (operand.signed() ? 1 : 0));
        return Values.withBits(
                operand,
                result.bits().ones().shiftLeft(by).and(kept),
                Values.zeros(result).shiftLeft(by).and(kept));
    }
}
