package org.tactus.ui.trace;

import java.util.Optional;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.Transform;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.tactus.graph.Box;
import org.tactus.graph.Picture;
import org.tactus.graph.Spot;
import org.tactus.graph.Viewport;
import org.tactus.graph.cursor.Move;
import org.tactus.graph.paint.Painting;
import org.tactus.ui.editor.support.Palette;

/** Shows a drawing. Dragging and the wheel pan, the wheel with Ctrl zooms, and a click goes to a step. */
public abstract class PictureCanvas<P extends Picture> extends Easel {
    private static final double ZOOM_STEP = 1.2;
    private static final int WHEEL_PIXELS = 20;

    /** A mouse that moves no further than this between press and release has clicked. */
    private static final int CLICK_PIXELS = 4;

    private final Playback playback = Playback.get();

    private Optional<P> drawing = Optional.empty();
    private Viewport viewport = new Viewport(1, 0, 0);
    private int step;
    private Spot pressed = new Spot(0, 0);
    private boolean dragging;
    private boolean steered;

    PictureCanvas(Composite parent) {
        super(parent, SWT.NONE);
        addPaintListener(event -> paint(event.gc));
        addListener(SWT.Resize, event -> adapt());
        addListener(SWT.MouseDown, this::press);
        addListener(SWT.MouseMove, this::drag);
        addListener(SWT.MouseUp, this::release);
        addListener(SWT.MouseVerticalWheel, this::turnWheel);
        addListener(SWT.MouseHorizontalWheel, event -> look(viewport.panned(event.count * WHEEL_PIXELS, 0)));
        addListener(SWT.KeyDown, this::type);
        addListener(SWT.Traverse, event -> event.doit = event.keyCode == SWT.TAB);
    }

    abstract Painting paintingOf(P shown);

    @Override
    public Optional<Painting> painting() {
        return drawing.map(this::paintingOf);
    }

    @Override
    Optional<Integer> stepAt(Spot spot) {
        return drawing.flatMap(shown -> shown.stepAt(viewport.toDrawing(spot), step));
    }

    public Optional<P> drawing() {
        return drawing;
    }

    public Viewport viewport() {
        return viewport;
    }

    @Override
    public int step() {
        return step;
    }

    void addZoomTools(ViewTools tools) {
        tools.addButton("Zoom In (+)", "zoom-in", this::zoomIn);
        tools.addButton("Zoom Out (-)", "zoom-out", this::zoomOut);
        tools.addButton("Fit to View (0)", "fit", this::fit);
    }

    private void paint(GC gc) {
        gc.setBackground(Palette.PAPER.color());
        gc.fillRectangle(getClientArea());
        drawing.ifPresent(shown -> {
            float scale = (float) viewport.scale();
            Transform transform = new Transform(
                    gc.getDevice(), scale, 0, 0, scale, Math.round(viewport.x()), Math.round(viewport.y()));

            gc.setTransform(transform);
            Spot corner = viewport.toDrawing(new Spot(0, 0));
            paintingOf(shown)
                    .paint(
                            typeface().penFor(gc),
                            new Box(corner.x(), corner.y(), window().width() / scale, window().height() / scale));
            gc.setTransform(null);
            transform.dispose();
        });
    }

    void show(Optional<P> next) {
        drawing = next;
        steered = false;
        adapt();
    }

    /** Shows a changed drawing at the same scale, in which what lay in the one box now lies in the other. */
    void replace(P next, Box before, Box after) {
        drawing = Optional.of(next);
        look(viewport.panned(viewport.scale() * (before.x() - after.x()), viewport.scale() * (before.y() - after.y())));
    }

    void reveal(Box part) {
        viewport = viewport.revealing(part, window());
        redraw();
    }

    /** The drawing fits itself to the window, until the user pans or zooms. */
    private void adapt() {
        if (!steered) {
            drawing.ifPresent(shown -> viewport = Viewport.readable(shown.bounds(), window())
                    .facing(focusIn(shown).orElse(shown.bounds()), shown.bounds(), window()));
        }
        mark(step);
    }

    void mark(int current) {
        step = current;
        drawing.flatMap(this::focusIn).ifPresent(this::reveal);
        redraw();
    }

    /** What has to stay on view. */
    Optional<Box> focusIn(P shown) {
        return shown.extentOf(step);
    }

    boolean isClickable(P shown, Spot spot) {
        return shown.stepAt(spot, step).isPresent();
    }

    void click(P shown, Spot spot) {
        shown.stepAt(spot, step).ifPresent(playback::goTo);
    }

    private void zoomIn() {
        look(viewport.zoomed(ZOOM_STEP, centre()));
    }

    private void zoomOut() {
        look(viewport.zoomed(1 / ZOOM_STEP, centre()));
    }

    private void fit() {
        drawing.ifPresent(shown -> look(Viewport.fitting(shown.bounds(), window())));
        mark(step);
    }

    private void look(Viewport next) {
        steered = true;
        drawing.ifPresent(shown -> viewport = next.keeping(shown.bounds(), window()));
        redraw();
    }

    private Box window() {
        Rectangle area = getClientArea();
        return new Box(0, 0, area.width, area.height);
    }

    private Spot centre() {
        return new Spot(window().width() / 2, window().height() / 2);
    }

    private Spot spotUnder(Event mouse) {
        return viewport.toDrawing(new Spot(mouse.x, mouse.y));
    }

    private void press(Event event) {
        setFocus();
        pressed = new Spot(event.x, event.y);
        dragging = false;
    }

    private void drag(Event event) {
        double right = event.x - pressed.x();
        double down = event.y - pressed.y();
        boolean held = (event.stateMask & SWT.BUTTON1) != 0;
        dragging = held && (dragging || Math.hypot(right, down) > CLICK_PIXELS);
        if (dragging) {
            look(viewport.panned(right, down));
            pressed = new Spot(event.x, event.y);
        }
        int pointing =
                drawing.filter(shown -> isClickable(shown, spotUnder(event))).isPresent()
                        ? SWT.CURSOR_HAND
                        : SWT.CURSOR_ARROW;
        setCursor(getDisplay().getSystemCursor(dragging ? SWT.CURSOR_SIZEALL : pointing));
        setToolTipText(drawing.flatMap(shown -> shown.hintAt(spotUnder(event)))
                .map(LegacyActionTools::escapeMnemonics)
                .orElse(""));
    }

    private void release(Event event) {
        if (event.button == 1 && !dragging) {
            drawing.ifPresent(shown -> click(shown, spotUnder(event)));
        }
    }

    private void turnWheel(Event event) {
        if ((event.stateMask & SWT.MOD1) != 0) {
            look(viewport.zoomed(Math.pow(ZOOM_STEP, Math.signum(event.count)), new Spot(event.x, event.y)));
        } else {
            look(viewport.panned(0, event.count * WHEEL_PIXELS));
        }
    }

    void type(Event event) {
        switch (event.character == 0 ? event.keyCode : event.character) {
            case '+', '=' -> zoomIn();
            case '-' -> zoomOut();
            case '0' -> fit();
            case SWT.ARROW_UP -> playback.move(Move.PREVIOUS_STEP);
            case SWT.ARROW_DOWN -> playback.move(Move.NEXT_STEP);
            case SWT.HOME -> playback.move(Move.TO_START);
            case SWT.END -> playback.move(Move.TO_VIOLATION);
            default -> event.doit = true;
        }
    }
}
