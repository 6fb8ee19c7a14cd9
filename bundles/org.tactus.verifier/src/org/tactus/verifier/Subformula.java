package org.tactus.verifier;

import java.util.List;

/**
 * A part of a violated formula, with its truth along the counterexample.
 *
 * @param depth how many operators stand above it
 * @param rounds the truth in each step. A past operator can tell the first rounds of a loop apart, so there is a list for
 *     each of those. All later rounds are like the last, and the steps before the loop are the same in all
 */
public record Subformula(String text, int depth, List<List<Truth>> rounds) {
    /** When the run first comes to the step. */
    public Truth truth(int step) {
        return truth(step, 0);
    }

    /** When the run has gone back to the start of its loop so many times. */
    public Truth truth(int step, int round) {
        return rounds.get(Math.min(round, rounds.size() - 1)).get(step);
    }
}
