package org.tactus.requirements;

import java.util.Set;
import org.tactus.model.Span;

/**
 * The user accepts that the built-in checks of one kind may fail at a variable.
 *
 * @param check the kind, as {@code --checks} names it
 * @param variable as it is written
 * @param parts the names of the program's variables that it stands for
 */
public record Waiver(String check, String variable, Set<String> parts, String reason, Span source) {
    /** The one check that is no fault of a run. */
    public static final String DEAD_CODE = "dead-code";
}
