package org.tactus.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tactus.ui.tests.Workbench.await;
import static org.tactus.ui.tests.Workbench.awaitEqual;
import static org.tactus.ui.tests.Workbench.page;
import static org.tactus.ui.tests.Workbench.press;
import static org.tactus.ui.tests.Workbench.widgets;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.IBreakpointManager;
import org.eclipse.debug.core.IExpressionManager;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tactus.ui.debug.Debugger;
import org.tactus.ui.debug.Resumption;
import org.tactus.ui.debug.SourceBreakpoint;
import org.tactus.ui.editor.support.Palette;
import org.tactus.ui.trace.Playback;
import org.tactus.ui.trace.TableView;
import org.tactus.ui.trace.WaveCanvas;
import org.tactus.ui.trace.WaveView;

class DebuggerTest {
    private static final String STACK = IDebugUIConstants.ID_DEBUG_VIEW;
    private static final String VARIABLES = IDebugUIConstants.ID_VARIABLE_VIEW;
    private static final String EXPRESSIONS = IDebugUIConstants.ID_EXPRESSION_VIEW;
    private static final String BREAKPOINTS = IDebugUIConstants.ID_BREAKPOINT_VIEW;

    @RegisterExtension
    final Workbench workbench = new Workbench();

    private final IBreakpointManager breakpoints = DebugPlugin.getDefault().getBreakpointManager();
    private final IExpressionManager expressions = DebugPlugin.getDefault().getExpressionManager();

    @Test
    void allViewsFollowTheTimeCursorUntilTheRunIsGone() {
        debug(workbench.open("conveyor.il"));
        expressions.addExpression(expressions.newWatchExpression("parts + 10"));

        assertEquals(Debugger.PERSPECTIVE, page().getPerspective().getId());
        awaitRows(STACK, "conveyor.il [Tactus]", "violates no_restart", "Cycle 4 of 4", "conveyor.il:66");
        awaitRows(EXPRESSIONS, "\"parts + 10\" 11");
        awaitEqual(List.of("belt TRUE"), DebuggerTest::changed);

        press("M2+F6");
        awaitRows(STACK, "conveyor.il:65");
        awaitEqual(List.of("belt FALSE"), DebuggerTest::changed);

        Playback.get().goTo(0);
        awaitRows(STACK, "Cycle 1 of 4");
        awaitRows(VARIABLES, "parts 0");
        awaitRows(EXPRESSIONS, "\"parts + 10\" 10");
        assertFalse(
                Stream.of(page().getWorkbenchWindow().getShell().getMenuBar().getItems())
                        .map(MenuItem::getText)
                        .anyMatch(text -> text.contains("Run")));

        Playback.get().clear();
        awaitEqual(List.of(), () -> rows(STACK));
    }

    @Test
    void breakpointsStopInBothDirectionsOnTheLinesOfUnsavedText() throws CoreException {
        Editor editor = workbench.open("conveyor.il");
        editor.putCaretAfter("ST    feeder");
        press("M1+M2+B");
        editor.replace("END_VAR", "END_VAR\n");
        debug(editor);

        press("M2+F8");
        awaitRows(STACK, "Breakpoint in line 41", "Cycle 4 of 4", "conveyor.il:41");

        SourceBreakpoint breakpoint = (SourceBreakpoint) breakpoints.getBreakpoints()[0];
        breakpoint.setCondition("feeder");
        awaitRows(BREAKPOINTS, "conveyor.il:41 if feeder");
        assertTrue(breakpoint.isPersisted());
        assertFalse(breakpoint.getMarker().getAttribute(IMarker.TRANSIENT, false));
        press("M2+F8");
        awaitRows(STACK, "Cycle 2 of 4", "conveyor.il:41");
        press("M2+F8");
        awaitRows(STACK, "Cycle 1 of 4", "conveyor.il:28");
        press("F8");
        awaitRows(STACK, "Cycle 2 of 4", "conveyor.il:41");

        breakpoint.setCondition("");
        breakpoint.setEnabled(false);
        press("F8");
        awaitRows(STACK, "Cycle 4 of 4", "conveyor.il:67");

        editor.putCaretAfter("ST    feeder");
        press("M1+M2+B");
        assertEquals(0, breakpoints.getBreakpoints().length);
    }

    @Test
    void aWatchpointFindsTheLastChangeUnlessTheSearchIsCancelled() throws CoreException {
        debug(workbench.open("conveyor.il"));
        choose(VARIABLES, "parts 1");
        press("M1+M2+B");
        awaitRows(BREAKPOINTS, "parts changes");

        CompletableFuture<Boolean> gate = new CompletableFuture<>();
        Playback.get().steer(cursor -> gate.join());
        try {
            press("M2+F8");
            press("ESC");
        } finally {
            gate.complete(true);
        }
        press("M2+F6");
        awaitRows(STACK, "Cycle 4 of 4", "conveyor.il:65");

        press("M2+F8");
        awaitRows(STACK, "parts changes from 0 to 1", "Cycle 2 of 4", "conveyor.il:48");
        await("the searches to end", () -> Job.getJobManager().find(Resumption.class).length == 0);
    }

    @Test
    void aChosenFrameShowsItsSourceAndItsVariables() throws CoreException {
        Editor requirements = workbench.open("pumps.req");
        requirements.replace("require flood", "require idle: G !pump_a;\nrequire flood");
        debug(requirements);

        press("M2+F5");
        awaitRows(STACK, "motor.il:28 in motor_a", "pumps.il:45");
        awaitRows(VARIABLES, "demand TRUE", "run TRUE");

        choose(STACK, "pumps.il:45");
        awaitRows(VARIABLES, "draining TRUE");
        await("the call", () -> Editor.active().selectedLine().startsWith("CAL   motor_a"));
    }

    @Test
    void aMacroStepShowsItsThreads() {
        debug(workbench.open("quartz/ABRO.qrz"));

        Playback.get().goTo(0);
        awaitRows(STACK, "Step 1 of 3");
        await("a thread at rest", () -> rows(STACK).stream().anyMatch(row -> row.startsWith("Rests at wait_")));
    }

    @Test
    void eachTaskHasAThreadAndALaneAndSteppingFollowsTheSwitches() {
        debug(workbench.open("tasks/bottles.st"));
        Results.choose("violated lost-update@bottles.st:15:5");
        awaitRows(STACK, "Fast is idle", "bottles.st:15 in books");
        WaveCanvas canvas = widgets(WaveView.ID, WaveCanvas.class).get(0);
        awaitEqual(
                List.of("TASK Fast", "TASK Slow"),
                () -> canvas.waves().stream()
                        .limit(2)
                        .map(wave -> wave.kind() + " " + wave.name())
                        .toList());
        press("M2+F6");
        awaitRows(STACK, "Slow is pre-empted before it writes pending", "bottles.st:8 in counter");
        press("F6");
        awaitRows(STACK, "Fast is idle", "bottles.st:15 in books");
        widgets(TableView.ID, Table.class);
    }

    private static void debug(Editor editor) {
        page().activate(editor.part());
        press("F11");
        Results.awaitEnd();
        await("the variables", () -> !rows(VARIABLES).isEmpty());
    }

    private static void choose(String view, String row) throws CoreException {
        awaitRows(view, row);
        page().showView(view);
        TreeItem item =
                items(view).filter(each -> text(each).equals(row)).findFirst().orElseThrow();
        item.getParent().setSelection(item);
        Event event = new Event();
        event.item = item;
        item.getParent().notifyListeners(SWT.Selection, event);
    }

    private static void awaitRows(String view, String... wanted) {
        awaitEqual(
                List.of(wanted),
                () -> Optional.of(rows(view))
                        .filter(rows -> !rows.containsAll(List.of(wanted)))
                        .orElse(List.of(wanted)));
    }

    private static List<String> changed() {
        return items(VARIABLES)
                .filter(item -> item.getBackground(0).equals(Palette.CHANGE.color()))
                .map(DebuggerTest::text)
                .toList();
    }

    private static List<String> rows(String view) {
        return items(view).map(DebuggerTest::text).toList();
    }

    private static String text(TreeItem item) {
        Tree tree = item.getParent();
        return item.getText(0) + (tree.getColumnCount() > 1 ? " " + item.getText(1) : "");
    }

    private static Stream<TreeItem> items(String view) {
        return Stream.of(widgets(view, Tree.class).get(0).getItems()).flatMap(DebuggerTest::withOpenChildren);
    }

    private static Stream<TreeItem> withOpenChildren(TreeItem item) {
        return Stream.concat(
                Stream.of(item),
                item.getExpanded()
                        ? Stream.of(item.getItems()).flatMap(DebuggerTest::withOpenChildren)
                        : Stream.empty());
    }
}
