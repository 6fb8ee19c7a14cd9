package org.tactus.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tactus.ui.tests.Workbench.await;
import static org.tactus.ui.tests.Workbench.page;
import static org.tactus.ui.tests.Workbench.widgets;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tactus.ui.product.Examples;
import org.tactus.ui.product.Folders;
import org.tactus.ui.product.Perspective;

class ProductTest {
    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void firstStartShowsTheConveyorAndNoDialog() {
        assertEquals(Perspective.ID, page().getPerspective().getId());
        assertTrue(Workbench.shows(page().getActiveEditor(), Workbench.EXAMPLES.resolve("conveyor.il")));
        assertEquals(
                List.of(page().getWorkbenchWindow().getShell()),
                Stream.of(Display.getCurrent().getShells())
                        .filter(Shell::isVisible)
                        .toList());
    }

    /** The start comes before any test can listen to the log. */
    @Test
    void startLogsNoError() throws IOException {
        Path log = Platform.getLogFileLocation().toPath();
        String entries = Files.exists(log) ? Files.readString(log) : "";

        assertFalse(
                Pattern.compile("!ENTRY \\S+ " + IStatus.ERROR).matcher(entries).find(), entries);
    }

    @Test
    void openingAFolderWritesNothingIntoIt() throws IOException {
        Path folder = workbench.write("empty.il", "").getParent();
        List<Path> before = contentsOf(folder);

        workbench.open("conveyor.il");
        Results.verify();

        assertEquals(before, contentsOf(folder));
    }

    @Test
    void closingAFolderLeavesItOnTheDisk() {
        IFile file = workbench.open("pumps.il").part().getEditorInput().getAdapter(IFile.class);
        Path path = file.getLocation().toPath();

        Folders.close((IFolder) file.getParent());

        await("the folder to close", () -> !file.exists() && page().getEditorReferences().length == 1);
        assertTrue(Files.exists(path));
    }

    private static List<Path> contentsOf(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.sorted().toList();
        }
    }

    @Test
    void thePreferencesHaveNoPageAboutProjectsOrBuilds() {
        Dialogs.use(() -> Workbench.run("org.eclipse.ui.window.preferences"), dialog -> {
            Tree tree = widgets(dialog, Tree.class).get(0);
            Event expansion = new Event();
            expansion.item = tree.getItem(0);
            tree.notifyListeners(SWT.Expand, expansion);
            assertEquals(
                    List.of("Appearance", "Editors", "Keys", "Workspace"),
                    Stream.of(tree.getItem(0).getItems()).map(TreeItem::getText).toList());
        });
    }

    @Test
    void theCopyOfReadOnlyExamplesCanBeMendedAndIsKept() throws IOException {
        Path shipped = workbench.write("shipped/quartz/A.qrz", "as shipped");
        assertTrue(shipped.toFile().setReadOnly());
        Path root = shipped.getParent().getParent();
        Path own = Examples.copy(root, root.resolveSibling("own")).resolve("quartz/A.qrz");
        assertEquals("as shipped", Files.readString(own));
        assertTrue(Files.getPosixFilePermissions(own).contains(PosixFilePermission.OWNER_WRITE));
        Files.writeString(own, "mended");
        Examples.copy(root, root.resolveSibling("own"));
        assertEquals("mended", Files.readString(own));
    }
}
