package org.tactus.ui.trace;

import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.part.ViewPart;
import org.tactus.graph.Lettering;
import org.tactus.graph.Run;
import org.tactus.graph.flow.FlowDrawing;
import org.tactus.graph.flow.FlowLayout;
import org.tactus.model.Automaton;
import org.tactus.ui.editor.support.Background;
import org.tactus.verifier.Verification;

/** The control-flow automaton of the verified module, with the path of the run on view if there is one. */
@NonNullByDefault({})
public final class FlowView extends ViewPart {
    public static final String ID = "org.tactus.ui.trace.flow";

    private record Subject(Optional<Verification> verification, Optional<Run> run) {}

    private final Playback playback = Playback.get();
    private final Background layout = new Background("Laying out the control flow");
    private Book book;
    private FlowCanvas canvas;
    private Optional<Subject> shown = Optional.empty();

    @Override
    public void createPartControl(Composite parent) {
        book = new Book(parent, this::createCanvas);
        playback.follow(book, this::update);
    }

    private Control createCanvas(Composite parent) {
        canvas = new FlowCanvas(parent);
        canvas.addZoomTools(new ViewTools(this));
        canvas.addDisposeListener(event -> layout.cancel());
        return canvas;
    }

    private void update() {
        Subject subject = new Subject(playback.verification(), playback.scene().map(Scene::run));
        if (!shown.equals(Optional.of(subject))) {
            shown = Optional.of(subject);
            show(subject);
        }
        playback.scene().ifPresent(scene -> canvas.mark(scene.moment().step()));
    }

    private void show(Subject subject) {
        layout.cancel();
        canvas.show(Optional.empty());
        setContentDescription("");
        canvas.markFinding(subject.run());
        if (subject.run().isPresent()) {
            layOut(subject.run().get().replay()::automaton);
        } else if (subject.verification().isPresent()) {
            layOut(subject.verification().get()::automaton);
        } else {
            book.advise("Verify a Quartz module to see where its control can rest, and how it moves.");
        }
    }

    private void layOut(Supplier<Optional<Automaton>> automaton) {
        Lettering lettering = canvas.typeface().lettering();
        book.advise("Drawing the control flow…");
        layout.compute(() -> automaton.get().map(found -> FlowLayout.of(found, lettering)), this::draw);
    }

    private void draw(Optional<FlowDrawing> drawing) {
        if (drawing.isPresent()) {
            String repetition =
                    shown.flatMap(Subject::run).flatMap(Run::repetition).orElse("");
            setContentDescription((repetition + " " + drawing.get().omission().orElse("")).strip());
            book.showContent();
            canvas.show(drawing);
        } else {
            book.advise("This program has no pauses for control to rest at. " + "The view is for Quartz modules.");
        }
    }

    @Override
    public void setFocus() {
        book.setFocus();
    }
}
