package org.tactus.ui.product;

import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.tactus.ui.trace.MicroStepsView;
import org.tactus.ui.trace.TableView;
import org.tactus.ui.trace.WaveView;
import org.tactus.ui.trace.WhyView;
import org.tactus.ui.verification.ResultsView;
import org.tactus.ui.verification.SimulatorView;

/** The call stack takes the place of the files, and variables and breakpoints that of the graphs. */
public final class DebugPerspective implements IPerspectiveFactory {
    @Override
    @NonNullByDefault({})
    public void createInitialLayout(IPageLayout layout) {
        String editors = layout.getEditorArea();
        IFolderLayout left = layout.createFolder("left", IPageLayout.LEFT, 0.25f, editors);
        left.addView(IDebugUIConstants.ID_DEBUG_VIEW);
        left.addView(FilesView.ID);
        left.addPlaceholder(IPageLayout.ID_OUTLINE);
        IFolderLayout results = layout.createFolder("results", IPageLayout.BOTTOM, 0.36f, "left");
        results.addView(ResultsView.ID);
        results.addView(SimulatorView.ID);
        layout.createFolder("right", IPageLayout.RIGHT, 0.66f, editors).addView(IDebugUIConstants.ID_VARIABLE_VIEW);
        layout.createFolder("watches", IPageLayout.BOTTOM, 0.55f, "right")
                .addView(IDebugUIConstants.ID_EXPRESSION_VIEW);
        layout.createFolder("breakpoints", IPageLayout.BOTTOM, 0.55f, "watches")
                .addView(IDebugUIConstants.ID_BREAKPOINT_VIEW);
        IFolderLayout bottom = layout.createFolder("bottom", IPageLayout.BOTTOM, 0.68f, editors);
        bottom.addView(TableView.ID);
        bottom.addView(WaveView.ID);
        bottom.addView(MicroStepsView.ID);
        bottom.addView(WhyView.ID);
        bottom.addPlaceholder("org.tactus.*");
    }
}
