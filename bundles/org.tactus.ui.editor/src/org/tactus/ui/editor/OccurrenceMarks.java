package org.tactus.ui.editor;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextInputListener;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.reconciler.IReconciler;
import org.eclipse.jface.text.reconciler.IReconcilingStrategy;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModelExtension;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.viewers.IPostSelectionProvider;
import org.eclipse.jface.viewers.ISelectionChangedListener;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.ui.editor.sources.Buffers;
import org.tactus.ui.editor.sources.Edits;
import org.tactus.ui.editor.support.Background;
import org.tactus.verifier.editing.Occurrences;

/**
 * Marks the occurrences of the word at the caret. The platform's own marker minds letter case, searches on the UI
 * thread, and fails if its editor is closed as it starts.
 */
@NonNullByDefault({})
public final class OccurrenceMarks implements IReconciler, ITextInputListener {
    public static final String ANNOTATION = "org.eclipse.ui.genericeditor.text";

    private final Background search = new Background("Finding occurrences");
    private final ISelectionChangedListener caret = event -> refresh();
    private ISourceViewer viewer;
    private Edits edits;
    private Annotation[] marks = {};

    @Override
    public void install(ITextViewer textViewer) {
        viewer = (ISourceViewer) textViewer;
        viewer.addTextInputListener(this);
        ((IPostSelectionProvider) viewer).addPostSelectionChangedListener(caret);
        inputDocumentChanged(null, viewer.getDocument());
    }

    @Override
    public void uninstall() {
        if (viewer != null) {
            inputDocumentAboutToBeChanged(viewer.getDocument(), null);
            ((IPostSelectionProvider) viewer).removePostSelectionChangedListener(caret);
            viewer.removeTextInputListener(this);
        }
    }

    @Override
    public void inputDocumentAboutToBeChanged(IDocument oldInput, IDocument newInput) {
        if (edits != null) {
            edits.stop();
            edits = null;
            clear();
        }
    }

    @Override
    public void inputDocumentChanged(IDocument oldInput, IDocument newInput) {
        if (newInput != null) {
            edits = Edits.follow(newInput, this::clear);
        }
    }

    private void clear() {
        search.cancel();
        show(List.of());
    }

    private void refresh() {
        IDocument document = viewer.getDocument();
        if (!isSwitchedOn()) {
            clear();
        } else if (document != null) {
            String text = document.get();
            int offset = viewer.getSelectedRange().x;
            Buffers.nameOf(document)
                    .ifPresent(name ->
                            search.compute(() -> Occurrences.at(new SourceFile(name, text), offset), this::show));
        }
    }

    /** Only an Eclipse that hosts Tactus shows this switch. */
    private static boolean isSwitchedOn() {
        return Platform.getPreferencesService()
                .getBoolean("org.eclipse.ui.genericeditor", "org.eclipse.ui.genericeditor.togglehighlight", true, null);
    }

    private void show(List<Span> occurrences) {
        Map<Annotation, Position> next = new HashMap<>();
        occurrences.forEach(
                span -> next.put(new Annotation(ANNOTATION, false, null), new Position(span.offset(), span.length())));
        if (viewer.getAnnotationModel() instanceof IAnnotationModelExtension model) {
            model.replaceAnnotations(marks, next);
        }
        marks = next.keySet().toArray(Annotation[]::new);
    }

    @Override
    public IReconcilingStrategy getReconcilingStrategy(String contentType) {
        return null;
    }
}
