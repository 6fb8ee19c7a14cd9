package org.tactus.graph.paint;

import java.util.List;
import org.tactus.graph.Box;
import org.tactus.graph.Run;
import org.tactus.graph.Spot;
import org.tactus.graph.Stretch;
import org.tactus.graph.wave.Axis;
import org.tactus.graph.wave.Sheet;
import org.tactus.graph.wave.Tick;
import org.tactus.graph.wave.Wave;
import org.tactus.verifier.Position;

/**
 * A waveform, at one of its steps.
 *
 * @param waves those on view, from the top row down
 */
public record WavePainting(Sheet sheet, Axis axis, Run run, List<Wave> waves, Position cursor) implements Painting {
    static final int FAINT = 18;
    static final int TINT = 40;
    static final int STRONG = 120;
    private static final int BAR = 3;
    private static final int NARROW = 6;

    @Override
    public Box bounds() {
        return new Box(0, 0, sheet.width(), sheet.height());
    }

    @Override
    public void paint(Pen pen, Box visible) {
        Surface surface = pen.surface();
        List<Box> rows = sheet.rows(waves);
        for (int row = 0; row < rows.size(); row++) {
            paintName(surface, waves.get(row), rows.get(row));
        }
        Stroke rule = Hue.MUTED.tint(STRONG).stroke(1);
        line(surface, new Spot(0, sheet.top() - 1), new Spot(sheet.width(), sheet.top() - 1), rule);
        upright(surface, sheet.waveLeft() - 1, rule);

        surface.clip(new Box(sheet.waveLeft(), 0, sheet.waveWidth(), sheet.height()), () -> {
            paintWaits(surface);
            paintMarks(surface);
            paintTicks(surface);
            for (int row = 0; row < rows.size(); row++) {
                new RowPainting(
                                surface,
                                sheet.lettering(),
                                waves.get(row),
                                new Box(
                                        sheet.waveLeft(),
                                        rows.get(row).y(),
                                        sheet.waveWidth(),
                                        rows.get(row).height()))
                        .paint(axis);
            }
        });
    }

    /** Marks the name in a row as the one that the keys work on. */
    public void paintSelection(Surface surface, int row, boolean focused) {
        sheet.rows(waves).stream()
                .skip(row)
                .findFirst()
                .ifPresent(box -> surface.fill(
                        new Box(0, box.y(), sheet.waveLeft(), box.height()),
                        0,
                        focused ? Hue.ACCENT.tint(TINT) : Hue.MUTED.tint(FAINT)));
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
        int step = cursor.step();
        boolean changed = wave.kind() != Wave.Kind.TASK && wave.lane().changesAt(step) && wave.matters(step);
        if (changed) {
            surface.fill(new Box(sheet.valueLeft() - 2, row.y() + 1, room + 3, sheet.rowHeight() - 2), 0, Hue.CHANGE);
        }
        surface.text(
                sheet.shortened(wave.textAt(cursor), room),
                new Spot(sheet.valueLeft(), row.y() + 2),
                wave.matters(step) ? Hue.INK : Hue.IDLE,
                Weight.boldIf(changed));
        if (wave.kind() == Wave.Kind.PLOT) {
            surface.text(
                    sheet.shortened(" " + wave.lane().extent(), sheet.waveLeft() - 2 * padding),
                    new Spot(padding, row.y() + sheet.rowHeight() + 2),
                    Hue.MUTED,
                    Weight.PLAIN);
        }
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
        Box now = band(new Stretch(cursor.step(), cursor.step()));
        surface.fill(now, 0, Hue.ACCENT.tint(now.width() < NARROW ? STRONG : FAINT));
        surface.fill(new Box(now.x(), 0, now.width(), sheet.top() - BAR), 0, Hue.ACCENT.tint(TINT));
        surface.fill(new Box(now.x(), 0, now.width(), 2), 0, Hue.ACCENT);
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
