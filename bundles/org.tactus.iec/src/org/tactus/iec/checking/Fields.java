package org.tactus.iec.checking;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.tactus.iec.grammar.ast.Declaration;
import org.tactus.iec.grammar.ast.Name;
import org.tactus.iec.grammar.ast.Pou;
import org.tactus.iec.grammar.ast.ProgramInstance;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.DirectAddress;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Initial;
import org.tactus.iec.tree.Members;
import org.tactus.iec.tree.Routine;
import org.tactus.language.xtext.Spans;
import org.tactus.model.InputException;

/** Resolves the declarations of variables. One that fails gets a type that remembers why. */
record Fields(Scope scope) {
    /** The name is a word, or the address if the variable has no other. */
    Field variable(EObject name, Declaration declaration, Sections section) {
        boolean hidden = scope.standard() && section.kind() == Field.Kind.LOCAL;
        Field.Kind kind = hidden ? Field.Kind.PRIVATE : section.kind();
        return guarded(name, kind, () -> {
            Project.Declared declared = new Types(scope).declared(declaration.getType(), declaration.getInitial(), "");
            section.check(declaration, declared.type());
            if (section.unit().isEmpty() || kind == Field.Kind.EXTERNAL) {
                Damage.refuse(scope.project().damage.toGlobal(Members.key(Spans.text(name))));
            }
            if (kind == Field.Kind.EXTERNAL && name instanceof Name word) {
                return external(word, declared, section.isConstant());
            }
            Optional<DirectAddress> address =
                    Optional.ofNullable(declaration.getAddress()).map(Paths::address);
            if (address.isPresent()) {
                checkAddress(declaration, declared.type());
            }
            boolean fixed = address.isEmpty() && kind != Field.Kind.INPUT && kind != Field.Kind.IN_OUT;
            Field.Access constant = fixed ? Field.Access.CONSTANT : Field.Access.READ_ONLY;
            return field(name, kind, section.isConstant() ? constant : Field.Access.WRITABLE, declared, address)
                    .with(Field.Retention.of(section.section().getQualifiers()));
        });
    }

    private static void checkAddress(Declaration declaration, DataType type) {
        if (declaration.getNames().size() > 1) {
            throw Code.DECLARATION.at(declaration.getAddress(), "an address belongs to one variable, not to a list");
        } else if (type.holdsInstance()) {
            throw Code.DECLARATION.at(declaration.getAddress(), "an instance of a block cannot have an address");
        }
    }

    /** Which global it stands for is known only once a unit is chosen, so it must agree with each of that name. */
    private Field external(Name name, Project.Declared declared, boolean readOnly) {
        Project project = scope.project();
        List<Deferred<Field>> globals = project.globals.getOrDefault(Project.key(name), List.of());
        Field.Access access = readOnly ? Field.Access.READ_ONLY : Field.Access.WRITABLE;
        List<Initial> initial = declared.initial();
        if (globals.isEmpty()) {
            project.missing.add(Project.key(name));
        }
        for (Deferred<Field> candidate : globals) {
            Field global = candidate.get(name);
            project.links.putIfAbsent(name, global.source());
            if (!Types.modelled(global.type()).sameAs(declared.type())) {
                throw Code.EXTERNAL.at(
                        name,
                        "%s is %s here, but the global at %s is %s",
                        name.getText(),
                        declared.type().name(),
                        global.source(),
                        global.type().name());
            } else if (global.access() != Field.Access.WRITABLE) {
                access = globals.size() == 1 ? global.access() : Field.Access.READ_ONLY;
                initial = global.initial();
            }
        }
        return field(
                name, Field.Kind.EXTERNAL, access, new Project.Declared(declared.type(), initial), Optional.empty());
    }

    Field member(Name name, Declaration declaration) {
        return guarded(name, Field.Kind.LOCAL, () -> {
            if (declaration.getEdge() != null) {
                throw Code.DECLARATION.at(name, "a member of a structure cannot detect edges");
            }
            Types types = new Types(scope);
            return plain(name, Field.Kind.LOCAL, types.declared(declaration.getType(), declaration.getInitial(), ""));
        });
    }

    Field result(Pou function) {
        return guarded(function.getName(), Field.Kind.OUTPUT, () -> {
            Project.Declared declared = new Types(scope).declared(function.getResult(), null, "");
            if (declared.type().holdsInstance()) {
                throw Code.DECLARATION.at(function.getResult(), "a function cannot return an instance of a block");
            }
            return plain(function.getName(), Field.Kind.OUTPUT, declared);
        });
    }

    Field instance(ProgramInstance instance) {
        Project project = scope.project();
        Name type = instance.getType();
        return guarded(instance.getName(), Field.Kind.LOCAL, () -> {
            Definition program = project.unit(type.getText())
                    .filter(unit -> unit.kind() == Routine.Kind.PROGRAM)
                    .orElseThrow(() -> project.unknown(
                            Code.UNKNOWN_TYPE,
                            type,
                            "there is no PROGRAM named %s",
                            () -> project.unitNames(Routine.Kind.PROGRAM)));
            return plain(instance.getName(), Field.Kind.LOCAL, new Project.Declared(program.use(type), List.of()))
                    .with(Field.Retention.of(
                            Stream.ofNullable(instance.getRetention()).toList()));
        });
    }

    private Field guarded(EObject name, Field.Kind kind, Supplier<Field> resolver) {
        try {
            return resolver.get();
        } catch (InputException failure) {
            return Field.of(
                    Spans.text(name),
                    Spans.of(name),
                    kind,
                    scope.project().problems.unmodelled(failure));
        }
    }

    private static Field plain(Name name, Field.Kind kind, Project.Declared declared) {
        return field(name, kind, Field.Access.WRITABLE, declared, Optional.empty());
    }

    private static Field field(
            EObject name,
            Field.Kind kind,
            Field.Access access,
            Project.Declared declared,
            Optional<DirectAddress> address) {
        return new Field(Spans.text(name), Spans.of(name), kind, access, declared.type(), declared.initial(), address);
    }
}
