package org.tactus.iec.syntax;

import java.util.List;
import org.tactus.iec.grammar.ast.Source;
import org.tactus.language.DeepStack;
import org.tactus.language.xtext.Parsed;
import org.tactus.model.SourceFile;

/** What can be read of a file. The tree has no syntax errors, as the parts that have one are left out of it. */
public record Salvage(Source tree, List<Wreck> wrecks) {
    public static Salvage of(SourceFile file) {
        Parsed<Source> parsed = IecSyntax.PARSER.parse(file);
        return parsed.error()
                .map(error -> DeepStack.call(() -> new Recovery(file).salvage(error)))
                .orElseGet(() -> new Salvage(parsed.tree(), List.of()));
    }

    /** Of a file that is all wrecks. */
    public static Salvage nothing(SourceFile file, List<Wreck> wrecks) {
        return new Salvage(
                IecSyntax.PARSER.parse(new SourceFile(file.name(), "")).tree(), wrecks);
    }
}
