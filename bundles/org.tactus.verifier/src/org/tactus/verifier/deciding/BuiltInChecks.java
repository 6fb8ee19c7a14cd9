package org.tactus.verifier.deciding;

import java.io.File;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.model.program.Check;
import org.tactus.model.program.Fault;

/** The places where a built-in check applies. The inlined copies of one place are one check. */
final class BuiltInChecks {
    /** A check at one place in the source. */
    record Site(
            Fault fault,
            @Nullable Span source,
            String claim,
            @Nullable String label) {
        String name() {
            Span span = source;
            String own = label;
            if (own != null) {
                return own;
            }

            return span == null
                    ? fault.getLiteral()
                    : fault + "@" + new File(span.file()).getName() + ":" + span.line() + ":" + span.column();
        }
    }

    private BuiltInChecks() {}

    /** In the order of the files, and of the source in each. */
    static Map<Site, Goal> of(FlatProgram program, Set<Fault> enabled, List<SourceFile> files) {
        Map<Site, Goal> goals = new LinkedHashMap<>();
        program.model().getTasks().get(0).getBody().getInstructions().stream()
                .filter(Check.class::isInstance)
                .map(Check.class::cast)
                .collect(Collectors.groupingBy(
                        check -> new Site(check.getFault(), check.getSource(), check.getClaim(), check.getLabel()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .forEach((site, copies) -> goals.put(site, new Goal.Failed(copies)));
        program.sourceLoops().stream()
                .collect(Collectors.groupingBy(
                        loop -> new Site(Fault.TERMINATION, loop.source(), "the loop ends in every cycle", null),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .forEach((site, copies) -> goals.put(site, new Goal.Endless(copies)));
        List<String> names = files.stream().map(SourceFile::name).toList();
        Comparator<Span> sourceOrder = Comparator.<Span>comparingInt(span -> names.indexOf(span.file()))
                .thenComparingInt(Span::offset);
        Map<Site, Goal> ordered = new LinkedHashMap<>();
        goals.keySet().stream()
                .filter(site -> enabled.contains(site.fault()))
                .sorted(Comparator.comparing(Site::source, Comparator.nullsLast(sourceOrder)))
                .forEach(site -> ordered.put(site, goals.get(site)));
        return ordered;
    }
}
