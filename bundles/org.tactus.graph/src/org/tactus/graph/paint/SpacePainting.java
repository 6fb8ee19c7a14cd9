package org.tactus.graph.paint;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.tactus.graph.Box;
import org.tactus.graph.space.SpaceDrawing;
import org.tactus.graph.space.SpaceGraph;
import org.tactus.graph.space.SpaceGraph.Edge;
import org.tactus.graph.space.SpaceGraph.Node;
import org.tactus.graph.space.SpaceGraph.Part;

/**
 * A state space, in which one state or arrow may be selected. The run is blue, and has the colour of its finding in
 * its last step or its loop. The current step is a thick arrow into a tinted state. A dashed node can grow.
 */
public record SpacePainting(SpaceDrawing drawing, Optional<Part> selected, int step) implements Painting {
    private static final int TINT = 40;
    private static final int ASIDE = 150;
    private static final int HALO = 4;

    @Override
    public Box bounds() {
        return drawing.bounds();
    }

    @Override
    public void paint(Pen pen, Box visible) {
        SpaceGraph graph = drawing.graph();
        // Where arrows cross, those that matter more lie on top.
        List<Edge> edges = graph.edges().stream()
                .sorted(Comparator.comparingInt(this::width))
                .toList();
        for (Edge edge : edges) {
            Paint paint = hue(edge).tint(width(edge) == 1 && !leavesSelection(edge) ? ASIDE : Paint.OPAQUE);
            pen.arrow(drawing.route(edge), paint.stroke(width(edge)));
        }
        edges.stream().filter(edge -> drawing.box(edge).overlaps(visible)).forEach(edge -> paintLabel(pen, edge));
        graph.nodes().stream()
                .filter(node -> drawing.box(node).overlaps(visible))
                .forEach(node -> paintNode(pen, node));
        selected.map(drawing::box)
                .map(box -> new Box(box.x() - HALO, box.y() - HALO, box.width() + 2 * HALO, box.height() + 2 * HALO))
                .ifPresent(halo -> pen.frame(halo, Hue.INK.stroke(1)));
    }

    private boolean isSelected(Part part) {
        return selected.filter(chosen -> chosen == part).isPresent();
    }

    private boolean leavesSelection(Edge edge) {
        return selected.filter(part -> part.key().equals(edge.from())).isPresent();
    }

    private Hue hue(Edge edge) {
        if (edge.isOnPath()) {
            return drawing.graph()
                    .finding()
                    .filter(finding -> edge.decisive())
                    .map(Hue::of)
                    .orElse(Hue.ACCENT);
        }
        return isSelected(edge) || leavesSelection(edge) ? Hue.INK : Hue.MUTED;
    }

    private int width(Edge edge) {
        if (edge.steps().contains(step)) {
            return 4;
        }
        return edge.isOnPath() || isSelected(edge) ? 2 : 1;
    }

    private void paintLabel(Pen pen, Edge edge) {
        Box box = drawing.box(edge);
        pen.fill(box, Hue.PAPER);
        List<String> lines = edge.lines();
        for (int line = 0; line < lines.size(); line++) {
            boolean heading = line < edge.heading().size();
            pen.centre(box, lines, line, heading || !edge.isOnPath() ? hue(edge) : Hue.INK, Weight.boldIf(heading));
        }
    }

    private void paintNode(Pen pen, Node node) {
        Box box = drawing.box(node);
        boolean onPath = drawing.graph().isOnPath(node);
        Hue hue = node.finding().map(Hue::of).orElse(onPath ? Hue.ACCENT : Hue.MUTED);
        pen.fill(box, node.steps().contains(step) ? Hue.ACCENT.tint(TINT) : Hue.MUTED.tint(Pen.FAINT));
        pen.frame(box, hue.stroke(onPath ? 2 : 1).dashedIf(node.more().isPresent()));

        List<String> lines = node.lines();
        int values = node.values().size();
        for (int line = 0; line <= values; line++) {
            pen.centre(box, lines, line, Hue.INK, Weight.boldIf(line == 0));
        }
        node.finding().ifPresent(finding -> pen.centre(box, lines, values + 1, hue, Weight.BOLD));
        node.more().ifPresent(more -> pen.centre(box, lines, lines.size() - 1, Hue.ACCENT, Weight.PLAIN));
    }
}
