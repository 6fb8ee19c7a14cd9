package org.tactus.graph;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tactus.model.Span;
import org.tactus.model.result.Result;
import org.tactus.model.trace.Trace;
import org.tactus.verifier.Position;
import org.tactus.verifier.Replay;
import org.tactus.verifier.Simulation;
import org.tactus.verifier.Verification;

/**
 * A run as the views name it.
 *
 * @param violation where it goes wrong, or where a witness ends, kept here because the replay runs a step to find it
 * @param stepName what a step is called, in lower case: a PLC has cycles
 * @param finding what the run shows there
 * @param words the names in the broken formula, in lower case
 * @param related further statements that take part in the fault
 * @param loop the step that follows the last, if the run is a lasso
 */
public record Run(
        Replay replay,
        Position violation,
        String stepName,
        Finding finding,
        Set<String> words,
        List<Span> related,
        OptionalInt loop) {
    private static final Pattern NAME = Pattern.compile("[\\w%.@\\[\\]]+");

    /** A run that ends in a fault. */
    public static Run of(Replay replay, String stepName, String fault, String formula) {
        return of(replay, stepName, Finding.fault(fault), formula);
    }

    public static Run of(Replay replay, String stepName, Finding finding, String formula) {
        return new Run(replay, replay.violation(), stepName, finding, wordsOf(formula), List.of(), replay.loop());
    }

    /** A simulation as far as it has come, which ends in the fault if its last step broke something. */
    public static Optional<Run> of(Simulation simulation, String stepName) {
        OptionalInt last = OptionalInt.of(simulation.steps() - 1);
        Optional<Run> broken = simulation.watched().stream()
                .filter(watched -> watched.step().equals(last))
                .flatMap(watched -> simulation
                        .replay(watched)
                        .map(replay -> of(replay, stepName, "violates " + watched.name(), watched.text()))
                        .stream())
                .findFirst();
        return broken.or(() -> simulation.replay().map(replay -> of(replay, stepName, Finding.LATEST, "")));
    }

    /** The counterexample or the witness of a result that has one. */
    public static Run of(Verification verification, Result result) {
        Trace trace = traceOf(result).orElseThrow();
        Replay replay = verification.replay(trace);
        return new Run(
                replay,
                replay.violation(),
                verification.report().getStepName(),
                Finding.of(result),
                wordsOf(result.getText()),
                List.copyOf(result.getRelated()),
                replay.loop());
    }

    public static Optional<Trace> traceOf(Result result) {
        return Optional.ofNullable(result.getTrace()).or(() -> Optional.ofNullable(result.getWitness()));
    }

    private static Set<String> wordsOf(String formula) {
        return NAME.matcher(formula.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toUnmodifiableSet());
    }

    public boolean repeats(int step) {
        return loop.isPresent() && step >= loop.getAsInt();
    }

    /** Such as "Cycles 2 to 4 repeat for ever.", for a lasso. */
    public Optional<String> repetition() {
        return loop.stream()
                .mapToObj(first -> repetition(stepName, first, replay.steps()))
                .findFirst();
    }

    public static String repetition(String stepName, int loop, int steps) {
        String pattern = loop + 1 == steps ? "%s %,d repeats for ever." : "%ss %,d to %,d repeat for ever.";
        return String.format(Locale.ROOT, pattern, capitalised(stepName), loop + 1, steps);
    }

    /** Whether the formula spells out this signal's name. It only decides what is shown first. */
    public boolean mentions(Lane lane) {
        return words.contains(lane.signal().name().toLowerCase(Locale.ROOT));
    }

    /** Such as "Cycle 3 of 7". People count from 1. */
    public String describe(int step) {
        return String.format(Locale.ROOT, "%s %,d of %,d", stepHeading(), step + 1, replay.steps());
    }

    /** Such as "Cycle". */
    public String stepHeading() {
        return capitalised(stepName);
    }

    private static String capitalised(String word) {
        return Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }
}
