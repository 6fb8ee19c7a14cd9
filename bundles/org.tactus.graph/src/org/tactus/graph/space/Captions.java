package org.tactus.graph.space;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.tactus.graph.Filling;
import org.tactus.verifier.StateSpace.Binding;
import org.tactus.verifier.StateSpace.State;

/** The few words that fit on a state or an arrow. A Boolean is its name, with "!" if it is false. */
final class Captions {
    private static final Filling TERMS = new Filling(", ", 24);
    private static final int LONGEST_LINE = 32;
    private static final int STATE_LINES = 4;
    private static final int CONDITION_LINES = 4;

    /** Among more Booleans than this, as with the pauses of a module, the false ones would hide the true ones. */
    private static final int FEW_BOOLEANS = 4;

    private final Set<String> varying = new HashSet<>();
    private final boolean dropsFalse;

    /** A variable that has the same value in all these states tells none from another, and is left out. */
    Captions(List<State> states) {
        Map<String, String> first = new HashMap<>();
        Set<String> booleans = new HashSet<>();
        states.stream().flatMap(state -> state.values().stream()).forEach(value -> {
            if (!first.computeIfAbsent(value.name(), name -> value.value()).equals(value.value())) {
                varying.add(value.name());
            }
            if (isBoolean(value)) {
                booleans.add(value.name());
            }
        });
        booleans.retainAll(varying);
        dropsFalse = booleans.size() > FEW_BOOLEANS;
    }

    boolean dropsFalse() {
        return dropsFalse;
    }

    List<String> state(State state) {
        Stream<Binding> values = state.values().stream()
                .filter(value -> varying.contains(value.name()) && !is(value, dropsFalse ? "false" : "any"))
                .sorted(Comparator.comparingInt(this::rank));
        List<String> terms = Stream.concat(state.atoms().stream(), values)
                .map(Captions::term)
                .distinct()
                .toList();
        return cut(wrap(terms), STATE_LINES);
    }

    /** The least telling come last, where they are cut off. The few true Booleans among many are where control is. */
    private int rank(Binding value) {
        if (is(value, "any")) {
            return 2;
        }
        return isBoolean(value) == dropsFalse ? 0 : 1;
    }

    /** What differs between the first and the last state of a fold. */
    static List<String> fold(List<State> hidden) {
        return cut(wrap(drift(hidden)), STATE_LINES);
    }

    static List<String> drift(List<State> hidden) {
        Map<String, String> last = new HashMap<>();
        hidden.get(hidden.size() - 1).values().forEach(value -> last.put(value.name(), value.value()));
        return hidden.get(0).values().stream()
                .filter(value -> !value.value().equals(last.get(value.name())))
                .map(value -> value + " … " + last.get(value.name()))
                .toList();
    }

    /** All cases if they fit, and else what they share. */
    static List<String> condition(Link link) {
        List<List<Binding>> cases = link.cases();
        if (cases.isEmpty()) {
            return List.of();
        } else if (cases.contains(List.<Binding>of())) {
            return List.of("any input");
        }
        List<String> lines = new ArrayList<>();
        cases.stream().limit(CONDITION_LINES + 1L).forEach(each -> {
            List<String> terms =
                    new ArrayList<>(each.stream().map(Captions::term).toList());
            terms.set(0, (lines.isEmpty() ? "" : "or ") + terms.get(0));
            lines.addAll(wrap(terms));
        });
        if (link.partial()) {
            return Stream.concat(cut(lines, CONDITION_LINES - 1).stream(), Stream.of("perhaps others"))
                    .toList();
        } else if (cases.size() == 1 || lines.size() <= CONDITION_LINES) {
            return cut(lines, CONDITION_LINES);
        }
        List<String> shared = cases.get(0).stream()
                .filter(value -> cases.stream().allMatch(each -> each.contains(value)))
                .map(Captions::term)
                .toList();
        return Stream.concat(cut(wrap(shared), CONDITION_LINES - 1).stream(), Stream.of("(" + cases.size() + " cases)"))
                .toList();
    }

    private static String term(Binding value) {
        return isBoolean(value) ? (is(value, "true") ? "" : "!") + value.name() : value.toString();
    }

    private static boolean isBoolean(Binding value) {
        return is(value, "true") || is(value, "false");
    }

    private static boolean is(Binding value, String truth) {
        return value.value().equalsIgnoreCase(truth);
    }

    private static String shorten(String term) {
        return term.length() > LONGEST_LINE ? term.substring(0, LONGEST_LINE - 1) + "…" : term;
    }

    private static List<String> wrap(List<String> terms) {
        return TERMS.lines(terms, Captions::pieces);
    }

    /** A long term breaks behind its equals sign. */
    private static List<String> pieces(String term) {
        if (term.length() <= LONGEST_LINE || !term.contains(" = ")) {
            return List.of(shorten(term));
        }
        int equals = term.indexOf(" = ") + 2;
        return List.of(shorten(term.substring(0, equals)), shorten(term.substring(equals + 1)));
    }

    private static List<String> cut(List<String> lines, int most) {
        List<String> kept = new ArrayList<>(lines.subList(0, Math.min(lines.size(), most)));
        if (lines.size() > most) {
            kept.set(most - 1, kept.get(most - 1) + " …");
        }
        return List.copyOf(kept);
    }
}
