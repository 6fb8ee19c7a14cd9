package org.tactus.ui.trace;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ProgressBar;

/** A bar with a Cancel button, for a grid. It takes no room while it is hidden. */
public final class ProgressRow extends Composite {
    private static final int PATIENCE_MILLIS = 400;

    private final ProgressBar bar;
    private final Runnable appear = () -> {
        if (!isDisposed()) {
            show(true);
            getParent().layout(true);
        }
    };

    /** @param style of the bar */
    public ProgressRow(Composite parent, int style, Runnable onCancel) {
        super(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(2).applyTo(this);
        GridDataFactory.fillDefaults().applyTo(this);
        bar = new ProgressBar(this, style);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .applyTo(bar);
        Button cancel = new Button(this, SWT.PUSH);
        cancel.setText("Cancel");
        cancel.addListener(SWT.Selection, event -> onCancel.run());
    }

    public void advance(int done, int all) {
        bar.setMaximum(Math.max(1, all));
        bar.setSelection(done);
    }

    /** The parent must then be laid out. */
    public void show(boolean shown) {
        setVisible(shown);
        ((GridData) getLayoutData()).exclude = !shown;
    }

    /** For work that is mostly over before anyone could cancel it, when the bar would only make the view jump. */
    public void showIfItLasts(boolean busy) {
        show(false);
        getParent().layout(true);
        getDisplay().timerExec(busy ? PATIENCE_MILLIS : -1, appear);
    }
}
