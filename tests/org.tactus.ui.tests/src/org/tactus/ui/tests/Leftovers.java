package org.tactus.ui.tests;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.tactus.ui.tests.Workbench.await;
import static org.tactus.ui.tests.Workbench.page;
import static org.tactus.ui.tests.Workbench.shows;
import static org.tactus.ui.tests.Workbench.widgets;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.IBreakpointManager;
import org.eclipse.debug.core.IExpressionManager;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IPerspectiveDescriptor;
import org.tactus.ui.editor.ReferencesView;
import org.tactus.ui.editor.options.Setting;
import org.tactus.ui.product.FilesView;
import org.tactus.ui.product.Folders;
import org.tactus.ui.product.Opening;
import org.tactus.ui.trace.GraphView;
import org.tactus.ui.trace.Playback;
import org.tactus.ui.trace.TableView;
import org.tactus.ui.verification.ResultsView;
import org.tactus.ui.verification.Verifications;

/** Takes away what a test has left in the one workbench that all tests share, so that their order does not matter. */
final class Leftovers {
    private static final Path FIRST_FILE = Workbench.EXAMPLES.resolve("conveyor.il");

    private final IPerspectiveDescriptor perspective = page().getPerspective();

    void remove() throws CoreException {
        endTheRun();
        forgetTheOptions();
        emptyTheDebugger();
        restoreTheViews();
        keepOnlyTheExamples();
        Workbench.settle();
    }

    private static void endTheRun() {
        Verifications.get().cancel();
        await("the verification to end", () -> !Verifications.get().isRunning());
        Playback.get().clear();
        Playback.get().hideUnchanged(false);
        Playback.get().showAllSignals(false);
    }

    private static void forgetTheOptions() throws CoreException {
        Stream.of(Setting.values()).forEach(setting -> Setting.store().setToDefault(setting.key()));
        ILaunchManager launches = DebugPlugin.getDefault().getLaunchManager();
        for (ILaunchConfiguration configuration : launches.getLaunchConfigurations()) {
            configuration.delete();
        }
        await(
                "the launch configurations to go",
                () -> assertDoesNotThrow(() -> launches.getLaunchConfigurations()).length == 0);
    }

    private static void emptyTheDebugger() throws CoreException {
        DebugPlugin debug = DebugPlugin.getDefault();
        IBreakpointManager breakpoints = debug.getBreakpointManager();
        breakpoints.removeBreakpoints(breakpoints.getBreakpoints(), true);
        IExpressionManager expressions = debug.getExpressionManager();
        expressions.removeExpressions(expressions.getExpressions());
        await("the run to leave the debugger", () -> debug.getLaunchManager().getLaunches().length == 0);
    }

    private void restoreTheViews() {
        page().setPerspective(perspective);
        page().hideView(page().findViewReference(ReferencesView.ID));
        List.of(FilesView.ID, ResultsView.ID, GraphView.ID, TableView.ID).forEach(view -> widgets(view, Control.class));
    }

    private static void keepOnlyTheExamples() throws CoreException {
        Stream.of(page().getEditorReferences())
                .map(reference -> reference.getEditor(true))
                .filter(editor -> !shows(editor, FIRST_FILE))
                .forEach(editor -> page().closeEditor(editor, false));
        boolean examplesAreOpen = false;
        for (IResource member : Folders.project().members()) {
            if (IPath.fromPath(Workbench.EXAMPLES).equals(member.getLocation())) {
                examplesAreOpen = true;
            } else if (member.isLinked()) {
                member.delete(true, null);
            }
        }
        if (!examplesAreOpen) {
            Opening.start(page(), FIRST_FILE);
        }
        await("the first example", () -> shows(page().getActiveEditor(), FIRST_FILE));
    }
}
