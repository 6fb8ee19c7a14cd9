package org.tactus.ui.trace;

import org.eclipse.swt.widgets.Composite;
import org.tactus.graph.Drawing;
import org.tactus.graph.paint.ChainPainting;
import org.tactus.graph.paint.Painting;

/** Shows the graph of a run. */
public final class GraphCanvas extends PictureCanvas<Drawing> {
    GraphCanvas(Composite parent) {
        super(parent);
    }

    @Override
    Painting paintingOf(Drawing drawing) {
        return new ChainPainting(drawing, step());
    }
}
