package org.tactus.verifier.filter;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.tactus.verifier.filter.Realisation.Shift;
import org.tactus.verifier.filter.Realisation.Sum;
import org.tactus.verifier.filter.Realisation.Term;

/**
 * Bounds the signals of a filter from its structure. Until a sum overflows, the filter is linear, with the errors of
 * rounding as further inputs. So no signal exceeds the sum, over all inputs, of the input's bound times the L1 norm of its
 * impulse response.
 *
 * <p>With every gain taken as positive, the same sum gives wider bounds that one cycle cannot leave. They are preferred
 * where they fit, since they are much easier to prove. Nothing trusts either kind.
 */
final class Bounds {
    private static final int LONGEST_RESPONSE = 20_000;
    private static final double NEGLIGIBLE = 1e-12;

    /** A solver must look at more bits the sharper a bound is, so each gets the first of these factors that fits the word. */
    private static final List<Double> SLACKS = List.of(1.5, 1.25, 1.125, 1.06, 1.03, 1.001);

    /** The same for the sharper kind, where the factor does not compound from cycle to cycle. */
    private static final List<Double> MARGINS = List.of(3.0, 2.0, 1.5, 1.25, 1.1, 1.001);

    private final Filter filter;
    private final DoubleUnaryOperator gain;

    private Bounds(Filter filter, DoubleUnaryOperator gain) {
        this.filter = filter;
        this.gain = gain;
    }

    /** The greatest magnitude of each signal, in units. There is none if some sum may overflow. */
    static Optional<Map<String, Long>> of(Filter filter) {
        return Stream.concat(
                        SLACKS.stream().map(slack -> new Bounds(filter, gain -> slack * Math.abs(gain)).fitted(1)),
                        MARGINS.stream().map(new Bounds(filter, gain -> gain)::fitted))
                .flatMap(Optional::stream)
                .findFirst();
    }

    static boolean isStable(Filter filter) {
        return new Bounds(filter, gain -> gain).norms(Realisation.INPUT).isPresent();
    }

    private Optional<Map<String, Long>> fitted(double margin) {
        Map<String, Double> sources = new LinkedHashMap<>();
        sources.put(Realisation.INPUT, (double) Math.max(-filter.lowest, filter.highest));
        filter.realisation.sums().forEach(sum -> sources.put(sum.target(), roundingError(sum)));
        Map<String, Double> peaks = new HashMap<>();
        for (Map.Entry<String, Double> source : sources.entrySet()) {
            Optional<Map<String, Double>> norms = norms(source.getKey());
            if (norms.isEmpty()) {
                return Optional.empty();
            }
            norms.get().forEach((signal, norm) -> peaks.merge(signal, norm * source.getValue(), Double::sum));
        }

        Map<String, Long> bounds = new LinkedHashMap<>();
        filter.realisation
                .signals()
                .forEach(signal -> bounds.put(signal, (long)
                        (peaks.getOrDefault(signal, 0.0) * (signal.startsWith(Realisation.INPUT) ? 1 : margin))));
        boolean fits = filter.realisation.sums().stream()
                .allMatch(sum -> bounds.getOrDefault(sum.target(), 0L) <= filter.format.greatest());
        return Optional.of(bounds).filter(any -> fits);
    }

    private double roundingError(Sum sum) {
        long inexact = sum.terms().stream()
                .flatMap(term -> term.coefficient().stream())
                .filter(coefficient -> coefficient.units() % filter.format.one() != 0)
                .count();
        return filter.format.rounding() == FixedPoint.Rounding.NEAREST ? inexact / 2.0 : inexact;
    }

    /** For each signal, the L1 norm of its response to one unit that is added to the source, if that dies away. */
    private Optional<Map<String, Double>> norms(String source) {
        Map<String, Double> values = new HashMap<>();
        Map<String, Double> norms = new HashMap<>();
        for (int n = 0; n < LONGEST_RESPONSE; n++) {
            cycle(values, n == 0 ? Map.of(source, 1.0) : Map.of());
            values.forEach((signal, value) -> norms.merge(signal, Math.abs(value), Double::sum));
            if (values.values().stream().allMatch(value -> Math.abs(value) < NEGLIGIBLE)) {
                return Optional.of(norms);
            } else if (values.values().stream().anyMatch(value -> Math.abs(value) > 1 / NEGLIGIBLE)) {
                break;
            }
        }
        return Optional.empty();
    }

    private void cycle(Map<String, Double> values, Map<String, Double> impulse) {
        values.put(Realisation.INPUT, impulse.getOrDefault(Realisation.INPUT, 0.0));
        for (Sum sum : filter.realisation.sums()) {
            double total = sum.terms().stream()
                    .mapToDouble(term -> gain(term) * values.getOrDefault(term.signal(), 0.0))
                    .sum();
            values.put(sum.target(), total + impulse.getOrDefault(sum.target(), 0.0));
        }
        for (Shift shift : filter.realisation.shifts()) {
            values.put(shift.target(), values.getOrDefault(shift.source(), 0.0));
        }
    }

    private double gain(Term term) {
        double factor = term.coefficient()
                .map(coefficient -> (double) coefficient.units() / filter.format.one())
                .orElse(1.0);
        return gain.applyAsDouble(term.isSubtracted() ? -factor : factor);
    }
}
