package org.tactus.quartz.elaboration;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.tactus.model.program.Fault;
import org.tactus.model.support.Interval;
import org.tactus.quartz.grammar.ast.Assertion;
import org.tactus.quartz.grammar.ast.Assignment;
import org.tactus.quartz.grammar.ast.Emit;
import org.tactus.quartz.grammar.ast.Expr;
import org.tactus.quartz.grammar.ast.Stmt;
import org.tactus.quartz.kernel.Algebra;
import org.tactus.quartz.kernel.Cell;
import org.tactus.quartz.kernel.Elaborated;
import org.tactus.quartz.kernel.Elaborated.Property;
import org.tactus.quartz.kernel.Kernel;
import org.tactus.quartz.kernel.Obligation;
import org.tactus.quartz.kernel.Site;
import org.tactus.quartz.kernel.Term;
import org.tactus.quartz.kernel.Type;

/** The statements that take no time: assignments, emissions, assertions and assumptions. */
final class Acts {
    private final Elaborator elaborator;
    private final Algebra algebra;
    private final boolean simulated;
    private final List<Property> assumptions = new ArrayList<>();

    /** A simulation cannot take an assumption for granted, so it checks it. */
    Acts(Elaborator elaborator, boolean simulated) {
        this.elaborator = elaborator;
        this.simulated = simulated;
        algebra = elaborator.algebra();
    }

    /** Those that have been met since the last call. */
    List<Property> takeAssumptions() {
        List<Property> met = List.copyOf(assumptions);
        assumptions.clear();
        return met;
    }

    Kernel assignment(Assignment assignment, Frame frame) {
        Expr source = assignment.getValue();
        return act(assignment, assignment.isDelayed(), frame, () -> {
            Value target = target(assignment.getTarget(), frame);
            Value value = elaborator.present(elaborator.expressions().value(source, frame.scope()), source);
            elaborator.obligations().requireFit(value, target.type(), source);
            return writes(target, value);
        });
    }

    Kernel emission(Emit emit, Frame frame) {
        return act(emit, emit.isDelayed(), frame, () -> {
            Value target = target(emit.getTarget(), frame);
            target.condition(emit.getTarget());
            return writes(target, Value.truth(algebra.truth(true)));
        });
    }

    private Kernel act(Stmt statement, boolean delayed, Frame frame, Supplier<List<Kernel.Write>> writes) {
        Obligations.Owing<List<Kernel.Write>> owing = elaborator.evaluate(frame, writes);
        return new Kernel.Act(frame.site(statement), owing.obligations(), owing.result(), delayed);
    }

    private Value target(Expr target, Frame frame) {
        Binding binding = elaborator.expressions().binding(target, frame.scope());
        if (binding.access() == Binding.Access.READ) {
            throw Problems.error(target, "access", Problems.quote(target) + " can only be read here, not written");
        }
        return elaborator.present(elaborator.expressions().use(binding), target);
    }

    private List<Kernel.Write> writes(Value target, Value value) {
        List<Kernel.Write> writes = new ArrayList<>();
        for (int i = 0; i < value.parts().size(); i++) {
            collect(target.parts().get(i), algebra.truth(true), value.parts().get(i), writes);
        }
        return writes;
    }

    /** A place with a computed index is a choice between cells. The constant for an index outside takes no write. */
    private void collect(Term place, Term selected, Term value, List<Kernel.Write> writes) {
        if (place.op() == Term.Op.READ) {
            Interval range = place.cell().type().range();
            writes.add(new Kernel.Write(selected, place.cell(), algebra.wrap(value, range.width(), range.isSigned())));
        } else if (place.op() == Term.Op.CHOICE) {
            collect(place.operand(1), algebra.and(selected, place.operand(0)), value, writes);
            collect(place.operand(2), algebra.andNot(selected, place.operand(0)), value, writes);
        }
    }

    Kernel assertion(Assertion assertion, Optional<String> label, Frame frame) {
        if (elaborator.obligations().areWaived()) {
            return Kernel.NOTHING;
        }
        Site site = frame.site(assertion);
        Kernel.Test test = elaborator.test(assertion.getCondition(), site, frame);
        String text = Problems.quote(assertion.getCondition());
        List<Obligation> obligations = new ArrayList<>(test.obligations());
        if (!assertion.isAssumed() || simulated) {
            obligations.add(new Obligation(Fault.ASSERTION, test.condition(), site.source(), text + " is true", label));
        }
        if (!assertion.isAssumed()) {
            return new Kernel.Act(site, obligations, List.of(), false);
        }
        Cell broken = elaborator.variables().implicit("assume", Type.BOOL, Cell.Kind.HIDDEN, site.source(), frame);
        Term kept = algebra.modal(Term.Op.GLOBALLY, algebra.not(algebra.read(broken)));
        String name = label.map(frame.copy()::name).orElse(broken.name());
        assumptions.add(new Property(name, text, site.source(), Elaborated.Use.ASSUMED, kept, List.of()));
        // A condition that meets a fault has no proper value, and must not rule out the step that shows the fault.
        Term proper = algebra.join(
                Term.Op.AND, test.obligations().stream().map(Obligation::holds).toList());
        return new Kernel.Conditional(
                List.of(new Kernel.Test(site, obligations, algebra.implies(proper, test.condition()), test.caption())),
                List.of(Kernel.NOTHING, elaborator.emit(broken)));
    }
}
