package org.tactus.ui.trace;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.part.ViewPart;
import org.tactus.graph.space.Explorer;
import org.tactus.graph.space.SpaceDrawing;
import org.tactus.graph.space.SpaceGraph;
import org.tactus.ui.editor.support.Palette;
import org.tactus.verifier.Monitor;

/** The state space of the chosen result, with its run marked. Since that may take a search, it rests while it is hidden. */
@NonNullByDefault({})
public final class SpaceView extends ViewPart {
    public static final String ID = "org.tactus.ui.trace.space";

    private final Playback playback = Playback.get();
    private final IPartListener2 visibility = new IPartListener2() {
        @Override
        public void partVisible(IWorkbenchPartReference reference) {
            if (ID.equals(reference.getId())) {
                open();
            }
        }
    };
    private Composite root;
    private StyledText summary;
    private ProgressRow progress;
    private Book book;
    private SpaceCanvas canvas;
    private StyledText details;
    private SpaceWork work;
    private Optional<Choice> choice = Optional.empty();
    private Optional<SpaceWork.Drawn> drawn = Optional.empty();
    private boolean opened;

    @Override
    public void createPartControl(Composite parent) {
        root = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(root);
        work = new SpaceWork(root, this::showProgress);
        summary = Prose.createText(root, SWT.NONE);
        summary.setCaret(null);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(summary);
        progress = new ProgressRow(root, SWT.INDETERMINATE, work::cancel);
        book = new Book(root, this::createContent);
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(book);

        ViewTools tools = new ViewTools(this);
        tools.addButton("Grow Every State (*)", "grow", this::growAll);
        tools.addButton("Start Again (Backspace)", "shrink", this::reset);
        canvas.addZoomTools(tools);
        getSite().getPage().addPartListener(visibility);
        restart();
        playback.follow(root, this::update);
    }

    private Control createContent(Composite parent) {
        SashForm sash = new SashForm(parent, SWT.VERTICAL | SWT.SMOOTH);
        canvas = new SpaceCanvas(sash, this::showDetails, this::grow);
        canvas.addListener(SWT.KeyDown, event -> {
            if (event.character == '*') {
                growAll();
            } else if (event.character == SWT.BS) {
                reset();
            }
        });
        details = Prose.createText(sash, SWT.V_SCROLL);
        sash.setWeights(72, 28);
        sash.addListener(
                SWT.Resize,
                event -> sash.setOrientation(sash.getSize().x > sash.getSize().y ? SWT.HORIZONTAL : SWT.VERTICAL));
        return sash;
    }

    private void update() {
        if (!choice.equals(playback.choice())) {
            choice = playback.choice();
            restart();
        }
        canvas.follow(playback.scene().map(scene -> scene.moment().step()).orElse(SpaceCanvas.NO_STEP));
    }

    private void restart() {
        work.abandon();
        opened = false;
        drawn = Optional.empty();
        canvas.show(Optional.empty());
        book.advise(
                choice.isEmpty()
                        ? "Verify a program, and choose a result to see the states behind it."
                        : "This result has no state space. The requirements of a program have one, and so have most of its "
                                + "built-in checks.");
        showSummary(heading(), false);
        if (getSite().getPage().isPartVisible(this)) {
            open();
        }
    }

    private void open() {
        choice.filter(chosen -> !opened && chosen.verification().hasStateSpace(chosen.result()))
                .ifPresent(chosen -> {
                    opened = true;
                    book.advise("Building the state space…");
                    start(monitor -> new Explorer(chosen.verification(), chosen.result(), monitor), canvas::open);
                });
    }

    /** So much changes that nothing is gained by keeping one state in its place. */
    private void growAll() {
        change(Explorer::growAll, canvas::open);
    }

    private void reset() {
        change(Explorer::reset, canvas::open);
    }

    private void grow(SpaceGraph.Node node) {
        change((explorer, monitor) -> explorer.grow(node.key(), monitor), canvas::regrow);
    }

    private void change(BiConsumer<Explorer, Monitor> change, Consumer<SpaceDrawing> painter) {
        drawn.map(SpaceWork.Drawn::explorer)
                .ifPresent(explorer -> start(
                        monitor -> {
                            change.accept(explorer, monitor);
                            return explorer;
                        },
                        painter));
    }

    private void start(Function<Monitor, Explorer> step, Consumer<SpaceDrawing> painter) {
        work.start(step, canvas.typeface().lettering(), ending -> {
            if (ending instanceof SpaceWork.Drawn next) {
                drawn = Optional.of(next);
                showSummary(heading(), false);
                book.showContent();
                painter.accept(next.drawing());
            } else if (ending instanceof SpaceWork.Stopped stopped) {
                showStop(stopped.reason());
            }
        });
    }

    private void showStop(String reason) {
        Prose prose = heading().line().strong(reason, Palette.BOUNDED);
        if (drawn.isEmpty()) {
            prose.plain(" ").link("Try again", this::restart);
            book.advise("The search may take as long as the timeout. Verify > Options has that, and the abstraction.");
        }
        showSummary(prose, false);
    }

    private void showProgress(String status) {
        showSummary(
                heading().line().colored(status.isEmpty() ? "Exploring…" : "Running " + status, Palette.MUTED), true);
    }

    private Prose heading() {
        Prose prose = new Prose();
        choice.ifPresent(chosen -> prose.strong(chosen.result().getName(), Palette.INK));
        drawn.map(current -> current.drawing().graph()).ifPresent(graph -> {
            prose.plain(": " + graph.summary()).line().colored(graph.scope(), Palette.MUTED);
            graph.warning().ifPresent(warning -> prose.line().colored(warning, Palette.BOUNDED));
        });
        return prose;
    }

    private void showSummary(Prose prose, boolean busy) {
        prose.showIn(summary);
        summary.setVisible(choice.isPresent());
        ((GridData) summary.getLayoutData()).exclude = choice.isEmpty();
        progress.show(busy);
        root.layout(true);
    }

    private void showDetails() {
        drawn.ifPresent(current -> new SpaceDetails(getSite().getPage(), choice.orElseThrow(), current.explorer())
                .of(current.drawing().graph(), canvas.selected())
                .showIn(details));
    }

    @Override
    public void setFocus() {
        book.setFocus();
    }

    @Override
    public void dispose() {
        getSite().getPage().removePartListener(visibility);
        super.dispose();
    }
}
