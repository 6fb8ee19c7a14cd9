package org.tactus.iec.checking;

import java.util.List;
import org.tactus.iec.tree.DataType;
import org.tactus.model.Diagnostic;

/** What is known of IL's current result at one place in a body. */
sealed interface Current {
    Current NOTHING = new Missing("nothing has been loaded yet; start with LD");

    /** It has a value of this type. Not every controller keeps it over the call of a block. */
    record Held(DataType type, boolean afterCall) implements Current {}

    /** It must not be read. */
    record Missing(String reason) implements Current {}

    /** The instruction that should have left it is faulty. */
    record Failed(List<Diagnostic> causes) implements Current {}

    /**
     * Where two ways meet. Two definite types never meet, since the arithmetic after the label would wrap differently
     * on each way. A failure is left out, as it has been reported where it arose.
     */
    default Current join(Current other) {
        if (this instanceof Held first && other instanceof Held second) {
            return join(first, second);
        }
        return this instanceof Failed || other instanceof Missing ? other : this;
    }

    private static Current join(Held first, Held second) {
        boolean definite = Conversions.isDefinite(first.type()) && Conversions.isDefinite(second.type());
        return Conversions.common(first.type(), second.type())
                .filter(type -> !definite
                        || type instanceof DataType.Text
                        || first.type().sameAs(second.type()))
                .<Current>map(type -> new Held(type, first.afterCall() || second.afterCall()))
                .orElseGet(() -> new Missing("it is %s on one way here and %s on another"
                        .formatted(first.type().name(), second.type().name())));
    }
}
