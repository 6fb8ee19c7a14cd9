package org.tactus.tests.smv;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tactus.model.InputException;
import org.tactus.tests.cli.Workplace;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Replay;
import org.tactus.verifier.Signal;
import org.tactus.verifier.Simulation;
import org.tactus.verifier.Stop;
import org.tactus.verifier.Value;
import org.tactus.verifier.Verifier;

class ConstrainedSimulationTest {
    private static final String FOLLOWER =
            "MODULE main IVAR i : 0..9; VAR x : 0..9; INIT x = 4 TRANS next(x) = i & i != x";

    @TempDir
    private Path folder;

    private Workplace.Answer simulate(String model, String... options) throws IOException {
        return new Workplace(folder)
                .with("m.smv", model)
                .run(Stream.concat(Stream.of("simulate", "m.smv"), Stream.of(options))
                        .toArray(String[]::new));
    }

    @Test
    void theCounterOfTheTalkCounts() throws IOException {
        assertEquals(
                new Workplace.Answer(
                        0,
                        "b0,b1,b2,out\nFALSE,FALSE,FALSE,0\nTRUE,FALSE,FALSE,1\nFALSE,TRUE,FALSE,2\nTRUE,TRUE,FALSE,3\n",
                        ""),
                simulate(Files.readString(Path.of("../../examples/smv/counter8.smv")), "--steps", "4"));
    }

    @Test
    void constraintsThatNoGuessWouldMeetAreSolvedAndTheSeedDecidesTheRest() {
        String model =
                "VAR w : word[48]; n : 0..200; INIT w = 0ud48_5 TRANS next(w) * 0ud48_3 = w * 0ud48_3 + 0ud48_21 & next(n) != n";

        assertEquals(List.of("5", "12", "19", "26"), Models.column(model, "w", 4, 1));
        assertEquals(Models.column(model, "n", 30, 1), Models.column(model, "n", 30, 1));
        assertNotEquals(Models.column(model, "n", 30, 1), Models.column(model, "n", 30, 2));
        assertTrue(new HashSet<>(Models.column(model, "n", 30, 1)).size() > 20);
    }

    @Test
    void aDeadEndFarAheadIsAvoided() {
        String model =
                "FROZENVAR doomed : 0..9; VAR t : 0..40; ASSIGN init(t) := 0; next(t) := min(t + 1, 40); INVAR t = 40 -> doomed = 7";

        assertEquals(Set.of("7"), new HashSet<>(Models.column(model, "doomed", 2500, 0)));
    }

    @Test
    void aDeadlockEndsTheRunAsAFault() throws IOException {
        assertEquals(
                new Workplace.Answer(
                        1, "x\n0\n1\n2\n", "m.smv:1:8: error: the model's constraints allow no state after step 3\n"),
                simulate("MODULE main VAR x : 0..2; INIT x = 0 TRANS next(x) = x + 1", "--steps", "9"));
    }

    @Test
    void aModelWithoutAFirstStateIsWrongInput() throws IOException {
        Workplace.Answer answer = simulate("MODULE main VAR x : boolean; INIT x INVAR !x", "--steps", "9");

        assertEquals(2, answer.status());
        assertTrue(answer.err().contains("allow no first state"), answer.err());
    }

    @Test
    void assumptionsAreSolvedToo() throws IOException {
        new Workplace(folder).with("m.req", "assume rare: G w = 123456789;");

        assertEquals(
                "w\n123456789\n123456789\n",
                simulate("MODULE main VAR w : word[40];", "--steps", "2").out());
    }

    @Test
    void aTableGivesTheInputsAndTheSolverTheStates() throws IOException {
        new Workplace(folder).with("in.csv", "i\n7\n2\n2\n5\n");

        Workplace.Answer answer = simulate(FOLLOWER, "--inputs", "in.csv");

        assertEquals("i,x\n7,4\n2,7\n2,2\n", answer.out());
        assertTrue(answer.err().contains("no state after step 3 with these inputs"), answer.err());
    }

    @Test
    void aTableMaySpellItsValuesAsTheModelDoes() throws IOException {
        String model = "MODULE main IVAR e : {on, On, s#1, 3}; w : word[4]; s : signed word[4];";
        new Workplace(folder)
                .with("in.csv", "e;w;s\nOn;0ud4_7;-0sd4_8\ns#1;0b2_10;0sb4_1111\n3;9;-2\n")
                .with("bad.csv", "e,w,s\non,0ub4_2,0\n");

        assertEquals(
                new Workplace.Answer(0, "e,w,s\nOn,7,-8\ns#1,2,-1\n3,9,-2\n", ""),
                simulate(model, "--inputs", "in.csv"));
        assertEquals(
                "bad.csv:2:4: error: w must be a whole number from 0 to 15, but is '0ub4_2'\n",
                simulate(model, "--inputs", "bad.csv").err());
    }

    @Test
    void theSimulatorOfTheIdeKeepsToTheConstraints() {
        Simulation simulation = Verifier.simulate(Models.files(FOLLOWER), Options.DEFAULT);

        simulation.set("i", "6");
        simulation.run(1, Monitor.SILENT);
        simulation.runRandomly(5, 1, Monitor.SILENT);
        simulation.run(1, Monitor.SILENT);

        Replay replay = simulation.replay().orElseThrow();
        assertEquals(
                List.of("i", "x"), replay.signals().stream().map(Signal::name).toList());
        assertEquals(
                List.of("6", "4"), replay.values(0).stream().map(Value::text).toList());
        IntStream.range(1, 7)
                .forEach(step -> assertEquals(
                        replay.values(step - 1).get(0), replay.values(step).get(1)));
        assertThrows(InputException.class, () -> simulation.run(1, Monitor.SILENT));
        assertEquals(7, simulation.steps());
    }

    @Test
    void aStepStopsAtWhatRunsInIt() {
        String model =
                "MODULE main VAR p : process m; DEFINE on := p.x; TRANS p.running\nMODULE m VAR x : boolean; ASSIGN init(x) := FALSE; next(x) := !x;";
        Simulation simulation = Verifier.simulate(Models.files(model), Options.DEFAULT);
        simulation.runRandomly(2, 0, Monitor.SILENT);
        Replay replay = simulation.replay().orElseThrow();
        IntFunction<List<String>> stops = step -> replay.stops(step).stream()
                .map(stop ->
                        stop.calls().stream().map(call -> call.name() + ": ").collect(Collectors.joining())
                                + model.substring(
                                        stop.source().offset(), stop.source().end()))
                .toList();

        assertEquals(List.of("p: init(x) := FALSE;", "on := p.x;"), stops.apply(0));
        assertEquals(List.of("p: next(x) := !x;", "TRANS p.running", "on := p.x;"), stops.apply(1));
        Stop next = replay.stops(1).get(0);
        assertEquals("p.x", next.reads().get(0).name());
        assertEquals(
                "next(p.x) TRUE",
                next.writes().get(0).name() + " " + next.writes().get(0).value().text());
    }
}
