package org.tactus.tests.iec;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tactus.tests.iec.Fixtures.file;
import static org.tactus.tests.iec.Fixtures.program;
import static org.tactus.tests.iec.Fixtures.resource;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tactus.language.editing.Editing;
import org.tactus.language.editing.Link;
import org.tactus.language.editing.OutlineEntry;
import org.tactus.language.editing.Proposal;
import org.tactus.model.Diagnostic;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;

/** The editing services, on sound text and on text that is being typed. A § marks the caret. */
class EditingTest {
    private static final Editing EDITING = Fixtures.IEC.editing();
    private static final SourceFile VALVE = file(
            "valve.il",
            "FUNCTION_BLOCK valve VAR_INPUT open : BOOL; m : mode; END_VAR VAR_OUTPUT flow : INT; END_VAR END_FUNCTION_BLOCK");
    private static final SourceFile MODE = file("mode.st", "TYPE mode : (manual, automatic); END_TYPE");
    private static final List<SourceFile> NEIGHBOURS =
            List.of(file("broken.il", "PROGRAM ( valve"), MODE, file("twin.il", "PROGRAM p END_PROGRAM"), VALVE);
    private static final String HEAD =
            "PROGRAM p VAR start, stop : BOOL; v : ARRAY[1..2] OF valve; t : TON; END_VAR / ";

    private static SourceFile typed(String marked) {
        return file("a.il", marked.replace("§", ""));
    }

    private static int caret(String marked) {
        return file("a.il", marked).text().indexOf('§');
    }

    private static List<String> proposals(String marked) {
        return EDITING.complete(typed(marked), caret(marked), NEIGHBOURS).stream()
                .map(Proposal::text)
                .toList();
    }

    @Test
    void findsTheFilesThatAProgramNeeds() {
        assertEquals(List.of(MODE, VALVE), Fixtures.IEC.needs(List.of(typed(HEAD + "END_PROGRAM")), NEIGHBOURS));
        assertEquals(List.of(), Fixtures.IEC.needs(List.of(typed(program("valve : BOOL;", "LD valve"))), NEIGHBOURS));
    }

    @Test
    void needsANeighbourThatHidesAStandardBlock() {
        SourceFile own = file("timer.st", "function_block Ton end_function_block");
        assertEquals(
                List.of(own), Fixtures.IEC.needs(List.of(typed(program("t : TON;", "CAL t"))), List.of(MODE, own)));
    }

    @Test
    void checksAcrossFilesIgnoringCase() {
        assertEquals(
                List.of(),
                EDITING.check(typed(HEAD + "CAL V[1](OPEN := Start, M := MANUAL) / END_PROGRAM"), NEIGHBOURS));
    }

    @Test
    void showsRefusalsAsWellAsMistakes() {
        assertEquals(
                "unknown-name",
                EDITING.check(typed(program("", "LD x")), NEIGHBOURS).get(0).code());
        assertEquals(
                "unsupported",
                EDITING.check(typed(program("x : INT;", "LD x / ADR")), NEIGHBOURS)
                        .get(0)
                        .code());
    }

    @Test
    void highlightsAnOperatorButNotAVariableOfItsName() {
        String text = typed("PROGRAM p VAR LD : BOOL; END_VAR / a: LD LD (* x *) / OR 1")
                .text();
        assertEquals(
                "PROGRAM=KEYWORD VAR=KEYWORD BOOL=TYPE END_VAR=KEYWORD a=LABEL LD=OPERATOR (* x *)=COMMENT OR=OPERATOR 1=LITERAL",
                EDITING.highlight(text).stream()
                        .map(each -> text.substring(each.offset(), each.offset() + each.length()) + "=" + each.style())
                        .collect(Collectors.joining(" ")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            LD st§ / END_PROGRAM                    | start stop
            LD st§                                  | start stop
            LD start / AND( sto§ / END_PROGRAM      | stop
            LD t.§ / END_PROGRAM                    | IN PT Q ET
            LD v[1].f§ / END_PROGRAM                | flow
            LD start / JMP§ / END_PROGRAM           | JMP JMPC JMPCN
            a: JMP § / b: RET / END_PROGRAM         | a b
            CAL v[1](op§ / END_PROGRAM              | open
            CAL v[1](m := au§) / END_PROGRAM        | automatic
            start := NOT sto§ / END_PROGRAM         | stop
            start := TRUE; / sto§ / END_PROGRAM     | stop
            VAR w : val§ / END_VAR END_PROGRAM      | valve
            VAR_OU§ / END_PROGRAM                   | VAR_OUTPUT
            """)
    void completes(String rest, String expected) {
        assertEquals(expected, String.join(" ", proposals(HEAD + rest)));
    }

    @Test
    void proposesNothingInAComment() {
        assertEquals(List.of(), proposals(HEAD + "LD (* st§ *) / END_PROGRAM"));
        assertEquals(List.of(), proposals(HEAD + "LD // st§ / END_PROGRAM"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            LD ST§OP                       | a.il stop
            LD ) / LD ST§OP                | a.il stop
            JMP §out / Out: RET            | a.il Out
            LD v[1].§flow                  | valve.il flow
            CAL v[1](§open := 1)           | valve.il open
            LD §manual                     | mode.st manual
            LD t.§et                       | standard/TON.st ET
            """)
    void goesToTheDeclaration(String body, String expected) {
        String marked = HEAD + body + " / END_PROGRAM";
        Link link =
                EDITING.declaration(typed(marked), caret(marked), NEIGHBOURS).orElseThrow();
        Span target = link.declaration();
        assertEquals(expected, link.file().name() + " " + link.file().text().substring(target.offset(), target.end()));
    }

    @Test
    void outlinesWhatComesAfterASyntaxError() {
        List<OutlineEntry> outline = EDITING.outline(
                typed(
                        "PROGRAM p VAR_INPUT a : INT; / b BOOL; / END_VAR / LD ( / top: RET / END_PROGRAM TYPE t : INT; END_TYPE"));
        assertEquals(List.of("p", "t"), outline.stream().map(OutlineEntry::name).toList());
        assertEquals(
                List.of("a INT INPUT", "top  LABEL"),
                outline.get(0).children().stream()
                        .map(each -> each.name() + " " + each.detail() + " " + each.symbol())
                        .toList());
    }

    @Test
    void answersWithinTheTextHoweverBrokenItIs() {
        Random random = new Random(1);
        for (String name : TracesTest.traces().toList()) {
            String whole = resource("traces/" + name).text();
            for (int round = 0; round < 3; round++) {
                int from = random.nextInt(whole.length());
                int to = Math.min(whole.length(), from + random.nextInt(round == 0 ? 1000 : 12));
                SourceFile file = new SourceFile("a.il", whole.substring(0, from) + whole.substring(to));
                Stream<Span> spans = Stream.of(
                                EDITING.check(file, NEIGHBOURS).stream().map(Diagnostic::source),
                                EDITING.outline(file).stream().map(OutlineEntry::source),
                                EDITING.declaration(file, from, NEIGHBOURS).stream()
                                        .map(Link::use))
                        .flatMap(each -> each);
                assertTrue(spans.allMatch(span -> span.end() <= file.text().length()), file.text());
                assertTrue(EDITING.complete(file, from, NEIGHBOURS).stream()
                        .allMatch(proposal -> file.text().substring(0, from).endsWith(proposal.prefix())));
            }
        }
    }
}
