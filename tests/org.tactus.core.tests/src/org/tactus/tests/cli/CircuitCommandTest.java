package org.tactus.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tactus.engine.aiger.AigerFile;

/** All of AIGER 1.9 on the command line, with the competition's evidence. */
class CircuitCommandTest {
    /** Two latches toggle together, from 0 and from 1. The first bad state is that they are equal, and the second the input. */
    private static final String TWINS = "aag 6 1 2 0 3 %s\n2\n4 5\n6 7 1\n%s8 4 6\n10 5 7\n12 9 11\n";

    @TempDir
    private Path folder = Path.of("");

    @Test
    void aWitnessHasEachPropertyAndTheFirstValuesOfUninitialisedLatches() throws IOException {
        Workplace place =
                new Workplace(folder).with("m.aag", "aag 5 1 2 0 2 2\n2\n4 4 4\n6 6 6\n0\n10\n8 4 7\n10 8 2\n");

        assertEquals(1, place.run("verify", "m.aag", "--witness", "m.wit").status());

        assertEquals("0\nb0\n.\n1\nb1\n10\n1\n.\n", Files.readString(folder.resolve("m.wit")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"proof.aag", "proof.aig"})
    void aCertificateIsInductiveWhereTheModelIsNot(String name) throws IOException {
        // The input moves a 1 through two latches, but only while a third, which stays 0, is 1.
        Workplace place =
                new Workplace(folder).with("m.aag", "aag 6 1 3 0 2 1 1\n2\n4 4\n6 10\n8 6\n8\n13\n10 2 4\n12 3 8\n");
        assertEquals(
                3,
                place.run("verify", "m.aag", "--engine", "induction", "--bound", "1")
                        .status());

        assertEquals(0, place.run("verify", "m.aag", "--certificate", name).status());

        assertEquals(
                0,
                place.run("verify", name, "--engine", "induction", "--bound", "1")
                        .status());
        AigerFile certificate = AigerFile.read(name, Files.readAllBytes(folder.resolve(name)));
        assertEquals(
                List.of(1, 3, 1),
                List.of(
                        certificate.circuit().inputCount(),
                        certificate.circuit().latchCount(),
                        certificate.constraints().length));
    }

    @Test
    void aModelWhoseInitialStatesAllBreakTheConstraintsHoldsWithAWarningAndACertificate() throws IOException {
        Workplace place = new Workplace(folder).with("m.aag", "aag 1 0 1 0 0 1 1\n2 1\n1\n2\n");

        Workplace.Answer answer = place.run("verify", "m.aag", "--certificate", "c.aag");

        assertTrue(answer.status() == 0 && answer.out().contains("allow no first step"), answer::toString);
        assertEquals(
                0,
                place.run("verify", "c.aag", "--engine", "induction", "--bound", "1")
                        .status());
    }

    @Test
    void aViolationGetsNoCertificateAndNoEvidenceReplacesTheModel() throws IOException {
        Workplace place = new Workplace(folder).with("m.aag", TWINS.formatted("2", "13\n2\n"));

        Workplace.Answer answer = place.run("verify", "m.aag", "--certificate", "c.aag");

        assertTrue(answer.status() == 1 && answer.err().contains("c.aag is not written"), answer::toString);
        assertEquals(2, place.run("verify", "m.aag", "--witness", "m.aag").status());
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "pdr", "bdd"})
    void justiceIsDecidedUnderFairnessAndConstraints(String engine) throws IOException {
        // Both latches are 1 again and again, but never equal. With the fairness, the input must be 1 too, which the
        // constraint forbids.
        Workplace place = new Workplace(folder)
                .with("free.aag", TWINS.formatted("0 0 2 1", "2\n1\n4\n6\n13\n2\n"))
                .with("bound.aag", TWINS.formatted("0 1 1 1", "3\n1\n4\n2\n"));

        Workplace.Answer free = place.run("verify", "free.aag", "--engine", engine, "--witness", "free.wit");

        assertEquals(1, free.status(), free::toString);
        assertTrue(Files.readString(folder.resolve("free.wit")).matches("1\nj0\n01\n([01]\n){2,}\\.\n0\nj1\n\\.\n"));
        assertEquals(0, place.run("verify", "bound.aag", "--engine", engine).status());
    }

    @Test
    void aLatchThatIsResetToItsOwnNegationIsRefused() throws IOException {
        Workplace.Answer answer = new Workplace(folder)
                .with("m.aag", "aag 1 0 1 0 0 1\n2 2 3\n2\n")
                .run("verify", "m.aag");

        assertTrue(
                answer.status() == 2 && answer.err().startsWith("m.aag:2:5: error: latch 2 is reset to literal 3"),
                answer::toString);
    }
}
