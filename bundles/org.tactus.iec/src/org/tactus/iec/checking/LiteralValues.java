package org.tactus.iec.checking;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.tactus.iec.grammar.ast.Literal;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Enumeration;
import org.tactus.iec.tree.Limits;
import org.tactus.iec.tree.Members;
import org.tactus.iec.tree.Origin;
import org.tactus.iec.tree.Value;
import org.tactus.language.Literals;
import org.tactus.language.xtext.Spans;
import org.tactus.model.support.Format;
import org.tactus.model.support.Reals;
import org.tactus.model.support.Strings;
import org.tactus.model.support.Times;

/** Reads literals. */
record LiteralValues(Scope scope) {
    private static final Pattern REAL = Pattern.compile("[0-9_]++(\\.[0-9_]++)?+(E[+-]?\\d++)?+");

    Value of(Literal literal) {
        String text = Members.key(literal.getText());
        int hash = text.indexOf('#');
        if (text.startsWith("'") || text.startsWith("\"")) {
            return string(literal, text.startsWith("'") ? Strings.NARROW : Strings.WIDE, literal.getText());
        } else if (text.equals("TRUE") || text.equals("FALSE")) {
            return text.equals("TRUE") ? Value.TRUE : Value.FALSE;
        } else if (!Character.isDigit(text.charAt(0))) {
            return typed(literal, text.substring(0, hash), text.substring(hash + 1));
        } else if ((text.contains(".") || text.contains("E"))
                && REAL.matcher(text).matches()) {
            return RealOperators.literal(Reals.DOUBLE.value(number(literal, Elementary.LREAL, text)));
        }
        return UntypedArithmetic.constant(integer(literal, text), Spans.of(literal));
    }

    private Value typed(Literal literal, String prefix, String rest) {
        String name =
                Times.withPrefix(prefix).map(kind -> Elementary.of(kind).name()).orElse(prefix);
        Deferred<Project.Declared> declared =
                scope.standard() ? null : scope.project().types.get(prefix);
        if (declared != null && (name.equals(prefix) || Character.isLetter((rest + " ").charAt(0)))) {
            return ofType(literal, Types.modelled(declared.get(literal).type()).base(), rest);
        }
        Optional<DataType> type = Types.standard(name);
        if (type.isEmpty()) {
            scope.project().missing.add(name);
            String hint = scope.project().suggestions.hint(name, () -> Types.names(scope.project()));
            throw Code.UNKNOWN_TYPE.at(literal, "there is no type named %s%s", name, hint);
        }
        return ofType(literal, type.get(), rest);
    }

    private Value ofType(Literal literal, DataType type, String text) {
        String spelled = literal.getText().substring(literal.getText().indexOf('#') + 1);
        if (type instanceof Enumeration enumeration) {
            return enumerator(enumeration, literal, spelled);
        } else if (type == Elementary.BOOL && (text.equals("TRUE") || text.equals("FALSE"))) {
            return text.equals("TRUE") ? Value.TRUE : Value.FALSE;
        } else if (type instanceof DataType.Text string) {
            Value value = string(literal, string.kind(), spelled);
            return string.character() ? new Operand(value, literal, false).as(type) : value;
        }
        if (!(type instanceof Elementary elementary)) {
            throw Code.LITERAL.at(literal, "%s has no literals", type.name());
        }
        BigInteger number =
                type.isReal() || type.times().isPresent() ? number(literal, elementary, text) : integer(literal, text);
        Format format = elementary.format();
        if (!format.contains(number)) {
            String range = type == Elementary.TIME
                    ? "up to T#24d20h31m23s647ms"
                    : format.write(format.least()) + ".." + format.write(format.greatest());
            throw Code.OUT_OF_RANGE.at(
                    literal, "%s does not fit %s (%s)", Origin.of(literal).text(), type.name(), range);
        }
        return new Value.Constant(type, number);
    }

    Value enumerator(Enumeration type, EObject node, String name) {
        Supplier<Stream<String>> names = () -> type.values().stream().map(Enumeration.Named::name);
        return new Value.Constant(
                type,
                type.number(name)
                        .orElseThrow(() -> Code.UNKNOWN_MEMBER.at(
                                node,
                                "%s has no value %s%s",
                                type.name(),
                                name,
                                scope.project().suggestions.hint(name, names))));
    }

    private static BigInteger integer(Literal literal, String text) {
        return Literals.integer(text)
                .orElseThrow(() -> Code.LITERAL.at(
                        literal,
                        "%s is not a number such as 12, 1_000, 2#1010 or 16#FF",
                        Origin.of(literal).text()));
    }

    private static BigInteger number(Literal literal, Elementary type, String text) {
        String needed = switch (type) {
            case TIME -> "a time in whole milliseconds, such as T#1m30s or T#250ms";
            case LTIME -> "a time in whole nanoseconds, such as LTIME#1ms500us";
            case DATE -> "a date, such as D#2024-02-29";
            case TOD, LTOD -> "a time of day, such as " + type + "#06:30:00.5";
            case DT, LDT -> "a date and time, such as " + type + "#2024-02-29-06:30:00";
            default -> "a number that fits " + type + ", such as 1.5 or 2.0E-3";
        };
        return type.format()
                .read(text)
                .filter(number -> !type.isReal() || type.format().reals().isFinite(number))
                .orElseThrow(() -> Code.LITERAL.at(
                        literal, "%s is not %s", Origin.of(literal).text(), needed));
    }

    private static Value string(Literal literal, Strings kind, String text) {
        if (text.length() > Limits.CHARACTERS) {
            throw Code.LIMIT.at(literal, "a string can have at most %,d characters", Limits.CHARACTERS);
        }
        BigInteger number = kind.read(text)
                .orElseThrow(() -> Code.LITERAL.at(
                        literal,
                        "this string has a wrong escape after $, or a character that only a WSTRING can hold"));
        return new Value.Constant(new DataType.Text(kind, Math.max(1, kind.length(number))), number);
    }
}
