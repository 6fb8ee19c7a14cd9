package org.tactus.ui.debug;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.debug.ui.ILaunchShortcut;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.WorkbenchException;
import org.tactus.ui.verification.ResultsView;
import org.tactus.ui.verification.Verifications;
import org.tactus.ui.verification.VerifyHandler;

/** Verifies the same file as Verify would, with the debugger's views in front. Its counterexample opens in them. */
@NonNullByDefault({})
public final class DebugShortcut implements ILaunchShortcut {
    @Override
    public void launch(ISelection selection, String mode) {
        Optional<IFile> file = VerifyHandler.subject(selection);
        IWorkbench workbench = PlatformUI.getWorkbench();
        try {
            IWorkbenchPage page =
                    workbench.showPerspective(Debugger.PERSPECTIVE, workbench.getWorkbenchWindows()[0]);
            page.showView(ResultsView.ID, null, IWorkbenchPage.VIEW_VISIBLE);
            // If the files were in use, they would stay in front of the call stack.
            Stream.ofNullable(page.getActiveEditor()).forEach(page::activate);
            page.showView(IDebugUIConstants.ID_DEBUG_VIEW, null, IWorkbenchPage.VIEW_VISIBLE);
        } catch (WorkbenchException e) {
            Debugger.report(e);
        }
        file.ifPresent(found -> Verifications.get().verify(found, Optional.empty()));
    }

    @Override
    public void launch(IEditorPart editor, String mode) {
        launch(StructuredSelection.EMPTY, mode);
    }
}
