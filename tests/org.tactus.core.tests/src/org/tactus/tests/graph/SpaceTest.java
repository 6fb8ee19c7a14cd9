package org.tactus.tests.graph;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tactus.tests.Programs.SLIDES;
import static org.tactus.tests.Programs.TIMERS;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tactus.graph.Box;
import org.tactus.graph.Finding;
import org.tactus.graph.Lettering;
import org.tactus.graph.Spot;
import org.tactus.graph.space.Explorer;
import org.tactus.graph.space.Remark;
import org.tactus.graph.space.SpaceDrawing;
import org.tactus.graph.space.SpaceGraph;
import org.tactus.graph.space.SpaceGraph.Edge;
import org.tactus.graph.space.SpaceGraph.Node;
import org.tactus.graph.space.SpaceGraph.Part;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.tests.Impatient;
import org.tactus.tests.Verified;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Sources;
import org.tactus.verifier.Verifier;

/** What is drawn of a state space, on real verifications. */
class SpaceTest {
    private static final Options REFINE = Options.DEFAULT.withEngine("refine").withCycleTime("10ms");
    private static final Lettering LETTERING = new Lettering(7, 15);

    private static final String LATCH = """
        PROGRAM latch
        VAR_INPUT set, reset, spare : BOOL; END_VAR
        VAR_OUTPUT lit : BOOL; END_VAR
            LD set
            OR lit
            ANDN reset
            ST lit
        END_PROGRAM
        """;

    private static final String SUM = """
        PROGRAM summing
        VAR_INPUT step : UDINT; END_VAR
        VAR_OUTPUT sum : UDINT; END_VAR
            LD sum
            ADD step
            ST sum
        END_PROGRAM
        """;

    @Test
    void theCounterexampleIsMarkedWithItsAbstractInputs() {
        SpaceGraph graph = graph(SLIDES, "G (output0 != 7)", REFINE);

        assertEquals(
                List.of("cycle 1", "input0 = [0, 50] | [206, 255]", "input1 = 7"),
                edgeOf(graph, 0).lines());
        assertEquals(List.of("cycle 2", "input0 = [51, 205]"), edgeOf(graph, 1).lines());
        assertEquals(
                List.of(false, true),
                List.of(edgeOf(graph, 0).decisive(), edgeOf(graph, 1).decisive()));
        Node end = graph.nodeOf(1).orElseThrow();
        assertEquals(List.of("output0 = 7, var0 = 7"), end.values());
        assertEquals(Optional.of(Finding.fault("violates spec1")), end.finding());
        assertTrue(
                graph.summary().matches("\\d+ states stored and \\d+ created, \\d+ refinements, 2 lemmas.*"),
                graph::summary);
        assertTrue(texts(graph.about()).contains("• var0 is divided between 6 and 7"), graph.about()::toString);
    }

    @Test
    void aSplitNamesItsGuard() {
        List<Remark> details =
                graph(SLIDES, "G (output0 != 7)", REFINE).nodes().get(0).details();

        int split = texts(details).indexOf("input0 = [0, 50] | [51, 205] | [206, 255]");
        assertEquals(8, details.get(split + 1).guard().orElseThrow().line());
    }

    @Test
    void aGuardInsideAStandardBlockIsPutDownToTheCallOfItsInstance() {
        assertEquals(Set.of(5), guardLines(graph(TIMERS.formatted("T#30s"), "G !early", REFINE)));
        assertEquals(Set.of(6), guardLines(graph(TIMERS.formatted("T#30s"), "G !late", REFINE)));
    }

    @Test
    void aSmallSpaceOpensWholeWithOneArrowForParallelTransitions() {
        SpaceGraph graph = graph(LATCH, "G !(lit & reset)", REFINE.withAbstraction("inputs"));

        assertEquals("The whole space is drawn.", graph.scope());
        assertEquals(
                List.of(List.of("start", "!lit"), List.of("s1", "lit")),
                graph.nodes().stream().map(Node::lines).toList());
        assertEquals(4, graph.edges().size());
        assertEquals(
                List.of("set, !reset"),
                graph.part("state 0 to state 1").orElseThrow().lines());
        assertEquals(
                List.of("reset"), graph.part("state 1 to state 0").orElseThrow().lines());
    }

    @Test
    void adjacentRangesThatLeadToOneStateAreJoined() {
        String program = """
            PROGRAM bands
            VAR_INPUT level : USINT; END_VAR
            VAR_OUTPUT high : BOOL; END_VAR
                LD level
                GT 10
                JMPC upper
                LD FALSE
                ST high
                RET
            upper:
                LD level
                GT 200
                ST high
            END_PROGRAM
            """;

        Part staying =
                graph(program, "G !high", REFINE).part("state 0 to state 0").orElseThrow();

        assertEquals(List.of("level = [0, 200]"), staying.lines());
        assertTrue(
                texts(staying.details()).containsAll(List.of("level = [0, 10]", "level = [11, 200]")),
                staying::toString);
    }

    @Test
    void aLargeSpaceOpensAroundTheRunAndGrowsWhereItIsAsked() {
        Explorer explorer = explorer(SLIDES, "G (output0 != 7)", REFINE.withAbstraction("inputs"));
        SpaceGraph first = explorer.graph(Monitor.SILENT);
        assertEquals(8, first.nodes().size());
        Node leaf = first.nodes().get(7);
        assertTrue(leaf.more().isPresent());

        explorer.grow(leaf.key(), Monitor.SILENT);

        SpaceGraph grown = explorer.graph(Monitor.SILENT);
        List<Edge> added = grown.edges().stream()
                .filter(edge -> first.part(edge.key()).isEmpty())
                .toList();
        assertEquals(
                Collections.nCopies(4, leaf.key()),
                added.stream().map(Edge::from).toList());
        first.nodes()
                .forEach(node -> assertEquals(
                        node.title(), ((Node) grown.part(node.key()).orElseThrow()).title()));

        explorer.reset(Monitor.SILENT);
        assertEquals(first, explorer.graph(Monitor.SILENT));
    }

    @Test
    void growingEverythingEndsWithTheWholeSpace() {
        Explorer explorer = explorer(SLIDES, "G (output0 != 7)", REFINE);
        IntStream.range(0, 6).forEach(round -> explorer.growAll(Monitor.SILENT));

        SpaceGraph graph = explorer.graph(Monitor.SILENT);
        assertEquals("The whole space is drawn.", graph.scope());
        assertTrue(graph.nodes().stream().allMatch(node -> node.more().isEmpty()));
        assertLaidOut(graph);
    }

    @Test
    void aWaitOnAnAbstractTimerIsOneArrow() {
        SpaceGraph graph = graph(TIMERS.formatted("T#30s"), "G !late", REFINE);

        Edge wait = edgeOf(graph, 1500);
        assertEquals(List.of("cycles 2–3000"), wait.heading());
        assertEquals(wait.from(), wait.to());
        assertTrue(graph.nodeOf(1500).orElseThrow().values().contains("second.clock = running"));
        assertEquals(3, graph.nodes().size());
    }

    @Test
    void aWaitThroughThousandsOfStatesIsAFoldThatOpensAtBothEnds() {
        Explorer explorer = explorer(TIMERS.formatted("T#30s"), "AG (late -> EX (early & !late))", REFINE);
        SpaceGraph graph = explorer.graph(Monitor.SILENT);
        Node fold = graph.nodeOf(1500).orElseThrow();
        assertEquals("2,993 states", fold.title());
        assertTrue(graph.nodes().size() < 16);
        for (int step = 0; step < 3001; step++) {
            int index = step;
            assertEquals(
                    1,
                    graph.nodes().stream()
                            .filter(node -> node.steps().contains(index))
                            .count());
        }
        assertLaidOut(graph);

        explorer.grow(fold.key(), Monitor.SILENT);

        assertEquals(
                "2,989 states",
                explorer.graph(Monitor.SILENT).nodeOf(1500).orElseThrow().title());
    }

    @Test
    void aLassoIsClosed() {
        SpaceGraph graph = graph(LATCH, "AG AF lit", REFINE);

        Edge closing = graph.edges().stream()
                .filter(edge -> edge.heading().contains("again, for ever"))
                .findFirst()
                .orElseThrow();
        assertTrue(closing.decisive());
        assertEquals(graph.nodeOf(0).orElseThrow().key(), closing.to());
        assertFalse(closing.condition().isEmpty());
    }

    @Test
    void aWitnessIsNoFault() {
        SpaceGraph graph = graph(LATCH, "EF lit", REFINE);

        assertEquals(
                List.of(Finding.witness("witness for spec1")),
                graph.nodes().stream().flatMap(node -> node.finding().stream()).toList());
    }

    @Test
    void aViolatingStateIsOnlySuspectedUntilARunGetsThere() {
        SpaceGraph graph = graph(TIMERS.formatted("T#30s").replace("T#30s", "T#10d"), "G !late", REFINE);

        assertEquals(
                List.of(Finding.fault("may violate spec1")),
                graph.nodes().stream().flatMap(node -> node.finding().stream()).toList());
    }

    @Test
    void aSearchThatDidNotFinishSaysSoAndCanBeExplored() {
        Options options = REFINE.withAbstraction("none").withSpecs(List.of("AG EF (sum = 0)"));
        Verified verified = new Verified(Verifier.verify(Verified.files(SUM, ""), options, new Impatient()));
        SpaceGraph graph =
                new Explorer(verified.verification(), verified.result("spec1"), Monitor.SILENT).graph(Monitor.SILENT);

        assertTrue(graph.warning().isPresent());
        assertEquals(Optional.of("+ more"), graph.nodes().get(0).more());
    }

    @Test
    void cancellingLeavesTheExplorerUsable() {
        Explorer explorer = explorer(SLIDES, "G (output0 != 7)", REFINE.withAbstraction("inputs"));
        explorer.grow(explorer.graph(Monitor.SILENT).nodes().get(0).key(), Monitor.SILENT);
        Monitor cancelled = new Monitor() {
            @Override
            public boolean isCancelled() {
                return true;
            }
        };

        assertThrows(CancellationException.class, () -> explorer.graph(cancelled));
        assertEquals(12, explorer.graph(Monitor.SILENT).nodes().size());
    }

    @Test
    void aQuartzStateIsNamedByItsPauses() {
        SourceFile abro = Sources.read(Path.of("../../examples/quartz/ABRO.qrz"), StandardCharsets.UTF_8);
        Verified verified =
                new Verified(Verifier.verify(List.of(abro), Options.DEFAULT.withEngine("pdr"), Monitor.SILENT));

        SpaceGraph graph = new Explorer(verified.verification(), verified.result("together"), Monitor.SILENT)
                .graph(Monitor.SILENT);

        assertEquals(List.of("step 1", "any input"), edgeOf(graph, 0).lines());
        assertEquals(
                List.of("run, wait_a, wait_b", "!done"),
                graph.nodeOf(0).orElseThrow().values());
        assertEquals("The whole space is drawn, up to the violation.", graph.scope());
        assertTrue(guardLines(graph).contains(6), () -> guardLines(graph).toString());
        assertLaidOut(graph);
    }

    @Test
    void theKeysGoRoundEveryPartAndClicksFindThem() {
        SpaceGraph graph = graph(SLIDES, "G (output0 != 7)", REFINE);
        List<Part> visited = Stream.iterate(
                        graph.beside(Optional.empty(), 1), part -> graph.beside(Optional.of(part), 1))
                .limit(graph.nodes().size() + graph.edges().size())
                .toList();
        assertEquals(visited.size(), Set.copyOf(visited).size());
        assertEquals(visited.get(visited.size() - 1), graph.beside(Optional.of(visited.get(0)), -1));

        SpaceDrawing drawing = SpaceDrawing.of(graph, LETTERING);
        Box end = drawing.extentOf(1).orElseThrow();
        Spot title = new Spot(end.x() + 10, end.y() + 10);
        assertEquals(Optional.of(1), drawing.stepAt(title, 0));
        assertFalse(drawing.offersMoreAt(title));
        assertTrue(drawing.offersMoreAt(new Spot(title.x(), end.bottom() - 10)));
    }

    /** Every text has its room, and nothing covers anything else. */
    private static void assertLaidOut(SpaceGraph graph) {
        SpaceDrawing drawing = SpaceDrawing.of(graph, LETTERING);
        for (Part part : graph.parts()) {
            Box box = drawing.box(part);
            assertTrue(box.width() >= LETTERING.width(part.lines()), part::key);
            graph.parts().stream()
                    .filter(other -> other != part)
                    .forEach(other ->
                            assertFalse(box.overlaps(drawing.box(other)), part.key() + " covers " + other.key()));
        }
    }

    private static Set<Integer> guardLines(SpaceGraph graph) {
        return graph.parts().stream()
                .flatMap(part -> part.details().stream())
                .flatMap(remark -> remark.guard().stream())
                .map(Span::line)
                .collect(Collectors.toSet());
    }

    private static Edge edgeOf(SpaceGraph graph, int step) {
        return graph.edges().stream()
                .filter(edge -> edge.steps().contains(step))
                .findFirst()
                .orElseThrow();
    }

    private static List<String> texts(List<Remark> remarks) {
        return remarks.stream().map(Remark::text).toList();
    }

    private static SpaceGraph graph(String program, String formula, Options options) {
        return explorer(program, formula, options).graph(Monitor.SILENT);
    }

    private static Explorer explorer(String program, String formula, Options options) {
        Verified verified = Verified.of(program, "", options.withSpecs(List.of(formula)));
        return new Explorer(verified.verification(), verified.result("spec1"), Monitor.SILENT);
    }
}
