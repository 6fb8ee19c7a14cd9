package org.tactus.ui.editor.sources;

import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.text.IDocument;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.statushandlers.StatusManager;
import org.eclipse.ui.texteditor.ITextEditor;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;

/** Opens sources in editors. */
public final class SourceEditors {
    public static final String GENERIC_EDITOR = "org.eclipse.ui.genericeditor.GenericEditor";

    private SourceEditors() {}

    /** Opens exactly this text: in its file if that still has it, and else read-only. So a span is always right. */
    public static Optional<ITextEditor> open(
            IWorkbenchPage page, SourceFolder folder, SourceFile source, boolean activate) {
        IEditorInput input = folder.fileWith(source)
                .filter(IFile::exists)
                .<IEditorInput>map(FileEditorInput::new)
                .orElseGet(() -> new ReadOnlySource(source.name(), source.text()));
        return open(page, input, activate);
    }

    public static Optional<ITextEditor> open(IWorkbenchPage page, IEditorInput input, boolean activate) {
        try {
            return page.openEditor(input, GENERIC_EDITOR, activate) instanceof ITextEditor editor
                    ? Optional.of(editor)
                    : Optional.empty();
        } catch (PartInitException e) {
            StatusManager.getManager().handle(e.getStatus(), StatusManager.LOG | StatusManager.SHOW);
            return Optional.empty();
        }
    }

    /** Opens the source and selects the span in it. */
    public static void select(IWorkbenchPage page, SourceFolder folder, SourceFile source, Span span) {
        open(page, folder, source, true).ifPresent(editor -> editor.selectAndReveal(span.offset(), span.length()));
    }

    public static IDocument documentOf(ITextEditor editor) {
        return editor.getDocumentProvider().getDocument(editor.getEditorInput());
    }
}
