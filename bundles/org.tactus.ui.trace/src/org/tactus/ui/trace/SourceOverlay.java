package org.tactus.ui.trace;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.ITextViewerExtension5;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.texteditor.ITextEditor;
import org.tactus.graph.cursor.Trail;
import org.tactus.model.Span;
import org.tactus.ui.editor.sources.Edits;
import org.tactus.ui.editor.support.UiThread;
import org.tactus.verifier.Stop;

/**
 * Shows a scene in one editor: the path taken, the current instruction, and the values at the ends of the lines. It
 * shows nothing while the editor's text differs from what was verified, since the lines would be the wrong ones.
 */
public final class SourceOverlay {
    private static final String KEY = SourceOverlay.class.getName();
    private static final String POINTER = "org.tactus.ui.trace.pointer";

    /** So many lines stay visible above and below the current instruction. */
    private static final int CONTEXT_LINES = 3;

    private final SourceViewer viewer;
    private final TrailPainter painter;
    private final Annotation pointer = new Annotation(POINTER, false, null);
    private Optional<Scene> scene = Optional.empty();
    private Trail trail = Trail.NONE;
    private Optional<Span> current = Optional.empty();

    private SourceOverlay(SourceViewer viewer) {
        this.viewer = viewer;
        painter = new TrailPainter(viewer);
        StyledText text = viewer.getTextWidget();
        text.addPaintListener(event -> painter.paint(event.gc, trail, current));
        text.addListener(
                SWT.MouseMove,
                event -> text.setToolTipText(painter.notesAt(trail.lines(), new Point(event.x, event.y))
                        .map(LegacyActionTools::escapeMnemonics)
                        .orElse("")));
        Edits edits = Edits.follow(viewer.getDocument(), () -> show(scene));
        text.addDisposeListener(event -> edits.stop());
    }

    /** The overlay of an editor, which is made when it is first needed. */
    public static Optional<SourceOverlay> of(ITextEditor editor) {
        if (!(editor.getAdapter(ITextViewer.class) instanceof SourceViewer viewer) || viewer.getDocument() == null) {
            return Optional.empty();
        }
        StyledText text = viewer.getTextWidget();
        if (text.getData(KEY) == null) {
            text.setData(KEY, new SourceOverlay(viewer));
        }
        return Optional.of((SourceOverlay) text.getData(KEY));
    }

    /** The lines of the path that lie in this editor. */
    public List<Trail.Line> lines() {
        return trail.lines();
    }

    /** The statements in this editor that take part in the macro step. */
    public List<Trail.Mark> marks() {
        return trail.marks();
    }

    /** The current instruction, if it lies in this editor. */
    public Optional<Span> current() {
        return current;
    }

    void show(Optional<Scene> next) {
        scene = next;
        boolean wasEmpty = lines().isEmpty();
        trail = next.map(this::trailHere).orElse(Trail.NONE);
        List<Trail.Line> lines = lines();
        current = next.flatMap(shown -> shown.moment().stop())
                .map(Stop::source)
                .filter(span -> !lines.isEmpty()
                        && span.file().equals(lines.get(0).source().file()));
        if (!wasEmpty || !lines.isEmpty()) {
            movePointer();
            // During an edit the widget still has the old lines, and cannot lay them out.
            StyledText text = viewer.getTextWidget();
            UiThread.later(() -> {
                if (!text.isDisposed()) {
                    text.redraw();
                }
            });
        }
    }

    void reveal(Span span) {
        if (viewer instanceof ITextViewerExtension5 folding) {
            folding.exposeModelRange(new Region(span.offset(), span.length()));
        }
        int line = painter.widgetLine(span.line());
        StyledText text = viewer.getTextWidget();
        int visible = text.getClientArea().height / text.getLineHeight();
        if (line < text.getTopIndex() + CONTEXT_LINES || line >= text.getTopIndex() + visible - CONTEXT_LINES) {
            // What led here lies above, so it gets more of the room.
            viewer.setTopIndex(Math.max(0, span.line() - 1 - visible * 2 / 3));
        }
    }

    private Trail trailHere(Scene shown) {
        IDocument document = viewer.getDocument();
        Trail named = shown.folder().nameOf(document).map(shown.trail()::in).orElse(Trail.NONE);
        boolean unchanged = named.lines().stream()
                .findFirst()
                .flatMap(line -> shown.run().replay().source(line.source()))
                .filter(source -> source.text().equals(document.get()))
                .isPresent();
        return unchanged ? named : Trail.NONE;
    }

    private void movePointer() {
        IAnnotationModel annotations = viewer.getAnnotationModel();
        if (annotations != null) {
            annotations.removeAnnotation(pointer);
            current.ifPresent(span -> annotations.addAnnotation(pointer, new Position(span.offset(), span.length())));
        }
    }
}
