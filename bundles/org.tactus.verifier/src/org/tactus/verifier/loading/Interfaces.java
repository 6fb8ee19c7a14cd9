package org.tactus.verifier.loading;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Enumerator;
import org.tactus.model.program.Notation;
import org.tactus.model.program.Program;
import org.tactus.model.program.Role;
import org.tactus.model.program.Variable;
import org.tactus.model.support.Ranges;
import org.tactus.model.support.Strings;

/** Matches the inputs and the outputs of two versions of a unit by name. */
record Interfaces(Program older, Program newer) {
    private static final Set<Notation> NUMBERS = Set.of(Notation.INTEGER, Notation.BITS);

    record Pair(Variable older, Variable newer) {}

    /** A free choice is the program's own, and the other version may choose otherwise. */
    static boolean isInput(Variable variable) {
        return !variable.isOracle()
                && Set.of(Role.INPUT, Role.IN_OUT, Role.PARAMETER).contains(variable.getRole());
    }

    private static boolean isOutput(Variable variable) {
        return !variable.isHidden() && (variable.getRole() == Role.OUTPUT || variable.getRole() == Role.IN_OUT);
    }

    String key(Variable variable) {
        return older.isCaseSensitive() && newer.isCaseSensitive()
                ? variable.getName()
                : variable.getName().toUpperCase(Locale.ROOT);
    }

    /**
     * The outputs to compare. A new version may add inputs and outputs, and drop inputs, with a warning.
     *
     * @throws InputException if it drops an output, or changes what a value means
     */
    List<Pair> match(Consumer<Diagnostic> warnings) {
        Map<String, Variable> before = visible(older);
        Map<String, Variable> after = visible(newer);
        List<Diagnostic> errors = new ArrayList<>();
        List<Pair> outputs = new ArrayList<>();
        before.forEach((key, old) -> {
            Variable now = after.remove(key);
            if (now == null) {
                (isOutput(old) ? (Consumer<Diagnostic>) errors::add : warnings).accept(dropped(old));
            } else {
                mismatch(old, now).ifPresent(errors::add);
                moved(old, now).ifPresent(warnings);
                if (isOutput(old) || isOutput(now)) {
                    outputs.add(new Pair(old, now));
                }
            }
        });
        after.values().stream().map(Interfaces::added).forEach(warnings);
        if (errors.isEmpty() && outputs.isEmpty()) {
            errors.add(Diagnostic.error(
                    older.getSource(), "nothing-to-compare", older.getName() + " has no outputs to compare"));
        }
        if (!errors.isEmpty()) {
            throw new InputException(errors);
        }
        return outputs;
    }

    private Map<String, Variable> visible(Program program) {
        Map<String, Variable> byKey = new LinkedHashMap<>();
        program.getVariables().stream()
                .filter(variable -> (isInput(variable) || isOutput(variable)) && variable != program.getElapsed())
                .forEach(variable -> byKey.put(key(variable), variable));
        return byKey;
    }

    private static Diagnostic dropped(Variable old) {
        return isOutput(old)
                ? Diagnostic.error(old.getSource(), "interface", "the new version has no output " + old.getName())
                : Diagnostic.warning(
                        old.getSource(), "interface", "only the old version has the input " + old.getName());
    }

    private static Diagnostic added(Variable now) {
        String what = isOutput(now) ? "output %s, so it is not compared" : "input %s";
        return Diagnostic.warning(
                now.getSource(), "interface", "only the new version has the " + what.formatted(now.getName()));
    }

    /** That is right for new hardware, and a fault on the old. */
    private static Optional<Diagnostic> moved(Variable old, Variable now) {
        return Optional.of(now)
                .filter(any -> !addressOf(old).equals(addressOf(now)))
                .map(any -> Diagnostic.warning(
                        now.getSource(),
                        "interface",
                        "%s has %s here, but %s in the old version; they are compared by name"
                                .formatted(now.getName(), addressOf(now), addressOf(old))));
    }

    private static String addressOf(Variable variable) {
        return variable.getAliases().stream()
                .filter(alias -> alias.startsWith("%"))
                .findFirst()
                .map(address -> "the address " + address)
                .orElse("no address");
    }

    private static Optional<Diagnostic> mismatch(Variable old, Variable now) {
        BitVectorType before = (BitVectorType) old.getType();
        BitVectorType after = (BitVectorType) now.getType();
        String problem = "";
        if (isInput(old) != isInput(now)) {
            problem = "%s is an input of the %s version only".formatted(now.getName(), isInput(old) ? "old" : "new");
        } else if (!meanTheSame(before, after) || isInput(old) && !haveSameValues(before, after)) {
            problem = before.getName().equals(after.getName())
                    ? "the type %s of %s has other values in the old version".formatted(after.getName(), now.getName())
                    : "%s is %s here, but %s in the old version"
                            .formatted(now.getName(), after.getName(), before.getName());
        }
        return Optional.of(problem)
                .filter(words -> !words.isEmpty())
                .map(words -> Diagnostic.error(now.getSource(), "interface", words));
    }

    private static boolean meanTheSame(BitVectorType one, BitVectorType other) {
        return NUMBERS.contains(one.getNotation()) && NUMBERS.contains(other.getNotation())
                || one.getNotation() == other.getNotation()
                        && (one.getWidth() == other.getWidth() || Strings.include(one.getNotation()))
                        && (one.getNotation() != Notation.ENUMERATION
                                || enumerators(one).equals(enumerators(other)));
    }

    private static Map<String, BigInteger> enumerators(BitVectorType type) {
        return type.getEnumerators().stream()
                .collect(Collectors.toMap(value -> value.getName().toUpperCase(Locale.ROOT), Enumerator::getValue));
    }

    private static boolean haveSameValues(BitVectorType one, BitVectorType other) {
        return one.getWidth() == other.getWidth()
                && one.isSigned() == other.isSigned()
                && Ranges.lower(one).equals(Ranges.lower(other))
                && Ranges.upper(one).equals(Ranges.upper(other));
    }
}
