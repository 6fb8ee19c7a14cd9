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
import java.util.stream.Stream;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.program.Fault;
import org.tactus.model.program.Place;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.model.support.Uses;
import org.tactus.requirements.Waiver;
import org.tactus.verifier.loading.Subject;

/**
 * Finds the built-in checks that the waivers cover. They are decided as any other. One result stands for all the inlined
 * copies of a check, so it is waived only if each of them is.
 */
final class Waivers {
    private static final int MOST_NAMES = 5;

    private final List<Waiver> waivers;

    /** By the site, or the block of code. */
    private final Map<Record, String> reasons = new HashMap<>();

    private final Set<Waiver> matched = new HashSet<>();
    private final List<String> warnings = new ArrayList<>();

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
                        failed.copies().stream().map(where::of));
            }
        });
        deadCode.orElse(List.of())
                .forEach(block -> match(
                        block,
                        Waiver.DEAD_CODE,
                        block.name(),
                        block.starts().stream().map(where::of)));
        waivers.stream().filter(waiver -> !matched.contains(waiver)).forEach(this::warnOfUnmatched);
    }

    private void match(Record check, String kind, String name, Stream<List<Place>> copies) {
        List<Waiver> ofKind =
                waivers.stream().filter(waiver -> waiver.check().equals(kind)).toList();
        if (ofKind.isEmpty()) {
            return;
        }
        Set<Waiver> covering = new LinkedHashSet<>();
        List<List<Place>> uncovered = new ArrayList<>();
        copies.forEach(places -> {
            List<Waiver> own = ofKind.stream()
                    .filter(waiver -> places.stream().anyMatch(place -> covers(waiver, place)))
                    .toList();
            covering.addAll(own);
            if (own.isEmpty()) {
                uncovered.add(places);
            }
        });
        matched.addAll(covering);
        List<String> open =
                uncovered.stream().flatMap(List::stream).map(Waivers::nameOf).toList();
        others.computeIfAbsent(kind, key -> new LinkedHashSet<>()).addAll(open);
        if (!uncovered.isEmpty()) {
            covering.forEach(waiver -> warn(
                    waiver,
                    "%s is not waived, since its code also runs for %s"
                            .formatted(name, open.isEmpty() ? "another call" : listed(open))));
        } else if (!covering.isEmpty()) {
            reasons.put(check, covering.stream().map(Waiver::reason).distinct().collect(Collectors.joining("; ")));
        }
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
        warn(
                waiver,
                "this waiver has no effect, since no %s check is at %s%s"
                        .formatted(
                                waiver.check(),
                                waiver.variable(),
                                elsewhere.isEmpty() ? "" : "; there are some at " + listed(elsewhere)));
    }

    private void warn(Waiver waiver, String message) {
        warnings.add(waiver.source() + ": " + message);
    }

    private static String listed(List<String> names) {
        List<String> all = names.stream().distinct().toList();
        return all.stream().limit(MOST_NAMES).collect(Collectors.joining(", "))
                + (all.size() > MOST_NAMES ? " and " + (all.size() - MOST_NAMES) + " more" : "");
    }

    List<String> warnings() {
        return warnings;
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
