package org.tactus.engine.export;

import java.util.List;
import org.tactus.engine.circuit.JusticeProblem;

/**
 * All that goes into a file. One frame of the system is one step.
 *
 * @param system its constraints hold for all claims, and its justice for those about infinite runs
 * @param departures the inputs that say how a step is left, and so are no part of a CTL state
 * @param notes lines for the reader
 */
public record Design(
        JusticeProblem system, int[] departures, List<Signal> signals, List<Claim> claims, List<String> notes) {
    /**
     * A variable of the source, by its literals at the start of a step and at its end, the least significant first.
     *
     * @param shown whether a reader of a run wants to see it
     */
    public record Signal(String name, int[] before, int[] after, boolean signed, boolean shown) {}
}
