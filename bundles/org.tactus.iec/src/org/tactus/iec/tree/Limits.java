package org.tactus.iec.tree;

/** What keeps any input within a small heap and stack. docs/il.md states each. */
public final class Limits {
    public static final int VALUES_IN_A_VARIABLE = 100_000;
    public static final int VALUES_IN_A_UNIT = 250_000;
    public static final int OPERATIONS = 1_000_000;
    public static final int NESTING = 100;
    public static final int CHARACTERS = 4096;

    /** Of expressions, added up over the declarations or calls that lead to them. */
    public static final int DEPTH = 1_200;

    private Limits() {}
}
