package org.tactus.verifier.deciding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.Diagnostic;
import org.tactus.model.program.Fault;
import org.tactus.model.program.Place;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.model.support.Uses;
import org.tactus.requirements.Waiver;
import org.tactus.verifier.loading.Subject;

/**
 * Finds the built-in checks that the waivers cover. They are decided as any other. One result stands for all the inlined
 * copies of a check, so it is waived only if each of them is, at each variable that it is at.
 */
public final class Waivers {
    private static final int MOST_NAMES = 5;
    private static final String UNMATCHED = "unmatched-waiver";

    private final List<Waiver> waivers;

    /** By the site, or the block of code. */
    private final Map<Record, String> reasons = new HashMap<>();

    private final Set<Waiver> matched = new HashSet<>();
    private final List<Diagnostic> warnings = new ArrayList<>();

    /** By the kind of check, where some are that no waiver covers. */
    private final Map<String, Set<String>> others = new HashMap<>();

    /**
     * A check that is switched off matches too, so that its waiver is not taken for a mistake.
     *
     * @param deadCode empty if that check is off
     */
    Waivers(Subject subject, FlatProgram program, Optional<List<DeadCode>> deadCode) {
        waivers = subject.waivers().stream()
                .filter(waiver -> deadCode.isPresent() || !waiver.check().equals(Waiver.DEAD_CODE))
                .toList();
        if (waivers.isEmpty()) {
            return;
        }
        Whereabouts where = new Whereabouts(subject.program());
        BuiltInChecks.of(program, Set.copyOf(Fault.VALUES), subject.files()).forEach((site, goal) -> {
            if (goal instanceof Goal.Failed failed) {
                match(
                        site,
                        site.fault().getLiteral(),
                        site.name(),
                        failed.copies().stream().map(where::of).toList());
            }
        });
        deadCode.orElse(List.of())
                .forEach(block -> match(
                        block,
                        Waiver.DEAD_CODE,
                        block.name(),
                        block.starts().stream().map(where::of).map(this::anyOf).toList()));
        waivers.stream().filter(waiver -> !matched.contains(waiver)).forEach(this::warnOfUnmatched);
    }

    /** Warns of the waivers that cover no check, and decides nothing. Those of dead code are left out. */
    public static List<Diagnostic> unmatched(Subject subject) {
        if (subject.waivers().isEmpty()) {
            return List.of();
        }
        return new Waivers(subject, new FlatProgram(subject.program()), Optional.empty())
                .warnings.stream()
                        .filter(warning -> warning.code().equals(UNMATCHED))
                        .toList();
    }

    private void match(Record check, String kind, String name, List<List<Place>> copies) {
        List<Waiver> ofKind =
                waivers.stream().filter(waiver -> waiver.check().equals(kind)).toList();
        if (ofKind.isEmpty()) {
            return;
        }
        Set<Waiver> covering = new LinkedHashSet<>();
        List<String> open = new ArrayList<>();
        for (List<Place> places : copies) {
            for (Place place : places) {
                List<Waiver> own =
                        ofKind.stream().filter(waiver -> covers(waiver, place)).toList();
                covering.addAll(own);
                if (own.isEmpty()) {
                    open.add(nameOf(place));
                }
            }
        }
        matched.addAll(covering);
        others.computeIfAbsent(kind, key -> new LinkedHashSet<>()).addAll(open);
        if (!open.isEmpty() || copies.stream().anyMatch(List::isEmpty)) {
            String rest = open.isEmpty() ? "its code also runs for another call" : "it is also at " + listed(open);
            covering.forEach(waiver -> warnings.add(
                    Diagnostic.warning(waiver.source(), "waiver", name + " is not waived, since " + rest)));
        } else if (!covering.isEmpty()) {
            reasons.put(check, covering.stream().map(Waiver::reason).distinct().collect(Collectors.joining("; ")));
        }
    }

    /** A statement is dead as a whole, so one of its variables is enough to name it. */
    private List<Place> anyOf(List<Place> places) {
        List<Place> named = places.stream()
                .filter(place -> waivers.stream()
                        .anyMatch(waiver -> waiver.check().equals(Waiver.DEAD_CODE) && covers(waiver, place)))
                .toList();
        return named.isEmpty() ? places : named;
    }

    /** An index may select any element, so the waiver must name them all. */
    private static boolean covers(Waiver waiver, Place place) {
        return Uses.variablesOf(place).stream().map(Whereabouts::nameOf).allMatch(waiver.parts()::contains);
    }

    private static String nameOf(Place place) {
        String first = Whereabouts.nameOf(Uses.variablesOf(place).get(0));
        return Uses.variablesOf(place).size() > 1 ? first.replaceFirst("\\[.*", "") : first;
    }

    private void warnOfUnmatched(Waiver waiver) {
        List<String> elsewhere = List.copyOf(others.getOrDefault(waiver.check(), Set.of()));
        warnings.add(Diagnostic.warning(
                waiver.source(),
                UNMATCHED,
                "this waiver has no effect, since no %s check is at %s%s"
                        .formatted(
                                waiver.check(),
                                waiver.variable(),
                                elsewhere.isEmpty() ? "" : "; there are some at " + listed(elsewhere))));
    }

    private static String listed(List<String> names) {
        List<String> all = names.stream().distinct().toList();
        return all.stream().limit(MOST_NAMES).collect(Collectors.joining(", "))
                + (all.size() > MOST_NAMES ? " and " + (all.size() - MOST_NAMES) + " more" : "");
    }

    List<String> warnings() {
        return warnings.stream()
                .map(warning -> warning.source() + ": " + warning.message())
                .toList();
    }

    void mark(BuiltInChecks.Site site, Result result) {
        result.setWaiver(reasons.get(site));
    }

    void mark(DeadCode block, Result result) {
        result.setWaiver(reasons.get(block));
    }

    /** A check that has turned out to hold needs no waiver, and so has none. */
    static void dropIfNeedless(Result result) {
        if (result.getVerdict() == Verdict.HOLDS) {
            result.setWaiver(null);
        }
    }
}
