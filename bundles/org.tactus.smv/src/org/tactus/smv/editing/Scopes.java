package org.tactus.smv.editing;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.EcoreUtil2;
import org.tactus.language.xtext.Mended;
import org.tactus.language.xtext.Mender;
import org.tactus.model.SourceFile;
import org.tactus.smv.elaboration.Library;
import org.tactus.smv.grammar.ast.Braces;
import org.tactus.smv.grammar.ast.Claim;
import org.tactus.smv.grammar.ast.Constants;
import org.tactus.smv.grammar.ast.Declaration;
import org.tactus.smv.grammar.ast.Define;
import org.tactus.smv.grammar.ast.Defines;
import org.tactus.smv.grammar.ast.Definition;
import org.tactus.smv.grammar.ast.Expr;
import org.tactus.smv.grammar.ast.Identifier;
import org.tactus.smv.grammar.ast.Inclusion;
import org.tactus.smv.grammar.ast.Member;
import org.tactus.smv.grammar.ast.Name;
import org.tactus.smv.grammar.ast.Section;
import org.tactus.smv.grammar.ast.Self;
import org.tactus.smv.grammar.ast.Source;
import org.tactus.smv.grammar.ast.ValueSpec;
import org.tactus.smv.grammar.ast.Variables;
import org.tactus.smv.syntax.SmvScanner;
import org.tactus.smv.syntax.SmvSyntax;

/**
 * What the names in a file stand for, from its text alone, so it works where the model has errors. A parameter stands for an
 * instance of each module that is passed to it anywhere.
 */
final class Scopes {
    private static final Mender<Source> MENDER =
            new Mender<>(SmvSyntax.PARSER, ") ] } esac ; := : of .. boolean x 0 ( [ ,", SmvScanner.SECTIONS);
    private static final int LONGEST_ALIAS = 100;

    final Mended<Source> text;
    final Library library;

    private final Map<Definition, Map<String, List<Declared>>> members = new HashMap<>();
    private final Map<Definition, Set<Definition>> relatives = new HashMap<>();
    private final Map<Identifier, List<Expr>> arguments = new HashMap<>();
    private final Map<String, Declared> symbols = new LinkedHashMap<>();

    Scopes(SourceFile file) {
        text = MENDER.mend(file);
        library = new Library(List.of(text.tree()));
        List<Declared> foreign = new ArrayList<>();
        for (Definition module : text.tree().getModules()) {
            for (Declared declared : entriesOf(module)
                    .flatMap(node -> Declared.of(node).stream())
                    .toList()) {
                if (ownerOf(declared).isPresent()) {
                    foreign.add(declared);
                } else if (!(declared.node() instanceof Claim)) {
                    add(module, declared);
                }
                notePassing(declared.node());
            }
            Library.listedIn(module)
                    .filter(Name.class::isInstance)
                    .map(Name.class::cast)
                    .forEach(name -> symbols.computeIfAbsent(
                            name.getName(), key -> Declared.of(name).orElseThrow()));
            module.getSections().forEach(section -> noteInclusion(module, section));
        }
        foreign.forEach(
                declared -> modulesOf(ownerOf(declared).orElseThrow()).forEach(module -> add(module, declared)));
    }

    /** Its parameters, variables, DEFINEs and other sections, in the order of the text. */
    static Stream<EObject> entriesOf(Definition module) {
        return module.eContents().stream()
                .flatMap(part -> part instanceof Variables || part instanceof Defines
                        ? part.eContents().stream()
                        : Stream.of(part));
    }

    /** The a of a.b := e. */
    private static Optional<Expr> ownerOf(Declared declared) {
        return Declared.pathOf(declared.node())
                .map(Declared::withoutIndices)
                .flatMap(path -> path instanceof Member member ? Optional.of(member.getOwner()) : Optional.empty());
    }

    private void add(Definition module, Declared declared) {
        members.computeIfAbsent(module, key -> new LinkedHashMap<>())
                .computeIfAbsent(declared.name(), key -> new ArrayList<>())
                .add(declared);
    }

    private void notePassing(EObject node) {
        if (node instanceof Declaration variable) {
            Library.moduleOf(variable.getType())
                    .ifPresent(use -> library.find(use.getName()).ifPresent(module -> {
                        for (int i = 0;
                                i
                                        < Math.min(
                                                module.getParameters().size(),
                                                use.getArguments().size());
                                i++) {
                            arguments
                                    .computeIfAbsent(module.getParameters().get(i), key -> new ArrayList<>())
                                    .add(use.getArguments().get(i));
                        }
                    }));
        }
    }

    /** A module that is included by ISA may use the names of those that include it. */
    private void noteInclusion(Definition module, Section section) {
        if (section instanceof Inclusion inclusion) {
            library.find(inclusion.getName()).ifPresent(included -> {
                relatives.computeIfAbsent(module, key -> new LinkedHashSet<>()).add(included);
                relatives
                        .computeIfAbsent(included, key -> new LinkedHashSet<>())
                        .add(module);
            });
        }
    }

    private List<Definition> family(Definition module) {
        List<Definition> family = new ArrayList<>(List.of(module));
        for (int i = 0; i < family.size(); i++) {
            relatives.getOrDefault(family.get(i), Set.of()).stream()
                    .filter(other -> !family.contains(other))
                    .forEach(family::add);
        }
        return family;
    }

    static Definition moduleAround(EObject node) {
        return Objects.requireNonNull(EcoreUtil2.getContainerOfType(node, Definition.class));
    }

    Stream<Declared> membersOf(Definition module) {
        return family(module).stream()
                .flatMap(each -> members.getOrDefault(each, Map.of()).values().stream())
                .flatMap(List::stream);
    }

    /** The module's own declarations hide those of its relatives. */
    List<Declared> member(Definition module, String name) {
        List<Declared> own = members.getOrDefault(module, Map.of()).get(name);
        return own != null
                ? own
                : family(module).stream()
                        .flatMap(each -> members.getOrDefault(each, Map.of()).getOrDefault(name, List.of()).stream())
                        .toList();
    }

    /** A member of the module, or else a symbol. */
    List<Declared> value(Definition module, String name) {
        List<Declared> found = member(module, name);
        return found.isEmpty() ? Stream.ofNullable(symbols.get(name)).toList() : found;
    }

    Collection<Declared> symbols() {
        return symbols.values();
    }

    /** The declarations that the node's own name stands for. */
    List<Declared> resolve(EObject node) {
        return resolve(node, new HashSet<>());
    }

    private List<Declared> resolve(EObject node, Set<EObject> seen) {
        EObject parent = node.eContainer();
        if (node instanceof Inclusion || node instanceof Name && parent instanceof ValueSpec) {
            String name = node instanceof Inclusion inclusion ? inclusion.getName() : ((Name) node).getName();
            return library.find(name).flatMap(Declared::of).stream().toList();
        } else if (parent instanceof Claim claim && claim.getLabel() == node) {
            return Declared.of(claim).stream().toList();
        } else if (node instanceof Name name) {
            return resolveName(name);
        } else if (node instanceof Member member) {
            return modulesOf(member.getOwner(), seen).stream()
                    .flatMap(module -> member(module, member.getName()).stream())
                    .toList();
        }
        return node instanceof Definition || node instanceof Identifier
                ? Declared.of(node).stream().toList()
                : List.of();
    }

    private List<Declared> resolveName(Name name) {
        EObject parent = name.eContainer();
        if (parent instanceof Constants || parent instanceof Braces && parent.eContainer() instanceof ValueSpec) {
            return Stream.ofNullable(symbols.get(name.getName())).toList();
        }
        Claim claim = EcoreUtil2.getContainerOfType(name, Claim.class);
        boolean elsewhere =
                claim != null && claim.getContext() != null && EcoreUtil.isAncestor(claim.getFormula(), name);
        List<Definition> modules =
                claim != null && elsewhere ? modulesOf(claim.getContext()) : List.of(moduleAround(name));
        return name.isCalled()
                ? List.of()
                : modules.stream()
                        .flatMap(module -> value(module, name.getName()).stream())
                        .toList();
    }

    /** The modules of which a path may name an instance. */
    List<Definition> modulesOf(Expr path) {
        return modulesOf(path, new HashSet<>());
    }

    List<Definition> modulesOf(Declared declared) {
        return modulesOf(declared, new HashSet<>()).toList();
    }

    private List<Definition> modulesOf(Expr path, Set<EObject> seen) {
        Expr whole = Declared.withoutIndices(path);
        if (whole instanceof Self) {
            return List.of(moduleAround(whole));
        } else if (seen.size() > LONGEST_ALIAS * library.modules().size() || !seen.add(whole)) {
            return List.of();
        }
        return resolve(whole, seen).stream()
                .flatMap(declared -> modulesOf(declared, seen))
                .distinct()
                .toList();
    }

    private Stream<Definition> modulesOf(Declared declared, Set<EObject> seen) {
        if (declared.node() instanceof Declaration variable) {
            return Library.moduleOf(variable.getType()).flatMap(use -> library.find(use.getName())).stream();
        }
        List<Expr> paths = declared.node() instanceof Define define
                ? List.of(define.getValue())
                : arguments.getOrDefault(declared.node(), List.of());
        return paths.stream().flatMap(path -> modulesOf(path, seen).stream());
    }
}
