package org.tactus.ui.editor.support;

import java.util.Locale;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Control;

/** The colours of Tactus. The theme gives their values, and the user may change them. */
public enum Palette {
    KEYWORD,
    OPERATOR,
    TYPE,
    LITERAL,
    LABEL,
    COMMENT,
    DEAD,
    HOLDS,
    VIOLATED,
    BOUNDED,
    MUTED,
    IDLE,
    ACCENT,
    CHANGE,
    RESUMED,
    FIRED,
    REACHED,
    PAPER,
    INK;

    private final String id = "org.tactus.ui." + name().toLowerCase(Locale.ROOT);

    public Color color() {
        return JFaceResources.getColorRegistry().get(id);
    }

    /** Makes it the background of the control. The dark theme would otherwise put its own grey over it. */
    public void fill(Control control) {
        control.setData("org.eclipse.e4.ui.css.disabled", true);
        control.setBackground(color());
    }

    /** The dark theme gives all buttons one colour, switched off or not. */
    public static void showEnablement(Control button) {
        Color color = (button.getEnabled() ? INK : IDLE).color();
        // The theme colours a new button once more before it first shows.
        UiThread.later(() -> {
            if (!button.isDisposed()) {
                button.setForeground(color);
            }
        });
    }
}
