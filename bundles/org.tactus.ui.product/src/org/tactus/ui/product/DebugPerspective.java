package org.tactus.ui.product;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.tactus.ui.debug.Layouts;

/** The debugger's layout. */
public final class DebugPerspective implements IPerspectiveFactory {
    @Override
    @NonNullByDefault({})
    public void createInitialLayout(IPageLayout layout) {
        Layouts.debugger(layout, FilesView.ID);
    }
}
