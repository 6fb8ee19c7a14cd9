package org.tactus.tests.fuzz;

import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Changes to a program that must leave every verdict as it is. */
enum Variation {
    RENAMING,
    DEAD_CODE,
    SWAPPED_BRANCHES;

    private static final Pattern PARALLEL = Pattern.compile("\\} ([|&]{1,3}) \\{");

    /** The same specimen if it has no place for this. */
    Specimen apply(Specimen specimen, Random random) {
        Dialect dialect = specimen.dialect();
        return switch (this) {
            case RENAMING -> specimen.map(dialect::renamed);
            case DEAD_CODE -> specimen.withProgram(dialect.withDeadCode(specimen.program()));
            case SWAPPED_BRANCHES ->
                dialect == Dialect.QUARTZ ? specimen.withProgram(swapped(specimen.program(), random)) : specimen;
        };
    }

    private static String swapped(String text, Random random) {
        List<MatchResult> operators = PARALLEL.matcher(text).results().toList();
        if (operators.isEmpty()) {
            return text;
        }
        MatchResult operator = operators.get(random.nextInt(operators.size()));
        int start = partner(text, operator.start(), -1);
        int end = partner(text, operator.end() - 1, 1) + 1;
        return text.substring(0, start) + text.substring(operator.end() - 1, end) + " " + operator.group(1) + " "
                + text.substring(start, operator.start() + 1) + text.substring(end);
    }

    /** The brace that matches one. */
    private static int partner(String text, int brace, int direction) {
        int place = brace;
        for (int open = direction; open != 0; ) {
            place += direction;
            open += text.charAt(place) == '{' ? 1 : text.charAt(place) == '}' ? -1 : 0;
        }
        return place;
    }
}
