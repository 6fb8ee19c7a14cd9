package org.tactus.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.core.runtime.jobs.Job;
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

    private static List<String> export(Path target) {
        List<String> objections = new CopyOnWriteArrayList<>();
        Job job = ReportExport.export(Verifications.get().attempt().orElseThrow(), target, objections::add);
        Workbench.await("the report", () -> job.getResult() != null);
        return objections;
    }
}
