package org.tactus.ui.trace;

import java.util.Optional;
import java.util.function.Function;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.tactus.ui.editor.support.Palette;

/** The inside of a view: its content, or while it has none, a sentence in its middle that says why or what to do. */
public final class Book extends Composite {
    private static final int MARGIN = 24;

    private final StackLayout pages = new StackLayout();
    private final Canvas empty;
    private final Control content;
    private String sentence = "";

    Book(Composite parent, Function<Composite, Control> createContent) {
        super(parent, SWT.NONE);
        setLayout(pages);
        empty = new Canvas(this, SWT.NONE);
        empty.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = sentence));
        empty.addPaintListener(event -> paint(event.gc, empty.getClientArea()));
        // Only a canvas that listens to keys takes the focus, to hand it on to the content.
        empty.addListener(SWT.KeyDown, event -> {});
        content = createContent.apply(this);
        pages.topControl = empty;
    }

    /** The sentence, if it is on view. */
    public Optional<String> advice() {
        return pages.topControl == empty ? Optional.of(sentence) : Optional.empty();
    }

    void advise(String advice) {
        sentence = advice;
        empty.redraw();
        turnTo(empty);
    }

    void showContent() {
        turnTo(content);
    }

    @Override
    public boolean setFocus() {
        return pages.topControl.setFocus();
    }

    private void turnTo(Control page) {
        if (pages.topControl != page) {
            boolean focused = empty.isFocusControl();
            pages.topControl = page;
            layout();
            if (focused) {
                page.setFocus();
            }
        }
    }

    private void paint(GC gc, Rectangle area) {
        gc.setBackground(Palette.PAPER.color());
        gc.fillRectangle(area);

        TextLayout layout = new TextLayout(gc.getDevice());
        layout.setFont(gc.getFont());
        layout.setText(sentence);
        layout.setAlignment(SWT.CENTER);
        layout.setWidth(Math.max(1, area.width - 2 * MARGIN));
        gc.setForeground(Palette.MUTED.color());
        layout.draw(gc, MARGIN, Math.max(0, (area.height - layout.getBounds().height) / 2));
        layout.dispose();
    }
}
