package org.tactus.iec.syntax;

/** Marks the keywords of a body in ST, which are the words from the start up to the end. */
record StatementWords(Words words, int start, int end) {
    /** The first statement decides, so that a slip further down is reported in the right language. */
    boolean areStructuredText() {
        if (words.is(start + 1, ":")) {
            return false;
        }
        return words.is(start, ";", "IF")
                || Keywords.IN_STATEMENTS.contains(words.text(start))
                || Keywords.JUMPS.contains(words.text(start))
                || words.is(start + 1, ":=", "[", ".", "^", "=")
                || isSpecialAssignment(start + 1)
                || words.is(start + 1, "(") && words.is(words.afterBrackets(start + 1, end), ";");
    }

    void mark() {
        for (int index = start; index < end; index++) {
            if (!words.is(index, Kinds.ID) || words.is(index - 1, ".") || words.is(index + 1, ":=", "=>")) {
                continue;
            }
            String word = words.text(index);
            if (Keywords.IN_STATEMENTS.contains(word) || startsJump(index, word)) {
                words.set(index, word);
            } else if (isSpecialAssignment(index)) {
                words.join(index, index + 2, word + "=");
            }
        }
    }

    private boolean startsJump(int index, String word) {
        return (index == start || words.is(index - 1, "}") || Keywords.BEFORE_STATEMENT.contains(words.kind(index - 1)))
                && (Keywords.JUMPS.contains(word) && !words.is(index + 1, ".", "[", "(", ":", ",")
                        || word.equals("JMP") && words.is(index + 1, Kinds.ID));
    }

    /** Only after a variable, as {@code IF S=1} compares. */
    private boolean isSpecialAssignment(int index) {
        return words.is(index + 1, "=")
                && words.is(index - 1, Kinds.ID, Kinds.DIGITS, Kinds.DIRECT_ADDRESS, "]")
                && words.text(index).matches("S|R|REF")
                && words.touchesNext(index);
    }
}
