package org.tactus.iec.checking;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.iec.grammar.ast.AstFactory;
import org.tactus.iec.grammar.ast.Declaration;
import org.tactus.iec.grammar.ast.Name;
import org.tactus.iec.grammar.ast.Pou;
import org.tactus.iec.grammar.ast.ProgramInstance;
import org.tactus.iec.grammar.ast.Section;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Members;

/** The variables that one unit or resource declares, or those that are declared outside any unit. */
final class Variables {
    /** An input declared with R_EDGE or F_EDGE, and what remembers its level. */
    record Edge(Field input, boolean rising, Field memory) {}

    private final Project project;
    private final @Nullable Definition owner;
    private final @Nullable Variables outer;
    private final Map<String, Deferred<Field>> entries = new LinkedHashMap<>();
    private final List<Deferred<Field>> inOrder = new ArrayList<>();
    private final List<Deferred<Edge>> edges = new ArrayList<>();

    Variables(Project project, @Nullable Definition owner) {
        this(project, owner, owner == null ? null : project.listed);
    }

    private Variables(Project project, @Nullable Definition owner, @Nullable Variables outer) {
        this.project = project;
        this.owner = owner;
        this.outer = outer;
    }

    Variables nested() {
        return new Variables(project, owner, this);
    }

    Scope scope() {
        Definition definition = owner;
        return new Scope(project, this, definition != null && definition.isStandard());
    }

    void declare(Section section) {
        Definition definition = owner;
        Sections rules = new Sections(section, Optional.ofNullable(definition).map(Definition::kind));
        rules.misplaced().ifPresent(failure -> project.reject(failure, section.getDeclarations()));
        for (Declaration declaration : section.getDeclarations()) {
            for (Name name : declaration.getNames()) {
                Deferred<Field> field = add(name, () -> new Fields(scope()).variable(name, declaration, rules));
                if (rules.kind() == Field.Kind.GLOBAL) {
                    project.globals
                            .computeIfAbsent(Project.key(name), key -> new ArrayList<>())
                            .add(field);
                }
                if (declaration.getEdge() != null) {
                    edges.add(new Deferred<>(name, project.depth, () -> edge(field.get(), declaration)));
                }
            }
            if (declaration.getNames().isEmpty()) {
                inOrder.add(unnamed(declaration, rules));
            }
        }
    }

    /** {@code AT %IX0.0 : BOOL} is known by its address alone. */
    private Deferred<Field> unnamed(Declaration declaration, Sections rules) {
        Name name = AstFactory.eINSTANCE.createName();
        name.setText(declaration.getAddress().getText());
        return new Deferred<>(
                name, project.depth, () -> new Fields(scope()).variable(declaration.getAddress(), declaration, rules));
    }

    private static Edge edge(Field input, Declaration declaration) {
        Field memory = Field.of(input.name() + "@before", input.source(), Field.Kind.PRIVATE, Elementary.BOOL);
        return new Edge(input, declaration.getEdge().equalsIgnoreCase("R_EDGE"), memory);
    }

    void declare(ProgramInstance instance) {
        add(instance.getName(), () -> new Fields(scope()).instance(instance));
    }

    void declareResult(Pou function) {
        add(function.getName(), () -> new Fields(scope()).result(function));
    }

    private Deferred<Field> add(Name name, Supplier<Field> resolver) {
        Deferred<Field> field = new Deferred<>(name, project.depth, resolver);
        Deferred<Field> earlier = entries.putIfAbsent(Project.key(name), field);
        if (earlier != null) {
            project.duplicate(name, earlier.name());
        }
        inOrder.add(field);
        return field;
    }

    /** Looks further out if the name is not declared here. */
    Optional<Deferred<Field>> find(String name) {
        Variables further = outer;
        Optional<Deferred<Field>> own = Optional.ofNullable(entries.get(Members.key(name)));
        return own.isPresent() || further == null ? own : further.find(name);
    }

    Stream<String> names() {
        Variables further = outer;
        Stream<String> own = entries.values().stream().map(entry -> entry.name().getText());
        return further == null ? own : Stream.concat(own, further.names());
    }

    List<Field> fields() {
        List<Field> fields = new ArrayList<>();
        for (Deferred<Field> field : inOrder) {
            fields.add(field.get());
        }
        return fields;
    }

    List<Edge> edges() {
        return edges.stream().map(Deferred::get).toList();
    }
}
