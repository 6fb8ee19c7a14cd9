package org.tactus.graph.paint;

import java.util.List;
import java.util.Optional;
import org.tactus.graph.Box;
import org.tactus.graph.Drawing;
import org.tactus.graph.Spot;
import org.tactus.graph.StepNode;

/** The graph of a run, at one of its steps. */
public record ChainPainting(Drawing drawing, int step) implements Painting {
    private static final int TINT = 36;

    @Override
    public Box bounds() {
        return drawing.bounds();
    }

    @Override
    public void paint(Pen pen, Box visible) {
        pen.surface().fill(drawing.start(), (int) drawing.start().width() / 2, Hue.MUTED);
        for (Drawing.Figure figure : drawing.figures()) {
            if (figure.extent().overlaps(visible)) {
                boolean current = figure.node().stretch().contains(step);
                Hue hue = current ? Hue.ACCENT : Hue.MUTED;
                pen.arrow(figure.route(), hue.stroke(1));
                pen.write(
                        figure.node().inputs(),
                        new Spot(figure.label().x(), figure.label().y()),
                        hue,
                        Weight.PLAIN);
                paintFrame(pen, figure, hue, current);
                paintText(pen, figure);
            }
        }
        if (!drawing.loop().isEmpty()) {
            StepNode last = drawing.figures().get(drawing.figures().size() - 1).node();
            pen.arrow(
                    drawing.loop(),
                    last.finding().map(Hue::of).orElse(Hue.MUTED).stroke(2));
        }
    }

    /** The violation has a red frame, the end of a witness a green one, the current step a blue fill, and a fold a dashed frame. */
    private static void paintFrame(Pen pen, Drawing.Figure figure, Hue hue, boolean current) {
        Optional<Hue> finding = figure.node().finding().map(Hue::of);
        pen.fill(figure.box(), hue.tint(current ? TINT : Pen.FAINT));
        Stroke stroke = finding.orElse(hue).stroke(finding.isPresent() || current ? 2 : 1);
        pen.frame(figure.box(), stroke.dashedIf(figure.node().stretch().length() > 1));
    }

    private static void paintText(Pen pen, Drawing.Figure figure) {
        StepNode node = figure.node();
        double padding = pen.lettering().padding();
        Spot next = new Spot(figure.box().x() + 2 * padding, figure.box().y() + padding);
        next = pen.write(List.of(node.title()), next, Hue.INK, Weight.BOLD);
        next = pen.write(node.length().stream().toList(), next, Hue.MUTED, Weight.BOLD);
        Spot last = pen.write(node.changes(), next, Hue.INK, Weight.PLAIN);
        node.finding().ifPresent(finding -> pen.write(List.of(finding.text()), last, Hue.of(finding), Weight.BOLD));
    }
}
