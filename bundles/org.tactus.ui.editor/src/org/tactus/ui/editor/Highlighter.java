package org.tactus.ui.editor;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextInputListener;
import org.eclipse.jface.text.ITextListener;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.ITextViewerExtension5;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.TextEvent;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.presentation.IPresentationDamager;
import org.eclipse.jface.text.presentation.IPresentationReconciler;
import org.eclipse.jface.text.presentation.IPresentationRepairer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.tactus.language.editing.Highlight;
import org.tactus.ui.editor.sources.Buffers;
import org.tactus.ui.editor.support.Background;
import org.tactus.ui.editor.support.Palette;
import org.tactus.verifier.editing.Editors;

/** Colours a source. It lexes in the background after each edit, and then repaints only what has changed. */
@NonNullByDefault({})
public final class Highlighter
        implements IPresentationReconciler, ITextInputListener, IDocumentListener, ITextListener {
    private final Background lexer = new Background("Highlighting");

    /** Installed from here, as a presentation reconciler is the only extension that comes before the platform's. */
    private final MiningReconciler minings = new MiningReconciler();

    private ITextViewer viewer;
    private Greying greying;
    private Highlights highlights = Highlights.NONE;
    private boolean upToDate;

    /** So many characters at the start, and at the end, are untouched since the highlights were computed. */
    private int head;

    private int tail;

    @Override
    public void install(ITextViewer textViewer) {
        viewer = textViewer;
        minings.install(viewer);
        viewer.addTextInputListener(this);
        viewer.addTextListener(this);
        inputDocumentChanged(null, viewer.getDocument());
    }

    @Override
    public void uninstall() {
        inputDocumentAboutToBeChanged(viewer.getDocument(), null);
        viewer.removeTextListener(this);
        viewer.removeTextInputListener(this);
        minings.uninstall();
    }

    @Override
    public void inputDocumentAboutToBeChanged(IDocument oldInput, IDocument newInput) {
        lexer.cancel();
        upToDate = false;
        if (oldInput != null) {
            oldInput.removeDocumentListener(this);
            greying.stop();
        }
    }

    @Override
    public void inputDocumentChanged(IDocument oldInput, IDocument newInput) {
        if (newInput != null) {
            head = 0;
            tail = 0;
            newInput.addDocumentListener(this);
            greying = new Greying(viewer, newInput);
            lex(newInput);
        }
    }

    @Override
    public void documentAboutToBeChanged(DocumentEvent event) {
        upToDate = false;
        touch(event.getOffset(), event.getOffset() + event.getLength());
    }

    @Override
    public void documentChanged(DocumentEvent event) {
        lex(event.getDocument());
    }

    /** The viewer asks for colours again when it unfolds text, and when an annotation comes or goes. */
    @Override
    public void textChanged(TextEvent event) {
        if (event.getDocumentEvent() != null || !event.getViewerRedrawState() || viewer.getDocument() == null) {
            return;
        }
        int length =
                event.getText() == null ? event.getLength() : event.getText().length();
        IRegion region = event.getOffset() == 0 && length == 0
                ? new Region(0, viewer.getDocument().getLength())
                : ((ITextViewerExtension5) viewer).widgetRange2ModelRange(new Region(event.getOffset(), length));
        if (region != null && upToDate) {
            paint(region);
        } else if (region != null) {
            touch(region.getOffset(), region.getOffset() + region.getLength());
        }
    }

    private void touch(int from, int to) {
        head = Math.min(head, from);
        tail = Math.min(tail, viewer.getDocument().getLength() - to);
    }

    private void lex(IDocument document) {
        String text = document.get();
        Buffers.nameOf(document)
                .ifPresent(name -> lexer.compute(
                        () -> new Highlights(Editors.forFile(name).highlight(text), text.length()), this::show));
    }

    private void show(Highlights lexed) {
        IRegion damage = lexed.damageSince(highlights, head, tail);
        highlights = lexed;
        upToDate = true;
        head = Integer.MAX_VALUE;
        tail = Integer.MAX_VALUE;
        paint(damage);
    }

    private void paint(IRegion region) {
        if (region.getLength() > 0) {
            TextPresentation presentation = new TextPresentation(region, 100);
            presentation.setDefaultStyleRange(new StyleRange(region.getOffset(), region.getLength(), null, null));
            highlights.within(region).forEach(highlight -> presentation.addStyleRange(style(highlight)));
            greying.applyTo(presentation);
            viewer.changeTextPresentation(presentation, false);
        }
    }

    private static StyleRange style(Highlight highlight) {
        Palette palette = switch (highlight.style()) {
            case KEYWORD -> Palette.KEYWORD;
            case OPERATOR -> Palette.OPERATOR;
            case TYPE -> Palette.TYPE;
            case LITERAL -> Palette.LITERAL;
            case LABEL -> Palette.LABEL;
            case COMMENT -> Palette.COMMENT;
        };
        int weight = palette == Palette.KEYWORD || palette == Palette.OPERATOR ? SWT.BOLD : SWT.NORMAL;
        return new StyleRange(highlight.offset(), highlight.length(), palette.color(), null, weight);
    }

    /** Damagers and repairers work on the UI thread, so this reconciler has none. */
    @Override
    public IPresentationDamager getDamager(String contentType) {
        return null;
    }

    @Override
    public IPresentationRepairer getRepairer(String contentType) {
        return null;
    }
}
