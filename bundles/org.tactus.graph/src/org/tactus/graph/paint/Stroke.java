package org.tactus.graph.paint;

/** How a line is drawn. */
public record Stroke(Paint paint, int width, boolean dashed) {
    Stroke dashedIf(boolean condition) {
        return new Stroke(paint, width, condition);
    }
}
