package org.tactus.engine.analysis;

import java.math.BigInteger;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.engine.domain.AbstractValue;
import org.tactus.engine.domain.Transfer;
import org.tactus.interpreter.flat.Code;
import org.tactus.interpreter.flat.Node;
import org.tactus.interpreter.flat.Slots;

/** The forward semantics of expressions and assignments. One object serves one instruction. */
final class Forward {
    /** Nested selections and definitions could make narrowing exponential, so it stops after so many operations. */
    private static final int NARROWING_PER_INSTRUCTION = 3000;

    private final Slots slots;
    private final Effort effort;
    private final long start;

    Forward(Slots slots, Effort effort) {
        this.slots = slots;
        this.effort = effort;
        start = effort.spent();
    }

    Effort effort() {
        return effort;
    }

    boolean mayNarrow() {
        return effort.spent() - start < NARROWING_PER_INSTRUCTION;
    }

    /** The part of the state in which the condition has this value. */
    @Nullable
    Environment assume(Node condition, boolean value, Environment state) {
        return new Backward(this).narrow(condition, Values.truth(value), state);
    }

    AbstractValue evaluate(Node node, Environment state) {
        effort.spend();
        if (node instanceof Node.Scalar scalar) {
            return state.get(scalar.slot());
        } else if (node instanceof Node.Literal literal) {
            return Values.exact(literal.value(), node.width(), node.signed());
        } else if (node instanceof Node.Operation operation) {
            return Values.apply(
                    operation.operator(), evaluate(operation.left(), state), evaluate(operation.right(), state));
        } else if (node instanceof Node.Inverted inverted) {
            return Values.invert(evaluate(inverted.operand(), state));
        } else if (node instanceof Node.Resized resized) {
            return Transfer.resize(evaluate(resized.operand(), state), node.width(), node.signed());
        } else if (node instanceof Node.Applied applied) {
            return applied.combine(
                    argument -> evaluate(argument, state),
                    (first, second) -> Transfer.compute(applied.computation(), first, second));
        } else if (node instanceof Node.Sampled sampled) {
            return AbstractValue.of(slots.type(sampled.slot()));
        }
        return node instanceof Node.Indexed indexed ? element(indexed, state) : select((Node.Selection) node, state);
    }

    /** Each side is evaluated where it is chosen, which is what bounds a minimum or a limit. */
    private AbstractValue select(Node.Selection selection, Environment state) {
        Environment ifTrue = assume(selection.condition(), true, state);
        Environment ifFalse = assume(selection.condition(), false, state);
        if (ifTrue == null) {
            return evaluate(selection.whenFalse(), ifFalse == null ? state : ifFalse);
        }
        AbstractValue value = evaluate(selection.whenTrue(), ifTrue);
        return ifFalse == null ? value : Values.join(value, evaluate(selection.whenFalse(), ifFalse));
    }

    /** A read outside the array gives 0. */
    private AbstractValue element(Node.Indexed indexed, Environment state) {
        AbstractValue index = evaluate(indexed.index(), state);
        boolean inside =
                index.lower().signum() >= 0 && index.upper().compareTo(BigInteger.valueOf(indexed.slots().length)) < 0;
        int[] selected = selectedBy(index, indexed);
        AbstractValue value =
                inside ? state.get(selected[0]) : Values.exact(BigInteger.ZERO, indexed.width(), indexed.signed());
        for (int slot : selected) {
            effort.spend();
            value = Values.join(value, state.get(slot));
        }
        return value;
    }

    /** The slots that an index can select. */
    static int[] selectedBy(AbstractValue index, Node.Indexed indexed) {
        BigInteger length = BigInteger.valueOf(indexed.slots().length);
        return IntStream.range(
                        index.lower().max(BigInteger.ZERO).min(length).intValue(),
                        index.upper()
                                .add(BigInteger.ONE)
                                .max(BigInteger.ZERO)
                                .min(length)
                                .intValue())
                .filter(position -> index.contains(BigInteger.valueOf(position)))
                .map(position -> indexed.slots()[position])
                .toArray();
    }

    /** An element that is not known for certain gets a <em>weak update</em>: it may keep its old value. */
    Environment assign(Code.Store store, Environment state) {
        AbstractValue value = evaluate(store.value(), state);
        if (store.target() instanceof Node.Scalar scalar) {
            return set(scalar.slot(), value, value.isExact() ? null : store.value(), state);
        }
        Node.Indexed indexed = (Node.Indexed) store.target();
        AbstractValue index = evaluate(indexed.index(), state);
        Environment after = state;
        for (int slot : selectedBy(index, indexed)) {
            after = set(slot, index.isExact() ? value : Values.join(state.get(slot), value), null, after);
        }
        return after;
    }

    Environment choose(int slot, Environment state) {
        return set(slot, AbstractValue.of(slots.type(slot)), null, state);
    }

    private Environment set(int slot, AbstractValue value, @Nullable Node definition, Environment state) {
        effort.spend();
        return state.with(slot, value).with(state.definitions().assigning(slot, definition, state.get(slot)));
    }
}
