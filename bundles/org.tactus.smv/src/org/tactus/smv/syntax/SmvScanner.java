package org.tactus.smv.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tactus.language.xtext.Lexeme;
import org.tactus.language.xtext.PatternScanner;
import org.tactus.language.xtext.PatternScanner.Terminal;
import org.tactus.language.xtext.Scanner;

/** Splits SMV into lexemes. The kind of a keyword or a sign is its text. */
public final class SmvScanner implements Scanner {
    public static final String ID = "ID";
    public static final String NUMBER = "NUMBER";
    public static final String WORD_CONSTANT = "WORD_CONSTANT";
    public static final String PSL_TEXT = "PSL_TEXT";
    /** A name may have a minus in it, though not the one that starts an arrow or a comment. */
    public static final String NAME = "[A-Za-z_](?:[\\w$#]++|-(?![->]))*+";

    public static final Set<String> SECTIONS =
            words("MODULE VAR IVAR FROZENVAR DEFINE MDEFINE CONSTANTS ASSIGN INIT TRANS"
                    + " INVAR FAIRNESS JUSTICE COMPASSION ISA SPEC CTLSPEC LTLSPEC INVARSPEC PSLSPEC COMPUTE");
    public static final Set<String> TYPES = words("boolean word signed unsigned array of process");
    public static final Set<String> OPERATORS =
            words("mod union in xor xnor A E U V S T BU X Y Z G F H O EX AX EF AF EG AG EBF ABF EBG ABG MIN MAX");
    public static final Set<String> KEYWORDS = words("case esac init next self NAME IN TRUE FALSE");
    public static final Set<String> RESERVED = Stream.of(SECTIONS, TYPES, OPERATORS, KEYWORDS)
            .flatMap(Set::stream)
            .collect(Collectors.toUnmodifiableSet());

    static final String DIRECTIVE = "DIRECTIVE";
    static final String REAL = "REAL";

    private static final Scanner PATTERNS = new PatternScanner(
            RESERVED,
            new Terminal("WS", "[\\s\\u00A0\\uFEFF]+"),
            new Terminal(ID, NAME + "|\"[^\"\\r\\n]*\""),
            new Terminal(WORD_CONSTANT, "0[us]?[bBoOdDhH]\\w*"),
            new Terminal(REAL, "(?<![.\\w])\\d++\\.\\d+"),
            new Terminal(NUMBER, "\\d+"),
            new Terminal("LINE_COMMENT", "--[^\\r\\n]*"),
            new Terminal("BLOCK_COMMENT", "/--.*?--/"),
            new Terminal(Lexeme.INVALID, "/--.*"),
            new Terminal(DIRECTIVE, "#[a-z]+"),
            new Terminal(PatternScanner.SIGN, "<->|->|<<|>>|[<>!:]=|::|\\.\\.|[-+*/&|<>=!?:;,.(){}\\[\\]]"));

    @Override
    public List<Lexeme> scan(String text) {
        List<Lexeme> lexemes = new ArrayList<>(PATTERNS.scan(text));
        boolean inPsl = false;
        boolean inLabel = false;
        String before = "";
        for (int i = 0; i < lexemes.size(); i++) {
            Lexeme lexeme = lexemes.get(i);
            if (lexeme.isBlank()) {
                continue;
            }
            String kind = lexeme.kind();
            inLabel = before.equals("PSLSPEC") ? kind.equals("NAME") : inLabel && !before.equals(":=");
            if (SECTIONS.contains(kind)) {
                inPsl = kind.equals("PSLSPEC");
            } else if (inPsl && !inLabel && !isPartOfName(lexemes, i)) {
                lexemes.set(i, new Lexeme(PSL_TEXT, lexeme.offset(), lexeme.length()));
            }
            before = kind;
        }
        return lexemes;
    }

    private static boolean isPartOfName(List<Lexeme> lexemes, int index) {
        String kind = lexemes.get(index).kind();
        return kind.equals(ID)
                || kind.equals(".")
                        && index + 1 < lexemes.size()
                        && lexemes.get(index - 1).kind().equals(ID)
                        && lexemes.get(index + 1).kind().equals(ID);
    }

    private static Set<String> words(String list) {
        return Set.of(list.split(" "));
    }
}
