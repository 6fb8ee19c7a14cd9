package org.tactus.ui.trace;

import java.util.Optional;
import java.util.function.ObjIntConsumer;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.tactus.graph.Run;
import org.tactus.graph.Waits;
import org.tactus.graph.cursor.Move;
import org.tactus.graph.wave.Wave;
import org.tactus.verifier.Position;

/** What the mouse and the keys do in a waveform. */
final class WaveGestures {
    static final double ZOOM_STEP = 2;

    private static final double WHEEL_ZOOM = 1.4;
    private static final int WHEEL_PIXELS = 20;

    /** A mouse that moves no further than this between press and release has clicked. */
    private static final int CLICK_PIXELS = 4;

    private final Playback playback = Playback.get();
    private final WaveCanvas canvas;
    private final ObjIntConsumer<String> explain;
    private final Runnable editFilter;
    private int pressed;
    private boolean dragging;

    /** @param explain takes a signal and a step */
    WaveGestures(WaveCanvas canvas, ObjIntConsumer<String> explain, Runnable editFilter) {
        this.canvas = canvas;
        this.explain = explain;
        this.editFilter = editFilter;
    }

    void listen() {
        canvas.addListener(SWT.MouseDown, this::press);
        canvas.addListener(SWT.MouseMove, this::drag);
        canvas.addListener(SWT.MouseUp, this::release);
        canvas.addListener(
                SWT.MouseDoubleClick,
                event -> waveAt(event)
                        .filter(Wave::isSignal)
                        .ifPresent(wave -> explain.accept(wave.name(), stepAt(event))));
        canvas.addListener(SWT.MouseVerticalWheel, this::turnWheel);
        canvas.addListener(SWT.KeyDown, this::type);
        canvas.addListener(SWT.Traverse, event -> event.doit = event.keyCode == SWT.TAB);
    }

    private Optional<Wave> waveAt(Event mouse) {
        return canvas.rowAt(mouse.y).map(canvas.waves()::get);
    }

    /** Beside a name stands the value at the time cursor. */
    private int stepAt(Event mouse) {
        return canvas.stepAt(mouse.x).orElse(canvas.step());
    }

    private Optional<Position> positionAt(Event mouse) {
        return canvas.look()
                .flatMap(look -> mouse.x < look.sheet().waveLeft()
                        ? Optional.of(canvas.cursor())
                        : waveAt(mouse)
                                .flatMap(wave -> wave.positionAt(
                                        look.axis(), mouse.x - look.sheet().waveLeft())));
    }

    private void press(Event event) {
        canvas.setFocus();
        pressed = event.x;
        dragging = false;
    }

    private void drag(Event event) {
        boolean held = (event.stateMask & SWT.BUTTON1) != 0;
        dragging = held && (dragging || Math.abs(event.x - pressed) > CLICK_PIXELS);
        if (dragging) {
            canvas.pan(event.x - pressed);
            pressed = event.x;
        }
        canvas.look().ifPresent(look -> canvas.setToolTipText(hint(look.chart().run(), event)));
    }

    private String hint(Run run, Event mouse) {
        int step = stepAt(mouse);
        String when = run.describe(step)
                + run.replay().time(step).stream()
                        .mapToObj(time -> ", at " + Waits.time(time))
                        .findFirst()
                        .orElse("");
        return LegacyActionTools.escapeMnemonics(waveAt(mouse)
                .map(wave -> wave.describe(positionAt(mouse).orElse(new Position(step, 0))) + "\n" + when)
                .orElse(when));
    }

    private void release(Event event) {
        if (event.button == 1 && !dragging) {
            canvas.rowAt(event.y).ifPresent(canvas::select);
            canvas.stepAt(event.x)
                    .ifPresent(step -> positionAt(event).ifPresentOrElse(playback::goTo, () -> playback.goTo(step)));
        }
    }

    /** The wheel alone scrolls through the rows. */
    private void turnWheel(Event event) {
        if ((event.stateMask & SWT.MOD1) != 0) {
            canvas.zoom(Math.pow(WHEEL_ZOOM, Math.signum(event.count)), event.x);
            event.doit = false;
        } else if ((event.stateMask & SWT.SHIFT) != 0) {
            canvas.pan(event.count * WHEEL_PIXELS);
            event.doit = false;
        }
    }

    private void type(Event event) {
        // Otherwise the scroll bars would act on the key too.
        event.doit = false;
        switch (event.character) {
            case '+', '=' -> canvas.zoom(ZOOM_STEP);
            case '-' -> canvas.zoom(1 / ZOOM_STEP);
            case '0' -> canvas.fit();
            case 'p', 'P' -> canvas.togglePlots();
            case '/' -> editFilter.run();
            case SWT.CR ->
                canvas.selected().filter(Wave::isSignal).ifPresent(wave -> explain.accept(wave.name(), canvas.step()));
            default -> navigate(event);
        }
    }

    private void navigate(Event event) {
        boolean toChange = (event.stateMask & SWT.MOD1) != 0;
        switch (event.keyCode) {
            case SWT.ARROW_UP -> canvas.moveSelection(-1);
            case SWT.ARROW_DOWN -> canvas.moveSelection(1);
            case SWT.PAGE_UP -> canvas.moveSelection(-canvas.rows());
            case SWT.PAGE_DOWN -> canvas.moveSelection(canvas.rows());
            case SWT.ARROW_LEFT -> go(Move.PREVIOUS_STEP, toChange);
            case SWT.ARROW_RIGHT -> go(Move.NEXT_STEP, toChange);
            case SWT.HOME -> playback.move(Move.TO_START);
            case SWT.END -> playback.move(Move.TO_VIOLATION);
            default -> event.doit = true;
        }
    }

    private void go(Move move, boolean toChange) {
        if (toChange) {
            canvas.selected()
                    .map(Wave::lane)
                    .flatMap(lane ->
                            move == Move.NEXT_STEP ? lane.changeAfter(canvas.step()) : lane.changeBefore(canvas.step()))
                    .ifPresent(playback::goTo);
        } else {
            playback.move(move);
        }
    }
}
