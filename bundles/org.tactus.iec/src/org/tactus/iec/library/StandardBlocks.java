package org.tactus.iec.library;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.tactus.iec.tree.DataType;
import org.tactus.iec.tree.Elementary;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Members;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.model.support.Interval;

/** The sources of the standard blocks. Each has a file of its own, so that only those in use are parsed. */
public final class StandardBlocks {
    public static final List<String> NAMES =
            List.of("TON", "TOF", "TP", "R_TRIG", "F_TRIG", "CTU", "CTD", "CTUD", "SR", "RS");

    private static final Span NOWHERE = new Span("standard", 0, 0, 1, 1);
    private static final DataType ELAPSED =
            new DataType.Subrange(Elementary.TIME, Interval.ofWord(Elementary.TIME.width() - 1, false));

    /** A type that only the standard blocks can name. While it runs, its time grows between two cycles. */
    public static final DataType STOPWATCH = new DataType.Structure(
            "STOPWATCH",
            new Members(List.of(
                    Field.of("running", NOWHERE, Field.Kind.LOCAL, Elementary.BOOL),
                    Field.of("time", NOWHERE, Field.Kind.LOCAL, ELAPSED))));

    private StandardBlocks() {}

    /** Takes one of the names. */
    public static SourceFile source(String name) {
        try (InputStream text = StandardBlocks.class.getResourceAsStream(name + ".st")) {
            return new SourceFile("standard/" + name + ".st", new String(text.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
