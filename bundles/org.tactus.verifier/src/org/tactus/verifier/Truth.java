package org.tactus.verifier;

/** What a run says of a formula in one step. The constants are in the order of Kleene's logic. */
public enum Truth {
    FALSE,
    /** It depends on how a finite run goes on. */
    OPEN,
    TRUE;

    public static Truth of(boolean value) {
        return value ? TRUE : FALSE;
    }

    public Truth not() {
        return this == OPEN ? OPEN : of(this == FALSE);
    }

    public Truth and(Truth other) {
        return compareTo(other) <= 0 ? this : other;
    }

    public Truth or(Truth other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
