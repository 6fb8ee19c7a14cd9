package org.tactus.tests.tasks;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Two or three tasks on a few small globals, as ST and as the single reads and writes that {@link Schedules} runs. */
public record RandomConfiguration(List<Job> tasks) {
    /** Each is 0, 1 or 2. The last is an input, and 0 or 1. */
    public static final List<String> VARIABLES = List.of("a", "b", "c", "sensor");

    static final int SENSOR = 3;
    static final int VALUES = 3;

    /** A task with its program. The interval is in milliseconds. */
    public record Job(int priority, int interval, boolean sporadic, String text, List<Op> code) {
        boolean uses(int variable) {
            return code.stream().anyMatch(op -> op.variable() == variable);
        }
    }

    /** What a machine with one accumulator does. */
    enum Kind {
        /** Adds the variable to the accumulator. */
        ADD,
        /** Stores the accumulator plus the number, and clears it. */
        STORE,
        /** Skips so many operations if the accumulator is not 0, and clears it. */
        SKIP_UNLESS_ZERO
    }

    /** The variable is -1 if there is none. */
    record Op(Kind kind, int variable, int number) {}

    public static RandomConfiguration of(Random random) {
        List<Job> tasks = new ArrayList<>();
        for (int count = 2 + random.nextInt(2); count > 0; count--) {
            int priority = random.nextInt(3);
            List<Op> code = new ArrayList<>();
            String text = statement(random, 2, code) + (random.nextBoolean() ? statement(random, 1, code) : "");
            int interval = 10 * (1 + random.nextInt(2 + priority));
            tasks.add(new Job(priority, interval, random.nextInt(4) == 0, text, code));
        }
        return new RandomConfiguration(tasks);
    }

    private static String statement(Random random, int depth, List<Op> code) {
        int form = depth == 0 ? 0 : random.nextInt(8);
        List<Op> inner = new ArrayList<>();
        if (form == 7 && depth == 2) {
            String body = statement(random, 1, inner);
            code.addAll(inner);
            code.addAll(inner);
            return "FOR i := 1 TO 2 DO " + body + "END_FOR;\n";
        } else if (form >= 5) {
            String condition = operand(random, code);
            String body = statement(random, depth - 1, inner);
            code.add(new Op(Kind.SKIP_UNLESS_ZERO, -1, inner.size()));
            code.addAll(inner);
            return "IF " + condition + " = 0 THEN " + body + "END_IF;\n";
        }
        StringBuilder sum = new StringBuilder();
        for (int operands = random.nextInt(3); operands > 0; operands--) {
            sum.append(operand(random, code)).append(" + ");
        }
        Op store = new Op(Kind.STORE, random.nextInt(SENSOR), random.nextInt(VALUES));
        code.add(store);
        return "%s := (%s%d) MOD %d;\n".formatted(VARIABLES.get(store.variable()), sum, store.number(), VALUES);
    }

    private static String operand(Random random, List<Op> code) {
        int variable = random.nextInt(8) == 0 ? SENSOR : random.nextInt(SENSOR);
        code.add(new Op(Kind.ADD, variable, 0));
        return variable == SENSOR ? "BOOL_TO_USINT(sensor)" : VARIABLES.get(variable);
    }

    /** A condition that is true of just these values of a, b and c. */
    public static String formula(List<Integer> values) {
        return IntStream.range(0, SENSOR)
                .mapToObj(variable -> VARIABLES.get(variable) + " = " + values.get(variable))
                .collect(Collectors.joining(" & ", "(", ")"));
    }

    public String text() {
        StringBuilder programs = new StringBuilder();
        StringBuilder declarations = new StringBuilder();
        StringBuilder instances = new StringBuilder();
        for (int number = 0; number < tasks.size(); number++) {
            Job task = tasks.get(number);
            programs.append(
                    "PROGRAM P%d VAR_EXTERNAL a, b, c : USINT; sensor : BOOL; END_VAR VAR_TEMP i : USINT; END_VAR%n%sEND_PROGRAM%n"
                            .formatted(number, task.text()));
            declarations.append("TASK T%d(%sINTERVAL := T#%dms, PRIORITY := %d);%n"
                    .formatted(number, task.sporadic() ? "SINGLE := %IX1.0, " : "", task.interval(), task.priority()));
            instances.append("PROGRAM I%1$d WITH T%1$d : P%1$d;%n".formatted(number));
        }
        return programs + "CONFIGURATION Plant VAR_GLOBAL a, b, c : USINT; sensor AT %IX0.0 : BOOL; END_VAR\n"
                + declarations + instances + "END_CONFIGURATION\n";
    }
}
