package org.tactus.ui.product;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.HandlerUtil;

/** Turns PLCopen XML or TwinCAT's files into a folder with a text file for each unit. It never overwrites. */
@NonNullByDefault({})
public final class ImportWizard extends Wizard {
    private final IWorkbenchPage page;
    private final ImportPage choices = new ImportPage();

    private ImportWizard(IWorkbenchPage page) {
        this.page = page;
        setWindowTitle(choices.getTitle());
        addPage(choices);
    }

    @Override
    public boolean performFinish() {
        return NewWizard.write(choices.files(), choices.folder(), choices, page);
    }

    /** The command. */
    public static final class Open extends AbstractHandler {
        @Override
        public Object execute(ExecutionEvent event) throws ExecutionException {
            IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindowChecked(event);
            NewWizard.open(window, new ImportWizard(window.getActivePage()));
            return null;
        }
    }
}
