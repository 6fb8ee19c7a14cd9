package org.tactus.ui.verification;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.IJobFunction;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.tactus.report.RunFormat;
import org.tactus.report.WholeFile;
import org.tactus.ui.trace.Scene;
import org.tactus.verifier.Replay;
import org.tactus.verifier.Sources;

/** Saves the run on view, and replays a saved scenario. */
public final class RunFiles {
    private RunFiles() {}

    static void askAndSave(Shell shell, Scene scene) {
        Replay run = scene.run().replay();
        List<RunFormat> formats = Stream.of(RunFormat.values())
                .filter(format -> format.suits(run))
                .toList();
        FileDialog dialog = dialog(
                shell, SWT.SAVE, "Save the Run", scene.folder().neighbourhood().home(), formats);
        dialog.setFileName("run" + formats.get(0).ending());
        dialog.setOverwrite(true);
        String name = dialog.open();
        if (name != null) {
            RunFormat chosen = formats.get(Math.max(0, dialog.getFilterIndex()));
            save(
                    run,
                    formats.stream()
                            .filter(format -> name.endsWith(format.ending()))
                            .findFirst()
                            .orElse(chosen),
                    Path.of(name));
        }
    }

    /** In the background. */
    public static Job save(Replay run, RunFormat format, Path file) {
        Job job = Job.create("Saving " + file.getFileName(), (IJobFunction) monitor -> {
            if (Sources.isSource(file.toString())) {
                return Status.error("A run is not saved as " + file.getFileName() + ", which is the name of a source.");
            }
            try (WholeFile whole = new WholeFile(file);
                    PrintWriter out = new PrintWriter(whole.stream(), false, StandardCharsets.UTF_8)) {
                format.write(run, out);
                if (out.checkError()) {
                    return Status.error("Cannot write " + file + ". The disk may be full.");
                }
                whole.commit();
                return Status.OK_STATUS;
            } catch (IOException e) {
                return Status.error("Cannot write " + file + ": " + WholeFile.cause(e) + ".");
            }
        });
        job.schedule();
        return job;
    }

    static void askAndReplay(Shell shell, IFile program) {
        String name = dialog(
                        shell,
                        SWT.OPEN,
                        "Replay a Scenario on " + program.getName(),
                        program.getParent(),
                        List.of(RunFormat.SCENARIO, RunFormat.CSV))
                .open();
        if (name != null) {
            replay(program, Path.of(name));
        }
    }

    /** On the program as it is now, up to the first step that breaks something. */
    public static void replay(IFile program, Path scenario) {
        Simulations.get().start(program, (simulation, monitor) -> {
            simulation.load(Sources.readTable(scenario, StandardCharsets.UTF_8), ignoredColumn -> {});
            simulation.runRecorded(monitor);
        });
    }

    private static FileDialog dialog(Shell shell, int style, String title, IContainer folder, List<RunFormat> formats) {
        FileDialog dialog = new FileDialog(shell, style);
        dialog.setText(title);
        dialog.setFilterPath(String.valueOf(folder.getLocation()));
        dialog.setFilterExtensions(
                formats.stream().map(format -> "*" + format.ending()).toArray(String[]::new));
        dialog.setFilterNames(formats.stream()
                .map(format -> describe(format) + " (*" + format.ending() + ")")
                .toArray(String[]::new));
        return dialog;
    }

    private static String describe(RunFormat format) {
        return switch (format) {
            case SCENARIO -> "Scenario";
            case CSV -> "All signals";
            case VCD -> "Waveform";
        };
    }
}
