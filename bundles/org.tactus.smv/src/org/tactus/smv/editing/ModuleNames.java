package org.tactus.smv.editing;

import java.util.ArrayList;
import java.util.List;
import org.tactus.language.editing.Binding;
import org.tactus.language.editing.UnitNames;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.smv.grammar.ast.Definition;

/** The names of a module, as a requirement file sees them. */
record ModuleNames(Scopes scopes, Definition module, Span declaration) implements UnitNames {
    @Override
    public List<Binding> bind(SourceFile file, List<Span> parts) {
        List<Binding> bindings = new ArrayList<>();
        List<Declared> found = List.of();
        for (int i = 0; i < parts.size(); i++) {
            Span part = parts.get(i);
            String name = file.text(part);
            found = i == 0
                    ? scopes.value(module, name)
                    : found.stream()
                            .flatMap(owner -> scopes.modulesOf(owner).stream())
                            .flatMap(owner -> scopes.member(owner, name).stream())
                            .distinct()
                            .toList();
            found.forEach(declared ->
                    scopes.text.typed(declared.word()).ifPresent(word -> bindings.add(new Binding(part, word))));
        }
        return bindings;
    }
}
