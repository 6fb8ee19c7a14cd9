package org.tactus.tests.graph;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.tactus.graph.ChainLayout;
import org.tactus.graph.Drawing;
import org.tactus.graph.Effort;
import org.tactus.graph.Finding;
import org.tactus.graph.FormulaLanes;
import org.tactus.graph.History;
import org.tactus.graph.Lettering;
import org.tactus.graph.Run;
import org.tactus.graph.Spot;
import org.tactus.graph.StepNode;
import org.tactus.graph.Stretch;
import org.tactus.graph.cursor.Move;
import org.tactus.graph.cursor.Note;
import org.tactus.graph.cursor.TimeCursor;
import org.tactus.graph.cursor.Trail;
import org.tactus.tests.Verified;
import org.tactus.verifier.Options;
import org.tactus.verifier.Position;

/** Lassos and witnesses as the views get them. */
class CtlRunTest {
    /** It counts 1, 2, 3, and then 2, 3 for ever. */
    private static final String WHEEL = """
        PROGRAM wheel
        VAR_OUTPUT n : USINT; END_VAR
            LD n
            EQ 3
            JMPC back
            LD n
            ADD 1
            ST n
            RET
        back:
            LD 2
            ST n
        END_PROGRAM
        """;

    @Test
    void aLassoSaysWhatRepeatsAndItsArrowLeadsBackThere() {
        Run run = run("AF (n = 4)");
        int loop = run.loop().orElseThrow();
        int steps = run.replay().steps();
        assertEquals(Finding.fault("the loop violates spec1"), run.finding());
        assertEquals(Optional.of("Cycles %d to %d repeat for ever.".formatted(loop + 1, steps)), run.repetition());
        assertEquals(List.of(false, true), List.of(run.repeats(loop - 1), run.repeats(loop)));

        Drawing drawing =
                ChainLayout.of(StepNode.chain(run, new History(run).allLanes()), run.loop(), new Lettering(7, 15));

        List<Spot> route = drawing.loop();
        assertTrue(drawing.figureOf(steps - 1).orElseThrow().box().contains(route.get(0)));
        assertTrue(drawing.figureOf(loop).orElseThrow().box().contains(route.get(route.size() - 1)));
        assertTrue(route.stream().allMatch(drawing.bounds()::contains));
    }

    @Test
    void theStepAfterTheLastOfALassoIsTheFirstOfItsLoop() {
        Run run = run("AF (n = 4)");
        TimeCursor cursor = new TimeCursor(run);

        cursor.move(Move.NEXT_STEP);

        assertEquals(run.loop().orElseThrow(), cursor.moment().step());
    }

    @Test
    void steppingByInstructionGoesRoundTheLoop() {
        Run run = run("F (n = 4)");
        TimeCursor cursor = new TimeCursor(run);
        int loop = run.loop().orElseThrow();
        cursor.goTo(new Position(
                run.replay().steps() - 1,
                run.replay().stops(run.replay().steps() - 1).size() - 1));

        cursor.move(Move.INTO);

        assertEquals(new Position(loop, 0), cursor.moment().position());
    }

    @Test
    void eachPartOfAnLtlFormulaHasALaneOfItsTruth() {
        Run run = run("G (n = 3 -> F n = 1)");

        List<String> lanes = FormulaLanes.of(run).stream()
                .map(lane -> lane.signal().name().indexOf(lane.signal().name().strip()) + ": " + lane.at(0) + " "
                        + lane.at(1) + " " + lane.at(2))
                .toList();

        assertEquals(
                List.of(
                        "0: false false false",
                        "1: true true false",
                        "2: false false true",
                        "2: true false false",
                        "3: true false false"),
                lanes);
    }

    @Test
    void aLoopThatStartsInsideAFoldCutsIt() {
        Run finite = new ScriptedReplay(100).output("n", step -> step).run();
        Run lasso = new Run(
                finite.replay(),
                finite.violation(),
                "cycle",
                finite.finding(),
                Set.of(),
                List.of(),
                OptionalInt.of(40));

        assertEquals(
                List.of(new Stretch(0, 0), new Stretch(1, 39), new Stretch(40, 98), new Stretch(99, 99)),
                StepNode.chain(lasso, new History(lasso).allLanes()).stream()
                        .map(StepNode::stretch)
                        .toList());
    }

    @Test
    void theWitnessOfAFormulaThatHoldsHasNoFaultInTheSource() {
        Run run = run("EF (n = 3)");

        List<Note> notes = Trail.to(new TimeCursor(run).moment(), run).lines().stream()
                .flatMap(line -> line.notes().stream())
                .filter(note -> !note.isValue())
                .toList();

        assertEquals(List.of(new Note(Note.Kind.WITNESS, "witness for spec1")), notes);
    }

    @Test
    void aRunThatCannotShowTheViolationDoesNotClaimTo() {
        assertEquals(
                Finding.fault("spec1 fails from here"), run("AG EF (n = 1)").finding());
    }

    @Test
    void theEffortOfRefineIsPutIntoWords() {
        assertEquals(
                "1 state stored and 1,200 created, no refinements, 2 lemmas, 1 rebuild.",
                new Effort(1, 1200, 0, 2, 1).words());
        Options bmc = Options.DEFAULT.withEngine("bmc").withSpecs(List.of("G (n < 3)"));
        assertEquals(Optional.empty(), Effort.of(Verified.of(WHEEL, "", bmc).result("spec1")));
    }

    private static Run run(String formula) {
        Verified verified = Verified.of(WHEEL, "", Options.DEFAULT.withSpecs(List.of(formula)));
        return Run.of(verified.verification(), verified.result("spec1"));
    }
}
