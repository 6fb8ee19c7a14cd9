package org.tactus.verifier.editing;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tactus.language.editing.Editing;
import org.tactus.language.editing.Highlight;
import org.tactus.language.editing.Lines;
import org.tactus.language.editing.Link;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;

/** What the hover says of a declaration. */
public final class Descriptions {
    private static final int MOST_COMMENT_LINES = 12;
    private static final Pattern MARKS =
            Pattern.compile("^\\s*(\\(\\*+|/\\*+|//+|/?--+(?!-*/)|\\*+(?![)/]))|(\\*+[)/]|--+/)\\s*$");

    private Descriptions() {}

    /** Its signature, its comment if it has one, and where it is. */
    public static String of(Link link) {
        SourceFile file = link.file();
        Span name = link.declaration();
        Editing editing = Editors.forFile(file.name());
        String signature = editing.signature(file, name)
                .orElseGet(() -> file.line(name.line()).strip());
        List<Span> comments = editing.highlight(file.text()).stream()
                .filter(highlight -> highlight.style() == Highlight.Style.COMMENT)
                .map(comment -> file.span(comment.offset(), comment.length()))
                .filter(comment -> !file.text(comment).startsWith("{"))
                .toList();
        Stream<String> remark = commentsOf(name, file, comments).stream()
                .flatMap(comment -> file.text(comment).lines())
                .map(line -> MARKS.matcher(line).replaceAll("").strip())
                .filter(line -> !line.isEmpty())
                .limit(MOST_COMMENT_LINES);
        return Stream.of(Stream.of(signature), remark, Stream.of(file.name() + ", line " + name.line()))
                .flatMap(lines -> lines)
                .collect(Collectors.joining("\n"));
    }

    /** The one behind it on its line, or else those just above, unless they speak of what its brackets belong to. */
    private static List<Span> commentsOf(Span name, SourceFile file, List<Span> comments) {
        String text = file.text();
        List<Span> behind = comments.stream()
                .filter(comment -> comment.line() == name.line() && comment.offset() > name.offset())
                .limit(1)
                .toList();
        if (!behind.isEmpty() || Lines.before(text, name.offset()).contains("(")) {
            return behind;
        }
        Deque<Span> above = new ArrayDeque<>();
        int start = Lines.start(text, name.offset());
        for (int index = comments.size() - 1; index >= 0; index--) {
            Span comment = comments.get(index);
            if (comment.end() <= start) {
                String between = text.substring(comment.end(), start);
                if (!between.isBlank()
                        || Lines.breaks(between) != 1
                        || !Lines.before(text, comment.offset()).isBlank()) {
                    break;
                }
                above.push(comment);
                start = Lines.start(text, comment.offset());
            }
        }
        return List.copyOf(above);
    }
}
