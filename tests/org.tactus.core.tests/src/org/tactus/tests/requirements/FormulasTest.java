package org.tactus.tests.requirements;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tactus.model.Diagnostic;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.tests.Verified;
import org.tactus.verifier.Options;

/** What formulas mean, and how wrong ones are refused. */
class FormulasTest {
    private static final String PROGRAM = """
            TYPE Mode : (Idle, Run); Door : (Shut, Idle); END_TYPE
            PROGRAM unit
            VAR_INPUT a, b, X : BOOL; n : SINT; big : ULINT; w : WORD; m : Mode; wait : TIME; END_VAR
            VAR_OUTPUT motor : BOOL; END_VAR
            VAR cells : ARRAY [-1..1] OF INT := [4, 5, 6]; d : Door; END_VAR
            LD a
            ST motor
            END_PROGRAM
            """;

    private static Options spec(String formula) {
        return Options.DEFAULT.withSpecs(List.of(formula)).withCycleTime("10ms");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "G n + 1 > n",
                "G big + 1 > big",
                "G n * n <= 16384",
                "G big > -1",
                "G (-7 / 2 = -3 & -7 mod 2 = -1 & n / 0 = 0)",
                "G 2 + 3 * 4 - 1 - 1 = 12",
                "G ((a | b & !a) <-> (a | b))",
                "G (FALSE -> FALSE -> FALSE)",
                "G ((a xor b) = (a != b))",
                "G (NOT (a AND b) OR a) & G (a <> b -> a OR b)",
                "G (w.15 <-> w >= 16#8000)",
                "G ((w & 16#00FF) = w mod 256)",
                "G (wait > T#1m30s -> wait >= T#90001ms)",
                "G (m = Idle | m = Mode#Run)",
                "G d != Idle",
                "G (n in -1..1 -> cells[n] = n + 5)",
                "G cells[-1] = 4",
                "G (MOTOR = A)",
                "G (x | !x)",
                "G (motor = 1 -> a = TRUE)",
                "AG (motor -> a)",
                "A G (motor imp a)",
                "G (w{-1} == w.15 & w{7:0} @ w{15:8} == w % 256 * 256 + w / 256)",
                "G (abs(n) >= 0 & bv2int(int2bv(n, 8)) == n & (a ? n : -n) * n <= n * n)",
                "initially (motor -> a)"
            })
    void thisHolds(String formula) {
        assertEquals(Verdict.HOLDS, Verified.of(PROGRAM, "", spec(formula)).verdict("spec1"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "G n + 1 <= 127",
                "G big < 18446744073709551615",
                "G -n < 128",
                "G (a -> b)",
                "G (a | !a) & G b",
                "initially a",
                "G cells[n] > 0"
            })
    void thisIsViolated(String formula) {
        assertEquals(Verdict.VIOLATED, Verified.of(PROGRAM, "", spec(formula)).verdict("spec1"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            a -> motor        ; forgotten-g    ; 1  ; did you mean G (a -> motor)?
            G a -> motor      ; forgotten-g    ; 1  ; did you mean G (a -> motor)?
            G a & b           ; forgotten-g    ; 1  ; did you mean G (a & b)?
            G (a -> motr)     ; unknown-name   ; 9  ; did you mean motor?
            G cells = 1       ; not-a-value    ; 3  ; cells[-1]
            G cells[2] = 1    ; unknown-name   ; 3  ; cells[2]
            G n               ; type           ; 3  ; a truth value is needed
            G wait > 5        ; type           ; 10 ; a time is needed
            G m = d           ; type           ; 7  ; a value of Mode is needed
            G n = 1.5x        ; literal        ; 7  ; not a number
            G (a -> X)        ; syntax         ; 10 ; X is a temporal operator
            G (O - n < 3)     ; syntax         ; 4  ; O is a temporal operator
            G (a ->           ; syntax         ; 8  ; end of the formula
            """)
    void thisIsRefusedWithItsPlaceAndCause(String formula, String code, int column, String cause) {
        Diagnostic error = Verified.refusal(PROGRAM, "", spec(formula));
        assertEquals(code, error.code(), error::toString);
        assertEquals("--spec:1:" + column, String.valueOf(error.source()));
        assertTrue(error.message().contains(cause), error::toString);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            require r: a -> b;                  | forgotten-g
            assume r: !a; require s: G a;       | forgotten-g
            require r: G a; require r: G b;     | duplicate
            require r: G a                      | syntax
            G a                                 | syntax
            verify other; require r: G a;       | unknown-unit
            verify unit cycle 0ms;              | cycle-time
            input nothing;                      | unknown-name
            private a;                          | role
            parameter n in 5..1;                | role
            parameter n in 0..200;              | role
            """)
    void aFileWithThisIsRefused(String requirements, String code) {
        Diagnostic error = Verified.refusal(PROGRAM, requirements, Options.DEFAULT);
        assertEquals(code, error.code(), error::toString);
        assertTrue(String.valueOf(error.source()).startsWith("unit.req:1:"));
    }

    @Test
    void averestsWordsAreStillFreeToNameVariables() {
        String program = PROGRAM.replace(
                "d : Door;", "SW, PF, imp, eqv, next, E : BOOL; PG : ARRAY [0..1] OF BOOL; SU, o : INT;");
        assertEquals(
                Verdict.HOLDS,
                Verified.spec(program, "G (!(SW | PF | imp | eqv | next | E | PG[SU]) & o - SU = 0)")
                        .getVerdict());
    }

    @Test
    void aVariableNeverSilentlyHidesAValueOfItsOwnEnumeration() {
        String program = PROGRAM.replace("d : Door;", "run : Mode;");
        assertEquals(
                "ambiguous-name",
                Verified.refusal(program, "", spec("G m != Run")).code());
        assertEquals(
                Verdict.HOLDS,
                Verified.spec(program, "G (m = run@end | m = Mode#Run)").getVerdict());
    }

    @Test
    void aDocumentationCommentDescribesItsRequirement() {
        Result result = Verified.of(
                        PROGRAM, "/** The motor\r\n * follows a. */\r\nrequire r:\tG (motor // so\r\n -> a);")
                .result("r");
        assertEquals("The motor follows a.", result.getDescription());
        assertEquals("G (motor -> a)", result.getText());
    }

    @ParameterizedTest
    @CsvSource({"'(', ')'", "'!', ''", "'a & ', ''", "'a -> ', ''"})
    void aFormulaTooDeepToWalkIsRefused(String opening, String closing) {
        String formula = "G (" + opening.repeat(20_000) + "a" + closing.repeat(20_000) + ")";
        assertEquals("limit", Verified.refusal(PROGRAM, "", spec(formula)).code());
    }
}
