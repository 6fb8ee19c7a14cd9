package org.tactus.iec.tree;

import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;
import org.tactus.language.xtext.Spans;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;

/** Where something stands in the source, and the user's words for it, cut short enough for a message. */
public record Origin(Span source, String text) {
    private static final int LONGEST = 40;
    private static final Pattern BLANKS = Pattern.compile("\\s+");

    public static Origin of(EObject node) {
        return of(Spans.of(node), Spans.text(node, 10 * LONGEST));
    }

    public static Origin of(SourceFile file, Span source) {
        return of(source, file.text(source.part(0, Math.min(source.length(), 10 * LONGEST))));
    }

    private static Origin of(Span source, String written) {
        String text = BLANKS.matcher(written).replaceAll(" ");
        return new Origin(source, text.length() > LONGEST ? text.substring(0, LONGEST) + "..." : text);
    }
}
