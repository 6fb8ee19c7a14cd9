package org.tactus.ui.guest;

import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IPerspectiveDescriptor;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PerspectiveAdapter;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.contexts.IContextActivation;
import org.eclipse.ui.contexts.IContextService;
import org.tactus.ui.debug.Debugger;
import org.tactus.ui.verification.Verifications;

/** Starts Tactus when one of its perspectives first opens, and gives it the keys and menus while one is in front. */
@NonNullByDefault({})
public final class Arrival extends PerspectiveAdapter implements IStartup {
    private boolean started;
    private Optional<IContextActivation> keys = Optional.empty();

    @Override
    public void earlyStartup() {
        PlatformUI.getWorkbench().getDisplay().asyncExec(() -> {
            IWorkbenchWindow window = PlatformUI.getWorkbench().getWorkbenchWindows()[0];
            window.addPerspectiveListener(this);
            Optional.ofNullable(window.getActivePage())
                    .ifPresent(page -> perspectiveActivated(page, page.getPerspective()));
        });
    }

    @Override
    public void perspectiveActivated(IWorkbenchPage page, IPerspectiveDescriptor perspective) {
        IContextService contexts = PlatformUI.getWorkbench().getService(IContextService.class);
        keys.ifPresent(contexts::deactivateContext);
        keys = Optional.empty();
        if (perspective != null && perspective.getId().startsWith("org.tactus.")) {
            keys = Optional.of(contexts.activateContext(Debugger.KEYS));
            if (!started) {
                started = true;
                Debugger.start(page);
                Verifications.get().restore();
            }
        }
    }
}
