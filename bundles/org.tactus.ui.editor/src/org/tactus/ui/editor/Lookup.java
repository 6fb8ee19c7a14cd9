package org.tactus.ui.editor;

import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Region;
import org.tactus.language.editing.Link;
import org.tactus.model.SourceFile;
import org.tactus.ui.editor.sources.Buffers;
import org.tactus.ui.editor.sources.SourceFolder;
import org.tactus.verifier.Sources;
import org.tactus.verifier.editing.Editors;
import org.tactus.verifier.editing.Occurrences;

/** A name in an open source, to be looked up. Making one is quick; finding its declaration parses. */
record Lookup(SourceFile source, Optional<IFile> file, IRegion name) {
    /** A declaration, and the sources among which it was found. */
    record Found(Link link, SourceFolder folder) {}

    static Optional<Lookup> at(IDocument document, int offset) {
        return Buffers.nameOf(document)
                .filter(Sources::isSource)
                .map(fileName -> new SourceFile(fileName, document.get()))
                .flatMap(source -> Occurrences.wordAt(source, offset)
                        .map(name -> new Lookup(
                                source, Buffers.fileOf(document), new Region(name.offset(), name.length()))));
    }

    String word() {
        return source.text().substring(name.getOffset(), name.getOffset() + name.getLength());
    }

    Optional<Found> find() {
        SourceFolder folder = file.map(SourceFolder::around).orElse(SourceFolder.NONE);
        SourceFile named = new SourceFile(file.map(folder::nameOf).orElse(source.name()), source.text());
        return Editors.forFile(named.name())
                .declaration(named, name.getOffset(), folder.neighboursOf(named.name()))
                .map(link -> new Found(link, folder));
    }
}
