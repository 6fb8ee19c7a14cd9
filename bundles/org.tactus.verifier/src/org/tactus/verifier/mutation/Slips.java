package org.tactus.verifier.mutation;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.verifier.loading.Languages;

/**
 * The mutation operators of one language. They work on the text of a statement, so each is a change that the user could make
 * and can read. Those that do not compile are sorted out later.
 */
final class Slips {
    private static final int LONGEST_QUOTE = 40;
    private static final String COMPARISONS = "< <=,<= <,> >=,>= >,+ -,- +,* +";
    private static final String C_COMMENTS = "//.*|/\\*(?s:.*?)\\*/";
    private static final String TOKENS =
            "|[\\w%.]+#[\\w.#]+|\\d+\\.\\d+|\\.\\.|\\d\\w*|[\\w%][\\w.]*|:=|=>|\\*\\*|<->|->|<<|>>|[<>=!]=|<>|\\S";
    private static final int LOOK_BACK = 80;
    private static final Pattern BEFORE_CONDITION =
            Pattern.compile("(?i)\\b(IF|ELSIF|WHILE|UNTIL|await|when)\\s*\\(?\\s*$");
    private static final Pattern DURATION = Pattern.compile("(?i)(L?T(?:IME)?#)(\\d+)(.*)");

    private static final Slips PLC = new Slips(
            "\\(\\*(?s:.*?)\\*\\)|\\{[^}]*}|'(?:\\$.|[^'])*'|\"(?:\\$.|[^\"])*\"|&\\w+;|\\b[SRsr]=|" + C_COMMENTS,
            COMPARISONS
                    + ",= <>,<> =,AND OR,& OR,OR AND,XOR OR,AND_THEN OR_ELSE,OR_ELSE AND_THEN,NOT ,TRUE FALSE,FALSE TRUE,S= R=,R= S=,MIN MAX,MAX MIN,"
                    + "ANDN AND,ORN OR,ADD SUB,SUB ADD,MUL ADD,GT GE,GE GT,LT LE,LE LT,EQ NE,NE EQ",
            "LD LDN,LDN LD,ST STN,STN ST,S R,R S,JMPC JMPCN,JMPCN JMPC,CALC CALCN,CALCN CALC,RETC RETCN,RETCN RETC",
            "(?is)(STN?|S|R|ANDN?|ORN?|CAL\\w*|JMP\\w*)\\s.*|RET\\w*;?|EXIT;?|(?!(IF|ELSIF|WHILE|UNTIL|CASE|FOR|LDN?)\\b)[\\w%.\\[\\]]+(\\[.*])?\\s*(:=|[SR]=|\\().*",
            "");
    private static final Slips QUARTZ = new Slips(
            C_COMMENTS,
            COMPARISONS + ",== !=,!= ==,& |,| &,and or,or and,! ,not ,true false,false true",
            "",
            "(?s)emit\\b.*|pause;?|(next\\s*\\(.*\\)|[\\w.]+(\\[.*])?)\\s*=[^=].*",
            "nothing");
    private static final Slips SMV = new Slips(
            "--.*|[A-Za-z_][\\w$#.-]*", COMPARISONS + ",= !=,!= =,& |,| &,! ,TRUE FALSE,FALSE TRUE", "", "", "");

    private final Pattern tokens;
    private final Map<String, String> swaps;
    private final Map<String, String> leadingSwaps;
    private final Pattern omissible;
    private final String nothing;

    /**
     * @param whole what must stay one token, such as a comment
     * @param swaps each token with its replacement, which may be nothing
     * @param leadingSwaps the same for the first token of a statement
     * @param omissible the statements that may be forgotten, and nothing is what stands for one then
     */
    private Slips(String whole, String swaps, String leadingSwaps, String omissible, String nothing) {
        tokens = Pattern.compile(whole + TOKENS);
        this.swaps = table(swaps);
        this.leadingSwaps = table(leadingSwaps);
        this.omissible = Pattern.compile(omissible);
        this.nothing = nothing;
    }

    private static Map<String, String> table(String pairs) {
        Map<String, String> table = new HashMap<>();
        for (String pair : pairs.isEmpty() ? new String[0] : pairs.split(",")) {
            table.put(pair.substring(0, pair.indexOf(' ')), pair.substring(pair.indexOf(' ') + 1));
        }
        return table;
    }

    static List<Slip> of(Span statement, SourceFile file) {
        Slips slips = Languages.of(file) == Languages.IEC ? PLC : Languages.of(file) == Languages.SMV ? SMV : QUARTZ;
        return slips.in(statement, file);
    }

    private List<Slip> in(Span statement, SourceFile file) {
        String text = file.text(statement);
        List<Slip> slips = new ArrayList<>();
        if (!text.isEmpty() && omissible.matcher(text).matches()) {
            String rest = nothing + (text.endsWith(";") ? ";" : "");
            slips.add(new Slip(file, statement.offset(), text.length(), rest, quote(text) + " is left out"));
        }
        String before = file.text().substring(Math.max(0, statement.offset() - LOOK_BACK), statement.offset());
        if (BEFORE_CONDITION.matcher(before).find() && !text.matches("(?is)(NOT\\b|!)\\s*[\\w.]+")) {
            String negated = (this == PLC ? " NOT (" : "!(") + text + ")";
            slips.add(new Slip(file, statement.offset(), text.length(), negated, quote(text) + " is negated"));
        }
        for (MatchResult token : tokens.matcher(text).results().toList()) {
            String old = token.group();
            replacement(old, token.start() == 0)
                    .ifPresent(other -> slips.add(new Slip(
                            file,
                            statement.offset() + token.start(),
                            old.length(),
                            old.equals("&") ? " " + other + " " : other,
                            quote(old) + (other.isEmpty() ? " is left out" : " becomes " + quote(other)))));
        }
        return slips;
    }

    private Optional<String> replacement(String token, boolean leading) {
        Matcher duration = DURATION.matcher(token);
        if (token.matches("\\d+")) {
            return Optional.of(new BigInteger(token).add(BigInteger.ONE).toString());
        } else if (duration.matches()) {
            return Optional.of(duration.group(1)
                    + new BigInteger(duration.group(2)).shiftLeft(1).max(BigInteger.ONE)
                    + duration.group(3));
        }
        String key = this == PLC ? token.toUpperCase(Locale.ROOT) : token;
        return Optional.ofNullable(leading && leadingSwaps.containsKey(key) ? leadingSwaps.get(key) : swaps.get(key));
    }

    private static String quote(String text) {
        String line = text.replaceAll("\\s+", " ");
        return "`" + (line.length() > LONGEST_QUOTE ? line.substring(0, LONGEST_QUOTE - 3) + "..." : line) + "`";
    }
}
