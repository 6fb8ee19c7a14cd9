package org.tactus.ui.editor;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.IRewriteTarget;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.texteditor.AbstractTextEditor;
import org.tactus.ui.editor.sources.SourceEditors;
import org.tactus.verifier.editing.Editors;

/** Comments the selected lines out, or in again if all are comments.  */
@NonNullByDefault({})
public final class ToggleComment extends AbstractHandler {

    private record Line(int offset, String text) {
        int indent() {
            return text.length() - text.stripLeading().length();
        }
    }

    @Override
    public Object execute(ExecutionEvent event) throws ExecutionException {
        if (HandlerUtil.getActiveEditor(event) instanceof AbstractTextEditor editor
                && editor.getSelectionProvider().getSelection() instanceof ITextSelection selection
                && editor.isEditable()
                && editor.validateEditorInputState()) {
            IDocument document = SourceEditors.documentOf(editor);
            IRewriteTarget undo = editor.getAdapter(IRewriteTarget.class);
            undo.beginCompoundChange();
            try {
                int first = selection.getStartLine();
                int last = selection.getEndLine();
                String mark = Editors.forFile(editor.getEditorInput().getName()).lineComment();
                toggle(document, lines(document, first, last), mark);
                if (selection.getLength() > 0) {
                    selectLines(editor, document, first, last);
                }
            } catch (BadLocationException e) {
                throw new ExecutionException("The selection lies outside the text", e);
            } finally {
                undo.endCompoundChange();
            }
        }
        return null;
    }

    /** Edits inside a selection undo it, and the next toggle is meant for the same lines. */
    private static void selectLines(AbstractTextEditor editor, IDocument document, int first, int last)
            throws BadLocationException {
        int start = document.getLineOffset(first);
        IRegion end = document.getLineInformation(last);
        editor.selectAndReveal(start, end.getOffset() + end.getLength() - start);
    }

    /** Those that are not blank, the last first, so that editing one does not move the rest. */
    private static List<Line> lines(IDocument document, int first, int last) throws BadLocationException {
        List<Line> lines = new ArrayList<>();
        for (int number = last; number >= first; number--) {
            IRegion line = document.getLineInformation(number);
            lines.add(new Line(line.getOffset(), document.get(line.getOffset(), line.getLength())));
        }
        lines.removeIf(line -> line.text().isBlank());
        return lines;
    }

    private static void toggle(IDocument document, List<Line> lines, String mark) throws BadLocationException {
        boolean commented = lines.stream().allMatch(line -> line.text().startsWith(mark, line.indent()));
        int column = lines.stream().mapToInt(Line::indent).min().orElse(0);
        for (Line line : lines) {
            if (commented) {
                String found = line.text().startsWith(mark + " ", line.indent()) ? mark + " " : mark;
                document.replace(line.offset() + line.indent(), found.length(), "");
            } else {
                document.replace(line.offset() + column, 0, mark + " ");
            }
        }
    }
}
