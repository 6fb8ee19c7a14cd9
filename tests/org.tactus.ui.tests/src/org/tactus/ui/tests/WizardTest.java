package org.tactus.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tactus.ui.tests.Workbench.await;
import static org.tactus.ui.tests.Workbench.awaitEqual;
import static org.tactus.ui.tests.Workbench.page;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.runtime.IPath;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tactus.ui.product.Folders;

class WizardTest {
    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void aNewProjectOpensAndItsRequirementHolds() throws IOException {
        Path place = workbench.write("empty.txt", "").getParent();
        Dialogs.use(() -> Workbench.run("org.tactus.ui.product.new(kind=project)"), wizard -> {
            Dialogs.field(wizard, "In folder:", Text.class).setText(place.toString());
            Dialogs.field(wizard, "Name:", Text.class).setText("2nd kiln");
            Dialogs.awaitSays(wizard, "A name starts with a letter");
            Dialogs.field(wizard, "Name:", Text.class).setText("kiln");
            Dialogs.awaitSays(wizard, "Writes kiln.il and kiln.req");
            Workbench.click(wizard, "Finish");
        });
        awaitEqual("kiln.il", () -> page().getActiveEditor().getTitle());
        Results.verify();
        assertEquals(List.of("holds stop_wins"), Results.rows());
        Folders.close((IFolder) Editor.active().file().getParent());
        await("the folder to close", () -> page().getEditorReferences().length == 1);
    }

    @Test
    void anImportSaysWhatItCannotReadAndOpensTheProgramAsText() throws IOException {
        Path xml = workbench.write("export/plc.xml", """
                <project><types><pous>
                <pou name="drawn" pouType="functionBlock"><body><LD/></body></pou>
                <pou name="blink" pouType="program"><interface><outputVars><variable name="lamp"><type><BOOL/></type>
                </variable></outputVars></interface><body><ST>lamp := NOT lamp;</ST></body></pou>
                </pous></types></project>""");
        workbench.openFolder();
        Dialogs.use(() -> Workbench.run("org.tactus.ui.product.import"), wizard -> {
            Dialogs.field(wizard, "From:", Text.class).setText(xml.toString());
            Dialogs.awaitSays(wizard, "drawn has a body in LD");
            Workbench.click(wizard, "Finish");
        });
        awaitEqual("blink.st", () -> page().getActiveEditor().getTitle());
        assertEquals("export", Editor.active().file().getParent().getParent().getName());
        assertEquals(
                "PROGRAM blink\nVAR_OUTPUT\n    lamp : BOOL;\nEND_VAR\n\nlamp := NOT lamp;\nEND_PROGRAM\n",
                Editor.active().text());
    }

    @Test
    void aNewFileGoesBesideTheOpenOneAndOverwritesNothing() {
        page().activate(workbench.open("conveyor.il").part());
        Dialogs.use(() -> Workbench.run("org.tactus.ui.product.new(kind=REQUIREMENTS)"), wizard -> {
            Dialogs.awaitSays(wizard, "conveyor.req exists already");
            Dialogs.field(wizard, "Name:", Text.class).setText("motor.REQ");
            Workbench.click(wizard, "Finish");
        });
        awaitEqual("motor.req", () -> page().getActiveEditor().getTitle());
        assertTrue(Editor.active().file().getParent().exists(IPath.fromOSString("motor.il")));
    }
}
