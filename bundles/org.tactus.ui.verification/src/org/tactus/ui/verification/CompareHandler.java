package org.tactus.ui.verification;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;
import org.eclipse.ui.handlers.HandlerUtil;
import org.tactus.ui.editor.sources.Neighbourhood;
import org.tactus.verifier.Sources;

/** Compares the program that Verify would take with an older version, which the user chooses among the open folders. */
@NonNullByDefault({})
public final class CompareHandler extends AbstractHandler {
    private static final String TITLE = "Compare";

    @Override
    public Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindowChecked(event);
        Optional<IFile> newer = VerifyHandler.fileOf(event).filter(file -> !Sources.isCircuit(file.getName()));
        if (newer.isEmpty()) {
            MessageDialog.openInformation(
                    window.getShell(), TITLE, "Open or select the new version of a program first.");
            return null;
        }
        ElementListSelectionDialog dialog = new ElementListSelectionDialog(
                window.getShell(),
                LabelProvider.createTextProvider(file -> ((IFile) file).getName() + "  in "
                        + ((IFile) file).getParent().getProjectRelativePath()));
        dialog.setTitle(TITLE);
        dialog.setMessage("Which is the old version of " + newer.get().getName() + "?");
        dialog.setEmptyListMessage("Open the folder of the old version first.");
        dialog.setHelpAvailable(false);
        dialog.setElements(programsBesides(newer.get()).toArray());
        if (dialog.open() == Window.OK && dialog.getFirstResult() instanceof IFile older) {
            SafeRunner.run(() -> window.getActivePage().showView(ResultsView.ID, null, IWorkbenchPage.VIEW_VISIBLE));
            Verifications.get().compare(older, newer.get());
        }
        return null;
    }

    private static List<IFile> programsBesides(IFile newer) {
        List<IFile> programs = new ArrayList<>();
        // Only Quartz modules import, and they cannot be compared with PLC programs.
        boolean imports = Neighbourhood.of(newer).tree().isPresent();
        SafeRunner.run(() -> newer.getProject().accept(resource -> {
            if (resource instanceof IFile file
                    && !file.equals(newer)
                    && Sources.isSource(file.getName())
                    && !file.getName().matches("(?i).*\\.(req|smv)")
                    && Neighbourhood.of(file).tree().isPresent() == imports) {
                programs.add(file);
            }
            return !resource.getName().startsWith(".");
        }));
        return programs;
    }
}
