package org.tactus.verifier.analysis;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.engine.domain.AbstractValue;
import org.tactus.model.Span;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Enumerator;
import org.tactus.model.program.Notation;
import org.tactus.model.program.Program;
import org.tactus.model.support.Format;
import org.tactus.model.support.Ranges;
import org.tactus.model.support.Reals;
import org.tactus.model.support.Strings;
import org.tactus.model.support.Times;
import org.tactus.verifier.Range;
import org.tactus.verifier.Value;
import org.tactus.verifier.runs.Spelling;

/**
 * An abstract value of a type, and how the program's language would write it.
 *
 * @param members all of its values in ascending order, if they are known one by one and few; otherwise none
 */
record Values(BitVectorType type, AbstractValue value, List<BigInteger> members) {
    private static final int MOST_LISTED = 16;
    private static final List<String> TIME_UNITS = List.of("d", "h", "m", "s", "ms");
    private static final List<Integer> MILLISECONDS = List.of(86_400_000, 3_600_000, 60_000, 1000, 1);

    Values(BitVectorType type, AbstractValue value) {
        this(type, value, value.isExact() ? List.of(value.lower()) : List.of());
    }

    /** Widening knows only words, and not every word is a real. */
    Values {
        if (Reals.include(type.getNotation())) {
            Format format = Format.of(type);
            value = value.meet(AbstractValue.between(format.least(), format.greatest(), format.width(), true))
                    .orElse(value);
        }
    }

    static Optional<Values> of(BitVectorType type, List<AbstractValue> alternatives) {
        return alternatives.stream().map(value -> new Values(type, value)).reduce(Values::join);
    }

    Values join(Values other) {
        List<BigInteger> both = Stream.concat(members.stream(), other.members.stream())
                .distinct()
                .sorted()
                .toList();
        boolean known = !members.isEmpty() && !other.members.isEmpty() && both.size() <= MOST_LISTED;
        return new Values(type, value.join(other.value), known ? both : List.of());
    }

    Range named(String name, @Nullable Span declaration) {
        Optional<Span> source = declaration == null ? Optional.empty() : Optional.of(declaration);
        return new Range(name, source, spell(value.lower()), spell(value.upper()), text());
    }

    String text() {
        List<String> names = type.getEnumerators().stream()
                .filter(enumerator -> members.isEmpty()
                        ? value.contains(enumerator.getValue())
                        : members.contains(enumerator.getValue()))
                .map(Enumerator::getName)
                .toList();
        if (value.isExact()) {
            return spell(value.lower()).text();
        } else if (type.getNotation() != Notation.BOOLEAN && value.equals(AbstractValue.of(type)) && isWide(names)) {
            return "any " + type.getName();
        } else if (!names.isEmpty() && isNamed(value.lower()) && isNamed(value.upper())) {
            return listed(names);
        }
        boolean gaps = value.interval().size().compareTo(BigInteger.valueOf(members.size())) > 0;
        return gaps && !members.isEmpty()
                ? listed(members.stream().map(member -> spell(member).text()).toList())
                : numbers();
    }

    /** The ends of a subrange say more than its name, and so do a few names. */
    private boolean isWide(List<String> names) {
        return members.isEmpty()
                && (names.isEmpty()
                        ? type.getLower() == null && type.getWidth() >= Byte.SIZE
                        : names.size() > MOST_LISTED);
    }

    private boolean isNamed(BigInteger number) {
        return type.getEnumerators().stream().anyMatch(named -> named.getValue().equals(number));
    }

    private String numbers() {
        String lower = spell(value.lower()).text();
        String upper = spell(value.upper()).text();
        if (Strings.include(type.getNotation())) {
            return "any " + type.getName();
        } else if (Reals.include(type.getNotation())) {
            return lower + ".." + (upper.equals("NaN") ? "Inf or NaN" : upper);
        }
        BigInteger stride = BigInteger.ONE.shiftLeft(value.bits().unknown().getLowestSetBit());
        if (type.getNotation() == Notation.DURATION && value.upper().equals(Ranges.greatest(type))) {
            return lower + " or more";
        } else if (value.lower().add(stride).equals(value.upper())) {
            return lower + " or " + upper;
        }
        boolean strides =
                !stride.equals(BigInteger.ONE) && Times.of(type.getNotation()).isEmpty();
        return lower + ".." + upper + (strides ? " in steps of " + stride : "");
    }

    private static String listed(List<String> names) {
        int last = names.size() - 1;
        return String.join(", ", names.subList(0, last)) + " or " + names.get(last);
    }

    /** A PLC's bit strings are mostly codes and masks, which the source has in hexadecimal. */
    private Value spell(BigInteger number) {
        if (type.getNotation() == Notation.BITS && !((Program) type.eContainer()).isSynchronous()) {
            return new Value(number, Notation.BITS, "16#" + number.toString(16).toUpperCase(Locale.ROOT));
        }
        return type.getNotation() == Notation.DURATION
                ? new Value(number, Notation.DURATION, duration(number.longValueExact()))
                : Spelling.write(type, number);
    }

    /** As people write a preset: T#1m30s, where a table of a run has T#90000ms. */
    private static String duration(long time) {
        StringBuilder text = new StringBuilder(time < 0 ? "T#-" : "T#");
        long rest = Math.abs(time);
        for (int unit = 0; unit < TIME_UNITS.size(); unit++) {
            if (rest >= MILLISECONDS.get(unit)) {
                text.append(rest / MILLISECONDS.get(unit)).append(TIME_UNITS.get(unit));
                rest %= MILLISECONDS.get(unit);
            }
        }
        return time == 0 ? "T#0s" : text.toString();
    }
}
