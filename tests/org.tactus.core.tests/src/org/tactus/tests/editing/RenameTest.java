package org.tactus.tests.editing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tactus.language.editing.Edit;
import org.tactus.language.editing.OutlineEntry;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.verifier.editing.References;
import org.tactus.verifier.editing.Rename;

/** In the sources, a § stands before each name that is expected to change. The first is where the caret is. */
class RenameTest {
    private static final String BLOCK = """
            FUNCTION_BLOCK drive
            VAR_INPUT speed : INT; END_VAR
            VAR_OUTPUT fast : BOOL; END_VAR
                fast := speed > 9;
            END_FUNCTION_BLOCK
            """;

    private static Rename.Outcome rename(String name, String... marked) {
        List<SourceFile> files = Samples.files(
                Stream.of(marked).map(text -> text.replace("§", "")).toArray(String[]::new));
        References references =
                References.at(files.get(0), marked[1].indexOf('§'), files).orElseThrow();
        return new Rename(references, files).to(name);
    }

    private static void assertRenames(String... marked) {
        Rename.Outcome outcome = rename("fresh", marked);
        Rename.Renamed renamed = assertInstanceOf(Rename.Renamed.class, outcome, outcome::toString);
        for (SourceFile file : Samples.files(marked)) {
            assertEquals(
                    file.text().replaceAll("§[A-Za-z]+", "fresh"),
                    Edit.apply(file.text().replace("§", ""), renamed.edits().getOrDefault(file.name(), List.of())));
        }
    }

    private static String refusal(String name, String... marked) {
        return assertInstanceOf(Rename.Refused.class, rename(name, marked)).reason();
    }

    @Test
    void anInputIsRenamedAtCallsInInitialValuesAndInRequirementsInAnyCase() {
        assertRenames(
                "drive.st", BLOCK.replace("speed", "§speed"),
                "main.il", """
                PROGRAM main
                VAR d : drive := (§Speed := 1); row : ARRAY [0..1] OF drive; speed : INT; END_VAR
                    CAL d(§SPEED := speed) (* speed *)
                    LD  row[speed].§speed
                    ST  d.§speed
                END_PROGRAM
                """,
                "main.req",
                        "require speed: G (d.§speed = speed & row[0].§sPeed >= 0); waive range at d.§speed \"speed\";",
                "other.il", "PROGRAM other VAR speed : INT; END_VAR\nLD speed\nEND_PROGRAM",
                "other.req", "require r: G (speed = 0);");
    }

    @Test
    void aUnitIsRenamedInTypesAndHeadings() {
        assertRenames(
                "main.st", "PROGRAM main VAR d : §drive; END_VAR d(); END_PROGRAM",
                "drive.st", BLOCK.replace("drive", "§Drive"),
                "drive.req", "verify §drive; require r: G (fast -> speed > 0);");
    }

    @Test
    void aFunctionIsRenamedWithItsResultAndAsAnOperator() {
        assertRenames("p.il", """
                FUNCTION §twice : INT VAR_INPUT n : INT; END_VAR §twice := 2 * n; END_FUNCTION
                PROGRAM p VAR n : INT; END_VAR
                    LD n
                    §twice
                    §TWICE(n := 1)
                    ST n
                END_PROGRAM
                """);
    }

    @Test
    void aGlobalIsRenamedWithItsExternals() {
        assertRenames(
                "a.st", "PROGRAM a VAR_EXTERNAL §level : INT; END_VAR §level := 1; END_PROGRAM",
                "b.st", "PROGRAM b VAR_EXTERNAL §level : INT; END_VAR §level := 2; END_PROGRAM",
                "plant.st", "CONFIGURATION plant VAR_GLOBAL §level : INT; END_VAR PROGRAM one : a; END_CONFIGURATION",
                "plant.req", "require r: G (§level > 0);");
    }

    @Test
    void anEnumerationAndItsValuesAreRenamedInEverySpelling() {
        String program = """
                TYPE Colour : (Red, Green); END_TYPE
                PROGRAM p VAR c : Colour := Red; END_VAR c := Colour#Red; c := Colour.Red; c := Red; END_PROGRAM
                """;
        String requirements = "require r: G (c = Red | c = Colour#Red);";
        for (String name : List.of("Red", "Colour")) {
            assertRenames("p.st", program.replace(name, "§" + name), "p.req", requirements.replace(name, "§" + name));
        }
    }

    @Test
    void aLabelIsRenamedOnlyInItsBody() {
        assertRenames(
                "p.il",
                "PROGRAM p VAR top : BOOL; END_VAR\n§top: LD top\nJMPC §TOP\nEND_PROGRAM\nPROGRAM q\ntop: JMP top\nEND_PROGRAM");
    }

    @Test
    void namesAreReachedInStatementsThatTheCheckerGivesUp() {
        assertRenames(
                "p.st", "PROGRAM p VAR §n : INT; r : Missing; END_VAR r := r + §n; unknown := §n; END_PROGRAM",
                "p.req", "require r: G (§n = 0);");
    }

    @Test
    void aQuartzVariableIsRenamedInMacrosAndClaimsButNotWhereItIsHidden() {
        assertRenames(
                "M.qrz", """
                macro both = §a & A1;
                module M(event ?§a, ?A1, o) { if (both) emit(o); let (a = true) o = a; }
                satisfies { r: assert A G (o -> §a | true); }
                module N(event ?a) { await(a); }
                """,
                "M.req", "verify M; require q: G (§a -> o);");
    }

    @Test
    void aModuleIsRenamedInCallsImportsAndInstancesButNotItsNamesake() {
        assertRenames(
                "Top.qrz", "import lib.§Sub; module Top() { §Sub(); §Sub(); }",
                "Top.req", "require r: G !(§Sub.w & §Sub_2.w);",
                "lib/Sub.qrz", "package lib; module §Sub() { w: pause; }",
                "old/Sub.qrz", "package old; module Sub() { halt; }");
    }

    @Test
    void aQuartzLabelIsRenamedBehindAnInstance() {
        assertRenames(
                "Sub.qrz", "module Sub() { §w: pause; } satisfies { r: assert A G (§w | !§w); }",
                "Top.qrz", "module Top() { one: Sub(); w: pause; }",
                "Top.req", "require r: G !(one.§w & w);");
    }

    @Test
    void keywordsAndClashesAreRefusedWithTheReason() {
        String[] block = {"drive.st", BLOCK.replaceFirst("speed", "§speed"), "drive.req", "require r: G (speed < 99);"};

        assertEquals("END_IF is a keyword.", refusal("end_if", block));
        assertEquals("INT is the name of a standard type.", refusal("int", block));
        assertTrue(refusal("2fast", block).startsWith("A name has only"));
        assertEquals("The name FAST is already in use in drive.st, line 3.", refusal("FAST", block));
        assertEquals("The name G would mean something else in drive.req, line 1.", refusal("G", block));
        assertInstanceOf(Rename.Renamed.class, rename("SPEED", block));
        assertEquals("loop is a keyword.", refusal("loop", "M.qrz", "module M(bool §a) { a = true; }"));
        assertTrue(refusal("b", "M.qrz", "module M(bool §a, b) { pause; }")
                .contains("would cause a problem in M.qrz, line 1"));
    }

    @Test
    void aNameThatWouldBeCapturedIsRefused() {
        assertEquals(
                "The name b would mean something else in M.qrz, line 2.",
                refusal("b", "M.qrz", "module M(bool ?§a, o) {\nlet (b = true) o = a; }"));
    }

    @Test
    void standardBlocksAndUnreadableUsesAreRefused() {
        assertEquals(
                "Q belongs to a standard block, so it cannot be renamed.",
                refusal("done", "p.il", "PROGRAM p VAR t : TON; END_VAR\nLD t.§Q\nEND_PROGRAM"));
        assertEquals(
                "Mend the syntax error in p.st, line 2 first, or a use of n may be missed.",
                refusal("m", "p.st", "PROGRAM p VAR §n : INT; END_VAR\nn := n + ;\nEND_PROGRAM"));
    }

    /** Rename refuses whatever leaves a problem behind, so a name that the bindings miss would show as a refusal. */
    @Test
    void namesOfTheExamplesCanBeRenamed() throws IOException {
        Random random = new Random(5);
        for (String folder :
                List.of("../../examples", "../../examples/quartz", "resources/iec/programs", "../../examples/smv")) {
            List<SourceFile> all = Samples.in(folder, 1);
            for (SourceFile file : all) {
                List<SourceFile> files = folder.startsWith("resources") ? List.of(file) : all;
                List<OutlineEntry> entries =
                        flat(Samples.editing(file).outline(file)).toList();
                for (int round = 0; round < Integer.getInteger("tactus.renames", 1); round++) {
                    Span name = entries.get(random.nextInt(entries.size())).source();
                    References.at(file, name.offset(), files)
                            .map(references -> new Rename(references, files).to("fresh_name"))
                            .ifPresent(
                                    outcome -> assertInstanceOf(Rename.Renamed.class, outcome, name + " " + outcome));
                }
            }
        }
    }

    private static Stream<OutlineEntry> flat(List<OutlineEntry> entries) {
        return entries.stream().flatMap(entry -> Stream.concat(Stream.of(entry), flat(entry.children())));
    }
}
