package org.tactus.ui.trace;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.IJobFunction;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.graphics.Transform;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IPathEditorInput;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.HandlerUtil;
import org.tactus.graph.Box;
import org.tactus.graph.paint.Hue;
import org.tactus.graph.paint.Painting;
import org.tactus.graph.paint.Svg;
import org.tactus.report.WholeFile;

/** Saves the picture of the active view, or else of the first on view that has one. */
public final class PictureFile extends AbstractHandler {
    static final String COMMAND = "org.tactus.ui.trace.savePicture";

    /** Twice the screen's pixels print well. */
    private static final double SHARPNESS = 2;

    private static final double MOST_PIXELS = 40e6;
    private static final double LONGEST_SIDE = 30_000;

    @Override
    @NonNullByDefault({})
    public Object execute(ExecutionEvent event) throws ExecutionException {
        Shell shell = HandlerUtil.getActiveShellChecked(event);
        Optional<Easel> easel = Stream.concat(
                        Stream.ofNullable(shell.getDisplay().getFocusControl()), within(shell))
                .flatMap(control -> control instanceof Easel found ? Stream.of(found) : Stream.empty())
                .filter(found -> found.isVisible() && found.painting().isPresent())
                .findFirst();
        if (easel.isEmpty()) {
            MessageDialog.openInformation(
                    shell,
                    "Save Picture",
                    "No picture is on view. Verify or simulate a program, and show one of its graphs or its waveform.");
            return null;
        }
        FileDialog dialog = new FileDialog(shell, SWT.SAVE);
        dialog.setText("Save Picture");
        dialog.setFilterExtensions(new String[] {"*.svg", "*.png"});
        dialog.setFilterNames(new String[] {"Scalable (*.svg)", "Pixels (*.png)"});
        dialog.setFileName("picture.svg");
        dialog.setOverwrite(true);
        if (HandlerUtil.getActiveEditorInput(event) instanceof IPathEditorInput input) {
            dialog.setFilterPath(input.getPath().removeLastSegments(1).toOSString());
        }
        dialog.openDialog()
                .ifPresent(name -> easel.filter(found -> found.painting().isPresent())
                        .ifPresent(found -> found.save(Path.of(name))));
        return null;
    }

    private static Stream<Control> within(Control control) {
        return control instanceof Composite parent
                ? Stream.concat(
                        Stream.of(control), Stream.of(parent.getChildren()).flatMap(PictureFile::within))
                : Stream.of(control);
    }

    static Job save(Painting painting, Typeface typeface, Path file) {
        String name = file.getFileName().toString();
        Job job = Job.create("Saving " + name, (IJobFunction) monitor -> {
            try {
                return switch (name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
                    case "svg" ->
                        write(file, Svg.of(painting, typeface.lettering()).getBytes(StandardCharsets.UTF_8));
                    case "png" -> savePixels(painting, typeface, file);
                    default ->
                        Status.error("The picture was not saved as " + name + ". Its name must end in .svg or .png.");
                };
            } catch (IOException e) {
                return Status.error("Cannot write " + file + ": " + WholeFile.cause(e) + ".");
            }
        });
        job.schedule();
        return job;
    }

    private static IStatus savePixels(Painting painting, Typeface typeface, Path file) throws IOException {
        Box bounds = painting.bounds();
        double scale = Math.min(
                SHARPNESS,
                Math.min(
                        Math.sqrt(MOST_PIXELS / (bounds.width() * bounds.height())),
                        LONGEST_SIDE / Math.max(bounds.width(), bounds.height())));
        if (scale < 1) {
            return Status.error("The picture is too large for PNG. Save it as SVG.");
        }
        Display display = PlatformUI.getWorkbench().getDisplay();
        ImageLoader loader = new ImageLoader();
        loader.data = new ImageData[] {display.syncCall(() -> pixels(display, painting, typeface, (float) scale))};
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        loader.save(bytes, SWT.IMAGE_PNG);
        return write(file, bytes.toByteArray());
    }

    private static ImageData pixels(Display display, Painting painting, Typeface typeface, float scale) {
        Box bounds = painting.bounds();
        Image image = new Image(display, (int) (bounds.width() * scale), (int) (bounds.height() * scale));
        GC gc = new GC(image);
        Transform transform =
                new Transform(display, scale, 0, 0, scale, (float) -bounds.x() * scale, (float) -bounds.y() * scale);
        try {
            gc.setTransform(transform);
            painting.paint(typeface.penFor(gc, PictureFile::onPaper), bounds);
            return image.getImageData();
        } finally {
            transform.dispose();
            gc.dispose();
            image.dispose();
        }
    }

    private static Color onPaper(Hue hue) {
        int rgb = hue.onPaper();
        return new Color(rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff);
    }

    private static IStatus write(Path file, byte[] bytes) throws IOException {
        WholeFile.write(file, bytes);
        return Status.OK_STATUS;
    }
}
