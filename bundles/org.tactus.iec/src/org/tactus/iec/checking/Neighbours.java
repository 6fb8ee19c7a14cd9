package org.tactus.iec.checking;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.tactus.iec.grammar.ast.Declaration;
import org.tactus.iec.grammar.ast.EnumValue;
import org.tactus.iec.grammar.ast.Name;
import org.tactus.iec.grammar.ast.Section;
import org.tactus.iec.grammar.ast.Source;
import org.tactus.iec.grammar.ast.TypeDeclaration;
import org.tactus.iec.grammar.ast.UnitDeclaration;
import org.tactus.iec.syntax.Pragmas;
import org.tactus.iec.tree.Members;
import org.tactus.language.xtext.Spans;
import org.tactus.model.SourceFile;

/** Finds the files that others need. */
public final class Neighbours {
    private Neighbours() {}

    /** The files' trees, and after them those of the neighbours that they need. The reader must not fail. */
    public static List<Source> complete(
            List<Source> files, List<SourceFile> neighbours, Function<SourceFile, Source> reader) {
        List<Source> sources = new ArrayList<>(files);
        Map<SourceFile, String> left = new LinkedHashMap<>();
        Set<String> names = files.stream().map(file -> Spans.file(file).name()).collect(Collectors.toSet());
        neighbours.stream()
                .filter(neighbour -> !names.contains(neighbour.name()))
                .forEach(neighbour -> left.put(neighbour, Members.key(neighbour.text())));
        Map<SourceFile, Source> read = new HashMap<>();
        int known = 0;
        while (known < sources.size() && !left.isEmpty()) {
            known = sources.size();
            Set<String> missing = new HashSet<>(new Checker(sources).missing());
            for (SourceFile neighbour : List.copyOf(left.keySet())) {
                if (missing.stream().anyMatch(key -> mayDeclare(left.get(neighbour), key))) {
                    Source source = read.computeIfAbsent(neighbour, reader);
                    if (missing.removeAll(declared(source))) {
                        sources.add(source);
                        left.remove(neighbour);
                    }
                }
            }
        }
        return sources;
    }

    /** Spares most neighbours the parser. A standard name is in many, so there it must follow a unit's keyword. */
    private static boolean mayDeclare(String text, String key) {
        return Project.isStandard(key)
                ? Pattern.compile("FUNCTION(_BLOCK)?\\s+" + key + "\\b")
                        .matcher(text)
                        .find()
                : text.contains(key);
    }

    /** The keys of the names that other files can use. */
    private static Set<String> declared(Source source) {
        Set<String> keys = new HashSet<>();
        source.getLists().forEach(pragma -> keys.add(Members.key(Pragmas.argumentOf(pragma))));
        source.eAllContents().forEachRemaining(node -> {
            if (node instanceof Name name && isShared(name)) {
                keys.add(Project.key(name));
            }
        });
        return keys;
    }

    private static boolean isShared(Name name) {
        EObject owner = name.eContainer();
        if (owner instanceof Declaration && owner.eContainer() instanceof Section section) {
            return section.getKind().equalsIgnoreCase("VAR_GLOBAL");
        } else if (owner instanceof EnumValue) {
            return owner.eContainer().eContainer() instanceof TypeDeclaration;
        }
        return owner instanceof UnitDeclaration || owner instanceof TypeDeclaration;
    }
}
