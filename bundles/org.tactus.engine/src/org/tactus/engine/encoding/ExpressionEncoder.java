package org.tactus.engine.encoding;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Words;
import org.tactus.interpreter.flat.Node;

/** Encodes reads and writes on a store. Constants propagate because the circuit folds them. */
final class ExpressionEncoder {
    private static final int MOST_LANDMARKS = 10_000;

    /** The constants that were compared with or stored, and their neighbours. A variable's range likely ends at one. */
    final Set<BigInteger> landmarks = new HashSet<>(Set.of(BigInteger.ZERO));

    final FreeResults approximations;

    private final Circuit circuit;
    private final PrimitiveEncoder primitives;
    private final Words words;
    private final Store samples;

    ExpressionEncoder(Circuit circuit, Store samples) {
        this.circuit = circuit;
        this.samples = samples;
        words = new Words(circuit);
        approximations = new FreeResults(circuit);
        primitives = new PrimitiveEncoder(circuit, approximations);
    }

    int bit(Node condition, Store store) {
        return word(condition, store)[0];
    }

    int[] word(Node node, Store store) {
        if (node instanceof Node.Scalar scalar) {
            return store.get(scalar.slot());
        } else if (node instanceof Node.Literal literal) {
            return words.constant(literal.value(), node.width());
        } else if (node instanceof Node.Sampled sampled) {
            return samples.get(sampled.slot());
        } else if (node instanceof Node.Indexed indexed) {
            return read(indexed, store);
        } else if (node instanceof Node.Resized resized) {
            return words.resize(
                    word(resized.operand(), store),
                    node.width(),
                    resized.operand().signed());
        } else if (node instanceof Node.Inverted inverted) {
            return words.not(word(inverted.operand(), store));
        } else if (node instanceof Node.Applied applied) {
            return applied.combine(
                    argument -> word(argument, store),
                    (first, second) -> primitives.apply(applied.computation(), first, second));
        } else if (node instanceof Node.Selection selection) {
            return words.mux(
                    bit(selection.condition(), store),
                    word(selection.whenTrue(), store),
                    word(selection.whenFalse(), store));
        }
        Node.Operation operation = (Node.Operation) node;
        return apply(operation, word(operation.left(), store), word(operation.right(), store));
    }

    private int[] apply(Node.Operation operation, int[] left, int[] right) {
        boolean signed = operation.left().signed();
        if (operation.width() < left.length) {
            noteLandmark(left, signed);
            noteLandmark(right, signed);
        }
        return switch (operation.operator()) {
            case ADD -> words.add(left, right);
            case SUBTRACT -> words.subtract(left, right);
            case MULTIPLY -> words.multiply(left, right);
            case TRUNCATED_QUOTIENT -> words.truncatedQuotient(left, right, signed);
            case TRUNCATED_REMAINDER -> words.truncatedRemainder(left, right, signed);
            case EUCLIDEAN_QUOTIENT -> words.euclideanQuotient(left, right, signed);
            case EUCLIDEAN_REMAINDER -> words.euclideanRemainder(left, right, signed);
            case AND -> words.and(left, right);
            case OR -> words.or(left, right);
            case XOR -> words.xor(left, right);
            case SHIFT_LEFT -> words.shiftLeft(left, right);
            case SHIFT_RIGHT -> words.shiftRight(left, right, signed);
            case EQUAL -> new int[] {words.equal(left, right)};
            case LESS -> new int[] {words.less(left, right, signed)};
            case LESS_OR_EQUAL -> new int[] {words.lessOrEqual(left, right, signed)};
        };
    }

    private void noteLandmark(int[] word, boolean signed) {
        if (landmarks.size() < MOST_LANDMARKS && Arrays.stream(word).allMatch(bit -> Circuit.node(bit) == 0)) {
            BigInteger value = Words.value(word, signed, bit -> bit == Circuit.TRUE);
            Collections.addAll(landmarks, value.subtract(BigInteger.ONE), value, value.add(BigInteger.ONE));
        }
    }

    void write(Node.Location target, int[] value, Store store) {
        noteLandmark(value, target.signed());
        if (target instanceof Node.Indexed indexed) {
            Address address = address(indexed, store);
            writeAmong(indexed.slots(), 0, address.bits().length, address, address.inside(), value, store);
        } else {
            store.set(((Node.Scalar) target).slot(), value);
        }
    }

    /** The bits of an index that tell the elements apart, and whether it is inside the array. */
    private record Address(int[] bits, int inside) {}

    private Address address(Node.Indexed indexed, Store store) {
        BigInteger last = BigInteger.valueOf(indexed.slots().length - 1);
        // One bit more than either needs, so that a negative index is large when read as unsigned.
        int width = Math.max(indexed.index().width(), last.bitLength()) + 1;
        int[] index = words.resize(
                word(indexed.index(), store), width, indexed.index().signed());
        int inside = words.lessOrEqual(index, words.constant(last, width), false);
        return new Address(Arrays.copyOf(index, last.bitLength()), inside);
    }

    private int[] read(Node.Indexed indexed, Store store) {
        Address address = address(indexed, store);
        int[] element = readAmong(indexed.slots(), 0, address.bits().length, address, store);
        return words.mux(address.inside(), element, words.constant(BigInteger.ZERO, indexed.width()));
    }

    /** A tree of multiplexers over the 2^level slots from the first. A constant index follows one path only. */
    private int[] readAmong(int[] slots, int first, int level, Address address, Store store) {
        if (level == 0) {
            return store.get(slots[first]);
        }
        int bit = address.bits()[level - 1];
        int upper = first + (1 << level - 1);
        if (bit == Circuit.FALSE || upper >= slots.length) {
            return readAmong(slots, first, level - 1, address, store);
        }
        int[] high = readAmong(slots, upper, level - 1, address, store);
        return bit == Circuit.TRUE ? high : words.mux(bit, high, readAmong(slots, first, level - 1, address, store));
    }

    private void writeAmong(int[] slots, int first, int level, Address address, int chosen, int[] value, Store store) {
        if (chosen == Circuit.FALSE || first >= slots.length) {
            return;
        }
        if (level == 0) {
            store.set(slots[first], words.mux(chosen, value, store.get(slots[first])));
            return;
        }
        int bit = address.bits()[level - 1];
        writeAmong(slots, first, level - 1, address, circuit.and(chosen, Circuit.not(bit)), value, store);
        writeAmong(slots, first + (1 << level - 1), level - 1, address, circuit.and(chosen, bit), value, store);
    }
}
