package org.tactus.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.tactus.ui.tests.Workbench.await;
import static org.tactus.ui.tests.Workbench.awaitEqual;
import static org.tactus.ui.tests.Workbench.press;
import static org.tactus.ui.tests.Workbench.widgets;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tactus.graph.Finding;
import org.tactus.ui.editor.support.Palette;
import org.tactus.ui.trace.GraphCanvas;
import org.tactus.ui.trace.GraphView;
import org.tactus.ui.trace.Playback;
import org.tactus.ui.trace.TableView;

class CtlTest {
    private static final String BLINKER = """
        PROGRAM blinker
        VAR_INPUT stop : BOOL; END_VAR
        VAR_OUTPUT lamp, halted : BOOL; END_VAR
            LDN lamp
            ST lamp
            LD stop
            S halted
        END_PROGRAM
        """;

    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void lassoIsDrawnMarkedAndSaid() throws IOException {
        verify("require ends: AF halted & AG (lamp | !lamp);");

        await("the graph", () -> canvas().drawing().isPresent());
        assertFalse(canvas().drawing().orElseThrow().loop().isEmpty());
        assertEquals(List.of("1 ↻", "2 ↻"), cycles());
        Results.assertSays("Cycles 1 to 2 repeat for ever.");

        press("F9");
        awaitEqual(0, () -> canvas().step());
    }

    @Test
    void witnessIsSteppedLikeACounterexampleButIsNoViolation() throws IOException {
        Editor editor = verify("require can: EF (!lamp & halted);");

        assertEquals(List.of("holds can"), Results.rows());
        await("the graph", () -> canvas().drawing().isPresent());
        assertEquals(
                Optional.of(Finding.witness("witness for can")),
                canvas().drawing()
                        .orElseThrow()
                        .figureOf(1)
                        .orElseThrow()
                        .node()
                        .finding());
        assertEquals(List.of("1", "2 ✓"), cycles());
        assertEquals(Palette.HOLDS.color(), table().getItem(1).getForeground(0));
        Results.assertSays("Witness: ");
        Results.assertSays("no independent check");
        assertFalse(Results.text().contains("violat") || Results.text().contains("Counterexample"), Results::text);

        press("M2+F8");
        awaitEqual("LDN lamp", editor::currentInstruction);
    }

    @Test
    void violationThatNoRunShowsSaysSo() throws IOException {
        verify("require back: AG EF !halted;");

        assertEquals(List.of("violated back"), Results.rows());
        Results.assertSays("no single run can show");
        Results.assertSays("no independent check");
        awaitEqual(
                Optional.of("back fails from here"),
                () -> Playback.get().scene().map(scene -> scene.run().finding().text()));
    }

    private Editor verify(String requirement) throws IOException {
        workbench.write("blinker.il", BLINKER);
        workbench.write("blinker.req", requirement);
        Editor editor = workbench.open("blinker.il");
        Results.verify();
        await("the run", () -> Playback.get().scene().isPresent());
        return editor;
    }

    private static List<String> cycles() {
        return Stream.of(table().getItems()).map(row -> row.getText(0)).toList();
    }

    private static Table table() {
        return widgets(TableView.ID, Table.class).get(0);
    }

    private static GraphCanvas canvas() {
        return widgets(GraphView.ID, GraphCanvas.class).get(0);
    }
}
