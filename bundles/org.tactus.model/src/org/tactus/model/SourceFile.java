package org.tactus.model;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A text with the name that messages call it by. It need not be on disk. */
public final class SourceFile {
    private static final Pattern LINE_BREAK = Pattern.compile("\r\n?|\n");

    /** Where a stretch of a transcript came from. */
    @FunctionalInterface
    public interface Provenance {
        Span of(int offset, int length);
    }

    private final String name;
    private final String text;
    private final int[] lineStarts;
    private final String original;
    private final Provenance provenance;

    public SourceFile(String name, String text) {
        this(name, text, text, Optional.empty());
    }

    private SourceFile(String name, String text, String original, Optional<Provenance> provenance) {
        this.original = original;
        this.provenance = provenance.orElse(this::ownSpan);
        this.name = name;
        this.text = text;
        lineStarts = IntStream.concat(
                        IntStream.of(0), LINE_BREAK.matcher(text).results().mapToInt(match -> match.end()))
                .toArray();
    }

    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    public String text(Span span) {
        return original.substring(span.offset(), span.end());
    }

    /** A text that was made from this one. Its spans lie in this one, so that messages point at what the user has. */
    public SourceFile transcript(String made, Provenance from) {
        return new SourceFile(name, made, original, Optional.of(from));
    }

    public Span span(int offset, int length) {
        return provenance.of(offset, length);
    }

    /** The place nearest to a line and a column, which count from 1. */
    public Span spanAt(int line, int column) {
        int start = lineStarts[Math.max(0, Math.min(line, lineStarts.length) - 1)];
        return span(Math.min(text.length(), start + Math.max(0, column - 1)), 0);
    }

    private Span ownSpan(int offset, int length) {
        int found = Arrays.binarySearch(lineStarts, offset);
        int index = found >= 0 ? found : -found - 2;
        return new Span(name, offset, length, index + 1, offset - lineStarts[index] + 1);
    }

    /** The line with this number, counted from 1, without its line break and trailing blanks. */
    public String line(int number) {
        int end = number < lineStarts.length ? lineStarts[number] : text.length();
        return text.substring(lineStarts[number - 1], end).stripTrailing();
    }

    /** Whether the name ends in this extension, in any letter case. */
    public boolean hasExtension(String extension) {
        return name.toLowerCase(Locale.ROOT).endsWith("." + extension);
    }

    @Override
    public String toString() {
        return name;
    }
}
