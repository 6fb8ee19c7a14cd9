package org.tactus.iec.syntax;

/** The kinds of lexeme that are not keywords, as the grammar's terminal rules name them. */
public final class Kinds {
    public static final String ID = "ID";
    public static final String LABEL = "LABEL";
    public static final String OPERATOR = "OPERATOR";
    public static final String DEFERRED_OPERATOR = "DEFERRED_OPERATOR";
    public static final String DIRECT_ADDRESS = "DIRECT_ADDRESS";
    public static final String DIGITS = "DIGITS";
    public static final String VALUE = "VALUE";
    public static final String COMMENT = "COMMENT";
    public static final String PRAGMA = "PRAGMA";
    public static final String WS = "WS";

    /** The start of a pragma with an assertion, in ST and in IL. */
    public static final String ASSERT = "ASSERT";

    public static final String ASSERT_LINE = "ASSERT_LINE";
    public static final String LEFT_OUT = "LEFT_OUT";
    public static final String GLOBAL_LIST = "GLOBAL_LIST";

    /** Pragmas that change what a program does, so that the grammar has no rule to skip them. */
    static final String CONDITIONAL_PRAGMA = "CONDITIONAL_PRAGMA";

    static final String EMBEDDED_CODE = "EMBEDDED_CODE";

    /** The dot of a type such as Library.Block, and the star of ARRAY [*]. The grammar has no rule for them. */
    static final String LIBRARY_DOT = "LIBRARY_DOT";

    static final String OPEN_BOUNDS = "OPEN_BOUNDS";

    private Kinds() {}

    public static boolean isHidden(String kind) {
        return kind.equals(WS) || kind.equals(COMMENT) || kind.equals(PRAGMA);
    }
}
