package org.tactus.requirements;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tactus.language.xtext.Spans;
import org.tactus.requirements.grammar.ast.Always;
import org.tactus.requirements.grammar.ast.Exclusion;
import org.tactus.requirements.grammar.ast.Held;
import org.tactus.requirements.grammar.ast.Infix;
import org.tactus.requirements.grammar.ast.Membership;
import org.tactus.requirements.grammar.ast.Precedence;
import org.tactus.requirements.grammar.ast.Reach;
import org.tactus.requirements.grammar.ast.Response;
import org.tactus.requirements.grammar.ast.Term;

/**
 * What the hover says of a sentence: its formula, and a small run that meets it beside one that does not.
 *
 * @param conditions what stands for A, B and C
 * @param length what stands for N
 */
record SentenceCard(SentenceForm form, List<Term> conditions, String length) {
    private static final int LONGEST_NAME = 28;
    private static final Pattern GAP = Pattern.compile("\\b[ABCN]\\b");

    static Optional<SentenceCard> of(Term sentence) {
        if (sentence instanceof Always always) {
            return card(always.isNever() ? SentenceForm.NEVER : SentenceForm.ALWAYS, "", always.getCondition());
        } else if (sentence instanceof Response response) {
            return response(response);
        } else if (sentence instanceof Precedence order) {
            return precedence(order);
        } else if (sentence instanceof Reach reach) {
            return card(reach.isAgain() ? SentenceForm.REACH_AGAIN : SentenceForm.REACH, "", reach.getCondition());
        }
        return sentence instanceof Exclusion exclusion
                ? Optional.of(new SentenceCard(SentenceForm.EXCLUSION, exclusion.getMembers(), ""))
                : Optional.empty();
    }

    private static Optional<SentenceCard> precedence(Precedence order) {
        if (order.getReset() == null) {
            return card(
                    order.isInclusive() ? SentenceForm.ONLY_WITH_OR_AFTER : SentenceForm.ONLY_AFTER,
                    "",
                    order.getEffect(),
                    order.getCause());
        }
        SentenceForm form = order.isInclusive() ? SentenceForm.ONLY_WITH_OR_AFTER_SINCE : SentenceForm.ONLY_AFTER_SINCE;
        return card(form, "", order.getEffect(), order.getCause(), order.getReset());
    }

    private static Optional<SentenceCard> response(Response response) {
        Term trigger = response.getTrigger();
        Term effect = response.getEffect();
        if (response.getDeadline() != null) {
            return card(SentenceForm.WITHIN, Spans.text(response.getDeadline()), trigger, effect);
        } else if (response.getHold() != null) {
            return card(SentenceForm.FOR, Spans.text(response.getHold()), trigger, effect);
        } else if (response.getRelease() != null) {
            return card(SentenceForm.UNTIL, "", trigger, effect, response.getRelease());
        } else if (response.isNext() || response.isEventually()) {
            return card(response.isNext() ? SentenceForm.NEXT : SentenceForm.EVENTUALLY, "", trigger, effect);
        }
        return trigger instanceof Held held
                ? card(SentenceForm.HELD, Spans.text(held.getLength()), held.getOperand(), effect)
                : card(SentenceForm.AT_ONCE, "", trigger, effect);
    }

    private static Optional<SentenceCard> card(SentenceForm form, String length, Term... conditions) {
        return Optional.of(new SentenceCard(form, List.of(conditions), length));
    }

    /** For a font of fixed width. */
    String text() {
        List<String> names = conditions.stream().map(SentenceCard::nameOf).toList();
        int width = Math.min(
                LONGEST_NAME, names.stream().mapToInt(String::length).max().orElseThrow());
        String row = "%-" + width + "." + width + "s   %-9s   %s";
        List<String> lines = new ArrayList<>(List.of(formula(names), "", row.formatted("", "passes", "fails")));
        for (int index = 0; index < form.run(true).size(); index++) {
            lines.add(row.formatted(
                    names.get(index),
                    wave(form.run(true).get(index)),
                    wave(form.run(false).get(index))));
        }
        lines.add("");
        lines.add("█ is true in a cycle, and … stays so for ever.");
        if (!length.isEmpty()) {
            lines.add("Shown with 2 cycles for " + length + ".");
        }
        return String.join("\n", lines);
    }

    private String formula(List<String> names) {
        String pattern = form.formula();
        if (form == SentenceForm.EXCLUSION) {
            return pattern.replace("A, B", String.join(", ", names));
        }
        return GAP.matcher(pattern)
                .replaceAll(gap -> Matcher.quoteReplacement(
                        gap.group().equals("N") ? length : names.get(gap.group().charAt(0) - 'A')));
    }

    private static String nameOf(Term term) {
        String text = Spans.oneLine(term);
        return term instanceof Infix || term instanceof Membership || term instanceof Held ? "(" + text + ")" : text;
    }

    private static String wave(String steps) {
        return steps.replace("0", "_ ").replace("1", "█ ") + "…";
    }
}
