package org.tactus.tests.graph;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.StringReader;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.tactus.graph.ChainLayout;
import org.tactus.graph.History;
import org.tactus.graph.Lettering;
import org.tactus.graph.Run;
import org.tactus.graph.StepNode;
import org.tactus.graph.paint.ChainPainting;
import org.tactus.graph.paint.Svg;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class SvgTest {
    @Test
    void aNameStaysTextWhateverItHolds() throws Exception {
        String name = "<a href='x'>&amp;]]>";
        Run run = Run.of(new ScriptedReplay(2).output(name + "\u0001", step -> step), "step", "violates it", "");
        Lettering lettering = new Lettering(7, 15);
        String svg = Svg.of(
                new ChainPainting(
                        ChainLayout.of(StepNode.chain(run, new History(run).allLanes()), run.loop(), lettering), 0),
                lettering);

        Document document = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(svg)));
        assertEquals(0, document.getElementsByTagName("a").getLength());
        assertTrue(document.getDocumentElement().getTextContent().contains(name + "? = 1"), svg);
    }
}
