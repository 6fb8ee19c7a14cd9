package org.tactus.ui.product;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.HandlerUtil;
import org.tactus.model.SourceFile;
import org.tactus.report.WholeFile;
import org.tactus.ui.editor.support.Palette;
import org.tactus.verifier.editing.Starter;

/** Starts a file, or a project: a folder with a program and its requirements. It never overwrites. */
@NonNullByDefault({})
public final class NewWizard extends Wizard {
    private final IWorkbenchPage page;
    private final NewPage choices;

    private NewWizard(IWorkbenchPage page, NewPage choices) {
        this.page = page;
        this.choices = choices;
        setWindowTitle(choices.getTitle());
        addPage(choices);
    }

    @Override
    public boolean performFinish() {
        return write(choices.files(), choices.folder(), choices, page);
    }

    static boolean write(List<SourceFile> files, Path folder, WizardPage choices, IWorkbenchPage page) {
        List<Path> made = new ArrayList<>();
        try {
            Files.createDirectories(folder);
            for (SourceFile file : files) {
                Path fresh = Files.createFile(folder.resolve(file.name()));
                made.add(fresh);
                WholeFile.write(fresh, file.text().getBytes(StandardCharsets.UTF_8));
            }
        } catch (IOException e) {
            // Half a project would be in the way of the next attempt.
            made.forEach(file -> file.toFile().delete());
            choices.setErrorMessage("Tactus cannot write to " + folder + ".");
            return false;
        }
        Opening.start(page, folder.resolve(files.get(0).name()));
        return true;
    }

    static void open(IWorkbenchWindow window, Wizard wizard) {
        WizardDialog dialog = new WizardDialog(window.getShell(), wizard) {
            @Override
            public void updateButtons() {
                super.updateButtons();
                Palette.showEnablement(getButton(IDialogConstants.FINISH_ID));
            }
        };
        dialog.setHelpAvailable(false);
        dialog.setBlockOnOpen(false);
        dialog.open();
    }

    /** The command's parameter is "project" or names a starter. Without one, the file is of the first kind. */
    public static final class Open extends AbstractHandler {
        @Override
        public Object execute(ExecutionEvent event) throws ExecutionException {
            IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindowChecked(event);
            String kind = Objects.requireNonNullElse(event.getParameter("kind"), Starter.values()[0].name());
            Optional<IResource> near = Adapters.of(
                            HandlerUtil.getCurrentStructuredSelection(event).getFirstElement(), IResource.class)
                    .or(() -> Adapters.of(HandlerUtil.getActiveEditorInput(event), IResource.class))
                    .filter(resource -> resource.getLocation() != null);
            NewPage choices =
                    kind.equals("project") ? NewPage.forProject() : NewPage.forFile(Starter.valueOf(kind), near);
            open(window, new NewWizard(window.getActivePage(), choices));
            return null;
        }
    }
}
