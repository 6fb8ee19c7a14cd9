package org.tactus.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tactus.ui.tests.Workbench.await;
import static org.tactus.ui.tests.Workbench.page;

import java.io.IOException;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tactus.ui.editor.options.Launches;
import org.tactus.ui.editor.options.Setting;
import org.tactus.ui.verification.Verifications;

class LaunchTest {
    /** As format version 1 has it on the disk. Every later release must read it. */
    private static final String STORED = """
<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<launchConfiguration type="org.tactus.verification">
    <stringAttribute key="bound" value="2"/>
    <stringAttribute key="engine" value="bmc"/>
    <intAttribute key="formatVersion" value="1"/>
    <stringAttribute key="program" value="%s"/>
</launchConfiguration>
""";

    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void oneProgramGetsOptionsOfItsOwnAndSharesThemWithItsRequirements() {
        page().activate(workbench.open("conveyor.il").part());
        Dialogs.use(() -> Workbench.run("org.tactus.ui.debug.configure"), dialog -> {
            Composite form = Dialogs.field(dialog, "Bound:", Text.class).getParent();
            await(
                    "the whole width of the form",
                    () -> form.toDisplay(form.getSize()).x < dialog.toDisplay(dialog.getClientArea().width, 0).x);
            Dialogs.field(dialog, "Bound:", Text.class).setText("many");
            Dialogs.awaitSays(dialog, "'many' is not a whole number");
            Dialogs.field(dialog, "Bound:", Text.class).setText("2");
            Dialogs.field(dialog, "Engine:", Combo.class).setText("bmc");
            Workbench.click(dialog, "Run");
        });
        await(
                "the verdicts",
                () -> Results.rows().contains("bounded no_restart")
                        && !Verifications.get().isRunning());
        Dialogs.use(
                () -> Results.follow("Change"),
                dialog -> assertEquals(
                        "2", Dialogs.field(dialog, "Bound:", Text.class).getText()));

        page().activate(workbench.open("conveyor.req").part());
        Results.verify();
        Results.assertSays("engine bmc, bound 2");
        page().activate(workbench.open("sorter.il").part());
        Results.verify();
        assertFalse(Results.text().contains("Options"), Results::text);
    }

    @Test
    void aStoredConfigurationOverridesThePreferences() throws IOException, CoreException {
        Editor editor = workbench.open("conveyor.il");
        workbench.write(
                "shallow.launch", STORED.formatted(editor.file().getLocation().toOSString()));
        editor.file().getParent().refreshLocal(IResource.DEPTH_ONE, null);
        // While another thread works on the workspace, the platform puts off telling of a new file.
        await("the configuration to be known", () -> Launches.existsFor(editor.file()));
        Setting.store().setValue(Setting.BOUND.key(), "9");
        Setting.store().setValue(Setting.TIMEOUT.key(), "5m");
        Results.verify();
        Results.assertSays("engine bmc, bound 2, timeout 5m");
        assertTrue(Results.rows().contains("bounded no_restart"));
    }
}
