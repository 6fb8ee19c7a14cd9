package org.tactus.tests.editing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tactus.language.editing.Edit;
import org.tactus.language.editing.Editing;
import org.tactus.language.editing.Link;
import org.tactus.language.editing.OutlineEntry;
import org.tactus.language.editing.Proposal;
import org.tactus.language.editing.Snippet;
import org.tactus.model.SourceFile;
import org.tactus.verifier.editing.Descriptions;
import org.tactus.verifier.editing.Editors;
import org.tactus.verifier.editing.References;
import org.tactus.verifier.editing.Rename;

/** The section sign marks the caret, and a tilde stands for a line break. */
class SmvEditingTest {
    private static final Editing EDITING = Editors.forFile("m.smv");
    private static final String MODEL = """
            MODULE cell(left, limit)
            VAR
                mode : {idle, busy}; -- what it does
                n : 0..limit;
            DEFINE
                ack-out := left.ack-out & mode = busy;
                left.wanted := n > 0;
            ASSIGN
                next(mode) := case
                    wanted : busy;
                    TRUE : idle;
                esac;

            MODULE main
            IVAR
                ack : boolean;
            VAR
                first : cell(self, 3);
                second : process cell(first, 2);
            DEFINE
                ack-out := ack;
                second.wanted := -0ub2_01[1:0] = 0ub2_01;
            LTLSPEC NAME live := G[0, 2] !(second.mode = busy)
            SPEC A[TRUE U first.n = 0]
            """;

    private static SourceFile file(String marked) {
        return new SourceFile("m.smv", marked.replace('~', '\n').replace("§", ""));
    }

    @Test
    void wordsHaveTheirColours() {
        String text = "VAR x : word[2]; -- G\nLTLSPEC G x = 0ub2_1";

        assertEquals(
                List.of(
                        "KEYWORD VAR",
                        "TYPE word",
                        "LITERAL 2",
                        "COMMENT -- G",
                        "KEYWORD LTLSPEC",
                        "OPERATOR G",
                        "LITERAL 0ub2_1"),
                EDITING.highlight(text).stream()
                        .map(word -> word.style() + " " + text.substring(word.offset(), word.offset() + word.length()))
                        .toList());
    }

    @Test
    void theOutlineListsWhatEachModuleDeclares() {
        assertEquals(List.of(), EDITING.check(file(MODEL), List.of()));
        assertEquals(
                List.of("cell: left limit mode n ack-out wanted", "main: ack first second ack-out wanted live SPEC"),
                EDITING.outline(file(MODEL)).stream()
                        .map(module -> module.name() + ": "
                                + module.children().stream()
                                        .map(OutlineEntry::name)
                                        .collect(Collectors.joining(" ")))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            MODULE main VAR level : 0..3; SPEC AG le§                            # level
            MODULE main VAR ack-out : boolean; SPEC ack-§                        # ack-out
            MODULE main VAR u : m; SPEC u.§~MODULE m(p) VAR x : boolean;         # p x
            MODULE main VAR e : {red, rose}; ASSIGN next(e) := case e = ro§      # rose
            MODULE main VAR u : b§~MODULE buffer                                 # buffer boolean
            MODULE main VAR broken : ;~level : 0..3; ASSIGN next(le§             # level
            MODULE main VAR x : boolean; SPEC EG§                                # EG
            MODULE main VAR x : boolean; LTLSPEC EG§                             # ''
            MODULE main VAR x : boolean; INVAR toi§                              # toint()
            MODULE main VAR x : boolean; ASS§                                    # ASSIGN
            MODULE main VAR level : 0..3; -- le§                                 # ''
            """)
    void completionOffersWhatFits(String marked, String expected) {
        assertEquals(
                expected,
                EDITING.complete(file(marked), marked.indexOf('§'), List.of()).stream()
                        .map(Proposal::text)
                        .collect(Collectors.joining(" ")));
    }

    @Test
    void aHoverHasTheDeclarationAndItsComment() {
        Link link = EDITING.declaration(file(MODEL), MODEL.indexOf("second.mode") + 8, List.of())
                .orElseThrow();

        assertEquals("VAR mode : {idle, busy}\nwhat it does\nm.smv, line 3", Descriptions.of(link));
    }

    @ParameterizedTest
    @CsvSource({"ack-out, 4", "wanted, 4", "busy, 4", "cell, 3", "limit, 2", "live, 1", "second, 4"})
    void renamingChangesEachUseAndNothingElse(String name, int places) {
        List<SourceFile> files = Samples.files("m.smv", MODEL, "m.req", "require r: G (second.ack-out | wanted);");
        References references = References.at(files.get(0), MODEL.indexOf(name) + name.length() - 1, files)
                .orElseThrow();

        Rename.Outcome outcome = new Rename(references, files).to("new-name");

        assertEquals(places, references.places().size(), references::toString);
        assertTrue(outcome instanceof Rename.Renamed, outcome::toString);
        assertEquals(
                MODEL.replace(name, "new-name"),
                Edit.apply(MODEL, ((Rename.Renamed) outcome).edits().get("m.smv")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"n", "idle", "esac", "a--b"})
    void renamingRefusesANameThatIsTaken(String name) {
        List<SourceFile> files = List.of(file(MODEL));
        References references =
                References.at(files.get(0), MODEL.indexOf("mode"), files).orElseThrow();

        assertTrue(new Rename(references, files).to(name) instanceof Rename.Refused);
    }

    @Test
    void formattingRestoresTheLayout() {
        String untidy = MODEL.replaceAll("(?m)^ +", "")
                .replace(" := ", ":=")
                .replace("(", " ( ")
                .replace("..", " .. ");

        assertEquals(MODEL, Samples.formatted(file(untidy)));
    }

    @Test
    void modulesSectionsAndCasesFold() {
        assertEquals(
                List.of("1-12", "2-4", "5-7", "8-12", "9-12", "14-24", "15-16", "17-19", "20-22"),
                EDITING.nesting(MODEL).folds().stream()
                        .map(fold -> file(MODEL).span(fold.offset(), 0).line() + "-"
                                + file(MODEL)
                                        .span(fold.offset() + fold.length() - 1, 0)
                                        .line())
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            §                                                         # MODULE
            MODULE main VAR y : boolean; ASSIGN~§                     # next
            MODULE main VAR y : boolean; ASSIGN next(y) := §;         # case
            MODULE main VAR y : boolean;~§                            # MODULE INVARSPEC LTLSPEC CTLSPEC
            """)
    void templatesFitWhereTheyAreOffered(String marked, String names) {
        List<Snippet> snippets = EDITING.snippets(file(marked).text(), marked.indexOf('§'));

        assertEquals(names, snippets.stream().map(Snippet::name).collect(Collectors.joining(" ")));
        snippets.forEach(snippet -> assertTrue(EDITING.format(file(marked.replace(
                        "§", snippet.pattern().replace("${cursor}", "").replaceAll("\\$\\{(\\w+)}", "$1"))))
                .isPresent()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            VAR x : 0..2; ASSIGN next(x) := case x = 0 : 1; esac; # VAR x : 0..2; ASSIGN next(x) := case x = 0 : 1; TRUE : x; esac;
            VAR x : boolean; SPEC G F x                           # VAR x : boolean; LTLSPEC G F x
            VAR x : boolean; INVARSPEC AG x                       # VAR x : boolean; CTLSPEC AG x
            VAR n : 0..2; SPEC n-1 < 2                            # VAR n : 0..2; SPEC n - 1 < 2
            VAR x : boolean; SPEC alarm                           # VAR alarm : boolean; x : boolean; SPEC alarm
            VAR ack-out : boolean; SPEC ack-otu                   # VAR ack-out : boolean; SPEC ack-out
            VAR x : boolean; INIT x = 0                           # VAR x : boolean; INIT x = FALSE
            VAR x : boolean~y : boolean;~SPEC x                   # VAR x : boolean;~y : boolean;~SPEC x
            """)
    void theFirstFixMendsTheProblem(String broken, String mended) {
        SourceFile file = file("MODULE main " + broken);

        String fixed = Edit.apply(
                file.text(),
                List.of(EDITING.fixes(file, EDITING.check(file, List.of()))
                        .get(0)
                        .edit()));

        assertEquals(file("MODULE main " + mended).text(), fixed);
        assertEquals(List.of(), EDITING.check(file(fixed), List.of()));
    }
}
