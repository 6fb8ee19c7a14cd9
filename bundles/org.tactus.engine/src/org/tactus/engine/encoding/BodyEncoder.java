package org.tactus.engine.encoding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Words;
import org.tactus.interpreter.flat.Code;
import org.tactus.interpreter.flat.FlatBody;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.interpreter.flat.Loop;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Check;
import org.tactus.model.program.Fault;

/**
 * Runs a body symbolically on all paths at once, in weak topological order, joining the paths that meet at a place.
 * A loop is unrolled until no path goes round again or its bound is reached, and the paths that want more are cut.
 */
final class BodyEncoder {
    private static final int GATE_LIMIT = 5_000_000;

    /** A choice, and whether the step makes it. */
    record Choice(int slot, int made, int[] word, boolean signed) {}

    final List<Choice> choices = new ArrayList<>();
    final int[] cuts;
    int admitted = Circuit.TRUE;

    private final FlatProgram program;
    private final FlatBody body;
    private final Circuit circuit;
    private final Words words;
    private final ExpressionEncoder expressions;
    private final FreeWords free;
    private final int[] bounds;
    private final Set<Fault> faults;
    private final BooleanSupplier stop;
    private final Map<Check, Integer> failures = new IdentityHashMap<>();
    private final Map<Integer, List<SymbolicPath>> waiting = new HashMap<>();
    private int passes;

    BodyEncoder(
            FlatProgram program,
            Circuit circuit,
            ExpressionEncoder expressions,
            FreeWords free,
            int[] bounds,
            Set<Fault> faults,
            BooleanSupplier stop) {
        this.program = program;
        this.circuit = circuit;
        this.expressions = expressions;
        this.free = free;
        this.bounds = bounds;
        this.faults = faults;
        this.stop = stop;
        body = program.body();
        words = new Words(circuit);
        cuts = new int[bounds.length];
    }

    /** The variables at the end of the body. They mean nothing in a step that is cut. */
    Store encode(Store start) {
        return encodeFrom(0, start);
    }

    /** The same for the rest of the body, from a place that lies before every loop. */
    Store encodeFrom(int place, Store start) {
        arrive(place, new SymbolicPath(new PathCondition(), start.fork()));
        encode(place, body.length() - 1, 0);
        return take(body.length()).map(SymbolicPath::store).orElse(start);
    }

    /** A check that no path reaches never fails. */
    int fails(Check check) {
        if (!faults.contains(check.getFault())) {
            throw new IllegalArgumentException("checks of " + check.getFault() + " were not encoded");
        }
        return failures.getOrDefault(check, Circuit.FALSE);
    }

    /** The first loop is the first whose head may lie in this stretch. */
    private void encode(int first, int last, int firstLoop) {
        int number = firstLoop;
        int place = first;
        while (place <= last) {
            if (number < bounds.length && body.loops().get(number).head() == place) {
                Loop loop = body.loops().get(number);
                unroll(loop);
                number += 1 + loop.inner();
                place = loop.last() + 1;
            } else {
                execute(place++);
            }
        }
    }

    private void unroll(Loop loop) {
        for (int pass = 0; ; pass++) {
            execute(loop.head());
            encode(loop.head() + 1, loop.last(), loop.number() + 1);
            if (!waiting.containsKey(loop.head())) {
                return;
            }
            if (pass == bounds[loop.number()]) {
                int wantsMore = take(loop.head()).orElseThrow().condition().literal;
                cuts[loop.number()] = circuit.or(cuts[loop.number()], wantsMore);
                return;
            }
            // Staying within the interpreter's limit is what makes a step without a cut one that ends.
            if (++passes > Loop.PASS_LIMIT) {
                throw new EncodingAbandoned("the loops are too long to unroll");
            }
        }
    }

    private void execute(int place) {
        take(place).ifPresent(path -> execute(body.at(place), path));
        if (circuit.size() > GATE_LIMIT) {
            throw new EncodingAbandoned("one cycle needs a circuit of more than 5,000,000 gates");
        }
        if (stop.getAsBoolean()) {
            throw new EncodingAbandoned("stopped");
        }
    }

    private void execute(Code code, SymbolicPath path) {
        Store store = path.store();
        int here = path.condition().literal;
        if (code instanceof Code.Jump jump) {
            branch(jump, path);
            return;
        } else if (code instanceof Code.Store assignment) {
            expressions.write(assignment.target(), expressions.word(assignment.value(), store), store);
        } else if (code instanceof Code.Pick pick) {
            BitVectorType type = program.slots().type(pick.slot());
            store.set(pick.slot(), free.input(type));
            choices.add(new Choice(pick.slot(), here, store.get(pick.slot()), type.isSigned()));
        } else if (code instanceof Code.Filter filter) {
            admitted = circuit.and(admitted, circuit.or(Circuit.not(here), expressions.bit(filter.condition(), store)));
        } else if (code instanceof Code.Guard guard
                && faults.contains(guard.check().getFault())) {
            int fails = circuit.and(here, Circuit.not(expressions.bit(guard.condition(), store)));
            failures.merge(guard.check(), fails, circuit::or);
        }
        arrive(code.next(), path);
    }

    private void branch(Code.Jump jump, SymbolicPath path) {
        int taken = expressions.bit(jump.condition(), path.store());
        PathCondition toTarget = path.condition().and(taken, circuit);
        PathCondition toNext = path.condition().and(Circuit.not(taken), circuit);
        if (toTarget.literal == Circuit.FALSE) {
            arrive(jump.next(), path);
        } else if (toNext.literal == Circuit.FALSE) {
            arrive(jump.target(), path);
        } else {
            arrive(jump.target(), new SymbolicPath(toTarget, path.store().fork()));
            arrive(jump.next(), new SymbolicPath(toNext, path.store()));
        }
    }

    private void arrive(int place, SymbolicPath path) {
        if (path.condition().literal != Circuit.FALSE) {
            waiting.computeIfAbsent(place, key -> new ArrayList<>()).add(path);
        }
    }

    private Optional<SymbolicPath> take(int place) {
        List<SymbolicPath> paths = waiting.remove(place);
        return paths == null ? Optional.empty() : Optional.of(SymbolicPath.join(paths, circuit, words));
    }
}
