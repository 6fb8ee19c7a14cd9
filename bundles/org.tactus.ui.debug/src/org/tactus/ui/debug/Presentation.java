package org.tactus.ui.debug;

import org.eclipse.core.resources.IFile;
import org.eclipse.debug.core.model.IBreakpoint;
import org.eclipse.debug.core.model.IValue;
import org.eclipse.debug.ui.IDebugModelPresentation;
import org.eclipse.debug.ui.IValueDetailListener;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.part.FileEditorInput;
import org.tactus.ui.editor.sources.SourceEditors;
import org.tactus.ui.editor.support.Icons;

/** The words and icons of the debugger's views. Null leaves one to the platform. */
@NonNullByDefault({})
public final class Presentation extends LabelProvider implements IDebugModelPresentation {
    @Override
    public String getText(Object element) {
        if (element instanceof RunElement part) {
            return part.label();
        } else if (element instanceof SourceBreakpoint breakpoint) {
            return breakpoint.label();
        }
        return element instanceof VariableWatchpoint watchpoint ? watchpoint.label() : null;
    }

    @Override
    public Image getImage(Object element) {
        if (element instanceof IBreakpoint breakpoint) {
            return Icons.of(Presentation.class).image(iconOf(breakpoint));
        } else if (element instanceof RunVariable variable) {
            // The same as in the outline.
            return Icons.of(Icons.class)
                    .image(
                            switch (variable.variable().direction()) {
                                case INPUT -> "symbols/input";
                                case OUTPUT -> "symbols/output";
                                case INTERNAL -> "symbols/variable";
                            });
        }
        return null;
    }

    private static String iconOf(IBreakpoint breakpoint) {
        if (!Breakpoints.isEnabled(breakpoint)) {
            return "disabled";
        } else if (breakpoint instanceof SourceBreakpoint line) {
            return line.condition().isEmpty() ? "breakpoint" : "conditional";
        }
        return "watchpoint";
    }

    @Override
    public IEditorInput getEditorInput(Object element) {
        return element instanceof SourceBreakpoint breakpoint
                ? new FileEditorInput((IFile) breakpoint.getMarker().getResource())
                : null;
    }

    @Override
    public String getEditorId(IEditorInput input, Object element) {
        return SourceEditors.GENERIC_EDITOR;
    }

    @Override
    public void computeDetail(IValue value, IValueDetailListener listener) {
        listener.detailComputed(value, value instanceof RunValue known ? known.getValueString() : null);
    }

    /** There is only one way to show each element. */
    @Override
    public void setAttribute(String attribute, Object value) {}
}
