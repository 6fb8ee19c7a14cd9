package org.tactus.ui.trace;

import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.tactus.graph.Run;
import org.tactus.graph.flow.FlowDrawing;
import org.tactus.graph.paint.FlowPainting;
import org.tactus.graph.paint.Painting;

/** Shows a control-flow automaton. */
public final class FlowCanvas extends PictureCanvas<FlowDrawing> {
    private Optional<Run> run = Optional.empty();

    FlowCanvas(Composite parent) {
        super(parent);
    }

    void markFinding(Optional<Run> shown) {
        run = shown;
    }

    @Override
    Painting paintingOf(FlowDrawing drawing) {
        return new FlowPainting(drawing, run, step());
    }
}
