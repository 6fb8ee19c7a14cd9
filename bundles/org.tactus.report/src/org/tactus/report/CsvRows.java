package org.tactus.report;

import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;

/** The rows of a simulation's output table. */
public final class CsvRows {
    private static final Pattern FORMULA = Pattern.compile("\\s*([=+]|[-@].*[(|!])");

    private CsvRows() {}

    /** One row with its line break. A value is written in its language's own spelling. */
    public static String row(List<?> cells) {
        return CSVFormat.DEFAULT.format(cells.stream().map(CsvRows::asText).toArray()) + "\n";
    }

    /** A spreadsheet would run a name that looks like a formula, and a circuit's names can be anything. */
    private static Object asText(Object cell) {
        return cell instanceof String text && FORMULA.matcher(text).lookingAt() ? "'" + text : cell;
    }
}
