package org.tactus.ui.trace;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeColumn;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.part.ViewPart;
import org.tactus.graph.ReasonTree;
import org.tactus.graph.Run;
import org.tactus.model.Span;
import org.tactus.ui.editor.support.Background;
import org.tactus.ui.editor.support.Palette;
import org.tactus.ui.editor.support.RowCursor;
import org.tactus.verifier.Reason;
import org.tactus.verifier.Replay;
import org.tactus.verifier.Signal;

/** Why a value is as it is: a tree of causes, each of which leads to its place in the source and in the run. */
@NonNullByDefault({})
public final class WhyView extends ViewPart {
    public static final String ID = "org.tactus.ui.trace.why";
    private static final String VIOLATION = "the violation";
    private static final int PLACE_WIDTH = 170;

    private final Playback playback = Playback.get();
    private final Background asking = new Background("Finding causes");
    private final Background expanding = new Background("Finding further causes");
    private Optional<Run> run = Optional.empty();
    private Book book;
    private Combo subject;
    private ProgressRow progress;
    private Tree tree;

    /** Opens the view on a signal's value at the end of a step. */
    static void explain(IWorkbenchPage page, String signal, int step) {
        open(
                page,
                view -> view.ask(
                        signal, replay -> replay.why(signal, step).stream().toList()));
    }

    /** Opens the view, on this signal's value at the time cursor if there is one. */
    static void explain(IWorkbenchPage page, Optional<String> signal) {
        open(page, view -> signal.ifPresent(view::askAtCursor));
    }

    private static void open(IWorkbenchPage page, Consumer<WhyView> question) {
        SafeRunner.run(() -> question.accept((WhyView) page.showView(ID)));
    }

    @Override
    public void createPartControl(Composite parent) {
        book = new Book(parent, this::createContent);
        book.addDisposeListener(event -> forget());
        playback.follow(book, () -> {
            Optional<Run> next = playback.scene().map(Scene::run);
            if (next.isEmpty()) {
                forget();
                book.advise("Choose a counterexample or run a simulation, and ask here why a variable has its value.");
            } else if (run.filter(old -> old == next.get()).isEmpty()) {
                show(next.get());
            }
            run = next;
        });
    }

    private void forget() {
        asking.cancel();
        expanding.cancel();
    }

    private Control createContent(Composite parent) {
        Composite content = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .extendedMargins(0, 0, 2, 0)
                .spacing(6, 2)
                .applyTo(content);
        Label label = new Label(content, SWT.NONE);
        label.setText("E&xplain");
        GridDataFactory.swtDefaults().indent(8, 0).applyTo(label);
        subject = new Combo(content, SWT.READ_ONLY);
        GridDataFactory.swtDefaults().hint(PLACE_WIDTH, SWT.DEFAULT).applyTo(subject);
        subject.addListener(SWT.Selection, event -> askAtCursor(subject.getText()));
        Label hint = new Label(content, SWT.NONE);
        hint.setText("Choose a line to go to it.");
        hint.setForeground(Palette.MUTED.color());
        progress = new ProgressRow(content, SWT.INDETERMINATE, () -> {
            asking.cutShort();
            expanding.cutShort();
        });
        ((GridData) progress.getLayoutData()).horizontalSpan = 3;
        progress.show(false);
        tree = new Tree(content, SWT.SINGLE | SWT.FULL_SELECTION);
        GridDataFactory.fillDefaults().grab(true, true).span(3, 1).applyTo(tree);
        TreeColumn text = new TreeColumn(tree, SWT.LEFT);
        new TreeColumn(tree, SWT.LEFT).setWidth(PLACE_WIDTH);
        tree.addListener(
                SWT.Resize, event -> text.setWidth(Math.max(PLACE_WIDTH, tree.getClientArea().width - PLACE_WIDTH)));
        tree.addListener(SWT.Expand, event -> expand((TreeItem) event.item));
        tree.addListener(SWT.Selection, event -> {
            if (event.item != null && event.item.getData() instanceof Reason reason) {
                playback.goTo(reason.position());
            }
        });
        return content;
    }

    private void show(Run next) {
        String before = subject.getText();
        Stream<String> violation = next.finding().isFault() ? Stream.of(VIOLATION) : Stream.empty();
        subject.setItems(
                Stream.concat(violation, next.replay().signals().stream().map(Signal::name))
                        .toArray(String[]::new));
        book.showContent();
        askAtCursor(next.finding().isFault() || subject.indexOf(before) < 0 ? subject.getItem(0) : before);
    }

    private void askAtCursor(String signal) {
        playback.scene()
                .map(scene -> scene.moment().position())
                .ifPresent(position -> ask(
                        signal,
                        replay -> signal.equals(VIOLATION)
                                ? replay.whyViolated()
                                : replay.why(signal, position).stream().toList()));
    }

    private void ask(String signal, Function<Replay, List<Reason>> question) {
        subject.select(subject.indexOf(signal));
        playback.scene().map(scene -> scene.run().replay()).ifPresent(replay -> {
            forget();
            progress.showIfItLasts(true);
            asking.computeLong(
                    monitor -> ReasonTree.of(question.apply(replay), monitor), roots -> answer(signal, roots));
        });
    }

    private void answer(String signal, List<ReasonTree> roots) {
        expanding.cancel();
        progress.showIfItLasts(false);
        tree.removeAll();
        roots.forEach(root -> fill(new TreeItem(tree, SWT.NONE), root));
        if (roots.isEmpty()) {
            note(
                    new TreeItem(tree, SWT.NONE),
                    signal.equals(VIOLATION)
                            ? "No one value decides this. Choose a variable above, or see the Waveform."
                            : "A circuit gives no reasons.");
        }
        RowCursor.park(tree);
    }

    private void expand(TreeItem item) {
        if (item.getData() instanceof Reason reason && item.getItem(0).getData() == null) {
            progress.showIfItLasts(true);
            expanding.computeLong(monitor -> ReasonTree.below(reason, monitor), found -> {
                progress.showIfItLasts(false);
                found.ifPresentOrElse(
                        causes -> {
                            item.removeAll();
                            fillCauses(item, causes);
                        },
                        () -> item.setExpanded(false));
            });
        }
    }

    private void fill(TreeItem item, ReasonTree node) {
        Reason reason = node.reason();
        item.setData(reason);
        item.setText(0, reason.text());
        item.setForeground(0, colorOf(reason.kind()).color());
        item.setText(1, reason.source().map(Span::brief).orElse(""));
        item.setForeground(1, Palette.MUTED.color());
        node.causes()
                .ifPresentOrElse(causes -> fillCauses(item, causes), () -> note(new TreeItem(item, SWT.NONE), "..."));
    }

    private void fillCauses(TreeItem item, List<ReasonTree> causes) {
        // A row opens only once it has rows, and its own are on view.
        List<TreeItem> rows =
                causes.stream().map(cause -> new TreeItem(item, SWT.NONE)).toList();
        item.setExpanded(true);
        IntStream.range(0, rows.size()).forEach(row -> fill(rows.get(row), causes.get(row)));
    }

    private static void note(TreeItem item, String text) {
        item.setText(text);
        item.setForeground(Palette.MUTED.color());
    }

    private static Palette colorOf(Reason.Kind kind) {
        return switch (kind) {
            case INPUT -> Palette.ACCENT;
            case FAULT -> Palette.VIOLATED;
            case WRITE, INITIAL -> Palette.INK;
            default -> Palette.MUTED;
        };
    }

    @Override
    public void setFocus() {
        if (!tree.setFocus()) {
            book.setFocus();
        }
    }
}
