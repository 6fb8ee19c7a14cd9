package org.tactus.ui.verification;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.texteditor.ITextEditor;
import org.tactus.model.Span;
import org.tactus.model.requirement.Kind;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.ui.editor.sources.SourceEditors;
import org.tactus.ui.editor.sources.SourceFolder;
import org.tactus.verifier.Mutant;

/** Shows each verdict in the margin beside its requirement, and each planted fault that went unnoticed. A mark moves with its text, and turns stale with the results. */
@NonNullByDefault({})
final class VerdictMarks implements IPartListener2 {
    private static final String TYPE = "org.tactus.ui.verdict.";

    private record Mark(Span span, String type, String text) {}

    private final Verifications verifications;
    private final Map<IAnnotationModel, Map<Annotation, Mark>> marks = new IdentityHashMap<>();
    private List<Mark> marked = List.of();
    private Optional<SourceFolder> sources = Optional.empty();

    VerdictMarks(Verifications verifications) {
        this.verifications = verifications;
    }

    void update() {
        List<Mark> next = verifications.attempt().map(VerdictMarks::marksOf).orElse(List.of());
        Optional<SourceFolder> verified = verifications.attempt().map(Attempt::folder);
        if (!next.equals(marked) || !verified.equals(sources)) {
            marks.forEach((model, own) -> own.keySet().forEach(model::removeAnnotation));
            marks.clear();
            marked = next;
            sources = verified;
        }
        marks.forEach(this::restyle);
        IWorkbenchPage page = PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
        if (page != null) {
            page.addPartListener(this);
            Stream.of(page.getEditorReferences()).forEach(this::partVisible);
        }
    }

    private static List<Mark> marksOf(Attempt attempt) {
        List<Mark> all = new ArrayList<>();
        for (Result result : attempt.outcome().results()) {
            Span span = result.getSource();
            // A program has a check at every division and index, and ticks beside them all would hide what matters.
            if (span != null && (result.getKind() != Kind.CHECK || result.getVerdict() != Verdict.HOLDS)) {
                String word = Look.of(result).word();
                String standing = Look.standing(result) + (result.getWaiver() == null ? "" : ": " + result.getWaiver());
                String warnings = result.getWarnings().stream()
                        .map(warning -> ". Warning: " + warning.getMessage())
                        .collect(Collectors.joining());
                boolean doubtful = result.getVerdict() == Verdict.HOLDS && !warnings.isEmpty();
                all.add(new Mark(span, doubtful ? "doubtful" : word, result.getName() + ": " + standing + warnings));
            }
        }
        attempt.mutants().orElse(List.of()).stream()
                .filter(mutant -> mutant.fate() == Mutant.Fate.UNNOTICED)
                .forEach(mutant -> all.add(
                        new Mark(mutant.source(), "unnoticed", "No requirement notices if " + mutant.change())));
        return all;
    }

    /** The spans are those of the text that was verified, so any other text gets no marks. */
    @Override
    public void partVisible(IWorkbenchPartReference reference) {
        if (reference.getPart(false) instanceof ITextEditor editor) {
            IAnnotationModel model = editor.getDocumentProvider().getAnnotationModel(editor.getEditorInput());
            IDocument document = SourceEditors.documentOf(editor);
            verifications
                    .attempt()
                    .filter(attempt -> model != null && !marks.containsKey(model))
                    .flatMap(attempt -> attempt.folder().nameOf(document).flatMap(attempt.folder()::find))
                    .filter(source -> source.text().equals(document.get()))
                    .ifPresent(source -> mark(model, source.name()));
        }
    }

    private void mark(IAnnotationModel model, String file) {
        Map<Annotation, Mark> own = new IdentityHashMap<>();
        for (Mark mark : marked) {
            if (mark.span().file().equals(file)) {
                Annotation annotation = annotation(mark);
                own.put(annotation, mark);
                model.addAnnotation(
                        annotation,
                        new Position(mark.span().offset(), mark.span().length()));
            }
        }
        marks.put(model, own);
    }

    private void restyle(IAnnotationModel model, Map<Annotation, Mark> own) {
        for (Annotation old : List.copyOf(own.keySet())) {
            Annotation fresh = annotation(own.get(old));
            Position place = model.getPosition(old);
            if (place != null && !fresh.getType().equals(old.getType())) {
                own.put(fresh, own.remove(old));
                model.removeAnnotation(old);
                model.addAnnotation(fresh, new Position(place.offset, place.length));
            }
        }
    }

    private Annotation annotation(Mark mark) {
        return verifications.isStale()
                ? new Annotation(TYPE + "stale", false, mark.text() + " before the last edit")
                : new Annotation(TYPE + mark.type(), false, mark.text());
    }
}
