package org.tactus.interpreter;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What is known of a run: a snapshot every so many steps, and while there is room, what each step changes. Any thread may call. */
final class Recording {
    /** About 50 MB. */
    static final int MOST_CHANGES = 4_000_000;

    private final List<Interpreter.Snapshot> snapshots = new ArrayList<>();
    private final List<Memory.Change> changes = new ArrayList<>();
    private final int spacing;
    private Optional<Memory> latest = Optional.empty();
    private int room;
    private int stepsKnown = -1;

    Recording(int steps, int room) {
        spacing = Math.max(1, (int) Math.sqrt(steps));
        this.room = room;
    }

    /** Takes the variables as they are after so many steps. */
    synchronized void keep(int steps, Interpreter state) {
        if (steps != stepsKnown + 1) {
            return;
        }
        stepsKnown = steps;
        if (steps % spacing == 0) {
            snapshots.add(state.snapshot());
        }
        if (room > 0) {
            Memory now = state.values();
            if (latest.isEmpty()) {
                latest = Optional.of(new Memory(now.bits.length));
                latest.get().copyFrom(now);
            } else {
                Memory.Change change = latest.get().changeTo(now);
                latest.get().apply(change);
                changes.add(change);
                room -= change.size();
            }
        }
    }

    /** The most steps, up to these, after which there is a snapshot. */
    synchronized int nearest(int steps) {
        return Math.min(steps / spacing, snapshots.size() - 1) * spacing;
    }

    synchronized Interpreter.Snapshot snapshot(int steps) {
        return snapshots.get(steps / spacing);
    }

    /** Does to the variables what this step did, if that is known. */
    synchronized boolean repeat(int step, Interpreter state) {
        if (step < changes.size()) {
            state.values().apply(changes.get(step));
        }
        return step < changes.size();
    }
}
