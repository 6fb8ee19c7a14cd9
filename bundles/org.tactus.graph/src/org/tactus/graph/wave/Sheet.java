package org.tactus.graph.wave;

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
    private static final double NAME_SHARE = 0.33;
    private static final double VALUE_SHARE = 0.16;

    public static Sheet of(Chart chart, Lettering lettering, double width, double height) {
        double names = (Math.max(SHORTEST_NAME, chart.nameLength()) + NAME_EXTRA) * lettering.characterWidth();
        double values = chart.valueLength() * lettering.characterWidth();
        double valueLeft = Math.ceil(lettering.padding() + Math.min(names, NAME_SHARE * width));
        double waveLeft = Math.ceil(valueLeft + Math.min(values, VALUE_SHARE * width) + lettering.padding()) + 1;
        return new Sheet(lettering, valueLeft, waveLeft, width, height);
    }

    public Sheet withRows(int count) {
        return new Sheet(lettering, valueLeft, waveLeft, width, top() + count * rowHeight());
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

    /** How many fit whole, and at least one. */
    public int rows() {
        return Math.max(1, (int) ((height - top()) / rowHeight()));
    }

    /** Counts from the first on view. */
    public Box row(int index) {
        return new Box(0, top() + index * rowHeight(), width, rowHeight());
    }

    /** Negative among the ticks. */
    public int rowAt(double y) {
        return (int) Math.floor((y - top()) / rowHeight());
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
