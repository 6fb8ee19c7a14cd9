package org.tactus.ui.editor;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.tactus.model.InputException;
import org.tactus.ui.editor.options.Settings;
import org.tactus.ui.editor.sources.Buffers;
import org.tactus.ui.editor.sources.SourceFolder;
import org.tactus.verifier.Finding;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.editing.FileAnalysis;

/** Analyses the open programs as the user types, and marks the findings. It is a job of its own, so that no error waits for it. */
public final class LiveAnalysis extends Marking {
    public static final String MARKER = "org.tactus.ui.editor.finding";

    /** Longer than that of the validation, which goes first. */
    private static final long PAUSE_MILLIS = 600;

    LiveAnalysis() {
        super("Analysing programs", MARKER, PAUSE_MILLIS);
        setPriority(Job.DECORATE);
    }

    @Override
    List<Map<String, Object>> examine(IFile file, IProgressMonitor monitor) {
        Optional<FileAnalysis> analysis = analyse(file, monitor);
        if (!monitor.isCanceled()) {
            Buffers.documentOf(file).ifPresent(document -> Analyses.publish(document, analysis));
        }
        return analysis.stream()
                .flatMap(found -> Stream.concat(
                        found.findings().stream().map(LiveAnalysis::attributesOf),
                        found.caveats().stream().map(Marking::attributes)))
                .toList();
    }

    private static Optional<FileAnalysis> analyse(IFile file, IProgressMonitor progress) {
        Monitor monitor = new Monitor() {
            @Override
            public boolean isCancelled() {
                return progress.isCanceled();
            }
        };
        SourceFolder folder = SourceFolder.around(file);
        String name = folder.nameOf(file);
        try {
            return folder.find(name)
                    .flatMap(source -> FileAnalysis.of(
                            source, folder.neighboursOf(name), Settings.of(file).meaning(), monitor));
        } catch (CancellationException | InputException e) {
            // An option that is wrong is for Verify to report.
            return Optional.empty();
        }
    }

    /** Dead code is greyed out, so it needs no squiggle. */
    private static Map<String, Object> attributesOf(Finding finding) {
        Map<String, Object> attributes = attributes(finding.asWarning());
        if (finding.kind() == Finding.Kind.DEAD_CODE) {
            attributes.put(IMarker.CHAR_END, finding.source().offset());
        }
        return attributes;
    }
}
