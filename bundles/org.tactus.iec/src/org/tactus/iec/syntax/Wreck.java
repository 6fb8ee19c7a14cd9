package org.tactus.iec.syntax;

import java.util.Optional;
import java.util.Set;
import org.tactus.iec.tree.Origin;
import org.tactus.model.Diagnostic;

/**
 * A part of a file that has a syntax error, and so is not in the tree. It says what must not be used without that part.
 *
 * @param unit the one that it is, or is a part of
 * @param keepsInterface whether the tree has that unit's declarations
 * @param types the keys of the other types and units that it declares or changes
 * @param globals the keys of the globals that it declares or changes
 */
public record Wreck(
        Diagnostic error,
        String text,
        Optional<Origin> unit,
        boolean keepsInterface,
        Set<String> types,
        Set<String> globals) {}
