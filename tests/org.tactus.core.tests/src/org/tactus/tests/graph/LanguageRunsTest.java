package org.tactus.tests.graph;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tactus.graph.History;
import org.tactus.graph.Run;
import org.tactus.graph.StepNode;
import org.tactus.model.SourceFile;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Subformula;
import org.tactus.verifier.Verification;
import org.tactus.verifier.Verifier;

/** What the views get of a run where the languages differ. */
class LanguageRunsTest {
    @Test
    void anInputOfSmvStandsInTheStepThatItLeaves() {
        Run run = firstRun("lamp.smv", """
            MODULE main
            IVAR press : boolean;
            VAR lamp : boolean;
            ASSIGN init(lamp) := FALSE; next(lamp) := press;
            INVARSPEC !lamp
            """);
        List<StepNode> nodes = StepNode.chain(run, new History(run).allLanes());
        assertEquals(
                List.of(List.of(), List.of()),
                nodes.stream().map(StepNode::inputs).toList());
        assertEquals(List.of("lamp = FALSE", "press = TRUE"), nodes.get(0).changes());
    }

    @Test
    void thePartsOfAQuartzFormulaAreSpeltOut() {
        Run run = firstRun("Count.qrz", """
            module Count(nat{8} x) {
                loop { next(x) = (x + 1) % 8; pause; }
            } satisfies {
                small: assert A G (x < 3);
            }
            """);
        assertEquals(
                List.of("G (x < 3)", "x < 3"),
                run.replay().subformulas().stream().map(Subformula::text).toList());
    }

    private static Run firstRun(String name, String text) {
        Verification verification =
                Verifier.verify(List.of(new SourceFile(name, text)), Options.DEFAULT, Monitor.SILENT);
        return Run.of(verification, verification.report().getResults().get(0));
    }
}
