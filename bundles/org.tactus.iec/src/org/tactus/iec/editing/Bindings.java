package org.tactus.iec.editing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.EcoreUtil2;
import org.tactus.iec.grammar.ast.Literal;
import org.tactus.iec.grammar.ast.Name;
import org.tactus.iec.grammar.ast.Source;
import org.tactus.iec.grammar.ast.UnitDeclaration;
import org.tactus.language.editing.Binding;
import org.tactus.language.editing.UnitNames;
import org.tactus.language.xtext.Spans;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;

/** Binds the names in a file, which comes first among the sources, and in the files that it needs. */
final class Bindings {
    private final List<Source> sources;
    private final Declared declared;
    private final Resolver resolver;

    Bindings(List<Source> sources) {
        this.sources = sources;
        declared = new Declared(sources);
        resolver = new Resolver(declared);
    }

    List<Binding> named(String word) {
        List<Binding> bindings = new ArrayList<>();
        for (Source source : sources) {
            source.eAllContents().forEachRemaining(node -> {
                if (node instanceof Name name && name.getText().equalsIgnoreCase(word)) {
                    resolver.resolve(name)
                            .forEach(target -> bindings.add(new Binding(Spans.of(name), Spans.of(target))));
                } else if (node instanceof Literal literal && literal.getText().contains("#")) {
                    typed(literal).stream()
                            .filter(binding ->
                                    Spans.file(source).text(binding.name()).equalsIgnoreCase(word))
                            .forEach(bindings::add);
                }
            });
        }
        return bindings;
    }

    /** Colour#Red is one lexeme with two names. */
    private List<Binding> typed(Literal literal) {
        SourceFile file = Spans.file(literal);
        Span whole = Spans.of(literal);
        int hash = literal.getText().indexOf('#');
        List<Span> parts = List.of(whole.part(0, hash), whole.part(hash + 1, whole.length() - hash - 1));
        return follow(declared.shared(file.text(parts.get(0))).stream().toList(), file, parts);
    }

    private List<Binding> follow(List<Name> roots, SourceFile file, List<Span> parts) {
        List<Binding> bindings = new ArrayList<>();
        List<Name> targets = roots;
        for (int index = 0; index < parts.size(); index++) {
            Span part = parts.get(index);
            if (index > 0) {
                targets = targets.stream()
                        .flatMap(owner -> declared.shapeOf(owner).stream())
                        .flatMap(shape -> declared.member(shape, file.text(part)).stream())
                        .toList();
            }
            targets.forEach(target -> bindings.add(new Binding(part, Spans.of(target))));
        }
        return bindings;
    }

    Optional<UnitNames> unit(Optional<String> name) {
        Stream<UnitDeclaration> units = name.isPresent()
                ? sources.stream()
                        .flatMap(source -> source.getUnits().stream())
                        .filter(unit -> unit.getName().getText().equalsIgnoreCase(name.get()))
                : sources.get(0).getUnits().stream().filter(this::isRoot);
        return units.findFirst().map(Inside::new);
    }

    private boolean isRoot(UnitDeclaration unit) {
        return EcoreUtil2.getAllContentsOfType(sources.get(0), Name.class).stream()
                .filter(name ->
                        name.getText().equalsIgnoreCase(unit.getName().getText()) && !EcoreUtil.isAncestor(unit, name))
                .noneMatch(name -> resolver.resolve(name).contains(unit.getName()));
    }

    private final class Inside implements UnitNames {
        private final UnitDeclaration unit;

        Inside(UnitDeclaration unit) {
            this.unit = unit;
        }

        @Override
        public Span declaration() {
            return Spans.of(unit.getName());
        }

        @Override
        public List<Binding> bind(SourceFile file, List<Span> parts) {
            String root = file.text(parts.get(0));
            List<Name> roots = Stream.of(
                            declared.variable(unit, root).stream().toList(),
                            declared.globals(root),
                            declared.enumerators(root),
                            declared.shared(root).stream()
                                    .filter(type -> parts.size() > 1)
                                    .toList())
                    .filter(found -> !found.isEmpty())
                    .findFirst()
                    .orElse(List.of());
            return follow(roots, file, parts);
        }
    }
}
