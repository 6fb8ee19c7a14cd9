package org.tactus.iec.exchange;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Follows the parser through the text of a well-formed file, to find the offset of each thing that it reports. The parser's
 * own locator knows nothing of attributes, or of the characters behind an entity.
 */
final class Cursor {
    private static final String CDATA = "<![CDATA[";
    private static final Pattern ATTRIBUTE = Pattern.compile("\\s+([^\\s=]+)\\s*=\\s*(\"[^\"]*+\"|'[^']*+')");

    private final String text;
    private int at;
    private boolean verbatim;

    Cursor(String text) {
        this.text = text;
    }

    /** Passes the next start or end tag, and gives its offset. */
    int tag() {
        skipRemarks();
        while (text.charAt(at) != '<') {
            at++;
            skipRemarks();
        }
        int start = at;
        while (text.charAt(at) != '>') {
            char each = text.charAt(at);
            at = (each == '"' || each == '\'' ? text.indexOf(each, at + 1) : at) + 1;
        }
        at++;
        return start;
    }

    int offset() {
        return at;
    }

    /** Whether the last tag was an end too, as in {@code <BOOL/>}. */
    boolean wasEmpty() {
        return text.charAt(at - 2) == '/';
    }

    /** Where the value of each attribute starts, in the tag between these offsets. */
    Map<String, Integer> attributes(int start, int end) {
        Map<String, Integer> offsets = new HashMap<>();
        Matcher matcher = ATTRIBUTE.matcher(text).region(start, end);
        while (matcher.find()) {
            offsets.putIfAbsent(matcher.group(1), matcher.start(2) + 1);
        }
        return offsets;
    }

    Quote valueAt(int offset, String value) {
        Cursor inside = new Cursor(text);
        inside.at = offset;
        return inside.characters(value);
    }

    /** Passes what the parser has read as these characters. */
    Quote characters(String read) {
        int[] starts = new int[read.length()];
        int[] ends = new int[read.length()];
        for (int index = 0; index < read.length(); index++) {
            skipRemarks();
            starts[index] = at;
            if (!verbatim && text.charAt(at) == '&') {
                at = Character.isHighSurrogate(read.charAt(index)) ? at : text.indexOf(';', at) + 1;
            } else {
                at += text.startsWith("\r\n", at) ? 2 : 1;
            }
            ends[index] = at;
        }
        return new Quote(read, starts, ends);
    }

    private void skipRemarks() {
        int before = -1;
        while (before != at) {
            before = at;
            if (text.startsWith(verbatim ? "]]>" : CDATA, at)) {
                at += verbatim ? "]]>".length() : CDATA.length();
                verbatim = !verbatim;
            } else if (!verbatim && text.startsWith("<!--", at)) {
                at = text.indexOf("-->", at + "<!--".length()) + "-->".length();
            } else if (!verbatim && text.startsWith("<?", at)) {
                at = text.indexOf("?>", at) + "?>".length();
            }
        }
    }
}
