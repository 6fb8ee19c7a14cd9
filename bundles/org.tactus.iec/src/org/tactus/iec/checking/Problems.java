package org.tactus.iec.checking;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.DataType;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.Span;

/** Gathers diagnostics. Whatever depends on a faulty part fails with the same cause, which is kept once. */
final class Problems {
    private static final int MOST = 500;

    private record Site(@Nullable Span source, String code) {}

    private final Map<Site, Diagnostic> found = new LinkedHashMap<>();
    private int errors;

    /** A refusal is no mistake of the user's, and matters only if the verified unit needs what is refused. */
    static boolean isRefusal(Diagnostic diagnostic) {
        return diagnostic.isError()
                && Stream.of(Code.UNSUPPORTED, Code.NOT_IMPORTED, Code.LIMIT)
                        .anyMatch(code -> code.describes(diagnostic));
    }

    void add(Diagnostic diagnostic) {
        if (diagnostic.isError() ? errors < MOST : found.size() < MOST) {
            boolean fresh = found.putIfAbsent(new Site(diagnostic.source(), diagnostic.code()), diagnostic) == null;
            errors += fresh && diagnostic.isError() ? 1 : 0;
        }
    }

    void add(InputException failure) {
        failure.diagnostics().forEach(this::add);
    }

    /** The type of a declaration that has failed. */
    DataType unmodelled(InputException failure) {
        Diagnostic cause = failure.diagnostics().get(0);
        if (!isRefusal(cause)) {
            add(cause);
        }
        return new DataType.Unmodelled(cause);
    }

    Collection<Diagnostic> all() {
        return found.values();
    }
}
