package org.tactus.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tactus.ui.tests.Workbench.await;
import static org.tactus.ui.tests.Workbench.awaitEqual;
import static org.tactus.ui.tests.Workbench.page;
import static org.tactus.ui.tests.Workbench.press;
import static org.tactus.ui.tests.Workbench.select;
import static org.tactus.ui.tests.Workbench.widgets;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tactus.graph.Box;
import org.tactus.graph.Drawing;
import org.tactus.graph.Finding;
import org.tactus.graph.Viewport;
import org.tactus.graph.cursor.Note;
import org.tactus.graph.cursor.Trail;
import org.tactus.ui.trace.Book;
import org.tactus.ui.trace.FlowView;
import org.tactus.ui.trace.GraphCanvas;
import org.tactus.ui.trace.GraphView;
import org.tactus.ui.trace.TableView;

class CounterexampleTest {
    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void opensAtTheViolationInAllThreeViews() {
        Editor editor = verifyConveyor();

        assertShown(4, "ST belt");
        List<Trail.Line> path = editor.overlay().lines();
        assertEquals(
                List.of("TRUE", "belt := TRUE", "violates no_restart"),
                path.get(path.size() - 1).notes().stream().map(Note::text).toList());
        assertFalse(path.stream()
                .anyMatch(line -> editor.text().startsWith("ADD", line.source().offset())));
        assertEquals(
                Optional.of("violates no_restart"), figure(3).node().finding().map(Finding::text));
        assertTrue(figure(3).node().inputs().contains("e_stop = FALSE"));
        assertEquals(List.of("FALSE", "FALSE", "TRUE", "FALSE"), column("▸e_stop"));
        assertEquals(List.of("TRUE", "TRUE", "FALSE", "TRUE"), column("belt"));
    }

    @Test
    void keysStepByInstructionAndByCycleInBothDirections() {
        verifyConveyor();

        step("M2+F6", 4, "ANDN e_stop");
        step("M2+F9", 3, "ANDN e_stop");
        step("F6", 3, "ST belt");
        step("F6", 4, "LD start");
        step("M2+F5", 3, "ST belt");
        step("M2+F8", 1, "LD start");
        step("F7", 1, "ST belt");
        step("F9", 2, "ST belt");
        step("M2+F7", 2, "LD start");
        step("F8", 4, "ST belt");
    }

    @Test
    void clickInTheGraphOrTheTableMovesTheOthers() {
        verifyConveyor();

        Box node = canvas().viewport().toWindow(figure(1).box());
        mouse(SWT.MouseDown, node.x() + 5, node.y() + 5);
        mouse(SWT.MouseUp, node.x() + 5, node.y() + 5);
        assertShown(2, "ST belt");

        select(table(), 0);
        assertShown(1, "ST belt");
    }

    @Test
    void draggingPansAndKeysZoom() {
        verifyConveyor();
        Viewport before = canvas().viewport();

        mouse(SWT.MouseDown, 50, 50);
        mouse(SWT.MouseMove, 50, 70);
        mouse(SWT.MouseUp, 50, 70);
        assertEquals(before.panned(0, 20), canvas().viewport());

        Event plus = new Event();
        plus.character = '+';
        canvas().notifyListeners(SWT.KeyDown, plus);
        assertTrue(canvas().viewport().scale() > before.scale());
        assertShown(4, "ST belt");
    }

    @Test
    void stepsIntoABlockInAnotherFileAndOutAgain() {
        workbench.open("pumps.req").replace("require flood", "require idle: G !pump_a;\nrequire flood");
        Results.verify();
        await("the call", () -> Editor.active().currentInstruction().startsWith("CAL motor_a"));

        press("M2+F5");
        awaitEqual("ST run", () -> Editor.active().currentInstruction());
        assertEquals("motor.il", page().getActiveEditor().getTitle());

        press("F7");
        await("the call", () -> Editor.active().currentInstruction().startsWith("CAL motor_a"));
    }

    @Test
    void editedTextIsNeverHighlightedAndSteppingGoesOnInACopy() {
        Editor editor = verifyConveyor();

        editor.replace("PROGRAM conveyor", "\n\nPROGRAM conveyor");
        assertEquals(List.of(), editor.overlay().lines());

        step("M2+F6", 4, "ANDN e_stop");
        assertFalse(Editor.active().part().isEditable());
        assertEquals(List.of(), editor.overlay().lines());
    }

    @Test
    void choosingARequirementThatHoldsPutsTheRunAway() {
        Editor editor = verifyConveyor();

        Results.choose("holds interlock");

        assertEquals(List.of(), editor.overlay().lines());
        assertFalse(canvas().isVisible());
    }

    @Test
    void controlFlowSaysThatAPlcProgramHasNone() {
        verifyConveyor();

        Book book = widgets(FlowView.ID, Book.class).get(0);

        await("the advice", () -> book.advice().orElse("").contains("no pauses"));
    }

    @Test
    void longWaitIsFoldedInTheGraphAndTheTable() throws IOException {
        workbench.write("wait.il", "PROGRAM wait VAR n : INT; END_VAR\n LD n\n ADD 1\n ST n\nEND_PROGRAM");
        workbench.write("wait.req", "verify wait cycle 10ms; require soon: G (n < 300);");
        workbench.open("wait.il");

        Results.verify();

        await("the graph", () -> canvas().step() == 299 && canvas().drawing().isPresent());
        assertEquals("Cycles 2 to 299", figure(150).node().title());
        assertEquals(Optional.of("298 cycles, 2.98 s"), figure(150).node().length());
        assertEquals(List.of("1", "298 cycles, 2.98 s", "300 ✗"), column("Cycle"));
        assertEquals(List.of("1", "2 … 299", "300"), column("n"));
        select(table(), 1);
        awaitEqual(298, () -> canvas().step());
        press("M2+F9");
        awaitEqual(297, () -> canvas().step());
        assertEquals(1, table().getSelectionIndex());

        Workbench.useTool(TableView.ID, "Fold Waits");
        assertEquals(300, table().getItemCount());
        assertShown(298, "ST n");
        Workbench.useTool(TableView.ID, "Fold Waits");
    }

    private Editor verifyConveyor() {
        Editor editor = workbench.open("conveyor.il");
        Results.verify();
        assertShown(4, "ST belt");
        return editor;
    }

    private static void step(String keys, int cycle, String instruction) {
        press(keys);
        assertShown(cycle, instruction);
    }

    private static void assertShown(int cycle, String instruction) {
        awaitEqual(
                List.of(cycle, cycle, instruction),
                () -> List.of(
                        canvas().step() + 1,
                        table().getSelectionIndex() + 1,
                        Editor.active().currentInstruction()));
        await("the graph", () -> canvas().drawing().isPresent());
    }

    private static void mouse(int type, double x, double y) {
        Event event = new Event();
        event.x = (int) x;
        event.y = (int) y;
        event.button = 1;
        event.stateMask = type == SWT.MouseDown ? SWT.NONE : SWT.BUTTON1;
        canvas().notifyListeners(type, event);
    }

    private static List<String> column(String heading) {
        int index = Stream.of(table().getColumns())
                .map(TableColumn::getText)
                .toList()
                .indexOf(heading);
        return Stream.of(table().getItems()).map(row -> row.getText(index)).toList();
    }

    private static Drawing.Figure figure(int step) {
        return canvas().drawing().orElseThrow().figureOf(step).orElseThrow();
    }

    private static GraphCanvas canvas() {
        return widgets(GraphView.ID, GraphCanvas.class).get(0);
    }

    private static Table table() {
        return widgets(TableView.ID, Table.class).get(0);
    }
}
