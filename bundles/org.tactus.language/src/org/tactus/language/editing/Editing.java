package org.tactus.language.editing;

import java.util.List;
import java.util.Optional;
import org.tactus.model.Diagnostic;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;

/**
 * The editing services of one language. Any thread may call, and no text, however broken, makes a method throw.
 * The neighbours are the other source files of the same folder, in any language.
 */
public interface Editing {
    /** Only lexes, so it is quick enough to run on each keystroke. In order, and not overlapping. */
    List<Highlight> highlight(String text);

    /** What starts a comment that reaches to the end of its line. */
    default String lineComment() {
        return "//";
    }

    /** Whether two spellings that differ in letter case are one word. */
    default boolean ignoresCase() {
        return false;
    }

    /** The problems in this file alone. */
    List<Diagnostic> check(SourceFile file, List<SourceFile> neighbours);

    /** The best first. */
    List<Proposal> complete(SourceFile file, int offset, List<SourceFile> neighbours);

    List<OutlineEntry> outline(SourceFile file);

    /** Where the name at the offset is declared. */
    Optional<Link> declaration(SourceFile file, int offset, List<SourceFile> neighbours);

    /** What a declaration in this file declares, with its type, on one line or a few. */
    Optional<String> signature(SourceFile file, Span declaration);

    /** What the construct at this offset means, for a font of fixed width. */
    default Optional<String> lesson(SourceFile file, int offset) {
        return Optional.empty();
    }

    /** Those of the names with this spelling, in any letter case: in the file, and perhaps in the files that it needs. */
    List<Binding> bindings(SourceFile file, String name, List<SourceFile> neighbours);

    /** The unit of this name that the file has or needs. Without a name, the file's first that no other there uses. */
    Optional<UnitNames> unit(SourceFile file, Optional<String> name, List<SourceFile> neighbours);

    /** Why nothing may be given this name, wherever it stands. */
    Optional<String> objection(String name);

    /** Changes only white space. There is no result for a file with a syntax error. */
    Optional<List<Edit>> format(SourceFile file);

    /** Only lexes. */
    Nesting nesting(String text);

    /** Those that fit where a word starts at this offset, outside the comments. */
    List<Snippet> snippets(String text, int offset);

    /** For problems that {@link #check} has found in this text, the likeliest fix of each first. */
    List<Fix> fixes(SourceFile file, List<Diagnostic> problems);
}
