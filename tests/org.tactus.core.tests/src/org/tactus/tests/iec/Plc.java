package org.tactus.tests.iec;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tactus.tests.iec.Fixtures.lowered;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.tactus.interpreter.Interpreter;
import org.tactus.interpreter.StepResult;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.language.Literals;
import org.tactus.model.program.Program;
import org.tactus.model.support.Format;

/** Runs a program in the interpreter, with a cycle of 10 ms. Inputs keep their values until they are set again. */
final class Plc {
    private final FlatProgram program;
    private final Interpreter interpreter;
    private final Map<String, BigInteger> inputs = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private List<String> faults = List.of();
    private boolean admitted;

    Plc(Program model) {
        program = new FlatProgram(model);
        interpreter = new Interpreter(program);
        inputs.put("@elapsed", BigInteger.TEN);
    }

    Plc(String text) {
        this(lowered(text));
    }

    static BigInteger number(String text) {
        return switch (text) {
            case "TRUE" -> BigInteger.ONE;
            case "FALSE" -> BigInteger.ZERO;
            default -> Literals.integer(text).or(() -> Literals.duration(text)).orElseThrow();
        };
    }

    /** Takes settings such as start=TRUE. */
    Plc cycle(String... settings) {
        for (String setting : settings) {
            String[] parts = setting.split("=");
            assertTrue(IntStream.of(program.inputs()).anyMatch(input -> input == slot(parts[0])), setting);
            inputs.put(parts[0], number(parts[1]));
        }
        StepResult result = interpreter.step(IntStream.of(program.inputs())
                .mapToObj(slot ->
                        inputs.getOrDefault(program.slots().variable(slot).getName(), BigInteger.ZERO))
                .toList());
        assertEquals(Optional.empty(), result.endless());
        faults = result.faults().stream()
                .map(check -> check.getFault() + ": " + check.getClaim())
                .toList();
        admitted = result.admitted();
        return this;
    }

    BigInteger value(String name) {
        return interpreter.value(slot(name));
    }

    String text(String name) {
        return Format.of(program.slots().type(slot(name))).write(value(name));
    }

    /** Takes expectations such as {@code motor=TRUE count=3}. */
    Plc expect(String expectations) {
        for (String expectation : expectations.split(" ")) {
            String[] parts = expectation.split("=");
            assertEquals(number(parts[1]), value(parts[0]), parts[0]);
        }
        return this;
    }

    List<String> faults() {
        return faults;
    }

    boolean admitted() {
        return admitted;
    }

    private int slot(String name) {
        return IntStream.range(0, program.slots().count())
                .filter(slot -> program.slots().variable(slot).getName().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no variable " + name));
    }
}
