package org.tactus.requirements;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tactus.language.xtext.Lexeme;

/**
 * Finds the words of sentences, in any letter case. None is reserved: each counts only at the start of a formula or straight
 * after an operand, where a variable of that name would make no sense.
 */
final class SentenceWords {
    static final List<String> OPENINGS = List.of("always", "never", "whenever", "at most one of");
    static final List<String> INFIXES =
            List.of("then", "within", "for", "until", "since", "held for", "only after", "only with or after");
    static final List<String> ENDINGS = List.of(
            "at once",
            "in the next cycle",
            "in the next step",
            "eventually",
            "can be reached",
            "can always be reached again",
            "cycles",
            "steps");

    /** A sentence that is pasted from a document may have spaces that do not break. */
    private static final String BLANK = "[\\s\\u00A0]";

    private static final Map<String, Pattern> PATTERNS = Stream.of(OPENINGS, INFIXES, ENDINGS)
            .flatMap(List::stream)
            .collect(Collectors.toMap(phrase -> phrase, SentenceWords::pattern));
    private static final Pattern OPERAND =
            Pattern.compile(BLANK + "*+(?!(?:and|or|xor|mod|in)\\b|!=|-[\\s>])[-\\w(!%]", Pattern.CASE_INSENSITIVE);

    private final String text;
    private final List<Lexeme> result = new ArrayList<>();
    private final List<String> kinds = new ArrayList<>(List.of("", "", ""));

    private SentenceWords(String text) {
        this.text = text;
    }

    static boolean isPhrase(String kind) {
        return PATTERNS.containsKey(kind);
    }

    /** A count may be in the singular. */
    private static Pattern pattern(String phrase) {
        return Pattern.compile(
                phrase.replace(" ", BLANK + "+").replaceFirst("s$", phrase.equals("always") ? "s" : "s?") + "\\b",
                Pattern.CASE_INSENSITIVE);
    }

    /** Makes one lexeme of each phrase, with the phrase as its kind. */
    static List<Lexeme> mark(List<Lexeme> lexemes, String text) {
        SentenceWords words = new SentenceWords(text);
        int end = 0;
        for (Lexeme lexeme : lexemes) {
            if (lexeme.offset() >= end) {
                Lexeme marked = lexeme.isBlank() || lexeme.kind().equals(WaiverWords.AT)
                        ? lexeme
                        : words.phraseAt(lexeme.offset()).orElse(lexeme);
                words.result.add(marked);
                end = marked.end();
                if (!lexeme.isBlank()) {
                    words.kinds.add(marked.kind());
                }
            }
        }
        return words.result;
    }

    private Optional<Lexeme> phraseAt(int offset) {
        if (!Character.isLetter(text.charAt(offset))) {
            return Optional.empty();
        }
        if (startsFormula()) {
            return first(OPENINGS, offset).filter(opening -> !isFollowedByOperator(opening));
        } else if (RequirementScanner.OPERAND_ENDS.contains(back(1)) || back(1).matches("ADDRESS|cycles|steps")) {
            return first(INFIXES, offset).or(() -> first(ENDINGS, offset));
        }
        // Such a word may be an operator, and the phrase its operand. But no operand has blanks in it, or another after
        // it.
        return RequirementScanner.NAMES.contains(back(1)) && !back(1).matches("require|assume|verify")
                ? first(INFIXES, offset)
                        .filter(this::isFollowedByOperand)
                        .or(() -> first(ENDINGS, offset)
                                .filter(phrase -> phrase.kind().contains(" ")))
                : Optional.empty();
    }

    private boolean startsFormula() {
        return back(1).equals("?") && back(2).isEmpty() || back(1).equals(":") && back(3).matches("require|assume");
    }

    private String back(int words) {
        return kinds.get(kinds.size() - words);
    }

    private Optional<Lexeme> first(List<String> phrases, int offset) {
        for (String phrase : phrases) {
            Matcher matcher =
                    Objects.requireNonNull(PATTERNS.get(phrase)).matcher(text).region(offset, text.length());
            if (matcher.lookingAt() && (!phrase.matches("cycles|steps") || back(1).equals("NUMBER"))) {
                return Optional.of(new Lexeme(phrase, offset, matcher.end() - offset));
            }
        }
        return Optional.empty();
    }

    private boolean isFollowedByOperand(Lexeme phrase) {
        return OPERAND.matcher(text).region(phrase.end(), text.length()).lookingAt();
    }

    private boolean isFollowedByOperator(Lexeme phrase) {
        return Pattern.compile(BLANK + "*+(?:[.&|=<>\\[]|->|!=)")
                .matcher(text)
                .region(phrase.end(), text.length())
                .lookingAt();
    }
}
