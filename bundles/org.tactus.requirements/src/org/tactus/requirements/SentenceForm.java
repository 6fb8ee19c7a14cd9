package org.tactus.requirements;

import java.util.List;

/**
 * The forms of sentence, as templates and hovers teach them. In the texts, {@code A}, {@code B} and {@code C} stand for conditions
 * and {@code N} for a length. A run has a row of steps for each condition, with 1 for true, and N is 2 cycles there.
 */
enum SentenceForm {
    ALWAYS("always A", "G A", "1111", "1101"),
    NEVER("never A", "G !A", "0000", "0010"),
    AT_ONCE("whenever A then B", "G (A -> B)", "0110 0111", "0110 0101"),
    NEXT("whenever A then B in the next cycle", "G (A -> X B)", "0100 0010", "0100 0101"),
    WITHIN("whenever A then B within N", "G (A -> F[0, N] B)", "1000 0010", "1000 0001"),
    EVENTUALLY("whenever A then B eventually", "G (A -> F B)", "1000 0001", "0100 1000"),
    FOR("whenever A then B for N", "G (A -> G[0, N) B)", "0100 0110", "0100 0101"),
    UNTIL("whenever A then B until C", "G (A -> (C V (B | C)))", "1000 1100 0010", "1000 1000 0010"),
    HELD("whenever A held for N then B", "G (H[last N] A -> B)", "1011 0001", "1011 0000"),
    ONLY_AFTER("A only after B", "G (A -> Y O B)", "0011 0100", "0110 0100"),
    ONLY_WITH_OR_AFTER("A only with or after B", "G (A -> O B)", "0110 0100", "1000 0100"),
    ONLY_AFTER_SINCE("A only after B since C", "G (A -> Y (!C S (B & !C)))", "0001 0010 0100", "0001 0100 0010"),
    ONLY_WITH_OR_AFTER_SINCE(
            "A only with or after B since C", "G (A -> (!C S (B & !C)))", "0010 0010 0100", "0010 0100 0010"),
    EXCLUSION("at most one of A, B", "G (count(A, B) <= 1)", "1001 0100", "1011 0110"),
    REACH("A can be reached", "EF A, from some first cycle", "0010", "0000"),
    REACH_AGAIN("A can always be reached again", "AG EF A", "0101", "0100");

    private final String sentence;
    private final String formula;
    private final String passing;
    private final String failing;

    SentenceForm(String sentence, String formula, String passing, String failing) {
        this.sentence = sentence;
        this.formula = formula;
        this.passing = passing;
        this.failing = failing;
    }

    String sentence() {
        return sentence;
    }

    String formula() {
        return formula;
    }

    /** The last step of each repeats for ever. */
    List<String> run(boolean passes) {
        return List.of((passes ? passing : failing).split(" "));
    }
}
