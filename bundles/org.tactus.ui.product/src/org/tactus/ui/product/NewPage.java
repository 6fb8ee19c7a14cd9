package org.tactus.ui.product;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.tactus.model.SourceFile;
import org.tactus.ui.editor.support.Background;
import org.tactus.verifier.editing.Starter;

/** Asks for the name, kind and place of what is new, and says what will be written. */
@NonNullByDefault({})
final class NewPage extends WizardPage {
    private static final Path HOME = Path.of(System.getProperty("user.home"));

    private final boolean isProject;
    private final Starter firstKind;
    private final String firstName;
    private final Path firstPlace;
    private final List<Starter> kinds;
    private final Background judging = new Background("Checking the name");
    private Text name;
    private Combo kind;
    private Text place;

    private NewPage(boolean isProject, Starter kind, String name, Path place) {
        super("new", isProject ? "New Project" : "New File", null);
        this.isProject = isProject;
        firstKind = kind;
        firstName = name;
        firstPlace = place;
        kinds = Stream.of(Starter.values())
                .filter(each -> !isProject || each != Starter.REQUIREMENTS)
                .toList();
    }

    static NewPage forProject() {
        return new NewPage(true, Starter.INSTRUCTION_LIST, "", HOME);
    }

    /** Requirements take the name of the file that is selected or open. */
    static NewPage forFile(Starter kind, Optional<IResource> near) {
        Optional<IPath> file = near.filter(IFile.class::isInstance).map(IResource::getLocation);
        return new NewPage(
                false,
                kind,
                file.filter(path -> kind == Starter.REQUIREMENTS)
                        .map(path -> path.removeFileExtension().lastSegment())
                        .orElse(""),
                file.map(path -> path.removeLastSegments(1))
                        .or(() -> near.map(IResource::getLocation))
                        .map(IPath::toPath)
                        .orElse(HOME));
    }

    @Override
    public void createControl(Composite parent) {
        Composite page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(3).margins(10, 10).applyTo(page);
        GridDataFactory wide = GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(1, SWT.DEFAULT);

        new Label(page, SWT.NONE).setText("&Name:");
        name = new Text(page, SWT.BORDER);
        name.setText(firstName);
        wide.copy().span(2, 1).applyTo(name);

        new Label(page, SWT.NONE).setText("&Kind:");
        kind = new Combo(page, SWT.READ_ONLY);
        kinds.forEach(each -> kind.add(each.title()));
        kind.select(kinds.indexOf(firstKind));
        wide.copy().span(2, 1).applyTo(kind);

        new Label(page, SWT.NONE).setText("&In folder:");
        place = new Text(page, SWT.BORDER);
        place.setText(firstPlace.toString());
        wide.applyTo(place);
        Button browse = new Button(page, SWT.PUSH);
        browse.setText("&Browse...");
        browse.addListener(
                SWT.Selection,
                event -> new DirectoryDialog(getShell()).openDialog().ifPresent(place::setText));

        Stream.of(name, kind, place).forEach(field -> field.addListener(SWT.Modify, event -> judge()));
        page.addDisposeListener(event -> judging.cancel());
        setControl(page);
        judge();
    }

    Path folder() {
        Path parent = Path.of(place.getText().strip());
        return isProject ? parent.resolve(starter().stem(name.getText())) : parent;
    }

    List<SourceFile> files() {
        return isProject ? starter().project(name.getText()) : List.of(starter().file(name.getText()));
    }

    private Starter starter() {
        return kinds.get(Math.max(0, kind.getSelectionIndex()));
    }

    private void judge() {
        setPageComplete(false);
        judging.cancel();
        String typed = name.getText();
        Starter starter = starter();
        if (typed.isBlank()) {
            setErrorMessage(null);
            setMessage(isProject ? "Name a folder for a small program and its first requirement." : "Name the file.");
        } else {
            judging.compute(
                    () -> starter.objectionTo(typed),
                    objection -> conclude(objection.or(() -> objectionToPlace(this::folder, files()))));
        }
    }

    static Optional<String> objectionToPlace(Supplier<Path> typed, List<SourceFile> files) {
        try {
            Path folder = typed.get();
            if (!folder.isAbsolute()) {
                return Optional.of("Give the whole path of the folder.");
            }
            return files.stream()
                    .filter(file -> Files.exists(folder.resolve(file.name())))
                    .findFirst()
                    .map(file -> file.name() + " exists already in " + folder + ".");
        } catch (InvalidPathException e) {
            return Optional.of("That is no path: " + e.getReason() + ".");
        }
    }

    private void conclude(Optional<String> objection) {
        setErrorMessage(objection.orElse(null));
        setPageComplete(objection.isEmpty());
        if (objection.isEmpty()) {
            setMessage("Writes " + files().stream().map(SourceFile::name).collect(Collectors.joining(" and "))
                    + " into " + folder() + ".");
        }
    }
}
