package org.tactus.tests.verifier;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.result.Result;
import org.tactus.tests.Verified;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Position;
import org.tactus.verifier.Replay;
import org.tactus.verifier.Simulation;
import org.tactus.verifier.Verifier;
import org.tactus.verifier.Watch;

/** Running by hand, forking a counterexample, and watching. */
class SimulationTest {
    private static final String COUNTER = """
        PROGRAM counter
        VAR_INPUT up, clear : BOOL; size : INT (1..9); END_VAR
        VAR_OUTPUT n, share : INT; END_VAR
            LD up
            JMPCN kept
            LD n
            ADD size
            ST n
        kept:
            LD clear
            JMPCN done
            LD 100
            DIV n
            ST share
            LD 0
            ST n
        done:
        END_PROGRAM
        """;

    private static final String REQUIREMENTS =
            "parameter size; assume calm: G !(up & clear); require small: G (n < 20); require back: AG EF (n = 0);";

    private final Simulation simulation = Verifier.simulate(Verified.files(COUNTER, REQUIREMENTS), Options.DEFAULT);

    @Test
    void aRunStopsWhereARequirementBreaksAndCanSayWhy() {
        simulation.set("up", "true");
        simulation.set("size", " 7 ");
        simulation.run(100, Monitor.SILENT);
        assertEquals(3, simulation.steps());
        assertEquals("calm KEPT, small BROKEN in 2, back NOT_WATCHED", standings(simulation));
        simulation.run(2, Monitor.SILENT);
        assertEquals("35", simulation.replay().orElseThrow().watch("n").at(4).text());
        Replay broken = simulation.replay(simulation.watched().get(1)).orElseThrow();
        assertEquals("n = 21, written in cycle 3", broken.whyViolated().get(0).text());
    }

    @Test
    void aRunThatLeavesTheAssumptionsBreaksNoRequirement() {
        simulation.set("up", "TRUE");
        simulation.set("clear", "TRUE");
        simulation.run(1, Monitor.SILENT);
        assertEquals("calm BROKEN in 0, small EXEMPT in 0, back NOT_WATCHED", standings(simulation));
    }

    @Test
    void aCheckIsListedOnceItFailsAndRewindingTakesThatBack() {
        simulation.run(2, Monitor.SILENT);
        simulation.set("clear", "TRUE");
        simulation.run(5, Monitor.SILENT);
        assertTrue(standings(simulation).endsWith("division@unit.il:13:5 BROKEN in 2"), standings(simulation));
        simulation.rewind(1);
        assertEquals("calm KEPT, small KEPT, back NOT_WATCHED", standings(simulation));
        assertEquals(2, simulation.recordedSteps());
        simulation.runRecorded(Monitor.SILENT);
        assertTrue(standings(simulation).endsWith("BROKEN in 2"));
    }

    @Test
    void wrongValuesAreRefusedAndChangeNothing() {
        assertTrue(assertThrows(InputException.class, () -> simulation.set("size", "10"))
                .getMessage()
                .contains("from 1 to 9"));
        simulation.run(1, Monitor.SILENT);
        assertTrue(assertThrows(InputException.class, () -> simulation.set("size", "2"))
                .getMessage()
                .contains("parameter"));
        assertThrows(InputException.class, () -> simulation.load(new SourceFile("t.csv", "up\n1\n"), warning -> {}));
        assertEquals(1, simulation.steps());
        assertEquals("1", simulation.inputs().get(2).value().text());
    }

    @Test
    void theSameSeedGivesTheSameRunWithinTheAssumptions() {
        Simulation other = Verifier.simulate(Verified.files(COUNTER, REQUIREMENTS), Options.DEFAULT);
        for (Simulation each : List.of(simulation, other)) {
            IntStream.range(0, 5).forEach(seed -> each.runRandomly(20, seed, Monitor.SILENT));
        }
        assertEquals(
                simulation.replay().orElseThrow().scenario(),
                other.replay().orElseThrow().scenario());
        assertTrue(simulation.steps() > 50 && standings(simulation).startsWith("calm KEPT"));
    }

    @Test
    void aForkedCounterexampleGoesAnotherWay() {
        Replay counterexample = Verified.of(COUNTER, REQUIREMENTS).replay("small");
        Simulation same = counterexample.fork(1).orElseThrow();
        same.runRecorded(Monitor.SILENT);
        assertEquals(counterexample.scenario(), same.replay().orElseThrow().scenario());
        assertTrue(standings(same).contains("small BROKEN in 2"));
        Simulation changed = counterexample.fork(1).orElseThrow();
        changed.set("up", "FALSE");
        changed.run(1, Monitor.SILENT);
        changed.runRecorded(Monitor.SILENT);
        assertEquals(3, changed.steps());
        assertTrue(standings(changed).contains("small KEPT"));
    }

    @Test
    void aWatchTakesAnyExpressionAnywhere() {
        Replay run = Verified.of(COUNTER, REQUIREMENTS + " assume big: G (size = 9);")
                .replay("small");
        Watch twice = run.watch("2 * N + 1");
        assertEquals("37", twice.at(1).text());
        assertEquals("19", twice.at(new Position(1, 0)).text());
        assertEquals("TRUE", run.watch("up AND n > 20").at(2).text());
        assertTrue(assertThrows(InputException.class, () -> run.watch("m + 1"))
                .getMessage()
                .contains("m"));
        assertThrows(InputException.class, () -> run.watch("G up"));
    }

    @Test
    void aCounterexampleOfPdrIsMadeAShortestOne() {
        Result result = Verified.of(COUNTER, "require small: G (n < 60);", Options.DEFAULT.withEngine("pdr"))
                .result("small");
        assertEquals(7, result.getTrace().getSteps().size());
        assertTrue(result.getTrace().isShortest());
    }

    @Test
    void whatAnSmvModelLeavesOpenIsChosenByItsOwnNameAndValues() {
        String model = """
        MODULE main
        VAR light : {red, amber, green}; car : boolean;
        ASSIGN
          init(light) := red;
          next(light) := case light = red : {red, green}; light = green : {amber, green}; TRUE : red; esac;
        """;
        Simulation smv = Verifier.simulate(List.of(new SourceFile("light.smv", model)), Options.DEFAULT);
        assertEquals("light = red of [red], car = FALSE of [FALSE, TRUE]", offers(smv));

        smv.run(1, Monitor.SILENT);
        smv.set("light", "green");
        smv.set("car", "TRUE");
        assertEquals("light = green of [red, green], car = TRUE of [FALSE, TRUE]", offers(smv));
        assertEquals(
                "light must be red or green, but is 'amber'",
                assertThrows(InputException.class, () -> smv.set("light", "amber"))
                        .diagnostics()
                        .get(0)
                        .message());

        smv.run(1, Monitor.SILENT);
        assertEquals("green", smv.replay().orElseThrow().watch("light").at(1).text());
        assertEquals(List.of("amber", "green"), smv.inputs().get(0).choices());
    }

    private static String offers(Simulation simulation) {
        return simulation.inputs().stream()
                .map(input -> input.name() + " = " + input.value() + " of " + input.choices())
                .collect(Collectors.joining(", "));
    }

    private static String standings(Simulation simulation) {
        return simulation.watched().stream()
                .map(watched -> watched.name() + " " + watched.standing()
                        + (watched.step().isPresent() ? " in " + watched.step().getAsInt() : ""))
                .collect(Collectors.joining(", "));
    }
}
