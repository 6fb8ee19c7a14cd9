package org.tactus.tests.requirements;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tactus.language.editing.Edit;
import org.tactus.language.editing.Editing;
import org.tactus.language.editing.Highlight;
import org.tactus.language.editing.Link;
import org.tactus.language.editing.OutlineEntry;
import org.tactus.language.editing.Proposal;
import org.tactus.model.Diagnostic;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.verifier.Sources;
import org.tactus.verifier.editing.Editors;

/** The editor's services for requirement files. */
class RequirementEditingTest {
    private static final SourceFile PROGRAM = new SourceFile("unit.il", """
            PROGRAM unit
            VAR_INPUT start, stop : BOOL; END_VAR
            VAR_OUTPUT motor : BOOL; END_VAR
            LD start
            ST motor
            END_PROGRAM
            """);
    private static final String TEXT =
            "verify unit cycle 10ms;\nassume one: G !(start & stop); // why\nrequire runs: G (start -> motor);\n"
                    + "waive dead-code at stop \"spare\";\n";

    private final Editing editing = Editors.forFile("unit.req");

    private static SourceFile file(String text) {
        return new SourceFile("unit.req", text);
    }

    @Test
    void namesAreCheckedAgainstTheProgramBeside() {
        assertEquals(List.of(), editing.check(file(TEXT), List.of(PROGRAM)));
        List<Diagnostic> problems = editing.check(file(TEXT.replace("motor", "moter")), List.of(PROGRAM));
        assertEquals(
                List.of("unit.req:3:27"),
                problems.stream()
                        .map(problem -> String.valueOf(problem.source()))
                        .toList());
    }

    @Test
    void completionOffersTheProgramsVariablesInAnUnfinishedFormula() {
        String text = "require r: G (motor -> st";
        List<Proposal> proposals = editing.complete(file(text), text.length(), List.of(PROGRAM));
        assertEquals(
                List.of("start", "stop"), proposals.stream().map(Proposal::text).toList());
    }

    @Test
    void aNameLeadsToItsDeclaration() {
        Link link = editing.declaration(file(TEXT), TEXT.indexOf("motor") + 2, List.of(PROGRAM))
                .orElseThrow();
        assertEquals("unit.il:3:12", link.declaration().toString());
    }

    @Test
    void theOutlineHasEachClaim() {
        assertEquals(
                List.of("one", "runs", "stop"),
                editing.outline(file(TEXT)).stream().map(OutlineEntry::name).toList());
    }

    @Test
    void keywordsAndCommentsAreHighlighted() {
        List<Highlight> highlights = editing.highlight(TEXT);
        assertTrue(highlights.contains(new Highlight(TEXT.indexOf("assume"), 6, Highlight.Style.KEYWORD)));
        assertTrue(highlights.contains(new Highlight(TEXT.indexOf("//"), 6, Highlight.Style.COMMENT)));
    }

    @Test
    void everyHalfTypedFileIsServedWithinItsText() {
        for (int end = 0; end <= TEXT.length(); end++) {
            SourceFile file = file(TEXT.substring(0, end));
            int length = end;
            Stream<Span> spans = Stream.of(
                            editing.check(file, List.of(PROGRAM)).stream().map(Diagnostic::source),
                            editing.outline(file).stream().map(OutlineEntry::source),
                            editing.declaration(file, end, List.of(PROGRAM)).stream()
                                    .map(Link::use))
                    .flatMap(some -> some);
            assertTrue(spans.allMatch(span -> span.end() <= length), file.text());
            assertTrue(editing.complete(file, end, List.of(PROGRAM)).stream()
                    .allMatch(proposal -> file.text().endsWith(proposal.prefix())));
        }
    }

    @Test
    void theFlagsOfTasksAreKnown() {
        List<SourceFile> files =
                Sources.collect(List.of(Path.of("../../examples/tasks/bottles.st")), StandardCharsets.UTF_8);
        assertTrue(files.get(1).text().contains("Slow.ran"));
        assertEquals(List.of(), editing.check(files.get(1), files.subList(0, 1)));
    }

    private List<String> proposals(String text) {
        return editing.complete(file(text), text.length(), List.of(PROGRAM)).stream()
                .map(Proposal::text)
                .toList();
    }

    @Test
    void eachPartOfAWaiverIsCompleted() {
        assertEquals(List.of("waive"), proposals(TEXT + "wa"));
        assertEquals(List.of("division", "dead-code"), proposals("waive d"));
        assertEquals(List.of("lost-update"), proposals("waive lost-u"));
        assertEquals(List.of(), proposals("waive term"));
        assertEquals(List.of("at"), proposals("waive lost-update "));
        assertEquals(List.of("motor"), proposals("waive range at m"));
    }

    @Test
    void aWaiverIsCheckedHighlightedAndFormatted() {
        String text = "waive   lost-update at motor ,stop\"a  b\" ;\n";

        assertEquals(List.of(), editing.check(file(text), List.of(PROGRAM)));
        assertEquals(
                1,
                editing.check(file(text.replace("a  b", "")), List.of(PROGRAM)).size());
        assertEquals(
                List.of(
                        new Highlight(0, 5, Highlight.Style.KEYWORD),
                        new Highlight(text.indexOf("at "), 2, Highlight.Style.KEYWORD),
                        new Highlight(text.indexOf('"'), 6, Highlight.Style.LITERAL)),
                editing.highlight(text));
        assertEquals(
                "waive lost-update at motor, stop \"a  b\";\n",
                Edit.apply(text, editing.format(file(text)).orElseThrow()));
    }
}
