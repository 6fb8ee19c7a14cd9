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

/** Shows a part of a chart, and keeps which part that is. The whole run fits the window, until the user zooms. */
public final class WaveCanvas extends Easel {
    /** A chart as it lies in the window. */
    public record Look(Chart chart, Sheet sheet, Axis axis) {}

    private Optional<Look> look = Optional.empty();
    private List<Wave> waves = List.of();
    private String filter = "";
    private boolean folding = true;
    private boolean zoomed;
    private int step;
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
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = selected()
                        .map(wave -> wave.name() + " = " + wave.lane().at(step()))
                        .orElse("Waveform")));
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
                step,
                look.map(shown -> shown.chart().run().replay().steps() - 1).orElse(step));
    }

    public Optional<Wave> selected() {
        return waves.stream().skip(selectedRow).findFirst();
    }

    /** The row among all that pass the filter. */
    Optional<Integer> rowAt(double y) {
        return look.map(shown -> shown.sheet().rowAt(y))
                .filter(row -> row >= 0 && topRow + row < waves.size())
                .map(row -> topRow + row);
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
        layOut(chart);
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

    void mark(int current) {
        step = current;
        steer(axis -> axis.revealing(step()));
    }

    void moveSelection(int rows) {
        select(selectedRow + rows);
    }

    void select(int row) {
        selectedRow = Math.max(0, Math.min(row, waves.size() - 1));
        topRow = Math.max(Math.min(topRow, selectedRow), selectedRow + 1 - rows());
        refresh();
    }

    int rows() {
        return look.map(shown -> shown.sheet().rows()).orElse(1);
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
        topRow = Math.max(0, Math.min(topRow, waves.size() - rows()));
        adjust(getVerticalBar(), topRow, waves.size(), rows(), 1);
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
        return look.map(shown -> painting(shown, shown.sheet().withRows(waves.size()), waves));
    }

    private WavePainting painting(Look shown, Sheet sheet, List<Wave> rows) {
        return new WavePainting(sheet, shown.axis(), shown.chart().run(), rows, step());
    }

    private void paint(GC gc) {
        gc.setBackground(Palette.PAPER.color());
        gc.fillRectangle(gc.getClipping());
        look.ifPresent(shown -> {
            Sheet sheet = shown.sheet();
            Pen pen = typeface().penFor(gc);
            WavePainting painting =
                    painting(shown, sheet, waves.subList(topRow, Math.min(waves.size(), topRow + rows() + 1)));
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
