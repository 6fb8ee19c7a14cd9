package org.tactus.tests.iec;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tactus.iec.grammar.ide.IecIdeModule;
import org.tactus.iec.syntax.IecSyntax;
import org.tactus.language.xtext.ContentAssist;
import org.tactus.language.xtext.Expectation;
import org.tactus.model.SourceFile;

/** Syntax errors say where they are, what was found and what was expected. */
class SyntaxTest {
    private static String error(String text) {
        return IecSyntax.PARSER
                .parse(new SourceFile("a.il", text))
                .error()
                .map(error -> error.source().line() + ":" + error.source().column() + " " + error.code() + ": "
                        + error.message())
                .orElse("none");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            PROGRAM                           | 1:8 syntax: expected a name, but found the end of the file
            PROGRAM p VAR a BOOL;             | 1:17 syntax: expected ',', 'AT' or ':', but found 'BOOL'
            PROGRAM p VAR a : ;               | 1:19 syntax: expected a type, but found ';'
            PROGRAM p a := 1 + ; END_PROGRAM  | 1:20 syntax: expected a value, but found ';'
            PROGRAM p a := 1 END_PROGRAM      | 1:18 syntax: expected an operator or ';', but found 'END_PROGRAM'
            PROGRAM p (* (* *) END_PROGRAM    | 1:11 syntax: this comment is never closed
            PROGRAM p {attribute END_PROGRAM  | 1:11 syntax: this pragma is never closed
            PROGRAM p a := 'x; END_PROGRAM    | 1:16 syntax: this string is never closed
            """)
    void saysWhatWasExpected(String text, String expected) {
        assertEquals(expected, error(text));
    }

    @Test
    void blamesTheBracketThatHasNoPartner() {
        assertEquals(
                "3:4 syntax: this bracket is not closed before 'END_PROGRAM' in line 5",
                error("PROGRAM p\nLD a\nAND( b\nST q\nEND_PROGRAM"));
        assertEquals("3:1 syntax: this bracket closes nothing", error("PROGRAM p\nLD a\n)\nEND_PROGRAM"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void countsLinesWithAnyEnding(String ending) {
        String text = String.join(ending, "PROGRAM p", "LD a // first", "ST b c", "END_PROGRAM");
        assertTrue(error(text).startsWith("3:6 syntax: expected "), error(text));
    }

    @Test
    void aByteOfAnotherEncodingIsHarmlessOnlyInAComment() {
        assertEquals("none", error("PROGRAM p (* Gr\uFFFDn *) END_PROGRAM"));
        assertTrue(error("PROGRAM Gr\uFFFDn END_PROGRAM").matches("1:11 encoding: .*--encoding"));
    }

    @Test
    void namesAnInvisibleCharacter() {
        assertTrue(error("PROGRAM \0").endsWith("but found the invisible character U+0000"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"(", "NOT ", "a + ", "f(", "a["})
    void refusesDeepExpressionsBeforeTheStackOverflows(String part) {
        assertTrue(error("PROGRAM p a := " + part.repeat(100_000) + "a; END_PROGRAM")
                .contains(" limit: "));
    }

    @Test
    void refusesDeepBrackets() {
        assertTrue(error("PROGRAM p\nLD a\n" + "AND( a\n".repeat(100_000)).contains(" limit: "));
    }

    @Test
    void acceptsNestingFarBeyondRealPrograms() {
        assertEquals("none", error("PROGRAM p a := " + "(".repeat(80) + "a" + ")".repeat(80) + "; END_PROGRAM"));
        assertEquals("none", error("PROGRAM p a := " + "a + ".repeat(900) + "a; END_PROGRAM"));
    }

    @Test
    void contentAssistKnowsWhatMayFollow() {
        ContentAssist assist = new ContentAssist(IecSyntax.PARSER, new IecIdeModule());
        Expectation section = assist.at("PROGRAM p VAR_I", 15);
        assertEquals(
                List.of("VAR_INPUT", "VAR_IN_OUT"),
                section.keywordProposals().stream().map(each -> each.text()).toList());
        assertTrue(assist.at("PROGRAM p VAR a : ", 18).features().contains("NamedSpec.name"));
        assertEquals(List.of(), assist.at("PROGRAM p (* VAR", 16).keywords());
    }
}
