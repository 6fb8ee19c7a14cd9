package org.tactus.iec.tree;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tactus.model.program.Notation;
import org.tactus.model.support.Format;
import org.tactus.model.support.Interval;
import org.tactus.model.support.Times;

/** The standard's types of a fixed size. Each holds a whole number, and its notation says what that means. */
public enum Elementary implements DataType {
    BOOL(Notation.BOOLEAN, 1, false),
    SINT(Notation.INTEGER, 8, true),
    INT(Notation.INTEGER, 16, true),
    DINT(Notation.INTEGER, 32, true),
    LINT(Notation.INTEGER, 64, true),
    USINT(Notation.INTEGER, 8, false),
    UINT(Notation.INTEGER, 16, false),
    UDINT(Notation.INTEGER, 32, false),
    ULINT(Notation.INTEGER, 64, false),
    BYTE(Notation.BITS, 8, false),
    WORD(Notation.BITS, 16, false),
    DWORD(Notation.BITS, 32, false),
    LWORD(Notation.BITS, 64, false),
    REAL(Notation.REAL, 32, true),
    LREAL(Notation.LONG_REAL, 64, true),
    TIME(Notation.DURATION, 32, true),
    LTIME(Notation.LONG_DURATION, 64, true),
    DATE(Notation.DATE, 16, false),
    TOD(Notation.TIME_OF_DAY, 32, false),
    LTOD(Notation.LONG_TIME_OF_DAY, 64, false),
    DT(Notation.DATE_AND_TIME, 42, false),
    LDT(Notation.LONG_DATE_AND_TIME, 64, true);

    private static final Map<String, Elementary> BY_NAME = new HashMap<>(Map.of(
            "BIT",
            BOOL,
            "LDATE",
            DATE,
            "TIME_OF_DAY",
            TOD,
            "LTIME_OF_DAY",
            LTOD,
            "DATE_AND_TIME",
            DT,
            "LDATE_AND_TIME",
            LDT));

    static {
        for (Elementary type : values()) {
            BY_NAME.put(type.name(), type);
            BY_NAME.put("SAFE" + type.name(), type);
        }
    }

    private final Format format;
    private final Interval range;
    private final Optional<Times> times;

    Elementary(Notation notation, int width, boolean signed) {
        format = new Format(notation, width, signed);
        range = Interval.ofWord(width, signed);
        times = Times.of(notation);
    }

    /** A safety type such as SAFEBOOL has the values of its plain one. */
    public static Optional<Elementary> named(String name) {
        return Optional.ofNullable(BY_NAME.get(Members.key(name)));
    }

    public static Elementary of(Times kind) {
        return Stream.of(values())
                .filter(type -> type.times.equals(Optional.of(kind)))
                .findFirst()
                .orElseThrow();
    }

    public Format format() {
        return format;
    }

    public int width() {
        return format.width();
    }

    public Interval range() {
        return range;
    }

    @Override
    public Optional<Times> times() {
        return times;
    }

    @Override
    public boolean isNumber() {
        return format.notation() == Notation.INTEGER || isBitString();
    }

    @Override
    public boolean isReal() {
        return format.isReal();
    }

    public boolean isBitString() {
        return format.notation() == Notation.BITS;
    }
}
