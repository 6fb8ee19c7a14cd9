package org.tactus.tests.graph;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tactus.graph.History;
import org.tactus.graph.Lettering;
import org.tactus.graph.Run;
import org.tactus.graph.cursor.Move;
import org.tactus.graph.cursor.Note;
import org.tactus.graph.cursor.TimeCursor;
import org.tactus.graph.cursor.Trail;
import org.tactus.graph.debug.Frame;
import org.tactus.graph.debug.Snapshot;
import org.tactus.graph.debug.Variable;
import org.tactus.graph.wave.Axis;
import org.tactus.graph.wave.Chart;
import org.tactus.graph.wave.Wave;
import org.tactus.tests.Verified;
import org.tactus.verifier.Options;
import org.tactus.verifier.Position;

/** In the second step, Fast comes between the two reads in line 8. No other schedule is as short. */
class TaskRunTest {
    private static final String PROGRAM = """
            PROGRAM toggle
            VAR_EXTERNAL flag : BOOL; END_VAR
                flag := NOT flag;
            END_PROGRAM
            PROGRAM look
            VAR_EXTERNAL flag, torn : BOOL; END_VAR VAR busy : BOOL; END_VAR
                busy := TRUE;
                torn := flag XOR flag;
                busy := FALSE;
            END_PROGRAM
            CONFIGURATION cell
                VAR_GLOBAL flag, torn : BOOL; END_VAR
                RESOURCE cpu ON PLC
                    TASK Fast(INTERVAL := T#10ms, PRIORITY := 0);
                    TASK Slow(INTERVAL := T#20ms, PRIORITY := 1);
                    PROGRAM toggler WITH Fast : toggle;
                    PROGRAM looker WITH Slow : look;
                END_RESOURCE
            END_CONFIGURATION
            """;
    private static final Run RUN = counterexample();

    private final TimeCursor cursor = new TimeCursor(RUN);

    @Test
    void steppingOverFollowsEachSwitchInBothDirections() {
        cursor.move(Move.TO_START);
        List<String> places = new ArrayList<>(List.of(place()));
        for (int move = 0; move < 8; move++) {
            cursor.move(Move.OVER);
            places.add(place());
        }
        assertEquals(
                List.of(
                        "1 Fast 16",
                        "1 Fast 3",
                        "2 Slow 17",
                        "2 Slow 7",
                        "2 Slow 8",
                        "2 Fast 16",
                        "2 Fast 3",
                        "2 Slow 8",
                        "2 Slow 9"),
                places);
        for (int index = places.size() - 2; index >= 0; index--) {
            cursor.move(Move.BACK_OVER);
            assertEquals(places.get(index), place());
        }
    }

    @Test
    void steppingOutOfATaskGoesToTheOneThatItPreempted() {
        cursor.goTo(inFast());
        cursor.move(Move.OUT);
        assertEquals("2 Slow 8", place());
    }

    @Test
    void eachTaskIsAThreadWithItsOwnStack() {
        cursor.goTo(inFast());
        assertEquals(
                List.of(
                        "Fast runs: Step 2 of 2 [unit.il:3 in toggler]",
                        "Slow is pre-empted before it reads flag [unit.il:8 in looker]"),
                threads());
        cursor.move(Move.OVER);
        assertEquals(List.of("Slow runs: Step 2 of 2 [unit.il:8 in looker]", "Fast is idle []"), threads());
        Snapshot snapshot = Snapshot.of(RUN, cursor.moment());
        assertTrue(snapshot.variables(snapshot.strands().get(0).frames().get(0)).stream()
                .map(Variable::name)
                .toList()
                .containsAll(List.of("busy", "flag")));
    }

    @Test
    void aPreemptedLineHasOneRowOfNotes() {
        cursor.goTo(1);
        List<Trail.Line> lines = Trail.to(cursor.moment(), RUN).lines();
        assertEquals(
                List.of(3, 7, 8, 16, 17),
                lines.stream().map(line -> line.source().line()).sorted().toList());
        assertEquals(
                List.of(
                        "flag = TRUE",
                        "flag = FALSE",
                        "torn := TRUE",
                        "violates whole",
                        "pre-empted before it reads flag"),
                lines.get(lines.size() - 1).notes().stream().map(Note::text).toList());
    }

    @Test
    void theLanesShowWhoRunsAndWhoIsPreempted() {
        Chart chart = Chart.of(RUN, new History(RUN).tellingLanes());
        Axis axis = Axis.fitting(RUN, chart.waits(), new Lettering(7, 14), 1000);
        Wave fast = chart.waves().get(0);
        Wave slow = chart.waves().get(1);
        assertEquals(List.of("0-3 runs", "4-5 runs"), thirds(fast, axis));
        assertEquals(List.of("3-4 runs", "4-5 waits", "5-6 runs"), thirds(slow, axis));
        assertEquals(inFast(), slow.positionAt(axis, 1.5 * axis.stepWidth()).orElseThrow());
        assertEquals("Slow is pre-empted before it reads flag", slow.describe(inFast()));
        assertEquals("runs", fast.textAt(inFast()));
    }

    @Test
    void aPreemptionShowsHoweverNarrowItsStep() {
        Chart chart = Chart.of(RUN, new History(RUN).tellingLanes());
        Axis axis = Axis.fitting(RUN, chart.waits(), new Lettering(0, 0), 1);
        assertEquals(
                List.of("BLUR 0.0"),
                chart.waves().get(1).pieces(axis).stream()
                        .map(piece -> piece.shape() + " " + piece.from())
                        .toList());
    }

    private static List<String> thirds(Wave wave, Axis axis) {
        double third = axis.stepWidth() / 3;
        return wave.pieces(axis).stream()
                .map(piece -> Math.round(piece.left() / third) + "-" + Math.round(piece.right() / third)
                        + (piece.from() == 1 ? " runs" : " waits"))
                .toList();
    }

    private static Position inFast() {
        return new Position(1, RUN.replay().turns(1).get(1).endStop() - 1);
    }

    private List<String> threads() {
        return Snapshot.of(RUN, cursor.moment()).strands().stream()
                .map(strand -> strand.name() + " "
                        + strand.frames().stream().limit(1).map(Frame::describe).toList())
                .toList();
    }

    private String place() {
        return cursor.moment().step() + 1 + " " + cursor.moment().task().orElseThrow() + " "
                + cursor.moment().stop().orElseThrow().source().line();
    }

    private static Run counterexample() {
        Verified verified = Verified.of(PROGRAM, "require whole: G !torn;", Options.DEFAULT.withChecks("none"));
        return Run.of(verified.verification(), verified.result("whole"));
    }
}
