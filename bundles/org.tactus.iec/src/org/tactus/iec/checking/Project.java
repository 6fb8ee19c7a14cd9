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
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.tactus.iec.grammar.ast.Name;
import org.tactus.iec.grammar.ast.Source;
import org.tactus.iec.grammar.ast.TypeDeclaration;
import org.tactus.iec.grammar.ast.UnitDeclaration;
import org.tactus.iec.library.StandardBlocks;
import org.tactus.iec.syntax.IecSyntax;
import org.tactus.iec.syntax.Mentions;
import org.tactus.iec.syntax.Pragmas;
import org.tactus.iec.syntax.Wreck;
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
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.Span;

/** The names that all files share: types, units and globals. */
final class Project {
    /** A type, with the initial values that its declaration gives to each variable. */
    record Declared(DataType type, List<Initial> initial) {}

    final Problems problems = new Problems();
    final Suggestions suggestions = new Suggestions();
    final Depth depth = new Depth();
    final Damage damage = new Damage();
    /** The keys of the units that get free outputs in place of their bodies. */
    final Set<String> unknown;
    /** For each failure that says that a unit is missing or unreadable, the unit's key. */
    final Map<Diagnostic, String> absent = new HashMap<>();
    /** The one instance of each program that another unit calls or reads. */
    final Map<Definition, Field> programs = new LinkedHashMap<>();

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

    Project(Set<String> unknown) {
        this.unknown = unknown;
    }

    /** After all sources. An error in an unknown block does not count, as its code is not used. */
    void declare(Wreck wreck) {
        Predicate<String> replaced = key -> unknown.contains(key) && units.containsKey(key);
        damage.add(wreck, replaced);
        if (wreck.unit().map(name -> Members.key(name.text())).filter(replaced).isEmpty()) {
            problems.add(wreck.error());
        }
    }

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
            Declared declared = resolver.declared(
                    type.getType(), type.getInitial(), type.getName().getText());
            Damage.refuse(damage.toDeclaration(key(type.getName())));
            return declared;
        } catch (InputException failure) {
            return new Declared(problems.unmodelled(failure), List.of());
        }
    }

    private boolean claim(Name name) {
        String key = key(name);
        if (Types.standard(key).isPresent() && !key.matches("SAFE.*|BIT")) {
            reject(Code.DUPLICATE.at(name, "%s is the name of a standard type", name.getText()), List.of(name));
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
        reject(
                Code.DUPLICATE.at(name, "%s is declared already, at %s", name.getText(), Spans.of(earlier)),
                List.of(name, earlier));
    }

    /** For an error after which checking goes on, although these nodes are not what the user meant. */
    void reject(InputException failure, List<? extends EObject> nodes) {
        problems.add(failure);
        nodes.forEach(node -> damage.blame(node, failure.diagnostics().get(0)));
    }

    private Definition define(UnitDeclaration unit, boolean standard) {
        Definition definition = new Definition(this, unit, standard);
        units.put(key(unit.getName()), definition);
        definitions.add(definition);
        return definition;
    }

    /** @throws InputException if the unit's declarations have an error that hides what they mean */
    Optional<Definition> unit(String name) {
        String key = Members.key(name);
        damage.toDeclaration(key).ifPresent(cause -> absent.put(cause, key));
        Damage.refuse(damage.toDeclaration(key));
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

    /** Whether a file or the standard has a type or unit of this name that could be read. */
    boolean declares(String key) {
        return taken.containsKey(key)
                || StandardBlocks.NAMES.contains(key)
                        && damage.toDeclaration(key).isEmpty();
    }

    /** One of the user's that has been read, even if it has errors. */
    Optional<Definition> defined(String key) {
        return Optional.ofNullable(units.get(key)).filter(unit -> !unit.isStandard());
    }

    /** All the text of one of the user's units, whether or not it parses. */
    Mentions mentionsIn(String key) {
        return Mentions.in(Stream.concat(
                        defined(key).map(Definition::text).stream(),
                        damage.wrecks().getOrDefault(key, List.of()).stream().map(Wreck::text))
                .collect(Collectors.joining("\n")));
    }

    /** Like {@link #unknown}, for a name that a library may declare. A near name is the likelier cause. */
    InputException absent(Code code, Name name, String format, Supplier<Stream<String>> known) {
        InputException failure = unknown(code, name, format, known);
        if (Suggestions.suggestedIn(failure.getMessage()).isEmpty()) {
            failure = code.at(
                    name, format + "; add its file, or give it free outputs with --unknown %1$s", name.getText());
        }
        absent.put(failure.diagnostics().get(0), key(name));
        return failure;
    }

    Field instanceOf(Definition program) {
        Routine type = program.routine();
        return programs.computeIfAbsent(program, key -> Field.of(type.name(), type.source(), Field.Kind.PROGRAM, type));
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
