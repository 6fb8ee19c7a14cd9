package org.tactus.tests.temporal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;

/** A formula on the bits a, b and c of a step, with its meaning on an infinite word spelled out by quantifiers. */
public record RandomFormula(String operator, List<RandomFormula> operands) {
    static final List<String> NAMES = List.of("a", "b", "c");
    private static final List<String> UNARY = List.of("!", "G", "G", "F", "F", "X", "X", "Y", "Z", "H", "O");
    private static final List<String> BINARY = List.of("&", "|", "->", "<->", "xor", "U", "V", "S", "T");

    /** After so many rounds of a loop, no formula of ours can tell one round from the next. */
    private static final int ROUNDS = 5;

    /** The steps, of which those from {@code loop} on repeat for ever. */
    record Word(List<Integer> steps, int loop) {
        int period() {
            return steps.size() - loop;
        }

        int at(int time) {
            return steps.get(time < loop ? time : loop + (time - loop) % period());
        }

        /** What has not happened by then never will. */
        int horizon(int time) {
            return Math.max(time, loop + ROUNDS * period()) + period();
        }
    }

    public static RandomFormula of(Random random, int depth) {
        if (depth == 0 || random.nextInt(8) == 0) {
            return new RandomFormula(NAMES.get(random.nextInt(NAMES.size())), List.of());
        } else if (random.nextInt(5) < 3) {
            return of(random, depth - 1).under(UNARY.get(random.nextInt(UNARY.size())));
        }
        return new RandomFormula(
                BINARY.get(random.nextInt(BINARY.size())), List.of(of(random, depth - 1), of(random, depth - 1)));
    }

    RandomFormula under(String unary) {
        return new RandomFormula(unary, List.of(this));
    }

    boolean holds(Word word) {
        return meaning(word).test(0);
    }

    IntPredicate meaning(Word word) {
        if (operands.isEmpty()) {
            return t -> (word.at(t) >> NAMES.indexOf(operator) & 1) == 1;
        }
        IntPredicate p = operands.get(0).meaning(word);
        IntPredicate q = operands.size() == 1 ? p : operands.get(1).meaning(word);
        IntPredicate meaning = switch (operator) {
            case "!" -> p.negate();
            case "&" -> p.and(q);
            case "|" -> p.or(q);
            case "->" -> p.negate().or(q);
            case "<->" -> t -> p.test(t) == q.test(t);
            case "xor" -> t -> p.test(t) != q.test(t);
            default -> temporal(p, q, word);
        };
        Map<Integer, Boolean> known = new HashMap<>();
        return t -> known.computeIfAbsent(t, meaning::test);
    }

    private IntPredicate temporal(IntPredicate p, IntPredicate q, Word word) {
        return switch (operator) {
            case "X" -> t -> p.test(t + 1);
            case "Y" -> t -> t > 0 && p.test(t - 1);
            case "Z" -> t -> t == 0 || p.test(t - 1);
            case "F" -> until(t -> true, p, word);
            case "G" -> until(t -> true, p.negate(), word).negate();
            case "U" -> until(p, q, word);
            case "V" -> until(p.negate(), q.negate(), word).negate();
            case "O" -> since(t -> true, p);
            case "H" -> since(t -> true, p.negate()).negate();
            case "S" -> since(p, q);
            default -> since(p.negate(), q.negate()).negate();
        };
    }

    private static IntPredicate until(IntPredicate p, IntPredicate q, Word word) {
        return now -> {
            int t = now;
            while (t < word.horizon(now) && !q.test(t) && p.test(t)) {
                t++;
            }
            return q.test(t);
        };
    }

    private static IntPredicate since(IntPredicate p, IntPredicate q) {
        return now -> {
            int t = now;
            while (t > 0 && !q.test(t) && p.test(t)) {
                t--;
            }
            return q.test(t);
        };
    }

    @Override
    public String toString() {
        return switch (operands.size()) {
            case 0 -> operator;
            case 1 -> "(" + operator + " " + operands.get(0) + ")";
            default -> "(" + operands.get(0) + " " + operator + " " + operands.get(1) + ")";
        };
    }
}
