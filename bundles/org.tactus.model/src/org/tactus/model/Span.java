package org.tactus.model;

import java.io.Serializable;

/** A stretch of a source file. The offset counts chars from 0; line and column count from 1. */
public record Span(String file, int offset, int length, int line, int column) implements Serializable {
    /** Reads what {@link #pack} has written. */
    public static Span unpack(String text) {
        String[] parts = text.split(" ", 5);
        return new Span(
                parts[4],
                Integer.parseInt(parts[0]),
                Integer.parseInt(parts[1]),
                Integer.parseInt(parts[2]),
                Integer.parseInt(parts[3]));
    }

    /** As stored models have it. */
    public String pack() {
        return offset + " " + length + " " + line + " " + column + " " + file;
    }

    /** Of a span on one line, counted from its start. */
    public Span part(int start, int count) {
        return new Span(file, offset + start, count, line, column + start);
    }

    public int end() {
        return offset + length;
    }

    /** Without its folders. */
    public String fileName() {
        return file.substring(file.lastIndexOf('/') + 1);
    }

    /** Such as "motor.il:27". */
    public String brief() {
        return fileName() + ":" + line;
    }

    @Override
    public String toString() {
        return file + ":" + line + ":" + column;
    }
}
