package org.tactus.tests.temporal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.report.JsonReport;
import org.tactus.report.TextReport;
import org.tactus.tests.Verified;
import org.tactus.verifier.Options;
import org.tactus.verifier.Replay;

/**
 * The results in Alessandra Giordani's lecture "Bounded Model Checking (in NuSMV)", Trento 2014, and what NuSMV 2.7.0 answers
 * at the edges of its options.
 */
class LectureTest {
    private static final String COUNTER = """
            MODULE main
            VAR b0 : boolean; b1 : boolean; b2 : boolean;
            ASSIGN
              init(b0) := FALSE; next(b0) := !b0;
              init(b1) := FALSE; next(b1) := b0 xor b1;
              init(b2) := FALSE; next(b2) := (b0 & b1) xor b2;
            DEFINE out := toint(b0) + 2 * toint(b1) + 4 * toint(b2);
            """;

    private static final String WRAPPING = """
            MODULE main
            VAR out : 0..15;
            ASSIGN init(out) := 0;
            TRANS case out = 7 : next(out) = 0; TRUE : next(out) = (out + 1) mod 16; esac
            """;

    private static final Options INDUCTION = Options.DEFAULT.withEngine("induction");

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            G (out = 3 -> X out = 5) ; 10 ; false ; all  ; 5  ;
            G (out = 3 -> X out = 5) ; 3  ; false ; all  ;    ;
            G (out = 3 -> X out = 5) ; 4  ; true  ; none ; 5  ;
            G (out = 3 -> X out = 5) ; 4  ; true  ; 0    ;    ;
            G (out = 3 -> X out = 5) ; 6  ; true  ; all  ; 7  ;
            G (out = 3 -> X out = 5) ; 8  ; true  ; 0    ; 8  ; 0
            G out < 4                ; 9  ; true  ; 1    ; 9  ; 1
            ! G F out = 2            ; 10 ; false ; all  ; 8  ; 0
            F G ! (out = 2)          ; 10 ; false ; *    ; 8  ; 0
            ! G F out = 2            ; 7  ; false ; all  ;    ;
            ! G F out = 2            ; 9  ; true  ; 0    ;    ;
            ! G F out = 2            ; 8  ; true  ; 1    ;    ;
            ! G F out = 2            ; 9  ; true  ; 1    ; 9  ; 1
            ! G F out = 2            ; 9  ; true  ; X    ;    ;
            ! G F out = 2            ; 10 ; true  ; -8   ; 10 ; 2
            ! G F out = 2            ; 10 ; true  ; -7   ;    ;
            ! G F out = 2            ; 12 ; false ; 3    ; 11 ; 3
            ! G F out = 2            ; 12 ; false ; -8   ; 8  ; 0
            ! G F out = 2            ; 16 ; true  ; 0    ; 16 ; 0
            """)
    void boundsAndLoopbacksAreThoseOfNuSmv(
            String formula, int bound, boolean exact, String loopback, Integer steps, Integer loop) {
        Options options = Options.DEFAULT
                .withEngine("bmc")
                .withBound(bound)
                .withExactBound(exact)
                .withLoopback(loopback);
        Verified verified = Models.verify(COUNTER, formula, options);
        assertEquals(steps == null ? Verdict.BOUNDED : Verdict.VIOLATED, verified.verdict("spec1"));
        if (steps != null) {
            assertEquals(
                    IntStream.range(0, steps).mapToObj(step -> "" + step % 8).collect(Collectors.joining(" ")),
                    verified.values("spec1", "out"));
            assertEquals(loop, verified.result("spec1").getTrace().getLoop());
        }
    }

    @Test
    void simpleInductionFailsOnStatesThatAreUnreachable() {
        Verified verified = Models.verify(WRAPPING, "G out in 0..10", INDUCTION.withBound(1));
        Result result = verified.result("spec1");
        assertEquals(Verdict.BOUNDED, result.getVerdict());
        assertNull(result.getTrace());
        Replay states = verified.verification().replay(result.getFailedInduction());
        assertEquals(
                List.of("10", "11"),
                IntStream.range(0, states.steps())
                        .mapToObj(step -> states.values(step).get(0).text())
                        .toList());
        assertTrue(TextReport.of(verified.verification()).contains("may be unreachable"));
        assertTrue(JsonReport.of(verified.verification()).contains("\"possiblyUnreachable\": true"));
    }

    @ParameterizedTest
    @CsvSource({"0..7, 1, holds", "0..10, 3, bounded", "0..10, 4, holds", "0..5, 10, violated"})
    void inductionNeedsTheDepthThatNuSmvNeeds(String range, int bound, String verdict) {
        assertEquals(
                verdict,
                Models.verdicts(Models.verify(WRAPPING + "INVARSPEC out in " + range, INDUCTION.withBound(bound))));
    }

    @ParameterizedTest
    @CsvSource({"0..10, 0..7, 0", "0..7, 0..10, 1"})
    void theStrongerInvariantProvesTheWeakerInEitherOrder(String first, String second, int weaker) {
        Verified verified = Models.verify(
                WRAPPING + "INVARSPEC out in " + first + " INVARSPEC out in " + second, INDUCTION.withBound(1));
        assertEquals("holds holds", Models.verdicts(verified));
        List<Result> results = verified.report().getResults();
        assertTrue(results.get(weaker).isChecked());
        assertTrue(results.get(weaker)
                .getInvariant()
                .get(1)
                .contains(results.get(1 - weaker).getName()));
    }

    @Test
    void anInvariantThatIsNotProvedStrengthensNothing() {
        String model = WRAPPING + "INVARSPEC out in 0..10 INVARSPEC out in 0..9 INVARSPEC out in 0..5";
        assertEquals("bounded bounded bounded", Models.verdicts(Models.verify(model, INDUCTION.withBound(1))));
    }
}
