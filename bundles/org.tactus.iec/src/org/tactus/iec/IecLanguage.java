package org.tactus.iec;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.tactus.iec.checking.Neighbours;
import org.tactus.iec.editing.IecEditing;
import org.tactus.iec.editing.Repair;
import org.tactus.iec.grammar.ast.Source;
import org.tactus.language.Compilation;
import org.tactus.language.Language;
import org.tactus.language.editing.Editing;
import org.tactus.language.xtext.Spans;
import org.tactus.model.SourceFile;

/** Instruction List and Structured Text. Making one costs nothing: the parser starts when it is first needed. */
public final class IecLanguage implements Language {
    @Override
    public Compilation compile(List<SourceFile> files) {
        return compile(files, List.of());
    }

    @Override
    public Compilation compile(List<SourceFile> files, List<String> unknown) {
        return new IecCompilation(files, unknown);
    }

    /** A broken file counts with what can be read of it, so that its error is reported rather than unknown names. */
    @Override
    public List<SourceFile> needs(List<SourceFile> files, List<SourceFile> neighbours) {
        if (neighbours.isEmpty()) {
            return List.of();
        }
        List<Source> trees = files.stream().map(Repair::read).toList();
        Set<String> needed = Neighbours.complete(trees, neighbours, Repair::read).stream()
                .skip(files.size())
                .map(tree -> Spans.file(tree).name())
                .collect(Collectors.toSet());
        return neighbours.stream()
                .filter(neighbour -> needed.contains(neighbour.name()))
                .toList();
    }

    @Override
    public Editing editing() {
        return new IecEditing();
    }
}
