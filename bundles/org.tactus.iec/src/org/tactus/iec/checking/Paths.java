package org.tactus.iec.checking;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.tactus.iec.grammar.ast.Address;
import org.tactus.iec.grammar.ast.BitAccess;
import org.tactus.iec.grammar.ast.Expression;
import org.tactus.iec.grammar.ast.MemberAccess;
import org.tactus.iec.grammar.ast.Name;
import org.tactus.iec.grammar.ast.NameUse;
import org.tactus.iec.grammar.ast.PartAccess;
import org.tactus.iec.grammar.ast.Subscript;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.Constants;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.DirectAddress;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Members;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Path;
import org.tactus.iec.tree.Routine;
import org.tactus.iec.tree.Value;
import org.tactus.language.xtext.Spans;
import org.tactus.model.InputException;
import org.tactus.model.Span;
import org.tactus.model.support.Interval;

/** Resolves variables and their parts, and knows which may be written. */
record Paths(Scope scope) {
    static DirectAddress address(Address address) {
        return DirectAddress.parse(address.getText())
                .orElseThrow(() -> Code.ADDRESS.at(
                        address,
                        "%s is not an address such as %%IX0.0, %%QW2 or %%MD10",
                        Origin.of(address).text()));
    }

    Path of(Expression expression) {
        scope.project().depth.enter(1, expression);
        try {
            Path path = resolve(expression);
            Types.modelled(path.type());
            return path;
        } finally {
            scope.project().depth.leave(1);
        }
    }

    private Path resolve(Expression expression) {
        if (expression instanceof NameUse use) {
            Optional<Field> field = scope.variable(use.getName()).or(() -> scope.program(use.getName()));
            return new Path.Whole(field.orElseThrow(() -> unknown(use.getName())));
        } else if (expression instanceof MemberAccess access) {
            return isList(access.getOwner()) ? listed(access.getMember()) : member(of(access.getOwner()), access);
        } else if (expression instanceof Subscript subscript) {
            return element(of(subscript.getArray()), subscript);
        } else if (expression instanceof BitAccess access) {
            return bit(
                    of(access.getOwner()),
                    access,
                    Initializers.constant(new Expressions(scope).operand(access.getBit())));
        } else if (expression instanceof PartAccess access) {
            return part(of(access.getOwner()), access);
        } else if (expression instanceof Address address) {
            return direct(address);
        }
        throw Code.NOT_WRITABLE.at(
                expression,
                "a variable is needed here, and %s is none",
                Origin.of(expression).text());
    }

    private boolean isList(Expression owner) {
        return owner instanceof NameUse use
                && !scope.hasVariable(use.getName())
                && scope.project().lists.contains(Project.key(use.getName()));
    }

    /** {@code GVL.name}, which a local of the same name does not hide. */
    private Path listed(Name name) {
        Project project = scope.project();
        return new Path.Whole(project.listed
                .scope()
                .variable(name)
                .orElseThrow(() ->
                        project.unknown(Code.UNKNOWN_MEMBER, name, "no global list has %s", project.listed::names)));
    }

    private InputException unknown(Name name) {
        Project project = scope.project();
        Optional<Definition> unit = project.unit(name.getText());
        if (unit.isPresent()) {
            return Code.UNKNOWN_NAME.at(
                    name,
                    "%s is a %s, not a variable or an instance",
                    name.getText(),
                    unit.get().kind());
        } else if (project.globals.containsKey(Project.key(name))) {
            return Code.UNKNOWN_NAME.at(name, "the global %s must be named in VAR_EXTERNAL first", name.getText());
        }
        return project.unknown(
                Code.UNKNOWN_NAME,
                name,
                "%s is not declared",
                () -> Stream.concat(
                        scope.variables().names(),
                        project.enumerators.values().stream()
                                .flatMap(owners -> owners.values().stream())
                                .map(Name::getText)));
    }

    private static Path direct(Address syntax) {
        DirectAddress address = address(syntax);
        if (!address.isComplete()) {
            throw Code.ADDRESS.at(syntax, "%s can stand only in a declaration", address);
        }
        return new Path.Whole(bare(address, Spans.of(syntax)));
    }

    static Field bare(DirectAddress address, Span use) {
        return new Field(
                address.toString(),
                use,
                Field.Kind.LOCAL,
                Field.Access.WRITABLE,
                address.type(),
                List.of(),
                Optional.of(address));
    }

    private Path member(Path owner, MemberAccess access) {
        if (owner.type().base().isNumber()) {
            Optional<BigInteger> number = scope.variable(access.getMember())
                    .filter(field -> field.type().base().isNumber())
                    .flatMap(field -> Constants.of(new Value.Read(field)));
            if (number.isPresent()) {
                return bit(owner, access, number.get());
            }
        }
        if (!(owner.type() instanceof DataType.Composite composite)) {
            throw Code.UNKNOWN_MEMBER.at(
                    access.getMember(),
                    "%s is %s, which has no members",
                    owner.text(),
                    owner.type().name());
        }
        return new Path.Member(owner, member(composite, access.getMember()));
    }

    Field member(DataType.Composite type, Name name) {
        Optional<Field> field = type.members().find(name.getText());
        if (field.isEmpty() || field.get().kind() == Field.Kind.PRIVATE) {
            String hint = scope.project()
                    .suggestions
                    .hint(name.getText(), () -> visible(type).map(Field::name));
            if (hint.isEmpty() && type instanceof Routine block && block.standard()) {
                hint = visible(type).map(Field::name).collect(Collectors.joining(", ", "; it has ", ""));
            }
            throw Code.UNKNOWN_MEMBER.at(name, "%s has no member %s%s", type.name(), name.getText(), hint);
        } else if (!isVisible(field.get())) {
            throw Code.UNKNOWN_MEMBER.at(name, "%s exists only inside %s, while it runs", name.getText(), type.name());
        }
        scope.project().links.put(name, field.get().source());
        return field.get();
    }

    /** The members that code outside can read. */
    static Stream<Field> visible(DataType.Composite type) {
        return type.members().all().stream().filter(Paths::isVisible);
    }

    private static boolean isVisible(Field field) {
        return field.kind() == Field.Kind.INPUT
                || field.kind() == Field.Kind.OUTPUT
                || field.kind() == Field.Kind.LOCAL;
    }

    private Path element(Path owner, Subscript subscript) {
        if (!(owner.type() instanceof DataType.ArrayOf array)) {
            throw Code.TYPE_MISMATCH.at(
                    subscript,
                    "%s is %s, not an array",
                    owner.text(),
                    owner.type().name());
        }
        int dimensions = array.dimensions().size();
        if (subscript.getIndices().size() != dimensions) {
            throw Code.TYPE_MISMATCH.at(
                    subscript, "%s takes %s", owner.text(), dimensions == 1 ? "one index" : dimensions + " indices");
        }
        List<Path.Index> indices = new ArrayList<>();
        for (Expression expression : subscript.getIndices()) {
            Interval bounds = array.dimensions().get(indices.size());
            Value index = new Expressions(scope).operand(expression).number().value();
            Optional<BigInteger> known = Constants.of(index);
            if (known.isPresent() && !bounds.contains(known.get())) {
                throw Code.OUT_OF_RANGE.at(
                        expression, "the index %s is outside the bounds of %s (%s)", known.get(), owner.text(), bounds);
            }
            indices.add(new Path.Index(index, Origin.of(expression)));
        }
        return new Path.Element(owner, indices);
    }

    private static Path part(Path owner, PartAccess access) {
        String part = Members.key(access.getPart());
        if (!part.matches("%X?\\d{1,9}")) {
            throw Code.UNSUPPORTED.at(
                    access, "of the parts of a variable, only single bits such as .%%X3 are supported");
        }
        return bit(owner, access, new BigInteger(part.replaceAll("\\D", "")));
    }

    private static Path bit(Path owner, Expression access, BigInteger number) {
        if (!(owner.type().base() instanceof Elementary type) || !type.isNumber()) {
            throw Code.TYPE_MISMATCH.at(
                    access,
                    "%s is %s, which has no numbered bits",
                    owner.text(),
                    owner.type().name());
        }
        if (number.signum() < 0 || number.compareTo(BigInteger.valueOf(type.width())) >= 0) {
            throw Code.OUT_OF_RANGE.at(
                    access instanceof BitAccess plain ? plain.getBit() : access,
                    "the bits of %s are 0..%d",
                    type,
                    type.width() - 1);
        }
        return new Path.Bit(owner, number.intValue());
    }

    Path writable(Expression expression) {
        return writable(of(expression), expression);
    }

    static Path writable(Path path, EObject node) {
        if (path instanceof Path.Whole whole && whole.field().access() != Field.Access.WRITABLE) {
            throw Code.NOT_WRITABLE.at(
                    node,
                    "%s is %s, so it cannot be written",
                    path.text(),
                    whole.field().kind() == Field.Kind.INTERMEDIATE ? "an edge" : "CONSTANT");
        } else if (path instanceof Path.Member member) {
            if (member.owner().type() instanceof Routine block && member.field().kind() != Field.Kind.INPUT) {
                throw Code.NOT_WRITABLE.at(node, "%s is no input, so only %s can write it", path.text(), block.name());
            }
            writable(member.owner(), node);
        } else if (path instanceof Path.Element element) {
            writable(element.owner(), node);
        } else if (path instanceof Path.Bit bit) {
            writable(bit.owner(), node);
        }
        return path;
    }
}
