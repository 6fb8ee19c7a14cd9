package org.tactus.iec.syntax;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;

/**
 * Marks the labels and operators of an IL body. They are the first words of a line, unless the line continues a list
 * of operands or arguments. Everywhere else the same words, such as LD, IN or R1, are names.
 */
final class InstructionLines {
    private static final Set<String> DEFERRABLE = Set.of(
            "AND", "ANDN", "&", "&N", "OR", "ORN", "XOR", "XORN", "ADD", "SUB", "MUL", "DIV", "MOD", "GT", "GE", "EQ",
            "NE", "LE", "LT");

    private final Words words;
    private final int end;

    /** For each open bracket, whether it holds instructions rather than arguments or indices. */
    private final Deque<Boolean> brackets = new ArrayDeque<>();

    InstructionLines(Words words, int end) {
        this.words = words;
        this.end = end;
    }

    void mark(int start) {
        int index = start;
        while (index < end) {
            boolean first = index == start || startsInstruction(index);
            if (words.is(index, Kinds.ASSERT)) {
                words.set(index, Kinds.ASSERT_LINE);
                index = words.afterAssertion(index, end);
            } else if (first && words.isWord(index) && words.is(index + 1, ":")) {
                words.set(index, Kinds.LABEL);
                index += 2;
            } else if (first && (words.isWord(index) || words.is(index, "&"))) {
                index = operator(index);
            } else {
                follow(index++);
            }
        }
    }

    private boolean startsInstruction(int index) {
        return (brackets.isEmpty() || brackets.peek())
                && (words.is(index - 1, ":", "}") || words.startsLine(index) && !words.is(index - 1, ","));
    }

    /** Returns the index after the operator and the bracket that it defers to, if any. */
    private int operator(int index) {
        int next = words.is(index, "&") && words.joinNegation(index) ? index + 2 : index + 1;
        String operator = words.text(index);
        if (DEFERRABLE.contains(operator) && words.is(next, "(") && !startsArgument(next + 1)) {
            words.set(index, Kinds.DEFERRED_OPERATOR);
            brackets.push(true);
            return next + 1;
        }
        words.set(index, Kinds.OPERATOR);
        if (operator.startsWith("JMP") && next < end && words.isWord(next) && !words.startsLine(next)) {
            words.set(next, Kinds.ID);
        }
        return next;
    }

    private void follow(int index) {
        if (words.is(index, "(", "[")) {
            brackets.push(words.is(index - 1, ":=") && index + 1 < end && words.startsLine(index + 1));
        } else if (words.is(index, ")", "]")) {
            brackets.poll();
        }
    }

    private boolean startsArgument(int index) {
        return words.is(index + 1, ":=", "=>") || words.is(index, "NOT") && words.is(index + 2, "=>");
    }
}
