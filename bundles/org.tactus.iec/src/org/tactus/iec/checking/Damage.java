package org.tactus.iec.checking;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.emf.ecore.EObject;
import org.tactus.iec.grammar.ast.Declaration;
import org.tactus.iec.grammar.ast.Section;
import org.tactus.iec.grammar.ast.Source;
import org.tactus.iec.grammar.ast.TypeDeclaration;
import org.tactus.iec.grammar.ast.UnitDeclaration;
import org.tactus.iec.syntax.Wreck;
import org.tactus.iec.tree.Members;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;

/**
 * The names that must not be used, because of an error in what declares them, each with that error. Whatever needs one fails
 * with it, and all other code can still be verified.
 */
final class Damage {
    private final Map<String, Diagnostic> declarations = new HashMap<>();
    private final Map<String, Diagnostic> bodies = new HashMap<>();
    private final Map<String, Diagnostic> globals = new HashMap<>();
    private final Map<String, List<Wreck>> wrecks = new LinkedHashMap<>();

    /** @param replaced whether the unit of a key is taken as unknown, and has an interface */
    void add(Wreck wreck, Predicate<String> replaced) {
        wreck.types().forEach(key -> declarations.putIfAbsent(key, wreck.error()));
        wreck.globals().forEach(key -> globals.putIfAbsent(key, wreck.error()));
        wreck.unit().map(name -> Members.key(name.text())).ifPresent(key -> {
            wrecks.computeIfAbsent(key, each -> new ArrayList<>()).add(wreck);
            if (!replaced.test(key)) {
                (wreck.keepsInterface() ? bodies : declarations).putIfAbsent(key, wreck.error());
            }
        });
    }

    /** Blames the unit, type or global that has this node in its declaration. */
    void blame(EObject node, Diagnostic error) {
        for (EObject owner = node; owner != null; owner = owner.eContainer()) {
            if (owner instanceof UnitDeclaration unit) {
                declarations.putIfAbsent(Project.key(unit.getName()), error);
            } else if (owner instanceof TypeDeclaration type) {
                declarations.putIfAbsent(Project.key(type.getName()), error);
            } else if (owner instanceof Declaration declaration
                    && owner.eContainer() instanceof Section section
                    && section.eContainer() instanceof Source) {
                declaration.getNames().forEach(name -> globals.putIfAbsent(Project.key(name), error));
            }
        }
    }

    /** Of a type, or of a unit's interface. */
    Optional<Diagnostic> toDeclaration(String key) {
        return Optional.ofNullable(declarations.get(key));
    }

    /** Of a unit's body or interface. */
    Optional<Diagnostic> toUnit(String key) {
        return toDeclaration(key).or(() -> Optional.ofNullable(bodies.get(key)));
    }

    Optional<Diagnostic> toGlobal(String key) {
        return Optional.ofNullable(globals.get(key));
    }

    static void refuse(Optional<Diagnostic> damage) {
        if (damage.isPresent()) {
            throw new InputException(List.of(damage.get()));
        }
    }

    /** By the key of the unit that they belong to. */
    Map<String, List<Wreck>> wrecks() {
        return wrecks;
    }
}
