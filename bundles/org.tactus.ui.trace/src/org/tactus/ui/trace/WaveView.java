package org.tactus.ui.trace;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.tactus.graph.wave.Chart;
import org.tactus.ui.editor.support.Background;

/** The run as a waveform: a lane for each signal, along the steps and their time. */
@NonNullByDefault({})
public final class WaveView extends SceneView {
    public static final String ID = "org.tactus.ui.trace.wave";

    private final Background charting = new Background("Drawing the waveform");
    private final Background slicing = Background.unhurried("Finding the inputs that matter");
    private WaveCanvas canvas;

    public WaveView() {
        super(
                "Verify a program and choose a result with a run, or take a step in the simulator, to see that run as a waveform.");
    }

    @Override
    Control createContent(Composite parent) {
        WavePane pane = new WavePane(parent);
        canvas = pane.canvas();
        new WaveGestures(canvas, (signal, step) -> WhyView.explain(getSite().getPage(), signal, step), pane::editFilter)
                .listen();
        ViewTools tools = new ViewTools(this);
        tools.addMenuItem("Zoom In (+)", "zoom-in", () -> canvas.zoom(WaveGestures.ZOOM_STEP));
        tools.addMenuItem("Zoom Out (-)", "zoom-out", () -> canvas.zoom(1 / WaveGestures.ZOOM_STEP));
        tools.addMenuItem("Fit to View (0)", "fit", canvas::fit);
        tools.addMenuItem("Numbers as Plots or Lanes (P)", "wave", canvas::togglePlots);
        tools.addSwitch("Fold Waits", "fold-waits", canvas::toggleFolding).setChecked(true);
        canvas.addDisposeListener(event -> {
            charting.cancel();
            slicing.cancel();
        });
        return pane;
    }

    @Override
    void showContent(Scene scene) {
        slicing.cancel();
        charting.compute(() -> Chart.of(scene.run(), scene.lanes()), chart -> {
            canvas.show(chart);
            slicing.compute(chart::sliced, canvas::show);
        });
    }

    @Override
    void showMoment(Scene scene) {
        canvas.mark(scene.moment().position());
    }
}
