package org.tactus.engine.aiger;

import java.util.List;
import java.util.Map;
import org.tactus.engine.circuit.Circuit;
import org.tactus.model.InputException;

/**
 * The content of an AIGER 1.9 file. The circuit's inputs and latches are in the file's order.
 *
 * @param properties the bad states, or the outputs if the file has neither those nor justice properties
 * @param symbols the names, by positions such as i0
 */
public record AigerFile(
        Circuit circuit,
        int[] constraints,
        List<Property> properties,
        List<Justice> justice,
        Map<String, String> symbols) {
    /** A safety property, violated when the literal {@code bad} is true. */
    public record Property(String name, int bad) {}

    /** Violated by a run on which each literal is true infinitely often. The file's fairness constraints are among them. */
    public record Justice(String name, int[] literals) {}

    /**
     * Reads the text or the binary form, whichever the header names.
     *
     * @throws InputException if the file is malformed, too large, or has a reset that is not 0, 1 or free
     */
    public static AigerFile read(String name, byte[] bytes) {
        return new AigerReader(new Cursor(name, bytes)).read();
    }

    public String inputName(int index) {
        return symbols.getOrDefault("i" + index, "i" + index);
    }

    public String latchName(int index) {
        return symbols.getOrDefault("l" + index, "l" + index);
    }
}
