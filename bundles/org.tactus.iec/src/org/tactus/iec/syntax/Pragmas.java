package org.tactus.iec.syntax;

import java.util.Optional;

/** The pragmas by which an imported text says what its XML said besides. A vendor's compiler skips them. */
public final class Pragmas {
    private static final String LEFT_OUT = "{not imported: ";
    private static final String GLOBAL_LIST = "{global list: ";

    private Pragmas() {}

    /** In place of a body. It takes words such as "a body in FBD". */
    public static String leftOut(String what) {
        return LEFT_OUT + what + "}";
    }

    /** Before a VAR_GLOBAL whose variables may be written {@code NAME.variable}. */
    public static String globalList(String name) {
        return GLOBAL_LIST + name + "}";
    }

    public static String argumentOf(String pragma) {
        return pragma.substring(pragma.indexOf(':') + 1, pragma.length() - 1).strip();
    }

    static Optional<String> kindAt(String text, int offset) {
        if (text.startsWith(LEFT_OUT, offset)) {
            return Optional.of(Kinds.LEFT_OUT);
        }
        return text.startsWith(GLOBAL_LIST, offset) ? Optional.of(Kinds.GLOBAL_LIST) : Optional.empty();
    }
}
