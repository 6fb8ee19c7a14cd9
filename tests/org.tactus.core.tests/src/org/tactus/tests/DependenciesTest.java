package org.tactus.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The direction of dependencies between the bundles, as docs/architecture.md draws it. */
class DependenciesTest {
    private static final Path BUNDLES = Path.of("../../bundles");
    private static final Set<String> UI = Set.of("model", "verifier", "language", "graph", "report");
    private static final Map<String, Set<String>> ALLOWED = Map.ofEntries(
            Map.entry("model", Set.of()),
            Map.entry("interpreter", Set.of("model")),
            Map.entry("engine", Set.of("model", "interpreter")),
            Map.entry("language", Set.of("model")),
            Map.entry("iec", Set.of("model", "language")),
            Map.entry("quartz", Set.of("model", "language")),
            Map.entry("smv", Set.of("model", "language")),
            Map.entry("requirements", Set.of("model", "language")),
            Map.entry(
                    "verifier",
                    Set.of("model", "interpreter", "engine", "language", "iec", "quartz", "smv", "requirements")),
            Map.entry("graph", Set.of("model", "verifier")),
            Map.entry("report", Set.of("model", "verifier", "graph")),
            Map.entry("cli", Set.of("model", "verifier", "report")),
            Map.entry("ui.editor", UI),
            Map.entry("ui.trace", uiAnd("report", "ui.editor")),
            Map.entry("ui.verification", uiAnd("report", "ui.editor", "ui.trace")),
            Map.entry("ui.debug", uiAnd("ui.editor", "ui.trace", "ui.verification")),
            Map.entry("ui.guest", uiAnd("ui.verification", "ui.debug")),
            Map.entry("ui.product", uiAnd("report", "ui.editor", "ui.trace", "ui.verification", "ui.debug")));

    private static Set<String> uiAnd(String... more) {
        return Stream.concat(UI.stream(), Stream.of(more)).collect(Collectors.toSet());
    }

    static List<String> bundles() throws IOException {
        try (Stream<Path> folders = Files.list(BUNDLES)) {
            return folders.map(folder -> folder.getFileName().toString().replace("org.tactus.", ""))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void aBundleUsesOnlyThoseBeneathIt(String bundle) throws IOException {
        Set<String> used = matches(bundle, "\\borg\\.tactus\\.((?:ui\\.)?[a-z]+)");
        used.remove(bundle);
        used.removeAll(Objects.requireNonNull(ALLOWED.get(bundle), "give the new bundle its place"));
        assertEquals(Set.of(), used);
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void onlyUiBundlesSeeTheWorkbench(String bundle) throws IOException {
        Set<String> used = matches(bundle, "\\b(org\\.eclipse\\.(?:swt|jface|ui|e4))\\.");
        assertTrue(bundle.startsWith("ui.") || used.isEmpty(), used::toString);
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void everyPackageDeclaresItsNullness(String bundle) throws IOException {
        for (Path source : sources(bundle)) {
            Path declaration = source.resolveSibling("package-info.java");
            assertTrue(
                    Files.exists(declaration) && Files.readString(declaration).contains("@NonNullByDefault"),
                    source::toString);
        }
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void onlyTheVerifierAndTheModelArePublic(String bundle) throws IOException {
        try (InputStream stream =
                Files.newInputStream(BUNDLES.resolve("org.tactus." + bundle + "/META-INF/MANIFEST.MF"))) {
            String exports = Objects.requireNonNullElse(
                    new java.util.jar.Manifest(stream).getMainAttributes().getValue("Export-Package"), "");
            List<String> open = Stream.of(exports.replaceAll("\"[^\"]*\"", "").split(","))
                    .filter(export -> !export.isEmpty() && !export.contains(";x-"))
                    .filter(export -> !export.equals("org.tactus.verifier") && !export.startsWith("org.tactus.model"))
                    .toList();
            assertEquals(List.of(), open);
        }
    }

    /** Looks at the code alone, since a string may hold the id of another bundle's view. */
    private static Set<String> matches(String bundle, String pattern) throws IOException {
        Set<String> found = new TreeSet<>();
        for (Path source : sources(bundle)) {
            String code = Files.readString(source).replaceAll("\"[^\"\n]*\"", "");
            Pattern.compile(pattern).matcher(code).results().forEach(match -> found.add(match.group(1)));
        }
        return found;
    }

    private static List<Path> sources(String bundle) throws IOException {
        try (Stream<Path> files = Files.walk(BUNDLES.resolve("org.tactus." + bundle + "/src"))) {
            return files.filter(file -> file.toString().endsWith(".java")).toList();
        }
    }
}
