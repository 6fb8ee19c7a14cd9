package org.tactus.ui.verification;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.dialogs.PreferencesUtil;
import org.tactus.graph.Effort;
import org.tactus.graph.Finding;
import org.tactus.graph.Run;
import org.tactus.model.Diagnostic;
import org.tactus.model.Span;
import org.tactus.model.requirement.Kind;
import org.tactus.model.result.Report;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.model.result.Warning;
import org.tactus.model.trace.Trace;
import org.tactus.report.Explanation;
import org.tactus.report.MutationText;
import org.tactus.ui.editor.options.Launches;
import org.tactus.ui.editor.support.Palette;
import org.tactus.ui.trace.Prose;
import org.tactus.ui.trace.SpaceView;
import org.tactus.ui.trace.WaveView;
import org.tactus.ui.trace.WhyView;
import org.tactus.verifier.Mutant;

/** Puts an attempt into words: a summary above the list of results, and the details below it. */
final class Wording {
    /** Nobody reads a longer proof, and it would push the rest of the details out of reach. */
    private static final int MOST_CLAUSES = 100;

    /** The view is narrow, and the Why view has the rest. */
    private static final int DEEPEST_REASON = 1;

    private final Verifications verifications;
    private final Attempt attempt;
    private final IWorkbenchPage page;
    private final Prose prose = new Prose();

    private Wording(Verifications verifications, Attempt attempt, IWorkbenchPage page) {
        this.verifications = verifications;
        this.attempt = attempt;
        this.page = page;
    }

    static Prose summary(Verifications verifications, Attempt attempt) {
        Prose prose = new Prose();
        String name = attempt.file().getName();
        Outcome outcome = attempt.outcome();
        if (outcome instanceof Outcome.Running running) {
            return prose.strong("Verifying " + name, Palette.INK).line().colored(running.activity(), Palette.MUTED);
        }
        if (outcome instanceof Outcome.Finished finished) {
            prose.strong(finished.verification().report().getUnit() + ": ", Palette.INK);
            tally(prose, finished.results(), verifications.isStale());
            long warned = finished.results().stream()
                    .filter(result -> !result.getWarnings().isEmpty())
                    .count();
            if (warned > 0) {
                prose.plain(", ")
                        .strong(
                                warned + (warned == 1 ? " with a warning" : " with warnings"),
                                verifications.isStale() ? Palette.MUTED : Palette.BOUNDED);
            }
        } else {
            prose.strong(name + " is not verified", Palette.INK);
        }
        if (verifications.isStale()) {
            prose.line()
                    .strong("Stale: ", Palette.BOUNDED)
                    .plain("the sources have changed. ")
                    .link("Verify again", () -> verifications.repeat(attempt, attempt.unit()));
        }
        return prose;
    }

    private static void tally(Prose prose, List<Result> results, boolean stale) {
        Map<String, List<Result>> alike = results.stream()
                .sorted(Look.BY_URGENCY)
                .collect(Collectors.groupingBy(Look::standing, LinkedHashMap::new, Collectors.toList()));
        String separator = "";
        for (List<Result> group : alike.values()) {
            Result first = group.get(0);
            String word = first.getVerdict() == Verdict.HOLDS && group.size() > 1 ? "hold" : Look.standing(first);
            prose.plain(separator)
                    .strong(
                            group.size() + " " + word,
                            stale ? Palette.MUTED : Look.of(first).palette());
            separator = ", ";
        }
    }

    static Prose details(Verifications verifications, Attempt attempt, IWorkbenchPage page) {
        Wording wording = new Wording(verifications, attempt, page);
        verifications.chosen().ifPresent(wording::result);
        attempt.mutants().ifPresent(wording::planted);
        wording.outcome(attempt.outcome());
        return wording.prose;
    }

    private void outcome(Outcome outcome) {
        if (outcome instanceof Outcome.Finished finished) {
            report(finished.verification().report());
            if (finished.dossier().isPresent() && !verifications.isStale()) {
                prose.line()
                        .link(
                                "Export a report",
                                () -> ReportExport.start(
                                        page.getWorkbenchWindow().getShell()));
            }
        } else if (outcome instanceof Outcome.Running running
                && !running.engines().isEmpty()) {
            prose.line()
                    .line()
                    .colored("Cancel keeps the verdicts so far. The engines: " + running.engines(), Palette.MUTED);
        } else if (outcome instanceof Outcome.Refused refused) {
            refused.diagnostics().forEach(this::diagnostic);
        } else if (outcome instanceof Outcome.Ambiguous ambiguous) {
            choice(ambiguous.units());
        } else if (outcome instanceof Outcome.Exhausted) {
            prose.plain("Tactus ran out of memory. To give it more, start it with");
            prose.line().code("TACTUS_OPTS=-Xmx16g");
        } else if (outcome instanceof Outcome.Failed failed) {
            prose.strong("This is a fault in Tactus, not in your program.", Palette.VIOLATED);
            prose.line().plain(failed.fault().toString());
            prose.line()
                    .plain("Please report it, with the log in "
                            + Platform.getLogFileLocation().toOSString());
        }
        attempt.older()
                .ifPresent(older -> prose.fact("Compared")
                        .plain("old is " + attempt.folder().nameOf(older) + ", and new is "
                                + attempt.folder().nameOf(attempt.file())));
        if (!attempt.settings().isEmpty()) {
            prose.fact("Options")
                    .plain(String.join(", ", attempt.settings()) + " ")
                    .link("Change", this::editOptions);
        }
        attempt.folder().unreadable().forEach((name, problem) -> {
            if (!name.equals(attempt.folder().nameOf(attempt.file()))) {
                warning(name + " was left out: " + problem.diagnostics().get(0).message());
            }
        });
    }

    private void result(Result result) {
        Palette palette =
                verifications.isStale() ? Palette.MUTED : Look.of(result).palette();
        place(result.getName(), result.getSource());
        prose.plain(" ").strong(Look.standing(result), palette);
        result.getWarnings().forEach(this::warning);
        Optional.ofNullable(result.getDescription())
                .ifPresent(text -> prose.line().plain(text));
        prose.line().code(result.getText());
        if (hasUsualEvidence(result)) {
            prose.line().colored(meaning(result), palette);
        }
        Optional.ofNullable(result.getWaiver())
                .ifPresent(reason -> prose.fact("Waiver").plain(reason));
        Optional.ofNullable(result.getReason())
                .ifPresent(reason -> prose.fact("Reason").message(reason));
        Optional.ofNullable(result.getTrace()).ifPresent(trace -> counterexample(trace, result.getKind()));
        Optional.ofNullable(result.getFailedInduction()).ifPresent(steps -> failedInduction(steps, result.getText()));
        Optional.ofNullable(result.getWitness()).ifPresent(run -> witness(run, result.getVerdict()));
        if (result.getVerdict() == Verdict.VIOLATED) {
            related(result.getRelated());
        }

        if (result.getVerdict() == Verdict.HOLDS || result.getVerdict() == Verdict.VIOLATED) {
            prose.fact("Evidence").plain(evidence(result));
        }
        String time = String.format(Locale.ROOT, "%.2f s", result.getSeconds());
        prose.fact("Engine").plain(result.getEngine() == null ? "none, " + time : result.getEngine() + ", " + time);
        Effort.of(result)
                .ifPresent(effort -> prose.fact("Search")
                        .plain(effort.words() + " ")
                        .link("Show the states", () -> show(SpaceView.ID)));
        prose.fact("Assumptions")
                .plain(result.getAssumptions().isEmpty() ? "none" : String.join(", ", result.getAssumptions()));
        invariant(result.getInvariant());
    }

    /** A CTL formula need not speak of all runs, and a run need not refute it. */
    private String meaning(Result result) {
        if (result.getVerdict() == Verdict.VIOLATED && result.getTrace() == null) {
            return "It is false, which no single run can show.";
        } else if (result.getVerdict() == Verdict.HOLDS && result.getKind() == Kind.CTL && !result.isChecked()) {
            return "True, whatever the first " + attempt.stepName() + " is.";
        }
        return Look.of(result.getVerdict()).meaning();
    }

    /** A decided result has a reason only if its evidence is not of the usual kind: a run shows that code is live. */
    private static boolean hasUsualEvidence(Result result) {
        return !result.isChecked() || result.getReason() == null;
    }

    private static String evidence(Result result) {
        if (!hasUsualEvidence(result)) {
            return "checked independently";
        } else if (result.isChecked()) {
            return result.getVerdict() == Verdict.HOLDS ? "proof checked independently" : "replayed";
        }
        return result.getKind() == Kind.CTL ? "decided on the state graph, with no independent check" : "not checked";
    }

    private void related(List<Span> statements) {
        if (!statements.isEmpty()) {
            prose.fact("Parts of the fault");
        }
        for (Span span : statements) {
            prose.line();
            place(span);
            attempt.folder()
                    .find(span.file())
                    .ifPresent(source -> prose.plain("  ")
                            .code(source.text()
                                    .substring(span.offset(), span.end())
                                    .lines()
                                    .findFirst()
                                    .orElse("")));
        }
    }

    private void invariant(List<String> clauses) {
        if (clauses.isEmpty()) {
            return;
        }
        prose.fact("Invariant")
                .plain("All of this is true at the start, every " + attempt.stepName()
                        + " keeps it true, and the requirement follows from it.");
        clauses.stream()
                .limit(MOST_CLAUSES)
                .forEach(clause -> prose.line().colored("• ", Palette.MUTED).code(clause));
        if (clauses.size() > MOST_CLAUSES) {
            prose.line()
                    .colored(String.format(Locale.ROOT, "and %,d more", clauses.size() - MOST_CLAUSES), Palette.MUTED);
        }
    }

    private void counterexample(Trace trace, Kind kind) {
        prose.fact("Counterexample");
        run(trace);
        if (!verifications.explanation().isEmpty()) {
            prose.fact("Why").link("Ask further", () -> show(WhyView.ID));
        } else if (kind == Kind.LTL && attempt.outcome() instanceof Outcome.Finished) {
            prose.fact("Why").link("See each part of the formula", () -> show(WaveView.ID));
        }
        for (Explanation.Line line : verifications.explanation()) {
            if (line.depth() <= DEEPEST_REASON) {
                prose.line()
                        .colored("  ".repeat(line.depth()) + (line.depth() == 0 ? "• " : "← "), Palette.MUTED)
                        .message(line.reason().text());
            }
        }
    }

    private void failedInduction(Trace steps, String formula) {
        prose.fact("Failed induction")
                .plain("It fails on " + Effort.count(steps.getSteps().size(), attempt.stepName())
                        + " that no run may ever reach, so this is no counterexample. ");
        if (attempt.outcome() instanceof Outcome.Finished) {
            prose.link("Show them", () -> verifications.play(steps, Finding.NOT_INDUCTIVE, formula));
        }
    }

    private void witness(Trace trace, Verdict verdict) {
        if (verdict == Verdict.VIOLATED) {
            prose.fact("Run to where it is settled");
        } else {
            prose.fact("Witness").plain("a run that the formula asks for, of ");
        }
        run(trace);
    }

    private void run(Trace trace) {
        int steps = trace.getSteps().size();
        prose.plain(Effort.count(steps, attempt.stepName()))
                .plain(trace.isShortest() ? ", the shortest. " : ". ")
                .plain(trace.getLoop() == null ? "" : Run.repetition(attempt.stepName(), trace.getLoop(), steps) + " ")
                .plain(
                        attempt.outcome() instanceof Outcome.Running
                                ? "It opens when the rest is done, or cancelled."
                                : "Shift+F6 steps back, and F6 forwards.");
    }

    private void warning(Warning warning) {
        warning(warning.getMessage());
        Trace trace = warning.getTrace();
        if (trace != null && attempt.outcome() instanceof Outcome.Finished) {
            prose.plain(" ")
                    .link(
                            "Show the run",
                            () -> verifications.play(trace, Finding.fault("the warning applies here"), ""));
        }
    }

    private void warning(String message) {
        prose.line().strong("Warning: ", Palette.BOUNDED).message(message);
    }

    private void planted(List<Mutant> mutants) {
        prose.line().line().plain(MutationText.summary(mutants));
        for (Mutant.Fate fate : List.of(Mutant.Fate.UNNOTICED, Mutant.Fate.UNDECIDED)) {
            List<Mutant> listed =
                    mutants.stream().filter(mutant -> mutant.fate() == fate).toList();
            if (!listed.isEmpty()) {
                prose.line().strong(MutationText.heading(fate), Palette.BOUNDED);
            }
            for (Mutant mutant : listed) {
                prose.line();
                place(mutant.source());
                prose.plain(" ").message(mutant.change());
            }
        }
    }

    private void report(Report report) {
        prose.line().line().strong("About " + report.getUnit(), Palette.INK);
        report.getWarnings().forEach(this::warning);
        Optional.ofNullable(report.getCycleTime())
                .ifPresent(time -> prose.fact("Cycle time").plain(time));
        prose.fact("Free inputs").plain(report.getInputs().isEmpty() ? "none" : String.join(", ", report.getInputs()));
        report.getNotes().forEach(note -> prose.fact("Note").plain(note));
    }

    private void diagnostic(Diagnostic diagnostic) {
        if (diagnostic.code().equals("nothing-to-verify")) {
            nothingToVerify();
            return;
        }
        prose.line().line();
        prose.strong(
                diagnostic.isError() ? "Error " : "Warning ",
                diagnostic.isError() ? Palette.VIOLATED : Palette.BOUNDED);
        Span span = diagnostic.source();
        if (span != null) {
            place(span.toString(), span);
        }
        prose.line().message(diagnostic.message());
    }

    /** Where everybody starts with a program of their own, so it is no error here. */
    private void nothingToVerify() {
        String requirements = attempt.file().getFullPath().removeFileExtension().lastSegment() + ".req";
        prose.plain("It has no requirements yet, and no built-in check applies. Write them in ")
                .code(requirements)
                .plain(" beside it, which File > New can start:");
        prose.line().code("require NAME: G (...);");
        prose.line()
                .line()
                .message("To look for overflow and dead code too, set the built-in checks to `all` in ")
                .link("Options", this::editOptions);
    }

    private void choice(List<String> units) {
        prose.plain("Which unit do you want to verify?");
        units.forEach(unit -> prose.line().link(unit, () -> verifications.repeat(attempt, Optional.of(unit))));
        prose.line().line().colored("To settle it for good, start the .req file with", Palette.MUTED);
        prose.line().code("verify " + units.get(0) + ";");
    }

    private void show(String view) {
        SafeRunner.run(() -> page.showView(view));
    }

    private void editOptions() {
        Shell shell = page.getWorkbenchWindow().getShell();
        if (Launches.existsFor(attempt.file())) {
            SafeRunner.run(() -> Launches.edit(shell, Optional.of(attempt.file())));
        } else {
            PreferencesUtil.createPreferenceDialogOn(shell, OptionsPage.ID, null, null)
                    .open();
        }
    }

    private void place(Span span) {
        place(span.brief(), span);
    }

    /** Words that link to a place, if that lies in one of the user's sources. */
    private void place(String words, @Nullable Span span) {
        if (span == null || attempt.folder().find(span.file()).isEmpty()) {
            prose.strong(words, Palette.INK);
        } else {
            prose.link(words, () -> attempt.reveal(page, span));
        }
    }
}
