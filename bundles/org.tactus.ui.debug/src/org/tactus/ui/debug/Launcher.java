package org.tactus.ui.debug;

import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.model.ILaunchConfigurationDelegate;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.HandlerUtil;
import org.tactus.ui.editor.options.Launches;
import org.tactus.ui.editor.support.UiThread;
import org.tactus.ui.verification.ResultsView;
import org.tactus.ui.verification.Verifications;
import org.tactus.ui.verification.VerifyHandler;

/** Verifies the program of a launch configuration. */
@NonNullByDefault({})
public final class Launcher implements ILaunchConfigurationDelegate {
    @Override
    public void launch(ILaunchConfiguration configuration, String mode, ILaunch launch, IProgressMonitor monitor)
            throws CoreException {
        // There is nothing to debug until a run is on view, and that is a launch of its own.
        DebugPlugin.getDefault().getLaunchManager().removeLaunch(launch);
        IFile program = Launches.programOf(configuration)
                .orElseThrow(() -> new CoreException(Status.error(
                        "The program of " + configuration.getName() + " is in none of the open folders.")));
        Launches.prefer(configuration, program);
        UiThread.later(() -> {
            IWorkbenchPage page =
                    PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
            SafeRunner.run(() -> page.showView(ResultsView.ID, null, IWorkbenchPage.VIEW_VISIBLE));
            Verifications.get().verify(program, Optional.empty());
        });
    }

    /** Opens the dialog at the configuration of the program that Verify would take. */
    public static final class Configure extends AbstractHandler {
        @Override
        public Object execute(ExecutionEvent event) throws ExecutionException {
            Optional<IFile> program = VerifyHandler.subject(HandlerUtil.getCurrentStructuredSelection(event));
            try {
                Launches.edit(HandlerUtil.getActiveWorkbenchWindowChecked(event).getShell(), program);
            } catch (CoreException e) {
                Debugger.report(e);
            }
            return null;
        }
    }
}
