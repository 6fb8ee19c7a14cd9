package org.tactus.ui.trace;

import java.util.List;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.tactus.graph.Box;
import org.tactus.graph.cursor.Note;
import org.tactus.ui.editor.support.Palette;

/** Paints the notes of one line, in a row. */
record NotePainter(GC gc) {
    private static final int PADDING = 3;
    private static final int TINT_ALPHA = 40;

    static String label(Note note) {
        return note.kind() == Note.Kind.ACCUMULATOR ? String.format("acc %-5s", note.text()) : note.text();
    }

    int width(List<Note> notes) {
        return notes.stream().mapToInt(this::advance).sum();
    }

    List<Note> fitting(List<Note> notes, int room) {
        return Note.fitting(notes, room, this::advance);
    }

    void paint(List<Note> notes, int start, int y) {
        int x = start;
        for (Note note : notes) {
            Point size = gc.textExtent(label(note));
            paintBadge(note, new Box(x - PADDING, y + 1, size.x + 2 * PADDING, size.y - 2));
            gc.setForeground(colorOf(note).color());
            gc.drawString(label(note), x, y, true);
            x += advance(note);
        }
    }

    private void paintBadge(Note note, Box box) {
        switch (note.kind()) {
            case WRITE -> Badges.fill(gc, box, Palette.CHANGE, Badges.OPAQUE);
            case FAULT -> Badges.fill(gc, box, Palette.VIOLATED, Badges.OPAQUE);
            case WITNESS -> Badges.fill(gc, box, Palette.HOLDS, Badges.OPAQUE);
            case CURRENT -> Badges.fill(gc, box, Palette.ACCENT, Badges.OPAQUE);
            case DONE, RESUMED, REACHED, PREEMPTED, RELATED -> Badges.fill(gc, box, colorOf(note), TINT_ALPHA);
            case AHEAD -> Badges.frame(gc, box, Palette.MUTED, 1);
            default -> {}
        }
    }

    private int advance(Note note) {
        return gc.textExtent(label(note) + "  ").x;
    }

    private static Palette colorOf(Note note) {
        return switch (note.kind()) {
            case ACCUMULATOR, DONE -> Palette.ACCENT;
            case READ, AHEAD -> Palette.MUTED;
            case WRITE -> Palette.INK;
            case FAULT, WITNESS, CURRENT -> Palette.PAPER;
            case RESUMED -> Palette.RESUMED;
            case REACHED, PREEMPTED -> Palette.REACHED;
            case RELATED -> Palette.VIOLATED;
        };
    }
}
