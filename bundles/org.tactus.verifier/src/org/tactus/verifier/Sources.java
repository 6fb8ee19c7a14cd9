package org.tactus.verifier;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;
import org.tactus.language.Language;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.verifier.loading.Companions;
import org.tactus.verifier.loading.Languages;

/** Finds and reads source files. */
public final class Sources {
    private static final int MEGABYTE = 1 << 20;
    private static final int TEXT_LIMIT = 4 * MEGABYTE;
    private static final int TABLE_LIMIT = 16 * MEGABYTE;
    private static final int CIRCUIT_LIMIT = 128 * MEGABYTE;
    private static final Set<String> EXTENSIONS =
            Set.of("il", "st", "iec", "exp", "tcpou", "tcgvl", "tcdut", "qrz", "smv", "req");
    private static final Set<String> NO_PROGRAMS = Set.of("req", "csv", "json", "md", "html", "pdf", "png", "bak");

    private Sources() {}

    /** Whether a file found in a folder counts as a source. A file that is named is read whatever it is called. */
    public static boolean isSource(String fileName) {
        return EXTENSIONS.contains(extension(fileName));
    }

    /** Whether a requirement file would bring it along as its program, whatever its extension. */
    public static boolean isCompanion(Path file) {
        Path whole = file.toAbsolutePath();
        return Files.isRegularFile(whole)
                && namesakes(whole).stream()
                        .filter(Sources::isRequirements)
                        .anyMatch(requirements -> programsOf(requirements).contains(whole));
    }

    public static boolean isCircuit(String fileName) {
        return Set.of("aig", "aag").contains(extension(fileName));
    }

    /**
     * Reads the files, and the sources in the folders. NAME.req is read with any NAME.* beside it, and brings that
     * program along unless it is itself named together with a program. A Quartz module brings those that it calls.
     */
    public static List<SourceFile> collect(List<Path> paths, Charset encoding) {
        List<Path> named = paths.stream()
                .flatMap(path -> Files.isDirectory(path) ? inFolder(path).stream() : Stream.of(path))
                .toList();
        boolean hasProgram = !named.stream().allMatch(Sources::isRequirements);
        Map<Path, SourceFile> files = new LinkedHashMap<>();
        Consumer<Path> add =
                path -> files.computeIfAbsent(path.toAbsolutePath().normalize(), key -> read(path, encoding));
        named.forEach(add);
        Map<Path, List<Path>> requirements = new HashMap<>();
        for (Path path : named) {
            if (!isRequirements(path)) {
                requirements
                        .computeIfAbsent(
                                path.resolveSibling(""),
                                folder -> entries(folder, other -> isRequirements(other) && !Files.isDirectory(other)))
                        .stream()
                        .filter(other -> Companions.shareStem(
                                other.getFileName().toString(),
                                path.getFileName().toString()))
                        .forEach(add);
            } else if (!hasProgram || !paths.contains(path)) {
                programsOf(path).forEach(add);
            }
        }
        List<SourceFile> modules = files.values().stream()
                .filter(file -> Languages.of(file) == Languages.QUARTZ)
                .toList();
        Stream<SourceFile> callees = modules.isEmpty()
                ? Stream.empty()
                : Languages.QUARTZ
                        .needsFromFolders(modules, folder -> programsIn(folder, Languages.QUARTZ, encoding))
                        .stream();
        return Stream.concat(files.values().stream(), callees).toList();
    }

    /** The files with what they bring along, and the sources in the folders at any depth. */
    static List<Path> everythingIn(List<Path> paths, Charset encoding) {
        Map<Path, Path> found = new LinkedHashMap<>();
        Deque<Path> pending = new ArrayDeque<>(paths);
        paths.stream()
                .filter(path -> !Files.isDirectory(path) && !isRequirements(path))
                .flatMap(path -> collect(List.of(path), encoding).stream())
                .forEach(file -> pending.add(Path.of(file.name())));
        while (!pending.isEmpty()) {
            Path path = pending.remove();
            if (Files.isDirectory(path)) {
                pending.addAll(sourcesIn(path));
                pending.addAll(subfolders(path));
            } else {
                found.putIfAbsent(path.toAbsolutePath().normalize(), path);
            }
        }
        return List.copyOf(found.values());
    }

    /** The PLC sources beside these files that declare what they use and lack. */
    public static List<SourceFile> missingNeighbours(List<SourceFile> files, Charset encoding) {
        List<SourceFile> programs = Languages.programsAmong(files).stream()
                .filter(file -> Languages.of(file) == Languages.IEC)
                .toList();
        List<Path> paths = programs.stream().map(file -> Path.of(file.name())).toList();
        List<SourceFile> neighbours = paths.stream()
                .map(path -> path.resolveSibling(""))
                .distinct()
                .flatMap(folder -> programsIn(folder, Languages.IEC, encoding).stream())
                .filter(file -> !paths.contains(Path.of(file.name())))
                .toList();
        return Languages.IEC.needs(programs, neighbours);
    }

    /** One that cannot be read is passed over. */
    private static List<SourceFile> programsIn(Path folder, Language language, Charset encoding) {
        List<SourceFile> programs = new ArrayList<>();
        for (Path path : sourcesIn(folder)) {
            try {
                if (!isRequirements(path) && Languages.of(new SourceFile(path.toString(), "")) == language) {
                    programs.add(read(path, encoding));
                }
            } catch (InputException e) {
                continue;
            }
        }
        return programs;
    }

    /** Reads a program or a requirement file. A byte order mark overrules the encoding. */
    public static SourceFile read(Path path, Charset encoding) {
        return decode(path, bytes(path, extension(path.toString()).equals("xml") ? TABLE_LIMIT : TEXT_LIMIT), encoding);
    }

    /** Reads a table of inputs, which may be larger than a source. */
    public static SourceFile readTable(Path path, Charset encoding) {
        return decode(path, bytes(path, TABLE_LIMIT), encoding);
    }

    static byte[] readCircuit(Path path) {
        return bytes(path, CIRCUIT_LIMIT);
    }

    private static SourceFile decode(Path path, byte[] bytes, Charset encoding) {
        try (Reader reader = XmlStreamReader.builder()
                .setByteArray(bytes)
                .setCharset(encoding)
                .get()) {
            SourceFile file = new SourceFile(path.toString(), IOUtils.toString(reader));
            int zero = file.text().indexOf('\0');
            if (zero >= 0) {
                throw new InputException(
                        file.span(zero, 1),
                        "binary",
                        "this is a binary file, not " + encoding + " text; for another encoding, use --encoding");
            }
            return file;
        } catch (IOException e) {
            throw unreadable(path, e);
        }
    }

    private static byte[] bytes(Path path, int limit) {
        try (InputStream stream = Files.newInputStream(path)) {
            byte[] bytes = stream.readNBytes(limit + 1);
            if (bytes.length > limit) {
                throw new InputException(start(path), "limit", "the file is larger than " + limit / MEGABYTE + " MB");
            }
            return bytes;
        } catch (IOException e) {
            throw unreadable(path, e);
        }
    }

    private static List<Path> inFolder(Path folder) {
        List<Path> sources = new ArrayList<>(sourcesIn(folder));
        if (sources.stream().allMatch(path -> isRequirements(path) || isPlc(path))) {
            addPlcSourcesUnder(folder, sources);
        }
        if (sources.isEmpty()) {
            throw new InputException(start(folder), "empty", "the folder has no .il, .st, .qrz, .smv or .req file");
        }
        return sources;
    }

    /** Links are not followed, and hidden folders and TwinCAT's own are left out. */
    private static List<Path> subfolders(Path folder) {
        return entries(
                folder,
                path -> Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
                        && !path.getFileName().toString().matches("\\..*|_(Boot|CompileInfo|Libraries)"));
    }

    private static void addPlcSourcesUnder(Path folder, List<Path> sources) {
        for (Path subfolder : subfolders(folder)) {
            sourcesIn(subfolder).stream().filter(Sources::isPlc).forEach(sources::add);
            addPlcSourcesUnder(subfolder, sources);
        }
    }

    private static boolean isPlc(Path source) {
        return !isRequirements(source) && Languages.of(new SourceFile(source.toString(), "")) == Languages.IEC;
    }

    /** Without its program, a requirement file would be taken to speak of another. Programs are saved as .txt too. */
    private static List<Path> programsOf(Path requirements) {
        List<Path> others = namesakes(requirements).stream()
                .filter(path -> !NO_PROGRAMS.contains(extension(path.toString())))
                .toList();
        List<Path> sources =
                others.stream().filter(path -> isSource(path.toString())).toList();
        return sources.isEmpty() ? others : sources;
    }

    private static List<Path> namesakes(Path path) {
        String stem = FilenameUtils.getBaseName(path.toString());
        return filesIn(
                path.resolveSibling(""), name -> FilenameUtils.getBaseName(name).equalsIgnoreCase(stem));
    }

    /** Hidden files are what macOS and editors leave beside a source. */
    private static List<Path> sourcesIn(Path folder) {
        return filesIn(
                folder, name -> isSource(name) && !FilenameUtils.getName(name).startsWith("."));
    }

    private static List<Path> filesIn(Path folder, Predicate<String> names) {
        return entries(folder, path -> names.test(path.toString()) && !Files.isDirectory(path));
    }

    private static List<Path> entries(Path folder, Predicate<Path> wanted) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(wanted).sorted().toList();
        } catch (IOException e) {
            throw unreadable(folder, e);
        }
    }

    private static boolean isRequirements(Path path) {
        return extension(path.toString()).equals("req");
    }

    private static String extension(String fileName) {
        return FilenameUtils.getExtension(fileName).toLowerCase(Locale.ROOT);
    }

    private static InputException unreadable(Path path, IOException problem) {
        String cause = problem instanceof AccessDeniedException ? "permission denied" : problem.getMessage();
        return new InputException(
                start(path),
                "unreadable",
                problem instanceof NoSuchFileException ? "there is no such file" : "it cannot be read: " + cause);
    }

    private static Span start(Path path) {
        return new Span(path.toString(), 0, 0, 1, 1);
    }
}
