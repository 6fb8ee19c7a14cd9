package org.tactus.verifier.runs;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tactus.interpreter.Interpreter;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.InputException;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Enumerator;
import org.tactus.model.program.Variable;
import org.tactus.model.support.Ranges;
import org.tactus.verifier.Simulation;
import org.tactus.verifier.Value;

/**
 * The values that a transition system leaves open. The program reads each from a hidden input such as {@code choice(x)},
 * which numbers the members of a set. A user chooses the value of x itself, so this tries what each number leads to.
 */
final class OpenValues {
    private static final Pattern CHOOSER = Pattern.compile("(?:choice|any)\\((.+)\\)");

    /** Each takes a step to try. */
    private static final int MOST_MEMBERS = 32;

    /**
     * What a variable may be in the next step.
     *
     * @param input the number of the input that decides it
     * @param options for each of the choices that are shown, what the input must be
     */
    record Offer(Simulation.Input shown, int input, List<BigInteger> options) {
        /** The inputs with which the variable gets this value. */
        List<BigInteger> choose(String value, List<BigInteger> ready) {
            int option = shown.choices().indexOf(value);
            if (option < 0) {
                throw new InputException(
                        null, "input", "%s must be %s, but is '%s'".formatted(shown.name(), shown.values(), value));
            }
            List<BigInteger> changed = new ArrayList<>(ready);
            changed.set(input, options.get(option));
            return List.copyOf(changed);
        }
    }

    private final FlatProgram program;
    private final Interpreter trial;
    private final Map<String, Integer> slots = new HashMap<>();

    OpenValues(FlatProgram program) {
        this.program = program;
        trial = new Interpreter(program);
        IntStream.range(0, program.slots().count())
                .forEach(slot -> slots.put(program.slots().variable(slot).getName(), slot));
    }

    /** The name of the variable that an input chooses among few values, or else its own. */
    String nameOf(int input) {
        Variable variable = program.slots().variable(program.inputs()[input]);
        return subjectOf(input)
                .map(slot -> program.slots().variable(slot))
                .orElse(variable)
                .getName();
    }

    private Optional<Integer> subjectOf(int input) {
        Variable variable = program.slots().variable(program.inputs()[input]);
        Matcher chooser = CHOOSER.matcher(variable.getName());
        return program.model().isInitialIsStep()
                        && variable.isOracle()
                        && chooser.matches()
                        && !valuesOf(input).isEmpty()
                ? Optional.ofNullable(slots.get(chooser.group(1)))
                : Optional.empty();
    }

    /** None if they are too many. */
    private List<BigInteger> valuesOf(int input) {
        BitVectorType type = program.slots().type(program.inputs()[input]);
        List<BigInteger> values = type.getEnumerators().isEmpty()
                ? Stream.iterate(Ranges.lower(type), value -> Ranges.contains(type, value), BigInteger.ONE::add)
                        .limit(MOST_MEMBERS + 1L)
                        .toList()
                : type.getEnumerators().stream().map(Enumerator::getValue).toList();
        return values.size() > MOST_MEMBERS ? List.of() : values;
    }

    /** Of the inputs that go by one name, it takes the one that has a say in the next step. */
    Optional<Offer> offer(List<Integer> inputs, List<BigInteger> ready, Interpreter state) {
        return inputs.stream()
                .flatMap(input -> subjectOf(input).map(slot -> offer(input, slot, ready, state)).stream())
                .max(Comparator.comparingInt(offer -> offer.options().size()));
    }

    private Offer offer(int input, int slot, List<BigInteger> ready, Interpreter state) {
        Map<BigInteger, BigInteger> options = new TreeMap<>();
        List<BigInteger> tried = new ArrayList<>(ready);
        for (BigInteger value : valuesOf(input)) {
            tried.set(input, value);
            options.putIfAbsent(after(tried, state, slot), value);
        }
        BitVectorType type = program.slots().type(slot);
        List<String> texts = options.keySet().stream()
                .map(value -> Spelling.write(type, value).text())
                .toList();
        Value next = Spelling.write(type, after(ready, state, slot));
        return new Offer(
                new Simulation.Input(nameOf(input), next, String.join(" or ", texts), texts, texts.size() == 1),
                input,
                List.copyOf(options.values()));
    }

    private BigInteger after(List<BigInteger> inputs, Interpreter state, int slot) {
        trial.restore(state.snapshot());
        trial.step(inputs);
        return trial.value(slot);
    }
}
