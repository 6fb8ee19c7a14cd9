package org.tactus.graph.cursor;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.tactus.graph.Finding;
import org.tactus.verifier.Value;

/** A few words at the end of a source line on what its instruction did. */
public record Note(Kind kind, String text) {
    /** What the note tells of; the view chooses the colour. */
    public enum Kind {
        ACCUMULATOR,
        READ,
        WRITE,
        FAULT,
        /** A witness ends here. */
        WITNESS,
        /** The numbers of micro steps that lie before the time cursor, at it, and after it. */
        DONE,
        CURRENT,
        AHEAD,
        /** The pauses at which the macro step begins, and those at which it ends. */
        RESUMED,
        REACHED,
        /** Another task came in here. */
        PREEMPTED,
        /** The line takes part in the fault. */
        RELATED
    }

    static Note read(String name, Value value) {
        return new Note(Kind.READ, name + " = " + value);
    }

    static Note write(String name, Value value) {
        return new Note(Kind.WRITE, name + " := " + value);
    }

    static Note fault(String claim) {
        return new Note(Kind.FAULT, "violates: " + claim);
    }

    static Note of(Finding finding) {
        Kind kind = switch (finding.kind()) {
            case FAULT -> Kind.FAULT;
            case WITNESS -> Kind.WITNESS;
            case UNDECIDED -> Kind.CURRENT;
        };
        return new Note(kind, finding.text());
    }

    /**
     * Half a value would read as another, so values give way whole, the reads first, and an ellipsis says so. Faults, pauses
     * and the numbers of micro steps always stay, a fault at least as a cross.
     */
    public static List<Note> fitting(List<Note> notes, int room, ToIntFunction<Note> width) {
        int excess = notes.stream().mapToInt(width).sum() - room;
        if (excess <= 0) {
            return notes;
        }
        Note more = new Note(Kind.READ, "…");
        excess += width.applyAsInt(more);
        List<Note> kept = new ArrayList<>(notes);
        for (Kind kind : List.of(Kind.READ, Kind.ACCUMULATOR, Kind.WRITE, Kind.PREEMPTED)) {
            for (int index = kept.size() - 1; index >= 0 && excess > 0; index--) {
                if (kept.get(index).kind() == kind) {
                    excess -= width.applyAsInt(kept.remove(index));
                }
            }
        }
        if (excess > 0) {
            kept.replaceAll(note -> note.kind() == Kind.FAULT ? new Note(Kind.FAULT, "✗") : note);
        }
        return kept.equals(notes)
                ? notes
                : Stream.concat(kept.stream(), Stream.of(more)).toList();
    }

    /** A value is the first to give way where room is short. */
    public boolean isValue() {
        return kind == Kind.ACCUMULATOR || kind == Kind.READ || kind == Kind.WRITE;
    }
}
