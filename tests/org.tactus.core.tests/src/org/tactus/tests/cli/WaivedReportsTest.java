package org.tactus.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tactus.tests.cli.Workplace.Answer;

/** A waived check in each report, and on its way through the cache, shards and rechecks. */
class WaivedReportsTest {
    private static final String REASON = "the panel sends <1> or more";
    private static final String WAIVER = "waive division at part \"" + REASON + "\";";

    private Workplace here;

    @BeforeEach
    void writeProgram(@TempDir Path folder) throws IOException {
        here = new Workplace(folder)
                .with("latch.il", Workplace.LATCH)
                .with("latch.req", "require starts: G (start -> motor);\n" + WAIVER);
    }

    private Answer verify(String... options) {
        return here.run(Stream.concat(Stream.of("verify", here.folder().toString()), Stream.of(options))
                .toArray(String[]::new));
    }

    private void save() {
        assertEquals(new Answer(0, "", ""), verify("--format", "json", "--output", "report.json"));
    }

    private void forge(int index, Consumer<JsonObject> change) throws IOException {
        JsonObject report = JsonParser.parseString(here.text("report.json")).getAsJsonObject();
        change.accept(report.getAsJsonArray("results").get(index).getAsJsonObject());
        here.with("report.json", report.toString());
    }

    private static void assertSays(int status, String words, Answer answer) {
        assertTrue((answer.out() + answer.err()).contains(words), answer.out() + answer.err());
        assertEquals(status, answer.status(), answer.out() + answer.err());
    }

    @Test
    void theTextKeepsTheVerdictAndGivesTheReason() {
        Answer answer = verify();

        assertSays(
                0,
                "violated  division@latch.il:9:1  the divisor share is not zero\n          waived: " + REASON,
                answer);
        assertSays(0, "\n1 holds, 1 violated but waived.\n", answer);
    }

    @Test
    void anUndecidedCheckMayBeWaivedButNoRequirementWithIt() throws IOException {
        here.with("latch.req", "assume some: G share > 0;" + WAIVER);
        assertSays(0, "\n1 bounded but waived.\n", verify("--unit", "latch", "--engine", "bmc", "--bound", "2"));

        here.with("latch.req", "require stops: G (stop -> !motor);" + WAIVER);
        assertSays(1, "\n1 violated, 1 violated but waived.\n", verify());
    }

    @Test
    void eachFormatShowsItInItsOwnWay() {
        assertSays(
                0, "\"violated\",\n      \"reason\": null,\n      \"waiver\": \"" + REASON, verify("--format", "json"));

        Answer html = verify("--format", "html");
        assertSays(0, "<div class=\"outcome waived\">", html);
        assertSays(0, "Waived: the panel sends &lt;1&gt; or more", html);
        assertFalse(html.out().contains("All requirements hold"));

        Answer junit = verify("--format", "junit");
        assertSays(0, "tests=\"2\" failures=\"0\" errors=\"0\" skipped=\"1\"", junit);
        assertSays(0, "<skipped message=\"violated but waived: the panel sends &lt;1&gt; or more\"", junit);
    }

    @Test
    void sarifSuppressesOnlyWhatIsWaived() throws IOException {
        here.with("latch.req", "require stops: G (stop -> !motor);" + WAIVER);
        JsonObject run = JsonParser.parseString(verify("--format", "sarif").out())
                .getAsJsonObject()
                .getAsJsonArray("runs")
                .get(0)
                .getAsJsonObject();

        assertEquals(
                "[[], [{\"kind\":\"external\",\"status\":\"accepted\",\"justification\":\"" + REASON + "\"}]]",
                run.getAsJsonArray("results").asList().stream()
                        .map(result -> result.getAsJsonObject().get("suppressions"))
                        .toList()
                        .toString());
    }

    @Test
    void aWaivedCheckNoticesNoPlantedFault() throws IOException {
        here.with("latch.req", "assume some: G share > 0; require starts: G (start -> motor);" + WAIVER);
        Answer answer = verify("--engine", "bmc", "--bound", "1", "--mutate");

        assertSays(3, "No planted fault is tried on what is violated, unknown or waived: division@", answer);
    }

    @Test
    void theCacheKeepsNoWaiver() throws IOException {
        assertSays(0, "waived", verify());
        assertSays(0, "\"rechecked\"", verify("--format", "json"));

        here.edit("latch.req", WAIVER, "");
        assertSays(1, "\n1 holds, 1 violated.\n", verify());
    }

    @Test
    void shardsMergeAndRecheck() {
        for (int shard = 1; shard <= 2; shard++) {
            assertEquals(
                    new Answer(0, "", ""),
                    verify("--shard", shard + "/2", "--format", "json", "--output", "part" + shard + ".json"));
        }

        assertSays(0, "waived: " + REASON, here.run("report", "part1.json", "part2.json"));
        here.run("report", "part1.json", "part2.json", "--format", "json", "--output", "report.json");
        assertSays(
                0,
                "confirmed    division@latch.il:9:1: violated, but waived: " + REASON,
                here.run("recheck", "report.json"));
    }

    @Test
    void aReportCannotWaiveWhatTheSourcesDoNot() throws IOException {
        here.with("latch.req", "require stops: G (stop -> !motor);");
        verify("--format", "json", "--output", "report.json");
        forge(0, result -> result.addProperty("waiver", "trust me"));
        forge(1, result -> result.addProperty("waiver", "trust me"));

        assertSays(1, "2 stale.", here.run("recheck", "report.json"));
        assertSays(2, "the report does not waive it as the sources do", here.run("report", "report.json"));
    }

    @Test
    void aReportCannotRewordAWaiverOrHaveItHold() throws IOException {
        save();
        forge(1, result -> result.addProperty("waiver", "approved"));
        assertSays(3, "1 stale", here.run("recheck", "report.json"));

        save();
        forge(1, result -> {
            result.addProperty("verdict", "holds");
            result.getAsJsonObject("evidence").getAsJsonArray("runs").asList().clear();
        });
        assertSays(3, "1 stale", here.run("recheck", "report.json"));
        assertSays(2, "fails its recheck", here.run("report", "report.json"));

        forge(1, result -> result.remove("waiver"));
        assertSays(3, "1 with no evidence", here.run("recheck", "report.json"));
    }

    @Test
    void aWaiverThatIsGoneNoLongerCounts() throws IOException {
        save();
        here.edit("latch.req", WAIVER, "");

        assertSays(1, "stale        division", here.run("recheck", "report.json"));
    }
}
