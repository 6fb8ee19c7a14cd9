package org.tactus.ui.product;

import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.tactus.ui.trace.FlowView;
import org.tactus.ui.trace.GraphView;
import org.tactus.ui.trace.MicroStepsView;
import org.tactus.ui.trace.SpaceView;
import org.tactus.ui.trace.TableView;
import org.tactus.ui.trace.WaveView;
import org.tactus.ui.trace.WhyView;
import org.tactus.ui.verification.ResultsView;
import org.tactus.ui.verification.SimulatorView;

/** Files and results on the left, the source above its table in the middle, and the graphs on the right. */
public final class Perspective implements IPerspectiveFactory {
    public static final String ID = "org.tactus.ui.product.perspective";

    @Override
    @NonNullByDefault({})
    public void createInitialLayout(IPageLayout layout) {
        layout.setEditorOnboardingText("Open a program to verify it.");
        Stream.of("openFile", "new", "manual")
                .forEach(command -> layout.addEditorOnboardingCommandId("org.tactus.ui.product." + command));

        String editors = layout.getEditorArea();
        IFolderLayout left = layout.createFolder("left", IPageLayout.LEFT, 0.22f, editors);
        left.addView(FilesView.ID);
        left.addView(IPageLayout.ID_OUTLINE);
        IFolderLayout results = layout.createFolder("results", IPageLayout.BOTTOM, 0.29f, "left");
        results.addView(ResultsView.ID);
        results.addView(SimulatorView.ID);
        IFolderLayout right = layout.createFolder("right", IPageLayout.RIGHT, 0.66f, editors);
        right.addView(GraphView.ID);
        right.addView(FlowView.ID);
        right.addView(SpaceView.ID);
        layout.createPlaceholderFolder("welcome", IPageLayout.TOP, 0.27f, "right")
                .addPlaceholder(WelcomeView.ID);
        IFolderLayout bottom = layout.createFolder("bottom", IPageLayout.BOTTOM, 0.64f, editors);
        bottom.addView(TableView.ID);
        bottom.addView(WaveView.ID);
        bottom.addView(WhyView.ID);
        bottom.addView(MicroStepsView.ID);
        bottom.addView(ProblemsView.ID);
        bottom.addPlaceholder("org.tactus.ui.editor.references");
    }
}
