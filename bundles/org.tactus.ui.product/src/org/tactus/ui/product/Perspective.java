package org.tactus.ui.product;

import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.tactus.ui.debug.Layouts;

/** The overview, with the welcome above the graphs. */
public final class Perspective implements IPerspectiveFactory {
    public static final String ID = "org.tactus.ui.product.perspective";

    @Override
    @NonNullByDefault({})
    public void createInitialLayout(IPageLayout layout) {
        layout.setEditorOnboardingText("Open a program to verify it.");
        Stream.of("openFile", "new", "manual")
                .forEach(command -> layout.addEditorOnboardingCommandId("org.tactus.ui.product." + command));

        Layouts.overview(layout, FilesView.ID, ProblemsView.ID);
        layout.createPlaceholderFolder("welcome", IPageLayout.TOP, 0.27f, Layouts.RIGHT)
                .addPlaceholder(WelcomeView.ID);
    }
}
