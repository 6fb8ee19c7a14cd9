package org.tactus.ui.debug;

import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.statushandlers.StatusManager;
import org.tactus.graph.Run;
import org.tactus.graph.debug.Hit;
import org.tactus.graph.debug.Snapshot;
import org.tactus.ui.editor.support.Background;
import org.tactus.ui.trace.Playback;
import org.tactus.ui.trace.Scene;

/** Keeps a debug target for the run on view, at the time cursor. UI thread only. */
public final class Debugger {
    public static final String PERSPECTIVE = "org.tactus.ui.product.debugPerspective";

    /** The context in which the keys of the platform's debugger are those of Tactus. */
    public static final String KEYS = "org.tactus.ui.debug.window";

    static final String MODEL = "org.tactus.ui.debug";

    private static final Debugger INSTANCE = new Debugger();

    private final Background looking = new Background("Reading the variables");
    private Optional<RunTarget> target = Optional.empty();

    private Debugger() {}

    public static void start(IWorkbenchPage page) {
        // The editors show breakpoints as markers, but only the manager makes them breakpoints again after a restart.
        DebugPlugin.getDefault().getBreakpointManager().getBreakpoints();
        Shell shell = page.getWorkbenchWindow().getShell();
        IHandlerService handlers = page.getWorkbenchWindow().getService(IHandlerService.class);
        handlers.activateHandler("org.tactus.ui.trace.toViolation", new Resumption.Resume(true, shell));
        handlers.activateHandler("org.tactus.ui.trace.toStart", new Resumption.Resume(false, shell));

        Playback.get().follow(shell, INSTANCE::update);
    }

    static void stoppedAt(Run run, Optional<Hit> hit) {
        INSTANCE.target.filter(shown -> shown.snapshot().run() == run).ifPresent(shown -> shown.stopAt(hit));
    }

    private void update() {
        Optional<Scene> scene = Playback.get().scene();
        if (target.isPresent()
                && scene.filter(shown -> shown.run() == target.get().snapshot().run())
                        .isEmpty()) {
            Resumption.cancelAll();
            target.get().end();
            target = Optional.empty();
        }
        looking.cancel();
        Optional<Snapshot> last = target.map(RunTarget::snapshot);
        scene.ifPresent(shown -> looking.compute(
                () -> last.map(old -> old.movedTo(shown.moment()))
                        .orElseGet(() -> Snapshot.of(shown.run(), shown.moment())),
                snapshot -> show(shown, snapshot)));
    }

    private void show(Scene scene, Snapshot snapshot) {
        if (target.isPresent()) {
            target.get().show(snapshot);
            return;
        }

        try {
            target = Optional.of(RunTarget.launch(snapshot, scene.folder()));
        } catch (CoreException e) {
            report(e);
        }
    }

    static void report(CoreException fault) {
        StatusManager.getManager().handle(fault.getStatus(), StatusManager.LOG | StatusManager.SHOW);
    }
}
