package org.tactus.engine.circuit;

import java.util.List;

/**
 * A proof that something is true for ever from some frame on, in each infinite run that keeps the premises from some
 * frame on. Each rung is true at the end of every path of its length that keeps the premises and the earlier rungs,
 * whichever state it starts in. The last rung is what was to be shown.
 */
public record Descent(Circuit circuit, int[] premises, List<Rung> rungs) {
    /** No rung has fewer frames than the one before. */
    public record Rung(int literal, int frames) {}
}
