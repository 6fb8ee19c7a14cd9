package org.tactus.verifier.proofs;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Notation;
import org.tactus.model.support.Reals;
import org.tactus.verifier.proofs.ValueRuns.Run;
import org.tactus.verifier.runs.Spelling;

/** A condition in the syntax of formulas, or its negation. */
record Phrase(String positive, Form form, boolean negated) {
    /** What the text is, from that which binds most tightly. */
    enum Form {
        NAME,
        EQUATION,
        COMPARISON,
        CONJUNCTION,
        DISJUNCTION
    }

    static final Phrase TRUE = name("TRUE");
    static final Phrase FALSE = TRUE.not();

    private static final String EQUALS = " = ";
    private static final BigInteger MOST_ENUMERATED = BigInteger.valueOf(32);

    static Phrase name(String name) {
        return new Phrase(name, Form.NAME, false);
    }

    Phrase not() {
        return new Phrase(positive, form, !negated);
    }

    static Phrase all(List<Phrase> factors) {
        List<Phrase> open =
                factors.stream().filter(factor -> !factor.equals(TRUE)).toList();
        if (open.contains(FALSE)) {
            return FALSE;
        } else if (open.size() <= 1) {
            return open.isEmpty() ? TRUE : open.get(0);
        } else if (open.stream().allMatch(Phrase::negated)) {
            return join(open.stream().map(Phrase::not).toList(), " | ", Form.DISJUNCTION)
                    .not();
        }
        return join(open, " & ", Form.CONJUNCTION);
    }

    private static Phrase any(List<Phrase> terms) {
        return all(terms.stream().map(Phrase::not).toList()).not();
    }

    /** That the factors are never all true, as an implication if some are negated and some are not. */
    static String never(List<Phrase> factors) {
        Phrase premise = all(factors.stream().filter(factor -> !factor.negated).toList());
        Phrase conclusion =
                all(factors.stream().filter(Phrase::negated).toList()).not();
        return premise.equals(TRUE) || conclusion.equals(FALSE) || conclusion.equals(TRUE)
                ? all(factors).not().toString()
                : premise + " -> " + conclusion;
    }

    /** That a number is in the runs that hold. It names those or the others, whichever is shorter. */
    static Phrase among(String name, BitVectorType type, List<Run> runs) {
        if (runs.size() <= 1) {
            return runs.isEmpty() || runs.get(0).holds() ? TRUE : FALSE;
        }
        List<Phrase> inside = new ArrayList<>();
        List<Phrase> outside = new ArrayList<>();
        for (int i = 0; i < runs.size(); i++) {
            (runs.get(i).holds() ? inside : outside)
                    .addAll(within(name, type, runs.get(i), i == 0, i == runs.size() - 1));
        }
        boolean tie = inside.size() == outside.size();
        boolean byOutside = tie
                ? outside.get(0).form == Form.EQUATION && inside.get(0).form != Form.EQUATION
                : outside.size() < inside.size();
        return byOutside && runs.stream().allMatch(run -> isNamed(type, run))
                ? oneOf(name, outside).not()
                : oneOf(name, inside);
    }

    /** Several equations on one number are written as a set. */
    private static Phrase oneOf(String name, List<Phrase> cases) {
        if (cases.size() == 1 || cases.stream().anyMatch(one -> one.form != Form.EQUATION)) {
            return any(cases);
        }
        String values = cases.stream()
                .map(equation -> equation.positive.substring((name + EQUALS).length()))
                .collect(Collectors.joining(", "));
        return new Phrase(name + " in {" + values + "}", Form.COMPARISON, false);
    }

    /** False for values that an enumeration's bits could hold, but which it does not have. */
    private static boolean isNamed(BitVectorType type, Run run) {
        return type.getNotation() != Notation.ENUMERATION
                || type.getEnumerators().stream()
                        .anyMatch(value -> value.getValue().equals(run.upper()));
    }

    /** The values of an enumeration have no order that a reader would know. */
    private static List<Phrase> within(String name, BitVectorType type, Run run, boolean first, boolean last) {
        String lower = Spelling.write(type, run.lower()).text();
        String upper = Spelling.write(type, run.upper()).text();
        if (run.isSingle()) {
            return List.of(new Phrase(name + EQUALS + lower, Form.EQUATION, false));
        } else if (type.getNotation() == Notation.ENUMERATION
                && run.upper().subtract(run.lower()).compareTo(MOST_ENUMERATED) < 0) {
            List<Phrase> values = new ArrayList<>();
            for (BigInteger value = run.lower(); value.compareTo(run.upper()) <= 0; value = value.add(BigInteger.ONE)) {
                values.addAll(within(name, type, new Run(value, value, true), false, false));
            }
            return values;
        }
        if (upper.equals("NaN") && Reals.include(type.getNotation())) {
            return List.of(new Phrase(name + " < " + lower, Form.COMPARISON, true));
        }
        String bounds = first ? " <= " + upper : last ? " >= " + lower : " in " + lower + ".." + upper;
        return List.of(new Phrase(name + bounds, Form.COMPARISON, false));
    }

    private static Phrase join(List<Phrase> operands, String operator, Form form) {
        String text = operands.stream()
                .map(operand ->
                        operand.negated || operand.form.compareTo(form) <= 0 ? operand.toString() : "(" + operand + ")")
                .collect(Collectors.joining(operator));
        return new Phrase(text, form, false);
    }

    @Override
    public String toString() {
        if (!negated) {
            return positive;
        }
        return switch (form) {
            case NAME -> equals(FALSE) ? "FALSE" : "!" + positive;
            case EQUATION -> positive.replace(EQUALS, " != ");
            default -> "!(" + positive + ")";
        };
    }
}
