package org.tactus.ui.trace;

import java.util.function.Function;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.tactus.graph.Lettering;
import org.tactus.graph.paint.Hue;
import org.tactus.graph.paint.Pen;

/** The fixed-width fonts of a canvas, which live as long as it does. */
record Typeface(Font plain, Font bold, Lettering lettering) {
    static Typeface of(Control owner) {
        ResourceManager resources = JFaceResources.managerFor(owner);
        FontDescriptor font = JFaceResources.getTextFontDescriptor().increaseHeight(-1);
        Font bold = resources.create(font.setStyle(SWT.BOLD));
        GC gc = new GC(owner);
        gc.setFont(bold);
        int sample = 100;
        Point extent = gc.stringExtent("0".repeat(sample));
        gc.dispose();
        return new Typeface(resources.create(font), bold, new Lettering((double) extent.x / sample, extent.y));
    }

    /** In the colours of the theme. */
    Pen penFor(GC gc) {
        return penFor(gc, hue -> Raster.themed(hue).color());
    }

    Pen penFor(GC gc, Function<Hue, Color> colors) {
        gc.setAntialias(SWT.ON);
        return new Pen(new Raster(gc, this, colors), lettering);
    }
}
