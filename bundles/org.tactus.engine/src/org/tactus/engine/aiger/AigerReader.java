package org.tactus.engine.aiger;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.tactus.engine.aiger.AigerFile.Property;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Circuit.Reset;
import org.tactus.engine.circuit.IntList;
import org.tactus.engine.cnf.Literals;

/** Reads the sections of one AIGER file in their order. */
final class AigerReader {
    /** Literals that are used before the gates are known, each with its place in the file. */
    private final class Uses {
        private final IntList literals = new IntList();
        private final IntList offsets = new IntList();

        void read(String what) {
            cursor.atNumber();
            offsets.add(cursor.offset());
            literals.add(literal(what));
        }

        int[] translate() {
            int[] translated = new int[literals.size()];
            for (int i = 0; i < translated.length; i++) {
                translated[i] = netlist.translate(literals.get(i), offsets.get(i));
            }
            return translated;
        }
    }

    private final Cursor cursor;
    private final Header header;
    private final Circuit circuit = new Circuit();
    private final Netlist netlist;
    private final Map<String, String> symbols = new HashMap<>();

    AigerReader(Cursor cursor) {
        this.cursor = cursor;
        header = Header.read(cursor);
        netlist = new Netlist(cursor, circuit);
    }

    AigerFile read() {
        readInputs();
        Uses nexts = readLatches();
        Uses outputs = readLines(header.outputs(), "an output");
        Uses bads = readLines(header.bads(), "a bad state");
        Uses constraints = readLines(header.constraints(), "a constraint");
        List<Uses> justice = IntStream.of(readJusticeSizes())
                .mapToObj(size -> readLines(size, "a justice literal"))
                .toList();
        Uses fairness = readLines(header.fairness(), "a fairness constraint");
        readGates();
        readSymbols();

        netlist.build();
        int[] next = nexts.translate();
        for (int i = 0; i < next.length; i++) {
            circuit.setNext(circuit.latchAt(i), next[i]);
        }
        // Unused sections are translated too, since an undefined literal shows that the file is damaged.
        int[] fair = fairness.translate();
        int[] outputLiterals = outputs.translate();
        List<Property> properties = header.bads() + header.justice() > 0
                ? properties("b", bads.translate())
                : properties("o", outputLiterals);
        List<AigerFile.Justice> liveness = IntStream.range(0, justice.size())
                .mapToObj(i -> new AigerFile.Justice(
                        name("j" + i), Literals.concat(justice.get(i).translate(), fair)))
                .toList();
        return new AigerFile(circuit, constraints.translate(), properties, liveness, symbols);
    }

    private void readInputs() {
        for (int i = 0; i < header.inputs(); i++) {
            int offset = cursor.offset();
            netlist.defineLeaf(definedLiteral(i, "an input"), circuit.input(), offset);
            if (!header.binary()) {
                cursor.endOfLine();
            }
        }
    }

    private Uses readLatches() {
        Uses nexts = new Uses();
        for (int i = 0; i < header.latches(); i++) {
            int offset = cursor.offset();
            int latch = definedLiteral(header.inputs() + i, "a latch");
            nexts.read("the next value of a latch");
            netlist.defineLeaf(latch, circuit.latch(readReset(latch)), offset);
            cursor.endOfLine();
        }
        return nexts;
    }

    private Reset readReset(int latch) {
        if (!cursor.atNumber()) {
            return Reset.ZERO;
        }
        int offset = cursor.offset();
        int reset = literal("the reset of a latch");
        if (reset == latch) {
            return Reset.FREE;
        }
        if (reset > Circuit.TRUE) {
            throw cursor.error(
                    offset,
                    "reset",
                    "latch " + latch + " is reset to literal " + reset + "; only 0, 1 and " + latch
                            + " (uninitialised) are supported");
        }
        return reset == Circuit.TRUE ? Reset.ONE : Reset.ZERO;
    }

    private Uses readLines(long count, String what) {
        Uses uses = new Uses();
        for (long i = 0; i < count; i++) {
            uses.read(what);
            cursor.endOfLine();
        }
        return uses;
    }

    private int[] readJusticeSizes() {
        int[] sizes = new int[header.justice()];
        for (int i = 0; i < sizes.length; i++) {
            sizes[i] = cursor.number("the size of a justice property");
            cursor.endOfLine();
        }
        return sizes;
    }

    private void readGates() {
        for (int i = 0; i < header.gates(); i++) {
            int offset = cursor.offset();
            int gate = definedLiteral(header.inputs() + header.latches() + i, "a gate");
            int left = operand(gate);
            netlist.defineGate(gate, left, operand(left), offset);
            if (!header.binary()) {
                cursor.endOfLine();
            }
        }
    }

    /** The binary form gives an operand by its distance from the literal before it. */
    private int operand(int previous) {
        if (!header.binary()) {
            return literal("the operand of a gate");
        }
        int offset = cursor.offset();
        int operand = previous - cursor.packedNumber();
        if (operand < 0) {
            throw cursor.error(offset, "syntax", "the operand of a gate is out of range");
        }
        return operand;
    }

    private void readSymbols() {
        while (cursor.remaining() > 0) {
            int offset = cursor.offset();
            int letter = cursor.peek();
            if (cursor.atEndOfLine()) {
                cursor.endOfLine();
                continue;
            }
            if (header.count(letter) < 0) {
                throw cursor.error(
                        offset, "syntax", "expected a symbol or a comment: the header announces no more lines");
            }
            String kind = Character.toString(letter);
            cursor.skip(kind);
            if (letter == 'c' && !Character.isDigit(cursor.peek())) {
                return;
            }
            int index = cursor.number("the position of a symbol");
            if (index >= header.count(letter)) {
                throw cursor.error(offset, "symbol", "there is no " + kind + index + " to name");
            }
            String name = cursor.restOfLine().strip();
            if (!name.isEmpty()) {
                symbols.put(kind + index, name);
            }
        }
    }

    /** The binary form leaves out the literals that it defines, and numbers them in order. */
    private int definedLiteral(int position, String what) {
        return header.binary() ? 2 * (position + 1) : literal(what);
    }

    private int literal(String what) {
        cursor.atNumber();
        int offset = cursor.offset();
        int literal = cursor.number(what);
        if (literal >> 1 > header.variables()) {
            throw cursor.error(
                    offset,
                    "undefined",
                    "literal " + literal + " is beyond the header's " + header.variables() + " variables");
        }
        return literal;
    }

    private List<Property> properties(String kind, int[] literals) {
        List<Property> properties = new ArrayList<>();
        for (int i = 0; i < literals.length; i++) {
            properties.add(new Property(name(kind + i), literals[i]));
        }
        return properties;
    }

    private String name(String position) {
        return symbols.getOrDefault(position, position);
    }
}
