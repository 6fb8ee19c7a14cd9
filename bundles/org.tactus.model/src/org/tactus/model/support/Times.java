package org.tactus.model.support;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tactus.model.program.Notation;

/** Durations, dates and times of day, each a count of ticks, and IEC's spelling of them. There are no time zones. */
public enum Times {
    DURATION(ChronoUnit.MILLIS, "T|TIME", ""),
    LONG_DURATION(ChronoUnit.NANOS, "LT|LTIME", ""),
    DATE(ChronoUnit.DAYS, "D|DATE|LD|LDATE", "uuuu-MM-dd"),
    TIME_OF_DAY(ChronoUnit.MILLIS, "TOD|TIME_OF_DAY", "HH:mm[:ss]"),
    LONG_TIME_OF_DAY(ChronoUnit.NANOS, "LTOD|LTIME_OF_DAY", "HH:mm[:ss]"),
    DATE_AND_TIME(ChronoUnit.MILLIS, "DT|DATE_AND_TIME", "uuuu-MM-dd-HH:mm[:ss]"),
    LONG_DATE_AND_TIME(ChronoUnit.NANOS, "LDT|LDATE_AND_TIME", "uuuu-MM-dd-HH:mm[:ss]");

    private static final int LONGEST = 4200;
    private static final int FRACTION_DIGITS = 9;
    private static final LocalDateTime EPOCH = LocalDate.EPOCH.atStartOfDay();
    private static final Pattern PART = Pattern.compile("(\\d+(?:\\.\\d+)?)(MS|US|NS|D|H|M|S)");
    private static final Map<String, ChronoUnit> UNITS = Map.of(
            "D", ChronoUnit.DAYS,
            "H", ChronoUnit.HOURS,
            "M", ChronoUnit.MINUTES,
            "S", ChronoUnit.SECONDS,
            "MS", ChronoUnit.MILLIS,
            "US", ChronoUnit.MICROS,
            "NS", ChronoUnit.NANOS);

    private final ChronoUnit unit;
    private final String prefixes;
    private final String pattern;

    Times(ChronoUnit unit, String prefixes, String pattern) {
        this.unit = unit;
        this.prefixes = prefixes;
        this.pattern = pattern;
    }

    public static Optional<Times> of(Notation notation) {
        return Stream.of(values())
                .filter(kind -> kind.name().equals(notation.name()))
                .findFirst();
    }

    /** By what stands before the # of a literal. */
    public static Optional<Times> withPrefix(String prefix) {
        return Stream.of(values())
                .filter(kind -> prefix.toUpperCase(Locale.ROOT).matches(kind.prefixes))
                .findFirst();
    }

    public Notation notation() {
        return Notation.valueOf(name());
    }

    /** In nanoseconds. */
    public long tick() {
        return unit.getDuration().toNanos();
    }

    /** With or without the prefix. Empty also if it is no whole number of ticks. */
    public Optional<BigInteger> read(String text) {
        String bare = text.toUpperCase(Locale.ROOT)
                .replaceFirst("^(" + prefixes + ")#", "")
                .replace("_", "");
        return Optional.of(bare)
                .filter(any -> text.length() <= LONGEST)
                .flatMap(pattern.isEmpty() ? Times::duration : this::sinceEpoch)
                .map(nanoseconds -> nanoseconds.divideAndRemainder(BigDecimal.valueOf(tick())))
                .filter(ticks -> ticks[1].signum() == 0)
                .map(ticks -> ticks[0].toBigInteger());
    }

    private static Optional<BigDecimal> duration(String text) {
        Matcher part = PART.matcher(text);
        BigDecimal sum = BigDecimal.ZERO;
        int at = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        do {
            if (!part.region(at, text.length()).lookingAt()) {
                return Optional.empty();
            }
            Duration each = Objects.requireNonNull(UNITS.get(part.group(2))).getDuration();
            sum = sum.add(new BigDecimal(part.group(1)).multiply(nanoseconds(each)));
            at = part.end();
        } while (at < text.length());
        return Optional.of(text.startsWith("-") ? sum.negate() : sum);
    }

    private Optional<BigDecimal> sinceEpoch(String text) {
        try {
            // Leading zeros may be left out.
            TemporalAccessor fields =
                    format(pattern.replaceAll("([MdHms])\\1", "$1")).parse(text);
            LocalDate date = Objects.requireNonNullElse(fields.query(TemporalQueries.localDate()), LocalDate.EPOCH);
            LocalTime time = Objects.requireNonNullElse(fields.query(TemporalQueries.localTime()), LocalTime.MIDNIGHT);
            return Optional.of(nanoseconds(Duration.between(EPOCH, date.atTime(time))));
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }

    private static BigDecimal nanoseconds(Duration time) {
        return BigDecimal.valueOf(time.getSeconds(), -FRACTION_DIGITS).add(BigDecimal.valueOf(time.getNano()));
    }

    public String write(BigInteger ticks) {
        return switch (this) {
            case DURATION -> "T#" + ticks + "ms";
            case LONG_DURATION -> "LTIME#" + ticks + "ns";
            default -> prefixes.split("\\|")[0] + "#" + format(pattern).format(EPOCH.plus(ticks.longValue(), unit));
        };
    }

    private static DateTimeFormatter format(String fields) {
        return new DateTimeFormatterBuilder()
                .appendPattern(fields)
                .optionalStart()
                .appendFraction(ChronoField.NANO_OF_SECOND, 0, FRACTION_DIGITS, true)
                .toFormatter(Locale.ROOT)
                .withResolverStyle(ResolverStyle.STRICT);
    }
}
