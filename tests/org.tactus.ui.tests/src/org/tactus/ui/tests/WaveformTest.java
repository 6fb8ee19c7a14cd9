package org.tactus.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tactus.ui.tests.Workbench.await;
import static org.tactus.ui.tests.Workbench.awaitEqual;
import static org.tactus.ui.tests.Workbench.page;
import static org.tactus.ui.tests.Workbench.press;
import static org.tactus.ui.tests.Workbench.useTool;
import static org.tactus.ui.tests.Workbench.widgets;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tactus.graph.Stretch;
import org.tactus.graph.wave.Axis;
import org.tactus.graph.wave.Sheet;
import org.tactus.graph.wave.Tick;
import org.tactus.graph.wave.Wave;
import org.tactus.ui.trace.GraphCanvas;
import org.tactus.ui.trace.GraphView;
import org.tactus.ui.trace.Playback;
import org.tactus.ui.trace.TableView;
import org.tactus.ui.trace.WaveCanvas;
import org.tactus.ui.trace.WaveView;
import org.tactus.ui.trace.WhyView;

class WaveformTest {
    private static final String OVEN = """
        TYPE Phase : (COLD, HOT); END_TYPE
        PROGRAM oven
        VAR_INPUT heat : BOOL; END_VAR
        VAR phase : Phase; timer : TON; END_VAR
            timer(IN := heat, PT := T#30s);
            IF timer.Q THEN phase := HOT; END_IF;
        END_PROGRAM
        """;

    @RegisterExtension
    final Workbench workbench = new Workbench();

    @AfterEach
    void clearTheFilter() {
        widgets(WaveView.ID, Text.class).get(0).setText("");
    }

    @Test
    void keysAndClicksMoveTheOneCursorAndAskWhy() {
        verify("conveyor.il", 4);
        assertEquals(List.of("belt", "alarm"), names().subList(0, 2));

        key(SWT.HOME, SWT.NONE);
        assertCycle(1);
        key(SWT.ARROW_RIGHT, SWT.MOD1);
        assertCycle(3);
        key(SWT.ARROW_LEFT, SWT.NONE);
        assertCycle(2);
        press("F8");
        assertCycle(4);
        mouse(SWT.MouseUp, 1, 0);
        assertCycle(1);
        assertEquals("alarm", canvas().selected().orElseThrow().name());

        Tree reasons = widgets(WhyView.ID, Tree.class).get(0);
        awaitEqual(2, reasons::getItemCount);
        page().activate(page().findView(WaveView.ID));
        mouse(SWT.MouseDoubleClick, 1, 2);
        awaitReason("alarm = TRUE");
        // Asking has left the time cursor where it was.
        Workbench.settle();
        key(SWT.ARROW_RIGHT, SWT.NONE);
        assertCycle(2);
        key(SWT.ARROW_UP, SWT.NONE);
        key(SWT.CR, SWT.NONE);
        awaitReason("belt = TRUE");
    }

    @Test
    void filterAndHideUnchangedChooseTheSignals() {
        verify("conveyor.il", 4);
        Text filter = widgets(WaveView.ID, Text.class).get(0);
        filter.setText("STOP");
        assertEquals(List.of("stop", "e_stop"), names());
        await("the slice", () -> !canvas().waves().get(0).matters(3));

        useTool(WaveView.ID, "Hide Unchanged");

        awaitEqual(List.of("e_stop"), WaveformTest::names);
        assertFalse(Stream.of(widgets(TableView.ID, Table.class).get(0).getColumns())
                .anyMatch(column -> column.getText().equals("▸stop")));
        GraphCanvas graph = widgets(GraphView.ID, GraphCanvas.class).get(0);
        await("the graph", () -> graph.drawing().isPresent());
        assertFalse(
                graph.drawing().orElseThrow().figures().get(0).node().inputs().contains("stop = FALSE"));
    }

    @Test
    void timerIsFoldedUntilItIsUnfoldedAndZoomedInto() throws IOException {
        workbench.write("oven.st", OVEN);
        workbench.write("oven.req", "verify oven cycle 10ms; require cold: G (phase = COLD);");
        verify("oven.st", 3001);

        assertEquals(
                List.of(Wave.Kind.ENUMERATION, Wave.Kind.BOOLEAN),
                canvas().waves().stream().limit(2).map(Wave::kind).toList());
        assertEquals(List.of("1 | 0 ms", "2,999 cycles, 29.99 s | from 10 ms", "3,001 ✗ | 30 s"), ticks());

        useTool(WaveView.ID, "Fold Waits");
        assertTrue(ticks().contains("1,001 | 10 s"), ticks().toString());
        key('+', SWT.NONE);
        assertTrue(axis().visible().first() > 1000 && axis().visible().contains(3000));
        key('0', SWT.NONE);
        assertEquals(new Stretch(0, 3000), axis().visible());
        useTool(WaveView.ID, "Fold Waits");
    }

    @Test
    void aLimitCycleOpensAsPlotsOfTheInputAndTheOutput() {
        workbench.open("filter/ringing.st");
        WaveCanvas canvas = canvas();
        Results.verify();
        awaitEqual(
                List.of("x PLOT", "y PLOT"),
                () -> canvas.waves().stream()
                        .limit(2)
                        .map(wave -> wave.name() + " " + wave.kind())
                        .toList());
        assertEquals(Wave.Kind.TRUTH, canvas.waves().get(2).kind());
    }

    private void verify(String file, int cycles) {
        workbench.open(file);
        WaveCanvas canvas = canvas();
        Results.verify();
        await(
                "the waveform",
                () -> Playback.get()
                        .scene()
                        .flatMap(scene ->
                                canvas.look().filter(look -> look.chart().run() == scene.run()))
                        .isPresent());
        assertTrue(canvas.isVisible(), "The table must not cover the waveform");
        assertCycle(cycles);
    }

    private static void assertCycle(int cycle) {
        GraphCanvas graph = widgets(GraphView.ID, GraphCanvas.class).get(0);
        awaitEqual(List.of(cycle, cycle), () -> List.of(canvas().step() + 1, graph.step() + 1));
    }

    private static void awaitReason(String start) {
        Tree tree = widgets(WhyView.ID, Tree.class).get(0);
        await(start, () -> tree.getItemCount() == 1 && tree.getItem(0).getText().startsWith(start));
    }

    private static void key(int code, int modifiers) {
        // An active editor would take the key.
        page().activate(page().findView(WaveView.ID));
        Event event = new Event();
        event.keyCode = code;
        event.character = (code & SWT.KEYCODE_BIT) == 0 ? (char) code : 0;
        event.stateMask = modifiers;
        canvas().notifyListeners(SWT.KeyDown, event);
    }

    private static void mouse(int type, int row, int step) {
        Sheet sheet = canvas().look().orElseThrow().sheet();
        Event event = new Event();
        event.x = (int) (sheet.waveLeft() + axis().x(step)) + 3;
        event.y = (int) sheet.rows(canvas().waves()).get(row).y() + 3;
        event.button = 1;
        canvas().notifyListeners(type, event);
    }

    private static List<String> ticks() {
        WaveCanvas.Look look = canvas().look().orElseThrow();
        return Tick.on(look.axis(), look.chart().run(), look.sheet().lettering()).stream()
                .map(tick -> tick.title() + " | " + tick.time())
                .toList();
    }

    private static List<String> names() {
        return canvas().waves().stream().map(Wave::name).toList();
    }

    private static Axis axis() {
        return canvas().look().orElseThrow().axis();
    }

    private static WaveCanvas canvas() {
        return widgets(WaveView.ID, WaveCanvas.class).get(0);
    }
}
