package org.tactus.engine;

import java.util.Locale;

/** What makes the engines fast and can be switched off, to measure its worth. None changes a verdict. */
public enum Technique {
    CONE_OF_INFLUENCE,
    /** In a large program, PDR first tries the logic near the requirement alone. */
    LOCALIZATION,
    /** Merging constant and equivalent latches. */
    LATCH_CORRESPONDENCE,
    /** Merging gates that are equal in every state. */
    SAT_SWEEPING,
    /** Merging functions of the latches that are equal in every reachable state. */
    SIGNAL_CORRESPONDENCE,
    /** PDR widens a predecessor into a cube. */
    LIFTING,
    /** PDR answers a query from a recent model. */
    KNOWN_STEPS,
    /** PDR blocks counterexamples to generalisation, where it is stuck. */
    CTG,
    /** PDR moves a new lemma up at once. */
    EAGER_PUSHING,
    /** Further PDRs work on the same frames. */
    SHARED_LEMMAS,
    /** These are further engines in the race. */
    INTERNAL_SIGNALS,
    BDD,
    INDUCTION;

    /** As the command line has it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
