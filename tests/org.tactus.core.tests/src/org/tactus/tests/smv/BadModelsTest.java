package org.tactus.tests.smv;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tactus.model.Diagnostic;

/** Each error has its cause, and stands where the section sign is. A tilde stands for a line break. */
class BadModelsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '"', textBlock = """
            DEFINE §a := b; b := c & TRUE; c := !a;                               @ circular       @ a -> b -> c -> a
            VAR x : boolean; y : boolean; ASSIGN §x := y; y := !x;                @ circular       @ x -> y -> x
            VAR x : boolean; y : boolean; ASSIGN §next(x) := next(y); next(y) := next(x); @ circular @ next(x) -> next(y) -> next(x)
            VAR x : boolean; ASSIGN §init(x) := !x;                               @ circular       @ init(x) -> init(x)
            VAR u : m(u.p); SPEC u.p MODULE m(§p)                                 @ circular       @ u.p -> u.p
            VAR u : m; MODULE m VAR §v : m;                                       @ circular       @ m contains itself
            VAR x : boolean; ASSIGN next(x) := x;~§next(x) := !x;                 @ assigned-twice @ line 2 assigns next(x) already
            VAR x : boolean; ASSIGN init(x) := TRUE; §x := TRUE;                  @ assigned-twice @ assigns init(x) already
            VAR x : boolean; u : m(x); v : m(x); MODULE m(p) ASSIGN §next(p) := p; @ assigned-twice @ already, in u
            VAR x : 0..3; ASSIGN next(x) := §case x < 2 : 0; x = 2 : 1; esac;     @ case           @ matches when x = 3
            VAR e : {a, b}; DEFINE d := §case e = a : TRUE; esac; SPEC d          @ case           @ matches when e = b
            VAR x : boolean; SPEC AG §F x                                         @ mixed-logic    @ F is an operator of LTL
            VAR x : boolean; LTLSPEC G §E[x U x]                                  @ mixed-logic    @ E is an operator of CTL
            VAR x : boolean; SPEC x §U x                                          @ mixed-logic    @ cannot mix CTL and LTL
            VAR x : boolean; INVARSPEC §G x                                       @ mixed-logic    @ INVARSPEC takes a condition
            VAR x : boolean; TRANS §X x                                           @ temporal       @ only in SPEC
            VAR x : boolean; INIT §next(x)                                        @ next           @ not allowed in INIT
            VAR x : boolean; TRANS next(§next(x))                                 @ next           @ not allowed in next
            IVAR i : boolean; SPEC AG §i                                          @ input          @ not allowed in CTL
            IVAR i : boolean; ASSIGN next(§i) := TRUE;                            @ not-assignable @ is an IVAR
            FROZENVAR k : boolean; ASSIGN next(§k) := k;                          @ not-assignable @ is a FROZENVAR
            DEFINE d := TRUE; ASSIGN §d := FALSE;                                 @ not-assignable @ no variable
            VAR a : array 0..1 of boolean; i : 0..1; ASSIGN next(§a[i]) := TRUE;  @ not-constant   @ must be a constant
            VAR x : 0..3; ASSIGN §init(x) := 4;                                   @ range          @ is in 0..3
            VAR x : 3..§0;                                                        @ range          @ the range is empty
            VAR x : boolean; ASSIGN init(x) := §1;                                @ type           @ did you mean TRUE?
            VAR w : word[4]; SPEC w = §0ud5_1                                     @ type           @ an unsigned word[4] is needed
            VAR x : 0..3; SPEC x = §{1, 2}                                        @ type           @ is a set
            VAR count1 : 0..3; SPEC §count2 = 0                                   @ unknown-name   @ did you mean count1?
            VAR n : 0..3; SPEC §n-1 = 0                                           @ unknown-name   @ put blanks around it
            VAR u : m; SPEC u.§stat MODULE m VAR state : boolean;                 @ unknown-name   @ did you mean state?
            VAR x : boolean; §x : 0..1;                                           @ duplicate      @ declared already
            VAR e : {a, b}; a : {b, c}; SPEC e = §a                               @ ambiguous-name @ both a symbol
            VAR e : {a, b}; a : 0..1; SPEC e = §a                                 @ ambiguous-name @ both a symbol
            VAR a : array §word[2] of boolean;                                    @ unsupported    @ no word arrays
            VAR u : §m(1); MODULE m                                               @ arguments      @ takes 0 arguments
            VAR x : §integer;                                                     @ unsupported    @ infinite type
            SPEC §1.5 > 1                                                         @ unsupported    @ real numbers
            §#include "other.smv"                                                 @ unsupported    @ preprocessor
            SPEC §0sd4_9 = 0sd4_1                                                 @ literal        @ does not fit
            VAR x : boolean §ASSIGN                                               @ syntax         @ expected ';'
            §/-- SPEC TRUE                                                        @ syntax         @ comment is never closed
            VAR §a : array 0..999999999999 of boolean;                            @ limit          @ 200,000 names
            LTLSPEC §F[0, 201] TRUE                                               @ limit          @ at most 200 steps
            """)
    void anErrorHasItsCauseAndPosition(String marked, String code, String cause) {
        List<Diagnostic> problems = Models.problems(marked.replace("§", ""));

        assertEquals(List.of(code), problems.stream().map(Diagnostic::code).toList(), problems::toString);
        assertTrue(problems.get(0).message().contains(cause), problems::toString);
        assertEquals(
                Models.files(marked).get(0).text().indexOf('§'),
                problems.get(0).source().offset(),
                problems::toString);
    }

    @Test
    void anErrorDoesNotHideTheNextOrRepeatForEachInstance() {
        assertEquals(
                2,
                Models.problems("VAR u : m; v : m; SPEC nothing MODULE m SPEC 1")
                        .size());
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n"));
    }

    @Test
    void sharedDefinitionsAndLongConjunctionsStaySmall() {
        String doubling = "VAR x : boolean; y : boolean; DEFINE d0 := x;"
                + lines(300, i -> "d%d := d%d & y | !d%2$d & !y;".formatted(i + 1, i));

        assertEquals("holds", Models.verdicts(doubling + "INVARSPEC d300 = x" + lines(15_000, i -> "& (x | !x)")));
    }

    @Test
    void whatGrowsPastTheLimitsIsRefused() {
        String deep = "VAR x : boolean; DEFINE" + lines(20_000, i -> " d%d := d%d xor x;".formatted(i, i + 1))
                + "d20000 := x;";
        String wide = "VAR u : m0;" + lines(40, i -> "MODULE m%d VAR a : m%d; b : m%2$d;".formatted(i, i + 1))
                + " MODULE m40";

        assertEquals("limit", Models.problems(deep).get(0).code());
        assertEquals("limit", Models.problems(wide).get(0).code());
    }
}
