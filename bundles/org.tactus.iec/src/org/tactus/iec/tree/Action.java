package org.tactus.iec.tree;

import java.util.List;
import java.util.Optional;
import org.tactus.model.Span;

/** What bodies are made of. Every control structure becomes jumps. */
public sealed interface Action {
    /** What the user sees as one instruction, and the current result that it leaves in IL. */
    record Step(Span source, List<Action> actions, Optional<Value> accumulator) implements Action {}

    /** The value has the base type of the target. */
    record Store(Path target, Value value, Origin origin) implements Action {}

    /** Gives each single value of the target any value. */
    record Free(Path target) implements Action {}

    /** A call whose result, if any, is not used. */
    record Invoke(Call call) implements Action {}

    /** Goes to the mark if the condition has this truth value. */
    record Jump(Value condition, boolean when, Mark target) implements Action {
        public static Jump always(Mark target) {
            return new Jump(Value.TRUE, true, target);
        }
    }

    /** A jump on a condition that the user has not written as one, such as the test of a FOR. */
    record Implied(Jump jump) implements Action {}

    /** What the user says is true here. It changes nothing. */
    record Assert(Value condition, Optional<String> label, Origin origin) implements Action {}

    /** A place that jumps go to. */
    final class Mark implements Action {}
}
