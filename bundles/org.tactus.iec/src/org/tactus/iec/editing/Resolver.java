package org.tactus.iec.editing;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.tactus.iec.grammar.ast.Argument;
import org.tactus.iec.grammar.ast.Declaration;
import org.tactus.iec.grammar.ast.EnumSpec;
import org.tactus.iec.grammar.ast.EnumValue;
import org.tactus.iec.grammar.ast.Expression;
import org.tactus.iec.grammar.ast.FieldInitializer;
import org.tactus.iec.grammar.ast.FunctionCall;
import org.tactus.iec.grammar.ast.Label;
import org.tactus.iec.grammar.ast.MemberAccess;
import org.tactus.iec.grammar.ast.Name;
import org.tactus.iec.grammar.ast.NameUse;
import org.tactus.iec.grammar.ast.Operation;
import org.tactus.iec.grammar.ast.Pou;
import org.tactus.iec.grammar.ast.ProgramInstance;
import org.tactus.iec.grammar.ast.ResourceDeclaration;
import org.tactus.iec.grammar.ast.Section;
import org.tactus.iec.grammar.ast.SimpleStatement;
import org.tactus.iec.grammar.ast.StructSpec;
import org.tactus.iec.grammar.ast.Subscript;
import org.tactus.iec.grammar.ast.TaskDeclaration;
import org.tactus.iec.grammar.ast.TypeDeclaration;
import org.tactus.iec.grammar.ast.TypeSpec;
import org.tactus.iec.grammar.ast.UnitDeclaration;
import org.tactus.iec.grammar.ast.ValueInitializer;
import org.tactus.iec.tree.Members;

/**
 * Finds what a name stands for from the trees alone. The checker gives up a statement at its first error, and at any type
 * that Tactus cannot model, but renaming must reach the names there too.
 */
final class Resolver {
    private static final Set<String> INPUT_OPERATORS =
            Set.of("S", "R", "S1", "R1", "CLK", "CU", "CD", "PV", "IN", "PT");

    private final Declared declared;

    Resolver(Declared declared) {
        this.declared = declared;
    }

    /** Several for an external, and for a value that several enumerations have. */
    List<Name> resolve(Name name) {
        EObject owner = name.eContainer();
        if (owner instanceof NameUse use) {
            return value(use);
        } else if (owner instanceof Declaration && Declared.isIn(name, "VAR_EXTERNAL")) {
            return declared.globals(name.getText());
        }
        return mention(name).or(() -> declaration(name)).stream().toList();
    }

    private Optional<Name> mention(Name name) {
        EObject owner = name.eContainer();
        String text = name.getText();
        if (owner instanceof MemberAccess access) {
            return member(access);
        } else if (owner instanceof Argument) {
            return callee(owner.eContainer().eContainer()).flatMap(callee -> declared.member(callee, text));
        } else if (owner instanceof FieldInitializer) {
            return initialized(owner.eContainer()).flatMap(shape -> declared.member(shape, text));
        } else if (owner instanceof Operation operation) {
            return declared.function(text).or(() -> input(operation));
        } else if (owner instanceof ProgramInstance program && name == program.getTask()) {
            return owner.eContainer().eContents().stream()
                    .flatMap(each -> each instanceof TaskDeclaration task ? Stream.of(task.getName()) : Stream.empty())
                    .filter(task -> task.getText().equalsIgnoreCase(text))
                    .findFirst();
        }
        boolean shared = owner instanceof TypeSpec
                || owner instanceof FunctionCall
                || owner instanceof ProgramInstance program && name == program.getType();
        return shared ? declared.shared(text) : Optional.empty();
    }

    /** Also {@code GVL.name}, and a constant that numbers a bit. */
    private Optional<Name> member(MemberAccess access) {
        String text = access.getMember().getText();
        Optional<EObject> shape = shapeOf(access.getOwner());
        if (shape.isPresent()) {
            return declared.member(shape.get(), text);
        } else if (access.getOwner() instanceof NameUse list && value(list).isEmpty()) {
            return declared.listed(text);
        }
        return declared.variable(access, text)
                .filter(bit -> bit.eContainer().eContainer() instanceof Section section
                        && section.getQualifiers().stream().anyMatch("CONSTANT"::equalsIgnoreCase));
    }

    /** A second declaration of a name stands for the first, which is how renaming sees a clash. */
    private Optional<Name> declaration(Name name) {
        EObject owner = name.eContainer();
        if (owner instanceof UnitDeclaration || owner instanceof TypeDeclaration) {
            return declared.shared(name.getText());
        } else if (owner instanceof Label) {
            return declared.label(name);
        } else if (owner instanceof EnumValue || owner.eContainer() instanceof StructSpec) {
            return declared.member(owner.eContainer(), name.getText());
        } else if (owner instanceof Declaration
                || owner instanceof ProgramInstance program && name == program.getName()) {
            return declared.variable(name, name.getText());
        }
        boolean named = owner instanceof TaskDeclaration
                || owner instanceof ResourceDeclaration resource && name == resource.getName();
        return named ? Optional.of(name) : Optional.empty();
    }

    private List<Name> value(NameUse use) {
        String text = use.getName().getText();
        if (use.eContainer() instanceof Operation operation && startsWith(operation, "JMP")) {
            return declared.label(use.getName()).stream().toList();
        }
        Optional<Name> variable = declared.variable(use, text);
        Optional<Name> preferred = Optional.empty();
        if (use.eContainer() instanceof ValueInitializer initializer) {
            preferred = initialized(initializer)
                    .filter(EnumSpec.class::isInstance)
                    .flatMap(type -> declared.member(type, text));
        } else if (isCalled(use) && variable.flatMap(declared::shapeOf).isEmpty()) {
            preferred = declared.function(text);
        }
        List<Name> values = preferred.or(() -> variable).map(List::of).orElseGet(() -> declared.enumerators(text));
        return values.isEmpty() ? declared.shared(text).stream().toList() : values;
    }

    private static boolean isCalled(NameUse use) {
        return use.eContainer() instanceof Operation operation && startsWith(operation, "CAL")
                || use.eContainer() instanceof SimpleStatement statement && statement.getArguments() != null;
    }

    private static boolean startsWith(Operation operation, String mnemonic) {
        return Members.key(operation.getOperator().getText()).matches(mnemonic + "(C|CN)?");
    }

    private Optional<Name> input(Operation operation) {
        String operator = Members.key(operation.getOperator().getText());
        return operation.getOperands().stream()
                .filter(operand -> INPUT_OPERATORS.contains(operator))
                .flatMap(operand -> shapeOf(operand).stream())
                .flatMap(block -> declared.member(block, operator).stream())
                .findFirst();
    }

    private Optional<EObject> callee(EObject call) {
        if (call instanceof FunctionCall function) {
            return declared.function(function.getFunction().getText()).map(Name::eContainer);
        } else if (call instanceof ProgramInstance program) {
            return declared.shapeOf(program.getName());
        } else if (call instanceof SimpleStatement statement) {
            return called(statement.getTarget());
        } else if (call instanceof Operation operation) {
            return operation.getOperands().isEmpty()
                    ? declared.function(operation.getOperator().getText()).map(Name::eContainer)
                    : called(operation.getOperands().get(0));
        }
        return Optional.empty();
    }

    private Optional<EObject> called(Expression target) {
        return Optional.of(target)
                .flatMap(each ->
                        each instanceof NameUse use ? value(use).stream().findFirst() : Optional.empty())
                .map(Name::eContainer)
                .filter(Pou.class::isInstance)
                .or(() -> shapeOf(target));
    }

    private Optional<EObject> shapeOf(Expression variable) {
        if (variable instanceof Subscript subscript) {
            return shapeOf(subscript.getArray());
        } else if (variable instanceof MemberAccess access) {
            return mention(access.getMember()).flatMap(declared::shapeOf);
        }
        return variable instanceof NameUse use
                ? value(use).stream().findFirst().flatMap(declared::shapeOf)
                : Optional.empty();
    }

    /** The shape of what an initializer gives a value to. */
    private Optional<EObject> initialized(EObject initializer) {
        EObject owner = initializer.eContainer();
        if (owner instanceof Declaration declaration) {
            return declared.shape(declaration.getType());
        } else if (owner instanceof TypeDeclaration type) {
            return declared.shape(type.getType());
        }
        return owner instanceof FieldInitializer field
                ? mention(field.getName()).flatMap(declared::shapeOf)
                : initialized(owner);
    }
}
