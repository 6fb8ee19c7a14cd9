package org.tactus.tests.fuzz;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Slips of the hand and of the disk. */
final class Damage {
    private static final Pattern TOKEN = Pattern.compile("(\\w+|\\S)\\s*");
    private static final List<String> STRAY = List.of(
            "(",
            ")",
            "[",
            "]",
            "{",
            "}",
            "(*",
            "/*",
            "--",
            "'",
            "\"",
            "#",
            "..",
            ".",
            ";",
            ":",
            ":=",
            "-",
            "%I",
            "@",
            "\n",
            "\0",
            "\u00e4",
            "\ud83d\ude00",
            "0 ",
            "-1 ",
            "99999999999999999999 ",
            "1.5e400 ",
            "T#",
            "16#",
            "0ud99_",
            "TRUE ",
            "next",
            "self ");

    private Damage() {}

    static Specimen of(Specimen specimen, Random random) {
        return specimen.requirements().isEmpty() || random.nextInt(4) > 0
                ? specimen.withProgram(damaged(specimen.program(), random))
                : specimen.withRequirements(damaged(specimen.requirements(), random));
    }

    private static String damaged(String text, Random random) {
        List<String> tokens = new ArrayList<>(
                TOKEN.matcher(text).results().map(MatchResult::group).toList());
        for (int slips = random.nextInt(1, 3); slips > 0 && !tokens.isEmpty(); slips--) {
            int place = random.nextInt(tokens.size());
            int other = random.nextInt(tokens.size());
            String stray = STRAY.get(random.nextInt(STRAY.size()));
            switch (random.nextInt(9)) {
                case 0 -> tokens.subList(place, tokens.size()).clear();
                case 1 -> tokens.remove(place);
                case 2 -> Collections.swap(tokens, place, other);
                case 3 -> tokens.add(place, tokens.get(other));
                case 4 -> tokens.add(place, stray);
                case 5 -> tokens.set(place, stray);
                default -> replaceByItsLike(tokens, place, random);
            }
        }
        return String.join("", tokens);
    }

    /** Such a slip often gets past the parser, and on to the names and the types. */
    private static void replaceByItsLike(List<String> tokens, int place, Random random) {
        boolean word = Character.isLetterOrDigit(tokens.get(place).charAt(0));
        List<String> alike = tokens.stream()
                .filter(token -> Character.isLetterOrDigit(token.charAt(0)) == word)
                .toList();
        tokens.set(
                place,
                tokens.get(place)
                        .replace(
                                tokens.get(place).strip(),
                                alike.get(random.nextInt(alike.size())).strip()));
    }
}
