package org.tactus.tests.smv;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Random expressions of SMV, each with its text and with its meaning in plain Java. Values are held as they are spelt. The text has
 * only the brackets that NuSMV's precedence needs.
 */
final class RandomTerms {
    /** What an expression yields. Both kinds of word have three bits. */
    enum Sort {
        TRUTH,
        NUMBER,
        SYMBOL,
        UNSIGNED,
        SIGNED
    }

    /** The higher the level, the tighter its outermost operator binds. */
    record Term(String text, int level, Function<Map<String, String>, String> meaning) {
        String in(Map<String, String> values) {
            return meaning.apply(values);
        }

        int number(Map<String, String> values) {
            return Integer.parseInt(in(values));
        }

        boolean holds(Map<String, String> values) {
            return in(values).equals("TRUE");
        }

        String at(int least) {
            return level < least ? "(" + text + ")" : text;
        }
    }

    /** A set, or one value. */
    record Members(String text, Function<Map<String, String>, List<String>> meaning) {}

    /** A variable, or the next value of one. */
    record Leaf(String name, Sort sort) {}

    static final List<String> SYMBOLS = List.of("red", "green", "blue", "1");
    private static final int ATOM = 20;

    private final Random random;
    private final List<Leaf> leaves;

    RandomTerms(Random random, List<Leaf> leaves) {
        this.random = random;
        this.leaves = leaves;
    }

    private <T> T oneOf(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }

    Term term(Sort sort, int depth) {
        if (depth == 0 || random.nextInt(6) == 0) {
            return leaf(sort);
        } else if (sort == Sort.SYMBOL || random.nextInt(6) == 0) {
            return choice(term(Sort.TRUTH, depth - 1), term(sort, depth - 1), term(sort, depth - 1));
        }
        return switch (sort) {
            case TRUTH -> random.nextBoolean() ? logic(depth - 1) : comparison(depth - 1);
            case NUMBER -> random.nextBoolean() ? arithmetic(sort, depth - 1) : function(depth - 1);
            default -> random.nextBoolean() ? arithmetic(sort, depth - 1) : bits(sort, depth - 1);
        };
    }

    private Term leaf(Sort sort) {
        List<Leaf> fitting = leaves.stream().filter(leaf -> leaf.sort() == sort).toList();
        if (!fitting.isEmpty() && random.nextInt(4) > 0) {
            String name = oneOf(fitting).name();
            return new Term(name, ATOM, values -> values.get(name));
        }
        int bits = random.nextInt(8);
        return switch (sort) {
            case TRUTH -> constant(spell(bits < 4), spell(bits < 4));
            case NUMBER -> constant("" + (bits - 3), "" + (bits - 3));
            case SYMBOL -> constant(SYMBOLS.get(bits % 3), SYMBOLS.get(bits % 3));
            case UNSIGNED -> constant("0ud3_" + bits, wrap(sort, bits));
            default -> constant("0so_" + bits, wrap(sort, bits));
        };
    }

    static Term constant(String text, String value) {
        return new Term(text, ATOM, values -> value);
    }

    private static String spell(boolean truth) {
        return truth ? "TRUE" : "FALSE";
    }

    private static String wrap(Sort sort, int number) {
        return "" + (sort == Sort.NUMBER ? number : sort == Sort.UNSIGNED ? number & 7 : number << 29 >> 29);
    }

    private static Term infix(
            Term left, String operator, int level, Term right, Function<Map<String, String>, String> meaning) {
        int rightwards = operator.equals("->") ? 1 : 0;
        return new Term(
                left.at(level + rightwards) + " " + operator + " " + right.at(level + 1 - rightwards), level, meaning);
    }

    private Term choice(Term condition, Term one, Term other) {
        Function<Map<String, String>, String> meaning = values -> (condition.holds(values) ? one : other).in(values);
        if (random.nextBoolean()) {
            return new Term(condition.at(4) + " ? " + one.text() + " : " + other.at(3), 3, meaning);
        }
        return new Term(
                "case %s : %s; TRUE : %s; esac".formatted(condition.text(), one.text(), other.text()), ATOM, meaning);
    }

    private Term logic(int depth) {
        Term p = term(Sort.TRUTH, depth);
        Term q = term(Sort.TRUTH, depth);
        return switch (random.nextInt(7)) {
            case 0 -> new Term("!" + p.at(ATOM), ATOM, values -> spell(!p.holds(values)));
            case 1 -> infix(p, "&", 5, q, values -> spell(p.holds(values) && q.holds(values)));
            case 2 -> infix(p, "|", 4, q, values -> spell(p.holds(values) || q.holds(values)));
            case 3 -> infix(p, "xor", 4, q, values -> spell(p.holds(values) != q.holds(values)));
            case 4 -> infix(p, "xnor", 4, q, values -> spell(p.holds(values) == q.holds(values)));
            case 5 -> infix(p, "<->", 2, q, values -> spell(p.holds(values) == q.holds(values)));
            default -> infix(p, "->", 1, q, values -> spell(!p.holds(values) || q.holds(values)));
        };
    }

    private Term comparison(int depth) {
        Sort sort = oneOf(List.of(Sort.values()));
        Term x = term(sort, depth);
        Term y = term(sort == Sort.SYMBOL && random.nextInt(3) == 0 ? Sort.NUMBER : sort, depth);
        Members set = members(sort, depth);
        return switch (random.nextInt(sort == Sort.TRUTH || sort == Sort.SYMBOL ? 3 : 7)) {
            case 0 -> infix(x, "=", 7, y, values -> spell(x.in(values).equals(y.in(values))));
            case 1 -> infix(x, "!=", 7, y, values -> spell(!x.in(values).equals(y.in(values))));
            case 2 ->
                new Term(
                        x.at(8) + " in " + set.text(),
                        8,
                        values -> spell(set.meaning().apply(values).contains(x.in(values))));
            case 3 -> infix(x, "<", 7, y, values -> spell(x.number(values) < y.number(values)));
            case 4 -> infix(x, "<=", 7, y, values -> spell(x.number(values) <= y.number(values)));
            case 5 -> infix(x, ">", 7, y, values -> spell(x.number(values) > y.number(values)));
            default -> infix(x, ">=", 7, y, values -> spell(x.number(values) >= y.number(values)));
        };
    }

    private Term arithmetic(Sort sort, int depth) {
        Term x = term(sort, depth);
        Term y = term(sort, depth);
        String zero = sort == Sort.NUMBER ? "0" : sort == Sort.SIGNED ? "0sd3_0" : "0ud3_0";
        Term divisor = new Term(
                "%s = %s ? %s : %s".formatted(y.at(8), zero, zero.replaceFirst("0$", "2"), y.at(3)),
                3,
                values -> y.number(values) == 0 ? "2" : y.in(values));
        return switch (random.nextInt(6)) {
            case 0 -> infix(x, "+", 12, y, values -> wrap(sort, x.number(values) + y.number(values)));
            case 1 -> infix(x, "-", 12, y, values -> wrap(sort, x.number(values) - y.number(values)));
            case 2 -> infix(x, "*", 13, y, values -> wrap(sort, x.number(values) * y.number(values)));
            case 3 -> infix(x, "/", 13, divisor, values -> wrap(sort, x.number(values) / divisor.number(values)));
            case 4 -> infix(x, "mod", 13, divisor, values -> wrap(sort, x.number(values) % divisor.number(values)));
            default -> new Term("- " + x.at(ATOM), ATOM, values -> wrap(sort, -x.number(values)));
        };
    }

    private Term function(int depth) {
        Term x = term(Sort.NUMBER, depth);
        Term y = term(Sort.NUMBER, depth);
        Term p = term(Sort.TRUTH, depth);
        Term word = term(random.nextBoolean() ? Sort.SIGNED : Sort.UNSIGNED, depth);
        return switch (random.nextInt(5)) {
            case 0 -> call("abs(%s)", values -> "" + Math.abs(x.number(values)), x);
            case 1 -> call("min(%s, %s)", values -> "" + Math.min(x.number(values), y.number(values)), x, y);
            case 2 -> call("max(%s, %s)", values -> "" + Math.max(x.number(values), y.number(values)), x, y);
            case 3 ->
                call(
                        "count(%s, bool(%s))",
                        values -> "" + ((p.holds(values) ? 1 : 0) + (x.number(values) != 0 ? 1 : 0)), p, x);
            default -> call("toint(%s)", word::in, word);
        };
    }

    private static Term call(String pattern, Function<Map<String, String>, String> meaning, Term... arguments) {
        return new Term(pattern.formatted(Stream.of(arguments).map(Term::text).toArray()), ATOM, meaning);
    }

    private Term bits(Sort sort, int depth) {
        Term v = term(sort, depth);
        Term w = term(sort, depth);
        Term u = term(Sort.UNSIGNED, depth);
        Term distance = call("(%s)[2:1]", values -> "" + (u.number(values) >> 1), u);
        String cast = sort == Sort.SIGNED ? "signed" : "unsigned";
        return switch (random.nextInt(7)) {
            case 0 -> infix(v, "&", 5, w, values -> wrap(sort, v.number(values) & w.number(values)));
            case 1 -> infix(v, "->", 1, w, values -> wrap(sort, ~v.number(values) | w.number(values)));
            case 2 -> infix(v, "<<", 11, distance, values -> wrap(sort, v.number(values) << distance.number(values)));
            case 3 -> infix(v, ">>", 11, distance, values -> wrap(sort, v.number(values) >> distance.number(values)));
            case 4 ->
                call(
                        cast + "(((%s) :: (%s))[4:2])",
                        values -> wrap(sort, v.number(values) << 1 | (w.number(values) & 7) >> 2),
                        v,
                        w);
            case 5 ->
                call(
                        "extend(resize(%s, 2), 1)",
                        values -> ""
                                + (sort == Sort.SIGNED
                                        ? (v.number(values) < 0 ? -2 : 0) + (v.number(values) & 1)
                                        : v.number(values) & 3),
                        v);
            default -> call(cast + "(%s)", values -> wrap(sort, u.number(values)), u);
        };
    }

    /** Its text needs no brackets after "in". */
    Members members(Sort sort, int depth) {
        int kind = depth == 0 ? 0 : random.nextInt(6);
        if (kind < 2) {
            Term one = term(sort, depth);
            return new Members(one.at(ATOM), values -> List.of(one.in(values)));
        } else if (kind == 2 && sort == Sort.NUMBER) {
            int low = random.nextInt(3) - 1;
            return new Members(low + ".." + (low + 2), values -> List.of("" + low, "" + (low + 1), "" + (low + 2)));
        }
        Members one = members(sort, depth - 1);
        Members other = members(sort, depth - 1);
        if (kind == 3) {
            Term condition = term(Sort.TRUTH, depth - 1);
            return new Members(
                    "case %s : %s; !(%1$s) : %s; esac".formatted(condition.text(), one.text(), other.text()),
                    values -> (condition.holds(values) ? one : other).meaning().apply(values));
        }
        return new Members(
                (kind == 4 ? "%s union %s" : "{%s, %s}").formatted(one.text(), other.text()),
                values -> Stream.concat(one.meaning().apply(values).stream(), other.meaning().apply(values).stream())
                        .toList());
    }
}
