package org.tactus.tests.temporal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.tests.Verified;
import org.tactus.verifier.Export;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Verification;
import org.tactus.verifier.Verifier;

/** An exported file, read back, has the verdicts of its source. */
class ExportTest {
    private static final int SEEDS = Integer.getInteger("seeds", 10);
    private static final Options OPTIONS = Options.DEFAULT.withChecks("none");

    @TempDir
    private Path folder;

    private final Map<Verdict, Integer> seen = new TreeMap<>();

    @Test
    void ofAProgramUnderAssumptions() throws IOException {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed * 7919L);
            String requirements = linear(random, "require r%d: initially %s;")
                    + "require invariant: G !(b & c); require back: AG EF b; require soon: AG (a -> AF c); require always: AG (b | !c);";
            try {
                compare(RandomSystem.plc(random, requirements).files(), OPTIONS, "seed " + seed);
            } catch (InputException e) {
                assertEquals("no-first-step", e.diagnostics().get(0).code());
            }
        }
        assertBothVerdictsWereCompared();
    }

    @Test
    void ofAModelWithDeadlocksAndFairness() throws IOException {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed * 7919L);
            RandomKripke model = new RandomKripke(random);
            String text = model.text()
                    + "DEFINE a := %s; b := %s; c := %s;\n"
                            .formatted(
                                    model.atom().text(),
                                    model.atom().text(),
                                    model.atom().text())
                    + linear(random, "LTLSPEC NAME r%d := %s\n")
                    + "INVARSPEC NAME invariant := a | b\nCTLSPEC NAME always := AG (a | b)\nLTLSPEC NAME ever := G (a | b)\n"
                    + "CTLSPEC NAME one := %s\nCTLSPEC NAME two := %s\n"
                            .formatted(model.formula(2).text(), model.formula(3).text());
            compare(List.of(new SourceFile("unit.smv", text)), OPTIONS, "seed " + seed + "\n" + text);
        }
        assertBothVerdictsWereCompared();
    }

    @Test
    void withChecksTimersAndNamesThatSmvReserves() throws IOException {
        compare(Verified.files("""
                PROGRAM unit
                VAR_INPUT next : BOOL; count : SINT; END_VAR
                VAR_OUTPUT esac : SINT := -3; init : BOOL := TRUE; END_VAR
                VAR delay : TON; END_VAR
                delay(IN := next, PT := T#30ms);
                init := NOT delay.Q;
                IF delay.Q THEN esac := 100 / count; END_IF;
                IF count > 0 THEN esac := 100 / count; END_IF;
                END_PROGRAM
                """, """
                verify unit cycle 10ms;
                require waits: G (!init -> next);
                require never: G init;
                require signed: G (esac >= -100);
                """), Options.DEFAULT, "checks");
        assertEquals(Map.of(Verdict.HOLDS, 9, Verdict.VIOLATED, 6), seen);
    }

    @Test
    void compassionSaysNothingOfAnInvariant() throws IOException {
        String text = "MODULE main VAR x : boolean; COMPASSION (TRUE, FALSE) INVARSPEC x";
        compare(List.of(new SourceFile("unit.smv", text)), OPTIONS, text);
        assertEquals(Map.of(Verdict.VIOLATED, 3), seen);
    }

    @Test
    void smvCarriesCtlUnderAnAssumptionOfJustice() throws IOException {
        compare(
                Verified.files(
                        """
                PROGRAM lamp
                VAR_INPUT press : BOOL; END_VAR
                VAR_OUTPUT lit : BOOL; END_VAR
                lit := lit XOR press;
                END_PROGRAM
                """,
                        "assume used: G F press; require lights: AG AF lit; require dark: EF EG !lit; require off: G !lit;"),
                OPTIONS,
                "justice");
        assertEquals(Map.of(Verdict.HOLDS, 1, Verdict.VIOLATED, 4), seen);
    }

    private static String linear(Random random, String form) {
        return IntStream.range(0, 3)
                .mapToObj(i -> form.formatted(
                        i,
                        RandomFormula.of(random, 2).under(List.of("G", "F", "X").get(i))))
                .collect(Collectors.joining());
    }

    private void assertBothVerdictsWereCompared() {
        assertTrue(seen.get(Verdict.HOLDS) > 20 && seen.get(Verdict.VIOLATED) > 20, seen::toString);
    }

    private void compare(List<SourceFile> files, Options options, String where) throws IOException {
        List<Result> results =
                Verifier.verify(files, options, Monitor.SILENT).report().getResults();
        for (Export.Format format : Export.Format.values()) {
            Export export = Verifier.export(files, options, format, Monitor.SILENT);
            List<Result> carried = results.stream()
                    .filter(result -> export.omissions().stream()
                            .noneMatch(omission -> omission.startsWith("the requirement " + result.getName() + ",")))
                    .toList();
            List<Result> readBack = readBack(export, format).report().getResults();
            assertEquals(carried.size(), readBack.size(), where);
            for (int i = 0; i < carried.size(); i++) {
                Verdict verdict = carried.get(i).getVerdict();
                if (verdict != Verdict.UNKNOWN) {
                    assertEquals(
                            verdict,
                            readBack.get(i).getVerdict(),
                            format + ", " + carried.get(i).getText() + ", " + where);
                    seen.merge(verdict, 1, Integer::sum);
                }
            }
        }
    }

    private Verification readBack(Export export, Export.Format format) throws IOException {
        String name = "exported." + format.extension();
        if (format == Export.Format.SMV) {
            SourceFile file = new SourceFile(name, new String(export.content(), StandardCharsets.UTF_8));
            return Verifier.verify(List.of(file), OPTIONS, Monitor.SILENT);
        }
        return Verifier.verifyCircuit(
                Files.write(folder.resolve(name), export.content()), Options.DEFAULT, Monitor.SILENT);
    }
}
