package org.tactus.tests.filter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tactus.model.SourceFile;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.tests.Verified;
import org.tactus.verifier.Options;
import org.tactus.verifier.Simulator;
import org.tactus.verifier.filter.Filter;
import org.tactus.verifier.filter.FixedPoint;

/** Generated filters against their difference equations, in each form with each rounding and each kind of overflow. */
class FilterTest {
    private static final int KINDS = 18;
    private static final int SAMPLES = 60;

    @Test
    void verdictsAgreeWithAnExhaustiveSearch() {
        Set<DifferenceEquations.Faults> met = new HashSet<>();
        for (int seed = 0; seed < KINDS; seed++) {
            Random random = new Random(seed * 7919L);
            DifferenceEquations equations = random(seed, 4 + seed % 2, 2, 1 + random.nextInt(2), random);
            long amplitude = 1 + random.nextInt(6 - equations.b().length / 3 * 2);
            Filter filter = filter(equations, amplitude);
            DifferenceEquations.Faults faults = equations.search(amplitude);
            met.add(faults);

            Verified verified = Verified.of(filter.block(), filter.requirements(), Options.DEFAULT.withChecks("all"));

            for (Result result : verified.report().getResults()) {
                boolean violated = result.getName().equals("no_overflow") && faults.overflow()
                        || result.getName().equals("no_limit_cycle") && faults.limitCycle();
                if (!result.getName().startsWith("dead")) {
                    assertEquals(
                            violated ? Verdict.VIOLATED : Verdict.HOLDS,
                            result.getVerdict(),
                            result.getName() + " of\n" + filter.block());
                }
            }
        }
        assertEquals(4, met.size(), "each fault must occur with and without the other");
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 16, 32})
    void outputsAgreeAtFullScale(int word) {
        for (int seed = 0; seed < KINDS; seed++) {
            Random random = new Random(seed * 7919L + word);
            DifferenceEquations equations = random(seed, word, word - 2, 1 + random.nextInt(4), random);
            long amplitude = (1L << word - 1) - 1;
            Filter filter = filter(equations, amplitude);
            long[] inputs = random.longs(SAMPLES, -amplitude, amplitude + 1).toArray();
            List<String> expected = new ArrayList<>();
            List<Long> state = equations.rest();
            for (long x : inputs) {
                DifferenceEquations.Sample sample = equations.step(state, x);
                expected.add(List.of(sample.y(), sample.overflow() ? "TRUE" : "FALSE")
                        .toString());
                state = sample.state();
            }
            String table = Arrays.stream(inputs).mapToObj(x -> x + "\n").collect(Collectors.joining("", "x\n", ""));

            List<String> actual = new Simulator(Verified.files(filter.block(), ""), Options.DEFAULT)
                    .run(new SourceFile("in.csv", table), warning -> {})
                    .map(cycle -> cycle.outputs().toString())
                    .toList();

            assertEquals(expected, actual, filter.block());
        }
    }

    @Test
    void aWordTooLongToSearchIsProvedByItsBoundsAndBySettling() {
        FixedPoint format = new FixedPoint(16, 12, FixedPoint.Rounding.TRUNCATE, FixedPoint.Overflow.WRAP);
        Filter filter = filter(
                new DifferenceEquations(new long[] {1024, 0, 0}, new long[] {0, -1536, 768}, format, Filter.Form.DF1),
                4096);

        Verified verified = Verified.of(filter.block(), filter.requirements());

        for (String name : List.of("in_bounds", "no_overflow", "no_limit_cycle")) {
            assertEquals(Verdict.HOLDS, verified.verdict(name), name);
            assertTrue(verified.result(name).isChecked(), name);
        }
    }

    /** Each coefficient lies between -1 and 1. */
    private static DifferenceEquations random(int kind, int word, int fraction, int order, Random random) {
        long one = 1L << fraction;
        long[] b = random.longs(order + 1, -one, one + 1).toArray();
        long[] a = random.longs(order + 1, 1 - one, one).toArray();
        b[0] = b[0] == 0 ? 1 : b[0];
        a[order] = a[order] == 0 ? 1 : a[order];
        FixedPoint format = new FixedPoint(
                word, fraction, FixedPoint.Rounding.values()[kind / 2 % 3], FixedPoint.Overflow.values()[kind % 2]);
        return new DifferenceEquations(b, a, format, Filter.Form.values()[kind / 6]);
    }

    private static Filter filter(DifferenceEquations equations, long amplitude) {
        long[] a = equations.a().clone();
        a[0] = 1L << equations.format().fraction();
        Filter.Design design = new Filter.Design(
                Arrays.stream(equations.b()).mapToObj(equations::real).toList(),
                Arrays.stream(a).mapToObj(equations::real).toList(),
                equations.real(-amplitude),
                equations.real(amplitude));
        return new Filter("unit", design, equations.format(), equations.form());
    }
}
