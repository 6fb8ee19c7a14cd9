package org.tactus.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tactus.ui.tests.Workbench.await;
import static org.tactus.ui.tests.Workbench.awaitEqual;
import static org.tactus.ui.tests.Workbench.page;
import static org.tactus.ui.tests.Workbench.press;
import static org.tactus.ui.tests.Workbench.widgets;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Path;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tactus.ui.editor.support.Palette;
import org.tactus.ui.product.ProblemsView;

class EditingTest {
    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void highlightingFollowsTheEdits() {
        Editor editor = workbench.open("conveyor.il");
        await("colours", () -> editor.paints("VAR_INPUT", Palette.KEYWORD) && editor.paints("JMPCN", Palette.OPERATOR));

        editor.replace("alarm    : BOOL;", "alarm    : BOOL; *)");
        editor.replace("VAR_OUTPUT", "(* VAR_OUTPUT");
        await("the comment", () -> editor.paints("feeder   :", Palette.COMMENT));

        editor.replace("(* VAR_OUTPUT", "VAR_OUTPUT");
        await(
                "its end",
                () -> editor.paints("VAR_OUTPUT", Palette.KEYWORD) && !editor.paints("feeder   :", Palette.COMMENT));
    }

    @Test
    void theWordAtTheCaretIsMarkedUntilTheNextEdit() throws IOException {
        workbench.write("p.st", "PROGRAM p\nVAR run : BOOL; END_VAR\nRun := NOT RUN;\nEND_PROGRAM\n");
        Editor editor = workbench.open("p.st");

        editor.putCaretAfter("VAR ru");
        awaitEqual(List.of("run", "Run", "RUN"), editor::occurrences);

        editor.replace("NOT RUN", "TRUE");
        assertEquals(List.of(), editor.occurrences());
    }

    @Test
    void thePlatformsSwitchTurnsTheMarksOff() {
        Editor editor = workbench.open("conveyor.il");
        editor.putCaretAfter("OR    run");
        await("the marks", () -> !editor.occurrences().isEmpty());

        Workbench.run("org.eclipse.ui.genericeditor.togglehighlight");
        try {
            editor.putCaretAfter("OR    runn");
            awaitEqual(List.of(), editor::occurrences);
        } finally {
            Workbench.run("org.eclipse.ui.genericeditor.togglehighlight");
        }
    }

    /** Closing an editor takes its document away first, perhaps just as the platform starts its reconcilers. */
    @Test
    void reconcilersThatStartWithoutADocumentLogNothing() throws PartInitException, InterruptedException {
        IFile file = workbench.open("conveyor.il").file().getParent().getFile(new Path("motor.il"));
        ITextViewer viewer;
        IDocument document;
        List<Job> starts;
        Job.getJobManager().suspend();
        try {
            viewer = IDE.openEditor(page(), file).getAdapter(ITextViewer.class);
            document = viewer.getDocument();
            viewer.setDocument(null);
            starts = Stream.of(Job.getJobManager().find(null))
                    .filter(job -> job.getName().startsWith("Delayed Reconciler startup"))
                    .toList();
        } finally {
            Job.getJobManager().resume();
        }

        assertFalse(starts.isEmpty());
        for (Job start : starts) {
            start.join();
        }
        viewer.setDocument(document);
    }

    @Test
    void errorComesAndGoesWhileTyping() {
        Editor editor = workbench.open("conveyor.il");

        editor.replace("OR    running", "OR    runing");
        awaitEqual(List.of("runing"), editor::problems);
        Tree problems = widgets(ProblemsView.ID, Tree.class).get(0);
        awaitEqual(
                List.of("runing"),
                () -> Stream.of(problems.getItems())
                        .map(row -> row.getText().replaceFirst(" is not declared.*", ""))
                        .toList());
        await(
                "room for the description",
                () -> problems.getColumn(0).getWidth() == problems.getClientArea().width / 6 * 4);

        editor.replace("runing", "running");
        awaitEqual(List.of(), editor::problems);
    }

    @Test
    void requirementsAreCheckedAgainstTheUnsavedProgram() {
        Editor requirements = workbench.open("pumps.req");
        await("colours", () -> requirements.paints("require ", Palette.KEYWORD));
        Editor program = workbench.open("pumps.il");

        program.replace("alarm      :", "horn :");
        program.replace("ST    alarm", "ST    horn");

        awaitEqual(Set.of("alarm"), () -> Set.copyOf(requirements.problems()));
    }

    @Test
    void halfTypedTextIsMarkedAndLogsNothing() {
        Editor editor = workbench.open("sorter.il");

        editor.replace("in_a_row(PV := 3, Q => halt)", "in_a_row(PV := ");

        await("a marker", () -> !editor.problems().isEmpty());
    }

    @Test
    void completesNamesInBothLanguages() {
        Editor program = workbench.open("conveyor.il");
        program.replace("LT    CAPACITY", "LT    capa");
        program.complete("LT    capa");
        assertTrue(program.text().contains("LT    CAPACITY"));

        Editor requirements = workbench.open("conveyor.req");
        requirements.replace("(feeder -> belt)", "(fee -> belt)");
        requirements.complete("(fee");
        assertTrue(requirements.text().contains("(feeder -> belt)"));
    }

    @Test
    void selectedLinesAreCommentedOutAndInAgain() throws IOException {
        String text = "module M(event !o) {\n  loop\n\n    pause; // for ever\n}\n";
        workbench.write("M.qrz", text);
        Editor editor = workbench.open("M.qrz");
        editor.part().selectAndReveal(text.indexOf("loop"), text.indexOf("}") - text.indexOf("loop"));

        press("M1+/");
        assertEquals("module M(event !o) {\n  // loop\n\n  //   pause; // for ever\n}\n", editor.text());

        press("M1+/");
        assertEquals(text, editor.text());
    }

    @Test
    void anSmvModelIsCommentedOutWithItsOwnMark() throws IOException {
        String text = "MODULE main\nVAR a : boolean;\n";
        workbench.write("m.smv", text);
        Editor editor = workbench.open("m.smv");
        editor.part().selectAndReveal(text.indexOf("VAR"), 0);

        press("M1+/");
        assertEquals("MODULE main\n-- VAR a : boolean;\n", editor.text());

        press("M1+/");
        assertEquals(text, editor.text());
    }

    @Test
    void outlineLeadsToADeclaration() {
        Editor editor = workbench.open("motor.il");
        await("the outline", () -> Outline.entry("watchdog").isPresent());

        Event click = new Event();
        click.item = Outline.entry("watchdog").orElseThrow();
        Outline.entry("watchdog").orElseThrow().getParent().notifyListeners(SWT.Selection, click);

        assertEquals("watchdog : TON;", editor.selectedLine());
    }

    @Test
    void goesToDeclarationsAcrossFilesAndIntoTheStandardBlocks() {
        workbench.open("pumps.req").putCaretAfter("(level <= 20 -> !pump");
        press("F3");
        awaitEqual("pump_a     : BOOL;", () -> Editor.active().selectedLine());

        Editor.active().putCaretAfter("motor_a    : mot");
        press("F3");
        awaitEqual("FUNCTION_BLOCK motor", () -> Editor.active().selectedLine());

        Editor.active().putCaretAfter(": TO");
        press("F3");
        awaitEqual("FUNCTION_BLOCK TON", () -> Editor.active().selectedLine());
        assertFalse(Editor.active().part().isEditable());

        Workbench.settle();
        press("M3+ARROW_LEFT");
        assertEquals("motor.il", page().getActiveEditor().getTitle());
    }
}
