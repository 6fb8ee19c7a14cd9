package org.tactus.iec.editing;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.tactus.iec.grammar.ast.Argument;
import org.tactus.iec.grammar.ast.ArgumentList;
import org.tactus.iec.grammar.ast.Binary;
import org.tactus.iec.grammar.ast.Body;
import org.tactus.iec.grammar.ast.CaseStatement;
import org.tactus.iec.grammar.ast.Declaration;
import org.tactus.iec.grammar.ast.ForStatement;
import org.tactus.iec.grammar.ast.Guarded;
import org.tactus.iec.grammar.ast.InstructionList;
import org.tactus.iec.grammar.ast.Line;
import org.tactus.iec.grammar.ast.Literal;
import org.tactus.iec.grammar.ast.MemberAccess;
import org.tactus.iec.grammar.ast.Name;
import org.tactus.iec.grammar.ast.NameUse;
import org.tactus.iec.grammar.ast.Operation;
import org.tactus.iec.grammar.ast.Pou;
import org.tactus.iec.grammar.ast.RepeatStatement;
import org.tactus.iec.grammar.ast.Section;
import org.tactus.iec.grammar.ast.SimpleStatement;
import org.tactus.iec.grammar.ast.Source;
import org.tactus.iec.grammar.ast.Subscript;
import org.tactus.iec.grammar.ast.WhileStatement;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.Members;
import org.tactus.language.editing.Edit;
import org.tactus.language.editing.Fix;
import org.tactus.language.editing.Lines;
import org.tactus.language.xtext.Spans;
import org.tactus.model.Diagnostic;

/** The quick fixes that declare what is missing: a variable, an instance, an external or a label. */
final class Fixes {
    private static final String INDENT = "    ";

    /** The standard blocks that a member gives away. */
    private static final Map<String, List<String>> BLOCKS = Map.of(
            "IN", List.of("TON", "TOF", "TP"),
            "PT", List.of("TON", "TOF", "TP"),
            "ET", List.of("TON", "TOF", "TP"),
            "CLK", List.of("R_TRIG", "F_TRIG"),
            "CU", List.of("CTU", "CTUD"),
            "CD", List.of("CTD", "CTUD"),
            "PV", List.of("CTU", "CTD"),
            "CV", List.of("CTU", "CTD"),
            "S1", List.of("SR"),
            "R1", List.of("RS"));

    private final Diagnostic problem;
    private final Pou unit;
    private final Name name;
    private final String text;

    private Fixes(Diagnostic problem, Pou unit, Name name) {
        this.problem = problem;
        this.unit = unit;
        this.name = name;
        text = Spans.file(unit).text();
    }

    static Stream<Fix> of(Diagnostic problem, EObject node) {
        Pou unit = EcoreUtil2.getContainerOfType(node, Pou.class);
        if (unit == null || !(node instanceof Name name) || !(node.eContainer() instanceof NameUse use)) {
            return Stream.empty();
        }
        Fixes fixes = new Fixes(problem, unit, name);
        if (Code.UNKNOWN_LABEL.describes(problem)) {
            return Stream.of(fixes.label());
        }
        return Code.UNKNOWN_NAME.describes(problem) && EcoreUtil2.getContainerOfType(use, Body.class) != null
                ? fixes.variable(use)
                : Stream.empty();
    }

    private Fix label() {
        int end = Spans.of(unit).end() - ("END_" + unit.getKind()).length();
        return new Fix(
                problem,
                "Add the label " + name.getText() + " at the end of "
                        + unit.getName().getText(),
                Lines.insertAbove(text, end, name.getText() + ":"));
    }

    private Stream<Fix> variable(NameUse use) {
        Declared declared = new Declared(List.of((Source) unit.eContainer()));
        if (problem.message().contains("VAR_EXTERNAL")) {
            return declared.globals(name.getText()).stream()
                    .limit(1)
                    .flatMap(global -> typeOf(global).stream())
                    .map(type -> declare("VAR_EXTERNAL", type));
        } else if (declared.shared(name.getText()).isPresent()) {
            return Stream.empty();
        }
        List<String> blocks = membersUsed()
                .flatMap(member -> BLOCKS.getOrDefault(member, List.of()).stream())
                .distinct()
                .toList();
        if (!blocks.isEmpty() || membersUsed().findAny().isPresent()) {
            return blocks.stream().map(block -> declare("VAR", block));
        }
        boolean indexed = use.eContainer() instanceof Subscript subscript && subscript.getArray() == use;
        List<String> types = partners(indexed ? use.eContainer() : use)
                .flatMap(partner -> guess(partner, declared).stream())
                .findFirst()
                .map(List::of)
                .orElse(List.of("BOOL", "INT"));
        return types.stream()
                .map(type -> indexed ? "ARRAY [0..9] OF " + type : type)
                .flatMap(type -> Stream.of("VAR", isWritten(use) ? "VAR_OUTPUT" : "VAR_INPUT")
                        .map(section -> declare(section, type)));
    }

    /** The members and parameters that the body names on the unknown variable. */
    private Stream<String> membersUsed() {
        return EcoreUtil2.getAllContentsOfType(unit.getBody(), NameUse.class).stream()
                .filter(use -> use.getName().getText().equalsIgnoreCase(name.getText()))
                .map(EObject::eContainer)
                .flatMap(owner -> owner instanceof MemberAccess access
                        ? Stream.of(access.getMember())
                        : owner.eContents().stream()
                                .flatMap(part -> part instanceof ArgumentList list
                                        ? list.getArguments().stream()
                                        : Stream.empty())
                                .filter(argument -> argument.getName() != null)
                                .map(Argument::getName))
                .map(member -> Members.key(member.getText()));
    }

    private static boolean isWritten(NameUse use) {
        return use.eContainer() instanceof SimpleStatement statement && statement.getTarget() == use
                || use.eContainer() instanceof ForStatement loop && loop.getCounter() == use
                || use.eContainer() instanceof Argument argument && argument.isOutput()
                || use.eContainer() instanceof Operation operation && is(operation, "STN?|S|R");
    }

    /** The nodes that are likely to have the same type as this one, the likeliest first. */
    private static Stream<? extends EObject> partners(EObject use) {
        EObject owner = use.eContainer();
        if (owner instanceof Operation operation && owner.eContainer() instanceof InstructionList list) {
            List<Line> lines = list.getLines();
            int index = lines.indexOf(operation);
            int next = index + (is(operation, "LDN?") ? 1 : -1);
            Stream<Line> near = 0 <= next && next < lines.size() ? Stream.of(lines.get(next)) : Stream.empty();
            return is(operation, "S|R")
                    ? Stream.of(owner)
                    : near.flatMap(line -> Stream.concat(
                            Stream.of(line).filter(each -> next < index || !is(each, "GT|GE|EQ|NE|LE|LT")),
                            line.eContents().stream()));
        } else if (isConditional(owner)
                || owner instanceof CaseStatement
                || owner instanceof Argument
                || owner instanceof Subscript) {
            return Stream.of(owner);
        }
        return owner.eContents().stream().filter(other -> other != use);
    }

    private Optional<String> guess(EObject node, Declared declared) {
        if (node instanceof NameUse use) {
            return declared.variable(use, use.getName().getText()).flatMap(Fixes::typeOf);
        } else if (node instanceof Argument argument && argument.getName() != null) {
            return new Resolver(declared)
                    .resolve(argument.getName()).stream().findFirst().flatMap(Fixes::typeOf);
        } else if (node instanceof MemberAccess access) {
            return new Resolver(declared)
                    .resolve(access.getMember()).stream().findFirst().flatMap(Fixes::typeOf);
        } else if (node instanceof Literal literal) {
            return Optional.of(typeOf(Members.key(literal.getText())));
        } else if (node instanceof Binary binary) {
            return binary.getOperator().matches("[<>=]+")
                    ? Optional.of("BOOL")
                    : guess(binary.getLeft(), declared).or(() -> guess(binary.getRight(), declared));
        } else if (isConditional(node) || is(node, "S|R|GT|GE|EQ|NE|LE|LT|JMPCN?")) {
            return Optional.of("BOOL");
        }
        return node instanceof CaseStatement ? Optional.of("INT") : Optional.empty();
    }

    private static boolean isConditional(EObject node) {
        return node instanceof Guarded || node instanceof WhileStatement || node instanceof RepeatStatement;
    }

    private static String typeOf(String literal) {
        if (literal.equals("TRUE") || literal.equals("FALSE")) {
            return "BOOL";
        } else if (literal.matches("[A-Z_]\\w*#.*")) {
            return literal.startsWith("T#") ? "TIME" : literal.substring(0, literal.indexOf('#'));
        }
        return literal.contains("#") ? "WORD" : "INT";
    }

    private static Optional<String> typeOf(Name variable) {
        return variable.eContainer() instanceof Declaration declaration
                ? Optional.of(Spans.oneLine(declaration.getType()))
                : Optional.empty();
    }

    private static boolean is(EObject node, String operators) {
        return node instanceof Operation operation
                && Members.key(operation.getOperator().getText()).matches(operators);
    }

    /** At the end of the last plain section of this kind, or in a new one. */
    private Fix declare(String kind, String type) {
        Optional<Section> section = unit.getSections().stream()
                .filter(each -> each.getKind().equalsIgnoreCase(kind)
                        && each.getQualifiers().isEmpty())
                .reduce((first, last) -> last);
        String plain = INDENT + name.getText() + " : " + type + ";";
        Edit edit;
        if (section.isPresent()) {
            String line = section.get().getDeclarations().stream()
                    .reduce((first, last) -> last)
                    .flatMap(last -> below(last, type))
                    .orElse(plain);
            edit = Lines.insertAbove(text, Spans.of(section.get()).end() - "END_VAR".length(), line);
        } else {
            EObject last = unit.getSections().isEmpty()
                    ? unit.getResult() == null ? unit.getName() : unit.getResult()
                    : unit.getSections().get(unit.getSections().size() - 1);
            edit = after(Spans.of(last).end(), kind + "\n" + plain + "\nEND_VAR");
        }
        return new Fix(problem, "Declare " + name.getText() + " : " + type + " in " + kind, edit);
    }

    /** Lines up with a declaration that starts its line. */
    private Optional<String> below(Declaration last, String type) {
        String before = Lines.before(text, Spans.of(last).offset());
        int colon = Spans.text(last).lines().findFirst().orElse("").indexOf(':');
        return Optional.of(before + name.getText()
                        + " ".repeat(Math.max(1, colon - name.getText().length())) + ": " + type + ";")
                .filter(line -> before.isBlank());
    }

    /** A comment that ends on this line stays on it. */
    private Edit after(int offset, String lines) {
        int end = Lines.end(text, offset);
        boolean onlyComment = text.substring(offset, end).matches("\\s*(//.*|\\(\\*[^*]*\\*\\)\\s*)?");
        return Edit.insert(onlyComment ? end : offset, ("\n" + lines).replace("\n", Lines.delimiter(text)));
    }
}
