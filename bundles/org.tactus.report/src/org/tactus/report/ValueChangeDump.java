package org.tactus.report;

import java.io.PrintWriter;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.tactus.verifier.Replay;
import org.tactus.verifier.Signal;
import org.tactus.verifier.Value;

/** A run in the format of IEEE 1364, clause 18. Where no time is known, each step takes 1 ms. */
final class ValueChangeDump {
    private static final int FIRST_CODE = '!';
    private static final int CODES = '~' - '!' + 1;

    private final Replay run;
    private final PrintWriter out;
    private final List<Signal> signals;
    private final int[] widths;

    ValueChangeDump(Replay run, PrintWriter out) {
        this.run = run;
        this.out = out;
        signals = run.signals();
        widths = new int[signals.size()];
        for (int step = 0; step < run.steps(); step++) {
            List<Value> values = run.values(step);
            Arrays.setAll(widths, signal -> Math.max(widths[signal], width(values.get(signal))));
        }
    }

    /** Viewers read an integer as signed, so a number gets a bit to spare. */
    private static int width(Value value) {
        return switch (value.notation()) {
            case BOOLEAN -> 1;
            case REAL, LONG_REAL -> Double.SIZE;
            case STRING, WIDE_STRING -> Math.max(Byte.SIZE, utf8(value).length * Byte.SIZE);
            default -> Math.max(Integer.SIZE, value.number().bitLength() + 1);
        };
    }

    /** A string is a vector of bytes, as in Verilog. */
    private static String kind(Value value) {
        return switch (value.notation()) {
            case BOOLEAN, STRING, WIDE_STRING -> "wire ";
            case REAL, LONG_REAL -> "real ";
            default -> "integer ";
        };
    }

    private static byte[] utf8(Value string) {
        return string.text().getBytes(StandardCharsets.UTF_8);
    }

    void write() {
        out.print("$timescale 1 ms $end\n$scope module run $end\n");
        for (int signal = 0; signal < signals.size(); signal++) {
            // Brackets would be taken for a range of bits.
            String name = signals.get(signal)
                    .name()
                    .replace('[', '(')
                    .replace(']', ')')
                    .replaceAll("[^!-~]|\\$", "_");
            out.print("$var " + kind(run.values(0).get(signal)) + widths[signal] + " " + code(signal) + " " + name
                    + " $end\n");
        }
        out.print("$upscope $end\n$enddefinitions $end\n");
        List<Value> before = List.of();
        for (int step = 0; step < run.steps(); step++) {
            List<Value> now = run.values(step);
            out.print("#" + time(step) + "\n");
            for (int signal = 0; signal < now.size(); signal++) {
                if (step == 0 || !now.get(signal).equals(before.get(signal))) {
                    out.print(bits(now.get(signal), widths[signal]) + code(signal) + "\n");
                }
            }
            before = now;
        }
        int last = run.steps() - 1;
        // Without a time after it, the last step would have no length.
        out.print("#" + (time(last) + (last == 0 ? 1 : time(last) - time(last - 1))) + "\n");
    }

    private long time(int step) {
        return run.time(step).orElse(step);
    }

    private static String bits(Value value, int width) {
        return switch (value.notation()) {
            case BOOLEAN -> value.number().toString();
            case REAL, LONG_REAL -> "r" + value.text() + " ";
            case STRING, WIDE_STRING -> "b" + new BigInteger(1, utf8(value)).toString(2) + " ";
            default -> "b" + value.number().mod(BigInteger.ONE.shiftLeft(width)).toString(2) + " ";
        };
    }

    private static String code(int signal) {
        return (signal < CODES ? "" : code(signal / CODES)) + (char) (FIRST_CODE + signal % CODES);
    }
}
