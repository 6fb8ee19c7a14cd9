package org.tactus.verifier;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tactus.model.InputException;

/** One of several parts of a verification, which run apart and are merged afterwards. They count from 1. */
public record Shard(int index, int count) {
    public static final Shard WHOLE = new Shard(1, 1);

    public Shard {
        if (index < 1 || index > count) {
            throw new InputException(
                    null, "option", "there is no shard " + index + "/" + count + "; they count from 1 to N");
        }
    }

    /** Takes the form {@code 2/4}. */
    public static Shard parse(String text) {
        Matcher parts = Pattern.compile("(\\d{1,6})/(\\d{1,6})").matcher(text.strip());
        if (!parts.matches()) {
            throw new InputException(null, "option", "a shard has the form I/N, such as 2/4, not '" + text + "'");
        }
        return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    /** Questions are dealt out in turn, and each unit starts with another shard. */
    boolean takes(int unit, int question) {
        return (unit + question) % count == index - 1;
    }

    @Override
    public String toString() {
        return index + "/" + count;
    }
}
