package org.tactus.graph.paint;

import java.util.List;
import org.tactus.graph.Box;
import org.tactus.graph.Run;
import org.tactus.graph.Spot;
import org.tactus.graph.Stretch;
import org.tactus.graph.wave.Axis;
import org.tactus.graph.wave.Piece;
import org.tactus.graph.wave.Sheet;
import org.tactus.graph.wave.Tick;
import org.tactus.graph.wave.Wave;

/**
 * A waveform, at one of its steps.
 *
 * @param waves those on view, from the top row down
 */
public record WavePainting(Sheet sheet, Axis axis, Run run, List<Wave> waves, int step) implements Painting {
    private static final int FAINT = 18;
    private static final int TINT = 40;
    private static final int STRONG = 120;
    private static final int BAR = 3;
    private static final int NARROW = 6;
    private static final int BEVEL = 3;

    @Override
    public Box bounds() {
        return new Box(0, 0, sheet.width(), sheet.height());
    }

    @Override
    public void paint(Pen pen, Box visible) {
        Surface surface = pen.surface();
        for (int row = 0; row < waves.size(); row++) {
            paintName(surface, waves.get(row), sheet.row(row));
        }
        Stroke rule = Hue.MUTED.tint(STRONG).stroke(1);
        line(surface, new Spot(0, sheet.top() - 1), new Spot(sheet.width(), sheet.top() - 1), rule);
        upright(surface, sheet.waveLeft() - 1, rule);

        surface.clip(new Box(sheet.waveLeft(), 0, sheet.waveWidth(), sheet.height()), () -> {
            paintWaits(surface);
            paintMarks(surface);
            paintTicks(surface);
            for (int row = 0; row < waves.size(); row++) {
                paintWave(surface, waves.get(row), sheet.row(row));
            }
        });
    }

    /** Marks the name in a row as the one that the keys work on. */
    public void paintSelection(Surface surface, int row, boolean focused) {
        Box name = new Box(0, sheet.row(row).y(), sheet.waveLeft(), sheet.rowHeight());
        surface.fill(name, 0, focused ? Hue.ACCENT.tint(TINT) : Hue.MUTED.tint(FAINT));
    }

    private void paintName(Surface surface, Wave wave, Box row) {
        double padding = sheet.lettering().padding();
        String name = (wave.lane().isInput() ? "▸" : " ") + wave.name();
        surface.text(
                sheet.shortened(
                        name, sheet.valueLeft() - padding - sheet.lettering().characterWidth() + 1),
                new Spot(padding, row.y() + 2),
                Hue.INK,
                Weight.boldIf(run.mentions(wave.lane())));

        double room = sheet.waveLeft() - sheet.valueLeft() - padding;
        boolean changed = wave.lane().changesAt(step) && wave.matters(step);
        if (changed) {
            surface.fill(new Box(sheet.valueLeft() - 2, row.y() + 1, room + 3, row.height() - 2), 0, Hue.CHANGE);
        }
        surface.text(
                sheet.shortened(wave.lane().at(step).text(), room),
                new Spot(sheet.valueLeft(), row.y() + 2),
                wave.matters(step) ? Hue.INK : Hue.IDLE,
                Weight.boldIf(changed));
    }

    /** A folded wait is grey between dashes, like its node in the graph. */
    private void paintWaits(Surface surface) {
        Stretch visible = axis.visible();
        Stroke dashes = Hue.MUTED.tint(STRONG).stroke(1).dashedIf(true);
        for (Stretch wait : axis.waits().stretches()) {
            if (axis.folds(wait) && wait.last() >= visible.first() && wait.first() <= visible.last()) {
                Box band = band(wait);
                surface.fill(band, 0, Hue.MUTED.tint(FAINT));
                upright(surface, band.x(), dashes);
                upright(surface, band.right(), dashes);
            }
        }
    }

    /** In a lasso it is the whole loop that shows the finding. */
    private void paintMarks(Surface surface) {
        int marked = run.violation().step();
        Box finding = band(new Stretch(
                run.loop().orElse(marked), run.loop().isPresent() ? run.replay().steps() - 1 : marked));
        Hue hue = Hue.of(run.finding());
        surface.fill(finding, 0, hue.tint(FAINT));
        surface.fill(new Box(finding.x(), sheet.top() - BAR, finding.width(), BAR), 0, hue);
        if (run.loop().isPresent()) {
            paintWayBack(surface, finding, hue);
        }

        // Lines at its borders would look like the edges of signals.
        Box cursor = band(new Stretch(step, step));
        surface.fill(cursor, 0, Hue.ACCENT.tint(cursor.width() < NARROW ? STRONG : FAINT));
        surface.fill(new Box(cursor.x(), 0, cursor.width(), sheet.top() - BAR), 0, Hue.ACCENT.tint(TINT));
        surface.fill(new Box(cursor.x(), 0, cursor.width(), 2), 0, Hue.ACCENT);
    }

    /** Makes an arrow of the loop's bar, from the end of the run back to the step that follows it. */
    private void paintWayBack(Surface surface, Box loop, Hue hue) {
        double level = sheet.top() - BAR / 2.0;
        Spot tip = new Spot(loop.x(), level);
        surface.polygon(
                List.of(
                        tip,
                        new Spot(tip.x() + 2 * NARROW, level - NARROW),
                        new Spot(tip.x() + 2 * NARROW, level + NARROW)),
                hue);
        surface.fill(new Box(loop.right() - BAR, level, BAR, sheet.height() - level), 0, hue);
    }

    private void paintTicks(Surface surface) {
        for (Tick tick : Tick.on(axis, run, sheet.lettering())) {
            double x = sheet.waveLeft() + axis.x(tick.step());
            upright(surface, x, Hue.MUTED.tint(TINT).stroke(1));
            double left = x + sheet.lettering().padding();
            // A number that has lost its first digits would mislead.
            if (left >= sheet.waveLeft()) {
                surface.text(
                        tick.title(), new Spot(left, 1), tick.marked() ? Hue.of(run.finding()) : Hue.INK, Weight.BOLD);
                surface.text(tick.time(), new Spot(left, sheet.lettering().lineHeight() - 1), Hue.MUTED, Weight.PLAIN);
            }
        }
    }

    private void paintWave(Surface surface, Wave wave, Box row) {
        Box room = new Box(sheet.waveLeft(), row.y() + 3, sheet.waveWidth(), row.height() - 7);
        List<Piece> pieces = wave.pieces(axis);
        for (int index = 0; index < pieces.size(); index++) {
            Piece piece = pieces.get(index);
            double start = Math.floor(room.x() + piece.left());
            Box box = new Box(start, room.y(), Math.floor(room.x() + piece.right()) - start, room.height());
            switch (wave.kind()) {
                case ENUMERATION -> paintCell(surface, piece, box);
                case TRUTH -> paintTruth(surface, piece, box);
                default ->
                    paintLevel(
                            surface, piece, pieces.get(Math.max(0, index - 1)), box, wave.kind() == Wave.Kind.BOOLEAN);
            }
            double left = Math.max(box.x(), room.x()) + sheet.lettering().padding();
            boolean fits = left + sheet.lettering().width(List.of(piece.text())) < box.right();
            if (fits && wave.kind() != Wave.Kind.BOOLEAN) {
                surface.text(
                        piece.text(), new Spot(left, row.y() + 2), piece.matters() ? Hue.INK : Hue.IDLE, Weight.PLAIN);
            }
        }
    }

    /** A number has only its area and its edges, since a line would strike its text through. */
    private static void paintLevel(Surface surface, Piece piece, Piece before, Box box, boolean isBoolean) {
        Hue hue = piece.matters() ? Hue.ACCENT : Hue.IDLE;
        Spot from = new Spot(box.x(), y(box, piece.from()));
        Spot to = new Spot(box.right(), y(box, piece.to()));
        double floor = box.bottom() + 1;
        if (piece.shape() == Piece.Shape.BLUR) {
            surface.fill(new Box(box.x(), to.y(), box.width(), floor - to.y()), 0, hue.tint(TINT));
            surface.fill(new Box(box.x(), to.y(), box.width(), from.y() + 1 - to.y()), 0, hue.tint(STRONG));
            return;
        }
        Spot left = new Spot(box.x(), floor);
        Spot right = new Spot(box.right(), floor);
        surface.polygon(List.of(left, from, to, right), hue.tint(TINT));
        Stroke edge = hue.tint(isBoolean ? Paint.OPAQUE : STRONG).stroke(1);
        if (before != piece && before.to() != piece.from()) {
            line(surface, new Spot(box.x(), y(box, before.to())), from, edge);
        }
        line(surface, isBoolean ? from : left, isBoolean ? to : right, edge);
    }

    /** True is filled, false is hollow, and open is dashed, so that they differ without their words too. */
    private static void paintTruth(Surface surface, Piece piece, Box box) {
        Box bar = new Box(box.x() + 1, box.y() - 2, Math.max(1, box.width() - 2), box.height() + 4);
        boolean open = piece.from() != piece.to() || piece.from() > 0 && piece.from() < 1;
        if (!open && piece.from() == 1) {
            surface.fill(bar, BEVEL, Hue.REACHED.tint(TINT));
            surface.frame(bar, BEVEL, Hue.REACHED.stroke(1));
        } else {
            surface.frame(bar, BEVEL, Hue.MUTED.tint(STRONG).stroke(1).dashedIf(open));
        }
    }

    private static void paintCell(Surface surface, Piece piece, Box box) {
        Hue hue = piece.matters() ? Hue.ACCENT : Hue.IDLE;
        double top = box.y() - 2;
        double floor = box.bottom() + 2;
        if (piece.shape() == Piece.Shape.BLUR) {
            surface.fill(new Box(box.x(), top, box.width(), floor - top + 1), 0, hue.tint(STRONG));
            return;
        }
        double bevel = Math.min(BEVEL, box.width() / 2);
        Spot start = new Spot(box.x(), (top + floor) / 2);
        surface.line(
                List.of(
                        start,
                        new Spot(box.x() + bevel, top),
                        new Spot(box.right() - bevel, top),
                        new Spot(box.right(), start.y()),
                        new Spot(box.right() - bevel, floor),
                        new Spot(box.x() + bevel, floor),
                        start),
                hue.stroke(1));
    }

    private static double y(Box box, double level) {
        return Math.round(box.bottom() - level * box.height());
    }

    /** The steps over the whole height, cut to the window, and wide enough to see. */
    private Box band(Stretch stretch) {
        double left = Math.max(-BAR, axis.x(stretch.first()));
        double right = Math.min(axis.window() + BAR, axis.x(stretch.last() + 1));
        return new Box(Math.floor(sheet.waveLeft() + left), 0, Math.max(2, Math.ceil(right - left)), sheet.height());
    }

    private void upright(Surface surface, double x, Stroke stroke) {
        line(surface, new Spot(Math.floor(x), 0), new Spot(Math.floor(x), sheet.height()), stroke);
    }

    private static void line(Surface surface, Spot from, Spot to, Stroke stroke) {
        surface.line(List.of(from, to), stroke);
    }
}
