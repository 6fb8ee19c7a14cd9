package org.tactus.smv.elaboration;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.tactus.language.xtext.Spans;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.smv.kernel.Limits;

/** The errors in one model. Each part is tried by itself, so that an error in one does not hide those in the next. */
final class Problems {
    private static final int MOST = 100;

    private final Set<Diagnostic> found = new LinkedHashSet<>();

    static InputException error(EObject node, String code, String message) {
        return new InputException(Spans.of(node), code, message);
    }

    void attempt(Runnable work) {
        try {
            work.run();
        } catch (InputException e) {
            // Each instance of a module has the same error, though under other names.
            e.diagnostics().stream()
                    .filter(problem -> found.stream().noneMatch(old -> Objects.equals(old.source(), problem.source())))
                    .forEach(found::add);
            if (found.size() >= MOST || e.diagnostics().get(0).code().equals(Limits.CODE)) {
                stopIfAny();
            }
        }
    }

    void stopIfAny() {
        if (!found.isEmpty()) {
            throw new InputException(List.copyOf(found));
        }
    }
}
