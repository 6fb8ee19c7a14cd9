package org.tactus.ui.verification;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.handlers.HandlerUtil;
import org.tactus.model.InputException;
import org.tactus.report.Dossier;
import org.tactus.report.Origin;
import org.tactus.report.ReportFormat;
import org.tactus.report.WholeFile;
import org.tactus.ui.editor.sources.SourceFolder;
import org.tactus.ui.editor.support.UiThread;
import org.tactus.verifier.Sources;

/** Writes the results as a report. An assessor compares its hashes with the files, so it must be about the saved ones. */
public final class ReportExport extends AbstractHandler {
    private static final String TITLE = "Export Report";
    private static final Map<String, ReportFormat> ENDINGS = Map.of(
            "html",
            ReportFormat.HTML,
            "json",
            ReportFormat.JSON,
            "sarif",
            ReportFormat.SARIF,
            "xml",
            ReportFormat.JUNIT,
            "txt",
            ReportFormat.TEXT);

    @Override
    @NonNullByDefault({})
    public Object execute(ExecutionEvent event) throws ExecutionException {
        start(HandlerUtil.getActiveShellChecked(event));
        return null;
    }

    static void start(Shell shell) {
        Optional<Attempt> attempt =
                Verifications.get().attempt().filter(last -> last.dossier().isPresent());
        if (attempt.isEmpty() || Verifications.get().isStale()) {
            MessageDialog.openInformation(
                    shell, TITLE, "Verify the program first. A report is about its sources as they are now.");
            return;
        }
        IFile program = attempt.get().file();
        FileDialog dialog = new FileDialog(shell, SWT.SAVE);
        dialog.setText(TITLE);
        dialog.setFilterPath(String.valueOf(program.getParent().getLocation()));
        dialog.setFilterExtensions(new String[] {"*.html", "*.json", "*.sarif", "*.xml", "*.txt"});
        dialog.setFilterNames(new String[] {
            "To read and print (*.html)",
            "With evidence to recheck (*.json)",
            "SARIF (*.sarif)",
            "JUnit (*.xml)",
            "Text (*.txt)"
        });
        dialog.setFileName(program.getFullPath().removeFileExtension().lastSegment() + "-report.html");
        dialog.setOverwrite(true);
        dialog.openDialog()
                .ifPresent(name -> export(
                        attempt.get(),
                        Path.of(name),
                        words -> UiThread.later(() -> MessageDialog.openWarning(shell, TITLE, words))));
    }

    /** In the background. The file's ending chooses the format. After an objection, nothing is written. */
    public static Job export(Attempt attempt, Path target, Consumer<String> objections) {
        Job job = Job.create("Writing " + target.getFileName(), (ICoreRunnable) progress -> {
            try {
                Dossier dossier = attempt.dossier().orElseThrow();
                formatOf(target)
                        .save(
                                new Dossier(onDisk(dossier.origin(), attempt.folder(), target), dossier.findings()),
                                target);
            } catch (InputException e) {
                objections.accept(e.diagnostics().get(0).message());
            } catch (IOException e) {
                objections.accept("Cannot write " + target + ": " + WholeFile.cause(e) + ".");
            }
        });
        job.schedule();
        return job;
    }

    private static ReportFormat formatOf(Path target) {
        return ENDINGS.entrySet().stream()
                .filter(ending -> target.toString().toLowerCase(Locale.ROOT).endsWith("." + ending.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseThrow(() -> objection("The name must end in .html, .json, .sarif, .xml or .txt."));
    }

    /** With the hashes of the files' bytes, which differ from those of their texts by a byte order mark or an encoding. */
    private static Origin onDisk(Origin verified, SourceFolder folder, Path target) throws CoreException {
        Map<String, String> hashes = new LinkedHashMap<>();
        Charset encoding = verified.encoding();
        for (String name : verified.hashes().keySet()) {
            IFile file = folder.fileNamed(name);
            if (file.exists() && file.getLocation().toPath().equals(target)) {
                throw objection(name + " is the source itself.");
            } else if (!file.exists()
                    || !Sources.read(file.getLocation().toPath(), Charset.forName(file.getCharset()))
                            .text()
                            .equals(folder.source(name).text())) {
                throw objection("The saved " + name + " is not the text that was verified. Save it, or verify again.");
            }
            String place = file.getLocation().toOSString();
            verified.hashing(Stream.of(place)).hashes().values().forEach(hash -> hashes.put(name, hash));
            encoding = Charset.forName(file.getParent().getDefaultCharset());
        }
        return new Origin(
                verified.version(),
                verified.started(),
                verified.subject(),
                verified.paths(),
                encoding,
                verified.options(),
                verified.shard(),
                hashes);
    }

    private static InputException objection(String words) {
        return new InputException(null, "option", words);
    }
}
