package org.tactus.iec.syntax;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * The keys of the names and addresses in a text, which need not parse.
 *
 * @param roots those that follow no dot
 * @param members those that follow one
 * @param wholes the roots that no dot follows
 * @param repeated those that stand more than once, and so outside their declaration too
 */
public record Mentions(Set<String> roots, Set<String> members, Set<String> wholes, Set<String> repeated) {
    public static Mentions in(String text) {
        Mentions mentions =
                new Mentions(new LinkedHashSet<>(), new LinkedHashSet<>(), new HashSet<>(), new HashSet<>());
        Set<String> seen = new HashSet<>();
        Words words = new Words(text);
        for (int index = 0; index < words.size(); index++) {
            if (!words.is(index, Kinds.ID, Kinds.DIRECT_ADDRESS)) {
                continue;
            }
            if (!seen.add(words.text(index))) {
                mentions.repeated.add(words.text(index));
            }
            boolean member = words.is(index - 1, ".");
            (member ? mentions.members : mentions.roots).add(words.text(index));
            if (!member && !words.is(index + 1, ".")) {
                mentions.wholes.add(words.text(index));
            }
        }
        return mentions;
    }
}
