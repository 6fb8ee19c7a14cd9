package org.tactus.iec.editing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.tactus.iec.grammar.ast.ArraySpec;
import org.tactus.iec.grammar.ast.Declaration;
import org.tactus.iec.grammar.ast.EnumValue;
import org.tactus.iec.grammar.ast.Label;
import org.tactus.iec.grammar.ast.Name;
import org.tactus.iec.grammar.ast.NamedSpec;
import org.tactus.iec.grammar.ast.Pou;
import org.tactus.iec.grammar.ast.ProgramInstance;
import org.tactus.iec.grammar.ast.ResourceDeclaration;
import org.tactus.iec.grammar.ast.Section;
import org.tactus.iec.grammar.ast.Source;
import org.tactus.iec.grammar.ast.TypeDeclaration;
import org.tactus.iec.grammar.ast.TypeSpec;
import org.tactus.iec.grammar.ast.UnitDeclaration;
import org.tactus.iec.library.StandardBlocks;
import org.tactus.iec.tree.Members;

/**
 * The names that some files declare. The <i>shape</i> of a variable is the node that declares its members: a unit, a
 * structure or an enumeration, behind any arrays and aliases.
 */
final class Declared {
    private final Map<String, Name> shared = new HashMap<>();
    private final Map<String, Name> listed = new HashMap<>();
    private final Map<String, List<Name>> globals = new HashMap<>();
    private final Map<String, Name> externals = new HashMap<>();
    private final Map<String, List<Name>> enumerators = new HashMap<>();
    private final Map<EObject, Map<String, Name>> members = new HashMap<>();
    private final Map<EObject, Map<String, Name>> labels = new HashMap<>();

    Declared(List<Source> sources) {
        sources.forEach(
                source -> EcoreUtil2.getAllContentsOfType(source, Name.class).forEach(this::declare));
    }

    private void declare(Name name) {
        EObject owner = name.eContainer();
        String key = Members.key(name.getText());
        if (owner instanceof UnitDeclaration || owner instanceof TypeDeclaration) {
            shared.putIfAbsent(key, name);
        } else if (owner instanceof EnumValue) {
            enumerators.computeIfAbsent(key, each -> new ArrayList<>()).add(name);
        } else if (owner instanceof Label) {
            labelsAround(name).putIfAbsent(key, name);
        } else if (isIn(name, "VAR_EXTERNAL")) {
            externals.putIfAbsent(key, name);
        } else if (isIn(name, "VAR_GLOBAL")) {
            globals.computeIfAbsent(key, each -> new ArrayList<>()).add(name);
            if (owner.eContainer().eContainer() instanceof Source) {
                listed.putIfAbsent(key, name);
            }
        }
    }

    /** Whether a section of this kind declares the name. */
    static boolean isIn(Name name, String kind) {
        return name.eContainer().eContainer() instanceof Section section
                && section.getKind().equalsIgnoreCase(kind);
    }

    /** A unit or a type, or else a standard block. */
    Optional<Name> shared(String name) {
        String key = Members.key(name);
        if (!shared.containsKey(key) && StandardBlocks.NAMES.contains(key)) {
            shared.put(
                    key,
                    Repair.read(StandardBlocks.source(key)).getUnits().get(0).getName());
        }
        return Optional.ofNullable(shared.get(key));
    }

    Optional<Name> function(String name) {
        return shared(name)
                .filter(unit ->
                        unit.eContainer() instanceof Pou pou && pou.getKind().equalsIgnoreCase("FUNCTION"));
    }

    /** Where no file has the global, its externals still mean one variable, and the first stands in for it. */
    List<Name> globals(String name) {
        String key = Members.key(name);
        return globals.getOrDefault(
                key, Optional.ofNullable(externals.get(key)).stream().toList());
    }

    List<Name> enumerators(String name) {
        return enumerators.getOrDefault(Members.key(name), List.of());
    }

    Optional<Name> label(Name use) {
        return Optional.ofNullable(labelsAround(use).get(Members.key(use.getText())));
    }

    private Map<String, Name> labelsAround(Name name) {
        return labels.computeIfAbsent(EcoreUtil2.getContainerOfType(name, Pou.class), unit -> new HashMap<>());
    }

    /** The variable that the name means at a node. */
    Optional<Name> variable(EObject node, String name) {
        for (EObject outer = node; outer != null; outer = outer.eContainer()) {
            boolean declares = outer instanceof UnitDeclaration || outer instanceof ResourceDeclaration;
            if (declares && member(outer, name).isPresent()) {
                return member(outer, name);
            }
        }
        return listed(name);
    }

    /** A global that is declared outside any unit. */
    Optional<Name> listed(String name) {
        return Optional.ofNullable(listed.get(Members.key(name)));
    }

    Optional<Name> member(EObject shape, String name) {
        Map<String, Name> names = members.computeIfAbsent(
                shape,
                key -> namesIn(shape)
                        .collect(Collectors.toMap(
                                each -> Members.key(each.getText()), each -> each, (first, second) -> first)));
        return Optional.ofNullable(names.get(Members.key(name)));
    }

    private static Stream<Name> namesIn(EObject shape) {
        Stream<Name> result =
                shape instanceof Pou pou && pou.getResult() != null ? Stream.of(pou.getName()) : Stream.empty();
        return Stream.concat(result, shape.eContents().stream().flatMap(part -> {
            if (part instanceof Declaration declaration) {
                return declaration.getNames().stream();
            } else if (part instanceof EnumValue value) {
                return Stream.of(value.getName());
            } else if (part instanceof ProgramInstance program) {
                return Stream.of(program.getName());
            }
            return part instanceof Section || part instanceof ResourceDeclaration ? namesIn(part) : Stream.empty();
        }));
    }

    /** Takes the name in a declaration. */
    Optional<EObject> shapeOf(Name name) {
        EObject owner = name.eContainer();
        if (owner instanceof Declaration declaration) {
            return shape(declaration.getType());
        } else if (owner instanceof TypeDeclaration type) {
            return shape(type.getType());
        } else if (owner instanceof ProgramInstance program) {
            return shared(program.getType().getText()).map(Name::eContainer);
        }
        if (owner instanceof Pou pou && pou.getKind().equalsIgnoreCase("PROGRAM")) {
            return Optional.of(pou);
        }
        return owner instanceof Pou pou && pou.getResult() != null ? shape(pou.getResult()) : Optional.empty();
    }

    Optional<EObject> shape(TypeSpec spec) {
        Set<EObject> seen = new HashSet<>();
        Optional<EObject> shape = Optional.of(spec);
        while (shape.isPresent() && seen.add(shape.get())) {
            if (shape.get() instanceof ArraySpec array) {
                shape = Optional.of(array.getElement());
            } else if (shape.get() instanceof TypeDeclaration type) {
                shape = Optional.of(type.getType());
            } else if (shape.get() instanceof NamedSpec named) {
                shape = shared(named.getName().getText()).map(Name::eContainer);
            } else {
                return shape;
            }
        }
        return Optional.empty();
    }
}
