package org.tactus.graph;

import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.model.trace.Trace;

/** What a run shows at its end, such as "violates interlock". */
public record Finding(String text, Kind kind) {
    /** The end of a simulation in which nothing has broken. */
    public static final Finding LATEST = new Finding("the simulation is here", Kind.UNDECIDED);

    /** The end of the steps on which an induction failed. */
    public static final Finding NOT_INDUCTIVE = new Finding("fails here, but possibly unreachable", Kind.UNDECIDED);

    /** Each has a look of its own, since only a fault may look like a counterexample, and only a witness like success. */
    public enum Kind {
        FAULT,
        WITNESS,
        /** The run settles nothing. */
        UNDECIDED
    }

    public static Finding fault(String text) {
        return new Finding(text, Kind.FAULT);
    }

    public static Finding witness(String text) {
        return new Finding(text, Kind.WITNESS);
    }

    public static Finding of(Result result) {
        boolean lasso = Run.traceOf(result).map(Trace::getLoop).isPresent();
        String name = result.getName();
        if (result.getTrace() != null) {
            return fault((lasso ? "the loop violates " : "violates ") + name);
        }
        return result.getVerdict() == Verdict.VIOLATED
                ? fault(name + " fails from here")
                : witness("witness for " + name);
    }

    public boolean isFault() {
        return kind == Kind.FAULT;
    }

    /** What stands after the number of its step. */
    public String sign() {
        return switch (kind) {
            case FAULT -> " ✗";
            case WITNESS -> " ✓";
            case UNDECIDED -> equals(LATEST) ? "" : " ?";
        };
    }
}
