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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tactus.graph.cursor.Trail.Role;
import org.tactus.graph.flow.FlowDrawing;
import org.tactus.ui.editor.options.Setting;
import org.tactus.ui.editor.support.Palette;
import org.tactus.ui.trace.FlowCanvas;
import org.tactus.ui.trace.FlowView;
import org.tactus.ui.trace.MicroStepsView;

class QuartzTest {
    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void editorHighlightsCompletesAndOutlines() {
        Editor editor = workbench.open("quartz/ABRO.qrz");
        await("colours", () -> editor.paints("abort", Palette.KEYWORD) && editor.paints("wait_a", Palette.LABEL));
        await("the outline", () -> Outline.entry("together").isPresent());

        editor.replace("(done -> !o)", "(wait_ -> !o)");
        awaitEqual(List.of("wait_"), editor::problems);
        editor.complete("(wait_");

        assertTrue(editor.text().contains("(wait_a -> !o)"));
        awaitEqual(List.of(), editor::problems);
    }

    @Test
    void callLeadsIntoAnotherPackageAndIsCheckedAgainstItsUnsavedText() throws IOException {
        Editor caller = openChain();
        assertEquals("module Relay(event ?in, !out)\nlib/Relay.qrz, line 2", caller.hoverAfter("second: Rel"));

        caller.putCaretAfter("second: Rel");
        press("F3");
        awaitEqual("module Relay(event ?in, !out) {", () -> Editor.active().selectedLine());

        Editor.active().replace("!out)", "!out, !spare)");
        await("a marker at the call", () -> !caller.problems().isEmpty());
    }

    @Test
    void verifiesTheModulesOwnRequirementsAndThoseBesideIt() throws IOException {
        workbench.write("quartz/Lift.req", "require shut: G !door.dwell;");
        workbench.open("quartz/Lift.qrz");

        Results.verify();

        assertEquals(
                List.of(
                        "holds one_way",
                        "holds closed_on_the_way",
                        "holds within_the_shaft",
                        "holds stops",
                        "violated shut"),
                Results.rows().subList(0, 5));
        Results.assertSays(" steps");
        assertFalse(Results.text().contains("cycle"), Results::text);
        awaitEqual("dwell: pause;", () -> Editor.active().currentInstruction());
    }

    @Test
    void stepShowsAllItsPausesAndActionsAndItsArrow() {
        Editor editor = workbench.open("quartz/ABRO.qrz");
        Results.verify();
        awaitEqual("emit(o);", editor::currentInstruction);

        assertEquals(List.of("emit(o);"), editor.marked(Role.FIRED));
        assertEquals(List.of("done: halt;"), editor.marked(Role.REACHED));
        FlowDrawing drawing = flow();
        assertEquals(5, drawing.nodes().size());
        assertEquals(
                List.of("wait_a", "wait_b"),
                drawing.arrowOf(0).orElseThrow().to().locations());
        assertEquals(
                List.of("done"),
                drawing.arrowOf(canvas().step()).orElseThrow().to().locations());

        press("M2+F8");
        press("F9");
        awaitEqual(1, () -> canvas().step());
        assertEquals(List.of("wait_a: await(a);", "wait_b: await(b);"), editor.marked(Role.RESUMED));
    }

    @Test
    void microStepsLeadThroughCalledModulesInCausalOrder() throws IOException {
        openChain();
        Table table = widgets(MicroStepsView.ID, Table.class).get(0);
        Results.verify();
        awaitEqual("emit(out);", () -> Editor.active().currentInstruction());
        assertEquals("Relay.qrz", page().getActiveEditor().getTitle());

        assertEquals(
                List.of("Relay.qrz:5 in first", "Relay.qrz:5 in second"),
                Stream.of(table.getItems())
                        .filter(row -> row.getText(1).equals("fires"))
                        .map(row -> row.getText(3))
                        .toList());

        press("M2+F5");
        awaitEqual("in", () -> Editor.active().currentInstruction());
        select(table, 0);
        awaitEqual("idle: await(in);", () -> Editor.active().currentInstruction());
        press("M2+F9");
        awaitEqual(
                List.of("reaches second.idle", "reaches first.idle"),
                () -> IntStream.range(0, table.getItemCount())
                        .mapToObj(row -> table.getItem(row).getText(1))
                        .toList());
    }

    @Test
    void causalityFaultMarksTheStatementsOfTheCycle() throws IOException {
        Editor editor = verify("module M(event x, y) {\n  if (x) emit(y);\n  if (!y) emit(x);\n}\n");

        await("the marks", () -> editor.marked(Role.RELATED).containsAll(List.of("emit(y);", "emit(x);")));
        Results.follow("M.qrz:3");
        awaitEqual("if (!y) emit(x);", editor::selectedLine);
    }

    @Test
    void writeConflictMarksBothWrites() throws IOException {
        Editor editor = verify("module M(event ?a, nat{4} n) {\n  n = 1;\n  if (a) n = 2;\n}\n");

        awaitEqual(List.of("n = 1;", "n = 2;"), () -> editor.marked(Role.RELATED));
    }

    @Test
    void proofShowsItsInvariantAndTheAutomatonUnderTheChosenGuidance() {
        Setting.store().setValue(Setting.GUIDANCE.key(), "none");
        workbench.open("quartz/CfSeq.qrz");

        Results.verify();

        Results.assertSays("guidance none");
        Results.assertSays("every step keeps it true");
        Results.assertSays("• !(p1 & p2)");
        assertEquals(
                List.of("(start)", "p1", "p2", "(end)"),
                flow().nodes().stream().map(node -> node.lines().get(0)).toList());
    }

    private Editor verify(String module) throws IOException {
        workbench.write("M.qrz", module);
        Editor editor = workbench.open("M.qrz");
        Results.verify();
        return editor;
    }

    /** The second relay stands first, and has to wait for the other. */
    private Editor openChain() throws IOException {
        workbench.write("lib/Relay.qrz", """
                package lib;
                module Relay(event ?in, !out) {
                    loop {
                        idle: await(in);
                        emit(out);
                    }
                }
                """);
        workbench.write("plant/Chain.qrz", """
                package plant;
                import lib.*;
                module Chain(event ?go, mid, end) {
                    second: Relay(mid, end); || first: Relay(go, mid);
                }
                satisfies { quiet: assert A G !end; }
                """);
        workbench.openFolder();
        return workbench.open("plant/Chain.qrz");
    }

    private static FlowDrawing flow() {
        await("the automaton", () -> canvas().drawing().isPresent());
        return canvas().drawing().orElseThrow();
    }

    private static FlowCanvas canvas() {
        return widgets(FlowView.ID, FlowCanvas.class).get(0);
    }
}
