package org.tactus.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tactus.report.CsvRows;
import org.tactus.report.WholeFile;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class ReportFormatsTest {
    private static final String MARKUP = "</p><script>alert(1)</script> & ]]> [a](b)";

    private Workplace here;

    @BeforeEach
    void writeProgram(@TempDir Path folder) throws IOException {
        here = new Workplace(folder)
                .with("latch.il", Workplace.LATCH.replace("ST motor", "ST motor (* <img src=x> \u0001 *)"))
                .with("latch.req", """
                        assume shared: G share > 0;
                        require starts: G (start & !stop -> motor);
                        /** %s */
                        require stops: G (stop -> !motor);
                        """.formatted(MARKUP));
    }

    private String report(String format, String... options) {
        return here.run(Stream.concat(Stream.of("verify", "latch.il", "--format", format), Stream.of(options))
                        .toArray(String[]::new))
                .out();
    }

    private static String query(String xml, String expression) throws Exception {
        Document document = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(xml)));
        return XPathFactory.newDefaultInstance().newXPath().evaluate(expression, document);
    }

    @Test
    void theHtmlHasAllThatASignOffNeedsAndUsersTextStaysText() throws Exception {
        String html = report("html");

        assertEquals("0", query(html, "count(//script | //img | //link | //*[@src])"));
        assertEquals("1", query(html, "count(//p[. = '" + MARKUP + "'])"));
        assertEquals("In every cycle, if start and not stop, then motor.", query(html, "//p[@class = 'words']"));
        assertEquals("shared: G share > 0", query(html, "//dt[. = 'Assumptions']/following-sibling::dd"));
        assertEquals("ST motor (* <img src=x> ? *)", query(html, "//tr[@class = 'culprit']/td[2]"));
        assertEquals("2", query(html, "count(//figure/svg | //div[@class = 'graph']/svg)"));
        assertEquals("outcome violated", query(html, "//body/div/@class"));
        String hash = HexFormat.of()
                .formatHex(MessageDigest.getInstance("SHA-256")
                        .digest(Files.readAllBytes(here.folder().resolve("latch.il"))));
        assertEquals(hash, query(html, "//td[. = 'latch.il']/following-sibling::td"));
    }

    @Test
    void whatIsUndecidedOrPartialNeverLooksLikeAPass() throws Exception {
        String[] bounded = {"--spec", "G (start -> motor)", "--engine", "bmc", "--bound", "2"};

        assertEquals("outcome unknown", query(report("html", bounded), "//body/div/@class"));
        assertEquals("outcome unknown", query(report("html", "--shard", "1/3"), "//body/div/@class"));
        assertEquals("bounded", query(report("junit", bounded), "//testcase/error/@type"));
        assertTrue(report("sarif", bounded).contains("spec1 is undecided"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            G (start -> F motor)           # In every cycle, if start, then (then or later, motor).
            (G F start) -> G F motor       # If (again and again, start), then (again and again, motor).
            G (start -> stop -> motor)     # In every cycle, start -> stop -> motor.
            G (motor -> !stop S start)     # In every cycle, if motor, then (not stop ever since a cycle with start).
            AG EF motor                    # Whatever has happened, some way leads on to a cycle in which motor.
            whenever start then motor      # ''
            """)
    void aFormulaIsPutIntoWords(String formula, String words) throws Exception {
        assertEquals(words, query(report("html", "--spec", formula), "//p[@class = 'words']"));
    }

    @Test
    void junitHasACaseForEachResult() throws Exception {
        String xml = report("junit");

        assertEquals(
                "3 1 0",
                query(xml, "concat(/testsuites/@tests, ' ', //testsuite/@failures, ' ', //testsuite/@errors)"));
        assertEquals("stops is violated in cycle 1.", query(xml, "//testcase[@name = 'stops']/failure/@message"));
        assertTrue(query(xml, "//failure").contains(MARKUP));
    }

    @Test
    void sarifPointsAtTheInstructionAndHasTheRunAsAFlow() {
        JsonObject run = first(JsonParser.parseString(report("sarif")).getAsJsonObject(), "runs");
        JsonObject result = first(run, "results");
        JsonObject place = first(result, "locations").getAsJsonObject("physicalLocation");

        assertEquals(1, run.getAsJsonArray("results").size());
        assertEquals("latch/stops", result.get("ruleId").getAsString());
        assertEquals(7, place.getAsJsonObject("region").get("startLine").getAsInt());
        assertTrue(result.getAsJsonObject("message").get("text").getAsString().endsWith("\\[a\\](b)"));
        assertEquals(
                "cycle 1 (start = TRUE, stop = TRUE): motor := TRUE",
                first(first(first(result, "codeFlows"), "threadFlows"), "locations")
                        .getAsJsonObject("location")
                        .getAsJsonObject("message")
                        .get("text")
                        .getAsString());
    }

    private static JsonObject first(JsonObject parent, String list) {
        return parent.getAsJsonArray(list).get(0).getAsJsonObject();
    }

    @Test
    void aNameThatASpreadsheetWouldRunStaysText() {
        assertEquals(
                "'=1+1,'@SUM(A1),@elapsed,-5,-1.5\n",
                CsvRows.row(List.of("=1+1", "@SUM(A1)", "@elapsed", "-5", "-1.5")));
    }

    @Test
    void aReadOnlyFileIsNotReplaced() throws IOException {
        Path file = here.with("out/report.txt", "old").folder().resolve("out/report.txt");
        assumeTrue(file.toFile().setReadOnly() && !Files.isWritable(file), "root may write any file");

        assertThrows(AccessDeniedException.class, () -> WholeFile.write(file, new byte[1]));
        assertEquals("old", Files.readString(file));
    }

    @Test
    void aFileKeepsItsContentUntilTheNewOneIsWhole() throws IOException {
        Path file = here.with("out/report.txt", "old").folder().resolve("out/report.txt");

        try (WholeFile abandoned = new WholeFile(file);
                WholeFile finished = new WholeFile(file)) {
            abandoned.stream().write('a');
            finished.stream().write('b');
            assertEquals("old", Files.readString(file));
            finished.commit();
            abandoned.stream().write('a');
        }

        assertEquals("b", Files.readString(file));
        try (Stream<Path> left = Files.list(file.getParent())) {
            assertEquals(List.of(file), left.toList());
        }
    }

    @Test
    void aLinkStaysALink() throws IOException {
        Path link = Files.createSymbolicLink(here.folder().resolve("link.txt"), Path.of("real.txt"));
        here.with("real.txt", "old");

        here.run("verify", "latch.il", "--output", "link.txt");

        assertTrue(Files.isSymbolicLink(link));
        assertTrue(here.text("real.txt").startsWith("latch"));
    }
}
