package org.tactus.tests.graph;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tactus.graph.History;
import org.tactus.graph.Lettering;
import org.tactus.graph.Stretch;
import org.tactus.graph.Waits;
import org.tactus.graph.wave.Axis;
import org.tactus.graph.wave.Chart;
import org.tactus.graph.wave.Piece;
import org.tactus.graph.wave.Sheet;
import org.tactus.graph.wave.Tick;
import org.tactus.graph.wave.Wave;

class WaveTest {
    private static final Lettering LETTERING = new Lettering(7, 15);
    private static final int WINDOW = 500;

    /** It blinks, but for a wait from step 4,000 to 5,999. */
    private static final Chart RESTLESS = chart(new ScriptedReplay(10_000)
            .output("blink", step -> step / 2000 == 2 ? 0 : step % 2)
            .output("count", step -> step)
            .timed(step -> 10 * step));

    @Test
    void waitTakesTheRoomOfItsWordsAndIsOneRamp() {
        Chart chart = chart(
                new ScriptedReplay(3000).output("elapsed", step -> 10 * step).timed(step -> 10 * step));
        Axis axis = fitting(chart);

        assertEquals(
                List.of(
                        new Tick(0, "1", "0 ms", false),
                        new Tick(1, "2,998 cycles, 29.98 s", "from 10 ms", false),
                        new Tick(2999, "3,000 ✗", "29.99 s", true)),
                Tick.on(axis, chart.run(), LETTERING));
        List<Piece> pieces = chart.waves().get(0).pieces(axis);
        assertEquals(
                List.of("0", "10 … 29980", "29990"),
                pieces.stream().map(Piece::text).toList());
        assertEquals(Piece.Shape.RAMP, pieces.get(1).shape());
        assertTrue(axis.width(new Stretch(1, 2998)) < WINDOW / 2.0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 3, 40, 500, 100_000})
    void atEveryZoomFewPiecesCoverTheWindowAndNoTicksOverlap(double zoom) {
        for (int step : List.of(0, 3999, 5000, 6001, 9999)) {
            Axis axis = fitting(RESTLESS).zoomed(zoom, 0).revealing(step);

            assertTrue(axis.x(step) > -0.01 && axis.x(step + 1) < WINDOW + 0.01);
            assertEquals(step, axis.stepAt((axis.x(step) + axis.x(step + 1)) / 2));
            RESTLESS.waves().forEach(wave -> assertCovers(wave.pieces(axis), axis));
            List<Tick> ticks = Tick.on(axis, RESTLESS.run(), LETTERING);
            assertTrue(ticks.size() >= 2, ticks.toString());
            for (int i = 1; i < ticks.size(); i++) {
                Tick before = ticks.get(i - 1);
                assertTrue(axis.x(before.step()) + before.width(LETTERING)
                        <= axis.x(ticks.get(i).step()));
            }
        }
    }

    @Test
    void zoomKeepsItsAnchorAndStopsAtTheWholeRun() {
        Axis whole = fitting(RESTLESS);
        Axis near = whole.zoomed(50, 100);

        assertEquals(whole.stepAt(100), near.stepAt(100));
        assertEquals(new Stretch(0, 9999), near.zoomed(0.001, 300).visible());
        assertEquals(whole.stepWidth(), near.zoomed(0.001, 300).stepWidth());
        assertEquals(0, near.panned(1e9).offset());
    }

    @Test
    void pulseFarNarrowerThanAPixelStillShows() {
        Chart chart = chart(new ScriptedReplay(10_000).input("pulse", step -> step == 7777 ? 1 : 0));
        Axis axis = Axis.fitting(chart.run(), Waits.NONE, LETTERING, WINDOW);

        List<Piece> high = chart.waves().get(0).pieces(axis).stream()
                .filter(piece -> piece.to() == 1)
                .toList();

        assertEquals(List.of(axis.x(7777)), high.stream().map(Piece::left).toList());
        assertTrue(high.get(0).right() - high.get(0).left() > 1);
    }

    @Test
    void onlyAnInputIsCutWhereItStopsMattering() {
        Chart chart = chart(new ScriptedReplay(4)
                        .input("in", step -> 1)
                        .output("out", step -> 1)
                        .mattering(step -> step == 2))
                .sliced();

        assertEquals(
                List.of(List.of(false, true, false), List.of(true)),
                chart.waves().stream()
                        .map(wave -> wave.pieces(fitting(chart)).stream()
                                .map(Piece::matters)
                                .toList())
                        .toList());
    }

    @Test
    void formulaComesFirstAndTheFilterTakesAnyOfItsWords() {
        Chart chart = chart(new ScriptedReplay(1)
                .input("Start", step -> 0)
                .input("stop", step -> 0)
                .output("door", step -> 0));

        assertEquals(
                List.of("door", "Start", "stop"),
                chart.matching(" ").stream().map(Wave::name).toList());
        assertEquals(
                List.of("door", "Start"),
                chart.matching("sta, OO").stream().map(Wave::name).toList());
    }

    @Test
    void numbersOfAFilterArePlotsAboutTheirZeroLine() {
        Chart chart = chart(new ScriptedReplay(4)
                .input("x", step -> step == 0 ? -8 : 0)
                .output("y", step -> step % 2 == 0 ? 3 : -1)
                .output("gain", step -> 2));

        assertEquals(
                List.of(Wave.Kind.PLOT, Wave.Kind.PLOT, Wave.Kind.NUMBER),
                chart.waves().stream().map(Wave::kind).toList());
        assertEquals(
                List.of(1.0, 0.25, 0.0), chart.waves().stream().map(Wave::zero).toList());
        Wave y = chart.waves().get(1);
        assertEquals(
                List.of(1.0, 0.0, 1.0, 0.0),
                y.pieces(fitting(chart)).stream().map(Piece::from).toList());
        assertEquals("-1 … 3", y.lane().extent());
        assertFalse(chart.plotted(false).hasPlots());
        assertFalse(RESTLESS.hasPlots(), "No number comes in");
        assertTrue(RESTLESS.plotted(true).hasPlots());
    }

    @Test
    void plotTakesTheRoomOfThreeLanes() {
        Chart chart = chart(new ScriptedReplay(2)
                .input("x", step -> step)
                .output("a", step -> 1)
                .output("b", step -> 1));
        List<Wave> waves = chart.waves();
        Sheet whole = Sheet.of(chart, LETTERING, WINDOW, 0).around(waves);
        Sheet low = Sheet.of(chart, LETTERING, WINDOW, whole.height() - 1);

        assertEquals(whole.top() + 5 * whole.rowHeight(), whole.height());
        assertEquals(List.of(3, 2), List.of(whole.fitting(waves), low.fitting(waves)));
        assertEquals(List.of(0, 1), List.of(whole.firstAboveLast(waves), low.firstAboveLast(waves)));
        assertEquals(
                List.of(Optional.empty(), Optional.of(0), Optional.of(1), Optional.empty()),
                DoubleStream.of(-0.5, 2.5, 3.5, 5.5)
                        .mapToObj(rows -> whole.rowAt(waves, whole.top() + rows * whole.rowHeight()))
                        .toList());
    }

    @Test
    void longNameLosesItsMiddleAndLeavesRoomForTheWaves() {
        String name = "station." + "part.".repeat(40) + "Q";
        Sheet sheet = Sheet.of(chart(new ScriptedReplay(1).output(name, step -> 0)), LETTERING, WINDOW, 200);

        assertTrue(sheet.waveWidth() > WINDOW / 2.0);
        assertEquals("stat…art.Q", sheet.shortened(name, 70));
    }

    private static void assertCovers(List<Piece> pieces, Axis axis) {
        assertTrue(pieces.size() <= WINDOW, pieces.size() + " pieces");
        assertTrue(pieces.get(0).left() <= 0);
        assertTrue(pieces.get(pieces.size() - 1).right() >= Math.min(WINDOW, axis.x(10_000)));
        for (int i = 1; i < pieces.size(); i++) {
            assertEquals(pieces.get(i - 1).right(), pieces.get(i).left());
        }
    }

    private static Chart chart(ScriptedReplay replay) {
        return Chart.of(replay.run(), new History(replay.run()).allLanes());
    }

    private static Axis fitting(Chart chart) {
        return Axis.fitting(chart.run(), chart.waits(), LETTERING, WINDOW);
    }
}
