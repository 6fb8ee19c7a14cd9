package org.tactus.iec.tree;

import java.util.List;
import java.util.Optional;
import org.tactus.model.Span;

/**
 * A call of a function, or of an instance.
 *
 * @param outputs they run after the callee, and read {@link Path.Returned}
 */
public record Call(
        Routine callee,
        Optional<Path> instance,
        List<Input> inputs,
        List<InOut> inOuts,
        List<Action.Store> outputs,
        Optional<Enabling> enabling,
        Span source) {
    /**
     * Of a call with EN or ENO.
     *
     * @param flag the callee's ENO. It has the condition's value when the body starts, which runs only if that is true
     * @param reports they run whether or not the body did
     */
    public record Enabling(Value condition, Field flag, List<Action.Store> reports) {}
    /** Passed by value. */
    public record Input(Field parameter, Value value, Origin origin) {}

    /** Passed by reference. */
    public record InOut(Field parameter, Path variable) {}
}
