package org.tactus.iec.lowering;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tactus.iec.tree.Call;
import org.tactus.iec.tree.Code;
import org.tactus.iec.tree.Field;
import org.tactus.iec.tree.Limits;
import org.tactus.iec.tree.Path;
import org.tactus.language.lowering.Emitter;
import org.tactus.model.program.CallSite;
import org.tactus.model.program.Expression;
import org.tactus.model.program.ProgramFactory;

/** Writes out one call in its caller. */
record Invocation(Frame caller, Call call) {
    /** A call takes as much of the stack as about this many operators. */
    private static final int COST = 5;

    /** Returns the callee's frame, in which its outputs can be found. */
    Frame inline() {
        Lowering lowering = caller.lowering();
        Accesses accesses = new Accesses(caller);
        refuseRecursion();
        lowering.budget().enter(COST);
        Optional<Location> instance = call.instance().map(accesses::locate);
        Frame callee = new Frame(lowering, call.callee(), instance, Optional.of(caller), site());
        call.inOuts().forEach(inOut -> callee.bind(inOut.parameter(), accesses.locate(inOut.variable())));
        Optional<Expression> enabled =
                call.enabling().map(enabling -> lowering.save(new Values(caller).single(enabling.condition())));
        pass(callee, accesses);
        Set<Field> given = Collections.newSetFromMap(new IdentityHashMap<>());
        call.inputs().forEach(input -> given.add(input.parameter()));

        Emitter.Label end = new Emitter.Label();
        Emitter.Label stored = new Emitter.Label();
        enabled.ifPresent(value ->
                accesses.copy(callee.locate(call.enabling().orElseThrow().flag()), List.of(value)));
        // Like a write, the call of an instance outside its array is dropped.
        instance.flatMap(Location::selection)
                .ifPresent(selection -> lowering.code().jump(lowering.terms().not(accesses.isInside(selection)), end));
        Actions actions = new Actions(callee);
        actions.refresh(given::contains);
        // A function that does not run has no outputs to give, and an instance still has its old ones.
        enabled.ifPresent(
                value -> lowering.code().jump(lowering.terms().not(value), instance.isPresent() ? end : stored));
        actions.body();
        lowering.code().place(end);

        caller.returnFrom(callee);
        new Actions(caller).lower(call.outputs());
        lowering.code().place(stored);
        call.enabling().ifPresent(enabling -> new Actions(caller).lower(enabling.reports()));
        lowering.budget().leave(COST);
        return callee;
    }

    /**
     * The inputs of an instance are stored one by one. All calls of a function share its variables, so there every
     * argument, which may call it too, is worked out first.
     */
    private void pass(Frame callee, Accesses accesses) {
        Values values = new Values(caller);
        Iterator<List<Expression>> arguments = call.instance().isPresent()
                ? call.inputs().stream().map(input -> values.of(input.value())).iterator()
                : values.inOrder(call.inputs().stream().map(Call.Input::value).toList())
                        .iterator();
        for (Call.Input input : call.inputs()) {
            String name = name() + "." + input.parameter().name();
            accesses.write(callee.locate(input.parameter()), arguments.next(), name, input.origin());
        }
    }

    private void refuseRecursion() {
        List<Frame> stack = caller.stack();
        if (stack.stream().anyMatch(frame -> frame.routine() == call.callee())) {
            throw Code.RECURSION.at(
                    call.source(),
                    "%s is called here while it is running, and recursion is not supported",
                    call.callee().name());
        } else if (stack.size() > Limits.NESTING) {
            throw Code.LIMIT.at(call.source(), "calls are nested more than %d deep here", Limits.NESTING);
        }
    }

    private String name() {
        return call.instance().map(Path::text).orElse(call.callee().name());
    }

    private CallSite site() {
        CallSite site = ProgramFactory.eINSTANCE.createCallSite();
        site.setName(name());
        site.setSource(call.source());
        site.setCaller(caller.site());
        site.setLibrary(call.callee().standard());
        caller.lowering().program().getCalls().add(site);
        return site;
    }
}
