package org.tactus.iec.exchange;

import java.util.ArrayList;
import java.util.List;
import org.tactus.iec.syntax.Pragmas;

/** The IEC text of one unit, type or list of globals, while it is written. */
final class Transcript {
    private final List<Quote> parts = new ArrayList<>();
    private final String name;
    private String extension = "st";

    Transcript(String name) {
        this.name = name;
    }

    /** The format's {@code %s} take the quotes. The rest stands for the tag. */
    Transcript write(Tag tag, String format, Quote... quotes) {
        String[] pieces = format.split("%s", -1);
        for (int index = 0; index < pieces.length; index++) {
            parts.add(Quote.of(pieces[index], tag.source()));
            if (index < quotes.length) {
                parts.add(quotes[index]);
            }
        }
        return this;
    }

    /** Stands in for a body that has no text, so that the unit is refused where it is needed and never taken for empty. */
    void leaveOut(Tag unit, Tag cause, String what) {
        write(cause, Pragmas.leftOut(what, unit.mentions().distinct().toList()) + "\n");
    }

    void markAsInstructionList() {
        extension = "il";
    }

    /** What an import calls its file. */
    String fileName() {
        return name + "." + extension;
    }

    Quote text() {
        return Quote.join(parts);
    }
}
