package org.tactus.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.tactus.ui.tests.Workbench.await;
import static org.tactus.ui.tests.Workbench.awaitEqual;
import static org.tactus.ui.tests.Workbench.page;
import static org.tactus.ui.tests.Workbench.press;
import static org.tactus.ui.tests.Workbench.widgets;

import java.io.IOException;
import java.util.List;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tactus.ui.verification.Verifications;

class CompareTest {
    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void aRewriteInAnotherFolderIsSteppedInBothSourcesAndComparedAgainOnceMended() throws IOException {
        workbench.write("before/latch.il", """
                PROGRAM latch VAR_INPUT start, stop : BOOL; END_VAR VAR_OUTPUT motor : BOOL; END_VAR
                LD start
                OR motor
                ANDN stop
                ST motor
                END_PROGRAM
                """);
        workbench.write("after/latch.il", """
                PROGRAM latch VAR_INPUT start, stop : BOOL; END_VAR VAR_OUTPUT motor : BOOL; END_VAR
                motor := start OR motor AND NOT stop;
                END_PROGRAM
                """);
        workbench.openFolder();
        Editor editor = workbench.open("after/latch.il");
        page().activate(editor.part());

        Dialogs.use(() -> Workbench.run("org.tactus.ui.verification.compare"), dialog -> {
            widgets(dialog, Text.class).get(0).setText("latch.il*before");
            Table list = widgets(dialog, Table.class).get(0);
            await("the one choice", () -> list.getItemCount() == 1 && list.getSelectionCount() == 1);
            Workbench.click(dialog, "OK");
        });
        Results.awaitEnd();

        assertEquals(List.of("violated same_outputs"), Results.rows());
        awaitEqual("motor := start OR motor AND NOT stop;", editor::currentInstruction);
        press("M2+F6");
        awaitEqual("before", () -> Editor.active().file().getParent().getName());

        editor.replace("start OR motor", "(start OR motor)");
        await("the stale mark", () -> Verifications.get().isStale());
        Results.follow("Verify again");
        Results.awaitEnd();
        assertEquals(List.of("holds same_outputs"), Results.rows());
    }
}
