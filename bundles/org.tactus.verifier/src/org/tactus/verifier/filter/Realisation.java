package org.tactus.verifier.filter;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One cycle of a filter as assignments in their order: first the sums, then the shifts of the delay lines. */
record Realisation(List<Sum> sums, List<Shift> shifts) {
    static final String INPUT = "x";
    static final String OUTPUT = "y";

    /** b_k or a_k, in units of the format. */
    record Coefficient(String letter, int delay, long units) {
        String name() {
            return letter.toUpperCase(Locale.ROOT) + delay;
        }
    }

    /** A signal as it is, or its rounded product with a coefficient. */
    record Term(Optional<Coefficient> coefficient, String signal) {
        boolean isSubtracted() {
            return coefficient.filter(factor -> factor.letter.equals("a")).isPresent();
        }
    }

    /** Its terms are added exactly, and only the result must fit the word. */
    record Sum(String target, List<Term> terms) {}

    record Shift(String target, String source) {}

    /** Both lists are in the order of their delays, and have no zeros. The denominator has no leading coefficient. */
    static Realisation of(Filter.Form form, List<Coefficient> b, List<Coefficient> a) {
        int order = Math.max(order(b), order(a));
        return switch (form) {
            case DF1 ->
                new Realisation(
                        List.of(sum(OUTPUT, taps(b, INPUT), taps(a, OUTPUT))),
                        Stream.concat(delayLine(INPUT, order(b)), delayLine(OUTPUT, order(a)))
                                .toList());
            case DF2 ->
                new Realisation(
                        List.of(sum("w", plain(INPUT), taps(a, "w")), sum(OUTPUT, taps(b, "w"), Stream.of())),
                        delayLine("w", order).toList());
            case TDF2 ->
                new Realisation(
                        IntStream.rangeClosed(0, order)
                                .mapToObj(k -> sum(
                                        k == 0 ? OUTPUT : "s" + k,
                                        k < order ? plain("s" + (k + 1)) : Stream.of(),
                                        Stream.concat(tap(b, k, INPUT), tap(a, k, OUTPUT))))
                                .toList(),
                        List.of());
        };
    }

    private static int order(List<Coefficient> coefficients) {
        return coefficients.stream().mapToInt(Coefficient::delay).max().orElse(0);
    }

    private static Sum sum(String target, Stream<Term> first, Stream<Term> second) {
        return new Sum(target, Stream.concat(first, second).toList());
    }

    private static Stream<Term> plain(String signal) {
        return Stream.of(new Term(Optional.empty(), signal));
    }

    private static Stream<Term> taps(List<Coefficient> coefficients, String signal) {
        return coefficients.stream().map(factor -> new Term(Optional.of(factor), delayed(signal, factor.delay)));
    }

    private static Stream<Term> tap(List<Coefficient> coefficients, int delay, String signal) {
        return coefficients.stream()
                .filter(factor -> factor.delay == delay)
                .map(factor -> new Term(Optional.of(factor), signal));
    }

    private static Stream<Shift> delayLine(String signal, int length) {
        return IntStream.iterate(length, k -> k > 0, k -> k - 1)
                .mapToObj(k -> new Shift(delayed(signal, k), delayed(signal, k - 1)));
    }

    private static String delayed(String signal, int cycles) {
        return cycles == 0 ? signal : signal + cycles;
    }

    /** All that a cycle writes. */
    Stream<String> signals() {
        return Stream.concat(
                sums.stream().map(Sum::target),
                shifts.stream()
                        .map(Shift::target)
                        .sorted(Comparator.<String, Character>comparing(name -> name.charAt(0))
                                .thenComparing(String::length)
                                .thenComparing(name -> name)));
    }

    Stream<Coefficient> coefficients() {
        return sums.stream().flatMap(sum -> sum.terms.stream()).flatMap(term -> term.coefficient.stream());
    }
}
