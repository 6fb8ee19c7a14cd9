package org.tactus.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Wrong usage and wrong files give status 2, a position and a cause. */
class BadInputTest {
    private Workplace here;

    @BeforeEach
    void writeFiles(@TempDir Path folder) throws IOException {
        here = new Workplace(folder)
                .with("latch.il", Workplace.LATCH)
                .with("empty.il", " \n")
                .with("binary.il", new byte[] {0x7f, 'E', 'L', 'F', 0, 0, 1})
                .with("two.il", Workplace.LATCH + Workplace.LATCH.replace("latch", "other"))
                .with("alone.req", "require r: G a;")
                .with("project.xml", "<html/>")
                .with("broken.aag", "aag 1 1 0 1 0\n2\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            check missing.il                        | missing.il:1:1: error: there is no such file
            verify empty.il                         | empty.il:1:1: error: the file is empty
            check binary.il                         | binary.il:1:5: error: this is a binary file
            check project.xml                       | project.xml:1:1: error: this is neither PLCopen XML nor a TwinCAT file
            verify alone.req                        | alone.req:1:1: error: there is no program for these requirements
            verify two.il                           | two.il:1:9: error: there are several units; choose one with --unit: latch, other
            verify broken.aag                       | broken.aag:3:1: error:
            verify latch.il --unit nobody           | tactus: error: there is no unit named 'nobody'; the files have latch
            verify latch.il --engine magic          | tactus: error: there is no engine 'magic'; choose from auto, refine, bmc, induction, pdr, bdd
            verify latch.il --cycle-time 20ms..5ms  | tactus: error: the cycle time '20ms..5ms' is not
            verify latch.il --timeout soon          | tactus: error: the timeout 'soon' is not
            verify latch.il --threads 0             | tactus: error: there must be at least 1 thread
            verify latch.il --checks bound          | tactus: error: there is no check 'bound'
            verify latch.il --input nothing         | --input:1:1: error: latch has no variable 'nothing'
            verify latch.il --frob                  | tactus: error: Unknown option: '--frob'
            verify                                  | tactus: error: Missing required parameter: 'FILE'
            simulate latch.il                       | tactus: error: give either --inputs
            ide missing.il                          | tactus: error: there is no file or folder missing.il
            """)
    void thisIsRefused(String line, String message) {
        Workplace.Answer answer = here.run(line.split(" "));
        assertEquals(2, answer.status());
        assertEquals("", answer.out());
        assertTrue(answer.err().startsWith(message), answer.err());
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "verify"})
    void aBlockInAFileThatWasNotNamedIsPointedOut(String command) throws IOException {
        here.with("line.il", "PROGRAM line\nVAR m : motor; END_VAR\nCAL m\nEND_PROGRAM\n");
        here.with("drives.il", "FUNCTION_BLOCK motor\nVAR on : BOOL; END_VAR\nLD on\nSTN on\nEND_FUNCTION_BLOCK\n");
        assertTrue(here.run(command, "line.il").err().endsWith("drives.il declares what is missing; name it too\n"));
        assertEquals(0, here.run("check", "line.il", "drives.il").status());
    }

    @Test
    void aFileOverTheLimitIsRefused() throws IOException {
        here.with("large.il", " ".repeat(4 << 20) + Workplace.LATCH);
        assertEquals(
                "large.il:1:1: error: the file is larger than 4 MB\n",
                here.run("check", "large.il").err());
    }

    @Test
    void aByteThatIsInvalidInTheEncodingIsHarmlessOnlyInAComment() throws IOException {
        here.with("comment.il", ("(* F\u00f6rderband *)" + Workplace.LATCH).getBytes(StandardCharsets.ISO_8859_1));
        assertEquals(new Workplace.Answer(0, "", ""), here.run("check", "comment.il"));
        here.with("name.il", Workplace.LATCH.replace("motor", "m\u00f6tor").getBytes(StandardCharsets.ISO_8859_1));
        assertTrue(here.run("check", "name.il").err().contains("--encoding"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkChoosesTheEncoding(String encoding) throws IOException {
        here.with("marked.il", ("\uFEFF" + Workplace.LATCH.replace("\n", "\r\n")).getBytes(encoding));
        assertEquals(new Workplace.Answer(0, "", ""), here.run("check", "marked.il"));
    }
}
