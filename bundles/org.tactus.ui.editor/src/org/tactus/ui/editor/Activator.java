package org.tactus.ui.editor;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.tactus.ui.editor.options.Settings;
import org.tactus.ui.editor.sources.Buffers;
import org.tactus.ui.editor.sources.SourceChanges;

/** Keeps the sources checked, and the open ones analysed, from the time that the first is opened. */
@NonNullByDefault({})
public final class Activator implements BundleActivator {
    private final Validation validation = new Validation();
    private final ClosedSources closed = new ClosedSources();
    private final LiveAnalysis analysis = new LiveAnalysis();
    private Runnable unfollow;
    private SourceChanges changes;

    @Override
    public void start(BundleContext context) {
        changes = SourceChanges.follow(file -> {
            validation.request(file);
            closed.request(file);
            analysis.request(file);
        });
        unfollow = Settings.follow(() -> Buffers.openFiles().forEach(analysis::request));
    }

    @Override
    public void stop(BundleContext context) throws InterruptedException {
        changes.stop();
        unfollow.run();
        validation.stop();
        closed.stop();
        analysis.stop();
    }
}
