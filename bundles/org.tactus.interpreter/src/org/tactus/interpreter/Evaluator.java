package org.tactus.interpreter;

import java.math.BigInteger;
import org.tactus.interpreter.flat.Node;
import org.tactus.model.program.Operator;

/** Evaluates expressions on the variables of a run. */
final class Evaluator {
    static final int OUTSIDE = -1;

    private final Memory values;
    private final Memory samples;
    private final Observer observer;

    Evaluator(Memory values, Memory samples, Observer observer) {
        this.values = values;
        this.samples = samples;
        this.observer = observer;
    }

    boolean holds(Node condition) {
        return bits(condition) != 0;
    }

    /** The low 64 bits of the value. It tests for records, the commonest first, since a test for an interface is slow to fail. */
    long bits(Node node) {
        if (node instanceof Node.Scalar scalar) {
            observer.read(scalar.slot());
            return values.bits[scalar.slot()];
        } else if (node instanceof Node.Operation operation && !isWide(operation)) {
            return Arithmetic.wrap(apply(operation), operation.width(), operation.signed());
        } else if (node instanceof Node.Indexed indexed) {
            int slot = slotOf(indexed);
            if (slot == OUTSIDE) {
                return 0;
            }
            observer.read(slot);
            return values.bits[slot];
        } else if (node instanceof Node.Literal literal) {
            return literal.bits();
        } else if (node instanceof Node.Sampled sampled) {
            return samples.bits[sampled.slot()];
        } else if (isWide(node) || node instanceof Node.Applied) {
            return exact(node).longValue();

        } else if (node instanceof Node.Resized resized) {
            return Arithmetic.wrap(bits(resized.operand()), node.width(), node.signed());
        } else if (node instanceof Node.Inverted inverted) {
            return Arithmetic.wrap(~bits(inverted.operand()), node.width(), node.signed());
        }
        return bits(chosen((Node.Selection) node));
    }

    BigInteger exact(Node node) {
        if (node instanceof Node.Applied applied) {
            return applied.combine(this::exact, applied.computation()::apply);
        } else if (!isWide(node)) {
            return Arithmetic.exact(bits(node), node.signed());
        } else if (node instanceof Node.Literal literal) {
            return literal.value();
        } else if (node instanceof Node.Location location) {
            return read(location);
        } else if (node instanceof Node.Sampled sampled) {
            return samples.get(sampled.slot(), node.width(), node.signed());
        } else if (node instanceof Node.Operation operation) {
            BigInteger left = exact(operation.left());
            BigInteger right = shifts(operation) ? BigInteger.valueOf(distance(operation)) : exact(operation.right());
            return Arithmetic.wrap(Arithmetic.apply(operation.operator(), left, right), node.width(), node.signed());
        } else if (node instanceof Node.Resized resized) {
            return Arithmetic.wrap(exact(resized.operand()), node.width(), node.signed());
        } else if (node instanceof Node.Inverted inverted) {
            return Arithmetic.wrap(exact(inverted.operand()).not(), node.width(), node.signed());
        }
        return exact(chosen((Node.Selection) node));
    }

    private BigInteger read(Node.Location location) {
        int slot = slotOf(location);
        if (slot == OUTSIDE) {
            return BigInteger.ZERO;
        }
        observer.read(slot);
        return values.get(slot, location.width(), location.signed());
    }

    int slotOf(Node.Location location) {
        if (location instanceof Node.Indexed indexed) {
            BigInteger index = exact(indexed.index());
            boolean inside = index.signum() >= 0 && index.compareTo(BigInteger.valueOf(indexed.slots().length)) < 0;
            return inside ? indexed.slots()[index.intValue()] : OUTSIDE;
        }
        return ((Node.Scalar) location).slot();
    }

    private long apply(Node.Operation operation) {
        long left = bits(operation.left());
        long right = shifts(operation) ? distance(operation) : bits(operation.right());
        return Arithmetic.apply(
                operation.operator(), left, right, operation.left().signed());
    }

    private int distance(Node.Operation shift) {
        return Arithmetic.wrap(exact(shift.right()), shift.right().width(), false)
                .min(BigInteger.valueOf(shift.width()))
                .intValue();
    }

    private Node chosen(Node.Selection selection) {
        return holds(selection.condition()) ? selection.whenTrue() : selection.whenFalse();
    }

    private static boolean shifts(Node.Operation operation) {
        return operation.operator() == Operator.SHIFT_LEFT || operation.operator() == Operator.SHIFT_RIGHT;
    }

    private static boolean isWide(Node node) {
        return node instanceof Node.Operation operation ? isWide(operation) : node.width() > Long.SIZE;
    }

    private static boolean isWide(Node.Operation operation) {
        return operation.width() > Long.SIZE || operation.left().width() > Long.SIZE;
    }
}
