package org.tactus.tests.requirements;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tactus.language.editing.Editing;
import org.tactus.model.SourceFile;
import org.tactus.model.result.Report;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.tests.Verified;
import org.tactus.verifier.Options;
import org.tactus.verifier.Stop;
import org.tactus.verifier.editing.Editors;

class SentencesTest {
    private static final int STEPS = 8;
    private static final String OVEN = """
            PROGRAM oven
            VAR_INPUT heat, stop : BOOL; END_VAR
            VAR_OUTPUT hot : BOOL; n : INT := -5; END_VAR
            VAR timer : TON; within, never, O : BOOL; END_VAR
            timer(IN := heat, PT := T#1s, Q => hot);
            IF n < 3 THEN n := n + 1; END_IF;
            within := heat; never := heat; O := stop;
            END_PROGRAM
            """;

    /** Three signals that stay as they are after their last step. */
    private record Played(List<String> rows) {
        boolean at(int row, int step) {
            return step >= 0
                    && rows.get(row).charAt(Math.min(step, rows.get(row).length() - 1)) == '1';
        }

        boolean all(int row, int from, int to) {
            return IntStream.rangeClosed(from, to).allMatch(step -> at(row, step));
        }

        boolean some(int row, int from, int to) {
            return IntStream.rangeClosed(from, to).anyMatch(step -> at(row, step));
        }

        IntPredicate whenA(IntPredicate then) {
            return step -> !at(0, step) || then.test(step);
        }

        String program() {
            int last = rows.get(0).length() - 1;
            StringBuilder arrays = new StringBuilder();
            StringBuilder body = new StringBuilder();
            for (int row = 0; row < rows.size(); row++) {
                char name = (char) ('a' + row);
                arrays.append("%s : BOOL; all_%1$s : ARRAY[0..%d] OF BOOL := [%s];"
                        .formatted(name, last, String.join(", ", rows.get(row).split(""))));
                body.append("%s := all_%1$s[i];".formatted(name));
            }
            return "PROGRAM p VAR i : USINT; %s END_VAR %s i := MIN(i + 1, %d); END_PROGRAM"
                    .formatted(arrays, body, last);
        }
    }

    /** What each sentence asks of one step, straight from the manual. */
    private static Map<String, IntPredicate> meanings(Played run, int n) {
        int end = 3 * STEPS;
        Map<String, IntPredicate> meanings = new LinkedHashMap<>();
        meanings.put("whenever a then b in the next cycle", run.whenA(t -> run.at(1, t + 1)));
        meanings.put("whenever a then b within %d cycles", run.whenA(t -> run.some(1, t, t + n)));
        meanings.put("whenever a then b within %d5ms", run.whenA(t -> run.some(1, t, t + n)));
        meanings.put("whenever a then b within T#%d0ms", run.whenA(t -> run.some(1, t, t + n)));
        meanings.put("whenever a then b eventually", run.whenA(t -> run.some(1, t, end)));
        meanings.put("whenever a then !b for %d cycles", run.whenA(t -> !run.some(1, t, t + n - 1)));
        meanings.put("whenever a then !b for %d0ms", run.whenA(t -> !run.some(1, t, t + n - 1)));
        meanings.put(
                "whenever a then b until c",
                run.whenA(t -> IntStream.range(t, end).allMatch(u -> run.at(1, u) || run.some(2, t, u))));
        meanings.put("never b held for %d cycles", t -> !run.all(1, t - n + 1, t));
        meanings.put("whenever b held for %d0ms then c", t -> !run.all(1, t - n, t) || run.at(2, t));
        meanings.put("a only after b", run.whenA(t -> run.some(1, 0, t - 1)));
        meanings.put(
                "a only with or after b since c",
                run.whenA(t -> IntStream.rangeClosed(0, t).anyMatch(u -> run.at(1, u) && !run.some(2, u, t))));
        meanings.put(
                "whenever rose(a) then previous(previous(b))", run.whenA(t -> run.at(0, t - 1) || run.at(1, t - 2)));
        meanings.put("never fell(b) & c", t -> run.at(1, t) || !run.at(1, t - 1) || !run.at(2, t));
        meanings.put(
                "at most one of a, b, c",
                t -> IntStream.range(0, 3).filter(row -> run.at(row, t)).count() <= 1);
        return meanings;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void sentencesMeanWhatTheManualSaysOnRandomRuns(int seed) {
        Random random = new Random(seed * 7919L);
        Played run = new Played(Stream.of(0.2, 0.5, 0.3)
                .map(share -> random.doubles(STEPS)
                        .mapToObj(draw -> draw < share ? "1" : "0")
                        .collect(Collectors.joining()))
                .toList());
        int n = 1 + random.nextInt(3);
        Map<String, Verdict> expected = new LinkedHashMap<>();
        meanings(run, n)
                .forEach((sentence, meaning) -> expected.put(
                        sentence.formatted(n),
                        IntStream.range(0, 2 * STEPS).allMatch(meaning) ? Verdict.HOLDS : Verdict.VIOLATED));

        Report report = Verified.of(
                        run.program(),
                        "verify p cycle 10ms;",
                        Options.DEFAULT.withSpecs(List.copyOf(expected.keySet())))
                .report();

        assertEquals(
                expected,
                report.getResults().stream().collect(Collectors.toMap(Result::getText, Result::getVerdict)),
                run::toString);
    }

    @Test
    void eachTemplatesHoverShowsARunThatPassesAndOneThatFails() {
        Editing editing = Editors.forFile("p.req");
        List<String> sentences = editing.snippets("require r: ", 11).stream()
                .map(snippet -> snippet.pattern()
                        .replace("${condition}", "a")
                        .replace("${other}", "b")
                        .replace("${third}", "c")
                        .replace("${time}ms", "2 cycles"))
                .toList();
        assertTrue(sentences.size() > 10);
        for (String sentence : sentences) {
            String card = editing.lesson(new SourceFile("p.req", "require r: " + sentence + ";"), 8)
                    .orElseThrow();
            List<String[]> rows = card.lines()
                    .filter(line -> line.matches("[abc] .*…"))
                    .map(line -> line.replaceAll("[a-c ]", "")
                            .replace('_', '0')
                            .replace('█', '1')
                            .split("…"))
                    .toList();
            for (int column = 0; column < 2; column++) {
                int shown = column;
                Played run = new Played(rows.stream().map(row -> row[shown]).toList());
                assertEquals(
                        column == 0 ? Verdict.HOLDS : Verdict.VIOLATED,
                        Verified.spec(run.program(), sentence).getVerdict(),
                        card);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            whenever heat held for 1s then hot                 | 10ms      | HOLDS
            whenever heat held for 990ms  then hot             | 10ms      | VIOLATED
            Whenever heat Held For 1s THEN hot At Once         | 5ms..20ms | HOLDS
            whenever rose(heat) then hot OR !heat within 1s    | 10ms      | HOLDS
            whenever rose(heat) then hot OR !heat within 1s    | 5ms..20ms | VIOLATED
            whenever rose(heat) then hot OR !heat within 1019ms | 5ms..20ms | HOLDS
            always n >= previous(n)                            | 10ms      | HOLDS
            whenever within & o then never & o within 1 cycle  | 10ms      | HOLDS
            G (rose(hot) -> previous(heat))                    | 10ms      | HOLDS
            n = 0 can always be reached again                  | 10ms      | VIOLATED
            hot & !heat can be reached                         | 10ms      | VIOLATED
            """)
    void waitsOfSecondsAreDecidedAndNoWordIsReserved(String sentence, String cycle, Verdict verdict) {
        Verified verified = Verified.of(OVEN, "verify oven cycle " + cycle + "; require r: " + sentence + ";");

        assertEquals(verdict, verified.verdict("r"));
    }

    @Test
    void spacesThatDoNotBreakAreSpaces() {
        String sentence = "whenever heat held for 2 cycles then heat at once".replace(' ', '\u00A0');

        assertEquals(
                Verdict.HOLDS, Verified.of(OVEN, "require r: " + sentence + ";").verdict("r"));
    }

    @Test
    void whatOneFirstCycleRulesOutCanStillBeReachedAndHasItsWitness() {
        String once =
                "PROGRAM p VAR_INPUT a : BOOL; END_VAR VAR n : SINT; lost : BOOL; END_VAR lost := lost OR a; n := MIN(n + 1, 3); END_PROGRAM";

        Result result = Verified.spec(once, "n = 3 & !lost can be reached");

        assertEquals(
                List.of(Verdict.HOLDS, true, 3),
                List.of(
                        result.getVerdict(),
                        result.isChecked(),
                        result.getWitness().getSteps().size()));
        assertEquals(Verdict.VIOLATED, Verified.spec(once, "EF (n = 3 & !lost)").getVerdict());
    }

    @Test
    void aCounterexampleShowsTheClockButNoInstructionOfTheProgramWritesIt() {
        Verified verified =
                Verified.of(OVEN, "verify oven cycle 10ms; require quick: whenever heat then stop within 20ms;");

        assertEquals("T#0ms T#10ms T#20ms", verified.values("quick", "quick: waited"));
        List<Stop> stops = verified.replay("quick").stops(2);
        assertEquals(
                List.of("O"),
                stops.get(stops.size() - 1).writes().stream()
                        .map(Stop.Access::name)
                        .toList());
    }

    @Test
    void anAssumptionMayBeASentenceAndARestartDoesNotResetItsClock() {
        String echo = "PROGRAM p VAR_INPUT a : BOOL; END_VAR VAR_OUTPUT q : BOOL; END_VAR q := a; END_PROGRAM";

        Verified verified = Verified.of(echo, """
                verify p cycle 10ms;
                assume brief: never a held for 30ms;
                require kept: never q held for 4 cycles;
                require broken: whenever warm_restart then !warm_restart within 2 cycles;
                """, Options.DEFAULT.withRestarts(true));

        assertEquals(
                List.of(Verdict.HOLDS, Verdict.VIOLATED),
                List.of(verified.verdict("kept"), verified.verdict("broken")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            whenever heat then hot within 3      | 1:42: error: write a time in whole milliseconds
            whenever heat then hot within 3s     | 1:42: error: a requirement with a duration needs a bounded cycle time
            whenever heat then F hot             | 1:31: error: a sentence takes no temporal operator
            whenever heat hot                    | 1:26: error: expected
            never heat held for 0 cycles         | 1:32: error: this must be from 1 to
            always previous(n)                   | 1:19: error:
            """)
    void aWrongSentenceIsRefusedAtItsPlace(String sentence, String error) {
        String refusal = Verified.refusal(OVEN, "require r: " + sentence + ";", Options.DEFAULT)
                .toString();

        assertTrue(refusal.startsWith("unit.req:" + error), refusal);
    }
}
