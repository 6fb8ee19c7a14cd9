package org.tactus.tests.fuzz;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tactus.tests.temporal.RandomFormula;

/** Temporal formulas over the conditions of some program. */
record RandomClaims(Random random, Supplier<String> atoms) {
    private static final Pattern BIT = Pattern.compile("\\b[abc]\\b");
    private static final List<String> QUANTIFIED =
            List.of("AG %s", "AF %s", "AX %s", "EG %s", "EF %s", "EX %s", "A [ %s U %s ]", "E [ %s U %s ]");
    private static final List<String> CONNECTED = List.of("!%s", "%s & %s", "%s | %s", "%s -> %s");

    String linear() {
        List<String> bits = List.of(atoms.get(), atoms.get(), atoms.get());
        String formula = BIT.matcher(RandomFormula.of(random, 2).toString())
                .replaceAll(bit -> Matcher.quoteReplacement(bits.get(bit.group().charAt(0) - 'a')));
        return "(" + List.of("", "G ", "F ").get(random.nextInt(3)) + formula + ")";
    }

    String branching() {
        return compound(QUANTIFIED, 1 + random.nextInt(3));
    }

    private String compound(List<String> forms, int depth) {
        return "(" + forms.get(random.nextInt(forms.size())).formatted(operand(depth - 1), operand(depth - 1)) + ")";
    }

    private String operand(int depth) {
        return depth == 0 ? atoms.get() : compound(random.nextBoolean() ? QUANTIFIED : CONNECTED, depth);
    }
}
