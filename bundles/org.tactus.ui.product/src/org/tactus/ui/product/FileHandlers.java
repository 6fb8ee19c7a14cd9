package org.tactus.ui.product;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IResource;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.ui.IPathEditorInput;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.ide.IDE;

/** The commands of the File menu. They speak of the disk, where the platform's own speak of projects. */
@NonNullByDefault({})
public final class FileHandlers {
    private FileHandlers() {}

    /** Asks for a file, starting in the folder of the active editor. */
    public static final class OpenFile extends AbstractHandler {
        @Override
        public Object execute(ExecutionEvent event) throws ExecutionException {
            FileDialog dialog = new FileDialog(HandlerUtil.getActiveShellChecked(event), SWT.OPEN);
            dialog.setText("Open File");
            if (HandlerUtil.getActiveEditorInput(event) instanceof IPathEditorInput input) {
                dialog.setFilterPath(input.getPath().removeLastSegments(1).toOSString());
            }
            return open(event, dialog.openDialog());
        }
    }

    /** Asks for a folder. */
    public static final class OpenFolder extends AbstractHandler {
        @Override
        public Object execute(ExecutionEvent event) throws ExecutionException {
            DirectoryDialog dialog = new DirectoryDialog(HandlerUtil.getActiveShellChecked(event));
            dialog.setText("Open Folder");
            return open(event, dialog.openDialog());
        }
    }

    /** Takes the selected folder off the list, after the usual question about unsaved editors. */
    public static final class CloseFolder extends AbstractHandler {
        @Override
        public Object execute(ExecutionEvent event) {
            if (HandlerUtil.getCurrentStructuredSelection(event).getFirstElement() instanceof IFolder folder
                    && IDE.saveAllEditors(new IResource[] {folder}, true)) {
                Folders.close(folder);
            }
            return null;
        }
    }

    private static Object open(ExecutionEvent event, Optional<String> path) throws ExecutionException {
        IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindowChecked(event).getActivePage();
        path.ifPresent(chosen -> Opening.start(page, Path.of(chosen)));
        return null;
    }
}
