package org.tactus.ui.trace;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.tactus.graph.Box;
import org.tactus.graph.cursor.Note;
import org.tactus.graph.cursor.Trail;
import org.tactus.model.Span;
import org.tactus.ui.editor.support.Palette;

/** Paints a trail over an editor's text. The text itself is never touched. */
final class TrailPainter {
    private static final int PATH_ALPHA = 20;
    private static final int CURRENT_ALPHA = 60;
    private static final int MARK_ALPHA = 70;
    private static final int BAR_WIDTH = 2;

    /** Notes line up after the code, but a line longer than this many characters does not push the others out. */
    private static final int LAST_COLUMN = 30;

    private final SourceViewer viewer;
    private final StyledText text;

    /** The lines of the widget that had no room for all their notes. */
    private final BitSet abridged = new BitSet();

    TrailPainter(SourceViewer viewer) {
        this.viewer = viewer;
        text = viewer.getTextWidget();
    }

    /** The widget's index of a line of the source, or -1 if it is folded away. */
    int widgetLine(int number) {
        return viewer.modelLine2WidgetLine(number - 1);
    }

    void paint(GC gc, Trail trail, Optional<Span> current) {
        NotePainter notes = new NotePainter(gc);
        int space = gc.textExtent("0").x;
        int column = column(trail.lines()) * space - text.getHorizontalPixel() + text.getLeftMargin();
        int top = text.getLineIndex(0);
        int bottom = text.getLineIndex(text.getClientArea().height);
        // Mapping a line through the folds is slow, so those far from the window are passed over first.
        int start = viewer.widgetOffset2ModelOffset(text.getOffsetAtLine(top));
        int end = viewer.widgetLine2ModelLine(bottom) + 1;
        for (Trail.Line line : trail.lines()) {
            if (line.source().end() < start || line.source().line() > end) {
                continue;
            }
            int first = widgetLine(line.source().line());
            int last = Math.max(first, lastLine(line.source()));
            if (first >= 0 && last >= top && first <= bottom) {
                int y = text.getLinePixel(first);
                int x = makeRoom(gc, line.notes(), first, Math.max(column, endOf(first)) + 2 * space);
                if (line.ran()) {
                    paintBand(
                            gc,
                            first,
                            last,
                            current.map(Span::line)
                                    .equals(Optional.of(line.source().line())));
                }
                List<Note> shown = notes.fitting(line.notes(), text.getClientArea().width - x);
                abridged.set(first, !shown.equals(line.notes()));
                notes.paint(shown, x, y);
            }
        }
        for (Trail.Mark mark : trail.marks()) {
            int line = widgetLine(mark.source().line());
            if (top <= line && line <= bottom) {
                paintMark(gc, mark.source(), mark.role(), current.equals(Optional.of(mark.source())));
            }
        }
    }

    /** The notes at this spot, one below the other, if some were left out. */
    Optional<String> notesAt(List<Trail.Line> lines, Point spot) {
        int index = text.getLineIndex(spot.y);
        return lines.stream()
                .filter(line -> widgetLine(line.source().line()) == index && spot.x > endOf(index))
                .filter(line -> abridged.get(index))
                .findFirst()
                .map(line -> line.notes().stream().map(NotePainter::label).collect(Collectors.joining("\n")));
    }

    private int endOf(int line) {
        return text.getLocationAtOffset(
                        text.getOffsetAtLine(line) + text.getLine(line).length())
                .x;
    }

    private int endOfCode(int line) {
        int start = text.getOffsetAtLine(line);
        String code = text.getLine(line).stripTrailing();
        while (!code.isEmpty() && isComment(start + code.length() - 1)) {
            code = code.substring(0, code.length() - 1).stripTrailing();
        }
        return text.getLocationAtOffset(start + code.length()).x;
    }

    private boolean isComment(int offset) {
        StyleRange style = text.getStyleRangeAtOffset(offset);
        return style != null && Palette.COMMENT.color().equals(style.foreground);
    }

    private int lastLine(Span span) {
        int offset = viewer.modelOffset2WidgetOffset(span.end() - 1);
        return offset < 0 ? -1 : text.getLineAtOffset(offset);
    }

    private static int column(List<Trail.Line> lines) {
        return lines.stream()
                .mapToInt(line -> line.source().column() - 1 + line.source().length())
                .filter(end -> end <= LAST_COLUMN)
                .max()
                .orElse(LAST_COLUMN);
    }

    /** Notes that would leave the window move left over a comment, but never over code. Returns where they start. */
    private int makeRoom(GC gc, List<Note> notes, int line, int start) {
        int window = text.getClientArea().width;
        int width = new NotePainter(gc).width(notes);
        if (start + width <= window) {
            return start;
        }
        int gap = 2 * gc.textExtent("0").x;
        int x = Math.min(start, Math.max(window - width, endOfCode(line) + gap));
        gc.setBackground(text.getBackground());
        gc.fillRectangle(x - gap, text.getLinePixel(line), window, text.getLineHeight());
        return x;
    }

    private void paintBand(GC gc, int first, int last, boolean isCurrent) {
        int y = text.getLinePixel(first);
        int height = text.getLinePixel(last + 1) - y;
        gc.setBackground(Palette.ACCENT.color());
        gc.setAlpha(isCurrent ? CURRENT_ALPHA : PATH_ALPHA);
        gc.fillRectangle(0, y, text.getClientArea().width, height);
        gc.setAlpha(Badges.OPAQUE);
        gc.fillRectangle(0, y, BAR_WIDTH, height);
    }

    /** A mark covers a statement as far as its first line goes. */
    private void paintMark(GC gc, Span span, Trail.Role role, boolean current) {
        int start = viewer.modelOffset2WidgetOffset(span.offset());
        if (start < 0) {
            return;
        }
        int line = text.getLineAtOffset(start);
        int end = Math.min(
                start + span.length(),
                text.getOffsetAtLine(line) + text.getLine(line).length());
        Point from = text.getLocationAtOffset(start);
        Box box = new Box(from.x - 1, from.y, text.getLocationAtOffset(end).x - from.x + 2, text.getLineHeight() - 1);
        switch (role) {
            case RESUMED, FIRED -> Badges.fill(gc, box, colorOf(role), MARK_ALPHA);
            case REACHED, RELATED -> Badges.frame(gc, box, colorOf(role), 2);
            default -> {}
        }
        if (current) {
            gc.setBackground(Palette.ACCENT.color());
            gc.fillRectangle((int) box.x(), (int) box.bottom() - 1, (int) box.width(), 2);
        }
    }

    static Palette colorOf(Trail.Role role) {
        return switch (role) {
            case RESUMED -> Palette.RESUMED;
            case TESTED -> Palette.MUTED;
            case FIRED -> Palette.FIRED;
            case REACHED -> Palette.REACHED;
            case RELATED -> Palette.VIOLATED;
        };
    }
}
