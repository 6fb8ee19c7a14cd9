package org.tactus.language;

import java.util.List;
import org.tactus.model.Diagnostic;

/** Files that have been read together. */
public interface Compilation {
    /** In the order of the source. */
    List<Diagnostic> diagnostics();

    /** What can be verified, in the order of the source. */
    List<Unit> units();

    /** The configurations that have several tasks. */
    default List<Unit> multitasking() {
        return List.of();
    }

    /** Whether a unit can be lowered despite errors in code that it does not use. */
    default boolean isolatesErrors() {
        return false;
    }

    /**
     * Builds a new program on each call. Unless errors are isolated, there must be none among the diagnostics.
     *
     * @throws org.tactus.model.InputException if the unit needs what cannot be modelled, or passes a limit
     */
    Lowered lower(Unit unit, Semantics semantics, Purpose purpose);
}
