package org.tactus.ui.debug;

import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.tactus.ui.trace.FlowView;
import org.tactus.ui.trace.GraphView;
import org.tactus.ui.trace.MicroStepsView;
import org.tactus.ui.trace.SpaceView;
import org.tactus.ui.trace.TableView;
import org.tactus.ui.trace.WaveView;
import org.tactus.ui.trace.WhyView;
import org.tactus.ui.verification.ResultsView;
import org.tactus.ui.verification.SimulatorView;

/** Where the views lie. The workbench around them names its own views for files and problems. */
public final class Layouts {
    /** The folder of the graphs. */
    public static final String RIGHT = "right";

    private Layouts() {}

    /** Files and results on the left, the source above its table in the middle, and the graphs on the right. */
    public static void overview(IPageLayout layout, String files, String problems) {
        String editors = layout.getEditorArea();
        IFolderLayout left = layout.createFolder("left", IPageLayout.LEFT, 0.22f, editors);
        left.addView(files);
        left.addView(IPageLayout.ID_OUTLINE);
        IFolderLayout results = layout.createFolder("results", IPageLayout.BOTTOM, 0.29f, "left");
        results.addView(ResultsView.ID);
        results.addView(SimulatorView.ID);
        IFolderLayout right = layout.createFolder(RIGHT, IPageLayout.RIGHT, 0.66f, editors);
        right.addView(GraphView.ID);
        right.addView(FlowView.ID);
        right.addView(SpaceView.ID);
        IFolderLayout bottom = layout.createFolder("bottom", IPageLayout.BOTTOM, 0.64f, editors);
        bottom.addView(TableView.ID);
        bottom.addView(WaveView.ID);
        bottom.addView(WhyView.ID);
        bottom.addView(MicroStepsView.ID);
        bottom.addView(problems);
        bottom.addPlaceholder("org.tactus.ui.editor.references");
    }

    /** The call stack takes the place of the files, and variables and breakpoints that of the graphs. */
    public static void debugger(IPageLayout layout, String files) {
        String editors = layout.getEditorArea();
        IFolderLayout left = layout.createFolder("left", IPageLayout.LEFT, 0.25f, editors);
        left.addView(IDebugUIConstants.ID_DEBUG_VIEW);
        left.addView(files);
        left.addPlaceholder(IPageLayout.ID_OUTLINE);
        IFolderLayout results = layout.createFolder("results", IPageLayout.BOTTOM, 0.36f, "left");
        results.addView(ResultsView.ID);
        results.addView(SimulatorView.ID);
        layout.createFolder(RIGHT, IPageLayout.RIGHT, 0.62f, editors).addView(IDebugUIConstants.ID_VARIABLE_VIEW);
        layout.createFolder("watches", IPageLayout.BOTTOM, 0.55f, RIGHT).addView(IDebugUIConstants.ID_EXPRESSION_VIEW);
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
