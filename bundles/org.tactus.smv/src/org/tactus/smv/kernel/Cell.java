package org.tactus.smv.kernel;

import org.tactus.model.Span;

/** One scalar variable, under its full name. */
public record Cell(String name, Type type, Kind kind, Span source) {
    /** Where its values come from. */
    public enum Kind {
        STATE,
        FROZEN,
        /** An IVAR, or the choice of the process that runs. */
        INPUT,
        /** Settles what the model leaves open in a step. */
        CHOICE,
        /** Hidden state that says whether the last transition met a condition. */
        MONITOR
    }
}
