package org.tactus.tests.editing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tactus.language.editing.Snippet;
import org.tactus.model.SourceFile;
import org.tactus.verifier.editing.Descriptions;
import org.tactus.verifier.editing.Editors;
import org.tactus.verifier.editing.Occurrences;
import org.tactus.verifier.editing.Templates;

/** Hover, occurrences, folding, brackets and templates. */
class ReadingAidsTest {
    /** At the last place where the word stands in the first file. */
    private static String hover(String word, String... namesAndTexts) {
        List<SourceFile> files = Samples.files(namesAndTexts);
        SourceFile file = files.get(0);
        return Descriptions.of(Samples.editing(file)
                .declaration(file, file.text().lastIndexOf(word), Samples.neighbours(file, files))
                .orElseThrow());
    }

    private static List<String> folds(String name, String text) {
        SourceFile file = new SourceFile(name, text);
        return Samples.editing(file).nesting(text).folds().stream()
                .map(fold -> file.span(fold.offset(), 0).line() + "-"
                        + file.span(fold.offset() + fold.length() - 1, 0).line())
                .toList();
    }

    private static List<String> templates(String name, String textBeforeCaret) {
        return Templates.at(new SourceFile(name, textBeforeCaret), textBeforeCaret.length()).snippets().stream()
                .map(Snippet::name)
                .toList();
    }

    @Test
    void theHoverGivesTypeAndComment() {
        String program = """
                PROGRAM p
                VAR_INPUT
                    a, b : INT := 3; (* in mm *)
                    c : BOOL;
                    // The first line,
                    // and the second.
                    t : R_TRIG;
                END_VAR
                    t(CLK := c AND b > 0);
                END_PROGRAM
                """;

        assertEquals("VAR_INPUT b : INT := 3\nin mm\np.st, line 3", hover("b >", "p.st", program));
        assertEquals("VAR_INPUT c : BOOL\np.st, line 4", hover("c AND", "p.st", program));
        assertEquals(
                "VAR_INPUT t : R_TRIG\nThe first line,\nand the second.\np.st, line 7", hover("t(", "p.st", program));
        assertTrue(hover("R_TRIG", "p.st", program).startsWith("FUNCTION_BLOCK R_TRIG\n    VAR_INPUT CLK : BOOL"));
        assertEquals(
                "VAR_INPUT a : INT := 3\nin mm\np.st, line 3",
                hover("a >", "p.req", "require r: G (a > 0);", "p.st", program));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            p.st  # §run := Run AND NOT running OR RUN; # 0 7 30
            p.il  # LD run§ ST RUN                      # 3 10
            M.qrz # emit(r§un); emit(Run); emit(run);   # 5 27
            p.st  # x§ := y; (* xä *)                   # ''
            p.st  # x := 1§0 + 10;                      # ''
            p.st  # x :§= x;                            # ''
            p.st  # §                                   # ''
            """)
    void occurrencesAreWholeWordsInTheLetterCaseOfTheLanguage(String name, String marked, String offsets) {
        SourceFile file = new SourceFile(name, marked.replace("§", ""));

        List<String> found = Occurrences.at(file, marked.indexOf('§')).stream()
                .map(span -> String.valueOf(span.offset()))
                .toList();

        assertEquals(offsets, String.join(" ", found));
    }

    @Test
    void aPortDoesNotTakeTheCommentOfItsModule() {
        String module = "/** Waits. */\nmodule M(event ?a) {\n    await(a);\n}\nmodule N() { M(true); }";

        assertEquals("input a : event bool\nM.qrz, line 2", hover("a);", "M.qrz", module));
        assertEquals("module M(event ?a)\nWaits.\nM.qrz, line 2", hover("M(", "M.qrz", module));
    }

    @Test
    void blocksLabelsAndCommentsFold() {
        assertEquals(
                List.of("1-2", "3-12", "4-6", "8-9", "10-11"),
                folds(
                        "p.il",
                        "(* a\n b *)\nPROGRAM p\nVAR\n x : BOOL;\nEND_VAR\n LD x\none:\n ST x\ntwo:\n ST x\nEND_PROGRAM\n"));
        assertEquals(
                List.of("1-2", "3-9", "4-5", "6-8"),
                folds("M.qrz", "// a\n// b\nmodule M() {\n if (true) {\n  pause;\n } else {\n  halt;\n }\n}"));
        assertEquals(List.of("2-3"), folds("p.req", "require a: G x;\nrequire b:\n G y;\n"));
    }

    @Test
    void bracketsInCommentsHaveNoPartner() {
        assertEquals(
                Map.of(1, 14, 14, 1),
                Editors.forFile("p.st").nesting("f(a (* :-) *) )").partners());
    }

    @Test
    void templatesFitTheirPlace() {
        assertEquals(List.of("function_block", "function"), templates("p.il", "fun"));
        assertEquals(List.of("if"), templates("p.il", "PROGRAM p\nVAR x : BOOL; END_VAR\nLD x\nST x\n i"));
        assertEquals(List.of("if", "ifelse"), templates("p.st", "PROGRAM p\nVAR x : BOOL; END_VAR\nx := TRUE;\n i"));
        assertEquals(List.of(), templates("p.il", "// fun"));
        assertEquals(List.of("assert", "assume"), templates("M.qrz", "module M() { pause; } satisfies { a"));
        assertEquals(List.of("abort"), templates("M.qrz", "module M() { a"));
        assertEquals(List.of("assume"), templates("p.req", "verify p; a"));
        assertEquals(List.of(), templates("p.req", "require r: G a"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            p.il # §
            p.il # PROGRAM p~VAR~    §~END_VAR~END_PROGRAM
            p.il # PROGRAM p~VAR~    x : BOOL;~END_VAR~    LD    x~    §~END_PROGRAM
            p.st # PROGRAM p~VAR~    x : BOOL;~END_VAR~    x := TRUE;~    §~END_PROGRAM
            M.qrz # module M() { pause; }~§
            M.qrz # module M() {~    §~}
            M.qrz # module M() { pause; }~satisfies {~    §~}
            p.req # §
            """)
    void everyTemplateParsesAndIsFormatted(String name, String marked) {
        String text = marked.replace('~', '\n') + "\n";
        List<Snippet> snippets = Templates.at(new SourceFile(name, text.replace("§", "")), text.indexOf('§'))
                .snippets();

        assertFalse(snippets.isEmpty());
        for (Snippet snippet : snippets) {
            String code = snippet.pattern()
                    .replace("${cursor}", "")
                    .replaceAll("\\$\\{(time|seconds)}", "1")
                    .replaceAll("\\$\\{(\\w+)}", "$1");
            String whole = text.replace("§", code).replaceAll("(?m) +$", "");
            assertEquals(
                    whole.replaceAll(" +:", " :"),
                    Samples.formatted(new SourceFile(name, whole)).replaceAll(" +:", " :"));
        }
    }
}
