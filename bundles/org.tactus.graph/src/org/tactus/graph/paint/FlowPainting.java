package org.tactus.graph.paint;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.tactus.graph.Box;
import org.tactus.graph.Run;
import org.tactus.graph.flow.FlowDrawing;
import org.tactus.graph.flow.FlowDrawing.Arrow;
import org.tactus.graph.flow.FlowDrawing.Node;

/**
 * A control-flow automaton. The run's path is blue, and red where it goes wrong or green where a witness ends. The
 * current step is a thick arrow, between states in the colours that its pauses have in the source. A dashed state has
 * transitions that are not drawn.
 */
public record FlowPainting(FlowDrawing drawing, Optional<Run> run, int step) implements Painting {
    private static final int TINT = 50;
    private static final int ASIDE = 130;

    @Override
    public Box bounds() {
        return drawing.bounds();
    }

    @Override
    public void paint(Pen pen, Box visible) {
        boolean hasPath = drawing.arrows().stream().anyMatch(Arrow::isOnPath);
        // Where arrows cross, those that matter more lie on top.
        List<Arrow> arrows = drawing.arrows().stream()
                .sorted(Comparator.comparingInt(this::width))
                .toList();
        for (Arrow arrow : arrows) {
            Paint paint = hue(arrow).tint(hasPath && !arrow.isOnPath() ? ASIDE : Paint.OPAQUE);
            pen.arrow(arrow.route(), paint.stroke(width(arrow)));
        }
        arrows.stream()
                .filter(arrow -> arrow.label().overlaps(visible))
                .forEach(arrow -> paintLabel(pen, arrow, hasPath));
        Optional<Arrow> current = drawing.arrowOf(step);
        drawing.nodes().stream()
                .filter(node -> node.box().overlaps(visible))
                .forEach(node -> paintNode(pen, node, current));
    }

    private Hue hue(Arrow arrow) {
        return run.filter(shown -> arrow.steps().contains(shown.violation().step()))
                .map(shown -> Hue.of(shown.finding()))
                .orElse(arrow.isOnPath() ? Hue.ACCENT : Hue.MUTED);
    }

    private int width(Arrow arrow) {
        if (arrow.steps().contains(step)) {
            return 4;
        }
        return arrow.isOnPath() ? 2 : 1;
    }

    private void paintLabel(Pen pen, Arrow arrow, boolean hasPath) {
        pen.fill(arrow.label(), Hue.PAPER);
        if (arrow.steps().contains(step)) {
            pen.fill(arrow.label(), hue(arrow).tint(TINT / 2));
        }
        Hue ink = hasPath && !arrow.isOnPath() ? Hue.MUTED : Hue.INK;
        for (int line = 0; line < arrow.lines().size(); line++) {
            boolean heading = line == 0 && arrow.isOnPath();
            pen.centre(arrow.label(), arrow.lines(), line, heading ? hue(arrow) : ink, Weight.boldIf(heading));
        }
    }

    /** A state that the step both leaves and enters has the fill of the one and the frame of the other. */
    private void paintNode(Pen pen, Node node, Optional<Arrow> current) {
        boolean resumed = current.filter(arrow -> arrow.from() == node).isPresent();
        boolean reached = current.filter(arrow -> arrow.to() == node).isPresent();
        Stroke frame;
        if (resumed || reached) {
            pen.fill(node.box(), (resumed ? Hue.RESUMED : Hue.REACHED).tint(TINT));
            frame = (reached ? Hue.REACHED : Hue.RESUMED).stroke(2);
        } else {
            pen.fill(node.box(), Hue.MUTED.tint(Pen.FAINT));
            frame = drawing.isOnPath(node) ? Hue.ACCENT.stroke(2) : Hue.MUTED.stroke(1);
        }
        pen.frame(node.box(), frame.dashedIf(node.leftOut() > 0));
        for (int line = 0; line < node.lines().size(); line++) {
            pen.centre(
                    node.box(),
                    node.lines(),
                    line,
                    Hue.INK,
                    Weight.boldIf(!node.locations().isEmpty()));
        }
    }
}
