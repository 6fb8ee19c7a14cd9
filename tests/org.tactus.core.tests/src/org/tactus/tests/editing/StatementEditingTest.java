package org.tactus.tests.editing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tactus.language.editing.Binding;
import org.tactus.language.editing.Editing;
import org.tactus.language.editing.OutlineEntry;
import org.tactus.language.editing.Proposal;
import org.tactus.language.editing.Snippet;
import org.tactus.model.SourceFile;
import org.tactus.verifier.editing.Editors;

/** The editing services on the statements of ST. A § marks the caret. */
class StatementEditingTest {
    private static final Editing EDITING = Editors.forFile("p.st");
    private static final String HEAD =
            "TYPE Mode : (Idle, Busy); END_TYPE PROGRAM other VAR_OUTPUT done : BOOL; END_VAR END_PROGRAM\nPROGRAM p VAR state : Mode; index : INT; END_VAR\n";
    private static final String TIDY = """
            PROGRAM p
            VAR
                i : INT;
                q : BOOL;
            END_VAR
                CASE i OF
                    0, 2..3:
                        FOR i := 9 TO 0 BY -1 DO
                            q S= i > 2;
                        END_FOR;
                    -1:
                        REPEAT
                            WHILE q DO
                                EXIT;
                            END_WHILE
                        UNTIL q
                        END_REPEAT;
                ELSE
                    RETURN;
                END_CASE;
            END_PROGRAM
            """;

    private static SourceFile file(String text) {
        return new SourceFile("p.st", text.replace("§", ""));
    }

    @Test
    void statementsAreIndentedByTheirNesting() {
        assertEquals(
                TIDY,
                Samples.formatted(file(
                        TIDY.replaceAll("(?m)^ +", "").replace(":\n", " :\n").replace(" := ", ":="))));
    }

    @Test
    void eachStatementFolds() {
        assertEquals(
                List.of("PROGRAM", "VAR", "CASE", "FOR", "REPEAT", "WHILE"),
                EDITING.nesting(TIDY).folds().stream()
                        .map(fold -> TIDY.substring(fold.offset()).strip().split("\\s")[0])
                        .toList());
    }

    @Test
    void theOutlineListsTheBranchesOfACase() {
        assertEquals(
                List.of("i", "q", "0, 2..3", "-1"),
                EDITING.outline(file(TIDY)).get(0).children().stream()
                        .map(OutlineEntry::name)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            index := 0; WH§                        | WHILE
            FOR in§                                | index
            FOR index := 1 TO 3 D§                 | DO
            FOR index := 1 TO 3 DO EX§             | EXIT
            CASE state OF Bu§                      | Busy
            CASE state OF Idle: ; Mode.§           | Idle Busy
            CASE state OF Idle: END_§              | END_CASE
            REPEAT index := 1; UN§                 | UNTIL
            WHILE other.§                          | done
            """)
    void completesInsideUnfinishedStatements(String body, String expected) {
        String text = HEAD + body;
        assertEquals(
                List.of(expected.split(" ")),
                EDITING.complete(file(text), text.indexOf('§'), List.of()).stream()
                        .map(Proposal::text)
                        .toList());
    }

    @Test
    void templatesOfStatementsAreOfferedInsideABranch() {
        String text = HEAD + "CASE state OF Idle:\n";
        assertTrue(EDITING.snippets(text, text.length()).stream()
                .map(Snippet::name)
                .toList()
                .containsAll(List.of("case", "for", "while", "repeat")));
    }

    @ParameterizedTest
    @CsvSource({"Busy, 3", "index, 3", "done, 2"})
    void renamingReachesLabelsCountersAndTheVariablesOfPrograms(String name, int places) {
        SourceFile file = file(
                HEAD
                        + "CASE state OF Busy: FOR index := 0 TO 1 DO index.0 := other.done; END_FOR Mode.Busy: ; END_CASE END_PROGRAM");
        List<Binding> bindings = EDITING.bindings(file, name, List.of());
        assertEquals(places, bindings.size());
        assertEquals(1, bindings.stream().map(Binding::declaration).distinct().count());
    }

    @ParameterizedTest
    @CsvSource({"FOR k := 0 TO 3 DO END_FOR, INT", "WHILE k DO END_WHILE, BOOL", "CASE k OF 1: END_CASE, INT"})
    void aQuickFixDeclaresWhatAStatementLacks(String body, String type) {
        SourceFile file = file(HEAD + body + " END_PROGRAM");
        assertEquals(
                "Declare k : " + type + " in VAR",
                EDITING.fixes(file, EDITING.check(file, List.of())).get(0).label());
    }
}
