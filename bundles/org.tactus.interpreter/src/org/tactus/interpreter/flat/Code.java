package org.tactus.interpreter.flat;

import java.util.List;
import java.util.stream.Stream;
import org.tactus.model.program.Check;

/** A compiled instruction. It names its successors by their places in the body, and the end by the body's length. */
public sealed interface Code {
    int next();

    /** Those that it evaluates, a target's index among them. */
    default List<Node> expressions() {
        if (this instanceof Store store) {
            return Stream.concat(Stream.of(store.value()), store.target().operands().stream())
                    .toList();
        } else if (this instanceof Jump jump) {
            return List.of(jump.condition());
        } else if (this instanceof Filter filter) {
            return List.of(filter.condition());
        }
        return this instanceof Guard guard ? List.of(guard.condition()) : List.of();
    }

    /** The slots that it may write. Do not change the array. */
    default int[] targets() {
        if (this instanceof Store store) {
            return store.target() instanceof Node.Indexed array
                    ? array.slots()
                    : new int[] {((Node.Scalar) store.target()).slot()};
        }
        return this instanceof Pick pick ? new int[] {pick.slot()} : new int[0];
    }

    /** An assignment. */
    record Store(Node.Location target, Node value, int next) implements Code {}

    /** Goes to the target if the condition is true. */
    record Jump(Node condition, int target, int next) implements Code {}

    /** Takes the step's next choice. */
    record Pick(int slot, int next) implements Code {}

    /** An assumption. */
    record Filter(Node condition, int next) implements Code {}

    /** A built-in check. */
    record Guard(Node condition, Check check, int next) implements Code {}
}
