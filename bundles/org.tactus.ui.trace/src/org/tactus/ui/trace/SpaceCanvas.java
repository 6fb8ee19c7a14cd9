package org.tactus.ui.trace;

import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.tactus.graph.Box;
import org.tactus.graph.Spot;
import org.tactus.graph.paint.Painting;
import org.tactus.graph.paint.SpacePainting;
import org.tactus.graph.space.SpaceDrawing;
import org.tactus.graph.space.SpaceGraph;
import org.tactus.graph.space.SpaceGraph.Edge;
import org.tactus.graph.space.SpaceGraph.Node;
import org.tactus.graph.space.SpaceGraph.Part;

/** Shows a state space, in which one state or arrow may be selected. */
public final class SpaceCanvas extends PictureCanvas<SpaceDrawing> {

    /** Before the time cursor is known, and without a run. */
    static final int NO_STEP = -1;

    private final Runnable onSelect;
    private final Consumer<Node> onGrow;
    private Optional<Part> selected = Optional.empty();

    SpaceCanvas(Composite parent, Runnable onSelect, Consumer<Node> onGrow) {
        super(parent);
        this.onSelect = onSelect;
        this.onGrow = onGrow;
        getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result =
                        selected.map(part -> String.join(", ", part.lines())).orElse("State space")));
    }

    public Optional<Part> selected() {
        return selected;
    }

    /** Selects the state of the current step, or else the start. */
    void open(SpaceDrawing drawing) {
        selected = Optional.of(
                drawing.graph().nodeOf(step()).orElse(drawing.graph().nodes().get(0)));
        show(Optional.of(drawing));
        onSelect.run();
    }

    /** What is selected keeps its place in the window, so that the eye does not lose it. */
    void regrow(SpaceDrawing next) {
        Optional<Part> kept = selected.flatMap(part -> next.graph().part(part.key()));
        if (kept.isEmpty()) {
            open(next);
            return;
        }
        replace(next, drawing().orElseThrow().box(selected.orElseThrow()), next.box(kept.get()));
        reveal(next.surroundings(kept.get()));
        select(kept.get());
    }

    /** The selection follows the time cursor, unless it is what has moved it. */
    void follow(int current) {
        if (current != step()) {
            if (selected.filter(part -> part.steps().contains(current)).isEmpty()) {
                drawing().flatMap(shown -> shown.graph().nodeOf(current)).ifPresent(this::select);
            }
            mark(current);
        }
    }

    private void select(Part part) {
        selected = Optional.of(part);
        drawing().ifPresent(shown -> reveal(shown.box(part)));
        onSelect.run();
    }

    @Override
    Optional<Box> focusIn(SpaceDrawing shown) {
        return selected.map(shown::box);
    }

    @Override
    boolean isClickable(SpaceDrawing shown, Spot spot) {
        return shown.partAt(spot).isPresent();
    }

    /** A state that the run does not pass has no step to go to, so all of it grows. */
    @Override
    void click(SpaceDrawing shown, Spot spot) {
        shown.partAt(spot).ifPresent(part -> {
            select(part);
            if (shown.offersMoreAt(spot) || part.steps().isEmpty()) {
                grow(part);
            } else {
                super.click(shown, spot);
            }
        });
    }

    private void grow(Part part) {
        if (part instanceof Node node && node.more().isPresent()) {
            onGrow.accept(node);
        }
    }

    @Override
    void type(Event event) {
        drawing().map(SpaceDrawing::graph).ifPresent(graph -> {
            switch (event.character == 0 ? event.keyCode : event.character) {
                case SWT.ARROW_RIGHT -> select(graph.beside(selected, 1));
                case SWT.ARROW_LEFT -> select(graph.beside(selected, -1));
                case SWT.CR, SWT.SPACE -> selected.ifPresent(part -> enter(graph, part));
                default -> super.type(event);
            }
        });
    }

    private void enter(SpaceGraph graph, Part part) {
        if (part instanceof Edge edge) {
            graph.part(edge.to()).ifPresent(this::select);
            edge.steps().after(step()).ifPresent(Playback.get()::goTo);
        } else {
            grow(part);
        }
    }

    @Override
    Painting paintingOf(SpaceDrawing drawing) {
        return new SpacePainting(drawing, selected, step());
    }
}
