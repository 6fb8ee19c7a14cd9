package org.tactus.graph.paint;

/** A colour that may let what lies beneath shine through. */
public interface Paint {
    int OPAQUE = 255;

    Hue hue();

    int alpha();

    default Stroke stroke(int width) {
        return new Stroke(this, width, false);
    }
}
