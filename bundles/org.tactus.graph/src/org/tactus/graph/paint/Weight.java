package org.tactus.graph.paint;

/** Of text. */
public enum Weight {
    PLAIN,
    BOLD;

    static Weight boldIf(boolean condition) {
        return condition ? BOLD : PLAIN;
    }
}
