package org.tactus.graph.paint;

import java.util.List;
import org.tactus.graph.Box;
import org.tactus.graph.Spot;

/** What can be painted on. A radius rounds the corners of a box. */
public interface Surface {
    void text(String line, Spot corner, Hue hue, Weight weight);

    void line(List<Spot> route, Stroke stroke);

    void polygon(List<Spot> corners, Paint paint);

    void fill(Box box, int radius, Paint paint);

    void frame(Box box, int radius, Stroke stroke);

    /** What the strokes paint outside the box is cut off. */
    void clip(Box box, Runnable strokes);
}
