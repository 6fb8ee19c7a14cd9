package org.tactus.engine.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.engine.domain.AbstractValue;
import org.tactus.interpreter.flat.Node;

/**
 * Equations {@code slot = expression} that hold in a state (Miné, "Symbolic methods to enhance the precision of numerical
 * abstract domains"). Through them, a branch on a temporary narrows the variables that it was computed from. Only the
 * latest are kept, and only small ones, so that an instruction costs the same in a program of any size.
 */
final class Definitions {
    static final Definitions NONE = new Definitions(List.of());

    private static final int MOST = 24;
    private static final int LARGEST = 250;

    /** @param reads the slots that the expression mentions */
    record Definition(int slot, Node expression, int[] reads) {
        boolean mentions(int other) {
            for (int read : reads) {
                if (read == other) {
                    return true;
                }
            }
            return false;
        }
    }

    private final List<Definition> all;

    private Definitions(List<Definition> all) {
        this.all = all;
    }

    List<Definition> all() {
        return all;
    }

    @Nullable
    Node of(int slot) {
        for (Definition definition : all) {
            if (definition.slot == slot) {
                return definition.expression;
            }
        }
        return null;
    }

    /**
     * After an assignment. Whatever spoke of the slot's old value now speaks of that value's own definition, or is dropped.
     *
     * @param expression null if the new value needs no definition, or has none
     */
    Definitions assigning(int slot, @Nullable Node expression, AbstractValue old) {
        Node former = old.isExact()
                ? new Node.Literal(
                        old.width(), old.signed(), old.lower(), old.lower().longValue())
                : of(slot);
        List<Definition> kept = new ArrayList<>(all.size() + 1);
        for (Definition definition : all) {
            if (definition.mentions(slot)) {
                define(definition.slot, substitute(definition.expression, slot, former), kept);
            } else if (definition.slot != slot) {
                kept.add(definition);
            }
        }
        define(slot, expression == null ? null : substitute(expression, slot, former), kept);
        if (kept.size() > MOST) {
            kept.remove(0);
        }
        return kept.isEmpty() ? NONE : new Definitions(kept);
    }

    /** These definitions themselves if the others have them all. */
    Definitions commonWith(Definitions others) {
        if (others == this || all.isEmpty()) {
            return this;
        }
        List<Definition> common = new ArrayList<>();
        for (Definition definition : all) {
            if (others.of(definition.slot) == definition.expression) {
                common.add(definition);
            }
        }
        return common.size() == all.size() ? this : new Definitions(common);
    }

    private static void define(int slot, @Nullable Node expression, List<Definition> definitions) {
        IntStream.Builder reads = IntStream.builder();
        if (expression != null && collect(expression, reads, LARGEST) >= 0) {
            definitions.add(new Definition(slot, expression, reads.build().toArray()));
        }
    }

    /** Returns the room that is left, which is negative if the expression is too large. */
    private static int collect(Node node, IntStream.Builder reads, int room) {
        int left = room - (node instanceof Node.Indexed indexed ? indexed.slots().length : 1);
        if (left < 0) {
            return left;
        } else if (node instanceof Node.Scalar scalar) {
            reads.add(scalar.slot());
        } else if (node instanceof Node.Indexed indexed) {
            Arrays.stream(indexed.slots()).forEach(reads);
        }
        for (Node operand : node.operands()) {
            left = collect(operand, reads, left);
        }
        return left;
    }

    /** Null if the slot occurs and cannot be replaced. */
    private static @Nullable Node substitute(Node node, int slot, @Nullable Node replacement) {
        if (node instanceof Node.Scalar scalar) {
            return scalar.slot() == slot ? replacement : node;
        } else if (node instanceof Node.Indexed indexed
                && (indexed.slots().length > LARGEST
                        || Arrays.stream(indexed.slots()).anyMatch(element -> element == slot))) {
            return null;
        }
        List<Node> operands = new ArrayList<>(node.operands());
        boolean changed = false;
        for (int i = 0; i < operands.size(); i++) {
            Node operand = substitute(operands.get(i), slot, replacement);
            if (operand == null) {
                return null;
            }
            changed |= operands.set(i, operand) != operand;
        }
        return changed ? rebuild(node, operands) : node;
    }

    private static Node rebuild(Node node, List<Node> operands) {
        int width = node.width();
        boolean signed = node.signed();
        if (node instanceof Node.Indexed indexed) {
            return new Node.Indexed(width, signed, indexed.slots(), operands.get(0));
        } else if (node instanceof Node.Resized) {
            return new Node.Resized(width, signed, operands.get(0));
        } else if (node instanceof Node.Inverted) {
            return new Node.Inverted(width, signed, operands.get(0));
        } else if (node instanceof Node.Applied applied) {
            return new Node.Applied(width, signed, applied.computation(), operands);
        } else if (node instanceof Node.Operation operation) {
            return new Node.Operation(width, signed, operation.operator(), operands.get(0), operands.get(1));
        }
        return new Node.Selection(width, signed, operands.get(0), operands.get(1), operands.get(2));
    }
}
