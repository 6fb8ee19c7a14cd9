package org.tactus.verifier.filter;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.verifier.Options;
import org.tactus.verifier.Verifier;

/**
 * The filter y(n) = Σ b_k x(n - k) - Σ a_k y(n - k) in fixed point, after Cordeiro's talk "Model checking embedded systems".
 * What cannot be realised gives an {@link InputException}.
 */
public final class Filter {

    private static final int HIGHEST_ORDER = 64;
    private static final int MOST_DIGITS = 100;

    /** Where the delays stand. */
    public enum Form {
        DF1("direct form I"),
        DF2("direct form II"),
        TDF2("transposed direct form II");

        final String title;

        Form(String title) {
            this.title = title;
        }
    }

    /** The coefficients of z^0, z^-1 and so on, and the range of the input, all as real numbers. */
    public record Design(List<BigDecimal> b, List<BigDecimal> a, BigDecimal lowest, BigDecimal highest) {}

    final String name;
    final FixedPoint format;
    final Form form;
    final long lowest;
    final long highest;
    final Realisation realisation;

    private final List<Diagnostic> warnings = new ArrayList<>();

    public Filter(String name, Design design, FixedPoint format, Form form) {
        this.name = name;
        this.format = format;
        this.form = form;
        validate(design);
        String range = "the input range " + design.lowest.toPlainString() + ".." + design.highest.toPlainString();
        // Outwards, so that however the input is rounded to the format, the proofs cover it.
        lowest = format.units(design.lowest, BigDecimal.ONE, RoundingMode.FLOOR, range);
        highest = format.units(design.highest, BigDecimal.ONE, RoundingMode.CEILING, range);
        List<Realisation.Coefficient> b = quantise("b", design.b, 0, design.a.get(0));
        if (b.isEmpty()) {
            throw FixedPoint.refusal(
                    "every coefficient of the numerator is 0 with " + format.fraction() + " fraction bits");
        }
        realisation = Realisation.of(form, b, quantise("a", design.a, 1, design.a.get(0)));
        if (!Bounds.isStable(this)) {
            warn("with its coefficients in this format, the filter is unstable or nearly so");
        }
        if (!name.matches("[A-Za-z](_?[A-Za-z0-9])*") || !compiles()) {
            throw FixedPoint.refusal("'" + name + "' cannot be the name of a block; choose another with --name");
        }
    }

    private static void validate(Design design) {
        if (design.b.isEmpty() || design.a.isEmpty()) {
            throw FixedPoint.refusal("the numerator and the denominator each need a coefficient");
        } else if (design.a.get(0).signum() == 0) {
            throw FixedPoint.refusal("the leading coefficient of the denominator is 0, so no output can be computed");
        } else if (Math.max(design.b.size(), design.a.size()) > HIGHEST_ORDER + 1) {
            throw FixedPoint.refusal("the order of a filter is at most " + HIGHEST_ORDER);
        } else if (design.lowest.signum() > 0 || design.highest.signum() < 0) {
            throw FixedPoint.refusal("the input range must go from its lower end to its upper, and include 0");
        }
        Stream.of(design.b, design.a, List.of(design.lowest, design.highest))
                .flatMap(List::stream)
                .filter(number -> Math.abs((long) number.scale()) > MOST_DIGITS)
                .findFirst()
                .ifPresent(number -> {
                    throw FixedPoint.refusal(number + " has more than " + MOST_DIGITS + " digits");
                });
    }

    /** Divides by the leading coefficient of the denominator, and leaves out the zeros. */
    private List<Realisation.Coefficient> quantise(String letter, List<BigDecimal> given, int first, BigDecimal lead) {
        return IntStream.range(first, given.size())
                .mapToObj(k -> {
                    String what = "the coefficient " + letter + k + " = "
                            + given.get(k).divide(lead, MathContext.DECIMAL64).toPlainString();
                    long units = format.units(given.get(k), lead, RoundingMode.HALF_UP, what);
                    if (units == 0 && given.get(k).signum() != 0) {
                        warn(what + " becomes 0 with " + format.fraction() + " fraction bits");
                    }
                    return new Realisation.Coefficient(letter, k, units);
                })
                .filter(coefficient -> coefficient.units() != 0)
                .toList();
    }

    private void warn(String message) {
        warnings.add(Diagnostic.warning(null, "filter", message));
    }

    /** The front end knows best which names are taken. */
    private boolean compiles() {
        List<SourceFile> files =
                List.of(new SourceFile(name + ".st", block()), new SourceFile(name + ".req", requirements()));
        return Verifier.check(files, Options.DEFAULT).stream().noneMatch(Diagnostic::isError);
    }

    /** The text of NAME.st. */
    public String block() {
        return Seal.on(new BlockText(this).text());
    }

    /** The text of NAME.req. */
    public String requirements() {
        return Seal.on("""
                // %s, for the block %s.
                %s
                /** Every sum fits the word that it is stored in. */
                require no_overflow: G !overflow;

                /** Once the input stays at zero, the output comes to rest there too. */
                require no_limit_cycle: (F G x = 0) -> F G y = 0;
                """.formatted(
                        Seal.MARK, name, Bounds.of(this).map(Filter::candidates).orElse("")));
    }

    private static String candidates(Map<String, Long> bounds) {
        return bounds.entrySet().stream()
                .map(bound -> bound.getKey() + " in " + -bound.getValue() + ".." + bound.getValue())
                .collect(Collectors.joining("\n    & ", """

                        /** From the impulse responses. Once these bounds are proved, they strengthen what follows. */
                        require in_bounds: G (""", ");\n"));
    }

    public List<Diagnostic> warnings() {
        return List.copyOf(warnings);
    }
}
