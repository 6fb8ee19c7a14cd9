package org.tactus.iec.syntax;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The reserved words, and the words that start what Tactus refuses. IL's operators are in neither group. */
public final class Keywords {
    public static final Set<String> POUS = words("PROGRAM FUNCTION FUNCTION_BLOCK");

    static final Set<String> SECTIONS =
            words("VAR VAR_INPUT VAR_OUTPUT VAR_IN_OUT VAR_TEMP VAR_STAT VAR_EXTERNAL VAR_GLOBAL");

    /** No body can hold one of these, so a body ends at the first. */
    static final Set<String> STRUCTURE = union(
            SECTIONS,
            words("PROGRAM END_PROGRAM FUNCTION END_FUNCTION FUNCTION_BLOCK END_FUNCTION_BLOCK CONFIGURATION"
                    + " END_CONFIGURATION END_VAR END_TYPE"));

    public static final Set<String> RESERVED = union(
            STRUCTURE,
            words("TYPE STRUCT END_STRUCT ARRAY OF AT CONSTANT RETAIN NON_RETAIN PERSISTENT R_EDGE F_EDGE IF THEN ELSIF"
                    + " ELSE END_IF AND OR XOR NOT MOD"));

    /** Elsewhere these are ordinary names. */
    public static final Set<String> IN_CONFIGURATION = words("RESOURCE END_RESOURCE ON TASK WITH");

    /** In IL these are ordinary names. */
    static final Set<String> IN_STATEMENTS =
            words("CASE END_CASE FOR TO BY DO END_FOR WHILE END_WHILE REPEAT UNTIL END_REPEAT AND_THEN OR_ELSE");

    /** These are keywords only where they are a whole statement. */
    static final Set<String> JUMPS = words("EXIT CONTINUE RETURN");

    /** Between a unit's keyword and its name. */
    static final Set<String> MODIFIERS = words("PUBLIC INTERNAL FINAL");

    /** A statement may follow each. */
    public static final Set<String> BEFORE_STATEMENT =
            words("; : THEN ELSE DO REPEAT END_IF END_CASE END_FOR END_WHILE END_REPEAT");

    /** These are refused where a name follows them outside a body, or at the start of one. */
    static final Set<String> REFUSED_DECLARATIONS = words("INITIAL_STEP STEP TRANSITION ACTION CLASS INTERFACE METHOD"
            + " PROPERTY EXTENDS IMPLEMENTS NAMESPACE USING VAR_ACCESS VAR_CONFIG VAR_INST ABSTRACT POINTER REFERENCE"
            + " REF_TO UNION");

    private Keywords() {}

    /** Whether it is a keyword anywhere, and so no good as a new name. */
    public static boolean isKeyword(String key) {
        return RESERVED.contains(key)
                || IN_STATEMENTS.contains(key)
                || JUMPS.contains(key)
                || key.equals("TRUE")
                || key.equals("FALSE");
    }

    /** Whether the scanner gives this kind to a word that it takes for a keyword. */
    public static boolean isKeywordKind(String kind) {
        return isKeyword(kind) || IN_CONFIGURATION.contains(kind) || MODIFIERS.contains(kind);
    }

    /** The message for each kind of lexeme that is refused. */
    static Map<String, String> refusals() {
        Map<String, String> refusals = new HashMap<>();
        for (String word : REFUSED_DECLARATIONS) {
            refusals.put(word, word + " is not supported");
        }
        for (String word : words("INITIAL_STEP STEP TRANSITION")) {
            refusals.put(word, "sequential function charts (SFC) are not supported");
        }
        for (String word : words("POINTER REFERENCE REF_TO REF= ^")) {
            refusals.put(word, "pointers and references are not supported");
        }
        refusals.put(Kinds.LIBRARY_DOT, "namespaces are not supported; leave out the library's name before the type");
        refusals.put(Kinds.OPEN_BOUNDS, "arrays of variable length are not supported");
        refusals.put("JMP", "JMP is not supported in Structured Text");
        refusals.put(Kinds.CONDITIONAL_PRAGMA, "conditional compilation is not supported");
        refusals.put(Kinds.EMBEDDED_CODE, "C code in a pragma is not supported");
        return refusals;
    }

    private static Set<String> words(String words) {
        return Set.of(words.split(" "));
    }

    private static Set<String> union(Set<String> first, Set<String> second) {
        Set<String> all = new HashSet<>(first);
        all.addAll(second);
        return Set.copyOf(all);
    }
}
