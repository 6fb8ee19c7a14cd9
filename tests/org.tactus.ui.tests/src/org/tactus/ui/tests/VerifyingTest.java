package org.tactus.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tactus.ui.tests.Workbench.await;
import static org.tactus.ui.tests.Workbench.awaitEqual;
import static org.tactus.ui.tests.Workbench.page;
import static org.tactus.ui.tests.Workbench.press;
import static org.tactus.ui.tests.Workbench.widgets;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.preference.PreferenceDialog;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.dialogs.PreferencesUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tactus.ui.editor.options.Setting;
import org.tactus.ui.editor.support.Palette;
import org.tactus.ui.trace.TableView;
import org.tactus.ui.verification.OptionsPage;
import org.tactus.ui.verification.ResultsView;
import org.tactus.ui.verification.Verifications;

class VerifyingTest {
    /** Its requirement fails after two thousand million cycles, which no engine will reach. */
    private static final String COUNTER = """
            PROGRAM counter
            VAR n : DINT; END_VAR
                LD  n
                ADD 1
                ST  n
            END_PROGRAM
            """;

    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void showsEachVerdictAndOpensOnTheViolatedOne() {
        workbench.open("conveyor.il");

        Results.verify();

        assertEquals(
                List.of(
                        "holds emergency_stop",
                        "violated no_restart",
                        "holds interlock",
                        "holds capacity",
                        "holds runs_empty"),
                Results.rows());
        Results.assertSays("1 violated, 4 hold");
        Results.assertSays("G (alarm -> !belt)");
        Results.assertSays("start, stop, e_stop, part_in, part_out");

        Results.choose("holds emergency_stop");
        Results.assertSays("G (e_stop -> !belt & !feeder)");
        Results.assertSays("Proved for all runs");
    }

    @Test
    void editMakesResultsStaleAndUnsavedTextIsVerified() {
        Editor editor = workbench.open("conveyor.il");
        Results.verify();

        editor.replace("ANDN  e_stop", "ANDN  alarm");
        await("stale results", () -> Results.text().contains("Stale"));
        Results.follow("Verify again");
        Results.awaitEnd();

        Results.assertSays("5 hold");
        assertFalse(Results.text().contains("Stale"));
        assertTrue(editor.part().isDirty());
    }

    @Test
    void deletingTheOpenProgramMakesResultsStale() throws IOException, CoreException {
        Editor editor = workbench.open("conveyor.il");
        Results.verify();
        IFile file = editor.file();
        Files.delete(file.getLocation().toPath());
        file.getParent().refreshLocal(IResource.DEPTH_ONE, null);
        await("stale results", () -> Results.text().contains("Stale"));
    }

    @Test
    void nothingToVerifyIsAdviceInTheWordsOfTheIde() throws IOException {
        workbench.write("counter.il", COUNTER);
        workbench.open("counter.il");
        Results.verify();
        Results.assertSays("Write them in counter.req");
        Results.assertSays("overflow");
        assertFalse(Results.text().contains("--spec") || Results.text().contains("Error"), Results::text);
    }

    @Test
    void quotedCodeHasNoBackticks() {
        workbench.open("conveyor.il");
        Results.verify();
        await("the reasons", () -> Results.text().contains("← R alarm did not write alarm"));
    }

    @Test
    void verdictNamesItsAssumptions() {
        workbench.open("conveyor.req").replace("require interlock", "assume calm: G !e_stop;\nrequire interlock");

        Results.verify();

        Results.assertSays("5 hold");
        Results.assertSays("Assumptions: calm");
    }

    @Test
    void boundedIsNeverShownAsAProof() {
        Setting.store().setValue(Setting.ENGINE.key(), "bmc");
        Setting.store().setValue(Setting.BOUND.key(), "2");
        workbench.open("conveyor.il");

        Results.verify();

        assertTrue(
                Results.rows().stream().allMatch(row -> row.startsWith("bounded")),
                Results.rows().toString());
        assertNotEquals(Palette.HOLDS.color(), Results.table().getItem(0).getForeground(0));
        Results.assertSays("Not proved");
        Results.assertSays("engine bmc, bound 2");
        assertFalse(Results.text().contains("hold"));
    }

    @Test
    void cancelEndsTheSearchAndTheNextOneWorks() throws IOException {
        openCounter();
        press("M1+F11");
        await("progress", () -> Results.text().contains("far"));

        Button cancel = widgets(ResultsView.ID, Button.class).get(0);
        assertEquals(0, cancel.getParent().getLocation().y, "no text of changing length lies above Cancel");
        cancel.notifyListeners(SWT.Selection, new Event());
        Results.awaitEnd();

        assertEquals(List.of("unknown far"), Results.rows());
        Results.assertSays("cancelled");
        workbench.open("pumps.il");
        Results.verify();
        Results.assertSays("4 hold");
    }

    @Test
    void shuttingDownLeavesNoSearchRunning() throws IOException {
        openCounter();
        press("M1+F11");
        await("progress", () -> Results.text().contains("far"));

        Verifications.get().shutDown();
        assertTrue(Stream.of(Job.getJobManager().find(null))
                .noneMatch(job -> job.getName().equals("Verifying counter.il")));
    }

    @Test
    void newVerificationReplacesOneThatRuns() throws IOException {
        openCounter();
        press("M1+F11");
        await("progress", () -> Results.text().contains("far"));

        workbench.open("pumps.il");
        Results.verify();

        Results.assertSays("pumps: 4 hold");
    }

    @Test
    void runningOutOfTimeIsUnknown() throws IOException {
        Setting.store().setValue(Setting.TIMEOUT.key(), "100ms");
        openCounter();

        Results.verify();

        assertEquals(List.of("unknown far"), Results.rows());
        Results.assertSays("out of time");
    }

    @Test
    void errorLinksToItsPlace() {
        Editor editor = workbench.open("conveyor.il");
        editor.replace("JMPCN drive", "JMPCN nowhere");

        Results.verify();
        Results.assertSays("conveyor.il is not verified");
        Results.follow("conveyor.il:");

        assertEquals("JMPCN nowhere", editor.selectedLine());
    }

    @Test
    void asksWhichOfSeveralUnitsIsMeant() throws IOException {
        workbench.write(
                "two.il", COUNTER + COUNTER.replace("counter", "divider").replace("ADD 1", "DIV n"));
        workbench.open("two.il");

        Results.verify();
        Results.follow("divider");
        Results.awaitEnd();

        Results.assertSays("divider: 1 violated");
    }

    @Test
    void verifiesACircuit() throws IOException {
        workbench.write("toggle.aag", "aag 1 0 1 0 0 1\n2 3\n2\n");
        workbench.open("toggle.aag");

        Results.verify();

        Results.assertSays("1 violated");
        awaitEqual(2, () -> widgets(TableView.ID, Table.class).get(0).getItemCount());
    }

    @Test
    void preferencePageRefusesAWrongValueAndStoresARightOne() {
        PreferenceDialog dialog = PreferencesUtil.createPreferenceDialogOn(
                page().getWorkbenchWindow().getShell(), OptionsPage.ID, null, null);
        OptionsPage options = (OptionsPage) dialog.getSelectedPage();
        Text timeout = widgets(options.getControl(), Text.class).stream()
                .filter(text -> text.getMessage().equals("60s"))
                .findFirst()
                .orElseThrow();

        timeout.setText("soon");
        assertFalse(options.isValid());
        assertTrue(options.getErrorMessage().contains("'soon'"));

        timeout.setText("5m");
        assertTrue(options.isValid() && options.performOk());
        dialog.close();
        assertEquals("5m", Setting.store().getString(Setting.TIMEOUT.key()));
    }

    private void openCounter() throws IOException {
        workbench.write("counter.il", COUNTER);
        workbench.write("counter.req", "require far: G (n < 2000000000);");
        workbench.open("counter.il");
    }

    @Test
    void verdictsStandInTheMarginTurnStaleAndAreRenewedOnSave() {
        Editor editor = workbench.open("conveyor.req");
        Results.verify();
        awaitEqual(
                List.of("holds emergency_stop", "violated no_restart"),
                () -> marks(editor).stream().limit(2).toList());
        editor.replace("verify conveyor", "\n\nverify conveyor");
        editor.replace("G (alarm -> !belt)", "G (alarm -> !feeder)");
        awaitEqual(
                List.of("stale emergency_stop", "stale no_restart"),
                () -> marks(editor).stream().limit(2).toList());
        Setting.store().setValue(Verifications.ON_SAVE, true);
        try {
            editor.part().doSave(new NullProgressMonitor());
            awaitEqual(
                    List.of("holds emergency_stop", "holds no_restart"),
                    () -> marks(editor).stream().limit(2).toList());
        } finally {
            Setting.store().setToDefault(Verifications.ON_SAVE);
        }
    }

    /** Each verdict in the margin, with the text that it stands at. */
    private static List<String> marks(Editor editor) {
        IAnnotationModel model = editor.part()
                .getDocumentProvider()
                .getAnnotationModel(editor.part().getEditorInput());
        Map<Integer, String> marks = new TreeMap<>();
        model.getAnnotationIterator().forEachRemaining(mark -> {
            Position place = model.getPosition(mark);
            if (mark.getType().startsWith("org.tactus.ui.verdict.")) {
                marks.put(
                        place.offset,
                        mark.getType().replaceAll(".*\\.", "") + " "
                                + editor.text().substring(place.offset, place.offset + place.length));
            }
        });
        return List.copyOf(marks.values());
    }

    @Test
    void aWaivedCheckKeepsItsVerdictAndShowsTheReason() throws IOException {
        workbench.write(
                "share.st",
                "PROGRAM share VAR_INPUT n : INT; END_VAR VAR q : INT; END_VAR\nq := 100 / n;\nEND_PROGRAM");
        workbench.write("share.req", "require small: G q <= 100;\nwaive division at q \"the panel sends 1 or more\";");
        workbench.open("share.st");
        Results.verify();

        awaitEqual(List.of("holds small", "waived division@share.st:2:10"), Results::rows);
        Results.assertSays("1 holds, 1 violated but waived");
        Results.choose("waived division@share.st:2:10");
        await("the waiver", () -> Results.text().contains("the panel sends 1 or more"));
    }
}
