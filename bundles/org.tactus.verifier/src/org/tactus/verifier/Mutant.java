package org.tactus.verifier;

import java.util.Optional;
import org.tactus.model.Span;

/**
 * A small fault that was planted in the source, and what came of it.
 *
 * @param source the text that was replaced
 * @param change such as "`AND` becomes `OR`"
 * @param noticedBy the first requirement or check that it violates
 */
public record Mutant(Span source, String change, Fate fate, Optional<String> noticedBy) {
    /** What the requirements make of it. */
    public enum Fate {
        NOTICED,
        /** All that held is proved to hold still. */
        UNNOTICED,
        /** The same, but it is also proved to change no output. */
        HARMLESS,
        UNDECIDED
    }
}
