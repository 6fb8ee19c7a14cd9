package org.tactus.verifier.filter;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.tactus.verifier.filter.Realisation.Coefficient;
import org.tactus.verifier.filter.Realisation.Sum;
import org.tactus.verifier.filter.Realisation.Term;

/** A filter in the Structured Text of the standard, with every conversion written out, so that any PLC takes it. */
final class BlockText {
    private final Filter filter;
    private final FixedPoint format;
    private final Realisation realisation;

    /** The type of a signal, and that of products and sums. */
    private final String narrow;

    private final String wide;

    BlockText(Filter filter) {
        this.filter = filter;
        format = filter.format;
        realisation = filter.realisation;
        int bits = accumulatorBits();
        if (bits >= Long.SIZE) {
            throw FixedPoint.refusal(
                    "the sums of this filter need more than 64 bits; take a shorter word or more fraction bits");
        }
        narrow = format.word() <= Short.SIZE ? "INT" : "DINT";
        wide = format.word() <= Short.SIZE && bits < Integer.SIZE ? "DINT" : "LINT";
    }

    /** Enough for the magnitude of any sum. A single product always fits twice the word. */
    private int accumulatorBits() {
        long units = format.one()
                + realisation
                        .coefficients()
                        .mapToLong(factor -> Math.abs(factor.units()) + 1)
                        .sum();
        return BigInteger.valueOf(units)
                .shiftLeft(format.word() - 1 - format.fraction())
                .bitLength();
    }

    String text() {
        return """
                (* %s: %s, in words of %d bits. The integer %d stands for 1. *)
                FUNCTION_BLOCK %s
                VAR_INPUT
                    x : %s (%d..%d); (* %s to %s *)
                END_VAR
                VAR_OUTPUT
                    y : %6$s;
                    overflow : BOOL; (* a sum of this cycle did not fit the word *)
                END_VAR
                VAR CONSTANT
                """.formatted(
                                Seal.MARK,
                                filter.form.title,
                                format.word(),
                                format.one(),
                                filter.name,
                                narrow,
                                filter.lowest,
                                filter.highest,
                                format.decimal(filter.lowest),
                                format.decimal(filter.highest))
                + declarations() + body() + "END_FUNCTION_BLOCK\n\n" + times() + "\n" + store();
    }

    private String declarations() {
        String constants = realisation
                .coefficients()
                .sorted(Comparator.comparing(Coefficient::letter).reversed().thenComparing(Coefficient::delay))
                .map(factor -> "    " + factor.name() + " : " + narrow + " := " + factor.units() + "; (* "
                        + format.decimal(factor.units()) + " *)\n")
                .collect(Collectors.joining());
        String state = realisation
                .signals()
                .filter(signal -> !signal.equals(Realisation.OUTPUT))
                .collect(Collectors.joining(", "));
        return constants + "END_VAR\n" + (state.isEmpty() ? "" : "VAR\n    " + state + " : " + narrow + ";\nEND_VAR\n")
                + "VAR_TEMP\n    sum : " + wide + ";\nEND_VAR\n";
    }

    private String body() {
        List<String> paragraphs = new ArrayList<>();
        for (Sum sum : realisation.sums()) {
            paragraphs.add("sum := " + terms(sum) + ";\n"
                    + "overflow := " + (paragraphs.isEmpty() ? "" : "overflow OR ") + "sum < " + format.least()
                    + " OR sum > " + format.greatest() + ";\n"
                    + sum.target() + " := " + filter.name + "_store(sum);\n");
        }
        paragraphs.add(realisation.shifts().stream()
                .map(shift -> shift.target() + " := " + shift.source() + ";\n")
                .collect(Collectors.joining()));
        return paragraphs.stream()
                .filter(text -> !text.isEmpty())
                .map(text -> text.indent(4))
                .collect(Collectors.joining("\n"));
    }

    private String terms(Sum sum) {
        String signed = sum.terms().stream()
                .map(term -> (term.isSubtracted() ? "- " : "+ ") + term(term))
                .collect(Collectors.joining("\n     "));
        return signed.startsWith("+") ? signed.substring(2) : signed;
    }

    private String term(Term term) {
        return term.coefficient()
                .map(factor -> filter.name + "_times(" + factor.name() + ", " + term.signal() + ")")
                .orElse(widened(term.signal()));
    }

    private String widened(String signal) {
        return narrow + "_TO_" + wide + "(" + signal + ")";
    }

    private String times() {
        String rounded = switch (format.rounding()) {
            case NEAREST -> "to the nearest, halves away from zero";
            case TRUNCATE -> "towards zero";
            case FLOOR -> "downwards";
        };
        String adjustment = switch (format.rounding()) {
            case NEAREST ->
                "IF product < 0 THEN\n    product := product - %d;\nELSE\n    product := product + %<d;\nEND_IF;"
                        .formatted(format.one() / 2);
            case TRUNCATE -> "";
            case FLOOR -> "IF product < 0 THEN\n    product := product - " + (format.one() - 1) + ";\nEND_IF;";
        };
        return """
                (* A product, rounded %s. *)
                FUNCTION %s_times : %s
                VAR_INPUT
                    coefficient, signal : %s;
                END_VAR
                VAR
                    product : %3$s;
                END_VAR
                    product := %s * %s;
                %s    %2$s_times := product / %d;
                END_FUNCTION
                """.formatted(
                        rounded,
                        filter.name,
                        wide,
                        narrow,
                        widened("coefficient"),
                        widened("signal"),
                        adjustment.indent(4),
                        format.one());
    }

    private String store() {
        boolean wraps = format.overflow() == FixedPoint.Overflow.WRAP;
        String fitting = wraps
                ? """
                fitted := sum MOD %d;
                IF fitted < %d THEN
                    fitted := fitted + %1$d;
                ELSIF fitted > %d THEN
                    fitted := fitted - %1$d;
                END_IF;
                """.formatted(1L << format.word(), format.least(), format.greatest())
                : "fitted := LIMIT(%d, sum, %d);".formatted(format.least(), format.greatest());
        return """
                (* A sum, %s to the word. *)
                FUNCTION %s_store : %s
                VAR_INPUT
                    sum : %s;
                END_VAR
                VAR
                    fitted : %4$s;
                END_VAR
                %s    %2$s_store := %4$s_TO_%3$s(fitted);
                END_FUNCTION
                """.formatted(wraps ? "wrapped" : "saturated", filter.name, narrow, wide, fitting.indent(4));
    }
}
