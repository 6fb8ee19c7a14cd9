package org.tactus.report;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.tactus.verifier.Replay;
import org.tactus.verifier.Turn;

/** The schedule of a run as text: a line for each turn, indented by the releases that are suspended meanwhile. */
public final class ScheduleText {
    private static final int MOST_STEPS = 24;

    private ScheduleText() {}

    /** A long run shows its last steps, and the earlier ones that have a pre-emption, as far as there is room. */
    public static List<String> of(Replay replay) {
        if (replay.tasks().isEmpty()) {
            return List.of();
        }
        NavigableMap<Integer, List<Turn>> shown = new TreeMap<>();
        for (int step = replay.steps() - 1; step >= 0 && shown.size() < MOST_STEPS; step--) {
            List<Turn> turns = replay.turns(step);
            if (replay.steps() <= MOST_STEPS || step >= replay.steps() - MOST_STEPS / 2 || turns.size() > 1) {
                shown.put(step, turns);
            }
        }
        int width = Long.toString(replay.time(replay.steps() - 1).orElse(0)).length();
        String format = "  %-" + ("step " + replay.steps()).length() + "s  %" + width + "d ms  %s";
        List<String> lines = new ArrayList<>(List.of("Schedule:"));
        shown.forEach((step, turns) -> {
            if (step > 0 && !shown.containsKey(step - 1)) {
                lines.add("  ...");
            }
            int depth = 0;
            for (Turn turn : turns) {
                depth -= turn.starts() ? 0 : 1;
                String label = turn == turns.get(0) ? "step " + (step + 1) : "";
                lines.add(format.formatted(label, turn.time(), "  ".repeat(depth) + describe(turn)));
                depth += turn.preemption().isPresent() ? 1 : 0;
            }
        });
        return lines;
    }

    private static String describe(Turn turn) {
        String until = turn.preemption()
                .map(point -> ", and is pre-empted before it %s %s (%s:%d)"
                        .formatted(
                                point.write() ? "writes" : "reads",
                                point.variable(),
                                new File(point.source().file()).getName(),
                                point.source().line()))
                .orElse("");
        return turn.task() + (turn.starts() ? " runs" : " resumes") + until;
    }
}
