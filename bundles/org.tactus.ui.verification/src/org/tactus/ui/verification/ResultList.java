package org.tactus.ui.verification;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jface.layout.PixelConverter;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.tactus.model.result.Result;
import org.tactus.ui.editor.support.Icons;
import org.tactus.ui.editor.support.Palette;
import org.tactus.ui.editor.support.RowCursor;

/** A row for each result. A double click opens the requirement. */
final class ResultList {
    private final Table table;
    private List<Result> shown = List.of();
    private boolean shownStale;

    ResultList(Composite parent, Consumer<Result> choose, Consumer<Result> open) {
        Composite holder = new Composite(parent, SWT.NONE);
        TableColumnLayout columns = new TableColumnLayout();
        holder.setLayout(columns);
        table = new Table(holder, SWT.SINGLE | SWT.FULL_SELECTION | SWT.NO_SCROLL | SWT.V_SCROLL);
        PixelConverter sizes = new PixelConverter(table);
        columns.setColumnData(
                new TableColumn(table, SWT.LEFT), new ColumnPixelData(sizes.convertWidthInCharsToPixels(14)));
        columns.setColumnData(new TableColumn(table, SWT.LEFT), new ColumnWeightData(1));
        table.addListener(SWT.Selection, event -> selected().ifPresent(choose));
        table.addListener(SWT.DefaultSelection, event -> selected().ifPresent(open));
    }

    /** Keeps the rows that are already there, so that results can be read while more arrive. */
    void show(List<Result> results, Optional<Result> chosen, boolean stale) {
        boolean grown = results.size() >= shown.size()
                && results.subList(0, shown.size()).equals(shown);
        if (!grown || stale != shownStale) {
            table.removeAll();
        }
        int kept = table.getItemCount();
        results.subList(kept, results.size()).forEach(result -> addRow(result, stale));
        if (kept == 0) {
            RowCursor.park(table);
        }
        shown = List.copyOf(results);
        shownStale = stale;
        if (!selected().equals(chosen)) {
            table.setSelection(chosen.map(shown::indexOf).orElse(-1));
        }
    }

    boolean setFocus() {
        return table.setFocus();
    }

    private Optional<Result> selected() {
        int index = table.getSelectionIndex();
        return index < 0 ? Optional.empty() : Optional.of(shown.get(index));
    }

    private void addRow(Result result, boolean stale) {
        Look look = Look.of(result);
        TableItem row = new TableItem(table, SWT.NONE);
        row.setImage(0, stale ? Icons.of(Look.class).image("stale") : look.image());
        row.setText(0, look.word());
        row.setForeground(0, (stale ? Palette.MUTED : look.palette()).color());
        row.setText(1, result.getName() + (result.getWarnings().isEmpty() ? "" : "  ⚠"));

        row.setForeground(1, (stale ? Palette.MUTED : Palette.INK).color());
    }
}
