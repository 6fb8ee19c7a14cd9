package org.tactus.ui.guest;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.tactus.ui.debug.Layouts;

/** The product's layouts, with the platform's own views for files and problems. */
@NonNullByDefault({})
public final class Perspectives {
    private Perspectives() {}

    /** For editing and verifying. */
    public static final class Overview implements IPerspectiveFactory {
        @Override
        public void createInitialLayout(IPageLayout layout) {
            Layouts.overview(layout, IPageLayout.ID_PROJECT_EXPLORER, IPageLayout.ID_PROBLEM_VIEW);
        }
    }

    /** With the call stack and the variables. */
    public static final class Debugging implements IPerspectiveFactory {
        @Override
        public void createInitialLayout(IPageLayout layout) {
            Layouts.debugger(layout, IPageLayout.ID_PROJECT_EXPLORER);
        }
    }
}
