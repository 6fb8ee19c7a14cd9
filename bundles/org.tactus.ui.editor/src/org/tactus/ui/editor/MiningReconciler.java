package org.tactus.ui.editor;

import java.util.Objects;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.codemining.CodeMiningReconciler;

/**
 * Takes the place of the platform's reconciler for code minings, which stands back if it finds one installed. That one
 * starts in a job half a second after its editor opens, and logs an error if the editor is closed just then.
 */
@NonNullByDefault({})
final class MiningReconciler extends CodeMiningReconciler {
    @Override
    protected IDocument getDocument() {
        return Objects.requireNonNullElseGet(super.getDocument(), Document::new);
    }
}
