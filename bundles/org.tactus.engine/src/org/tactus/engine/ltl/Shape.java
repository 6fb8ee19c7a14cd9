package org.tactus.engine.ltl;

import java.util.OptionalInt;

/**
 * Which counterexamples count.
 *
 * @param finite whether one without a loop does
 * @param transitions exactly how many it has, if that is prescribed. The one that closes a loop counts too
 */
public record Shape(boolean finite, Loopback loopback, OptionalInt transitions) {
    /** Any lasso. */
    public static final Shape LASSO = new Shape(false, new Loopback.Any(), OptionalInt.empty());

    /** Whether it rules out some lassos, so that to find none proves nothing. */
    public boolean isPrescribed() {
        return transitions.isPresent() || !(loopback instanceof Loopback.Any);
    }

    public Shape withFinite(boolean counts) {
        return new Shape(finite && counts, loopback, transitions);
    }

    /** Where a loop may start. */
    public sealed interface Loopback permits Loopback.Any, Loopback.None, Loopback.At, Loopback.Length {
        /** In any step. */
        record Any() implements Loopback {}

        /** Nowhere. */
        record None() implements Loopback {}

        /** In this step, counted from 0. */
        record At(int step) implements Loopback {}

        /** So many steps before the end. */
        record Length(int steps) implements Loopback {}
    }
}
