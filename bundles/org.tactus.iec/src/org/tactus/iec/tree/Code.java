package org.tactus.iec.tree;

import java.util.Locale;
import org.eclipse.emf.ecore.EObject;
import org.tactus.language.xtext.Spans;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.Span;

/** The kinds of problem. Scripts may rely on their spelling, such as unknown-name. */
public enum Code {
    UNKNOWN_NAME,
    UNKNOWN_TYPE,
    UNKNOWN_MEMBER,
    UNKNOWN_LABEL,
    UNKNOWN_FUNCTION,
    DUPLICATE,
    HIDES_STANDARD,
    HIDES_VALUE,
    CIRCULAR,
    DECLARATION,
    INITIAL_VALUE,
    NOT_CONSTANT,
    LITERAL,
    TYPE_MISMATCH,
    OUT_OF_RANGE,
    NOT_WRITABLE,
    ARGUMENTS,
    OPERAND,
    BRACKET,
    ACCUMULATOR,
    ACCUMULATOR_AFTER_CALL,
    NO_RESULT,
    CASE_LABEL,
    LOOP,
    ADDRESS,
    OVERLAP,
    EXTERNAL,
    RECURSION,
    UNSUPPORTED,
    NOT_IMPORTED,
    UNKNOWN_BLOCK,
    NONSTANDARD,
    XML,
    LIMIT;

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public InputException at(Span source, String format, Object... arguments) {
        return new InputException(source, id(), String.format(Locale.ROOT, format, arguments));
    }

    public InputException at(EObject node, String format, Object... arguments) {
        return at(Spans.of(node), format, arguments);
    }

    public Diagnostic warning(Span source, String format, Object... arguments) {
        return Diagnostic.warning(source, id(), String.format(Locale.ROOT, format, arguments));
    }

    public boolean describes(Diagnostic diagnostic) {
        return diagnostic.code().equals(id());
    }
}
