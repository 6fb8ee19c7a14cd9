package org.tactus.language;

import java.util.List;
import org.tactus.language.editing.Editing;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;

/** A front end: it reads source files, and lowers a unit in them to the shared program model. Any thread may call. */
public interface Language {
    /** Parses, links and type-checks files that may refer to each other. Bad input gives diagnostics. */
    Compilation compile(List<SourceFile> files);

    /** The same, but the blocks of these names get free outputs in place of their code, and need not be declared. */
    default Compilation compile(List<SourceFile> files, List<String> unknown) {
        if (!unknown.isEmpty()) {
            throw new InputException(null, "option", "--unknown is for the blocks of PLC programs");
        }
        return compile(files);
    }

    /**
     * Those of the neighbours that declare what the files use and do not declare, directly or through each other.
     * Neighbours that are not needed may be broken, or declare the same names as the files.
     */
    List<SourceFile> needs(List<SourceFile> files, List<SourceFile> neighbours);

    Editing editing();
}
