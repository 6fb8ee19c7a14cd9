package org.tactus.iec.editing;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.tactus.iec.syntax.IecSyntax;
import org.tactus.iec.syntax.Keywords;
import org.tactus.iec.syntax.Kinds;
import org.tactus.language.editing.Lines;
import org.tactus.language.editing.Snippet;
import org.tactus.language.xtext.Lexeme;

/** The templates of IL and ST, by where they fit. */
final class Snippets {
    private static final String SECTIONS_OF_UNIT =
            "VAR_INPUT\n    ${input} : BOOL;\nEND_VAR\nVAR_OUTPUT\n    ${output} : BOOL;\nEND_VAR\n\n";
    private static final String INTERFACE = SECTIONS_OF_UNIT + "    LD    ${input}\n    ST    ${output}${cursor}\n";
    private static final String ASSIGNMENT = "    ${output} := ${input};${cursor}\n";

    private static final List<Snippet> UNITS = List.of(
            new Snippet("program", "with an input and an output", "PROGRAM ${name}\n" + INTERFACE + "END_PROGRAM"),
            new Snippet(
                    "function_block",
                    "with an input and an output",
                    "FUNCTION_BLOCK ${name}\n" + INTERFACE + "END_FUNCTION_BLOCK"),
            new Snippet(
                    "function",
                    "with one input",
                    "FUNCTION ${name} : ${INT}\nVAR_INPUT\n    ${input} : ${INT};\nEND_VAR\n\n    LD    ${input}${cursor}\n    ST    ${name}\nEND_FUNCTION"),
            new Snippet(
                    "st_program",
                    "in Structured Text",
                    "PROGRAM ${name}\n" + SECTIONS_OF_UNIT + ASSIGNMENT + "END_PROGRAM"),
            new Snippet(
                    "st_function_block",
                    "in Structured Text",
                    "FUNCTION_BLOCK ${name}\n" + SECTIONS_OF_UNIT + ASSIGNMENT + "END_FUNCTION_BLOCK"),
            new Snippet(
                    "struct",
                    "a structure type",
                    "TYPE\n    ${name} : STRUCT\n        ${member} : ${INT};${cursor}\n    END_STRUCT;\nEND_TYPE"),
            new Snippet("enum", "an enumerated type", "TYPE\n    ${name} : (${first}, ${second});\nEND_TYPE"));

    private static final List<Snippet> SECTIONS = Stream.of("VAR", "VAR_INPUT", "VAR_OUTPUT", "VAR_IN_OUT", "VAR_TEMP")
            .map(kind -> new Snippet(
                    kind.toLowerCase(Locale.ROOT), "a section", kind + "\n    ${name} : ${BOOL};${cursor}\nEND_VAR"))
            .toList();

    private static final List<Snippet> DECLARATIONS =
            List.of(new Snippet("array", "a variable with elements", "${name} : ARRAY [0..${last}] OF ${INT};"));

    private static final List<Snippet> INSTRUCTIONS = List.of(
            new Snippet(
                    "if",
                    "skip instructions unless a condition holds",
                    "LD    ${condition}\nJMPCN ${skip}\n${cursor}\n${skip}:"),
            new Snippet(
                    "latch",
                    "set and reset, where reset wins",
                    "LD    ${set}\nS     ${state}\nLD    ${reset}\nR     ${state}"),
            new Snippet(
                    "timer",
                    "call a timer and load its output",
                    "CAL   ${timer}(IN := ${condition}, PT := T#${seconds}s)\nLD    ${timer}.Q"),
            new Snippet(
                    "edge",
                    "call an edge detector and load its output",
                    "CAL   ${trigger}(CLK := ${signal})\nLD    ${trigger}.Q"));

    private static final List<Snippet> STATEMENTS = List.of(
            new Snippet("if", "IF ... END_IF", "IF ${condition} THEN\n    ${cursor}\nEND_IF;"),
            new Snippet("ifelse", "IF ... ELSE ... END_IF", "IF ${condition} THEN\n    ${cursor}\nELSE\n    \nEND_IF;"),
            new Snippet(
                    "case",
                    "a state machine",
                    "CASE ${state} OF\n    ${first}:\n        ${cursor}\n    ${second}:\n        \nEND_CASE;"),
            new Snippet("for", "FOR ... END_FOR", "FOR ${i} := ${first} TO ${last} DO\n    ${cursor}\nEND_FOR;"),
            new Snippet("while", "WHILE ... END_WHILE", "WHILE ${condition} DO\n    ${cursor}\nEND_WHILE;"),
            new Snippet("repeat", "REPEAT ... UNTIL", "REPEAT\n    ${cursor}\nUNTIL ${condition}\nEND_REPEAT;"),
            new Snippet("edge", "call an edge detector", "${trigger}(CLK := ${signal});"),
            new Snippet("timer", "call a timer", "${timer}(IN := ${condition}, PT := T#${seconds}s);"));

    private Snippets() {}

    static List<Snippet> at(String text, int offset) {
        // With a word at the caret, the scanner tells what a word there would be.
        List<Lexeme> words = IecSyntax.PARSER.scan(text.substring(0, offset) + "x").stream()
                .filter(lexeme -> !Kinds.isHidden(lexeme.kind()))
                .toList();
        if (words.isEmpty()
                || words.get(words.size() - 1).offset() != offset
                || !Lines.before(text, offset).isBlank()) {
            return List.of();
        }
        Blocks blocks = new Blocks();
        words.forEach(word -> blocks.read(word.kind(), 0));
        return switch (blocks.innermost()) {
            case "" -> UNITS;
            case "END_VAR", "END_STRUCT" -> DECLARATIONS;
            case "END_PROGRAM",
                    "END_FUNCTION",
                    "END_FUNCTION_BLOCK",
                    "END_IF",
                    "END_CASE",
                    "END_FOR",
                    "END_WHILE",
                    "END_REPEAT" -> inUnit(words);
            default -> List.of();
        };
    }

    private static List<Snippet> inUnit(List<Lexeme> words) {
        String before = words.get(words.size() - 2).kind();
        boolean heading = words.subList(Math.max(0, words.size() - 5), words.size()).stream()
                .anyMatch(word ->
                        word.kind().startsWith("FUNCTION") || word.kind().equals("PROGRAM"));
        if (before.equals("END_VAR") || heading) {
            // The first line of a body decides its language.
            return Stream.of(SECTIONS, INSTRUCTIONS, STATEMENTS)
                    .flatMap(List::stream)
                    .toList();
        } else if (words.get(words.size() - 1).kind().equals(Kinds.OPERATOR)) {
            return INSTRUCTIONS;
        }
        return Keywords.BEFORE_STATEMENT.contains(before) ? STATEMENTS : List.of();
    }
}
