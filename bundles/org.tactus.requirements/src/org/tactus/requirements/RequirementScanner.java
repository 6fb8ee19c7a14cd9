package org.tactus.requirements;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tactus.language.xtext.Lexeme;
import org.tactus.language.xtext.PatternScanner;
import org.tactus.language.xtext.PatternScanner.Terminal;
import org.tactus.language.xtext.Scanner;

/**
 * Splits requirements into lexemes. One language's operator is another's name, and a file is read before its program
 * is known. So a word such as O or PG is an operator only where an operand follows it.
 */
final class RequirementScanner {
    /** The operators of NuSMV that a Quartz variable may be named like. */
    static final Set<String> NUSMV_PREFIXES = words("Y Z H O AG AF AX EG EF EX");

    static final Set<String> ENTRIES = words("verify cycle input private parameter require assume waive");

    private static final String ID = "ID";
    private static final String ADDRESS = "ADDRESS";
    private static final String EXPONENT = "\\d[\\d_]*+[Ee][-+]\\d+";
    private static final String CALENDAR = "(?i:L?(?:D|DATE|TOD|TIME_OF_DAY|DT|DATE_AND_TIME))#\\d++(?:[-:]\\d++)++";
    private static final String STRING = "'(?:[^'$\\r\\n]|\\$.)*+'|\"(?:[^\"$\\r\\n]|\\$.)*+\"";
    private static final Set<String> AVEREST_PREFIXES = words("A E PSX PWX PG PF");
    private static final Set<String> BRACKETED = words("SU WU SW WW SB WB PSU PWU PSW PWW PSB PWB");
    private static final Set<String> INFIXES_OR_NAMES = union(words("U V S T in imp eqv"), BRACKETED);
    private static final Set<String> INFIXES = words("AND and OR or XOR xor MOD mod");
    private static final Set<String> PREFIXES = words("G F X initially NOT not");
    private static final Set<String> OPERAND_STARTS =
            union(words("ID NUMBER TYPED ADDRESS ( !"), PREFIXES, NUSMV_PREFIXES, AVEREST_PREFIXES, ENTRIES);
    static final Set<String> OPERAND_ENDS = words("ID NUMBER TYPED ) ] } @end");
    static final Set<String> NAMES = union(NUSMV_PREFIXES, AVEREST_PREFIXES, INFIXES_OR_NAMES, ENTRIES);

    private static final Scanner PLAIN = new PatternScanner(
            union(NAMES, INFIXES, PREFIXES),
            new Terminal("WS", "[ \\t\\r\\n\\u00A0\\uFEFF]+"),
            new Terminal("TYPED", String.join("|", CALENDAR, STRING, "[A-Za-z_]\\w*+#-?(?:" + EXPONENT + "|[\\w#]*)")),
            new Terminal(ID, "[A-Za-z_]\\w*"),
            new Terminal("NUMBER", EXPONENT + "|\\d[\\w#]*"),
            new Terminal(ADDRESS, "(?i)%[IQM][XBWDL]?\\d\\w*"),
            new Terminal("LINE_COMMENT", "//[^\\r\\n]*"),
            new Terminal("BLOCK_COMMENT", "/\\*.*?\\*/"),
            new Terminal("IEC_COMMENT", "\\(\\*.*?\\*\\)"),
            new Terminal(Lexeme.INVALID, "[/(]\\*.*"),
            new Terminal(PatternScanner.SIGN, "<->|->|<>|[<>=!]=|\\.\\.|@end\\b|[-+*/%@^&|<>=!?:;,.(){}\\[\\]]"));

    private final List<Lexeme> lexemes;

    /** Where the lexemes stand that are no blanks or comments. */
    private final int[] words;

    private RequirementScanner(List<Lexeme> lexemes) {
        this.lexemes = lexemes;
        words = IntStream.range(0, lexemes.size())
                .filter(index -> !lexemes.get(index).isBlank())
                .toArray();
    }

    static List<Lexeme> scan(String text) {
        return new RequirementScanner(
                        withRemainders(SentenceWords.mark(WaiverWords.mark(PLAIN.scan(text), text), text)))
                .withNames();
    }

    /** After an operand, %i1 is no address but the remainder by i1. */
    private static List<Lexeme> withRemainders(List<Lexeme> plain) {
        List<Lexeme> lexemes = new ArrayList<>();
        String before = "";
        for (Lexeme lexeme : plain) {
            if (lexeme.kind().equals(ADDRESS) && OPERAND_ENDS.contains(before)) {
                lexemes.add(new Lexeme("%", lexeme.offset(), 1));
                lexemes.add(new Lexeme(ID, lexeme.offset() + 1, lexeme.length() - 1));
            } else {
                lexemes.add(lexeme);
            }
            before = lexeme.isBlank() ? before : lexemes.get(lexemes.size() - 1).kind();
        }
        return lexemes;
    }

    /** Goes backwards, as in O U p it is p that makes U an operator, and so O a name. */
    private List<Lexeme> withNames() {
        BitSet temporalBrackets = temporalBrackets();
        // Someone who has typed an operator and a blank is about to type its operand.
        boolean operandFollows = words.length > 0 && words[words.length - 1] == lexemes.size() - 2 && endsInSpace();
        for (int word = words.length - 1; word >= 0; word--) {
            String kind = kind(word);
            if (!operandFollows && isPrefixOnlyBeforeOperand(word)) {
                Lexeme name = lexemes.get(words[word]);
                lexemes.set(words[word], new Lexeme(ID, name.offset(), name.length()));
            }
            operandFollows = INFIXES_OR_NAMES.contains(kind)
                    ? !operandFollows && !continuesInfix(word)
                    : OPERAND_STARTS.contains(kind) || temporalBrackets.get(word);
        }
        return lexemes;
    }

    private boolean endsInSpace() {
        return !lexemes.get(lexemes.size() - 1).isComment();
    }

    private boolean isPrefixOnlyBeforeOperand(int word) {
        String next = kind(word + 1);
        if (NUSMV_PREFIXES.contains(kind(word))) {
            // O -n < 0 has a sign, and O - n < 0 a difference.
            return !next.equals("-") || touchesNext(word) || !touchesNext(word + 1);
        }
        return AVEREST_PREFIXES.contains(kind(word)) && !(kind(word).length() == 1 && next.equals("["));
    }

    private boolean continuesInfix(int word) {
        return kind(word + 1).equals("-")
                || kind(word).equals("in") && kind(word + 1).equals("{");
    }

    /** The brackets that open [p SU q] and its kin, and not an index. */
    private BitSet temporalBrackets() {
        BitSet found = new BitSet();
        Deque<Integer> open = new ArrayDeque<>();
        for (int word = 0; word < words.length; word++) {
            if (kind(word).equals("[")) {
                open.push(word);
            } else if (kind(word).equals("]")) {
                open.poll();
            } else if (BRACKETED.contains(kind(word))
                    && !open.isEmpty()
                    && (OPERAND_ENDS.contains(kind(word - 1)) || NAMES.contains(kind(word - 1)))) {
                found.set(open.element());
            }
        }
        return found;
    }

    private boolean touchesNext(int word) {
        return word + 1 < words.length && words[word + 1] == words[word] + 1;
    }

    private String kind(int word) {
        return word < words.length ? lexemes.get(words[word]).kind() : "";
    }

    private static Set<String> words(String list) {
        return Set.of(list.split(" "));
    }

    @SafeVarargs
    private static Set<String> union(Set<String>... sets) {
        return Stream.of(sets).flatMap(Set::stream).collect(Collectors.toUnmodifiableSet());
    }
}
