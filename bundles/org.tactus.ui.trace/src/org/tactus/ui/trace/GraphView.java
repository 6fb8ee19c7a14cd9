package org.tactus.ui.trace;

import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.tactus.graph.ChainLayout;
import org.tactus.graph.Lettering;
import org.tactus.graph.StepNode;
import org.tactus.ui.editor.support.Background;

/** The run as a graph: a node for each step with what changed, and the inputs on the edges. */
@NonNullByDefault({})
public final class GraphView extends SceneView {
    public static final String ID = "org.tactus.ui.trace.graph";

    private final Background layout = new Background("Laying out the graph");
    private GraphCanvas canvas;

    public GraphView() {
        super(
                "Verify a program and choose a result with a run, or take a step in the simulator, to see that run as a graph.");
    }

    @Override
    Control createContent(Composite parent) {
        canvas = new GraphCanvas(parent);
        canvas.addZoomTools(new ViewTools(this));
        canvas.addDisposeListener(event -> layout.cancel());
        layout.compute(ChainLayout::sample, unused -> {});
        return canvas;
    }

    @Override
    void showContent(Scene scene) {
        Lettering lettering = canvas.typeface().lettering();
        canvas.show(Optional.empty());
        setContentDescription(scene.run().repetition().orElse(""));
        layout.compute(
                () -> ChainLayout.of(
                        StepNode.chain(scene.run(), scene.lanes()), scene.run().loop(), lettering),
                drawing -> canvas.show(Optional.of(drawing)));
    }

    @Override
    void showMoment(Scene scene) {
        canvas.mark(scene.moment().step());
    }
}
