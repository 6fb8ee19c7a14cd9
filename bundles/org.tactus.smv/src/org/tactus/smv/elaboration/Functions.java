package org.tactus.smv.elaboration;

import java.util.List;
import java.util.Map;
import org.tactus.language.Suggestions;
import org.tactus.language.xtext.Spans;
import org.tactus.model.InputException;
import org.tactus.model.program.Operator;
import org.tactus.smv.grammar.ast.AstPackage;
import org.tactus.smv.grammar.ast.Name;
import org.tactus.smv.kernel.Algebra;
import org.tactus.smv.kernel.Limits;
import org.tactus.smv.kernel.Term;
import org.tactus.smv.kernel.Type;

/** The built-in functions. */
public final class Functions {
    /** The parameters of each. */
    public static final Map<String, String> SIGNATURES = Map.ofEntries(
            Map.entry("abs", "x"),
            Map.entry("bool", "x"),
            Map.entry("count", "p, ..."),
            Map.entry("extend", "word, bits"),
            Map.entry("floor", "x"),
            Map.entry("max", "x, y"),
            Map.entry("min", "x, y"),
            Map.entry("resize", "word, width"),
            Map.entry("sizeof", "word"),
            Map.entry("swconst", "value, width"),
            Map.entry("toint", "x"),
            Map.entry("uwconst", "value, width"),
            Map.entry("word1", "p"));

    private final Algebra algebra;
    private final Operators operators;

    Functions(Algebra algebra, Operators operators) {
        this.algebra = algebra;
        this.operators = operators;
    }

    Term call(Name call, List<Operand> arguments) {
        String name = call.getName();
        String signature = SIGNATURES.get(name);
        if (signature == null) {
            throw new InputException(
                    Spans.of(call, AstPackage.Literals.NAME__NAME),
                    "unknown-name",
                    "there is no function '" + name + "'"
                            + new Suggestions()
                                    .hint(
                                            name,
                                            () -> SIGNATURES.keySet().stream().sorted()));
        } else if (name.equals("count") ? arguments.isEmpty() : arguments.size() != signature.split(",").length) {
            throw Problems.error(call, "arguments", "the function is called as " + name + "(" + signature + ")");
        } else if (name.equals("count")) {
            return count(arguments);
        }
        return arguments.size() == 1 ? unary(name, arguments.get(0)) : binary(name, arguments.get(0), arguments.get(1));
    }

    private Term count(List<Operand> conditions) {
        int half = conditions.size() / 2;
        return half == 0
                ? operators.toNumber(conditions.get(0).truth())
                : algebra.apply(
                        Operator.ADD,
                        count(conditions.subList(0, half)),
                        count(conditions.subList(half, conditions.size())));
    }

    private Term unary(String name, Operand x) {
        boolean truth = x.type() instanceof Type.Truth;
        return switch (name) {
            case "toint" -> operators.toNumber(truth ? x.truth() : x.numberOrWord());
            case "bool" ->
                truth
                        ? x.truth()
                        : algebra.not(algebra.apply(Operator.EQUAL, x.numberOrWord(), operators.zeroLike(x.term())));
            case "word1" -> algebra.convert(new Type.Word(1, false), x.truth());
            case "sizeof" -> algebra.number(x.word().type().width());
            case "floor" -> x.number();
            default ->
                algebra.choose(
                        algebra.apply(Operator.LESS, x.numberOrWord(), operators.zeroLike(x.term())),
                        operators.negate(x.term()),
                        x.term());
        };
    }

    private Term binary(String name, Operand x, Operand y) {
        return switch (name) {
            case "min" -> algebra.choose(operators.order(true, x, y), x.term(), y.term());
            case "max" -> algebra.choose(operators.order(true, x, y), y.term(), x.term());
            case "extend" ->
                resize(
                        x.word(),
                        x.type().width()
                                + y.constant(0, Limits.MOST_BITS - x.type().width()));
            case "resize" -> resize(x.word(), y.width());
            default -> constant(x, new Type.Word(y.width(), name.equals("swconst")));
        };
    }

    /** A signed word keeps its sign, even when it is cut. */
    private Term resize(Term word, int width) {
        int old = word.type().width();
        Type type = new Type.Word(width, word.type().signed());
        if (!type.signed() || width >= old) {
            return algebra.convert(type, word);
        }
        Term sign = operators.bits(word, old - 1, old - 1);
        return algebra.convert(
                type, width == 1 ? sign : operators.concatenate(sign, operators.bits(word, width - 2, 0)));
    }

    private Term constant(Operand value, Type type) {
        if (!type.wrap(value.constant()).equals(value.constant())) {
            throw value.error("range", "does not fit in " + type);
        }
        return algebra.constant(type, value.constant());
    }
}
