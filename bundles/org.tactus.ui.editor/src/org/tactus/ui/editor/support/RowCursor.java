package org.tactus.ui.editor.support;

import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Tree;

/**
 * When a list of single choice whose keyboard cursor is on no row gets the focus, GTK selects the first row as if the user had. So a list that acts on
 * its selection parks the cursor whenever it is filled.
 */
public final class RowCursor {
    private RowCursor() {}

    public static void park(Tree tree) {
        if (tree.getItemCount() > 0 && tree.getSelectionCount() == 0) {
            tree.setSelection(tree.getItem(0));
            tree.deselectAll();
        }
    }

    public static void park(Table table) {
        if (table.getItemCount() > 0 && table.getSelectionCount() == 0) {
            table.setSelection(0);
            table.deselectAll();
        }
    }
}
