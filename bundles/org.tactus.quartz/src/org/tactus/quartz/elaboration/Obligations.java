package org.tactus.quartz.elaboration;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.tactus.language.xtext.Spans;
import org.tactus.model.InputException;
import org.tactus.model.program.Fault;
import org.tactus.model.support.Interval;
import org.tactus.quartz.kernel.Algebra;
import org.tactus.quartz.kernel.Obligation;
import org.tactus.quartz.kernel.Term;
import org.tactus.quartz.kernel.Type;

/** Gathers what must be true for an expression to have a proper value. */
final class Obligations {
    /** The result of some work, and the obligations that it brought. */
    record Owing<T>(T result, List<Obligation> obligations) {}

    private final Algebra algebra;
    private final Set<Obligation> ofConstants = new HashSet<>();
    private Set<Obligation> current = new LinkedHashSet<>();
    private boolean waived;

    Obligations(Algebra algebra) {
        this.algebra = algebra;
    }

    <T> Owing<T> during(Supplier<T> work) {
        Set<Obligation> outer = current;
        current = new LinkedHashSet<>();
        try {
            T result = work.get();
            return new Owing<>(result, List.copyOf(current));
        } finally {
            current = outer;
        }
    }

    /** As {@link #during}, but a constant that is out of range is an error. */
    <T> Owing<T> strictly(Supplier<T> work) {
        Owing<T> owing = during(work);
        refuseConstants(owing.obligations().stream());
        return owing;
    }

    void refuseConstants(Stream<Obligation> obligations) {
        obligations.filter(ofConstants::contains).findFirst().ifPresent(broken -> {
            throw new InputException(
                    broken.source(), broken.fault().getLiteral(), "it is never true that " + broken.claim());
        });
    }

    /** Nothing need be true of the code that the work writes out: its faults and assertions are of no interest. */
    <T> T waiving(Supplier<T> work) {
        waived = true;
        try {
            return work.get();
        } finally {
            waived = false;
        }
    }

    boolean areWaived() {
        return waived;
    }

    void add(List<Obligation> obligations) {
        current.addAll(obligations);
    }

    /** Adds those of an operand that is evaluated only under a condition. */
    void addUnder(Term condition, List<Obligation> obligations) {
        obligations.stream()
                .map(obligation -> obligation.with(algebra.implies(condition, obligation.holds())))
                .filter(obligation -> !obligation.holds().isTrue())
                .forEach(current::add);
    }

    /** The claim has a %s for the source's text. The subject is the value that may be wrong. */
    void require(Fault fault, Term subject, Term holds, EObject source, String claim) {
        if (!holds.isTrue() && !waived) {
            Obligation obligation = new Obligation(
                    fault, holds, Spans.of(source), claim.formatted(Problems.quote(source)), Optional.empty());
            current.add(obligation);
            if (subject.isConstant() && holds.isFalse()) {
                ofConstants.add(obligation);
            }
        }
    }

    /** A nat is below zero only after a subtraction, which has an obligation of its own. */
    void requireFit(Value value, Type type, EObject source) {
        value.sharedWith(type, source);
        List<Type.Scalar> from = value.type().scalars();
        List<Type.Scalar> to = type.scalars();
        for (int i = 0; i < to.size(); i++) {
            Term part = value.parts().get(i);
            Interval range = to.get(i).range();
            Term fits = from.get(i).range().isSigned()
                    ? algebra.isIn(part, range)
                    : algebra.atMost(part, algebra.constant(range.upper()));
            require(Fault.RANGE, part, fits, source, "%s fits " + type);
        }
    }
}
