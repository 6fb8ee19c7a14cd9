package org.tactus.verifier.spaces;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tactus.engine.abstraction.Cube;
import org.tactus.engine.abstraction.Cut;
import org.tactus.engine.abstraction.CycleCode;
import org.tactus.engine.abstraction.Field;
import org.tactus.engine.abstraction.Guard;
import org.tactus.engine.abstraction.Instruction;
import org.tactus.engine.abstraction.Origin;
import org.tactus.engine.abstraction.Valuation;
import org.tactus.engine.domain.AbstractValue;
import org.tactus.engine.refinement.Lemma;
import org.tactus.model.Span;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Enumerator;
import org.tactus.model.support.Format;
import org.tactus.verifier.StateSpace.Binding;
import org.tactus.verifier.StateSpace.Split;
import org.tactus.verifier.runs.Names;
import org.tactus.verifier.runs.Spelling;

/** Says the parts of a state space in the program's own names and spelling. */
record Labels(CycleCode code, Names names, List<String> atomNames) {
    private static final int MOST_LISTED = 4;

    /** Nobody knows the ends of a wider type by sight, least of all the greatest TIME. */
    private static final int WIDEST_SPELLED = 16;

    /** @param step false for the cold start, at which no inputs have been read */
    List<Binding> values(Valuation state, boolean step) {
        List<Binding> values = new ArrayList<>();
        for (int number = 0; number < code.fieldOfAtom(0); number++) {
            Field field = code.fields().get(number);
            if (field.kind() == Field.Kind.STOPWATCH) {
                values.add(stopwatch(number, state.get(number), state.get(number + 1)));
            } else if (field.kind() != Field.Kind.FIRST_STEP
                    && (step || field.isCarried())
                    && !isStopwatch(number - 1)) {
                values.add(binding(field.subject(), state.get(number)));
            }
        }
        return values;
    }

    private boolean isStopwatch(int field) {
        return field >= 0 && code.fields().get(field).kind() == Field.Kind.STOPWATCH;
    }

    /** Its two fields say one thing. */
    private Binding stopwatch(int field, AbstractValue time, AbstractValue runs) {
        Binding reading = field(field, time);
        if (!runs.isExact()) {
            return new Binding(reading.name(), reading.value() + " or stopped");
        } else if (runs.lower().signum() == 0) {
            return new Binding(reading.name(), "stopped");
        }
        boolean unmeasured = time.lower().signum() == 0
                && time.upper()
                        .equals(AbstractValue.any(time.width(), time.signed()).upper());
        return unmeasured ? new Binding(reading.name(), "running") : reading;
    }

    private Binding field(int field, AbstractValue value) {
        Binding binding = binding(code.fields().get(field).subject(), value);
        return isStopwatch(field) ? new Binding(binding.name().replaceFirst("\\.time$", ""), binding.value()) : binding;
    }

    List<Binding> atoms(Valuation state) {
        return IntStream.range(0, atomNames.size())
                .mapToObj(atom -> new Binding(atomNames.get(atom), truth(state.bits(code.fieldOfAtom(atom)) != 0)))
                .toList();
    }

    private String truth(boolean value) {
        return code.program().model().isSynchronous()
                ? Boolean.toString(value)
                : Boolean.toString(value).toUpperCase(Locale.ROOT);
    }

    boolean isViolating(Valuation state) {
        return atomNames.isEmpty() && state.bits(code.fieldOfAtom(0)) != 0;
    }

    List<Binding> inputs(Valuation inputs) {
        Valuation any = code.anyInputs();
        return IntStream.range(0, inputs.size())
                .filter(input -> !inputs.get(input).equals(any.get(input)))
                .mapToObj(input -> binding(code.inputs().get(input), inputs.get(input)))
                .toList();
    }

    Split split(Cube.Part part) {
        Span guard = part.cause().source();
        return new Split(
                part(part.origin(), part.value()),
                cause(part.cause()),
                guard == null ? Optional.empty() : Optional.of(guard));
    }

    private Binding part(Origin origin, AbstractValue value) {
        if (origin instanceof Origin.Input input) {
            return binding(code.inputs().get(input.number()), value);
        } else if (origin instanceof Origin.Stored stored) {
            return field(stored.field(), value);
        } else if (origin instanceof Origin.Choice choice) {
            return binding(choice.slot(), value);
        }
        return new Binding(result(((Origin.Guess) origin).operation()), spell(value, BigInteger::toString));
    }

    private String cause(Guard guard) {
        return switch (guard.kind()) {
            case JUMP -> "a condition depends on it";
            case INDEX -> "an index depends on it";
            case ASSUMPTION -> "an assumption depends on it";
            case ATOM ->
                (atomNames.isEmpty() ? "the requirement" : atomNames.get(guard.field() - code.fieldOfAtom(0)))
                        + " depends on it";
            case STORE -> name(guard.field()) + " is stored with a single value";
            case LEMMA -> "a lemma on " + name(guard.field()) + " depends on it";
        };
    }

    String lemma(Lemma lemma) {
        if (lemma instanceof Lemma.Consistent consistent) {
            String name = name(consistent.field());
            BitVectorType type = code.program()
                    .slots()
                    .type(code.fields().get(consistent.field()).subject());
            return consistent.cut() instanceof Cut.AtMost cut
                    ? "%s is divided between %s and %s"
                            .formatted(
                                    name,
                                    Spelling.write(type, cut.bound()),
                                    Spelling.write(type, cut.bound().add(BigInteger.ONE)))
                    : "bit " + ((Cut.Bit) consistent.cut()).index() + " of " + name + " is known";
        } else if (lemma instanceof Lemma.Exact exact) {
            return name(exact.field()) + " is stored with single values";
        } else if (lemma instanceof Lemma.Timed timed) {
            return name(timed.field()) + " is measured";
        }
        return result(((Lemma.Computed) lemma).operation()) + " is computed from its operands";
    }

    private static String result(Instruction.Compute operation) {
        Span source = operation.source();
        return source == null ? "a result" : "the result in line " + source.line();
    }

    private String name(int field) {
        return names.of(code.fields().get(field).subject());
    }

    private Binding binding(int slot, AbstractValue value) {
        BitVectorType type = code.program().slots().type(slot);
        String name = names.of(slot);
        Format format = Format.of(type);
        if (!value.isExact() && format.isString()) {
            return new Binding(name, value.equals(AbstractValue.of(type)) ? "any" : "several");
        } else if (!value.isExact() && format.isReal()) {
            return new Binding(
                    name,
                    "[" + format.write(value.lower().max(format.least())) + ", " + format.write(value.upper()) + "]");
        } else if (!value.isExact()
                && value.width() > 1
                && !type.getEnumerators().isEmpty()) {
            List<String> named = type.getEnumerators().stream()
                    .filter(each -> value.contains(each.getValue()))
                    .map(Enumerator::getName)
                    .toList();
            return new Binding(
                    name,
                    named.size() > MOST_LISTED
                                    && named.size() == type.getEnumerators().size()
                            ? "any"
                            : "{" + String.join(", ", named) + "}");
        }
        return new Binding(
                name, spell(value, number -> Spelling.write(type, number).text()));
    }

    /** An interval, and where it has gaps, the pattern of the bits too. */
    private static String spell(AbstractValue value, Function<BigInteger, String> number) {
        if (value.isExact()) {
            return number.apply(value.lower());
        }
        if (value.width() == 1) {
            return "any";
        }
        AbstractValue type = AbstractValue.any(value.width(), value.signed());
        boolean wide = value.width() > WIDEST_SPELLED;
        String lower =
                wide && value.signed() && value.lower().equals(type.lower()) ? "min" : number.apply(value.lower());
        String upper = wide && value.upper().equals(type.upper()) ? "max" : number.apply(value.upper());
        String interval = "[" + lower + ", " + upper + "]";
        if (!value.hasGaps()) {
            return interval;
        }
        StringBuilder pattern = new StringBuilder();
        for (int bit = value.width() - 1; bit >= 0; bit--) {
            char known = value.bits().ones().testBit(bit) ? '1' : '0';
            pattern.append(value.bits().unknown().testBit(bit) ? '*' : known);
        }
        return interval + " with bits " + pattern;
    }
}
