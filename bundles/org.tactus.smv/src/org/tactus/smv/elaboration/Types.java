package org.tactus.smv.elaboration;

import java.math.BigInteger;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tactus.language.xtext.Spans;
import org.tactus.smv.grammar.ast.ArraySpec;
import org.tactus.smv.grammar.ast.BooleanSpec;
import org.tactus.smv.grammar.ast.Braces;
import org.tactus.smv.grammar.ast.Expr;
import org.tactus.smv.grammar.ast.TypeSpec;
import org.tactus.smv.grammar.ast.ValueSpec;
import org.tactus.smv.grammar.ast.WordSpec;
import org.tactus.smv.kernel.Instance;
import org.tactus.smv.kernel.Limits;
import org.tactus.smv.kernel.Type;
import org.tactus.smv.syntax.Tree;

/** Works out the types in declarations. Their bounds and widths are constant expressions. */
final class Types {
    private final Expressions expressions;

    Types(Expressions expressions) {
        this.expressions = expressions;
    }

    Type scalar(TypeSpec spec, Instance scope) {
        if (spec instanceof BooleanSpec) {
            return Type.BOOLEAN;
        } else if (spec instanceof WordSpec word) {
            return new Type.Word(expressions.operand(word.getWidth(), scope).width(), word.isSigned());
        } else if (spec instanceof ValueSpec values && !values.isProcess()) {
            if (values.getValues() instanceof Braces braces) {
                return enumeration(braces);
            } else if (Tree.of(values.getValues()) instanceof Tree.Infix range
                    && range.operator().equals("..")) {
                return expressions.operand(range, scope).term().type();
            }
        }
        throw Problems.error(
                spec,
                "type",
                "'" + Spans.text(spec) + "' is no type; write boolean, 0..7, {a, b}, word[8], an array or a module");
    }

    Entity.Array indices(ArraySpec array, Instance scope) {
        if (array.getIndex() instanceof WordSpec) {
            throw Problems.error(
                    array.getIndex(),
                    "unsupported",
                    "Tactus has no word arrays; give a range such as 0..7, which a word can index");
        }
        if (!(scalar(array.getIndex(), scope) instanceof Type.Range range)
                || !range.listed().isEmpty()) {
            throw Problems.error(array.getIndex(), "type", "the indices of an array are a range, such as 0..7");
        }
        return new Entity.Array(
                range.low(),
                range.extent().min(BigInteger.valueOf(Limits.MOST_NAMES + 1L)).intValue());
    }

    private Type enumeration(Braces braces) {
        Set<String> names = new LinkedHashSet<>();
        for (Expr element : braces.getElements()) {
            Optional<String> symbol = Library.symbolOf(element);
            String text = symbol.orElseGet(() -> Tree.of(element).text().replace(" ", ""));
            if (symbol.isPresent() || text.matches("TRUE|FALSE|[-+]?\\d{1,1000}")) {
                if (!names.add(text.matches("[-+\\d].*") ? new BigInteger(text).toString() : text)) {
                    throw Problems.error(element, "duplicate", "this enumeration lists " + text + " twice");
                }
            } else {
                throw Problems.error(
                        element,
                        "type",
                        "an enumeration lists symbols and whole numbers, and '" + text + "' is neither");
            }
        }
        expressions.algebra.limits().require(names.size() <= Limits.MOST_SYMBOLS, "this lists more than 4,096 values");
        if (names.equals(Set.of("TRUE", "FALSE"))) {
            return Type.BOOLEAN;
        } else if (names.contains("TRUE") || names.contains("FALSE")) {
            throw Problems.error(braces, "type", "TRUE and FALSE belong to boolean, and to no other enumeration");
        }
        return names.stream().allMatch(Type.Symbols::isNumber) ? numbers(names) : new Type.Symbols(List.copyOf(names));
    }

    private static Type numbers(Set<String> names) {
        List<BigInteger> listed = names.stream().map(BigInteger::new).sorted().toList();
        Type.Range range = new Type.Range(listed.get(0), listed.get(listed.size() - 1));
        return range.extent().equals(BigInteger.valueOf(listed.size()))
                ? range
                : new Type.Range(range.low(), range.high(), listed);
    }
}
