package org.tactus.ui.trace;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ScrollBar;
import org.tactus.graph.Spot;
import org.tactus.graph.Waits;
import org.tactus.graph.paint.Hue;
import org.tactus.graph.paint.Painting;
import org.tactus.graph.paint.Pen;
import org.tactus.graph.paint.WavePainting;
import org.tactus.graph.paint.Weight;
import org.tactus.graph.wave.Axis;
import org.tactus.graph.wave.Chart;
import org.tactus.graph.wave.Sheet;
import org.tactus.graph.wave.Wave;
import org.tactus.ui.editor.support.Palette;
import org.tactus.verifier.Position;

/** Shows a part of a chart, and keeps which part that is. The whole run fits the window, until the user zooms. */
public final class WaveCanvas extends Easel {
    /** A chart as it lies in the window. */
    public record Look(Chart chart, Sheet sheet, Axis axis) {}

    private Optional<Look> look = Optional.empty();
    private List<Wave> waves = List.of();
    private String filter = "";
    private boolean folding = true;

    /** Empty until the user chooses, and the chart decides so long. */
    private Optional<Boolean> plotting = Optional.empty();

    private boolean zoomed;
    private Position cursor = new Position(0, 0);
    private int topRow;
    private int selectedRow;

    WaveCanvas(Composite parent) {
        super(parent, SWT.H_SCROLL | SWT.V_SCROLL);

        addPaintListener(event -> paint(event.gc));
        addListener(SWT.Resize, event -> look.ifPresent(old -> layOut(old.chart())));
        addListener(SWT.FocusIn, event -> redraw());
        addListener(SWT.FocusOut, event -> redraw());
        ScrollBar across = getHorizontalBar();
        across.addListener(SWT.Selection, event -> steer(axis -> axis.panned(axis.offset() - across.getSelection())));
        getVerticalBar().addListener(SWT.Selection, event -> {
            topRow = getVerticalBar().getSelection();
            redraw();
        });
        getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result =
                        selected().map(wave -> wave.describe(cursor())).orElse("Waveform")));
    }

    public Optional<Look> look() {
        return look;
    }

    /** Those that pass the filter. */
    public List<Wave> waves() {
        return waves;
    }

    /** The cursor may be ahead while the chart of a longer run is made. */
    @Override
    public int step() {
        return Math.min(
                cursor.step(),
                look.map(shown -> shown.chart().run().replay().steps() - 1).orElse(cursor.step()));
    }

    Position cursor() {
        return new Position(step(), cursor.stop());
    }

    public Optional<Wave> selected() {
        return waves.stream().skip(selectedRow).findFirst();
    }

    /** The row among all that pass the filter. */
    Optional<Integer> rowAt(double y) {
        return look.flatMap(shown -> shown.sheet().rowAt(fromTop(), y)).map(row -> topRow + row);
    }

    @Override
    Optional<Integer> stepAt(Spot spot) {
        return stepAt(spot.x());
    }

    /** Nothing among the names. */
    Optional<Integer> stepAt(double x) {
        return look.filter(shown -> x >= shown.sheet().waveLeft())
                .map(shown -> shown.axis().stepAt(x - shown.sheet().waveLeft()));
    }

    void show(Chart chart) {
        if (look.filter(old -> old.chart().run() == chart.run()).isEmpty()) {
            topRow = 0;
        }
        zoomed &= look.filter(old -> old.chart().run() == chart.run()
                        && old.chart().waits().stretches().equals(chart.waits().stretches()))
                .isPresent();
        layOut(plotting.map(chart::plotted).orElse(chart));
    }

    void filter(String text) {
        filter = text;
        topRow = 0;
        look.ifPresent(old -> layOut(old.chart()));
        moveSelection(0);
    }

    void toggleFolding() {
        folding = !folding;
        fit();
    }

    void togglePlots() {
        look.map(Look::chart).ifPresent(chart -> {
            plotting = Optional.of(!chart.hasPlots());
            show(chart);
        });
    }

    void fit() {
        zoomed = false;
        look.ifPresent(old -> layOut(old.chart()));
    }

    /** About the time cursor. */
    void zoom(double factor) {
        zoomed = true;
        steer(axis -> axis.revealing(step()));
        steer(axis -> axis.zoomed(factor, axis.x(step())).revealing(step()));
    }

    void zoom(double factor, double x) {
        zoomed = true;
        look.ifPresent(shown ->
                steer(axis -> axis.zoomed(factor, Math.max(0, x - shown.sheet().waveLeft()))));
    }

    void pan(double right) {
        steer(axis -> axis.panned(right));
    }

    void mark(Position current) {
        cursor = current;
        steer(axis -> axis.revealing(step()));
    }

    void moveSelection(int rows) {
        select(selectedRow + rows);
    }

    void select(int row) {
        selectedRow = Math.max(0, Math.min(row, waves.size() - 1));
        topRow = Math.max(Math.min(topRow, selectedRow), firstAbove(selectedRow + 1));
        refresh();
    }

    int rows() {
        return look.map(shown -> shown.sheet().fitting(fromTop())).orElse(1);
    }

    private List<Wave> fromTop() {
        return waves.subList(Math.min(topRow, waves.size()), waves.size());
    }

    /** The top row if those before this one fill the window from the bottom up. */
    private int firstAbove(int end) {
        return look.map(shown -> shown.sheet().firstAboveLast(waves.subList(0, Math.min(end, waves.size()))))
                .orElse(0);
    }

    private void steer(UnaryOperator<Axis> change) {
        look = look.map(old -> new Look(old.chart(), old.sheet(), change.apply(old.axis())));
        refresh();
    }

    private void layOut(Chart chart) {
        Optional<String> chosen = selected().map(Wave::name);
        waves = chart.matching(filter);
        selectedRow = Math.max(0, waves.stream().map(Wave::name).toList().indexOf(chosen.orElse("")));
        Rectangle area = getClientArea();
        Sheet sheet = Sheet.of(chart, typeface().lettering(), area.width, area.height);
        Axis axis = look.filter(old -> zoomed)
                .map(old -> old.axis().resized(sheet.waveWidth()))
                .orElseGet(() -> Axis.fitting(
                        chart.run(),
                        folding ? chart.waits() : Waits.NONE,
                        typeface().lettering(),
                        sheet.waveWidth()));
        look = Optional.of(new Look(chart, sheet, axis));
        refresh();
        getParent().layout();
    }

    private void refresh() {
        int lastTop = firstAbove(waves.size());
        topRow = Math.min(topRow, lastTop);
        adjust(getVerticalBar(), topRow, waves.size(), Math.max(1, waves.size() - lastTop), 1);
        look.map(Look::axis)
                .ifPresent(axis ->
                        adjust(getHorizontalBar(), (int) axis.offset(), (int) axis.length(), (int) axis.window(), (int)
                                typeface().lettering().lineHeight()));
        redraw();
    }

    private static void adjust(ScrollBar bar, int start, int whole, int shown, int increment) {
        bar.setValues(start, 0, Math.max(whole, shown), shown, increment, shown);
        bar.setVisible(whole > shown);
    }

    /** The stretch of time that is on view, with every lane that passes the filter. */
    @Override
    public Optional<Painting> painting() {
        return look.map(shown -> painting(shown, shown.sheet().around(waves), waves));
    }

    private WavePainting painting(Look shown, Sheet sheet, List<Wave> rows) {
        return new WavePainting(sheet, shown.axis(), shown.chart().run(), rows, cursor());
    }

    private void paint(GC gc) {
        gc.setBackground(Palette.PAPER.color());
        gc.fillRectangle(gc.getClipping());
        look.ifPresent(shown -> {
            Sheet sheet = shown.sheet();
            Pen pen = typeface().penFor(gc);
            WavePainting painting = painting(shown, sheet, fromTop());
            if (selectedRow >= topRow && !waves.isEmpty()) {
                painting.paintSelection(pen.surface(), selectedRow - topRow, isFocusControl());
            }
            painting.paint(pen, painting.bounds());
            if (waves.isEmpty() && !filter.isBlank()) {
                Spot corner = new Spot(sheet.waveLeft() + typeface().lettering().padding(), sheet.top() + 2);
                List<String> advice = List.of("No name on view matches the filter.", "All Signals may have more.");
                pen.write(advice, corner, Hue.MUTED, Weight.PLAIN);
            }
        });
    }
}
