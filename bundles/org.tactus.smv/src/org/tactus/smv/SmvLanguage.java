package org.tactus.smv;

import java.util.List;
import org.tactus.language.Compilation;
import org.tactus.language.DeepStack;
import org.tactus.language.Language;
import org.tactus.language.editing.Editing;
import org.tactus.model.SourceFile;
import org.tactus.smv.editing.SmvEditing;

/** SMV. Making one costs nothing: the parser starts when it is first needed. */
public final class SmvLanguage implements Language {
    @Override
    public Compilation compile(List<SourceFile> files) {
        return DeepStack.call(() -> new SmvCompilation(files));
    }

    /** As for NuSMV, a model is one file. The files beside it are mostly other versions of the same. */
    @Override
    public List<SourceFile> needs(List<SourceFile> files, List<SourceFile> neighbours) {
        return List.of();
    }

    @Override
    public Editing editing() {
        return new SmvEditing(this);
    }
}
