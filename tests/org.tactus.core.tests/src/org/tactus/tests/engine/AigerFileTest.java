package org.tactus.tests.engine;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.tactus.engine.aiger.AigerFile;
import org.tactus.engine.aiger.AigerFile.Property;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Circuit.Reset;
import org.tactus.model.InputException;

class AigerFileTest {
    private static final String SYMBOLS = "i0 start button\nl1 motor\nb1 jam\nj0 served\nc\nany \u00ff text\n";
    private static final String SECTIONS = "2\n12\n11\n3\n1\n4\n6\n";
    private static final String TEXT =
            "aag 6 1 3 1 2 2 1 1 1\n2\n4 10\n6 13 1\n8 8 8\n" + SECTIONS + "12 10 7\n10 4 2\n" + SYMBOLS;
    private static final String BINARY = "aig 6 1 3 1 2 2 1 1 1\n10\n13 1\n8 8\n" + SECTIONS + "\6\2\2\3" + SYMBOLS;

    @Test
    void readsEverySectionInBothFormsAndWithEitherLineEnding() {
        for (String content : List.of(TEXT, TEXT.replace("\n", "\r\n"), BINARY)) {
            AigerFile file = read(content);
            Circuit circuit = file.circuit();
            int first = circuit.and(circuit.inputAt(0), circuit.latchAt(0));
            int second = circuit.and(first, Circuit.not(circuit.latchAt(1)));
            assertEquals(
                    List.of(new Property("b0", second), new Property("jam", Circuit.not(first))), file.properties());
            assertArrayEquals(new int[] {Circuit.not(circuit.inputAt(0))}, file.constraints());
            assertEquals(Circuit.not(second), circuit.nextAt(1));
            assertEquals(List.of(Reset.values()), List.of(circuit.resetAt(0), circuit.resetAt(1), circuit.resetAt(2)));
            assertEquals("served", file.justice().get(0).name());
            assertArrayEquals(
                    new int[] {circuit.latchAt(0), circuit.latchAt(1)},
                    file.justice().get(0).literals());
            assertEquals(
                    List.of("start button", "l0", "motor"),
                    List.of(file.inputName(0), file.latchName(0), file.latchName(1)));
        }
    }

    @Test
    void outputsAreThePropertiesIfThereAreNoBadStates() {
        assertEquals(
                List.of(new Property("o0", Circuit.TRUE)),
                read("aag 0 0 0 1 0\n1").properties());
    }

    @Test
    void readsALongChainOfGatesThatAreDefinedBackwards() {
        int gates = 100_000;
        StringBuilder text = new StringBuilder("aag " + (gates + 1) + " 1 0 1 " + gates + "\n2\n4\n");
        for (int variable = 2; variable <= gates; variable++) {
            text.append(2 * variable).append(' ').append(2 * variable + 2).append(" 1\n");
        }
        AigerFile file = read(text + (2 * gates + 2 + " 2 1\n"));
        assertEquals(file.circuit().inputAt(0), file.properties().get(0).bad());
    }

    @Test
    void readsOperandsOfSeveralBytes() {
        AigerFile file = read("aig 201 200 0 1 1\n402\n\2\u008e\3");
        Circuit circuit = file.circuit();
        assertEquals(
                circuit.and(circuit.inputAt(199), circuit.inputAt(0)),
                file.properties().get(0).bad());
    }

    @Test
    void saysWhereAndWhyAFileIsWrong() {
        assertRefused("1:1", "empty", "");
        assertRefused("1:1", "not an AIGER file", "\u007fELF\0\0");
        assertRefused("1:8", "expected the number of latches", "aag 1 1\n2\n");
        assertRefused("1:5", "1 variables, but 2", "aag 1 2 0 0 0\n2\n4\n");
        assertRefused("4:4", "ends too early", "aag 2 1 0 1 1\n2\n4\n4 2");
        assertRefused("3:2", "ends too early", "aig 2 1 0 1 1\n4\n\2");
        assertRefused("3:1", "out of range", "aig 2 1 0 1 1\n4\n\5\0");
        assertRefused("3:1", "gate 2 depends on itself", "aag 2 0 0 1 2\n2\n2 4 1\n4 3 1\n");
        assertRefused("3:1", "literal 5 is used but never defined", "aag 2 1 0 1 0\n2\n5\n");
        assertRefused("3:1", "literal 6 is beyond", "aag 2 1 0 1 0\n2\n6\n");
        assertRefused("3:1", "defined twice", "aag 2 2 0 0 0\n2\n2\n");
        assertRefused("2:1", "constant or negated", "aag 1 1 0 0 0\n3\n");
        assertRefused("2:5", "reset to literal 3", "aag 1 0 1 0 0\n2 2 3\n");
        assertRefused("3:1", "no i1 to name", "aag 1 1 0 0 0\n2\ni1 x\n");
        assertRefused("3:1", "announces no more lines", "aag 1 1 0 0 0\n2\n4 2 2\n");
    }

    @Test
    void believesNoHugeCount() {
        assertRefused("1:5", "too large", "aig 9000000000 9000000000 0 0 0\n");
        assertRefused("1:5", "the limit is", "aig 2000000000 2000000000 0 0 0\n");
        assertRefused("1:5", "the limit is", "aag 0 0 0 2000000000 0 2000000000\n");
        assertRefused("1:5", "too short", "aig 4000000 0 0 0 4000000\n");
        assertRefused("3:1", "ends too early", "aag 0 0 0 0 0 0 0 1\n2000000000\n");
    }

    @Test
    void aDamagedFileIsReadOrRefusedButNeverCrashesTheReader() {
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 5000; round++) {
            StringBuilder damaged = new StringBuilder(round % 2 == 0 ? TEXT : BINARY);
            damaged.setCharAt(random.nextInt(damaged.length()), "0123456789 \n\0\u00ffc".charAt(random.nextInt(15)));
            damaged.setLength(random.nextInt(4) == 0 ? random.nextInt(damaged.length()) : damaged.length());
            try {
                read(damaged.toString());
            } catch (InputException e) {
                refused++;
            }
        }
        assertTrue(refused > 1000, "refused " + refused);
    }

    private static void assertRefused(String position, String cause, String content) {
        String message = assertThrows(InputException.class, () -> read(content)).getMessage();
        assertTrue(message.startsWith("test:" + position + ": error: ") && message.contains(cause), message);
    }

    private static AigerFile read(String content) {
        return AigerFile.read("test", content.getBytes(StandardCharsets.ISO_8859_1));
    }
}
