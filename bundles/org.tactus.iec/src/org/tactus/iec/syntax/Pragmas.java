package org.tactus.iec.syntax;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The pragmas by which an imported text says what its XML said besides. A vendor's compiler skips them. */
public final class Pragmas {
    private static final String LEFT_OUT = "{not imported: ";
    private static final String GLOBAL_LIST = "{global list: ";

    /** The words that start the text in which a graphical body is saved, and its language. */
    private static final Map<String, String> GRAPHICAL = Map.of(
            "_LD_BODY",
            "LD",
            "_FBD_BODY",
            "FBD",
            "CFC",
            "CFC",
            "CFC_BODY",
            "CFC",
            "INITIAL_STEP",
            "SFC",
            "STEP",
            "SFC",
            "TRANSITION",
            "SFC");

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

    static boolean isGraphical(String firstWord) {
        return GRAPHICAL.containsKey(firstWord);
    }

    /** Takes a pragma that stands for a body, or the text of a graphical one. */
    public static String describeLeftOut(String body) {
        String firstWord = body.split("\\W", 2)[0].toUpperCase(Locale.ROOT);
        return isGraphical(firstWord) ? "a body in " + GRAPHICAL.get(firstWord) : argumentOf(body);
    }

    static Optional<String> kindAt(String text, int offset) {
        if (text.startsWith(LEFT_OUT, offset)) {
            return Optional.of(Kinds.LEFT_OUT);
        }
        return text.startsWith(GLOBAL_LIST, offset) ? Optional.of(Kinds.GLOBAL_LIST) : Optional.empty();
    }
}
