package org.tactus.tests.temporal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tactus.model.SourceFile;
import org.tactus.tests.Verified;
import org.tactus.tests.temporal.RandomFormula.Word;

/**
 * A system whose steps are the values of three bits, both as a graph and as source text.
 *
 * @param fair whether a word is a run that counts
 */
record RandomSystem(
        List<SourceFile> files, IntPredicate first, BiPredicate<Integer, Integer> follows, Predicate<Word> fair) {
    private static final int STEPS = 8;

    /** The input a drives b and c by a random table. There may be an assumption. */
    static RandomSystem plc(Random random, String requirements) {
        int[] table = random.ints(STEPS, 0, STEPS / 2).toArray();
        StringBuilder text = new StringBuilder("""
                PROGRAM unit
                VAR_INPUT a : BOOL; END_VAR
                VAR_OUTPUT b, c : BOOL; END_VAR
                """);
        for (int row = 0; row < STEPS; row++) {
            text.append("%s a\n%s b\n%s c\nJMPC row%d\n"
                    .formatted(test("LD", row, 0), test("AND", row, 1), test("AND", row, 2), row));
        }
        for (int row = 0; row < STEPS; row++) {
            text.append(
                    "row%d: LD %b\nST b\nLD %b\nST c\nRET\n".formatted(row, table[row] % 2 == 1, table[row] / 2 == 1));
        }
        Optional<RandomFormula> assumed = Optional.of(
                        RandomFormula.of(random, 2).under(random.nextBoolean() ? "F" : "G"))
                .filter(any -> random.nextInt(3) == 0);
        String file = assumed.map(formula -> "assume it: " + formula + ";").orElse("") + requirements;
        BiPredicate<Integer, Integer> follows = (from, to) -> to / 2 == table[from & 6 | to & 1];
        return new RandomSystem(
                Verified.files(text + "END_PROGRAM\n", file),
                step -> follows.test(0, step),
                follows,
                word -> assumed.stream().allMatch(formula -> formula.holds(word)));
    }

    /** Any graph, so it may have deadlocks. There may be justice and compassion, and the bit a may be a transition input. */
    static RandomSystem smv(Random random, String specifications) {
        boolean input = random.nextInt(4) == 0;
        int ignored = input ? 1 : 0;
        Set<Integer> first = random.ints(2, 0, STEPS)
                .mapToObj(step -> step | ignored)
                .collect(Collectors.toCollection(TreeSet::new));
        Set<Integer> edges = random.ints(10 + random.nextInt(12), 0, STEPS * STEPS)
                .mapToObj(edge -> edge | ignored)
                .collect(Collectors.toCollection(TreeSet::new));
        StringBuilder text = new StringBuilder(
                "MODULE main\n%s a : boolean;\nVAR b : boolean; c : boolean;\n".formatted(input ? "IVAR" : "VAR"));
        text.append(first.stream()
                .map(step -> cube(step, ignored, "%s"))
                .collect(Collectors.joining(" | ", "INIT ", "\n")));
        text.append(edges.stream()
                .map(edge -> cube(edge / STEPS, 0, "%s") + " & " + cube(edge % STEPS, ignored, "next(%s)"))
                .collect(Collectors.joining(" | ", "TRANS ", "\n")));
        RandomFormula p = RandomFormula.of(random, 0);
        RandomFormula q = RandomFormula.of(random, 0).under("!");
        int fairness = random.nextInt(4);
        text.append(List.of("", "", "JUSTICE " + p + " FAIRNESS " + q, "COMPASSION (" + p + ", " + q + ")")
                .get(fairness));
        Predicate<Word> often = p.under("F").under("G")::holds;
        Predicate<Word> oftenToo = q.under("F").under("G")::holds;
        return new RandomSystem(
                List.of(new SourceFile("unit.smv", text + "\n" + specifications)),
                step -> first.contains(step | ignored),
                (from, to) -> edges.contains(from * STEPS + (to | ignored)),
                fairness < 2
                        ? word -> true
                        : fairness == 2 ? often.and(oftenToo) : often.negate().or(oftenToo));
    }

    private static String cube(int step, int firstBit, String form) {
        return IntStream.range(firstBit, RandomFormula.NAMES.size())
                .mapToObj(bit -> ((step >> bit & 1) == 1 ? "" : "!") + form.formatted(RandomFormula.NAMES.get(bit)))
                .collect(Collectors.joining(" & "));
    }

    private static String test(String operator, int row, int bit) {
        return operator + ((row >> bit & 1) == 1 ? "" : "N");
    }

    /** The fair ones of at most so many steps, the shortest first. */
    List<Word> lassos(int most) {
        List<Word> lassos = new ArrayList<>();
        List<List<Integer>> paths =
                IntStream.range(0, STEPS).filter(first).mapToObj(List::of).toList();
        for (int length = 1; length <= most; length++) {
            List<List<Integer>> longer = new ArrayList<>();
            for (List<Integer> path : paths) {
                IntStream.range(0, length)
                        .mapToObj(loop -> new Word(path, loop))
                        .filter(this::isRun)
                        .forEach(lassos::add);
                IntStream.range(0, STEPS)
                        .filter(next -> follows.test(path.get(path.size() - 1), next))
                        .forEach(next -> longer.add(
                                Stream.concat(path.stream(), Stream.of(next)).toList()));
            }
            paths = longer;
        }
        return lassos;
    }

    boolean isRun(Word word) {
        return first.test(word.at(0))
                && IntStream.range(0, word.steps().size()).allMatch(t -> follows.test(word.at(t), word.at(t + 1)))
                && fair.test(word);
    }
}
