package org.tactus.ui.trace;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Widget;
import org.tactus.graph.Lane;
import org.tactus.graph.Run;
import org.tactus.graph.Stretch;
import org.tactus.graph.Waits;
import org.tactus.graph.paint.Hue;
import org.tactus.ui.editor.support.Background;
import org.tactus.ui.editor.support.Palette;
import org.tactus.verifier.Replay;

/** The run as a table with a row for each step or long wait. Changed values stand out, and only the rows on view are filled. */
@NonNullByDefault({})
public final class TableView extends SceneView {
    public static final String ID = "org.tactus.ui.trace.table";

    /** Native tables crawl with more columns than this. */
    private static final int MOST_SIGNALS = 120;

    private static final int CELL_PADDING = 14;
    private static final String INPUT_MARK = "▸";
    private static final String LOOP_MARK = " ↻";

    private Table table;
    private List<Lane> lanes = List.of();
    private List<Stretch> rows = List.of();
    private boolean folding = true;
    private Run run;
    private final Background slicing = Background.unhurried("Finding the inputs that matter");
    private boolean sliced;

    public TableView() {
        super(
                "Verify a program and choose a result with a run, or take a step in the simulator, to see that run as a table.");
    }

    @Override
    Control createContent(Composite parent) {
        table = new Table(parent, SWT.VIRTUAL | SWT.FULL_SELECTION | SWT.SINGLE);
        table.setHeaderVisible(true);
        table.setLinesVisible(true);
        table.addListener(SWT.SetData, event -> {
            // GTK also asks for a row that it is just removing.
            if (event.index >= 0 && event.index < rows.size()) {
                fill((TableItem) event.item, rows.get(event.index));
            }
        });
        table.addListener(SWT.Selection, event -> {
            if (event.item instanceof TableItem row) {
                Playback.get().goTo(stepOf(row));
            }
        });
        table.addListener(SWT.MouseDoubleClick, event -> explain(new Point(event.x, event.y)));
        table.addDisposeListener(event -> slicing.cancel());
        new ViewTools(this)
                .addSwitch("Fold Waits", "fold-waits", this::toggleFolding)
                .setChecked(true);
        return table;
    }

    private void toggleFolding() {
        folding = !folding;
        Playback.get().scene().ifPresent(scene -> {
            showContent(scene);
            showMoment(scene);
        });
    }

    /** A wait stands for its last step. */
    private int stepOf(TableItem row) {
        return rows.get(table.indexOf(row)).last();
    }

    private void explain(Point point) {
        TableItem row = table.getItem(point);
        for (int lane = 0; row != null && lane < lanes.size(); lane++) {
            if (row.getBounds(lane + 1).contains(point)) {
                WhyView.explain(getSite().getPage(), lanes.get(lane).signal().name(), stepOf(row));
            }
        }
    }

    /** The first question to the slice takes a while, and the others no time. */
    private void greyOnceSliced() {
        Replay replay = run.replay();
        List<Lane> shown = lanes;
        sliced = false;
        slicing.compute(
                () -> shown.stream()
                        .filter(Lane::isInput)
                        .limit(1)
                        .map(lane -> replay.matters(lane.signal().name(), 0))
                        .toList(),
                done -> {
                    sliced = true;
                    table.clearAll();
                });
    }

    @Override
    void showContent(Scene scene) {
        int signals = scene.lanes().size();
        int steps = scene.run().replay().steps();
        lanes = scene.lanes().subList(0, Math.min(signals, MOST_SIGNALS));
        run = scene.run();
        Waits waits = folding ? Waits.of(run, scene.lanes()) : Waits.NONE;
        rows = waits.rows(steps);
        greyOnceSliced();
        String cut = signals > MOST_SIGNALS ? "The first " + MOST_SIGNALS + " of " + signals + " signals" : "";
        setContentDescription(
                (run.repetition().map(text -> LOOP_MARK + " " + text + " ").orElse("") + cut).strip());

        table.setRedraw(false);
        table.setHeaderForeground(Palette.INK.color());
        table.removeAll();
        // Columns are slow to make, so those of the last run are used again.
        Stream.of(table.getColumns()).skip(lanes.size() + 2L).forEach(Widget::dispose);
        GC gc = new GC(table);
        gc.setFont(bold());
        setColumn(
                0,
                gc,
                scene.run().stepHeading(),
                longest("✗ " + number(steps - 1), waits.stretches().stream().map(this::title)),
                "");
        for (int i = 0; i < lanes.size(); i++) {
            Lane lane = lanes.get(i);
            String meaning = (lane.isInput()
                            ? "An input, as it was read. Pale values do not matter"
                            : "As at the end of the " + scene.run().stepName())
                    + ". Double-click a value to ask why.";
            setColumn(
                    i + 1,
                    gc,
                    (lane.isInput() ? INPUT_MARK : "") + lane.signal().name(),
                    longest(lane.longestText(), waits.stretches().stream().map(lane::textOf)),
                    meaning);
        }
        // The last column takes up the room that is left.
        setColumn(lanes.size() + 1, gc, "", "", "");
        gc.dispose();
        table.setItemCount(rows.size());
        table.setRedraw(true);
    }

    @Override
    void showMoment(Scene scene) {
        Stretch.indexOf(rows, scene.moment().step()).ifPresent(table::setSelection);
    }

    private static String longest(String text, Stream<String> others) {
        return others.reduce(text, (one, other) -> other.length() > one.length() ? other : one);
    }

    private void setColumn(int index, GC gc, String heading, String longest, String meaning) {
        TableColumn column = index < table.getColumnCount() ? table.getColumn(index) : new TableColumn(table, SWT.LEFT);
        // The symbols of a circuit may hold any character.
        column.setText(LegacyActionTools.escapeMnemonics(heading));
        column.setWidth(Math.max(gc.stringExtent(heading).x, gc.stringExtent(longest).x) + CELL_PADDING);
        column.setToolTipText(meaning);
    }

    private String title(Stretch stretch) {
        return (stretch.length() > 1 ? Waits.words(run, stretch) : number(stretch.first())) + mark(stretch.first());
    }

    private static String number(int step) {
        return String.format(Locale.ROOT, "%,d", step + 1);
    }

    private boolean matters(Lane lane, Stretch stretch) {
        return !sliced
                || IntStream.rangeClosed(stretch.first(), stretch.last())
                        .anyMatch(step -> run.replay().matters(lane.signal().name(), step));
    }

    private void fill(TableItem row, Stretch stretch) {
        // In a wait, a signal changes in every step or in none.
        int step = stretch.first();
        row.setText(0, title(stretch));
        if (!mark(step).isEmpty()) {
            row.setForeground(0, Raster.themed(Hue.of(run.finding())).color());
            row.setFont(0, bold());
        }
        for (int column = 1; column <= lanes.size(); column++) {
            Lane lane = lanes.get(column - 1);
            row.setText(column, lane.textOf(stretch));
            if (!matters(lane, stretch)) {
                row.setFont(column, JFaceResources.getFontRegistry().getItalic(JFaceResources.DEFAULT_FONT));
                row.setForeground(column, Palette.IDLE.color());
                continue;
            } else if (lane.changesAt(step)) {
                // The selection hides the background, but not the weight.
                row.setFont(column, bold());
                row.setBackground(column, Palette.CHANGE.color());
            }
            row.setForeground(column, (step == 0 || lane.changesAt(step) ? Palette.INK : Palette.MUTED).color());
        }
    }

    /** In a lasso it is the whole loop that shows the finding, not its last step. */
    private String mark(int step) {
        if (run.repeats(step)) {
            return LOOP_MARK;
        }
        return step == run.violation().step() ? run.finding().sign() : "";
    }

    private static Font bold() {
        return JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT);
    }
}
