package org.tactus.ui.verification;

import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.HandlerUtil;

/** Verifies the file that is selected in the active view, or else that of the active editor, or else the last again. */
@NonNullByDefault({})
public final class VerifyHandler extends AbstractHandler {
    private static final String PLANT = "org.tactus.ui.verification.plant";

    @Override
    public Object execute(ExecutionEvent event) throws ExecutionException {
        Verifications verifications = Verifications.get();
        Optional<IFile> file = fileOf(event);
        try {
            // With nothing to verify, the view says what to do.
            HandlerUtil.getActiveWorkbenchWindowChecked(event)
                    .getActivePage()
                    .showView(ResultsView.ID, null, IWorkbenchPage.VIEW_VISIBLE);
        } catch (PartInitException e) {
            throw new ExecutionException("The Results view does not open", e);
        }
        if (event.getCommand().getId().equals(PLANT)) {
            file.ifPresent(verifications::plantFaults);
        } else {
            file.ifPresent(found -> verifications.verify(found, Optional.empty()));
        }
        return null;
    }

    static Optional<IFile> fileOf(ExecutionEvent event) {
        return subject(HandlerUtil.getCurrentStructuredSelection(event));
    }

    public static Optional<IFile> subject(ISelection selection) {
        IEditorPart editor = PlatformUI.getWorkbench()
                .getWorkbenchWindows()[0]
                .getActivePage()
                .getActiveEditor();
        return adapt(selection instanceof IStructuredSelection elements ? elements.getFirstElement() : null)
                .or(() -> adapt(editor == null ? null : editor.getEditorInput()))
                .or(() -> Verifications.get().attempt().map(Attempt::file));
    }

    private static Optional<IFile> adapt(Object element) {
        return Adapters.of(element, IFile.class);
    }
}
