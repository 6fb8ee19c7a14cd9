package org.tactus.verifier.runs;

import java.math.BigInteger;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.interpreter.flat.Reads;
import org.tactus.language.Literals;
import org.tactus.language.WordLiteral;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Enumerator;
import org.tactus.model.program.Notation;
import org.tactus.model.program.Program;
import org.tactus.model.program.Role;
import org.tactus.model.program.Variable;
import org.tactus.model.requirement.Atom;
import org.tactus.model.support.Format;
import org.tactus.model.support.Ranges;
import org.tactus.model.support.Strings;
import org.tactus.model.support.Times;
import org.tactus.verifier.Stop;
import org.tactus.verifier.Value;

/** Values as the program's language writes them. */
public final class Spelling {
    private Spelling() {}

    /** A PLC with one task has cycles. */
    public static String stepName(Program program) {
        return program.isSynchronous() || program.getSchedule() != null ? "step" : "cycle";
    }

    /** A hidden variable goes by its caption. If it keeps its value, it carries that of its namesake into the next step. */
    public static String name(Variable variable) {
        String name = Objects.requireNonNullElse(variable.getCaption(), variable.getName());
        return variable.getCaption() != null && variable.getRole() == Role.STATE ? Stop.Access.next(name) : name;
    }

    /** An atom of a formula, in brackets unless it is a name. */
    public static String operand(Atom atom, FlatProgram program) {
        String text = atom.getText();
        if (text != null) {
            return text.matches("[\\w.]+") ? text : "(" + text + ")";
        }
        return Reads.of(program.compile(atom.getCondition())).stream()
                .mapToObj(slot -> program.slots().variable(slot).getName())
                .collect(Collectors.joining(", ", "(the condition on ", ")"));
    }

    public static Value write(BitVectorType type, BigInteger number) {
        String text = type.getEnumerators().stream()
                .filter(enumerator -> enumerator.getValue().equals(number))
                .map(Enumerator::getName)
                .findFirst()
                .orElseGet(() -> Format.of(type).write(number));
        return new Value(number, type.getNotation(), text);
    }

    /**
     * Takes a literal with or without its type in front, as in INT#5 and Mode#Idle, and 0xFF too, or a word of an SMV model. The
     * range is not checked.
     */
    static Optional<BigInteger> read(Program program, BitVectorType type, String text) {
        // Two symbols of SMV may differ only in their letter case.
        Optional<BigInteger> exact = type.getEnumerators().stream()
                .filter(enumerator -> enumerator.getName().equals(text))
                .map(Enumerator::getValue)
                .findFirst();
        Format format = Format.of(type);
        if (exact.isPresent()) {
            return exact;
        } else if (format.isReal()) {
            // A spreadsheet may write a decimal comma.
            return format.read(text.replaceFirst("(?i)^L?REAL#", "").replace(',', '.'));
        } else if (format.isString() && !Strings.isQuoted(text)) {
            return Optional.of(text)
                    .filter(bare -> bare.chars().allMatch(format.strings()::fits))
                    .map(format.strings()::pack);
        } else if (format.isString() || Times.of(format.notation()).isPresent()) {
            return format.read(text);
        } else if (program.isInitialIsStep() && type.getEnumerators().isEmpty() && text.contains("_")) {
            return WordLiteral.numberOf(text);
        }
        String bare = text.replaceFirst("^[A-Za-z_]\\w*#", "");
        Optional<BigInteger> named = type.getEnumerators().stream()
                .filter(enumerator -> enumerator.getName().equalsIgnoreCase(bare))
                .map(Enumerator::getValue)
                .findFirst();
        return type.getNotation() == Notation.ENUMERATION
                ? named
                : named.or(() -> Literals.integer(bare.replaceFirst("^0[xX]", "16#")
                        .replaceFirst("^0o", "8#")
                        .replaceFirst("^0b", "2#")));
    }

    /** The values of a type, for a message. */
    static String describe(BitVectorType type) {
        if (!type.getEnumerators().isEmpty()) {
            return type.getEnumerators().stream().map(Enumerator::getName).collect(Collectors.joining(" or "));
        }
        Format format = Format.of(type);
        if (format.isString()) {
            return "a string of at most " + format.width() / format.strings().width() + " characters";
        } else if (format.isReal() && type.getLower() == null) {
            return "a " + type.getName() + " such as 1.5, -2E-3, Inf or NaN";
        }
        String kind = switch (format.notation()) {
            case INTEGER, BITS -> "a whole number";
            case REAL, LONG_REAL -> "a number";
            case DATE -> "a date";
            default -> "a time";
        };
        return kind + " from " + write(type, Ranges.lower(type)) + " to " + write(type, Ranges.upper(type));
    }
}
