package org.tactus.ui.product;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.tactus.model.SourceFile;
import org.tactus.ui.editor.support.Background;
import org.tactus.verifier.editing.Import;

/** Asks what to import and where to, and shows the files that will be written. */
@NonNullByDefault({})
final class ImportPage extends WizardPage {
    private final Background reading = new Background("Reading the XML");
    private Text source;
    private Text target;
    private Text preview;
    private Import found = Import.NONE;

    ImportPage() {
        super("import", "Import XML", null);
        setMessage("Choose a PLCopen XML file, or a TwinCAT file or project folder.");
        setPageComplete(false);
    }

    @Override
    public void createControl(Composite parent) {
        Composite page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(4).margins(10, 10).applyTo(page);
        source = field(page, "&From:", 1);
        button(page, "F&ile...", () -> new FileDialog(getShell()).openDialog().ifPresent(source::setText));
        button(
                page,
                "F&older...",
                () -> new DirectoryDialog(getShell()).openDialog().ifPresent(source::setText));
        target = field(page, "In&to:", 2);
        button(
                page,
                "&Browse...",
                () -> new DirectoryDialog(getShell()).openDialog().ifPresent(target::setText));
        preview = new Text(page, SWT.BORDER | SWT.MULTI | SWT.READ_ONLY | SWT.V_SCROLL | SWT.WRAP);
        GridDataFactory.fillDefaults().grab(true, true).span(4, 1).hint(1, 160).applyTo(preview);
        source.addListener(SWT.Modify, event -> read());
        target.addListener(SWT.Modify, event -> judge());
        page.addDisposeListener(event -> reading.cancel());
        setControl(page);
    }

    private static Text field(Composite page, String label, int columns) {
        new Label(page, SWT.NONE).setText(label);
        Text text = new Text(page, SWT.BORDER);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .span(columns, 1)
                .hint(1, SWT.DEFAULT)
                .applyTo(text);
        return text;
    }

    private static void button(Composite page, String label, Runnable action) {
        Button button = new Button(page, SWT.PUSH);
        button.setText(label);
        button.addListener(SWT.Selection, event -> action.run());
        GridDataFactory.fillDefaults().applyTo(button);
    }

    List<SourceFile> files() {
        return found.files();
    }

    Path folder() {
        return Path.of(target.getText().strip());
    }

    private void read() {
        setPageComplete(false);
        String typed = source.getText().strip();
        reading.compute(() -> Import.of(typed), result -> {
            found = result;
            preview.setText(result.summary());
            if (!result.files().isEmpty() && target.getText().isBlank()) {
                target.setText(typed.replaceFirst("\\.\\w+$|[/\\\\]+$", "") + "-text");
            }
            judge();
        });
    }

    private void judge() {
        Optional<String> objection = files().isEmpty()
                ? Optional.of("There is nothing to import.")
                : NewPage.objectionToPlace(this::folder, files());
        setErrorMessage(objection.isPresent() ? objection.get() : null);
        setMessage("Writes " + files().size() + " files. The XML stays as it is.");
        setPageComplete(objection.isEmpty());
    }
}
