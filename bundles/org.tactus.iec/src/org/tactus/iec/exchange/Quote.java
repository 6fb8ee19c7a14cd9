package org.tactus.iec.exchange;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;

/**
 * Text, and for each of its characters the offset in the XML file at which that starts and ends.
 */
record Quote(String text, int[] starts, int[] ends) {
    /** Words of ours that stand for something at this place. */
    static Quote of(String text, Span place) {
        int[] starts = new int[text.length()];
        int[] ends = new int[text.length()];
        Arrays.fill(starts, place.offset());
        Arrays.fill(ends, place.end());
        return new Quote(text, starts, ends);
    }

    static Quote join(List<Quote> parts) {
        return new Quote(
                parts.stream().map(Quote::text).collect(Collectors.joining()),
                parts.stream().flatMapToInt(part -> IntStream.of(part.starts)).toArray(),
                parts.stream().flatMapToInt(part -> IntStream.of(part.ends)).toArray());
    }

    /** The text as a file whose positions are those of the original. */
    SourceFile asTranscriptOf(SourceFile original) {
        return original.transcript(text, (offset, length) -> {
            int start =
                    offset < starts.length ? starts[offset] : original.text().length();
            int end = length == 0 || offset + length > ends.length ? start : ends[offset + length - 1];
            return original.span(start, Math.max(0, end - start));
        });
    }
}
