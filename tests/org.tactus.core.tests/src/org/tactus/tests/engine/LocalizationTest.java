package org.tactus.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.reduction.Localization;
import org.tactus.model.result.Verdict;
import org.tactus.tests.Verified;

class LocalizationTest {
    /** Each link's sum depends on all links before it, so the cone is large. */
    private static String chain() {
        return """
                FUNCTION_BLOCK link VAR_INPUT x : DINT; END_VAR VAR_OUTPUT sum : DINT; left, right : BOOL; END_VAR
                sum := sum * x + x;
                IF sum.9 AND NOT right THEN left := TRUE; ELSIF sum.7 AND NOT left THEN right := TRUE; END_IF
                END_FUNCTION_BLOCK
                PROGRAM p VAR_INPUT x : DINT; END_VAR VAR links : ARRAY [0..150] OF link; END_VAR links[0](x);
                %s END_PROGRAM""".formatted(IntStream.rangeClosed(1, 150)
                .mapToObj(i -> "links[%d](links[%d].sum);".formatted(i, i - 1))
                .collect(Collectors.joining()));
    }

    @Test
    void aLocalProofIsCheckedOnTheWholeCircuitAndALocalCounterexampleIsNotBelieved() {
        Verified verified = Verified.of(
                chain(), "require apart: G !(links[150].left & links[150].right); require idle: G !links[150].left;");
        assertEquals(Verdict.HOLDS, verified.verdict("apart"));
        assertTrue(verified.result("apart").isChecked());
        assertEquals(Verdict.VIOLATED, verified.verdict("idle"));
    }

    @Test
    void whatLiesFurtherAwayBecomesAnInput() {
        Circuit shift = new Circuit();
        int last = Circuit.FALSE;
        for (int stage = 0; stage < 10; stage++) {
            int latch = shift.latch(Circuit.Reset.ZERO);
            shift.setNext(latch, last);
            last = latch;
        }
        Circuit near = new Localization(new SafetyProblem(shift, new int[0], last), 3, () -> {})
                .problem()
                .circuit();
        assertEquals(List.of(3, 1), List.of(near.latchCount(), near.inputCount()));
    }
}
