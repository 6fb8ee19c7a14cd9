package org.tactus.ui.editor;

import java.util.Iterator;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.DefaultInformationControl;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModelExtension2;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.texteditor.MarkerAnnotation;
import org.tactus.ui.editor.support.Palette;
import org.tactus.verifier.editing.Descriptions;
import org.tactus.verifier.editing.Editors;

/** Shows the ranges at the word under the mouse, and its declaration. The editor asks for the text on a thread of its own. */
@NonNullByDefault({})
public final class Hover implements ITextHover, ITextHoverExtension {
    private volatile boolean hasColumns;

    @Override
    public IRegion getHoverRegion(ITextViewer viewer, int offset) {
        Optional<Lookup> lookup = Lookup.at(viewer.getDocument(), offset);
        return lookup.isPresent() && !isMarked(viewer, lookup.get().name())
                ? lookup.get().name()
                : null;
    }

    /** A marker's message has the word to itself. The editor would put both hovers into one box that fills half the screen. */
    private static boolean isMarked(ITextViewer viewer, IRegion word) {
        if (viewer instanceof ISourceViewer source
                && source.getAnnotationModel() instanceof IAnnotationModelExtension2 model) {
            Iterator<Annotation> annotations =
                    model.getAnnotationIterator(word.getOffset(), word.getLength(), true, true);
            while (annotations.hasNext()) {
                if (annotations.next() instanceof MarkerAnnotation marker && !marker.isMarkedDeleted()) {
                    return true;
                }
            }
        }
        return false;
    }

    @Override
    public String getHoverInfo(ITextViewer viewer, IRegion region) {
        IDocument document = viewer.getDocument();
        Optional<Lookup> lookup = Lookup.at(document, region.getOffset());
        Optional<String> ranges = lookup.flatMap(word -> Analyses.of(document)
                .map(analysis -> String.join("\n", analysis.describe(word.name().getOffset(), word.word()))));
        Optional<String> declaration = lookup.flatMap(Lookup::find)
                .map(Lookup.Found::link)
                .filter(link -> !link.use().equals(link.declaration()))
                .map(Descriptions::of);
        Optional<String> lesson =
                lookup.flatMap(word -> Editors.forFile(word.source().name())
                        .lesson(word.source(), word.name().getOffset()));
        hasColumns = lesson.isPresent();
        String text = Stream.of(lesson, ranges, declaration)
                .flatMap(Optional::stream)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n\n"));
        return text.isEmpty() ? null : text;
    }

    /** Without a presenter, since the default one would read source text as HTML. */
    @Override
    public IInformationControlCreator getHoverControlCreator() {
        return parent -> {
            DefaultInformationControl control = new DefaultInformationControl(parent, (String) null, null) {
                @Override
                public void setInformation(String text) {
                    setFont(getShell(), hasColumns ? JFaceResources.getTextFont() : JFaceResources.getDialogFont());
                    super.setInformation(text);
                }
            };
            // Some desktops give it no border, and the editor's own background.
            control.setBackgroundColor(Palette.CHANGE.color());
            control.setForegroundColor(Palette.INK.color());
            return control;
        };
    }

    private static void setFont(Control control, Font font) {
        control.setFont(font);
        if (control instanceof Composite parent) {
            Stream.of(parent.getChildren()).forEach(child -> setFont(child, font));
        }
    }
}
