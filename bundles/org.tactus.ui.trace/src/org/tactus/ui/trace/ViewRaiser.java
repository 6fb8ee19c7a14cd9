package org.tactus.ui.trace;

import java.util.stream.Stream;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.tactus.verifier.Verification;

/** Brings the views that have something to show out from behind others. One that was closed stays closed. */
final class ViewRaiser {
    private final Playback playback;
    private boolean showing;

    ViewRaiser(Playback playback) {
        this.playback = playback;
    }

    void update() {
        boolean opened = !showing && playback.scene().isPresent();
        showing = playback.scene().isPresent();
        IWorkbenchPage page = PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
        if (page == null) {
            return;
        }
        if (playback.verification().filter(Verification::hasAutomaton).isPresent()) {
            raiseGraph(page, FlowView.ID);
        } else if (opened) {
            boolean synchronous = playback.scene().orElseThrow().run().replay().isSynchronous();
            boolean hasAutomaton = playback.choice()
                    .map(chosen -> chosen.verification().hasAutomaton())
                    .orElseGet(() ->
                            !playback.scene().orElseThrow().moment().pauses().isEmpty());
            raiseGraph(page, hasAutomaton ? FlowView.ID : GraphView.ID);
            // The table shares its place with the waveform and the micro steps, and the user's choice between them
            // stands. But only the waveform shows the tasks.
            if (!playback.scene().orElseThrow().moment().turns().isEmpty()) {
                raise(page, WaveView.ID);
            } else if (!isVisible(page, WaveView.ID) && (!synchronous || !isVisible(page, MicroStepsView.ID))) {
                raise(page, TableView.ID);
            }
        }
    }

    /** Whoever looks at the state space wants to see that of the next result too. */
    private static void raiseGraph(IWorkbenchPage page, String id) {
        if (!isVisible(page, SpaceView.ID)) {
            raise(page, id);
        }
    }

    private static boolean isVisible(IWorkbenchPage page, String id) {
        return Stream.ofNullable(page.findViewReference(id))
                .flatMap(reference -> Stream.ofNullable(reference.getPart(false)))
                .anyMatch(page::isPartVisible);
    }

    private static void raise(IWorkbenchPage page, String id) {
        Stream.ofNullable(page.findView(id)).forEach(page::bringToTop);
    }
}
