package org.tactus.ui.tests;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tactus.ui.tests.Workbench.page;
import static org.tactus.ui.tests.Workbench.press;
import static org.tactus.ui.tests.Workbench.widgets;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tactus.ui.trace.GraphCanvas;
import org.tactus.ui.trace.GraphView;
import org.tactus.ui.trace.Playback;
import org.tactus.ui.trace.Scene;
import org.tactus.ui.trace.TableView;
import org.tactus.ui.trace.WaveView;

/** The measurements of {@code releng/bench ide}. It is no test, and runs only when it is named. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class IdeBench {
    private static final int CYCLES = 10_000;
    private static final int MOVES = 40;
    private static final int VERIFICATIONS = 200;

    @RegisterExtension
    final Workbench workbench = new Workbench();

    /** From the key until the graph of the counterexample is laid out. */
    @Test
    @Order(1)
    void verifyTheConveyor() {
        workbench.open("conveyor.il");
        long[] millis = LongStream.generate(() -> untilDrawn(new EventClock(), Results::verify))
                .limit(12)
                .toArray();
        Results.assertSays("1 violated, 4 hold");
        report(
                "conveyor: first Verify %d ms, second %d ms, then %s",
                millis[0], millis[1], spread(LongStream.of(millis).skip(2)));
    }

    /** Every line runs in every cycle. */
    @Test
    @Order(2)
    void stepThroughALongRunOfALongProgram() throws IOException {
        workbench.write(
                "line/line.req",
                "verify line cycle 10ms; require few: G (n < %d); require fine: G (n >= 0 | TRUE);".formatted(CYCLES));
        workbench.write("line/line.il", longProgram());
        workbench.open("line/line.il");
        new EventClock().dispatchFor(8000);

        EventClock clock = new EventClock();
        long verifying = untilDrawn(clock, () -> clock.time(() -> press("M1+F11")));
        assertEquals(CYCLES, scene().run().replay().steps());
        clock.dispatchFor(5000);
        report(
                "10,000 cycles of 10,000 lines: verified and drawn in %d ms, UI thread held %d ms",
                verifying, clock.longestMillis());

        Results.choose("holds fine");
        report("  opening the trace: %d ms", untilDrawn(clock, () -> Results.choose("violated few")));
        clock.dispatchFor(5000);
        Random random = new Random(1);
        for (String view : List.of(TableView.ID, WaveView.ID)) {
            widgets(view, Control.class);
            clock.dispatchFor(3000);
            report("  with the %s in front", page().findView(view).getTitle());
            report("    an instruction back: %s", moves(() -> press("M2+F6")));
            report("    a cycle back: %s", moves(() -> press("M2+F9")));
            report("    a jump: %s", moves(() -> Playback.get().goTo(MOVES + random.nextInt(CYCLES - MOVES))));
        }
        report(
                "  heap in use: %.0f MB of at most %d MB",
                heapInMegabytes(), Runtime.getRuntime().maxMemory() >> 20);
    }

    @Test
    @Order(3)
    void typeIntoLongPrograms() throws IOException {
        type("long.il", longProgram(), "(* 500 *)", "\n    LD    a\n    AND(  b\n    )\n    ST    b");
        String quartz = repeated(
                2000,
                index -> "    if (a) {\n        emit(o);\n    }\n    // #\n    w#: pause;\n".replace("#", "" + index));
        type(
                "Long.qrz",
                "module Long(event ?a, !o) {\n" + quartz + "}\n",
                "w1000: pause;",
                "\n    if (a) { emit(o); }");
    }

    /** With an edit before each, so that none can reuse the one before, and a step back in each counterexample. */
    @Test
    @Order(4)
    void verifyTwoHundredTimes() {
        Editor editor = workbench.open("conveyor.il");
        editor.replace("END_PROGRAM", "(* 0 *) END_PROGRAM");
        for (int round = 1; round <= VERIFICATIONS; round++) {
            editor.replace("(* " + (round - 1) + " *)", "(* " + round + " *)");
            untilDrawn(new EventClock(), Results::verify);
            Results.assertSays("1 violated, 4 hold");
            press("M2+F9");
            if (round == 10 || round % 50 == 0) {
                new EventClock().dispatchFor(3000);
                report(
                        "after %d verifications: %.1f MB of heap in use, %d threads",
                        round, heapInMegabytes(), Thread.getAllStackTraces().size());
            }
        }
    }

    private static double heapInMegabytes() {
        System.gc();
        return (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) / (double) (1 << 20);
    }

    private static String longProgram() {
        return "PROGRAM line\nVAR_INPUT a, b : BOOL; END_VAR\nVAR n : INT;\n"
                + repeated(100, index -> "    m%d : BOOL;\n".formatted(index))
                + "END_VAR\n"
                + repeated(
                        1650,
                        index -> "    (* %d *)\n    LD    a\n    OR    m%d\n    ANDN  b\n    ST    m%d\n\n"
                                .formatted(index, index % 100, (index + 1) % 100))
                + "    LD    a\n    RETCN\n    LD    n\n    ADD   1\n    MOD   20000\n    ST    n\nEND_PROGRAM\n";
    }

    private static String repeated(int count, IntFunction<String> lines) {
        return IntStream.range(0, count).mapToObj(lines).collect(Collectors.joining());
    }

    private static long untilDrawn(EventClock clock, Runnable start) {
        GraphCanvas canvas = widgets(GraphView.ID, GraphCanvas.class).get(0);
        long begin = System.nanoTime();
        start.run();
        clock.dispatchUntil(
                () -> Playback.get().scene().isPresent() && canvas.drawing().isPresent());
        return (System.nanoTime() - begin) / 1_000_000;
    }

    /** Each from the key until the views have painted the new moment. */
    private static String moves(Runnable move) {
        return spread(LongStream.generate(() -> {
                    new EventClock().dispatchFor(100);
                    Scene before = scene();
                    long begin = System.nanoTime();
                    move.run();
                    new EventClock().dispatchUntil(() -> scene() != before);
                    Display.getCurrent().update();
                    return (System.nanoTime() - begin) / 1_000_000;
                })
                .limit(MOVES));
    }

    /** With pauses in which checking, analysis, outline and folds catch up. */
    private void type(String name, String text, String after, String typed) throws IOException {
        workbench.write(name + " alone/" + name, text);
        Editor editor = workbench.open(name + " alone/" + name);
        editor.putCaretAfter(after);
        new EventClock().dispatchFor(8000);

        EventClock clock = new EventClock();
        StyledText widget = editor.viewer().getTextWidget();
        for (int index = 0; index < typed.length(); index++) {
            String key = typed.substring(index, index + 1);
            clock.time(() -> {
                int caret = widget.getCaretOffset();
                widget.replaceTextRange(caret, 0, key);
                widget.setCaretOffset(caret + 1);
            });
            clock.dispatchFor(index % 8 == 7 ? 3000 : 100);
        }
        clock.dispatchFor(5000);
        assertTrue(editor.text().contains(after + typed));
        report("typing in %s, 10,000 lines: UI thread held %d ms", name, clock.longestMillis());
    }

    private static Scene scene() {
        return Playback.get().scene().orElseThrow();
    }

    private static String spread(LongStream millis) {
        long[] all = millis.toArray();
        long[] sorted = LongStream.of(all).sorted().toArray();
        return "first %d ms, median %d ms, longest %d ms"
                .formatted(all[0], sorted[sorted.length / 2], sorted[sorted.length - 1]);
    }

    private static void report(String pattern, Object... figures) {
        assertDoesNotThrow(() -> Files.writeString(
                Path.of("target", "figures.txt"),
                pattern.formatted(figures) + "\n",
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND));
    }
}
