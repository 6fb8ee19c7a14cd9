package org.tactus.verifier.editing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.tactus.language.editing.Binding;
import org.tactus.language.editing.Highlight;
import org.tactus.language.editing.Lines;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;

/**
 * All places in some files that name one thing. Places that are bound to each other, however indirectly, count as one
 * thing, since none of them could be renamed alone.
 *
 * @param places in the order of the file names and the text, with the declarations among them
 * @param strays where the same word stands outside the comments, and names nothing that is known
 */
public record References(String name, List<Span> places, Set<Span> declarations, List<Span> strays) {
    /** The longer reading first: a minus is part of a name in SMV, and in no other language. */
    private static final List<Pattern> WORDS =
            List.of(Pattern.compile("[A-Za-z_](?:[\\w$#]++|-(?![->]))*+"), Pattern.compile("\\w+"));

    /** Those of the name at the offset, or just before it. The file is one of the files. */
    public static Optional<References> at(SourceFile file, int offset, List<SourceFile> files) {
        int line = Lines.start(file.text(), offset);
        return WORDS.stream()
                .flatMap(words -> words.matcher(file.text())
                        .region(line, Lines.end(file.text(), offset))
                        .results()
                        .filter(word -> word.start() <= offset && offset <= word.end())
                        .limit(1))
                .map(word -> file.span(word.start(), word.group().length()))
                .distinct()
                .flatMap(word -> of(word, file.text(word), files).stream())
                .findFirst();
    }

    /** Where a place is after edits: on the nearest line that reads as its line did. */
    public static Optional<Span> follow(Span place, SourceFile then, SourceFile now) {
        String line = then.line(place.line());
        return Pattern.compile("^" + Pattern.quote(line) + "\\h*$", Pattern.MULTILINE)
                .matcher(now.text())
                .results()
                .map(match -> now.span(match.start() + place.column() - 1, place.length()))
                .min(Comparator.comparingInt(found -> Math.abs(found.line() - place.line())));
    }

    static Optional<References> of(Span start, String name, List<SourceFile> files) {
        Pattern word = Pattern.compile("(?<!\\w)" + Pattern.quote(name) + "(?![A-Za-z\\d])", Pattern.CASE_INSENSITIVE);
        Map<Span, List<Span>> bound = new HashMap<>();
        Set<Span> declarations = new HashSet<>();
        List<Span> mentions = new ArrayList<>();
        for (SourceFile file : files) {
            if (word.matcher(file.text()).find()) {
                for (Binding binding : Editors.forFile(file.name()).bindings(file, name, without(file, files))) {
                    bound.computeIfAbsent(binding.name(), key -> new ArrayList<>())
                            .add(binding.declaration());
                    bound.computeIfAbsent(binding.declaration(), key -> new ArrayList<>())
                            .add(binding.name());
                    declarations.add(binding.declaration());
                }
                mentions.addAll(mentions(file, word));
            }
        }
        if (!bound.containsKey(start)) {
            return Optional.empty();
        }
        Set<Span> places = reachable(start, bound);
        declarations.retainAll(places);
        mentions.removeIf(bound::containsKey);
        List<Span> ordered = places.stream()
                .sorted(Comparator.comparing(Span::file).thenComparingInt(Span::offset))
                .toList();
        return Optional.of(new References(name, ordered, declarations, mentions));
    }

    static List<SourceFile> without(SourceFile file, List<SourceFile> files) {
        return files.stream().filter(other -> !other.name().equals(file.name())).toList();
    }

    private static List<Span> mentions(SourceFile file, Pattern word) {
        BitSet comments = new BitSet();
        Editors.forFile(file.name()).highlight(file.text()).stream()
                .filter(highlight -> highlight.style() == Highlight.Style.COMMENT)
                .forEach(comment -> comments.set(comment.offset(), comment.offset() + comment.length()));
        return word.matcher(file.text())
                .results()
                .filter(match -> !comments.get(match.start()) && !file.text().startsWith("_", match.end()))
                .map(match -> file.span(match.start(), match.end() - match.start()))
                .toList();
    }

    private static Set<Span> reachable(Span start, Map<Span, List<Span>> bound) {
        Set<Span> reached = new HashSet<>(Set.of(start));
        Deque<Span> waiting = new ArrayDeque<>(reached);
        while (!waiting.isEmpty()) {
            bound.getOrDefault(waiting.pop(), List.of()).stream()
                    .filter(reached::add)
                    .forEach(waiting::push);
        }
        return reached;
    }
}
