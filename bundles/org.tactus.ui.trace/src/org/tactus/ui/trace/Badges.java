package org.tactus.ui.trace;

import org.eclipse.swt.graphics.GC;
import org.tactus.graph.Box;
import org.tactus.ui.editor.support.Palette;

/** The rounded boxes that lie over an editor's text. */
final class Badges {
    static final int OPAQUE = 255;

    private static final int CORNER = 8;

    private Badges() {}

    static void fill(GC gc, Box box, Palette color, int alpha) {
        gc.setBackground(color.color());
        gc.setAlpha(alpha);
        gc.fillRoundRectangle((int) box.x(), (int) box.y(), (int) box.width(), (int) box.height(), CORNER, CORNER);
        gc.setAlpha(OPAQUE);
    }

    static void frame(GC gc, Box box, Palette color, int width) {
        gc.setForeground(color.color());
        gc.setLineWidth(width);
        gc.drawRoundRectangle((int) box.x(), (int) box.y(), (int) box.width(), (int) box.height(), CORNER, CORNER);
    }
}
