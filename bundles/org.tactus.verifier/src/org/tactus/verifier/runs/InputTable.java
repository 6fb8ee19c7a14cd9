package org.tactus.verifier.runs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Role;
import org.tactus.model.program.Variable;
import org.tactus.model.support.Ranges;
import org.tactus.verifier.tasks.Starts;

/** Reads the inputs of a run from CSV. Its header is the row, and its separator the one, that names most inputs. */
public final class InputTable {
    static final String ELAPSED = "@elapsed";
    private static final int ROWS_ABOVE_HEADER = 100;

    private record Header(CSVFormat format, CSVRecord row, long inputsNamed) {}

    private final SourceFile file;
    private final FlatProgram program;
    private final Function<Variable, BigInteger> absent;
    private final Consumer<Diagnostic> warnings;
    private final Map<String, Long> spellings;
    private final Starts starts;
    private final Map<String, Variable> inputs = new LinkedHashMap<>();

    /** The elapsed time and the oracles need no column. The function gives their values then. */
    public InputTable(
            SourceFile file,
            FlatProgram program,
            Function<Variable, BigInteger> absent,
            Consumer<Diagnostic> warnings) {
        this.file = file;
        this.program = program;
        this.absent = absent;
        this.warnings = warnings;
        starts = new Starts(program.model());
        spellings = program.model().getVariables().stream()
                .collect(Collectors.groupingBy(
                        variable -> variable.getName().toLowerCase(Locale.ROOT), Collectors.counting()));
        for (int slot : program.inputs()) {
            inputs.put(
                    fold(program.slots().variable(slot).getName()),
                    program.slots().variable(slot));
        }
    }

    /** The values of each step, in the order of the program's inputs. */
    public List<List<BigInteger>> rows() {
        Header header = header();
        Map<Variable, Integer> columns = columns(header.row());
        List<List<BigInteger>> rows = new ArrayList<>();
        int readUpTo = 0;
        try (CSVParser parser = CSVParser.parse(file.text(), header.format())) {
            for (CSVRecord row : parser) {
                readUpTo = (int) row.getCharacterPosition();
                if (row.getRecordNumber() > header.row().getRecordNumber() && !isBlank(row)) {
                    rows.add(values(row, header.row(), columns, rows));
                }
            }
        } catch (IOException | UncheckedIOException e) {
            throw new InputException(
                    file.span(Math.max(readUpTo, file.text().indexOf('"', readUpTo)), 1),
                    "csv",
                    "a quotation mark here or in the next row is not closed at the end of its cell");
        }
        if (rows.isEmpty()) {
            warnings.accept(Diagnostic.warning(
                    cell(header.row(), 0),
                    "csv",
                    "there is no row below the header, so no " + Spelling.stepName(program.model()) + " runs"));
        }
        return rows;
    }

    private Header header() {
        Optional<Header> best = Optional.empty();
        for (char separator : ",;\t".toCharArray()) {
            CSVFormat format = CSVFormat.RFC4180
                    .builder()
                    .setDelimiter(separator)
                    .setTrim(true)
                    .setIgnoreSurroundingSpaces(separator != '\t')
                    .build();
            for (CSVRecord row : firstRows(format)) {
                long named =
                        row.stream().map(this::fold).filter(inputs::containsKey).count();
                if (best.isEmpty() || named > best.get().inputsNamed()) {
                    best = Optional.of(new Header(format, row, named));
                }
            }
        }
        return best.orElseThrow(() -> new InputException(file.span(0, 0), "csv", "the table has no header row"));
    }

    private List<CSVRecord> firstRows(CSVFormat format) {
        List<CSVRecord> rows = new ArrayList<>();
        try (CSVParser parser = CSVParser.parse(file.text(), format)) {
            parser.stream()
                    .filter(row -> !isBlank(row))
                    .limit(ROWS_ABOVE_HEADER)
                    .forEach(rows::add);
            return rows;
        } catch (IOException | UncheckedIOException e) {
            return rows; // quoted cells do not parse with the wrong separator
        }
    }

    private Map<Variable, Integer> columns(CSVRecord header) {
        Map<Variable, Integer> columns = new HashMap<>();
        List<Diagnostic> ignored = new ArrayList<>();
        for (int column = 0; column < header.size(); column++) {
            String name = header.get(column);
            Variable input = inputs.get(fold(name));
            if (input != null && columns.put(input, column) != null) {
                throw new InputException(cell(header, column), "csv", "there are two columns for " + input.getName());
            } else if (input == null && !name.isEmpty() && !name.equalsIgnoreCase(ELAPSED)) {
                ignored.add(Diagnostic.warning(
                        cell(header, column), "csv", "'" + name + "' is no input, so its column is ignored"));
            }
        }
        String missing = inputs.values().stream()
                .filter(input -> !columns.containsKey(input)
                        && !input.isOracle()
                        && input != program.model().getElapsed())
                .map(Variable::getName)
                .collect(Collectors.joining(", "));
        if (!missing.isEmpty()) {
            ignored.add(0, Diagnostic.error(cell(header, 0), "csv", "the header has no column for " + missing));
            throw new InputException(ignored);
        }
        ignored.forEach(warnings);
        return columns;
    }

    private List<BigInteger> values(
            CSVRecord row, CSVRecord header, Map<Variable, Integer> columns, List<List<BigInteger>> earlier) {
        if (row.stream().skip(header.size()).anyMatch(cell -> !cell.isEmpty())) {
            throw new InputException(cell(row, header.size()), "csv", "this row has more cells than the header");
        }
        Map<Variable, BigInteger> values = new LinkedHashMap<>();
        for (Variable input : inputs.values()) {
            Integer column = columns.get(input);
            if (starts.isOptional(input)
                    && (column == null
                            || column >= row.size()
                            || row.get(column).isEmpty())) {
                values.put(input, starts.atRest(input, values));
                continue;
            }
            BigInteger value = column == null ? absent.apply(input) : value(input, row, column, earlier.isEmpty());
            if (column != null
                    && input.getRole() == Role.PARAMETER
                    && !earlier.isEmpty()
                    && !value.equals(earlier.get(0).get(values.size()))) {
                throw new InputException(
                        cell(row, column), "csv", input.getName() + " is a parameter, so it cannot change");
            }
            values.put(input, value);
        }
        return List.copyOf(values.values());
    }

    private BigInteger value(Variable input, CSVRecord row, int column, boolean first) {
        BitVectorType type = (BitVectorType) input.getType();
        String text = column < row.size() ? row.get(column) : "";
        boolean elapsed = input == program.model().getElapsed();
        // A recorded time wins over the cycle time, and none has passed before the first step.
        Predicate<BigInteger> fits = value -> elapsed
                ? value.signum() >= (first ? 0 : 1) && value.compareTo(Ranges.greatest(type)) <= 0
                : Ranges.contains(type, value);
        return Spelling.read(program.model(), type, text)
                .filter(fits)
                .orElseThrow(() -> new InputException(
                        cell(row, column),
                        "csv",
                        "%s must be %s, but %s"
                                .formatted(
                                        input.getName(),
                                        elapsed ? "a time of 1 ms or more, such as T#10ms" : Spelling.describe(type),
                                        text.isEmpty() ? "the cell is empty" : "is '" + text + "'")));
    }

    private Span cell(CSVRecord row, int column) {
        int offset = (int) row.getCharacterPosition();
        for (int i = 0; i <= column && i < row.size(); i++) {
            offset = Math.max(offset, file.text().indexOf(row.get(i), offset))
                    + (i < column ? row.get(i).length() + 1 : 0);
        }
        return file.span(
                Math.min(offset - (column < row.size() ? 0 : 1), file.text().length()), 0);
    }

    private static boolean isBlank(CSVRecord row) {
        return row.stream().allMatch(String::isEmpty);
    }

    /** Letter case counts only where it tells two variables apart. */
    private String fold(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return program.model().isCaseSensitive() && spellings.getOrDefault(lower, 0L) > 1 ? name : lower;
    }
}
