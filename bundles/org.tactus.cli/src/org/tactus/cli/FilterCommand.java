package org.tactus.cli;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tactus.model.InputException;
import org.tactus.verifier.Sources;
import org.tactus.verifier.filter.Filter;
import org.tactus.verifier.filter.FixedPoint;
import org.tactus.verifier.filter.Seal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Writes both files or neither, and prints their names. */
@Command(name = "filter", description = "Writes a fixed-point filter as an ST block with its requirements.")
final class FilterCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command = CommandSpec.create();

    @Option(
            names = "--b",
            required = true,
            paramLabel = "B0,B1,...",
            description = "The numerator, by rising powers of 1/z.")
    private String numerator = "";

    @Option(names = "--a", paramLabel = "A0,A1,...", description = "The denominator, likewise. Default: 1.")
    private String denominator = "1";

    @Option(names = "--word", paramLabel = "BITS", description = "The length of a word, with its sign. Default: 16.")
    private int word = 16;

    @Option(
            names = "--fraction",
            paramLabel = "BITS",
            description = "The bits after the point. Default: half the word.")
    private Optional<Integer> fraction = Optional.empty();

    @Option(names = "--input-range", paramLabel = "LOW..HIGH", description = "As real numbers. Default: -1..1.")
    private String range = "-1..1";

    @Option(
            names = "--form",
            paramLabel = "df1|df2|tdf2",
            description = "Direct form I, II or transposed II. Default: df1.")
    private String form = "df1";

    @Option(
            names = "--rounding",
            paramLabel = "nearest|truncate|floor",
            description = "Of each product. Default: truncate, towards zero.")
    private String rounding = "truncate";

    @Option(names = "--overflow", paramLabel = "wrap|saturate", description = "Of each sum. Default: saturate.")
    private String overflow = "saturate";

    @Option(names = "--name", paramLabel = "NAME", description = "Of the block. Default: that of its file, or filter.")
    private Optional<String> name = Optional.empty();

    @Option(names = "--output", paramLabel = "FILE.st", description = "FILE.req goes beside it. Default: NAME.st.")
    private Optional<Path> output = Optional.empty();

    @Override
    public Integer call() {
        Filter filter = new Filter(
                name.or(() -> output.map(FilterCommand::stem)).orElse("filter"),
                design(),
                new FixedPoint(
                        word,
                        fraction.orElse(word / 2),
                        choice("rounding", rounding, FixedPoint.Rounding.values()),
                        choice("overflow", overflow, FixedPoint.Overflow.values())),
                choice("form", form, Filter.Form.values()));
        Path block = output.orElseGet(() -> Path.of(name.orElse("filter") + ".st"));
        if (!block.toString().toLowerCase(Locale.ROOT).endsWith(".st")) {
            throw new InputException(null, "option", "--output names the block's file, which must end in .st");
        }
        Path requirements = block.resolveSibling(stem(block) + ".req");
        Stream.of(block, requirements).forEach(FilterCommand::requireReplaceable);
        Destination.writeBoth(block, filter.block(), requirements, filter.requirements());
        filter.warnings()
                .forEach(warning -> Main.print(warning, command.commandLine().getErr()));
        Destination.stream(command.commandLine().getOut())
                .write(out -> out.println("Wrote " + block + " and " + requirements + "."));
        return ExitStatus.WELL;
    }

    private static void requireReplaceable(Path file) {
        Destination.requireWritable(file, Stream.of(), false);
        String text = Files.isRegularFile(file)
                ? Sources.read(file, StandardCharsets.UTF_8).text()
                : "";
        if (!text.isBlank() && !Seal.isIntact(text)) {
            throw new InputException(
                    null,
                    "output",
                    "cannot write " + file
                            + ": it has been written or edited by hand; move it away, or choose another --output");
        }
    }

    private static String stem(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
    }

    private Filter.Design design() {
        String[] ends = range.split("\\.\\.", -1);
        if (ends.length != 2) {
            throw new InputException(null, "option", "--input-range has the form -1..1, not '" + range + "'");
        }
        return new Filter.Design(
                numbers("--b", numerator),
                numbers("--a", denominator),
                number("--input-range", ends[0]),
                number("--input-range", ends[1]));
    }

    /** In brackets too, as MATLAB and NumPy print them. */
    private static List<BigDecimal> numbers(String option, String list) {
        return Arrays.stream(list.strip()
                        .replaceFirst("(?s)^\\[(.*)]$", "$1")
                        .strip()
                        .split("\\s*,\\s*|\\s+", -1))
                .map(text -> number(option, text))
                .toList();
    }

    private static BigDecimal number(String option, String text) {
        try {
            return new BigDecimal(text.strip());
        } catch (NumberFormatException e) {
            throw new InputException(
                    null, "option", option + " has '" + text + "' where a number such as -0.5 belongs");
        }
    }

    private static <E extends Enum<E>> E choice(String what, String given, E[] all) {
        return Arrays.stream(all)
                .filter(one -> one.name().equalsIgnoreCase(given))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        null,
                        "option",
                        "there is no " + what + " '" + given + "'; choose from "
                                + Arrays.stream(all)
                                        .map(one -> one.name().toLowerCase(Locale.ROOT))
                                        .collect(Collectors.joining(", "))));
    }
}
