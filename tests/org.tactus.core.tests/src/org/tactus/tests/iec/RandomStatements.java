package org.tactus.tests.iec;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Random nests of ST statements, with a reading of the standard that runs them as a tree, with no jumps. */
public final class RandomStatements {
    private static final List<String> DATA = List.of("a", "b", "c");
    static final List<String> READABLE = List.of("a", "b", "c", "x", "y", "i1", "i2", "i3");

    enum Flow {
        ON,
        EXIT,
        CONTINUE,
        RETURN
    }

    private record Term(String text, ToIntFunction<Map<String, Integer>> value) {
        int in(Map<String, Integer> state) {
            return value.applyAsInt(state);
        }

        boolean holds(Map<String, Integer> state) {
            return in(state) != 0;
        }
    }

    record Code(String text, Function<Map<String, Integer>, Flow> run) {}

    private final Random random;

    public RandomStatements(Random random) {
        this.random = random;
    }

    /** It assigns a, b and c, reads x and y too, and counts with i1 to i3. */
    public String text(int depth) {
        return block(depth, false).text();
    }

    Code block(int depth, boolean inLoop) {
        List<Code> parts = Stream.generate(() -> statement(depth, inLoop))
                .limit(random.nextInt(depth, 4))
                .toList();
        return new Code(parts.stream().map(part -> part.text() + "\n").collect(Collectors.joining()), state -> {
            Flow flow = Flow.ON;
            for (int index = 0; index < parts.size() && flow == Flow.ON; index++) {
                flow = parts.get(index).run().apply(state);
            }
            return flow;
        });
    }

    private Code statement(int depth, boolean inLoop) {
        return switch (random.nextInt(depth == 0 ? 3 : 8)) {
            case 0, 1 -> assignment();
            case 2 -> jump(inLoop);
            case 3 -> choice(depth, inLoop);
            case 4 -> selection(depth, inLoop);
            case 5 -> counted(depth);
            default -> conditional(depth, random.nextBoolean());
        };
    }

    private Code assignment() {
        String target = pick(DATA);
        Term value = number(2);
        return new Code(target + " := " + value.text() + ";", state -> {
            state.put(target, value.in(state));
            return Flow.ON;
        });
    }

    private Code jump(boolean inLoop) {
        Flow flow =
                inLoop ? pick(List.of(Flow.EXIT, Flow.CONTINUE, Flow.EXIT, Flow.CONTINUE, Flow.RETURN)) : Flow.RETURN;
        Term when = condition(1);
        return new Code(
                "IF " + when.text() + " THEN " + flow + "; END_IF", state -> when.holds(state) ? flow : Flow.ON);
    }

    private Code choice(int depth, boolean inLoop) {
        Term first = condition(1);
        Term second = condition(1);
        List<Code> ways =
                Stream.generate(() -> block(depth - 1, inLoop)).limit(3).toList();
        return new Code(
                "IF %s THEN %s ELSIF %s THEN %s ELSE %s END_IF;"
                        .formatted(
                                first.text(),
                                ways.get(0).text(),
                                second.text(),
                                ways.get(1).text(),
                                ways.get(2).text()),
                state -> ways.get(first.holds(state) ? 0 : second.holds(state) ? 1 : 2)
                        .run()
                        .apply(state));
    }

    private Code selection(int depth, boolean inLoop) {
        Term selector = random.nextBoolean() ? variable() : number(1);
        int low = random.nextInt(-3, 2);
        List<Code> ways =
                Stream.generate(() -> block(depth - 1, inLoop)).limit(3).toList();
        return new Code(
                "CASE %s OF %d, %d: %s %d..%d: %s ELSE %s END_CASE"
                        .formatted(
                                selector.text(),
                                low,
                                low + 5,
                                ways.get(0).text(),
                                low + 1,
                                low + 3,
                                ways.get(1).text(),
                                ways.get(2).text()),
                state -> {
                    int offset = selector.in(state) - low;
                    return ways.get(offset == 0 || offset == 5 ? 0 : offset >= 1 && offset <= 3 ? 1 : 2)
                            .run()
                            .apply(state);
                });
    }

    /** Only its own loop writes a counter, so every loop ends. */
    private Code counted(int depth) {
        String counter = "i" + depth;
        Term first = pick(List.of(variable("x"), literal()));
        Term last = pick(List.of(variable("y"), literal()));
        int fixed = pick(List.of(1, 1, 2, -1, -3));
        Term step = random.nextInt(3) > 0
                ? new Term("" + fixed, state -> fixed)
                : new Term("2 * y - 3", state -> 2 * state.get("y") - 3);
        Code body = block(depth - 1, true);
        String by = step.text().equals("1") ? "" : " BY " + step.text();
        return new Code(
                "FOR %s := %s TO %s%s DO %s END_FOR".formatted(counter, first.text(), last.text(), by, body.text()),
                state -> {
                    for (state.put(counter, first.in(state));
                            (state.get(counter) - last.in(state)) * step.in(state) <= 0;
                            state.merge(counter, step.in(state), Integer::sum)) {
                        Flow flow = body.run().apply(state);
                        if (flow == Flow.EXIT || flow == Flow.RETURN) {
                            return flow == Flow.EXIT ? Flow.ON : flow;
                        }
                    }
                    return Flow.ON;
                });
    }

    private Code conditional(int depth, boolean testsFirst) {
        String counter = "i" + depth;
        Term more = condition(1);
        Code body = block(depth - 1, true);
        String form = testsFirst
                ? "%1$s := 0; WHILE %1$s < 4 AND (%2$s) DO %1$s := %1$s + 1; %3$s END_WHILE"
                : "%1$s := 0; REPEAT %1$s := %1$s + 1; %3$s UNTIL %1$s >= 4 OR NOT (%2$s) END_REPEAT;";
        return new Code(form.formatted(counter, more.text(), body.text()), state -> {
            state.put(counter, 0);
            while (!testsFirst && state.get(counter) == 0 || state.get(counter) < 4 && more.holds(state)) {
                state.merge(counter, 1, Integer::sum);
                Flow flow = body.run().apply(state);
                if (flow == Flow.EXIT || flow == Flow.RETURN) {
                    return flow == Flow.EXIT ? Flow.ON : flow;
                }
            }
            return Flow.ON;
        });
    }

    private Term condition(int depth) {
        if (depth > 0 && random.nextBoolean()) {
            Term left = condition(depth - 1);
            Term right = condition(depth - 1);
            String sign = pick(List.of("AND", "AND_THEN", "OR", "OR_ELSE"));
            return new Term(
                    left.text() + " " + sign + " " + right.text(),
                    state -> sign.startsWith("AND")
                            ? left.in(state) & right.in(state)
                            : left.in(state) | right.in(state));
        }
        Term left = variable();
        Term right = random.nextBoolean() ? variable() : literal();
        return random.nextBoolean()
                ? new Term(left.text() + " < " + right.text(), state -> left.in(state) < right.in(state) ? 1 : 0)
                : new Term(left.text() + ".0", state -> left.in(state) & 1);
    }

    private Term number(int depth) {
        Term left = depth > 1 ? number(depth - 1) : variable();
        Term right = random.nextBoolean() ? variable() : literal();
        return switch (random.nextInt(4)) {
            case 0 -> new Term(left.text() + " + " + right.text(), state -> (short) (left.in(state) + right.in(state)));
            case 1 -> new Term(left.text() + " - " + right.text(), state -> (short) (left.in(state) - right.in(state)));
            case 2 ->
                new Term(
                        "(" + left.text() + ") * " + right.text(), state -> (short) (left.in(state) * right.in(state)));
            default -> new Term("SHR(" + left.text() + ", 1)", state -> left.in(state) >> 1);
        };
    }

    private Term literal() {
        int value = random.nextInt(-2, 6);
        return new Term("" + value, state -> value);
    }

    private Term variable() {
        return variable(pick(READABLE));
    }

    private static Term variable(String name) {
        return new Term(name, state -> state.get(name));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
