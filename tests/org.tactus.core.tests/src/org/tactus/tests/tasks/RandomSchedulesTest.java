package org.tactus.tests.tasks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tactus.model.program.Fault;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.model.trace.Trace;
import org.tactus.tests.Verified;
import org.tactus.verifier.Options;

/** The schedule as choices in the program, and the lazy engine, against plain enumeration. */
class RandomSchedulesTest {
    private static final int CONFIGURATIONS = Integer.getInteger("configurations", 8);
    private static final int STATES_SOUGHT = 4;

    static IntStream seeds() {
        return IntStream.range(0, CONFIGURATIONS);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theEnginesFindJustTheStatesAndRacesOfAllSchedules(int seed) {
        RandomConfiguration configuration = RandomConfiguration.of(new Random(seed * 7919L));
        compare(configuration, new Schedules(configuration), Options.DEFAULT, Verdict.HOLDS);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void interleaveFindsJustThoseWithinItsBounds(int seed) {
        RandomConfiguration configuration = RandomConfiguration.of(new Random(seed * 104_729L + 1));
        int preemptions = (seed + 1) % 3;
        int bound = 2 + seed % 4;
        Options options = Options.DEFAULT
                .withEngine("interleave")
                .withPreemptions(preemptions)
                .withBound(bound);
        compare(configuration, new Schedules(configuration, preemptions, bound + 1), options, Verdict.BOUNDED);
    }

    private static void compare(
            RandomConfiguration configuration, Schedules schedules, Options options, Verdict otherwise) {
        // Those that take longest to reach are the easiest to miss.
        List<List<Integer>> sought = schedules.states().entrySet().stream()
                .sorted(Map.Entry.<List<Integer>, Integer>comparingByValue().reversed())
                .limit(STATES_SOUGHT)
                .map(Map.Entry::getKey)
                .toList();
        String requirements = IntStream.range(0, sought.size())
                        .mapToObj(number -> "require s%d: G !%s;%n"
                                .formatted(number, RandomConfiguration.formula(sought.get(number))))
                        .collect(Collectors.joining())
                + schedules.states().keySet().stream()
                        .map(RandomConfiguration::formula)
                        .collect(Collectors.joining(" | ", "require no_other: G (", ");"));
        String text = configuration.text();
        Verified verified = Verified.of(text, requirements, options);

        assertEquals(otherwise, verified.verdict("no_other"), text);
        for (int number = 0; number < sought.size(); number++) {
            assertReached(schedules.states().get(sought.get(number)), List.of(verified.result("s" + number)), text);
        }
        for (Fault fault : List.of(Fault.LOST_UPDATE, Fault.INCONSISTENT_READ)) {
            List<Result> sites = verified.report().getResults().stream()
                    .filter(result -> result.getName().startsWith(fault.getLiteral()))
                    .toList();
            if (schedules.faults().containsKey(fault)) {
                assertReached(schedules.faults().get(fault), sites, text);
            } else {
                sites.forEach(site -> assertEquals(otherwise, site.getVerdict(), text));
            }
        }
    }

    private static void assertReached(int steps, List<Result> results, String text) {
        List<Trace> traces = results.stream()
                .filter(result -> result.getVerdict() == Verdict.VIOLATED)
                .map(Result::getTrace)
                .toList();
        int least =
                traces.stream().mapToInt(trace -> trace.getSteps().size()).min().orElse(0);
        assertTrue(
                traces.stream().allMatch(Trace::isShortest) ? least == steps : least >= steps,
                least + " steps, not " + steps + ", in\n" + text);
    }
}
