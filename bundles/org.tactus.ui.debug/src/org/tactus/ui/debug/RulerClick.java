package org.tactus.ui.debug;

import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.text.source.IVerticalRulerInfo;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.texteditor.AbstractRulerActionDelegate;
import org.eclipse.ui.texteditor.ITextEditor;

/** A double click in an editor's ruler toggles a breakpoint. */
@NonNullByDefault({})
public final class RulerClick extends AbstractRulerActionDelegate {
    @Override
    protected IAction createAction(ITextEditor editor, IVerticalRulerInfo ruler) {
        return new Action() {
            @Override
            public void run() {
                int line = ruler.getLineOfLastMouseButtonActivity();
                // In an Eclipse of the user's own, the Generic Editor serves other languages too.
                boolean inTactus = editor.getSite()
                        .getService(IContextService.class)
                        .getActiveContextIds()
                        .contains(Debugger.KEYS);
                if (inTactus && line >= 0 && editor.getEditorInput() instanceof IFileEditorInput input) {
                    toggle(input.getFile(), line + 1);
                }
            }
        };
    }

    private static void toggle(IFile file, int line) {
        try {
            Breakpoints.toggle(file, line);
        } catch (CoreException e) {
            Debugger.report(e);
        }
    }
}
