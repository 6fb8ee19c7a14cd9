package org.tactus.graph.space;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tactus.graph.Filling;
import org.tactus.graph.space.Remark.Kind;
import org.tactus.model.Span;
import org.tactus.verifier.StateSpace.Binding;
import org.tactus.verifier.StateSpace.Split;
import org.tactus.verifier.StateSpace.State;
import org.tactus.verifier.StateSpace.Summary;

/** Says in full what the captions cut short. */
final class Details {
    private static final int MOST_CASES = 24;
    private static final int MOST_LINES = 100;

    /** Short values share a line, so that the splits below them stay in sight. */
    private static final Filling VALUES = new Filling(", ", 43);

    /** The parts of one value that one guard has made. */
    private record Cause(String name, String words, Optional<Span> guard) {}

    private final List<Remark> remarks = new ArrayList<>();

    private Details() {}

    static List<Remark> state(String heading, State state, Survey.Outlook outlook) {
        Details details = new Details();
        details.add(Kind.HEADING, heading);
        List<Binding> values = Stream.concat(state.atoms().stream(), state.values().stream())
                .distinct()
                .toList();
        if (values.isEmpty()) {
            details.add(Kind.ASIDE, "The requirement needs no variable to be stored.");
        }
        details.list(
                Kind.CODE, VALUES.lines(values.stream().map(Binding::toString).toList()), MOST_LINES);
        details.splits("Splits on the way out", outlook.links().stream().flatMap(Link::splits));
        return details.remarks;
    }

    static List<Remark> fold(String heading, List<State> hidden) {
        Details details = new Details();
        details.add(Kind.HEADING, heading);
        details.list(Kind.CODE, Captions.drift(hidden), MOST_LINES);
        details.add(Kind.ASIDE, "The run passes these states, which are folded into one node.");
        return details.remarks;
    }

    static List<Remark> link(String heading, Link link) {
        Details details = new Details();
        details.add(Kind.HEADING, heading);
        List<String> cases = new ArrayList<>();
        for (List<Binding> each : link.cases()) {
            String values = each.stream().map(Binding::toString).collect(Collectors.joining(", "));
            cases.add((cases.isEmpty() ? "" : "or ") + (each.isEmpty() ? "any input" : values));
        }
        details.list(Kind.CODE, cases, MOST_CASES);
        if (link.partial()) {
            details.add(
                    Kind.ASIDE,
                    "The state has too many transitions to try them all, so other inputs may lead here too.");
        }
        details.splits("Splits", link.splits());
        return details.remarks;
    }

    static List<Remark> space(Summary summary, boolean dropsFalse) {
        Details details = new Details();
        if (!summary.lemmas().isEmpty()) {
            details.add(Kind.HEADING, "Lemmas");
            details.add(Kind.ASIDE, "Where the abstraction was too coarse, it was built again so that:");
            details.list(
                    Kind.PLAIN,
                    summary.lemmas().stream().map(lemma -> "• " + lemma).toList(),
                    MOST_LINES);
        }
        details.add(Kind.HEADING, "Abstraction: " + summary.abstraction());
        details.add(
                Kind.ASIDE,
                switch (summary.abstraction()) {
                    case NONE -> "Every input value is tried, and every variable is stored.";
                    case INPUTS -> "Inputs and times are ranges. A state stores only what the requirement needs later.";
                    case ALL ->
                        "A state stores only what the requirement needs later, and stands for all values in its ranges. "
                                + "So there may be states and arrows that no run takes.";
                });
        details.add(
                Kind.ASIDE, "The search stops once it has its answer, so you may find more states than it has stored.");
        details.add(
                Kind.ASIDE,
                "A state's box leaves out what is the same in all"
                        + (dropsFalse ? ", and Booleans that are false." : ", and what can be anything."));
        return details.remarks;
    }

    private void splits(String heading, Stream<Split> splits) {
        Map<Cause, Set<String>> parts = new LinkedHashMap<>();
        splits.forEach(split -> parts.computeIfAbsent(
                        new Cause(split.part().name(), split.cause(), split.guard()), cause -> new LinkedHashSet<>())
                .add(split.part().value()));
        if (!parts.isEmpty()) {
            add(Kind.HEADING, heading);
        }
        parts.forEach((cause, values) -> {
            add(Kind.CODE, cause.name() + " = " + Ranges.list(values));
            remarks.add(new Remark(Kind.ASIDE, "because " + cause.words(), cause.guard()));
        });
    }

    private void list(Kind kind, List<String> lines, int most) {
        lines.stream().limit(most).forEach(line -> add(kind, line));
        if (lines.size() > most) {
            add(Kind.ASIDE, String.format(Locale.ROOT, "and %,d more", lines.size() - most));
        }
    }

    private void add(Kind kind, String text) {
        remarks.add(Remark.of(kind, text));
    }
}
