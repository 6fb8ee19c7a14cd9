package org.tactus.ui.product;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.views.markers.MarkerSupportView;

/** The problems as a plain list. The platform's own view hides them in closed groups. */
public final class ProblemsView extends MarkerSupportView {
    public static final String ID = "org.tactus.ui.product.problems";

    public ProblemsView() {
        super(ID);
    }

    @Override
    @NonNullByDefault({})
    public void createPartControl(Composite parent) {
        super.createPartControl(parent);
        Tree tree = ((TreeViewer) getSite().getSelectionProvider()).getTree();
        tree.addListener(SWT.Resize, event -> shareWidth(tree));
    }

    /** The platform's widths cut the description off, and leave half of the view to a line number. */
    private static void shareWidth(Tree tree) {
        int sixth = tree.getClientArea().width / 6;
        for (int column = 0; column < tree.getColumnCount(); column++) {
            tree.getColumn(column).setWidth(column == 0 ? 4 * sixth : sixth);
        }
    }
}
