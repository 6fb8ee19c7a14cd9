package org.tactus.graph;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tactus.verifier.Turn;

/**
 * What a task does while some turn of a step runs.
 *
 * @param turn its own latest turn, unless it is idle
 */
public record Duty(Kind kind, Optional<Turn> turn) {
    /** A release that is due but has not started counts as idle. */
    public enum Kind {
        IDLE("idle"),
        PREEMPTED("pre-empted"),
        RUNS("runs");

        private final String word;

        Kind(String word) {
            this.word = word;
        }

        public String word() {
            return word;
        }
    }

    /** @param current an index into the turns */
    public static Duty of(String task, List<Turn> turns, int current) {
        for (int index = Math.min(current, turns.size() - 1); index >= 0; index--) {
            Turn turn = turns.get(index);
            if (turn.task().equals(task) && index == current) {
                return new Duty(Kind.RUNS, Optional.of(turn));
            } else if (turn.task().equals(task) && turn.preemption().isPresent()) {
                return new Duty(Kind.PREEMPTED, Optional.of(turn));
            } else if (turn.task().equals(task)) {
                break;
            }
        }
        return new Duty(Kind.IDLE, Optional.empty());
    }

    /** The index of the turn that has this stop. In a step without stops, it is the last. */
    public static int turnAt(List<Turn> turns, int stop) {
        return IntStream.range(0, turns.size())
                .filter(index -> stop < turns.get(index).endStop())
                .findFirst()
                .orElse(turns.size() - 1);
    }

    /** Such as "pre-empted before it writes pending". */
    public String describe() {
        return turn.filter(own -> kind == Kind.PREEMPTED)
                .flatMap(Turn::preemption)
                .map(Duty::describe)
                .orElse(kind.word());
    }

    public static String describe(Turn.Preemption point) {
        return "pre-empted before it " + (point.write() ? "writes " : "reads ") + point.variable();
    }
}
