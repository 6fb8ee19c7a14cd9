package org.tactus.graph.wave;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tactus.graph.Box;
import org.tactus.graph.Lettering;

/**
 * How a waveform divides its window: the ticks on top, and below them a row for each wave, with its name, its value at the
 * time cursor, and its pieces.
 *
 * @param valueLeft where the values begin, and the names end
 * @param waveLeft where the axis begins
 */
public record Sheet(Lettering lettering, double valueLeft, double waveLeft, double width, double height) {
    /** A name has the mark of an input before it, and a space after it. */
    private static final int NAME_EXTRA = 2;

    private static final int SHORTEST_NAME = 8;
    private static final int ROWS_OF_PLOT = 3;
    private static final double NAME_SHARE = 0.33;
    private static final double VALUE_SHARE = 0.16;

    public static Sheet of(Chart chart, Lettering lettering, double width, double height) {
        double names = (Math.max(SHORTEST_NAME, chart.nameLength()) + NAME_EXTRA) * lettering.characterWidth();
        double values = chart.valueLength() * lettering.characterWidth();
        double valueLeft = Math.ceil(lettering.padding() + Math.min(names, NAME_SHARE * width));
        double waveLeft = Math.ceil(valueLeft + Math.min(values, VALUE_SHARE * width) + lettering.padding()) + 1;
        return new Sheet(lettering, valueLeft, waveLeft, width, height);
    }

    /** As high as these waves need. */
    public Sheet around(List<Wave> waves) {
        return new Sheet(
                lettering,
                valueLeft,
                waveLeft,
                width,
                top() + waves.stream().mapToDouble(this::heightOf).sum());
    }

    public double top() {
        return 2 * lettering.lineHeight() + 2;
    }

    public double rowHeight() {
        return lettering.lineHeight() + 4;
    }

    public double waveWidth() {
        return Math.max(1, width - waveLeft);
    }

    private double heightOf(Wave wave) {
        return wave.kind() == Wave.Kind.PLOT ? ROWS_OF_PLOT * rowHeight() : rowHeight();
    }

    /** How many of the first of these waves fit whole, and at least one. */
    public int fitting(List<Wave> waves) {
        return Math.max(1, (int)
                rows(waves).stream().filter(row -> row.bottom() <= height).count());
    }

    /** The first of these waves that is on view if the last lies at the bottom. */
    public int firstAboveLast(List<Wave> waves) {
        List<Wave> upwards = new ArrayList<>(waves);
        Collections.reverse(upwards);
        return Math.max(0, waves.size() - fitting(upwards));
    }

    /** The rows of those of these waves that begin on the sheet, from the top down. */
    public List<Box> rows(List<Wave> waves) {
        List<Box> rows = new ArrayList<>();
        for (double y = top();
                y < height && rows.size() < waves.size();
                y = rows.get(rows.size() - 1).bottom()) {
            rows.add(new Box(0, y, width, heightOf(waves.get(rows.size()))));
        }
        return rows;
    }

    public Optional<Integer> rowAt(List<Wave> waves, double y) {
        List<Box> rows = rows(waves);
        return IntStream.range(0, rows.size())
                .filter(row -> rows.get(row).y() <= y && y < rows.get(row).bottom())
                .boxed()
                .findFirst();
    }

    /** Cuts the middle out of a text that is too long, since the names of members differ at their ends. */
    public String shortened(String text, double room) {
        int fitting = Math.max(1, (int) (room / lettering.characterWidth()));
        int start = (fitting - 1) / 2;
        return text.length() <= fitting
                ? text
                : text.substring(0, start) + "…" + text.substring(text.length() - (fitting - 1 - start));
    }
}
