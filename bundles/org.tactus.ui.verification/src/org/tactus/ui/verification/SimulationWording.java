package org.tactus.ui.verification;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.eclipse.ui.IWorkbenchPage;
import org.tactus.graph.Effort;
import org.tactus.model.Diagnostic;
import org.tactus.ui.editor.sources.SourceEditors;
import org.tactus.ui.editor.support.Palette;
import org.tactus.ui.trace.Prose;
import org.tactus.verifier.Simulation;

/** Puts a simulation into words. Nothing in them is worded or coloured as a proof. */
final class SimulationWording {
    private SimulationWording() {}

    static Prose summary(Optional<Bench> bench, List<Diagnostic> problems) {
        Prose prose = new Prose();
        bench.ifPresent(current -> {
            String step = current.simulation().stepName();
            prose.strong(current.simulation().unit() + ": ", Palette.INK)
                    .plain(
                            current.steps() == 0
                                    ? "at the cold start"
                                    : Effort.count(current.steps(), step)
                                            + (current.ended() ? ", and it cannot go on" : ""));
            // The other warnings are about the text, and this one is about the run.
            current.simulation().warnings().stream()
                    .filter(warning -> warning.code().equals("alone"))
                    .forEach(warning ->
                            prose.line().strong("Warning: ", Palette.BOUNDED).plain(warning.message()));
        });
        problems.stream()
                .filter(Diagnostic::isError)
                .limit(1)
                .forEach(problem -> prose.line()
                        .strong("Error: ", Palette.VIOLATED)
                        .plain((problem.source() == null ? "" : problem.source() + ": ") + problem.message()));
        if (bench.isEmpty() && problems.isEmpty()) {
            prose.colored("Open a program and press ", Palette.MUTED)
                    .strong("Simulate", Palette.INK)
                    .colored(" (Ctrl+Shift+F11), or fork a counterexample with Verify > Fork Here.", Palette.MUTED);
        }
        return prose;
    }

    static Prose watched(Bench bench, IWorkbenchPage page) {
        Prose prose =
                new Prose().strong(bench.watched().isEmpty() ? "No requirements to watch" : "Watched", Palette.INK);
        bench.watched().stream()
                .sorted(Comparator.comparing(watched -> watched.standing() != Simulation.Standing.BROKEN))
                .forEach(watched -> {
                    prose.line()
                            .link(
                                    watched.name(),
                                    () -> watched.source()
                                            .ifPresent(span -> bench.folder()
                                                    .find(span.file())
                                                    .ifPresent(source ->
                                                            SourceEditors.select(page, bench.folder(), source, span))))
                            .plain(" ");
                    String when = bench.simulation().stepName() + " "
                            + (watched.step().orElse(0) + 1);
                    switch (watched.standing()) {
                        case BROKEN -> prose.strong("✗ violated in " + when, Palette.VIOLATED);
                        case KEPT -> prose.colored("kept so far", Palette.MUTED);
                        case EXEMPT -> prose.colored("exempt from " + when, Palette.BOUNDED);
                        default -> prose.colored("needs Verify", Palette.MUTED);
                    }
                });
        return prose;
    }
}
