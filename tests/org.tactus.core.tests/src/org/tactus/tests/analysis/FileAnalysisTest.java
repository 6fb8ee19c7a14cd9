package org.tactus.tests.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.tactus.model.SourceFile;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.editing.FileAnalysis;

/** What an editor is given to show. */
class FileAnalysisTest {
    private static final String TANK = """
            PROGRAM tank
            VAR_INPUT fill : BOOL; END_VAR
            VAR level, spare : INT; timer : TON; END_VAR
            timer(IN := fill, PT := T#2s);
            IF timer.Q AND level < 50 THEN level := level + 1; END_IF;
            IF level > 50 THEN spare := 0; END_IF;
            IF spare > 0 THEN
              IF fill THEN
                level := 0; (* empty *)
              END_IF;
            END_IF;
            END_PROGRAM
            """;

    private static Optional<FileAnalysis> of(String text, SourceFile... neighbours) {
        return FileAnalysis.of(new SourceFile("tank.st", text), List.of(neighbours), Options.DEFAULT, Monitor.SILENT);
    }

    private static List<String> describe(String context, String word) {
        return of(TANK).orElseThrow().describe(TANK.indexOf(context) + context.indexOf(word), word);
    }

    private static List<String> grey(FileAnalysis analysis) {
        return analysis.deadText().stream()
                .map(span -> analysis.file().text().substring(span.offset(), span.end()))
                .toList();
    }

    @Test
    void aNameHasItsRangesAtThatStatement() {
        assertEquals(List.of("level is 0..49", "level becomes 1..50"), describe("level + 1", "level"));
        assertEquals(List.of("level is 0..50"), describe("level < 50", "level"));
    }

    @Test
    void anyOtherWordHasAllOfTheStatement() {
        assertEquals(List.of("timer.Q is FALSE or TRUE", "level is 0..50"), describe("AND", "AND"));
    }

    @Test
    void aDeclarationHasTheRangesAtTheEndOfACycle() {
        assertEquals(List.of("level is 0..50 at the end of each cycle"), describe("level, spare", "level"));
        assertEquals(
                "timer.ET is T#0s..T#2s at the end of each cycle",
                describe("timer : TON", "timer").get(3));
    }

    @Test
    void deadCodeHasNoRangesAndIsGreyUpToWhatRuns() {
        assertEquals(List.of("the code in lines 8 to 9 never runs"), describe("level := 0", "level"));
        assertEquals(
                List.of("spare := 0; END_IF;", "  IF fill THEN\n    level := 0; (* empty *)"),
                grey(of(TANK).orElseThrow()));
    }

    @Test
    void theRequirementFileBesideItFreesAVariable() {
        FileAnalysis analysis =
                of(TANK, new SourceFile("tank.req", "input spare;")).orElseThrow();

        assertEquals(List.of("spare := 0; END_IF;"), grey(analysis));
    }

    @Test
    void codeThatSeveralUnitsShareIsDeadOnlyIfItIsInAll() {
        String units = """
                FUNCTION sign : INT
                VAR_INPUT n : INT; END_VAR
                IF n < 0 THEN sign := -1; ELSE sign := 1; END_IF;
                END_FUNCTION
                PROGRAM one VAR x : INT; END_VAR x := sign(5); END_PROGRAM
                PROGRAM two VAR x : INT; END_VAR x := sign(%d); END_PROGRAM
                """;

        assertEquals(List.of(), of(units.formatted(-5)).orElseThrow().findings());
        assertEquals(List.of("sign := -1;"), grey(of(units.formatted(6)).orElseThrow()));
    }

    @Test
    void aFileWithAnErrorHasNoAnalysis() {
        assertEquals(Optional.empty(), of(TANK.replace("level + 1", "levl + 1")));
    }

    @Test
    void aCausalityCycleIsOneWarningAndNothingGrey() {
        SourceFile file = new SourceFile("M.qrz", "module M(event o, p) { if (!o) emit(o); pause; emit(p); }");
        FileAnalysis analysis = FileAnalysis.of(file, List.of(), Options.DEFAULT, Monitor.SILENT)
                .orElseThrow();

        assertEquals(1, analysis.caveats().size());
        assertEquals(List.of(), analysis.findings());
        assertEquals(List.of(), grey(analysis));
    }
}
