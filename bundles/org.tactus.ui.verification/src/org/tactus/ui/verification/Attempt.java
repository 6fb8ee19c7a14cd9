package org.tactus.ui.verification;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.ui.IWorkbenchPage;
import org.tactus.model.Span;
import org.tactus.report.Dossier;
import org.tactus.ui.editor.options.Settings;
import org.tactus.ui.editor.sources.SourceEditors;
import org.tactus.ui.editor.sources.SourceFolder;
import org.tactus.verifier.Mutant;
import org.tactus.verifier.Sources;

/**
 * One press of Verify, Plant Faults or Compare.
 *
 * @param older the version that the file is compared with
 * @param unit the unit that the user chose among several
 * @param planting whether faults are planted afterwards
 * @param settings the options that were not at their defaults, in words
 * @param folder the sources as they were read
 */
public record Attempt(
        IFile file,
        Optional<IFile> older,
        Optional<String> unit,
        boolean planting,
        List<String> settings,
        SourceFolder folder,
        Outcome outcome) {
    boolean isCircuit() {
        return Sources.isCircuit(file.getName());
    }

    /** There is no report to ask until the verification has ended. */
    String stepName() {
        if (outcome instanceof Outcome.Finished finished) {
            return finished.verification().report().getStepName();
        }
        return "step";
    }

    Optional<Dossier> dossier() {
        return outcome instanceof Outcome.Finished finished ? finished.dossier() : Optional.empty();
    }

    /** Nothing unless faults were planted. */
    Optional<List<Mutant>> mutants() {
        return dossier().flatMap(report -> report.findings().units().get(0).mutants());
    }

    /** Selects a place in the sources as they were read. */
    void reveal(IWorkbenchPage page, Span span) {
        folder.find(span.file()).ifPresent(source -> SourceEditors.select(page, folder, source, span));
    }

    /** Whether a change to this file has made the results stale. */
    boolean isOutdatedBy(IFile changed) {
        if (isCircuit()) {
            return changed.equals(file);
        }
        return (changed.equals(file) || older.equals(Optional.of(changed)) || Sources.isSource(changed.getName()))
                && folder.isOutdatedBy(changed);
    }

    static Attempt begin(IFile file, Optional<IFile> older, Optional<String> unit, boolean planting) {
        Outcome outcome = new Outcome.Running(List.of(), 0, 0, "Reading the sources", "");
        return new Attempt(file, older, unit, planting, List.of(), SourceFolder.NONE, outcome);
    }

    Attempt with(Settings used) {
        return new Attempt(file, older, unit, planting, used.describe(), folder, outcome);
    }

    Attempt with(SourceFolder read) {
        return new Attempt(file, older, unit, planting, settings, read, outcome);
    }

    Attempt with(Outcome next) {
        return new Attempt(file, older, unit, planting, settings, folder, next);
    }
}
