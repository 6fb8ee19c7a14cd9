package org.tactus.tests.graph;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.tactus.graph.ReasonTree;
import org.tactus.graph.Run;
import org.tactus.graph.Signals;
import org.tactus.graph.cursor.Move;
import org.tactus.graph.cursor.TimeCursor;
import org.tactus.tests.Verified;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Reason;

class SignalsTest {
    private static final String PROGRAM = """
        FUNCTION_BLOCK inner VAR_INPUT on : BOOL; END_VAR VAR_OUTPUT lit : BOOL; END_VAR
            LD on
            ST lit
        END_FUNCTION_BLOCK
        PROGRAM outer VAR_INPUT on : BOOL; END_VAR VAR lamp : inner; cells : ARRAY [1..2] OF BOOL; END_VAR
            CAL lamp(on := on)
        END_PROGRAM
        """;

    private final Verified verified = Verified.of(PROGRAM, "require dark: G !lamp.lit;");
    private final Run run = Run.of(verified.verification(), verified.result("dark"));
    private final TimeCursor cursor = new TimeCursor(run);

    @Test
    void insideACallAWordMeansTheInstancesMember() {
        assertEquals(Optional.of("lamp.on"), Signals.at("LD ON", 4, run, cursor.moment()));
        cursor.move(Move.TO_START);
        assertEquals(Optional.of("on"), Signals.at("LD ON", 5, run, cursor.moment()));
    }

    @Test
    void anElementIsANameButAnOperatorIsNone() {
        assertEquals(Optional.of("cells[2]"), Signals.at("LD cells[2]", 4, run, cursor.moment()));
        assertEquals(Optional.empty(), Signals.at("LD cells[2]", 1, run, cursor.moment()));
    }

    @Test
    void aCancelledQuestionLeavesItsTreeClosedAndCanBeAskedAgain() {
        Monitor cancelled = new Monitor() {
            @Override
            public boolean isCancelled() {
                return true;
            }
        };
        List<Reason> roots = run.replay().whyViolated();

        assertEquals(Optional.empty(), ReasonTree.of(roots, cancelled).get(0).causes());
        assertEquals(Optional.empty(), ReasonTree.below(roots.get(0), cancelled));
        assertEquals(
                List.of("lamp.on = TRUE, written in cycle 1"),
                ReasonTree.below(roots.get(0), Monitor.SILENT).orElseThrow().stream()
                        .map(cause -> cause.reason().text())
                        .toList());
    }

    @Test
    void aTreeOfReasonsOpensDownToTheInputs() {
        ReasonTree tree =
                ReasonTree.of(run.replay().whyViolated(), Monitor.SILENT).get(0);
        while (!tree.causes().orElseThrow().isEmpty()) {
            tree = tree.causes().orElseThrow().get(0);
        }
        assertEquals("on = TRUE in cycle 1", tree.reason().text());
    }
}
