package org.tactus.ui.trace;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.tactus.graph.Box;
import org.tactus.graph.Spot;
import org.tactus.graph.paint.Hue;
import org.tactus.graph.paint.Paint;
import org.tactus.graph.paint.Stroke;
import org.tactus.graph.paint.Surface;
import org.tactus.graph.paint.Weight;
import org.tactus.ui.editor.support.Palette;

/** The pixels of a window or an image, as a surface to paint on. */
record Raster(GC gc, Typeface typeface, Function<Hue, Color> colors) implements Surface {
    static Palette themed(Hue hue) {
        return Palette.valueOf(hue.name());
    }

    @Override
    public void text(String line, Spot corner, Hue hue, Weight weight) {
        use(hue);
        gc.setFont(weight == Weight.BOLD ? typeface.bold() : typeface.plain());
        gc.drawString(line, (int) corner.x(), (int) corner.y(), true);
    }

    @Override
    public void line(List<Spot> route, Stroke stroke) {
        use(stroke);
        gc.drawPolyline(points(route));
    }

    @Override
    public void polygon(List<Spot> corners, Paint paint) {
        use(paint);
        gc.fillPolygon(points(corners));
    }

    @Override
    public void fill(Box box, int radius, Paint paint) {
        use(paint);
        Rectangle area = rectangle(box);
        gc.fillRoundRectangle(area.x, area.y, area.width, area.height, 2 * radius, 2 * radius);
    }

    @Override
    public void frame(Box box, int radius, Stroke stroke) {
        use(stroke);
        Rectangle area = rectangle(box);
        gc.drawRoundRectangle(area.x, area.y, area.width, area.height, 2 * radius, 2 * radius);
    }

    @Override
    public void clip(Box box, Runnable strokes) {
        Rectangle outer = gc.getClipping();
        gc.setClipping(outer.intersection(rectangle(box)));
        strokes.run();
        gc.setClipping(outer);
    }

    private void use(Stroke stroke) {
        use(stroke.paint());
        gc.setLineWidth(stroke.width());
        gc.setLineStyle(stroke.dashed() ? SWT.LINE_DASH : SWT.LINE_SOLID);
    }

    private void use(Paint paint) {
        Color color = colors.apply(paint.hue());
        gc.setForeground(color);
        gc.setBackground(color);
        gc.setAlpha(paint.alpha());
    }

    private static Rectangle rectangle(Box box) {
        return new Rectangle((int) box.x(), (int) box.y(), (int) box.width(), (int) box.height());
    }

    private static int[] points(List<Spot> spots) {
        return spots.stream()
                .flatMapToInt(spot -> IntStream.of((int) Math.round(spot.x()), (int) Math.round(spot.y())))
                .toArray();
    }
}
