package org.tactus.report.html;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.tactus.graph.Box;
import org.tactus.graph.ChainLayout;
import org.tactus.graph.Drawing;
import org.tactus.graph.History;
import org.tactus.graph.Lane;
import org.tactus.graph.Lettering;
import org.tactus.graph.Run;
import org.tactus.graph.StepNode;
import org.tactus.graph.paint.ChainPainting;
import org.tactus.graph.paint.Painting;
import org.tactus.graph.paint.Pen;
import org.tactus.graph.paint.Svg;
import org.tactus.graph.paint.WavePainting;
import org.tactus.graph.wave.Axis;
import org.tactus.graph.wave.Chart;
import org.tactus.graph.wave.Sheet;
import org.tactus.graph.wave.Wave;
import org.tactus.model.result.Result;
import org.tactus.report.Explanation;
import org.tactus.report.Markup;
import org.tactus.report.Narration;
import org.tactus.report.ScheduleText;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Verification;

/** A counterexample or a witness: as a waveform, as a graph, in the source, and with its reasons. */
final class RunSection {
    private static final Lettering LETTERING = new Lettering(7, 15);
    private static final double WIDTH = 860;

    /** A picture cannot be split over pages, so each is kept lower than one. */
    private static final double COLUMN_HEIGHT = 400;

    private static final int MOST_WAVES = 30;
    private static final int MOST_RUNS = 200;

    /** A band across a painting. */
    private record Slice(Painting whole, Box bounds) implements Painting {
        @Override
        public void paint(Pen pen, Box visible) {
            whole.paint(pen, visible);
        }
    }

    private final Markup html;
    private final Monitor monitor;
    private int written;

    RunSection(Markup html, Monitor monitor) {
        this.monitor = monitor;
        this.html = html;
    }

    static boolean hasRun(Result result) {
        return Run.traceOf(result).isPresent();
    }

    void write(Result result, Verification verification) {
        String stepName = verification.report().getStepName();
        html.block(
                "h3",
                result.getTrace() != null
                        ? Narration.violation(result, stepName)
                        : Narration.witness(result, stepName));
        if (++written > MOST_RUNS) {
            html.block("p", "Only the first " + MOST_RUNS + " runs are drawn. Verify this unit alone to see it.");
            return;
        }
        Run run = Run.of(verification, result);
        List<Lane> lanes = new History(run).tellingLanes();
        waveform(run, lanes);
        List<String> schedule = ScheduleText.of(run.replay());
        if (!schedule.isEmpty()) {
            html.block("pre", String.join("\n", schedule));
        }
        html.block("h4", "Step by step");
        html.block("div", () -> columns(run, lanes).forEach(this::picture), "class", "graph");
        if (result.getTrace() != null) {
            new MarkedSource(html, run).write();
            reasons(Explanation.of(run.replay(), monitor));
        }
    }

    private void waveform(Run run, List<Lane> lanes) {
        Chart chart = Chart.of(run, lanes);
        List<Wave> waves = chart.waves().stream().limit(MOST_WAVES).toList();
        Sheet sheet = Sheet.of(chart, LETTERING, WIDTH, 0).around(waves);
        Axis axis = Axis.fitting(run, chart.waits(), LETTERING, sheet.waveWidth());
        html.block("figure", () -> picture(new WavePainting(sheet, axis, run, waves, run.violation())));
        if (waves.size() < chart.waves().size()) {
            html.block("p", chart.waves().size() - waves.size() + " more signals are left out.", "class", "muted");
        }
    }

    /** The chain is cut between its nodes. */
    private static List<Painting> columns(Run run, List<Lane> lanes) {
        Drawing drawing = ChainLayout.of(StepNode.chain(run, lanes), run.loop(), LETTERING);
        Painting whole = new ChainPainting(drawing, run.violation().step());
        Box all = drawing.bounds();
        List<Painting> columns = new ArrayList<>();
        double top = all.y();
        double bottom = top;
        for (Drawing.Figure figure : drawing.figures()) {
            if (figure.box().bottom() - top > COLUMN_HEIGHT && bottom > top) {
                columns.add(new Slice(whole, new Box(all.x(), top, all.width(), bottom - top)));
                top = bottom;
            }
            bottom = figure.box().bottom() + 2;
        }
        columns.add(new Slice(whole, new Box(all.x(), top, all.width(), all.bottom() - top)));
        return columns;
    }

    private void picture(Painting painting) {
        html.verbatim(Svg.of(painting, LETTERING));
    }

    private void reasons(List<Explanation.Line> lines) {
        if (!lines.isEmpty()) {
            html.block("h4", "Why");
            html.block("div", () -> lines.forEach(this::reason), "class", "why");
        }
    }

    private void reason(Explanation.Line line) {
        html.block(
                "p",
                () -> {
                    html.text(line.reason().text());
                    line.reason()
                            .source()
                            .ifPresent(span -> html.inline(
                                    "span",
                                    " " + new File(span.file()).getName() + ":" + span.line(),
                                    "class",
                                    "muted"));
                },
                "style",
                "margin-left: " + 2 * line.depth() + "em");
    }
}
