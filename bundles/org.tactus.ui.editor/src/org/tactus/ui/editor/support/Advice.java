package org.tactus.ui.editor.support;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Tree;

/** Says what to do next in a tree that is empty. */
public final class Advice {
    private static final int MARGIN = 12;

    private Advice() {}

    public static void offer(Tree tree, String sentence) {
        Label label = new Label(tree, SWT.WRAP | SWT.CENTER);
        label.setText(sentence);
        // The theme may give the tree another colour than the label.
        Palette.PAPER.fill(tree);
        Palette.PAPER.fill(label);
        label.setForeground(Palette.MUTED.color());
        // A tree tells nobody of its items, but it paints when they change.
        tree.addPaintListener(event -> UiThread.later(() -> place(label, tree)));
    }

    private static void place(Label label, Tree tree) {
        if (!tree.isDisposed()) {
            Rectangle area = tree.getClientArea();
            int width = Math.max(1, area.width - 2 * MARGIN);
            int height = label.computeSize(width, SWT.DEFAULT).y;
            label.setVisible(tree.getItemCount() == 0);
            label.setBounds(MARGIN, Math.max(0, (area.height - height) / 2), width, height);
        }
    }
}
