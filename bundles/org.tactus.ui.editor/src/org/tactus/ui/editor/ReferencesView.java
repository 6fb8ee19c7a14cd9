package org.tactus.ui.editor;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.StyledCellLabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.part.ViewPart;
import org.eclipse.ui.texteditor.ITextEditor;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.ui.editor.sources.SourceEditors;
import org.tactus.ui.editor.sources.SourceFolder;
import org.tactus.ui.editor.support.RowCursor;
import org.tactus.verifier.editing.References;

/** The result of Find References, a row for each place. A click shows the place, and Enter goes there. */
@NonNullByDefault({})
public final class ReferencesView extends ViewPart {
    public static final String ID = "org.tactus.ui.editor.references";

    private record Row(Span place, SourceFile source, boolean declares) {}

    private TableViewer table;
    private SourceFolder folder = SourceFolder.NONE;

    @Override
    public void createPartControl(Composite parent) {
        table = new TableViewer(parent, SWT.SINGLE | SWT.FULL_SELECTION | SWT.VIRTUAL);
        table.setContentProvider(ArrayContentProvider.getInstance());
        table.setLabelProvider(new Labels());
        table.getTable().addListener(SWT.Selection, event -> reveal(false));
        table.getTable().addListener(SWT.DefaultSelection, event -> reveal(true));
        setContentDescription("Put the caret on a name, and choose Navigate > Find References.");
    }

    @Override
    public void setFocus() {
        table.getControl().setFocus();
    }

    void show(Usage usage) {
        References references = usage.references();
        folder = usage.folder();
        // A declaration in a standard block is in none of the files.
        List<Row> rows = references.places().stream()
                .flatMap(place -> folder.find(place.file()).stream()
                        .map(source ->
                                new Row(place, source, references.declarations().contains(place))))
                .toList();
        table.setInput(rows);
        RowCursor.park(table.getTable());
        setContentDescription(references.name() + ": " + usage.extent());
    }

    private void reveal(boolean activate) {
        if (table.getStructuredSelection().getFirstElement() instanceof Row row) {
            IFile file = folder.fileNamed(row.source().name());
            if (file.exists()) {
                SourceEditors.open(getSite().getPage(), new FileEditorInput(file), activate)
                        .ifPresent(editor -> select(editor, row));
            }
        }
    }

    private void select(ITextEditor editor, Row row) {
        SourceFile now = new SourceFile(
                row.source().name(), SourceEditors.documentOf(editor).get());
        Optional<Span> place = References.follow(row.place(), row.source(), now);
        place.ifPresent(found -> editor.selectAndReveal(found.offset(), found.length()));
        getViewSite()
                .getActionBars()
                .getStatusLineManager()
                .setErrorMessage(place.isPresent() ? null : "That line has changed since the search.");
    }

    private static final class Labels extends StyledCellLabelProvider {
        private static final StyledString.Styler NAME =
                StyledString.createColorRegistryStyler("org.tactus.ui.ink", "org.tactus.ui.change");

        @Override
        public void update(ViewerCell cell) {
            Row row = (Row) cell.getElement();
            Span place = row.place();
            String line = row.source().line(place.line());
            int start = place.column() - 1;
            StyledString label = new StyledString(
                            place.file() + ":" + place.line() + "   ", StyledString.QUALIFIER_STYLER)
                    .append(line.substring(0, start).stripLeading().replaceAll("\\s+", " "))
                    .append(line.substring(start, start + place.length()), NAME)
                    .append(line.substring(start + place.length()).replaceAll("\\s+", " "))
                    .append(row.declares() ? "   declaration" : "", StyledString.QUALIFIER_STYLER);
            cell.setText(label.getString());
            cell.setStyleRanges(label.getStyleRanges());
        }
    }
}
