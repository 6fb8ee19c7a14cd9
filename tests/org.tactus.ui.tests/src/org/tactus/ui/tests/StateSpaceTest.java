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
import java.util.stream.Collectors;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Event;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tactus.graph.Box;
import org.tactus.graph.space.SpaceDrawing;
import org.tactus.graph.space.SpaceGraph.Node;
import org.tactus.graph.space.SpaceGraph.Part;
import org.tactus.ui.editor.options.Setting;
import org.tactus.ui.trace.Book;
import org.tactus.ui.trace.ProgressRow;
import org.tactus.ui.trace.SpaceCanvas;
import org.tactus.ui.trace.SpaceView;

class StateSpaceTest {
    private static final String SLIDES = """
        PROGRAM slides
        VAR_INPUT input0, input1 : BYTE; END_VAR
        VAR_OUTPUT output0 : BYTE; END_VAR
        VAR var0 : BYTE; END_VAR
            LD input0
            ADD 50
            GT 100
            JMPC show
            LD input1
            ST var0
            RET
        show:
            LD var0
            ST output0
        END_PROGRAM
        """;

    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void sharesTheTimeCursorAndLeadsToTheGuardOfASplit() throws IOException {
        Setting.store().setValue(Setting.ENGINE.key(), "refine");
        Editor editor = verifySlides();
        Results.assertSays(" states stored and ");
        Results.follow("Show the states");
        assertTrue(page().isPartVisible(page().findView(SpaceView.ID)));
        awaitSelected("violates never7");
        assertSays("2 lemmas");
        assertSays("var0 is divided between 6 and 7");

        press("M2+F9");
        awaitSelected("output0 = 0, var0 = 7");
        click(drawing().graph().nodeOf(1).orElseThrow());
        awaitEqual("ST output0", editor::currentInstruction);

        assertSays("input0 = [0, 50] | [51, 205] | [206, 255]");
        Results.follow(texts(), "slides.il:8");
        awaitEqual("JMPC show", () -> editor.selectedLine().strip());
    }

    @Test
    void growsByMouseAndKeyboardAndStartsAgain() throws IOException {
        Setting.store().setValue(Setting.ABSTRACTION.key(), "inputs");
        canvas();
        verifySlides();
        awaitSelected("violates never7");
        assertSays("Abstraction: inputs");
        int first = nodes().size();

        click(nodes().get(first - 1));
        awaitEqual(first + 4, () -> nodes().size());
        key(SWT.CR, SWT.CR);
        awaitEqual(first + 8, () -> nodes().size());

        Part grown = canvas().selected().orElseThrow();
        key((char) 0, SWT.ARROW_RIGHT);
        assertSays("From " + grown.lines().get(0) + " to ");

        key(SWT.BS, SWT.BS);
        awaitEqual(first, () -> nodes().size());
    }

    @Test
    void followsTheChosenResultOfAQuartzModuleAndStaysInFront() {
        assertTrue(book().advice().orElseThrow().startsWith("Verify a program"));
        workbench.open("quartz/ABRO.qrz");
        Results.verify();
        awaitSelected("violates together");

        Results.choose("holds reset_wins");

        assertTrue(page().isPartVisible(page().findView(SpaceView.ID)));
        awaitSelected("start");
        assertSays("The whole space is drawn.");
        assertTrue(nodes().stream()
                .allMatch(node -> node.finding().isEmpty() && node.steps().isEmpty()));
    }

    @Test
    void aLongSearchShowsItsProgressAndCanBeCancelled() throws IOException {
        Setting.store().setValue(Setting.ENGINE.key(), "pdr");
        Setting.store().setValue(Setting.ABSTRACTION.key(), "none");
        workbench.write(
                "wide.il",
                "PROGRAM wide VAR_INPUT n : ULINT; END_VAR VAR_OUTPUT off : BOOL; END_VAR\nLD FALSE\nST off\nEND_PROGRAM");
        workbench.write("wide.req", "require dark: G !off;");
        workbench.open("wide.il");
        Results.verify();
        ProgressRow progress = widgets(SpaceView.ID, ProgressRow.class).get(0);
        await("progress", () -> progress.getVisible() && text().contains("refine with"));

        widgets(progress, Button.class).get(0).notifyListeners(SWT.Selection, new Event());

        await("the end", () -> text().contains("Cancelled. Try again"));
        assertFalse(progress.getVisible());
        assertEquals(List.of("holds dark"), Results.rows());
    }

    private Editor verifySlides() throws IOException {
        workbench.write("slides.il", SLIDES);
        workbench.write("slides.req", "require never7: G (output0 != 7);");
        Editor editor = workbench.open("slides.il");
        Results.verify();
        return editor;
    }

    private static void awaitSelected(String line) {
        await(
                line + " to be selected",
                () -> canvas().drawing().isPresent()
                        && canvas().selected()
                                .filter(part -> part.lines().contains(line))
                                .isPresent());
    }

    private static void assertSays(String words) {
        assertTrue(text().contains(words), () -> "'" + words + "' is not in:\n" + text());
    }

    /** On its title. */
    private static void click(Node node) {
        Box box = canvas().viewport().toWindow(drawing().box(node));
        Event event = new Event();
        event.x = (int) box.x() + 10;
        event.y = (int) box.y() + 10;
        event.button = 1;
        canvas().notifyListeners(SWT.MouseDown, event);
        canvas().notifyListeners(SWT.MouseUp, event);
    }

    private static void key(char character, int code) {
        Event event = new Event();
        event.character = character;
        event.keyCode = code;
        canvas().notifyListeners(SWT.KeyDown, event);
    }

    private static List<Node> nodes() {
        return drawing().graph().nodes();
    }

    private static SpaceDrawing drawing() {
        return canvas().drawing().orElseThrow();
    }

    private static String text() {
        return texts().stream().map(StyledText::getText).collect(Collectors.joining("\n"));
    }

    private static List<StyledText> texts() {
        return widgets(SpaceView.ID, StyledText.class);
    }

    private static Book book() {
        return widgets(SpaceView.ID, Book.class).get(0);
    }

    private static SpaceCanvas canvas() {
        return widgets(SpaceView.ID, SpaceCanvas.class).get(0);
    }
}
