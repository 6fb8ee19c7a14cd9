package org.tactus.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.ISourceViewer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tactus.ui.verification.ReportExport;
import org.tactus.ui.verification.Verifications;

class EvidenceTest {
    private static final String PRESS = """
            PROGRAM press
            VAR_INPUT left, right : BOOL; END_VAR
            VAR_OUTPUT ram, lamp : BOOL; END_VAR
                ram := left AND right;
                lamp := left OR right;
            END_PROGRAM
            """;

    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void aReportHasTheHashOfTheFileAsItIsSaved() throws Exception {
        Path program = workbench.write("press.st", "\uFEFF" + PRESS.replace("\n", "\r\n"));
        workbench.write("press.req", "require hands: G (ram -> left & right); require dark: G !lamp;");
        workbench.open("press.st");
        Results.verify();
        String hash =
                HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(program)));
        for (String name : List.of("report.html", "report.JSON", "report.sarif", "report.xml")) {
            assertEquals(List.of(), export(program.resolveSibling(name)));
            String report = Files.readString(program.resolveSibling(name));
            assertTrue(report.contains("hands") && report.contains("dark"), report);
            assertTrue(name.endsWith("xml") || report.contains(hash), report);
        }
    }

    @Test
    void noReportIsWrittenAboutUnsavedText() throws IOException {
        Path report = workbench.write("press.st", PRESS).resolveSibling("report.html");
        workbench.write("press.req", "require hands: G (ram -> left);");
        workbench.open("press.st").replace("OR", "XOR");
        Results.verify();
        assertEquals(
                List.of("The saved press.st is not the text that was verified. Save it, or verify again."),
                export(report));
        assertFalse(Files.exists(report));
    }

    @Test
    void aTriggerThatNeverHappensIsAWarningBesideTheVerdict() throws IOException {
        workbench.write("press.st", PRESS);
        workbench.write("press.req", "assume one: G !(left & right);\nrequire hands: G (ram -> left);");
        Editor editor = workbench.open("press.req");
        Results.verify();
        assertEquals(List.of("holds hands  ⚠"), Results.rows());
        Results.assertSays("1 holds, 1 with a warning");
        Results.assertSays("hands holds\nWarning: ");
        assertEquals(1, marks(editor, "doubtful").size());
        assertTrue(
                marks(editor, "doubtful").get(0).matches("2 hands: holds. Warning: .*one.*"),
                () -> marks(editor, "doubtful").toString());
    }

    @Test
    void plantedFaultsThatNobodyNoticesStandInTheMarginUntilAnEdit() throws IOException {
        workbench.write("press.st", PRESS);
        workbench.write("press.req", "require hands: G (ram <-> left & right);");
        Editor editor = workbench.open("press.st");
        Workbench.run("org.tactus.ui.verification.plant");
        Results.awaitEnd();
        assertEquals(
                List.of(
                        "5 No requirement notices if `OR` becomes `AND`",
                        "5 No requirement notices if `lamp := left OR right;` is left out"),
                marks(editor, "unnoticed"));
        Results.assertSays("2 noticed, 2 not noticed");
        Results.follow("press.st:5");
        assertEquals("lamp := left OR right;", editor.selectedLine());
        editor.replace("OR", "XOR");
        Workbench.awaitEqual(List.of(), () -> marks(editor, "unnoticed"));
    }

    /** Each with its line. */
    private static List<String> marks(Editor editor, String type) {
        IAnnotationModel model = ((ISourceViewer) editor.viewer()).getAnnotationModel();
        List<String> marks = new ArrayList<>();
        model.getAnnotationIterator().forEachRemaining(mark -> {
            if (mark.getType().equals("org.tactus.ui.verdict." + type)) {
                marks.add(editor.viewer()
                                .getTextWidget()
                                .getLineAtOffset(model.getPosition(mark).getOffset()) + 1 + " " + mark.getText());
            }
        });
        return marks.stream().sorted().toList();
    }

    private static List<String> export(Path target) {
        List<String> objections = new CopyOnWriteArrayList<>();
        Job job = ReportExport.export(Verifications.get().attempt().orElseThrow(), target, objections::add);
        Workbench.await("the report", () -> job.getResult() != null);
        return objections;
    }
}
