package org.tactus.engine.temporal;

/**
 * A path that grows at its end, through states that are given by the formulas which hold in them. Its last state may still be
 * open among several. Whoever asks for a move knows that it is possible.
 */
public interface Walk {
    /** Whether the formula holds in one of the states that may be the last. */
    boolean canEndIn(Ctl formula);

    /** Keeps only those of them in which it holds. */
    void endIn(Ctl formula);

    /** Adds one state. */
    void step(Ctl goal);

    /** Takes a shortest way, and says whether that added a state. */
    boolean goTo(Ctl goal, Ctl through);

    /** Ends the path with a fair loop, on which the formula holds all the way. */
    void closeLoop(Ctl.Globally formula);
}
