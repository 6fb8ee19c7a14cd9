package org.tactus.engine.portfolio;

import java.util.ArrayList;
import java.util.List;

/**
 * The cores that racers take turns on. A free one goes to the racer that has so far had the least time for its share
 * (Waldspurger and Weihl, "Stride scheduling"), so a latecomer first catches up.
 */
final class Cores {
    /** One racer's claim. */
    final class Seat {
        private final int share;
        private long takenAt;
        private long spent;

        private Seat(int share) {
            this.share = share;
        }

        /** Waits for a core. No racer is ever interrupted, since all end at a checkpoint. */
        void take() {
            synchronized (Cores.this) {
                waiting.add(this);
                while (free == 0 || !isNext()) {
                    try {
                        Cores.this.wait();
                    } catch (InterruptedException e) {
                        throw new IllegalStateException(e);
                    }
                }
                waiting.remove(this);
                free--;
                takenAt = System.nanoTime();
                Cores.this.notifyAll();
            }
        }

        void leave() {
            synchronized (Cores.this) {
                spent += (System.nanoTime() - takenAt) / share;
                free++;
                Cores.this.notifyAll();
            }
        }

        /** Keeps the core unless it is another's turn. */
        void offer() {
            synchronized (Cores.this) {
                leave();
                take();
            }
        }

        private boolean isNext() {
            for (Seat other : waiting) {
                if (other.spent < spent) {
                    return false;
                }
            }
            return true;
        }
    }

    private final List<Seat> waiting = new ArrayList<>();
    private int free;

    Cores(int count) {
        free = count;
    }

    Seat seat(int share) {
        return new Seat(share);
    }

    synchronized boolean isWaitedFor() {
        return !waiting.isEmpty();
    }

    synchronized void add(int count) {
        free += count;
        notifyAll();
    }
}
