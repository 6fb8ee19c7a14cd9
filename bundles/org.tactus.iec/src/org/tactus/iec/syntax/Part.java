package org.tactus.iec.syntax;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tactus.iec.tree.Members;
import org.tactus.iec.tree.Origin;
import org.tactus.language.Suggestions;
import org.tactus.language.xtext.Lexeme;
import org.tactus.model.SourceFile;

/** Some words in a row, such as a unit or one declaration. They need not parse. */
record Part(SourceFile file, List<Lexeme> words) {

    private static final Set<String> UNIT_ENDS =
            Set.of("END_PROGRAM", "END_FUNCTION", "END_FUNCTION_BLOCK", "END_CONFIGURATION");
    private static final Pattern HEADING = Pattern.compile("FUNCTION(?:_BLOCK)?\\s+(\\w+)", Pattern.CASE_INSENSITIVE);

    int size() {
        return words.size();
    }

    /** In upper case, and empty outside the part. */
    String word(int index) {
        return index < 0 || index >= size() ? "" : Members.key(words.get(index).in(file.text()));
    }

    Part slice(int start, int end) {
        return new Part(file, words.subList(start, end));
    }

    String text() {
        return words.isEmpty()
                ? ""
                : file.text()
                        .substring(words.get(0).offset(), words.get(size() - 1).end());
    }

    /** The index after what starts here at the top level. Without its own end, it stops where something else must start. */
    int endOfPart(int start) {
        String first = word(start);
        if (words.get(start).kind().equals(Kinds.GLOBAL_LIST)) {
            return start + 1;
        }
        for (int index = start + 1; index < size(); index++) {
            if (interrupts(first, words.get(index).kind())) {
                return index;
            } else if (ends(first, word(index))) {
                return index + 1;
            }
        }
        return size();
    }

    private static boolean interrupts(String first, String kind) {
        if (isUnit(kind)) {
            return !(kind.equals("PROGRAM") && first.equals("CONFIGURATION"));
        }
        return !isUnit(first)
                && !isList(first)
                && Set.of("TYPE", "VAR_GLOBAL", Kinds.GLOBAL_LIST).contains(kind);
    }

    private static boolean ends(String first, String word) {
        if (isList(first)) {
            return word.equals(first.equals("TYPE") ? "END_TYPE" : "END_VAR");
        }
        return UNIT_ENDS.contains(word) || word.equals("END_" + first);
    }

    private static boolean isUnit(String kind) {
        return Keywords.POUS.contains(kind) || kind.equals("CONFIGURATION");
    }

    private static boolean isList(String kind) {
        return kind.equals("TYPE") || Keywords.SECTIONS.contains(kind);
    }

    /** Whether it is a list of types or variables, with its end. */
    boolean isClosedList() {
        return isList(word(0)) && size() > 1 && ends(word(0), word(size() - 1));
    }

    /** The name of the unit that it is, also if the keyword is misspelt. */
    Optional<Origin> unit() {
        String first = word(0);
        if (!isUnit(first)
                && (first.length() > 20
                        || Keywords.POUS.stream().noneMatch(keyword -> Suggestions.difference(first, keyword) <= 2))) {
            return Optional.empty();
        }
        return IntStream.range(1, size())
                .filter(index -> !Keywords.MODIFIERS.contains(word(index))
                        && !word(index).equals("ABSTRACT"))
                .limit(1)
                .mapToObj(words::get)
                .filter(name -> name.kind().equals(Kinds.ID))
                .map(name -> new Origin(file.span(name.offset(), name.length()), name.in(file.text())))
                .findFirst();
    }

    /** Of a unit, the index after the sections that it starts with. */
    OptionalInt startOfBody() {
        return IntStream.range(1, size() - 1)
                .filter(index -> word(index - 1).equals("END_VAR") && !Keywords.SECTIONS.contains(word(index)))
                .findFirst();
    }

    /** Of a list, the index after the declaration that starts here. */
    int endOfDeclaration(int start) {
        int depth = 0;
        for (int index = start; index < size() - 1; index++) {
            String word = word(index);
            boolean closes = word.equals("END_STRUCT") || word.equals("END_UNION");
            depth += closes ? -1 : word.equals("STRUCT") || word.equals("UNION") ? 1 : 0;
            if (depth <= 0 && (word.equals(";") || closes && !word(index + 1).equals(";"))) {
                return index + 1;
            }
        }
        return size() - 1;
    }

    /** The keys of the names that it seems to declare, apart from the members of structures. */
    Set<String> declared() {
        Set<String> keys = new HashSet<>();
        int depth = 0;
        for (int index = 0; index < size(); index++) {
            String word = word(index);
            depth += word.matches("STRUCT|UNION|[(\\[]") ? 1 : word.matches("END_STRUCT|END_UNION|[)\\]]") ? -1 : 0;
            boolean named = index == 0 || Set.of(":", ",", "AT", "EXTENDS").contains(word(index + 1));
            if (depth <= 0 && named && words.get(index).kind().equals(Kinds.ID)) {
                keys.add(word);
            }
        }
        return keys;
    }

    /** The keys of the names in its VAR_GLOBAL sections. */
    Set<String> globals() {
        Set<String> keys = new HashSet<>();
        int start = -1;
        for (int index = 0; index <= size(); index++) {
            if (start >= 0 && (index == size() || Keywords.STRUCTURE.contains(word(index)))) {
                keys.addAll(slice(start, index).declared());
                start = -1;
            }
            start = word(index).equals("VAR_GLOBAL") ? index + 1 : start;
        }
        return keys;
    }

    /** The keys of the blocks and functions inside a comment that is never closed. A standard one must not stand in for them. */
    Set<String> swallowed() {
        return words.stream()
                .filter(word -> word.kind().equals(Lexeme.INVALID))
                .flatMap(word -> HEADING.matcher(word.in(file.text())).results())
                .map(heading -> Members.key(heading.group(1)))
                .collect(Collectors.toSet());
    }
}
