package org.tactus.requirements;

import java.util.Optional;
import org.tactus.language.lowering.Terms;
import org.tactus.language.xtext.Spans;
import org.tactus.model.InputException;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Expression;
import org.tactus.model.support.Strings;
import org.tactus.requirements.grammar.ast.Term;

/** A lowered term, with the sort that decides what it may be combined with. */
record Quantity(Expression expression, Sort sort) {
    /** A sort is named as a message would call it. Two enumerations are one sort if they have one name. */
    record Sort(String name, Optional<BitVectorType> enumeration) {
        static final Sort TRUTH = new Sort("a truth value", Optional.empty());
        static final Sort NUMBER = new Sort("a number", Optional.empty());
        static final Sort TIME = new Sort("a time", Optional.empty());

        static final Sort REAL = new Sort("a real number");

        private Sort(String name) {
            this(name, Optional.empty());
        }

        static Sort of(BitVectorType type) {
            return switch (type.getNotation()) {
                case BOOLEAN -> TRUTH;
                case DURATION -> TIME;
                case ENUMERATION ->
                    type.getEnumerators().stream().allMatch(Symbols::isNumber)
                            ? NUMBER
                            : new Sort("a value of " + type.getName(), Optional.of(type));
                case INTEGER, BITS -> NUMBER;
                case REAL, LONG_REAL -> REAL;
                case STRING -> new Sort("a string");
                case WIDE_STRING -> new Sort("a wide string");
                case LONG_DURATION -> new Sort("an LTIME");
                case DATE -> new Sort("a date");
                case TIME_OF_DAY -> new Sort("a time of day");
                case LONG_TIME_OF_DAY -> new Sort("an LTOD");
                case DATE_AND_TIME -> new Sort("a date and time");
                case LONG_DATE_AND_TIME -> new Sort("an LDT");
            };
        }
    }

    static Quantity of(Expression expression) {
        return new Quantity(expression, Sort.of(Terms.typeOf(expression)));
    }

    boolean isString() {
        return Strings.include(Terms.typeOf(expression).getNotation());
    }

    boolean is(Sort other) {
        return sort.name.equals(other.name);
    }

    /** The error for a term that has this value where another sort is needed. */
    InputException mismatch(Term term, String needed) {
        return new InputException(
                Spans.of(term),
                "type",
                "'%s' is %s, but %s is needed here".formatted(Spans.text(term), sort.name(), needed));
    }
}
