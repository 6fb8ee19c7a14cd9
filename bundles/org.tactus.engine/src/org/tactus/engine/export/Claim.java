package org.tactus.engine.export;

import org.tactus.engine.ltl.Ltl;
import org.tactus.engine.temporal.Ctl;

/** A requirement or a built-in check, with the assumptions that it has beyond the system's. */
public record Claim(String name, String text, Property property) {
    /** What is claimed. */
    public sealed interface Property permits Unreachable, OfFiniteRuns, OfFairRuns, Branching {}

    /** No finite run reaches the bad frame without having broken the assumption. */
    public record Unreachable(int bad, Ltl assumed) implements Property {}

    /** No finite run shows that the formula is false without having broken the assumption. */
    public record OfFiniteRuns(Ltl negation, Ltl assumed) implements Property {}

    /** Each fair run that meets the assumption meets the formula. */
    public record OfFairRuns(Ltl formula, Ltl negation, Ltl assumed) implements Property {}

    /** The formula holds, where paths are fair and keep the literal {@code assumed} true. */
    public record Branching(Ctl formula, int[] atoms, int assumed) implements Property {}
}
