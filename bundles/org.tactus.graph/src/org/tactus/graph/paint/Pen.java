package org.tactus.graph.paint;

import java.util.ArrayList;
import java.util.List;
import org.tactus.graph.Box;
import org.tactus.graph.Lettering;
import org.tactus.graph.Spot;

/** The strokes that graphs are made of: text, arrows and rounded boxes. */
public record Pen(Surface surface, Lettering lettering) {
    static final int FAINT = 12;

    private static final int RADIUS = 4;
    private static final double HEAD_LENGTH = 8;

    /** Returns where the next line would go. */
    public Spot write(List<String> lines, Spot corner, Hue hue, Weight weight) {
        double y = corner.y();
        for (String line : lines) {
            surface.text(line, new Spot(corner.x(), y), hue, weight);
            y += lettering.lineHeight();
        }
        return new Spot(corner.x(), y);
    }

    /** Writes one of the lines that stand in the middle of a box. */
    void centre(Box box, List<String> lines, int index, Hue hue, Weight weight) {
        List<String> line = lines.subList(index, index + 1);
        Spot corner = new Spot(
                box.x() + (box.width() - lettering.width(line)) / 2,
                box.y() + box.height() / 2 + (index - lines.size() / 2.0) * lettering.lineHeight());
        write(line, corner, hue, weight);
    }

    void arrow(List<Spot> route, Stroke stroke) {
        Spot tip = route.get(route.size() - 1);
        Spot before = route.get(route.size() - 2);
        double angle = Math.atan2(tip.y() - before.y(), tip.x() - before.x());
        double alongX = Math.cos(angle) * (HEAD_LENGTH + stroke.width() - 1);
        double alongY = Math.sin(angle) * (HEAD_LENGTH + stroke.width() - 1);
        Spot neck = new Spot(tip.x() - alongX, tip.y() - alongY);

        List<Spot> shaft = new ArrayList<>(route);
        shaft.set(shaft.size() - 1, new Spot(tip.x() - alongX / 2, tip.y() - alongY / 2));
        surface.line(shaft, stroke);
        surface.polygon(
                List.of(
                        tip,
                        new Spot(neck.x() - alongY / 2, neck.y() + alongX / 2),
                        new Spot(neck.x() + alongY / 2, neck.y() - alongX / 2)),
                stroke.paint());
    }

    void fill(Box box, Paint paint) {
        surface.fill(box, RADIUS, paint);
    }

    void frame(Box box, Stroke stroke) {
        surface.frame(box, RADIUS, stroke);
    }
}
