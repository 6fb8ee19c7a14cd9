package org.tactus.iec.syntax;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The pragmas by which an imported text says what its XML said besides. A vendor's compiler skips them. */
public final class Pragmas {
    private static final String LEFT_OUT = "{not imported: ";
    private static final String NAMING = "; it names ";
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

    /** In place of a body. It takes words such as "a body in FBD", and the names and addresses that the body may use. */
    public static String leftOut(String what, List<String> names) {
        return LEFT_OUT + what + (names.isEmpty() ? "" : NAMING + String.join(" ", names)) + "}";
    }

    /** Those that {@link #leftOut} has written. */
    public static Stream<String> namesIn(String body) {
        return body.startsWith(LEFT_OUT)
                ? Stream.of(argumentOf(body).split(NAMING, 2)).skip(1).flatMap(names -> Stream.of(names.split("\\s+")))
                : Stream.empty();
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
        return isGraphical(firstWord)
                ? "a body in " + GRAPHICAL.get(firstWord)
                : argumentOf(body).split(NAMING, 2)[0];
    }

    static Optional<String> kindAt(String text, int offset) {
        if (text.startsWith(LEFT_OUT, offset)) {
            return Optional.of(Kinds.LEFT_OUT);
        }
        return text.startsWith(GLOBAL_LIST, offset) ? Optional.of(Kinds.GLOBAL_LIST) : Optional.empty();
    }
}
