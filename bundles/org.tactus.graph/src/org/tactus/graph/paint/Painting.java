package org.tactus.graph.paint;

import org.tactus.graph.Box;

/** A drawing with the marks of the moment, such as the time cursor. It is immutable, so any thread may paint it. */
public interface Painting {
    Box bounds();

    /** Paints in the drawing's own coordinates, and may leave out what lies beyond the visible box. */
    void paint(Pen pen, Box visible);
}
