package org.tactus.quartz.actions;

import java.util.Map;
import java.util.Optional;
import org.tactus.quartz.kernel.Term;
import org.tactus.quartz.kernel.Term.Op;

/** Writes a condition in Quartz, short enough for a label. */
public final class Captions {
    static final String ELLIPSIS = "...";
    private static final int LONGEST = 60;
    private static final int DEEPEST = 8;
    private static final int TIGHTEST = 9;

    private record Sign(String text, int level) {}

    private static final Map<Op, Sign> SIGNS = Map.of(
            Op.OR, new Sign("|", 1),
            Op.XOR, new Sign("^", 2),
            Op.AND, new Sign("&", 3),
            Op.LESS, new Sign("<", 4),
            Op.EQUAL, new Sign("==", 5),
            Op.ADD, new Sign("+", 6),
            Op.SUBTRACT, new Sign("-", 6),
            Op.MULTIPLY, new Sign("*", 7),
            Op.QUOTIENT, new Sign("/", 7),
            Op.REMAINDER, new Sign("%", 7));
    private static final Map<Op, Sign> NEGATED = Map.of(Op.LESS, new Sign(">=", 4), Op.EQUAL, new Sign("!=", 5));

    private Captions() {}

    /** Empty for a condition that is always true. */
    public static String of(Term condition) {
        String text = condition.isTrue() ? "" : write(condition, 0, 0);
        return text.length() > LONGEST ? text.substring(0, text.lastIndexOf(' ', LONGEST) + 1) + ELLIPSIS : text;
    }

    private static String write(Term term, int level, int depth) {
        Sign sign = SIGNS.get(term.op());
        if (term.operands().isEmpty()) {
            return term.isConstant() ? term.value().toString() : term.cell().name();
        } else if (depth > DEEPEST) {
            return ELLIPSIS;
        } else if (sign != null) {
            return infix(term, sign, level, depth);
        }
        Optional<Element> element = Element.of(term);
        if (element.isPresent()) {
            return element.get().array() + "[" + write(element.get().index(), 0, depth + 1) + "]";
        }
        Term first = term.operand(0);
        return switch (term.op()) {
            case NOT -> {
                Sign negated = NEGATED.get(first.op());
                yield negated == null ? negation(write(first, TIGHTEST, depth)) : infix(first, negated, level, depth);
            }
            case CHOICE ->
                "(%s ? %s : %s)"
                        .formatted(
                                write(first, 0, depth + 1),
                                write(term.operand(1), 0, depth + 1),
                                write(term.operand(2), 0, depth + 1));
            case SHIFT_LEFT ->
                "(" + write(first, TIGHTEST, depth + 1) + " @ {false::"
                        + term.operand(1).value() + "})";
            case SHIFT_RIGHT ->
                slice(first, term.operand(1).value().intValue(), term.values().width(), depth);
            default ->
                first.op() == Op.SHIFT_RIGHT
                        ? slice(
                                first.operand(0),
                                first.operand(1).value().intValue(),
                                term.values().width(),
                                depth)
                        : slice(first, 0, term.values().width(), depth);
        };
    }

    /** The stand-in for a long test may start with a negation of its own. */
    private static String negation(String operand) {
        return operand.startsWith("!") ? operand.substring(1) : "!" + operand;
    }

    private static String slice(Term vector, int lowest, int width, int depth) {
        return write(vector, TIGHTEST, depth + 1) + "{" + (width > 1 ? lowest + width - 1 + ":" : "") + lowest + "}";
    }

    private static String infix(Term term, Sign sign, int level, int depth) {
        boolean associative = term.op() == Op.AND || term.op() == Op.OR;
        String text = write(term.operand(0), sign.level(), depth + 1) + " " + sign.text() + " "
                + write(term.operand(1), associative ? sign.level() : sign.level() + 1, depth + 1);
        return sign.level() < level ? "(" + text + ")" : text;
    }
}
