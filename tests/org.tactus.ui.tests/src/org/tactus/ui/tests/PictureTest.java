package org.tactus.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tactus.ui.tests.Workbench.await;
import static org.tactus.ui.tests.Workbench.awaitEqual;
import static org.tactus.ui.tests.Workbench.widgets;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Tree;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tactus.graph.Lettering;
import org.tactus.graph.paint.Svg;
import org.tactus.ui.trace.Easel;
import org.tactus.ui.trace.FlowView;
import org.tactus.ui.trace.GraphView;
import org.tactus.ui.trace.SpaceView;
import org.tactus.ui.trace.WaveView;
import org.tactus.ui.trace.WhyView;
import org.w3c.dom.Element;

class PictureTest {
    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void everyPictureIsSavedAsSvgWithItsWordsAndAsPng() throws Exception {
        workbench.open("quartz/ABRO.qrz");
        Results.verify();
        for (Map.Entry<String, String> view : Map.of(
                        GraphView.ID,
                        "violates together",
                        WaveView.ID,
                        "3 ✗",
                        FlowView.ID,
                        "wait_a",
                        SpaceView.ID,
                        "violates together")
                .entrySet()) {
            Easel easel = widgets(view.getKey(), Easel.class).get(0);
            await(
                    view.getKey(),
                    () -> easel.painting()
                            .filter(painting ->
                                    Svg.of(painting, new Lettering(7, 15)).contains(view.getValue()))
                            .isPresent());
            Element svg = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .parse(save(easel, "picture.svg").toFile())
                    .getDocumentElement();
            assertTrue(svg.getTextContent().contains(view.getValue()), svg::getTextContent);

            ImageData png = new ImageData(save(easel, "picture.PNG").toString());
            assertEquals(2 * Double.parseDouble(svg.getAttribute("width")), png.width, 1);
            int[] row = new int[png.width];
            png.getPixels(0, png.height / 2, png.width, row, 0);
            assertTrue(IntStream.of(row).distinct().count() > 2, "The picture is blank");
            assertEquals(new RGB(255, 255, 255), png.palette.getRGB(png.getPixel(0, png.height - 1)));
        }
    }

    @Test
    void theGraphsMenuAsksWhy() {
        workbench.open("conveyor.il");
        Easel easel = widgets(GraphView.ID, Easel.class).get(0);
        Results.verify();
        awaitEqual(3, easel::step);
        awaitEqual(
                List.of("Why alarm = TRUE in cycle 4?", "Why belt = TRUE in cycle 4?"),
                () -> menu(easel).stream()
                        .limit(2)
                        .map(item -> item.getText().strip())
                        .sorted()
                        .toList());
        menu(easel).stream()
                .filter(item -> item.getText().contains("alarm"))
                .findFirst()
                .orElseThrow()
                .notifyListeners(SWT.Selection, new Event());
        Tree tree = widgets(WhyView.ID, Tree.class).get(0);
        await(
                "the reason",
                () -> tree.getItemCount() == 1 && tree.getItem(0).getText().startsWith("alarm = TRUE"));
    }

    private static List<MenuItem> menu(Easel easel) {
        easel.getMenu().notifyListeners(SWT.Show, new Event());
        return List.of(easel.getMenu().getItems());
    }

    private Path save(Easel easel, String name) throws IOException {
        Path file = workbench.write(name, "");
        // A file that is replaced in one step, and never written into, leaves its other names as they were.
        Path older = Files.createLink(file.resolveSibling(".older"), file);
        Job job = easel.save(file);
        await(name, () -> job.getResult() != null);
        assertTrue(job.getResult().isOK(), job.getResult()::toString);
        assertEquals(0, Files.size(older));
        Files.delete(older);
        return file;
    }
}
