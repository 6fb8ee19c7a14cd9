package org.tactus.engine.portfolio;

import java.time.Duration;

/**
 * The terms on which an engine enters a race.
 *
 * @param after how long it waits, so that an easy problem does not pay for it
 * @param share its part of the cores that are shared, as a weight
 * @param checksItself whether its outcome is on the problem as it was given, and has passed the evidence check. Some evidence takes long
 *     to check, and the others go on meanwhile
 * @param slowToStop whether it may go many seconds without a checkpoint, so that nobody waits for its end
 */
record Entry(String engine, Duration after, int share, boolean checksItself, boolean slowToStop) {
    private static final int USUAL_SHARE = 6;
    private static final Duration USUAL_WAIT = Duration.ofMillis(500);

    /** From the start. JavaBDD passes a checkpoint only when it collects garbage. */
    static Entry of(String engine) {
        return new Entry(engine, Duration.ZERO, USUAL_SHARE, false, engine.equals(Lineup.BDD));
    }

    Entry inReserve() {
        return after(USUAL_WAIT);
    }

    Entry after(Duration wait) {
        return new Entry(engine, wait, share, checksItself, slowToStop);
    }

    Entry withShare(int weight) {
        return new Entry(engine, after, weight, checksItself, slowToStop);
    }

    Entry checkingItself() {
        return new Entry(engine, after, share, true, slowToStop);
    }
}
