package org.tactus.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tactus.model.program.Notation;
import org.tactus.verifier.Replay;
import org.tactus.verifier.Signal;
import org.tactus.verifier.Value;

/** A run as text that reads like a timing diagram: a row for each signal that matters, and a column for each step. */
final class StepTable {
    private static final int LINE_WIDTH = 116;
    private static final int MOST_ROWS_OF_A_KIND = 20;
    private static final int MOST_COLUMNS = 48;
    private static final String UNCHANGED = ".";

    private final Replay replay;
    private final String stepWord;
    private final List<Signal> signals;
    private final BitSet changing = new BitSet();
    private final BitSet eventful = new BitSet();

    StepTable(Replay replay, String stepWord) {
        this.replay = replay;
        this.stepWord = stepWord;
        signals = replay.signals();
        List<Value> before = replay.values(0);
        for (int step = 1; step < replay.steps(); step++) {
            List<Value> now = replay.values(step);
            for (int row = 0; row < signals.size(); row++) {
                if (signals.get(row).relevant() && !now.get(row).equals(before.get(row))) {
                    changing.set(row);
                    // The ticking of a timer or a counter is no event.
                    boolean ticks = signals.get(row).direction() != Signal.Direction.INPUT
                            && EnumSet.of(Notation.DURATION, Notation.INTEGER, Notation.REAL, Notation.LONG_REAL)
                                    .contains(now.get(row).notation());
                    eventful.set(step, eventful.get(step) || !ticks);
                }
            }
            before = now;
        }
        replay.loop().ifPresent(eventful::set);
    }

    List<String> lines() {
        int[] rows = Arrays.stream(Signal.Direction.values())
                .flatMapToInt(this::rowsOf)
                .toArray();
        List<List<String>> columns = columns(rows, steps());
        List<String> labels = new ArrayList<>(List.of(stepWord));
        Arrays.stream(rows).mapToObj(signals::get).map(StepTable::label).forEach(labels::add);
        replay.loop().ifPresent(loop -> labels.add("loop"));
        List<String> lines = layOut(labels, columns);
        if (columns.stream().anyMatch(column -> column.contains(UNCHANGED))) {
            lines.add("(A dot means unchanged.)");
        }
        long hidden = signals.stream().filter(Signal::relevant).count() - rows.length;
        if (hidden > 0) {
            lines.add("(" + hidden + (hidden == 1 ? " more signal is" : " more signals are")
                    + " left out. The IDE shows them all.)");
        }
        return lines;
    }

    /** Where there are too many, those that change have the first claim. */
    private IntStream rowsOf(Signal.Direction direction) {
        return IntStream.range(0, signals.size())
                .filter(row -> signals.get(row).relevant() && signals.get(row).direction() == direction)
                .boxed()
                .sorted(Comparator.comparing(row -> !changing.get(row)))
                .limit(MOST_ROWS_OF_A_KIND)
                .mapToInt(Integer::intValue)
                .sorted();
    }

    /** A short run is shown whole. A long one shows its events, each with the step before it. */
    private int[] steps() {
        int count = replay.steps();
        int[] steps = IntStream.range(0, count)
                .filter(step ->
                        count <= 12 || step == 0 || step >= count - 2 || eventful.get(step) || eventful.get(step + 1))
                .toArray();
        return IntStream.range(0, steps.length)
                .filter(i -> i < MOST_COLUMNS / 2 || i >= steps.length - MOST_COLUMNS / 2)
                .map(i -> steps[i])
                .toArray();
    }

    private List<List<String>> columns(int[] rows, int[] steps) {
        List<List<String>> columns = new ArrayList<>();
        List<Value> before = List.of();
        for (int i = 0; i < steps.length; i++) {
            boolean follows = i > 0 && steps[i - 1] == steps[i] - 1;
            if (i > 0 && !follows) {
                List<String> gap = new ArrayList<>(
                        Collections.nCopies(rows.length + (replay.loop().isPresent() ? 1 : 0), ""));
                gap.add(0, "...");
                columns.add(gap);
            }
            List<Value> now = replay.values(steps[i]);
            List<String> column = new ArrayList<>(List.of(Integer.toString(steps[i] + 1)));
            for (int row : rows) {
                boolean same = follows && i < steps.length - 1 && now.get(row).equals(before.get(row));
                column.add(same ? UNCHANGED : now.get(row).text());
            }
            int step = steps[i];
            replay.loop().ifPresent(loop -> column.add(loopMark(step, loop)));
            columns.add(column);
            before = now;
        }
        return columns;
    }

    private String loopMark(int step, int loop) {
        if (step < loop) {
            return "";
        }
        String mark = (step == loop ? "[" : "") + (step == replay.steps() - 1 ? "]" : "");
        return mark.isEmpty() ? "-" : mark;
    }

    private static String label(Signal signal) {
        return switch (signal.direction()) {
            case INPUT -> "in   " + signal.name();
            case OUTPUT -> "out  " + signal.name();
            case INTERNAL -> "     " + signal.name();
        };
    }

    /** Starts a new block, with the labels again, when a line is full. */
    private static List<String> layOut(List<String> labels, List<List<String>> columns) {
        List<String> lines = new ArrayList<>();
        List<String> block = padded(labels);
        for (List<String> column : columns) {
            List<String> cells = padded(column);
            if (column != columns.get(0) && block.get(0).length() + cells.get(0).length() > LINE_WIDTH) {
                lines.addAll(block);
                lines.add("");
                block = padded(labels);
            }
            for (int row = 0; row < cells.size(); row++) {
                block.set(row, block.get(row) + cells.get(row));
            }
        }
        lines.addAll(block);
        return lines;
    }

    private static List<String> padded(List<String> cells) {
        int width = cells.stream().mapToInt(String::length).max().orElseThrow() + 2;
        return cells.stream()
                .map(cell -> cell + " ".repeat(width - cell.length()))
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
