package org.tactus.ui.tests;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.tactus.ui.tests.Workbench.await;
import static org.tactus.ui.tests.Workbench.page;
import static org.tactus.ui.tests.Workbench.press;
import static org.tactus.ui.tests.Workbench.widgets;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.IExpressionManager;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.WorkbenchException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tactus.ui.debug.Debugger;
import org.tactus.ui.editor.support.Palette;
import org.tactus.ui.product.FilesView;
import org.tactus.ui.product.Folders;
import org.tactus.ui.product.Perspective;
import org.tactus.ui.product.ProblemsView;
import org.tactus.ui.product.WelcomeView;
import org.tactus.ui.trace.FlowView;
import org.tactus.ui.trace.GraphView;
import org.tactus.ui.trace.MicroStepsView;
import org.tactus.ui.trace.Playback;
import org.tactus.ui.trace.SpaceView;
import org.tactus.ui.trace.TableView;
import org.tactus.ui.trace.WaveView;
import org.tactus.ui.trace.WhyView;
import org.tactus.ui.verification.OptionsPage;
import org.tactus.ui.verification.ResultsView;
import org.tactus.ui.verification.SimulatorView;

/** Takes a picture of every view and dialog for {@code releng/screenshots}. It is no test, and runs only when it is named. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class Screenshots {
    private static final Path FOLDER = Path.of("target", "screenshots");

    @RegisterExtension
    final Workbench workbench = new Workbench("plant");

    private final Shell window = page().getWorkbenchWindow().getShell();
    private final Rectangle usualBounds = window.getBounds();

    @BeforeEach
    void fillTheScreen() {
        window.setBounds(window.getDisplay().getBounds());
    }

    @AfterEach
    void restoreTheWindow() {
        window.setBounds(usualBounds);
    }

    @Test
    @Order(1)
    void firstStart() throws WorkbenchException {
        widgets(WelcomeView.ID, Control.class);
        shoot("welcome");
        page().hideView(page().findViewReference(WelcomeView.ID));
        show(WaveView.ID, SimulatorView.ID, FlowView.ID, IPageLayout.ID_OUTLINE);
        shoot("empty");
        show(TableView.ID, ResultsView.ID, GraphView.ID, FilesView.ID);
        layOut(Debugger.PERSPECTIVE);
        shoot("empty-debugger");
        layOut(Perspective.ID);
        closeTheExamples();
        shoot("no-folder");
    }

    @Test
    @Order(2)
    void conveyor() throws WorkbenchException {
        Editor editor = verify("conveyor.il");
        shoot("counterexample");
        show(WaveView.ID, IPageLayout.ID_OUTLINE);
        shoot("waveform");
        show(WhyView.ID, FilesView.ID, SpaceView.ID);
        shoot("why");
        show(TableView.ID, GraphView.ID);
        layOut(Debugger.PERSPECTIVE);
        IExpressionManager expressions = DebugPlugin.getDefault().getExpressionManager();
        expressions.addExpression(expressions.newWatchExpression("parts > 0 & !e_stop"));
        page().activate(editor.part());
        editor.putCaretAfter("ST    feeder");
        press("M1+M2+B");
        press("M2+F8");
        shoot("debugger");
        expressions.removeExpressions(expressions.getExpressions());
        editor.putCaretAfter("ST    feeder");
        press("M1+M2+B");
        layOut(Perspective.ID);
        page().activate(editor.part());
        press("M1+M2+F12");
        show(WaveView.ID);
        shoot("simulator");
    }

    @Test
    @Order(3)
    void quartz() {
        verify("quartz/ABRO.qrz");
        show(MicroStepsView.ID);
        shoot("quartz");
        show(SpaceView.ID);
        IWorkbenchPartReference space = page().findViewReference(SpaceView.ID);
        page().toggleZoom(space);
        shoot("state-space");
        page().toggleZoom(space);
        Workbench.settle();
    }

    @Test
    @Order(4)
    void lasso() {
        verify("smv/counter8.smv");
        Results.choose("violated leaves_two");
        show(WaveView.ID, GraphView.ID);
        shoot("lasso");
    }

    @Test
    @Order(4)
    void tasks() throws WorkbenchException {
        verify("tasks/bottles.st");
        Results.choose("violated lost-update@bottles.st:15:5");
        await("the race", () -> Playback.get().scene().isPresent());
        layOut(Debugger.PERSPECTIVE);
        show(WaveView.ID);
        press("M2+F6");
        shoot("tasks");
    }

    @Test
    @Order(4)
    void plantedFaults() {
        Editor editor = open("conveyor.il");
        Workbench.run("org.tactus.ui.verification.plant");
        Results.awaitEnd();
        editor.putCaretAfter("ST    feeder");
        shoot("planted");
    }

    @Test
    @Order(4)
    void filter() {
        verify("filter/ringing.st");
        show(WaveView.ID);
        shoot("filter");
    }

    @Test
    @Order(4)
    void editing() {
        Editor editor = verify("conveyor.il");
        editor.replace("GT    0\n    AND   outlet.Q", "GT    8\n    AND   outlet.Q");
        await("grey", () -> editor.paints("SUB", Palette.DEAD));
        editor.putCaretAfter("ST    parts");
        show(ProblemsView.ID);
        shoot("analyser");
        page().activate(editor.part());
        Workbench.run("org.eclipse.ui.genericeditor.findReferences");
        shoot("references");
    }

    @Test
    @Order(5)
    void dialogs() {
        page().activate(open("conveyor.il").part());
        Map.of(
                        "wizard",
                        "org.tactus.ui.product.new(kind=project)",
                        "import",
                        "org.tactus.ui.product.import",
                        "compare",
                        "org.tactus.ui.verification.compare",
                        "launch",
                        "org.tactus.ui.debug.configure",
                        "options",
                        "org.eclipse.ui.window.preferences(preferencePageId=" + OptionsPage.ID + ")",
                        "manual",
                        "org.tactus.ui.product.manual",
                        "about",
                        "org.eclipse.ui.help.aboutAction")
                .forEach((name, command) -> Dialogs.use(() -> Workbench.run(command), dialog -> shoot(name)));
    }

    private Editor open(String file) {
        page().hideView(page().findViewReference(WelcomeView.ID));
        closeTheExamples();
        return workbench.open(file);
    }

    private static void closeTheExamples() {
        IFolder examples = (IFolder) Editor.active().file().getParent();
        Folders.close(examples);
        await("the examples to close", () -> !examples.exists() && page().getEditorReferences().length == 0);
    }

    private Editor verify(String file) {
        Editor editor = open(file);
        Results.verify();
        await("the run", () -> Playback.get().scene().isPresent());
        return editor;
    }

    private static void layOut(String perspective) throws WorkbenchException {
        PlatformUI.getWorkbench().showPerspective(perspective, page().getWorkbenchWindow());
        if (perspective.equals(Debugger.PERSPECTIVE)) {
            show(IDebugUIConstants.ID_DEBUG_VIEW);
        }
    }

    private static void show(String... views) {
        Stream.of(views).forEach(view -> assertDoesNotThrow(() -> page().showView(view)));
    }

    private static void shoot(String name) {
        new EventClock().dispatchFor(1000);
        await("the jobs", () -> Job.getJobManager().isIdle());
        new EventClock().dispatchFor(1000);
        Display display = Display.getCurrent();
        Shell window = page().getWorkbenchWindow().getShell();
        Point corner = window.toDisplay(window.getClientArea().width, window.getClientArea().height);
        Image image = new Image(display, corner.x, corner.y);
        GC screen = new GC(display);
        screen.copyArea(image, 0, 0);
        screen.dispose();
        ImageLoader loader = new ImageLoader();
        loader.data = new ImageData[] {image.getImageData()};
        image.dispose();
        loader.save(
                assertDoesNotThrow(() -> Files.createDirectories(FOLDER))
                        .resolve(name + ".png")
                        .toString(),
                SWT.IMAGE_PNG);
    }
}
