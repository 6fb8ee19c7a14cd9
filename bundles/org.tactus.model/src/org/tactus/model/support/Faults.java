package org.tactus.model.support;

import java.util.Set;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tactus.model.program.Check;
import org.tactus.model.program.Fault;
import org.tactus.model.program.Program;

/** What the kinds of fault mean for the run that meets one. */
public final class Faults {
    /** After one of these the step has no defined result, so the run ends. They are checked whatever is asked. */
    public static final Set<Fault> FATAL =
            Set.of(Fault.TERMINATION, Fault.CONFLICT, Fault.CAUSALITY, Fault.INSTANTANEOUS, Fault.SPIN);

    private Faults() {}

    /** A transition system gives no value to what fails, so there each fault is fatal. */
    public static Set<Fault> fatalIn(Program program) {
        return program.isInitialIsStep() ? Set.copyOf(Fault.VALUES) : FATAL;
    }

    public static boolean isFatal(Check check) {
        return FATAL.contains(check.getFault())
                || EcoreUtil.getRootContainer(check) instanceof Program program && program.isInitialIsStep();
    }
}
