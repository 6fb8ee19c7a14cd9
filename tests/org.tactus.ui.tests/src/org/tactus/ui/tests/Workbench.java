package org.tactus.ui.tests;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.bindings.Binding;
import org.eclipse.jface.bindings.keys.KeySequence;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.keys.IBindingService;
import org.eclipse.ui.part.FileEditorInput;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.tactus.ui.product.Folders;
import org.tactus.ui.product.Opening;

/**
 * The real workbench as a test drives it, on the UI thread. Each test gets a copy of the examples in a folder of its
 * own, and fails if anything is logged as an error, since the workbench swallows what its listeners throw.
 */
final class Workbench implements BeforeEachCallback, AfterEachCallback {
    static final Path EXAMPLES = Path.of(System.getProperty("tactus.examples")).normalize();

    /** Only ends a test that would hang. No test depends on how long anything takes. */
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private static boolean started;

    private final List<IStatus> errors = new CopyOnWriteArrayList<>();
    private final ILogListener log = (status, plugin) -> {
        if (status.matches(IStatus.ERROR)) {
            errors.add(status);
        }
    };
    private final Path folder;

    Workbench() {
        this("my plant " + UUID.randomUUID());
    }

    /** @param name of the folder, as the Files view shows it */
    Workbench(String name) {
        folder = Path.of("target", UUID.randomUUID().toString(), name).toAbsolutePath();
    }

    @Override
    @NonNullByDefault({})
    public void beforeEach(ExtensionContext context) throws IOException {
        Platform.addLogListener(log);
        await("the first start", () -> started || page().getEditorReferences().length > 0);
        started = true;
        context.getStore(Namespace.GLOBAL).put(Leftovers.class, new Leftovers());
        Files.createDirectories(folder.getParent());
        try (Stream<Path> examples = Files.walk(EXAMPLES)) {
            for (Path example : examples.toList()) {
                Files.copy(example, folder.resolve(EXAMPLES.relativize(example)));
            }
        }
    }

    @Override
    @NonNullByDefault({})
    public void afterEach(ExtensionContext context) throws CoreException {
        try {
            context.getStore(Namespace.GLOBAL)
                    .get(Leftovers.class, Leftovers.class)
                    .remove();
        } finally {
            Platform.removeLogListener(log);
        }
        assertEquals(List.of(), errors);
    }

    static IWorkbenchPage page() {
        return PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
    }

    Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    /** As File > Open Folder does. */
    void openFolder() {
        Opening.start(page(), folder);
        await(
                "the folder",
                () -> Folders.project()
                        .getFolder(folder.getFileName().toString())
                        .exists());
    }

    /** As File > Open File does. */
    Editor open(String name) {
        Path path = folder.resolve(name);
        Opening.start(page(), path);
        await(name + " to open", () -> shows(page().getActiveEditor(), path));
        return Editor.active();
    }

    static boolean shows(IEditorPart editor, Path path) {
        return editor != null
                && editor.getEditorInput() instanceof FileEditorInput input
                && input.getPath().toPath().equals(path);
    }

    /** Runs the command that the keys are bound to just now. */
    static void press(String keys) {
        IWorkbenchWindow window = page().getWorkbenchWindow();
        assertDoesNotThrow(() -> {
            Binding binding = window.getService(IBindingService.class).getPerfectMatch(KeySequence.getInstance(keys));
            assertNotNull(binding, keys + " does nothing");
            window.getService(IHandlerService.class).executeCommand(binding.getParameterizedCommand(), null);
        });
    }

    /** As a menu does. Parameters follow the id, as in {@code id(name=value)}. */
    static void run(String command) {
        IWorkbenchWindow window = page().getWorkbenchWindow();
        assertDoesNotThrow(() -> window.getService(IHandlerService.class)
                .executeCommand(window.getService(ICommandService.class).deserialize(command), null));
    }

    static void click(Control root, String label) {
        Button button = widgets(root, Button.class).stream()
                .filter(each -> each.getText().replace("&", "").equals(label))
                .findFirst()
                .orElseThrow();
        await(label + " to be enabled", button::isEnabled);
        button.notifyListeners(SWT.Selection, new Event());
    }

    /** Brings a view to the front, and gives its widgets of one type. */
    static <T extends Control> List<T> widgets(String viewId, Class<T> type) {
        IViewPart view = assertDoesNotThrow(() -> page().showView(viewId, null, IWorkbenchPage.VIEW_VISIBLE));
        return widgets((Control) view.getSite().getService(MPart.class).getWidget(), type);
    }

    static <T extends Control> List<T> widgets(Control root, Class<T> type) {
        List<T> found = new ArrayList<>();
        if (type.isInstance(root)) {
            found.add(type.cast(root));
        }
        if (root instanceof Composite composite) {
            Stream.of(composite.getChildren()).forEach(child -> found.addAll(widgets(child, type)));
        }
        return found;
    }

    /** As a click in the view's tool bar does. */
    static void useTool(String viewId, String text) {
        IAction action = Stream.of(page().findView(viewId)
                        .getViewSite()
                        .getActionBars()
                        .getToolBarManager()
                        .getItems())
                .map(item -> ((ActionContributionItem) item).getAction())
                .filter(tool -> tool.getText().equals(text))
                .findFirst()
                .orElseThrow();
        if (action.getStyle() == IAction.AS_CHECK_BOX) {
            action.setChecked(!action.isChecked());
        }
        action.run();
    }

    /** As a click on the row does. */
    static void select(Table table, int row) {
        table.setSelection(row);
        Event event = new Event();
        event.item = table.getItem(row);
        table.notifyListeners(SWT.Selection, event);
    }

    /** Lets the workbench do what it has put off. */
    static void settle() {
        await("the last events", () -> !Display.getCurrent().readAndDispatch());
    }

    static void await(String what, BooleanSupplier condition) {
        await(() -> what, condition);
    }

    static void awaitEqual(Object expected, Supplier<?> actual) {
        await(() -> expected + ", but found " + actual.get(), () -> expected.equals(actual.get()));
    }

    private static void await(Supplier<String> what, BooleanSupplier condition) {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (!condition.getAsBoolean()) {
            assertTrue(Instant.now().isBefore(deadline), () -> "Waited in vain for " + what.get());
            if (!Display.getCurrent().readAndDispatch()) {
                LockSupport.parkNanos(Duration.ofMillis(1).toNanos());
            }
        }
    }
}
