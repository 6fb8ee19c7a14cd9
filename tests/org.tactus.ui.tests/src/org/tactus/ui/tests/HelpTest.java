package org.tactus.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tactus.ui.tests.Workbench.await;
import static org.tactus.ui.tests.Workbench.awaitEqual;
import static org.tactus.ui.tests.Workbench.page;
import static org.tactus.ui.tests.Workbench.press;
import static org.tactus.ui.tests.Workbench.widgets;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tactus.ui.product.WelcomeView;
import org.tactus.ui.product.help.Manual;
import org.tactus.ui.trace.Playback;

class HelpTest {
    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void theWelcomeLeadsFromTheFaultToTheProof() {
        // The welcome would skip its first step after an earlier test's conveyor.
        page().activate(workbench.open("motor.il").part());
        Results.verify();
        Editor editor = workbench.open("conveyor.il");
        page().activate(editor.part());
        page().hideView(page().findViewReference(WelcomeView.ID));
        follow("Verify", "Step through the fault");
        awaitEqual("ST belt", editor::currentInstruction);
        follow("a cycle back", "2 of 5");
        awaitEqual(
                2,
                () -> Playback.get().scene().orElseThrow().moment().position().step());
        follow("Next", "Ask why");
        follow("Next", "ANDN alarm");
        editor.replace("ANDN  e_stop", "ANDN  alarm");
        follow("verify again", "Go on with your own");
        Results.follow(welcome(), "Close");
        assertNull(page().findViewReference(WelcomeView.ID));
    }

    @Test
    void theManualIsSearchedAndItsLinksAreFollowed() {
        Dialogs.use(() -> press("F1"), manual -> {
            StyledText text = widgets(manual, StyledText.class).get(0);
            assertTrue(text.getText().startsWith("Getting started"));
            Results.follow(List.of(text), "The editors");
            assertFalse(text.getText().startsWith("Getting started"));

            widgets(manual, Text.class).get(0).setText("Kurshan");
            assertTrue(text.getText().contains("Command: --without localization"));

            widgets(manual, Text.class).get(0).setText("WEAK topological");
            assertEquals("weak topological", text.getSelectionText());
            assertTrue(widgets(manual, Table.class).get(0).getItemCount()
                    < Manual.pages().size());
        });
    }

    @Test
    void everyLinkBetweenThePagesLeadsToAHeading() {
        Map<String, Manual.Page> pages = Manual.pages().stream()
                .collect(Collectors.toMap(page -> page.path().getPath(), page -> page));
        assertEquals(
                List.of(),
                pages.values().stream()
                        .flatMap(page -> page.links().stream())
                        .filter(link -> !link.isAbsolute()
                                && link.getPath().startsWith("docs/")
                                && link.getPath().endsWith(".md"))
                        .filter(link -> !pages.containsKey(link.getPath())
                                || link.getFragment() != null
                                        && !pages.get(link.getPath()).anchors().contains(link.getFragment()))
                        .toList());
    }

    private static void follow(String link, String then) {
        Results.follow(welcome(), link);
        await(then, () -> welcome().get(0).getText().contains(then));
    }

    private static List<StyledText> welcome() {
        return widgets(WelcomeView.ID, StyledText.class);
    }
}
