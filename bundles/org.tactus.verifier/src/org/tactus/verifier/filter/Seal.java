package org.tactus.verifier.filter;

import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/** A checksum in the first line of a filter's file, which tells whether anyone has worked on it since. */
public final class Seal {
    static final String MARK = "Written by tactus filter";
    private static final Pattern SEALED = Pattern.compile(MARK + " \\(checksum \\p{XDigit}{8}\\)");

    private Seal() {}

    /** The text must have the mark. */
    static String on(String text) {
        return text.replaceFirst(MARK, sealOf(text));
    }

    /** Line ends, blanks and a byte order mark do not count. */
    public static boolean isIntact(String text) {
        return text.contains(sealOf(SEALED.matcher(text).replaceFirst(MARK)));
    }

    private static String sealOf(String plain) {
        CRC32 sum = new CRC32();
        sum.update(plain.replaceAll("[\\s\\uFEFF]", "").getBytes(StandardCharsets.UTF_8));
        return "%s (checksum %08x)".formatted(MARK, sum.getValue());
    }
}
