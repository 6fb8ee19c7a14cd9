package org.tactus.iec.checking;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tactus.iec.grammar.ast.Name;
import org.tactus.iec.grammar.ast.Source;
import org.tactus.iec.grammar.ast.TypeDeclaration;
import org.tactus.iec.grammar.ast.UnitDeclaration;
import org.tactus.iec.library.StandardBlocks;
import org.tactus.iec.syntax.IecSyntax;
import org.tactus.iec.syntax.Pragmas;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Enumeration;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Initial;
import org.tactus.iec.tree.Members;
import org.tactus.iec.tree.Routine;
import org.tactus.language.Suggestions;
import org.tactus.language.xtext.Spans;
import org.tactus.model.InputException;
import org.tactus.model.Span;

/** The names that all files share: types, units and globals. */
final class Project {
    /** A type, with the initial values that its declaration gives to each variable. */
    record Declared(DataType type, List<Initial> initial) {}

    final Problems problems = new Problems();
    final Suggestions suggestions = new Suggestions();
    final Depth depth = new Depth();
    final Variables listed = new Variables(this, null);

    /** The keys of the global lists that have a name. */
    final Set<String> lists = new HashSet<>();

    /** Where each name that has been resolved is declared. */
    final Map<Name, Span> links = new IdentityHashMap<>();

    /** The keys of the names that are used, and that the files do not declare, standard ones too. */
    final Set<String> missing = new LinkedHashSet<>();

    final Map<String, Deferred<Declared>> types = new LinkedHashMap<>();
    final Map<String, List<Deferred<Field>>> globals = new HashMap<>();
    final Map<String, Map<Enumeration, Name>> enumerators = new LinkedHashMap<>();

    /** The user's units, and after them the standard blocks, as they are needed. */
    final List<Definition> definitions = new ArrayList<>();

    private final Map<String, Definition> units = new HashMap<>();
    private final Map<String, Name> taken = new HashMap<>();
    private final Map<Routine, Field> enableOutputs = new HashMap<>();

    void declare(Source source) {
        for (TypeDeclaration type : source.getTypes()) {
            if (claim(type.getName())) {
                types.put(key(type.getName()), new Deferred<>(type.getName(), depth, () -> resolve(type)));
            }
        }
        source.getGlobals().forEach(listed::declare);
        source.getLists().forEach(pragma -> lists.add(Members.key(Pragmas.argumentOf(pragma))));
        for (UnitDeclaration unit : source.getUnits()) {
            if (claim(unit.getName())) {
                define(unit, false);
            }
        }
    }

    private Declared resolve(TypeDeclaration type) {
        try {
            Types resolver = new Types(new Scope(this, listed, false));
            return resolver.declared(
                    type.getType(), type.getInitial(), type.getName().getText());
        } catch (InputException failure) {
            return new Declared(problems.unmodelled(failure), List.of());
        }
    }

    private boolean claim(Name name) {
        String key = key(name);
        if (Elementary.named(key).isPresent() && !key.startsWith("SAFE") || Types.UNMODELLED.contains(key)) {
            problems.add(Code.DUPLICATE.at(name, "%s is the name of a standard type", name.getText()));
            return false;
        } else if (isStandard(key)) {
            problems.add(Code.HIDES_STANDARD.warning(
                    Spans.of(name), "this %s is used in place of the standard one", name.getText()));
        }
        Name earlier = taken.putIfAbsent(key, name);
        if (earlier != null) {
            duplicate(name, earlier);
        }
        return earlier == null;
    }

    void duplicate(Name name, Name earlier) {
        problems.add(Code.DUPLICATE.at(name, "%s is declared already, at %s", name.getText(), Spans.of(earlier)));
    }

    private Definition define(UnitDeclaration unit, boolean standard) {
        Definition definition = new Definition(this, unit, standard);
        units.put(key(unit.getName()), definition);
        definitions.add(definition);
        return definition;
    }

    Optional<Definition> unit(String name) {
        String key = Members.key(name);
        if (!taken.containsKey(key) && !units.containsKey(key) && StandardBlocks.NAMES.contains(key)) {
            missing.add(key);
            define(
                    IecSyntax.PARSER
                            .parse(StandardBlocks.source(key))
                            .tree()
                            .getUnits()
                            .get(0),
                    true);
        }
        return Optional.ofNullable(units.get(key));
    }

    /** The ENO that a unit has without declaring it. */
    Field enableOutput(Routine unit) {
        return enableOutputs.computeIfAbsent(
                unit, key -> Field.of("ENO", unit.source(), Field.Kind.INTERMEDIATE, Elementary.BOOL));
    }

    Stream<String> unitNames(Routine.Kind kind) {
        return definitions.stream()
                .filter(definition -> definition.kind() == kind)
                .map(definition -> definition.syntax().getName().getText());
    }

    /** The failure for a name that nothing declares. The format takes the name. */
    InputException unknown(Code code, Name name, String format, Supplier<Stream<String>> known) {
        missing.add(key(name));
        return code.at(name, format + "%s", name.getText(), suggestions.hint(name.getText(), known));
    }

    /** Whether it names a standard block or function, which a unit of the user's would hide. */
    static boolean isStandard(String key) {
        return StandardBlocks.NAMES.contains(key) || StandardFunction.named(key).isPresent();
    }

    static String key(Name name) {
        return Members.key(name.getText());
    }
}
