package org.tactus.ui.tests;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.MarkerUtilities;
import org.tactus.graph.cursor.Trail;
import org.tactus.ui.editor.Completion;
import org.tactus.ui.editor.Hover;
import org.tactus.ui.editor.LiveAnalysis;
import org.tactus.ui.editor.OccurrenceMarks;
import org.tactus.ui.editor.Validation;
import org.tactus.ui.editor.support.Palette;
import org.tactus.ui.trace.SourceOverlay;

/** An open editor. Places in it are named by their text. */
record Editor(ITextEditor part) {
    static Editor active() {
        return new Editor((ITextEditor) Workbench.page().getActiveEditor());
    }

    IFile file() {
        return part.getEditorInput().getAdapter(IFile.class);
    }

    String text() {
        return viewer().getDocument().get();
    }

    void replace(String old, String replacement) {
        viewer().getTextWidget().replaceTextRange(offsetOf(old), old.length(), replacement);
    }

    void putCaretAfter(String text) {
        part.selectAndReveal(offsetOf(text) + text.length(), 0);
    }

    /** The list closes without the keyboard's focus, which no test has for sure. So this takes its first entry. */
    void complete(String typed) {
        int caret = offsetOf(typed) + typed.length();
        new Completion().computeCompletionProposals(viewer(), caret)[0].apply(viewer().getDocument());
    }

    String hoverAfter(String text) {
        Hover hover = new Hover();
        IRegion region = hover.getHoverRegion(viewer(), offsetOf(text) + text.length());
        return region == null ? "" : Objects.requireNonNullElse(hover.getHoverInfo(viewer(), region), "");
    }

    String selectedLine() {
        ITextSelection selection = (ITextSelection) part.getSelectionProvider().getSelection();
        return text().lines().toList().get(selection.getStartLine()).strip();
    }

    boolean paints(String text, Palette palette) {
        StyleRange style = viewer().getTextWidget().getStyleRangeAtOffset(offsetOf(text));
        return style != null && palette.color().equals(style.foreground);
    }

    /** The texts that are marked as wrong. */
    List<String> problems() {
        IFile file = file();
        String text = text();
        return Stream.of(assertDoesNotThrow(() -> file.findMarkers(Validation.MARKER, false, IResource.DEPTH_ZERO)))
                .filter(marker -> marker.exists() && MarkerUtilities.getCharEnd(marker) <= text.length())
                .map(marker -> text.substring(MarkerUtilities.getCharStart(marker), MarkerUtilities.getCharEnd(marker)))
                .toList();
    }

    /** The messages of the analyser's markers, in the order of the source. */
    List<String> findings() {
        IFile file = file();
        return Stream.of(assertDoesNotThrow(() -> file.findMarkers(LiveAnalysis.MARKER, false, IResource.DEPTH_ZERO)))
                .sorted(Comparator.comparingLong(IMarker::getId))
                .map(marker -> marker.getAttribute(IMarker.MESSAGE, ""))
                .toList();
    }

    /** The marked occurrences of the word at the caret, in the order of the source. */
    List<String> occurrences() {
        IAnnotationModel model = ((ISourceViewer) viewer()).getAnnotationModel();
        List<Position> marked = new ArrayList<>();
        model.getAnnotationIterator().forEachRemaining(annotation -> {
            if (annotation.getType().equals(OccurrenceMarks.ANNOTATION)) {
                marked.add(model.getPosition(annotation));
            }
        });
        return marked.stream()
                .sorted(Comparator.comparingInt(Position::getOffset))
                .map(position -> text().substring(position.offset, position.offset + position.length))
                .toList();
    }

    SourceOverlay overlay() {
        return SourceOverlay.of(part).orElseThrow();
    }

    /** The statements that play this part in the macro step. */
    List<String> marked(Trail.Role role) {
        return overlay().marks().stream()
                .filter(mark -> mark.role() == role)
                .map(mark ->
                        text().substring(mark.source().offset(), mark.source().end()))
                .toList();
    }

    /** The instruction at the time cursor, with single blanks, or nothing if it is not in this editor. */
    String currentInstruction() {
        return overlay()
                .current()
                .map(span -> text().substring(span.offset(), span.end()).replaceAll("\\s+", " "))
                .orElse("");
    }

    ITextViewer viewer() {
        return part.getAdapter(ITextViewer.class);
    }

    private int offsetOf(String text) {
        assertTrue(text().contains(text), text);
        return text().indexOf(text);
    }
}
