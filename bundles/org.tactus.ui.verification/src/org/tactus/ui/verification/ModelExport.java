package org.tactus.ui.verification;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.handlers.HandlerUtil;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.report.WholeFile;
import org.tactus.ui.editor.options.Settings;
import org.tactus.ui.editor.sources.SourceFolder;
import org.tactus.ui.editor.support.UiThread;
import org.tactus.verifier.Export;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Sources;
import org.tactus.verifier.Verifier;

/** Writes the program that Verify would take, with its requirements, for another model checker. */
public final class ModelExport extends AbstractHandler {
    private static final String TITLE = "Export Model";

    @Override
    @NonNullByDefault({})
    public Object execute(ExecutionEvent event) throws ExecutionException {
        Shell shell = HandlerUtil.getActiveShellChecked(event);
        VerifyHandler.fileOf(event)
                .filter(file -> !Sources.isCircuit(file.getName()))
                .ifPresentOrElse(
                        program -> ask(shell, program),
                        () -> MessageDialog.openInformation(shell, TITLE, "Open or select the program to export."));
        return null;
    }

    private static void ask(Shell shell, IFile program) {
        FileDialog dialog = new FileDialog(shell, SWT.SAVE);
        dialog.setText(TITLE);
        dialog.setFilterPath(String.valueOf(program.getParent().getLocation()));
        dialog.setFilterExtensions(new String[] {"*.aig", "*.aag", "*.smv"});
        dialog.setFilterNames(new String[] {"AIGER (*.aig)", "AIGER as text (*.aag)", "SMV (*.smv)"});
        dialog.setFileName(program.getFullPath().removeFileExtension().lastSegment() + ".aig");
        dialog.setOverwrite(true);
        String name = dialog.open();
        if (name != null) {
            export(
                    program,
                    Path.of(name),
                    words -> UiThread.later(() -> MessageDialog.openWarning(shell, TITLE, words)));
        }
    }

    /** In the background. The file's ending chooses the format, and the user hears of all that was not written. */
    public static Job export(IFile program, Path target, Consumer<String> objections) {
        Job job = Job.create("Exporting " + program.getName(), (ICoreRunnable) progress -> {
            try {
                List<String> omissions = write(program, target, progress);
                if (!omissions.isEmpty()) {
                    objections.accept(target.getFileName() + " does not carry:\n" + String.join("\n", omissions));
                }
            } catch (InputException e) {
                objections.accept(e.diagnostics().stream()
                        .map(problem -> problem.source() == null ? problem.message() : problem.toString())
                        .collect(Collectors.joining("\n")));
            } catch (IOException e) {
                objections.accept("Cannot write " + target + ": " + WholeFile.cause(e) + ".");
            } catch (CancellationException e) {
                throw new OperationCanceledException();
            }
        });
        job.schedule();
        return job;
    }

    private static List<String> write(IFile program, Path target, IProgressMonitor progress) throws IOException {
        Export.Format format = Stream.of(Export.Format.values())
                .filter(each -> target.toString().toLowerCase(Locale.ROOT).endsWith("." + each.extension()))
                .findFirst()
                .orElseThrow(() -> new InputException(null, "option", "The name must end in .aig, .aag or .smv."));
        SourceFolder folder = SourceFolder.around(program);
        List<SourceFile> files = folder.filesFor(program);
        if (files.stream()
                .anyMatch(file ->
                        folder.fileNamed(file.name()).getLocation().toPath().equals(target))) {
            throw new InputException(null, "option", target.getFileName() + " is the source itself.");
        }
        Monitor monitor = new Monitor() {
            @Override
            public boolean isCancelled() {
                return progress.isCanceled();
            }
        };
        Export export = Verifier.export(files, Settings.of(program).options(), format, monitor);
        WholeFile.write(target, export.content());
        return export.omissions();
    }
}
