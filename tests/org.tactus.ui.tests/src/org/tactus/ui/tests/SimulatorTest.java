package org.tactus.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.tactus.ui.tests.Workbench.await;
import static org.tactus.ui.tests.Workbench.awaitEqual;
import static org.tactus.ui.tests.Workbench.page;
import static org.tactus.ui.tests.Workbench.press;
import static org.tactus.ui.tests.Workbench.widgets;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tactus.graph.Finding;
import org.tactus.graph.Timetable;
import org.tactus.report.RunFormat;
import org.tactus.ui.editor.sources.SourceEditors;
import org.tactus.ui.editor.support.Palette;
import org.tactus.ui.trace.Playback;
import org.tactus.ui.trace.TableView;
import org.tactus.ui.trace.WhyView;
import org.tactus.ui.verification.Attempt;
import org.tactus.ui.verification.RunFiles;
import org.tactus.ui.verification.Simulations;
import org.tactus.ui.verification.SimulatorView;
import org.tactus.ui.verification.Verifications;
import org.tactus.verifier.Replay;

class SimulatorTest {
    private static final String TANK = """
        PROGRAM tank
        VAR_INPUT fill, noise : BOOL; rate : INT (1..9); END_VAR
        VAR_OUTPUT level : INT; END_VAR
            LD fill
            JMPCN done
            LD level
            ADD rate
            ST level
        done:
            LD noise
        END_PROGRAM
        """;

    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void inputsAreSetByHandAndABrokenRequirementStopsTheRun() throws IOException {
        open();
        press("M1+M2+F11");
        awaitSays("tank: at the cold start");
        change(0);
        change(2);
        Text typed = widgets(inputs(), Text.class).get(0);
        typed.setText("12");
        typed.notifyListeners(SWT.DefaultSelection, new Event());
        awaitSays("rate must be a whole number from 1 to 9");
        click("Step");
        awaitSays("small kept so far");
        awaitEqual(
                Optional.of(Finding.LATEST),
                () -> Playback.get().scene().map(scene -> scene.run().finding()));
        click("Run");
        awaitSays("small ✗ violated in cycle 20");
        awaitEqual(
                Optional.of("violates small"),
                () -> Playback.get().scene().map(scene -> scene.run().finding().text()));
        click("Back");
        awaitSays("tank: 19 cycles");
        awaitSays("small kept so far");
        click("Restart");
        click("Random");
        awaitSays("violated in cycle");
    }

    @Test
    void aProgramThatRunsWithoutItsRivalsSaysSo() throws IOException {
        workbench.write("plant.st", """
                VAR_GLOBAL n : INT; END_VAR
                PROGRAM Quick n := 0; END_PROGRAM
                PROGRAM Tardy n := n + 1; END_PROGRAM
                CONFIGURATION Plant
                TASK Fast(INTERVAL := T#10ms, PRIORITY := 0); TASK Slow(INTERVAL := T#20ms, PRIORITY := 1);
                PROGRAM q WITH Fast : Quick; PROGRAM t WITH Slow : Tardy;
                END_CONFIGURATION
                """);
        workbench.write("plant.req", "verify Tardy;");
        workbench.open("plant.st");
        press("M1+M2+F11");

        awaitSays("Warning: Tardy is treated as if no task pre-empted it");
    }

    @Test
    void aCounterexampleIsForkedAndTakesAnotherWay() throws IOException {
        verify();
        press("M1+M2+F12");
        awaitSays("tank: 2 cycles");
        change(0);
        click("Step");
        awaitSays("tank: 3 cycles");
        awaitSays("small kept so far");
    }

    @Test
    void aSavedScenarioIsReplayedOnTheProgramAsItIsNow() throws IOException, InterruptedException {
        verify();
        Path scenario = workbench.write("run.inputs.csv", "");
        RunFiles.save(Playback.get().scene().orElseThrow().run().replay(), RunFormat.SCENARIO, scenario)
                .join();
        RunFiles.replay(Verifications.get().attempt().orElseThrow().file(), scenario);
        awaitSays("small ✗ violated in cycle 3");
    }

    @Test
    void aSavedScenarioRepeatsARace() throws IOException, InterruptedException {
        workbench.open("tasks/bottles.st");
        Results.verify();
        Results.choose("violated lost-update@bottles.st:15:5");
        await("the run", () -> Playback.get().scene().isPresent());
        Replay race = Playback.get().scene().orElseThrow().run().replay();
        Path scenario = workbench.write("race.inputs.csv", "");
        RunFiles.save(race, RunFormat.SCENARIO, scenario).join();
        RunFiles.replay(Verifications.get().attempt().orElseThrow().file(), scenario);
        awaitSays("lost-update@bottles.st:15:5 ✗ violated in step " + race.steps());
        await(
                "the replay",
                () -> Playback.get()
                        .scene()
                        .filter(scene -> scene.run().replay() != race)
                        .isPresent());
        assertEquals(
                Timetable.of(race),
                Timetable.of(Playback.get().scene().orElseThrow().run().replay()));
        widgets(TableView.ID, Table.class);
    }

    @Test
    void aViolationOpensWithItsReasonsAndAnyValueCanBeAskedAbout() throws IOException {
        Editor editor = verify();
        await("the reasons", () -> Results.text().contains("← fill = TRUE in cycles 1 to 3"));
        Table table = widgets(TableView.ID, Table.class).get(0);
        Playback.get().showAllSignals(true);
        awaitEqual(
                Palette.IDLE.color(),
                () -> table.getItem(0).getText().isEmpty()
                        ? ""
                        : table.getItem(0).getForeground(2));
        Playback.get().showAllSignals(false);
        Tree tree = widgets(WhyView.ID, Tree.class).get(0);
        await(
                "the tree",
                () -> tree.getItemCount() == 1 && tree.getItem(0).getText().startsWith("level = "));
        TreeItem jump = Stream.of(tree.getItem(0).getItems())
                .filter(item -> item.getText().startsWith("`JMPCN done`"))
                .findFirst()
                .orElseThrow();
        Event selection = new Event();
        selection.item = jump;
        tree.notifyListeners(SWT.Selection, selection);
        awaitEqual("JMPCN done", editor::currentInstruction);
        ITextEditor part = (ITextEditor) page().getActiveEditor();
        page().activate(part);
        part.selectAndReveal(TANK.indexOf("noise"), 0);
        press("M1+M2+F1");
        awaitEqual("noise = FALSE in cycle 3", () -> tree.getItem(0).getText());
    }

    @Test
    void resultsComeBackAfterARestartAndAreStaleIfTheFileHasChanged() throws IOException, InterruptedException {
        verify();
        await(
                "the job",
                () -> Stream.of(Job.getJobManager().find(null))
                        .noneMatch(job -> job.getName().startsWith("Verifying")));
        Attempt before = Verifications.get().attempt().orElseThrow();
        Playback.get().clear();
        Verifications.get().restore();
        await(
                "the results",
                () -> Verifications.get().attempt().orElseThrow() != before
                        && !Verifications.get().isStale());
        Results.choose("violated small");
        awaitEqual(
                Optional.of(3),
                () -> Playback.get().scene().map(scene -> scene.run().replay().steps()));
        SourceEditors.documentOf((ITextEditor) page().getActiveEditor()).set(TANK + "(* changed *)");
        await("the results to turn stale", Verifications.get()::isStale);
    }

    private Editor open() throws IOException {
        workbench.write("tank.il", TANK);
        workbench.write("tank.req", "require small: G (level < 20);");
        return workbench.open("tank.il");
    }

    private Editor verify() throws IOException {
        Editor editor = open();
        Results.verify();
        await("the run", () -> Playback.get().scene().isPresent());
        return editor;
    }

    private static Table inputs() {
        return widgets(SimulatorView.ID, Table.class).get(0);
    }

    private static void change(int input) {
        inputs().setSelection(input);
        Event space = new Event();
        space.character = ' ';
        inputs().notifyListeners(SWT.KeyDown, space);
        await("the change", () -> !Simulations.get().isBusy());
    }

    private static void click(String label) {
        Workbench.click(widgets(SimulatorView.ID, Composite.class).get(0), label);
        await("the step", () -> !Simulations.get().isBusy());
    }

    private static void awaitSays(String words) {
        awaitEqual(words, () -> {
            String text = widgets(SimulatorView.ID, StyledText.class).stream()
                    .map(StyledText::getText)
                    .collect(Collectors.joining("\n"));
            return text.contains(words) ? words : text;
        });
    }
}
