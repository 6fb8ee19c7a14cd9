package org.tactus.tests.temporal;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A small SMV model with a transition input, deadlocks and fairness, and the meaning of CTL on it. A set of states is a mask.
 * Fair cycles are found by trying every set of states, so nothing here is the engine's fixpoint.
 */
final class RandomKripke {
    private static final int STATES = 5;
    private static final int ALL = (1 << STATES) - 1;

    /** A formula, and the states in which it is true. */
    record Labelled(String text, int states) {}

    private final Random random;
    private final boolean hasInput;
    private final int initial;
    /** By the input, then by state. */
    private final int[][] successors = new int[2][STATES];

    private final List<String> fairness = new ArrayList<>();
    /** Each says whether a path may stay in a set for ever, if it takes all transitions inside it again and again. */
    private final List<IntPredicate> demands = new ArrayList<>();

    RandomKripke(Random random) {
        this.random = random;
        hasInput = random.nextBoolean();
        initial = single() | single();
        for (int state = 0; state < STATES; state++) {
            successors[0][state] = random.nextInt(8) == 0 ? 0 : single() | single();
            successors[1][state] = hasInput && random.nextBoolean() ? single() : 0;
        }
        IntStream.range(0, random.nextInt(3)).forEach(constraint -> addFairness());
    }

    private void addFairness() {
        Labelled p = atom();
        Labelled q = atom();
        int kind = random.nextInt(hasInput ? 4 : 2);
        fairness.add(List.of(
                        "JUSTICE " + p.text,
                        "COMPASSION (%s, %s)".formatted(p.text, q.text),
                        "FAIRNESS i",
                        "COMPASSION (%s, i)".formatted(p.text))
                .get(kind));
        IntPredicate takesInput = set -> members(set).anyMatch(state -> (successors[1][state] & set) != 0);
        demands.add(List.<IntPredicate>of(
                        set -> (set & p.states) != 0,
                        set -> (set & p.states) == 0 || (set & q.states) != 0,
                        takesInput,
                        takesInput.or(set -> (set & p.states) == 0))
                .get(kind));
    }

    String text() {
        String transitions = IntStream.range(0, STATES)
                .mapToObj(state -> "s = %d & (%s%s | %s & %s)"
                        .formatted(
                                state,
                                hasInput ? "!i & " : "",
                                in("next(s)", successors[0][state]),
                                hasInput ? "i" : "FALSE",
                                in("next(s)", successors[1][state])))
                .collect(Collectors.joining(" | "));
        return "MODULE main\n%sVAR s : 0..%d;\nINIT %s\nTRANS %s\n%s\n"
                .formatted(
                        hasInput ? "IVAR i : boolean;\n" : "",
                        STATES - 1,
                        in("s", initial),
                        transitions,
                        String.join("\n", fairness));
    }

    boolean holds(Labelled formula) {
        return (initial & globally(ALL) & ~formula.states) == 0;
    }

    Labelled atom() {
        int states = 1 + random.nextInt(ALL - 1);
        return new Labelled(in("s", states), states);
    }

    Labelled formula(int depth) {
        if (depth == 0) {
            return atom();
        }
        Labelled p = formula(depth - 1);
        Labelled q = formula(random.nextInt(depth));
        int notP = ~p.states & ALL;
        int notQ = ~q.states & ALL;
        return switch (random.nextInt(11)) {
            case 0 -> labelled("EX %s", p, q, before(p.states & globally(ALL)));
            case 1 -> labelled("AX %s", p, q, ~before(notP & globally(ALL)));
            case 2 -> labelled("EF %s", p, q, until(ALL, p.states));
            case 3 -> labelled("AG %s", p, q, ~until(ALL, notP));
            case 4 -> labelled("EG %s", p, q, globally(p.states));
            case 5 -> labelled("AF %s", p, q, ~globally(notP));
            case 6 -> labelled("E [ %s U %s ]", p, q, until(p.states, q.states));
            case 7 -> labelled("A [ %s U %s ]", p, q, ~(until(notQ, notP & notQ) | globally(notQ)));
            case 8 -> labelled("%s & %s", p, q, p.states & q.states);
            case 9 -> labelled("%s -> %s", p, q, notP | q.states);
            default -> labelled("!%s", p, q, notP);
        };
    }

    private static Labelled labelled(String form, Labelled p, Labelled q, int states) {
        return new Labelled("(" + form.formatted(p.text, q.text) + ")", states & ALL);
    }

    private int until(int through, int goal) {
        return reaching(through, goal & globally(ALL));
    }

    private int globally(int inside) {
        int cycles = IntStream.rangeClosed(1, ALL)
                .filter(set -> (set & ~inside) == 0 && demands.stream().allMatch(demand -> demand.test(set)))
                .filter(set -> members(set).allMatch(state -> (before(reaching(set, 1 << state)) & set) == set))
                .reduce(0, (some, more) -> some | more);
        return reaching(inside, cycles);
    }

    private int reaching(int through, int goal) {
        IntUnaryOperator step = states -> states | through & before(states);
        return IntStream.iterate(goal, step).skip(STATES).findFirst().orElseThrow();
    }

    private int before(int goal) {
        return members(ALL)
                .filter(state -> ((successors[0][state] | successors[1][state]) & goal) != 0)
                .map(state -> 1 << state)
                .sum();
    }

    private int single() {
        return 1 << random.nextInt(STATES);
    }

    private static IntStream members(int set) {
        return IntStream.range(0, STATES).filter(state -> (set >> state & 1) == 1);
    }

    private static String in(String variable, int set) {
        return set == 0
                ? "FALSE"
                : members(set)
                        .mapToObj(Integer::toString)
                        .collect(Collectors.joining(", ", "(" + variable + " in {", "})"));
    }
}
