package org.tactus.smv.elaboration;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.language.Suggestions;
import org.tactus.language.xtext.Spans;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.Span;
import org.tactus.smv.grammar.ast.ArraySpec;
import org.tactus.smv.grammar.ast.AstPackage;
import org.tactus.smv.grammar.ast.Braces;
import org.tactus.smv.grammar.ast.Constants;
import org.tactus.smv.grammar.ast.Definition;
import org.tactus.smv.grammar.ast.Expr;
import org.tactus.smv.grammar.ast.Inclusion;
import org.tactus.smv.grammar.ast.Member;
import org.tactus.smv.grammar.ast.Name;
import org.tactus.smv.grammar.ast.Source;
import org.tactus.smv.grammar.ast.TypeSpec;
import org.tactus.smv.grammar.ast.ValueSpec;
import org.tactus.smv.grammar.ast.Variables;

/** The modules of the files that are read together. */
public final class Library {
    private final Map<String, Definition> modules = new LinkedHashMap<>();
    private final Set<String> used = new HashSet<>();
    private final List<Diagnostic> duplicates = new ArrayList<>();

    public Library(List<Source> files) {
        files.stream().flatMap(file -> file.getModules().stream()).forEach(this::add);
    }

    private void add(Definition module) {
        Definition first = modules.putIfAbsent(module.getName(), module);
        if (first != null) {
            duplicates.add(Diagnostic.error(
                    nameOf(module),
                    "duplicate",
                    "the module " + module.getName() + " is declared already, at " + nameOf(first)));
        }
        usedBy(module).forEach(used::add);
    }

    /** The names of the modules that it includes, or has instances of. */
    private static Stream<String> usedBy(Definition module) {
        return module.getSections().stream().flatMap(section -> {
            if (section instanceof Variables variables) {
                return variables.getDeclarations().stream()
                        .flatMap(declaration -> moduleOf(declaration.getType()).stream())
                        .map(Name::getName);
            }
            return section instanceof Inclusion inclusion ? Stream.of(inclusion.getName()) : Stream.<String>empty();
        });
    }

    /** All that a module lists in its enumerations and under CONSTANTS. */
    public static Stream<Expr> listedIn(Definition module) {
        return module.getSections().stream().flatMap(section -> {
            if (section instanceof Variables variables) {
                return variables.getDeclarations().stream()
                        .flatMap(declaration -> valuesOf(declaration.getType()).stream())
                        .flatMap(values ->
                                values instanceof Braces braces ? braces.getElements().stream() : Stream.<Expr>empty());
            }
            return section instanceof Constants listed ? listed.getNames().stream() : Stream.<Expr>empty();
        });
    }

    /** The text of what could be a symbol, such as idle or full.stop. */
    static Optional<String> symbolOf(Expr path) {
        if (path instanceof Member member) {
            return symbolOf(member.getOwner()).map(owner -> owner + "." + member.getName());
        }
        return path instanceof Name name && !name.isCalled() ? Optional.of(name.getName()) : Optional.empty();
    }

    /** The use of a module that is the type, or that of its elements. */
    public static Optional<Name> moduleOf(TypeSpec type) {
        return valuesOf(type).filter(Name.class::isInstance).map(Name.class::cast);
    }

    private static Optional<Expr> valuesOf(@Nullable TypeSpec type) {
        if (type instanceof ArraySpec array) {
            return valuesOf(array.getElement());
        }
        return type instanceof ValueSpec spec ? Optional.ofNullable(spec.getValues()) : Optional.empty();
    }

    public static Span nameOf(Definition module) {
        return Spans.of(module, AstPackage.Literals.DEFINITION__NAME);
    }

    public Collection<Definition> modules() {
        return modules.values();
    }

    public Optional<Definition> find(String name) {
        return Optional.ofNullable(modules.get(name));
    }

    public List<Diagnostic> duplicates() {
        return duplicates;
    }

    /** A model starts at main. Without one, it starts at a module that has no parameters and that no other uses. */
    public boolean isRoot(Definition module) {
        return module.getParameters().isEmpty()
                && (modules.containsKey("main") ? module.getName().equals("main") : !used.contains(module.getName()));
    }

    /** The symbols of a model. A module that it does not use adds none. */
    Set<String> symbolsUnder(Definition top) {
        List<Definition> reached = new ArrayList<>(List.of(top));
        Set<Definition> seen = new HashSet<>(reached);
        Set<String> symbols = new LinkedHashSet<>();
        for (int i = 0; i < reached.size(); i++) {
            listedIn(reached.get(i))
                    .flatMap(listed -> symbolOf(listed).stream())
                    .forEach(symbols::add);
            usedBy(reached.get(i))
                    .flatMap(name -> find(name).stream())
                    .filter(seen::add)
                    .forEach(reached::add);
        }
        return symbols;
    }

    Definition require(String name, Span use) {
        return find(name)
                .orElseThrow(() -> name.matches("integer|real|clock")
                        ? new InputException(
                                use,
                                "unsupported",
                                "Tactus cannot model the infinite type " + name + "; give a range such as 0..255")
                        : new InputException(
                                use,
                                "unknown-module",
                                "there is no module or type '" + name + "'"
                                        + new Suggestions()
                                                .hint(
                                                        name,
                                                        () -> Stream.concat(
                                                                modules.keySet().stream(), Stream.of("boolean")))));
    }
}
