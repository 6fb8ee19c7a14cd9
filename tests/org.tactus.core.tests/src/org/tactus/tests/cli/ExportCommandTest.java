package org.tactus.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportCommandTest {
    private static final String MODEL = "MODULE main VAR x : boolean; INVARSPEC x\n";

    private Workplace place;

    @BeforeEach
    void writeTheProgram(@TempDir Path folder) throws IOException {
        place = new Workplace(folder)
                .with("latch.il", Workplace.LATCH)
                .with("latch.req", "require stops: G (stop & !start -> !motor); require restarts: AG EF motor;")
                .with("own.smv", MODEL)
                .with("empty.aag", "aag 0 0 0 0 0\n");
    }

    @ParameterizedTest
    @CsvSource({"aiger, out.aig, 'aig '", "aiger, out.aag, 'aag '", "smv, out.smv, -- Exported by Tactus from latch."})
    void theFileCanBeVerifiedAndExportedAgain(String format, String name, String start) throws IOException {
        for (int round = 0; round < 2; round++) {
            assertEquals(
                    0,
                    place.run("export", "latch.il", "--to", format, "--output", name, "--spec", "G (start -> motor)")
                            .status());
        }
        assertTrue(Files.readString(place.folder().resolve(name), StandardCharsets.ISO_8859_1)
                .startsWith(start));
        assertEquals(0, place.run("verify", name).status());
    }

    @Test
    void whatTheFormatCannotSayIsAWarningAndAComment() {
        Workplace.Answer answer = place.run("export", "latch.il", "--to", "aiger");

        assertEquals(0, answer.status());
        assertTrue(
                answer.err().contains("not exported: the requirement restarts, since AIGER has no CTL"), answer.err());
        assertTrue(answer.out().contains("\nb0 stops\nb1 division@"), answer.out());
        assertTrue(answer.out().contains("\nNot exported: the requirement restarts"), answer.out());
    }

    @Test
    void aModelThatTheUserWroteIsNotOverwritten() throws IOException {
        Workplace.Answer answer = place.run("export", "latch.il", "--to", "smv", "--output", "own.smv");

        assertEquals(2, answer.status());
        assertTrue(answer.err().contains("would overwrite a source"), answer.err());
        assertEquals(MODEL, Files.readString(place.folder().resolve("own.smv")));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "latch.il --to btor | there is no format 'btor'; choose from aiger, smv",
                "latch.il | --to",
                "empty.aag --to smv | an AIGER file is no program to export",
                "latch.il --to smv --output missing/out.smv | its folder does not exist"
            })
    void wrongUsageIsNamed(String arguments, String message) {
        Workplace.Answer answer = place.run(("export " + arguments).split(" "));

        assertEquals(2, answer.status());
        assertTrue(answer.err().contains(message), answer.err());
    }
}
