package org.tactus.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.tactus.ui.tests.Workbench.await;
import static org.tactus.ui.tests.Workbench.awaitEqual;
import static org.tactus.ui.tests.Workbench.press;
import static org.tactus.ui.tests.Workbench.widgets;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tactus.ui.editor.options.Setting;
import org.tactus.ui.trace.Playback;
import org.tactus.ui.trace.TableView;
import org.tactus.ui.trace.WaveCanvas;
import org.tactus.ui.trace.WaveView;
import org.tactus.ui.verification.ModelExport;

class TemporalTest {
    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void aLassoOfAnSmvModelShowsTheTruthOfEachPartAndSteppingGoesRoundIt() {
        workbench.open("smv/counter8.smv");
        Results.verify();
        Results.choose("violated leaves_two");
        await(
                "the lasso",
                () -> Playback.get()
                        .scene()
                        .filter(scene -> scene.run().loop().isPresent())
                        .isPresent());
        Results.assertSays("Steps 1 to 8 repeat for ever.");

        Results.follow("See each part of the formula");

        WaveCanvas canvas = widgets(WaveView.ID, WaveCanvas.class).get(0);
        awaitEqual(
                List.of("false", "true", "true", "false"),
                () -> canvas.waves().stream()
                        .takeWhile(wave -> !wave.isSignal())
                        .map(wave -> wave.lane().at(0).text())
                        .toList());
        awaitEqual(7, canvas::step);
        press("F9");
        awaitEqual(0, canvas::step);
    }

    @Test
    void aFailedInductionShowsItsStatesAsPossiblyUnreachable() throws IOException {
        workbench.write("weak.smv", """
                MODULE main
                VAR out : 0..15;
                ASSIGN init(out) := 0; next(out) := out = 7 ? 0 : (out + 1) mod 16;
                INVARSPEC NAME weak := out <= 10
                """);
        Setting.store().setValue(Setting.ENGINE.key(), "induction");
        Setting.store().setValue(Setting.BOUND.key(), "1");
        workbench.open("weak.smv");
        Results.verify();
        Results.choose("bounded weak");
        Results.assertSays("this is no counterexample");

        Results.follow("Show them");

        await("the states", () -> Playback.get().scene().isPresent());
        assertEquals(
                List.of("1: 10", "2 ?: 11"),
                Stream.of(widgets(TableView.ID, Table.class).get(0).getItems())
                        .map(row -> row.getText(0) + ": " + row.getText(1))
                        .toList());
    }

    @Test
    void anExportedProgramHasTheSameVerdictsAndNeverReplacesItsSource() throws IOException {
        IFile conveyor = workbench.open("conveyor.il").file();
        Path target = workbench.write("exported/model.smv", "");
        List<String> objections = new CopyOnWriteArrayList<>();
        Job export = ModelExport.export(conveyor, target, objections::add);
        await("the export", () -> export.getResult() != null);

        IFile model = workbench.open("exported/model.smv").file();
        Results.verify();
        assertEquals(
                1,
                Results.rows().stream()
                        .filter(row -> row.startsWith("violated"))
                        .count());
        assertEquals(List.of(), objections);

        ModelExport.export(model, target, objections::add);
        awaitEqual(List.of("model.smv is the source itself."), () -> objections);
    }
}
