package org.tactus.iec.checking;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tactus.iec.grammar.ast.Configuration;
import org.tactus.iec.grammar.ast.LeftOut;
import org.tactus.iec.grammar.ast.Name;
import org.tactus.iec.grammar.ast.Pou;
import org.tactus.iec.grammar.ast.ResourceDeclaration;
import org.tactus.iec.grammar.ast.Section;
import org.tactus.iec.grammar.ast.UnitDeclaration;
import org.tactus.iec.syntax.Pragmas;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Members;
import org.tactus.iec.tree.Routine;
import org.tactus.language.xtext.Spans;

/** A unit of the source with its variables. */
final class Definition {
    private final Project project;
    private final UnitDeclaration syntax;
    private final boolean standard;
    private final Variables variables;
    private final Map<ResourceDeclaration, Variables> resources = new LinkedHashMap<>();
    private final Deferred<Routine> routine;
    private boolean used;

    Definition(Project project, UnitDeclaration syntax, boolean standard) {
        this.project = project;
        this.syntax = syntax;
        this.standard = standard;
        variables = new Variables(project, this);
        routine = new Deferred<>(syntax.getName(), project.depth, this::resolve);
        if (syntax instanceof Pou pou) {
            pou.getSections().stream()
                    .filter(section -> !isUnknown() || isOfInterface(section))
                    .forEach(variables::declare);
            if (pou.getResult() != null) {
                variables.declareResult(pou);
            }
        } else if (syntax instanceof Configuration configuration) {
            configuration.getGlobals().forEach(variables::declare);
            configuration.getPrograms().forEach(variables::declare);
            for (ResourceDeclaration resource : configuration.getResources()) {
                Variables inner = variables.nested();
                resource.getGlobals().forEach(inner::declare);
                resource.getPrograms().forEach(inner::declare);
                resources.put(resource, inner);
            }
        }
    }

    /** Constants may give the size of a parameter. */
    private boolean isOfInterface(Section section) {
        Sections rules = new Sections(section, Optional.of(kind()));
        return rules.isConstant()
                || !EnumSet.of(Field.Kind.LOCAL, Field.Kind.TEMP, Field.Kind.STAT)
                        .contains(rules.kind());
    }

    /** Whether it gets free outputs in place of its body. */
    boolean isUnknown() {
        return syntax instanceof Pou && project.unknown.contains(key());
    }

    /** Whether one of its own variables hides the global or the program of this key. */
    boolean hides(String key) {
        return syntax instanceof Pou pou
                && pou.getSections().stream()
                        .filter(section -> !section.getKind().equalsIgnoreCase("VAR_EXTERNAL"))
                        .flatMap(section -> section.getDeclarations().stream())
                        .flatMap(declaration -> declaration.getNames().stream())
                        .anyMatch(name -> Project.key(name).equals(key));
    }

    /** With the names of a body that was not imported, each alone and after a dot, so that it has all that the unit may use. */
    String text() {
        return Spans.text(syntax)
                + (syntax instanceof Pou pou && pou.getBody() instanceof LeftOut body
                        ? Pragmas.namesIn(body.getPragma())
                                .map(name -> " " + name + " ; ." + name + " ;")
                                .collect(Collectors.joining())
                        : "");
    }

    String key() {
        return Project.key(syntax.getName());
    }

    private Routine resolve() {
        List<Field> fields = new ArrayList<>(variables.fields());
        resources.values().forEach(inner -> fields.addAll(inner.fields()));
        variables.edges().forEach(edge -> fields.add(edge.memory()));
        fields.removeIf(field -> isUnknown() && field.type() instanceof DataType.Unmodelled);
        Name name = syntax.getName();
        return new Routine(kind(), name.getText(), Spans.of(name), standard, new Members(fields));
    }

    UnitDeclaration syntax() {
        return syntax;
    }

    Routine.Kind kind() {
        return syntax instanceof Pou pou
                ? Routine.Kind.valueOf(Members.key(pou.getKind()))
                : Routine.Kind.CONFIGURATION;
    }

    boolean isStandard() {
        return standard;
    }

    boolean isUsed() {
        return used;
    }

    Variables variables() {
        return variables;
    }

    Variables variables(ResourceDeclaration resource) {
        return Objects.requireNonNull(resources.get(resource));
    }

    Routine routine() {
        return routine.get();
    }

    /** The interface, for a name that refers to the unit. */
    Routine use(Name use) {
        used |= !EcoreUtil.isAncestor(syntax, use);
        return refer(use);
    }

    /** The same, for a name that only reads its variables. */
    Routine refer(Name use) {
        project.links.put(use, Spans.of(syntax.getName()));
        return routine.get(use);
    }
}
