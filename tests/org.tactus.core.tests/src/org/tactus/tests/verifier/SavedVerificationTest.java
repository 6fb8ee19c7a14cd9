package org.tactus.tests.verifier;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tactus.model.SourceFile;
import org.tactus.report.JsonReport;
import org.tactus.report.TextReport;
import org.tactus.tests.Verified;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.SavedVerification;
import org.tactus.verifier.Verification;
import org.tactus.verifier.Verifier;

/** Results that survive a restart. */
class SavedVerificationTest {
    private static final String PROGRAM = """
        PROGRAM p (* \0 größer *)
        VAR_INPUT go : BOOL; n : INT; END_VAR
        VAR_OUTPUT late : BOOL; share : INT; END_VAR
        VAR timer : TON; END_VAR
            CAL timer(IN := go, PT := T#40ms)
            LD timer.Q
            ST late
            LD 10
            DIV n
            ST share
        END_PROGRAM
        """;

    private static final List<SourceFile> FILES =
            Verified.files(PROGRAM, "require never: G !late; require can: EF late; require caused: G (late -> go);");
    private static final Options OPTIONS = Options.DEFAULT.withCycleTime("20ms");

    @Test
    void whatIsReadBackGivesTheSameReportWithItsRunsAndReasons() throws IOException {
        Verification original = Verifier.verify(FILES, OPTIONS, Monitor.SILENT);
        SavedVerification read = SavedVerification.read(new ByteArrayInputStream(bytes(original)));
        assertEquals(PROGRAM, read.files().get(0).text());
        assertEquals(TextReport.withInvariants(original), TextReport.withInvariants(read.verification()));
        assertEquals(withoutEvidence(original), withoutEvidence(read.verification()));
    }

    private static JsonObject withoutEvidence(Verification verification) {
        JsonObject report = JsonParser.parseString(JsonReport.of(verification)).getAsJsonObject();
        report.getAsJsonArray("results")
                .forEach(result -> result.getAsJsonObject().remove("evidence"));
        return report;
    }

    @Test
    void theFirstFormatStillOpens() throws IOException {
        try (InputStream in = Files.newInputStream(Path.of("resources/saved/format1.verification"))) {
            String report = TextReport.of(SavedVerification.read(in).verification());
            assertTrue(
                    report.contains("never is violated in cycle 3")
                            && report.contains("late = TRUE, written in cycle 3"),
                    report);
        }
    }

    @Test
    void damagedBytesAreAnIoError() throws IOException {
        byte[] whole = bytes(Verifier.verify(FILES, OPTIONS, Monitor.SILENT));

        for (int length = 0; length < whole.length; length += 37) {
            InputStream cut = new ByteArrayInputStream(whole, 0, length);
            assertThrows(IOException.class, () -> SavedVerification.read(cut));
        }
    }

    private static byte[] bytes(Verification verification) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new SavedVerification(FILES, OPTIONS, verification).write(out);
        return out.toByteArray();
    }
}
