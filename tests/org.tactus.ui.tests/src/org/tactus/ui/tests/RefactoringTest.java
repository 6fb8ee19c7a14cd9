package org.tactus.ui.tests;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tactus.ui.tests.Workbench.await;
import static org.tactus.ui.tests.Workbench.awaitEqual;
import static org.tactus.ui.tests.Workbench.press;
import static org.tactus.ui.tests.Workbench.widgets;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.jface.text.templates.TemplateProposal;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditorActionConstants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tactus.ui.editor.Completion;
import org.tactus.ui.editor.ReferencesView;
import org.tactus.ui.editor.Validation;

/** The commands that work on the meaning of the text: references, rename, format, fixes, templates and folds. */
class RefactoringTest {
    private static final String BLOCK =
            "FUNCTION_BLOCK drive\nVAR_INPUT\n    speed : INT;\n    fast  : BOOL;\nEND_VAR\nEND_FUNCTION_BLOCK\n";
    private static final String PROGRAM =
            "PROGRAM main\nVAR\n    d : drive;\nEND_VAR\n    CAL   d(SPEED := 1)\nEND_PROGRAM\n";

    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void referencesAreListedAndFoundAgainAfterAnEdit() {
        Editor program = workbench.open("conveyor.il");
        program.putCaretAfter("ST    feed");

        press("M1+M2+G");
        await("the view", () -> Workbench.page().findView(ReferencesView.ID) != null);
        Table rows = widgets(ReferencesView.ID, Table.class).get(0);
        awaitEqual(5, rows::getItemCount);

        program.replace("VAR_INPUT", "\n\nVAR_INPUT");
        rows.getItem(2).getText();
        Workbench.select(rows, 2);
        assertEquals("AND   feeder", program.selectedLine());
    }

    @Test
    void renameRefusesAClashReachesClosedFilesAndIsUndone() throws IOException {
        workbench.write("plant/drive.il", BLOCK);
        Path program = workbench.write("plant/main.il", PROGRAM);
        Path requirements = workbench.write("plant/main.req", "\uFEFFrequire r: G (d.speed = 1);");
        Editor block = workbench.open("plant/drive.il");
        block.putCaretAfter("spe");

        press("M2+M3+R");
        inDialog(dialog -> {
            Text name = widgets(dialog, Text.class).get(0);
            name.setText("FAST");
            await(
                    "the refusal",
                    () -> widgets(dialog, Label.class).stream()
                            .anyMatch(label -> label.getText().contains("already in use")));
            assertFalse(dialog.getDefaultButton().isEnabled());
            name.setText("rpm");
            dialog.getDefaultButton().notifyListeners(SWT.Selection, new Event());
        });

        assertEquals(BLOCK.replace("speed", "rpm"), block.text());
        assertEquals(PROGRAM.replace("SPEED", "rpm"), Files.readString(program));
        assertEquals("\uFEFFrequire r: G (d.rpm = 1);", Files.readString(requirements));

        awaitUndo(block);
        Display.getCurrent().asyncExec(() -> press("M1+Z"));
        inDialog(question -> question.getDefaultButton().notifyListeners(SWT.Selection, new Event()));

        awaitEqual(BLOCK, block::text);
        assertEquals(PROGRAM, Files.readString(program));
    }

    private static void awaitUndo(Editor editor) {
        Workbench.settle();
        await(
                "Undo",
                () -> editor.part().getAction(ITextEditorActionConstants.UNDO).isEnabled());
    }

    /** A dialog holds the thread that opens it, so the action runs from within its event loop. */
    private static void inDialog(Consumer<Shell> action) {
        Display display = Display.getCurrent();
        CompletableFuture<Shell> done = new CompletableFuture<>();
        Listener shown = event -> {
            if (event.widget instanceof Shell dialog
                    && dialog.getDefaultButton() != null
                    && !dialog.getText().startsWith("Progress")
                    && !done.isDone()) {
                display.asyncExec(() -> {
                    try {
                        action.accept(dialog);
                        done.complete(dialog);
                    } catch (AssertionError | RuntimeException failure) {
                        done.completeExceptionally(failure);
                        dialog.close();
                    }
                });
            }
        };
        display.addFilter(SWT.Show, shown);
        try {
            await("a dialog", done::isDone);
        } finally {
            display.removeFilter(SWT.Show, shown);
        }
        await("it to close", done.join()::isDisposed);
    }

    @Test
    void formattingIsOneStepToUndo() throws IOException {
        String messy = PROGRAM.replace("    ", "").replace(" := ", ":=");
        workbench.write("main.il", messy);
        Editor editor = workbench.open("main.il");

        press("M1+M2+F");
        awaitEqual(PROGRAM, editor::text);

        awaitUndo(editor);
        press("M1+Z");
        assertEquals(messy, editor.text());
    }

    @Test
    void aClosedFileIsCheckedAndItsProblemFixed() throws IOException {
        workbench.write("plant/drive.il", BLOCK);
        workbench.write("plant/main.il", PROGRAM.replace("SPEED", "sped"));
        IFile closed = workbench
                .open("plant/drive.il")
                .part()
                .getEditorInput()
                .getAdapter(IFile.class)
                .getParent()
                .getFile(IPath.forPosix("main.il"));
        await("its marker", () -> problems(closed).length == 1);

        IMarker problem = problems(closed)[0];
        IMarkerResolution fix = IDE.getMarkerHelpRegistry().getResolutions(problem)[0];
        assertEquals("Change to speed", fix.getLabel());
        fix.run(problem);

        assertEquals(PROGRAM.replace("SPEED", "speed"), Editor.active().text());
        await("the marker to go", () -> problems(closed).length == 0);

        Workbench.page().closeEditor(Editor.active().part(), false);
        await("the saved text's marker", () -> problems(closed).length == 1);
    }

    private static IMarker[] problems(IFile file) {
        return file.exists()
                ? assertDoesNotThrow(() -> file.findMarkers(Validation.MARKER, false, IResource.DEPTH_ZERO))
                : new IMarker[0];
    }

    @Test
    void aTemplateIsInsertedWithItsFirstGapSelected() throws IOException {
        workbench.write("M.qrz", "module M() {\n    abo\n}\n");
        Editor editor = workbench.open("M.qrz");
        int caret = editor.text().indexOf("abo") + 3;

        TemplateProposal template = Stream.of(new Completion().computeCompletionProposals(editor.viewer(), caret))
                .filter(TemplateProposal.class::isInstance)
                .map(TemplateProposal.class::cast)
                .findFirst()
                .orElseThrow();
        template.apply(editor.viewer(), '\0', 0, caret);

        assertEquals("module M() {\n    abort {\n        \n    } when(condition);\n}\n", editor.text());
        assertEquals(
                editor.text().indexOf("condition"),
                template.getSelection(editor.viewer().getDocument()).x);
    }

    @Test
    void sectionsFoldAndBracketsInCommentsDoNotCount() throws IOException {
        workbench.write("main.il", PROGRAM.replace("1)", "1 (* :-) *) )"));
        Editor editor = workbench.open("main.il");
        ProjectionViewer viewer = (ProjectionViewer) editor.viewer();
        await(
                "the folds",
                () -> viewer.getProjectionAnnotationModel()
                        .getAnnotationIterator()
                        .hasNext());

        editor.putCaretAfter("d(");
        press("M1+M2+P");
        assertTrue(viewer.getSelectedRange().x > editor.text().indexOf("*) )"));

        press("M1+M2+NUMPAD_DIVIDE");
        assertEquals("PROGRAM main", viewer.getTextWidget().getText().strip());
        press("M1+NUMPAD_MULTIPLY");
        assertEquals(editor.text(), viewer.getTextWidget().getText());
    }
}
