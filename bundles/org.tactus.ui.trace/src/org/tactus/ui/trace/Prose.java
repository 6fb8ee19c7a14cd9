package org.tactus.ui.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.tactus.ui.editor.support.Palette;

/** A text under construction, with styles and links. A link carries its action as the data of its range. */
public final class Prose {
    private static final Pattern QUOTE = Pattern.compile("`([^`]+)`");

    private final StringBuilder text = new StringBuilder();
    private final List<StyleRange> styles = new ArrayList<>();

    public Prose plain(String words) {
        return colored(words, Palette.INK);
    }

    public Prose colored(String words, Palette palette) {
        append(words, palette);
        return this;
    }

    public Prose strong(String words, Palette palette) {
        append(words, palette).fontStyle = SWT.BOLD;
        return this;
    }

    public Prose code(String words) {
        append(words, Palette.INK).font = JFaceResources.getTextFont();
        return this;
    }

    /** A message that may quote code in backticks. */
    public Prose message(String words) {
        Matcher quote = QUOTE.matcher(words);
        int end = 0;
        while (quote.find()) {
            plain(words.substring(end, quote.start())).code(quote.group(1));
            end = quote.end();
        }
        return plain(words.substring(end));
    }

    public Prose link(String words, Runnable action) {
        StyleRange style = append(words, Palette.ACCENT);
        style.underline = true;
        style.underlineStyle = SWT.UNDERLINE_LINK;
        style.data = action;
        return this;
    }

    /** Starts a new line, unless the text is empty. */
    public Prose line() {
        if (!text.isEmpty()) {
            text.append('\n');
        }
        return this;
    }

    /** Starts a line with a label. */
    public Prose fact(String label) {
        return line().colored(label + ": ", Palette.MUTED);
    }

    /** A text that shows prose, and follows a link on a click or on Enter. */
    public static StyledText createText(Composite parent, int style) {
        StyledText widget = new StyledText(parent, style | SWT.READ_ONLY | SWT.WRAP);
        widget.setMargins(8, 6, 8, 6);
        widget.setLineSpacing(2);
        widget.setAlwaysShowScrollBars(false);
        Palette.PAPER.fill(widget);
        widget.setForeground(Palette.INK.color());
        widget.addListener(SWT.MouseUp, event -> follow(widget, widget.getOffsetAtPoint(new Point(event.x, event.y))));
        widget.addListener(
                SWT.KeyDown, event -> follow(widget, event.character == SWT.CR ? widget.getCaretOffset() : -1));
        return widget;
    }

    public void showIn(StyledText widget) {
        if (!widget.getText().contentEquals(text)) {
            widget.setText(text.toString());
        }
        widget.setStyleRanges(styles.toArray(StyleRange[]::new));
    }

    private static void follow(StyledText widget, int offset) {
        StyleRange style = 0 <= offset && offset < widget.getCharCount() ? widget.getStyleRangeAtOffset(offset) : null;
        if (style != null && style.data instanceof Runnable action) {
            action.run();
        }
    }

    private StyleRange append(String words, Palette palette) {
        StyleRange style = new StyleRange(text.length(), words.length(), palette.color(), null);
        text.append(words);
        styles.add(style);
        return style;
    }
}
