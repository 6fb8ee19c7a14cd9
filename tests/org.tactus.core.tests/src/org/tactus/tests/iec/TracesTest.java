package org.tactus.tests.iec;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.tactus.tests.iec.Fixtures.lowered;
import static org.tactus.tests.iec.Fixtures.resource;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tactus.language.Semantics;
import org.tactus.model.SourceFile;

/** Programs give the outputs that matiec's code gave for them, cycle by cycle. */
class TracesTest {
    static Stream<String> traces() {
        return Stream.of(
                "il_cal_forms.il",
                "il_cal_literals.il",
                "il_crlf_lower_case.il",
                "il_deep_brackets.il",
                "il_functions.il",
                "il_implicit_operators.il",
                "il_jumps_returns.il",
                "il_negation.il",
                "il_paren_bool.il",
                "il_set_reset.il",
                "il_variable_index.il",
                "il_wrap.il",
                "st_count_down_edge.st",
                "st_counters.st",
                "st_div_mod.st",
                "st_edges_bistables.st",
                "st_pulse_retrigger.st",
                "st_shifts_conversions.st",
                "st_timers.st",
                "st_udint_division.st",
                "st_array_by_value.st",
                "st_data_types_case.st",
                "st_for_empty.st",
                "st_in_out_temp.st",
                "st_loops.st",
                "st_pragmas_empty_case.st",
                "st_temp_array.st");
    }

    @ParameterizedTest
    @MethodSource("traces")
    void givesTheRecordedOutputs(String name) {
        replay(name, resource("traces/" + name), Semantics.DEFAULT);
    }

    @ParameterizedTest
    @MethodSource("traces")
    void aWideAccumulatorChangesNothingWhereEachResultIsStoredAtOnce(String name) {
        replay(name, resource("traces/" + name), new Semantics(true));
    }

    @ParameterizedTest
    @MethodSource("traces")
    void readsFilesAsPeopleSaveThem(String name) {
        String text = resource("traces/" + name).text().strip().toLowerCase(Locale.ROOT);
        String saved = "\uFEFF" + text.replaceAll("\r?\n", "\t\r\n").replace(' ', '\t');
        replay(name, new SourceFile(name, saved), Semantics.DEFAULT);
    }

    private static void replay(String name, SourceFile source, Semantics semantics) {
        Plc plc = new Plc(lowered(source, semantics));
        List<String> inputs = rows(name, "inputs");
        List<String> expected = rows(name, "expected");
        assertEquals(inputs.size(), expected.size());
        for (int cycle = 0; cycle < inputs.size(); cycle++) {
            plc.cycle(inputs.get(cycle).split(" ")).expect(expected.get(cycle));
        }
    }

    /** Each row as {@code a=1 b=TRUE}. */
    private static List<String> rows(String name, String table) {
        List<String> lines = resource("traces/" + name.replaceFirst("..$", table + ".csv"))
                .text()
                .lines()
                .toList();
        String[] header = lines.get(0).split(",");
        return lines.stream()
                .skip(1)
                .map(line -> IntStream.range(0, header.length)
                        .mapToObj(column -> header[column] + "=" + line.split(",")[column])
                        .collect(Collectors.joining(" ")))
                .toList();
    }
}
