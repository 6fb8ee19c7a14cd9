package org.tactus.verifier.runs;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.interpreter.Interpreter;
import org.tactus.interpreter.Observer;
import org.tactus.interpreter.flat.Code;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.interpreter.flat.Node;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.CallSite;
import org.tactus.model.program.Check;
import org.tactus.model.program.Expression;
import org.tactus.model.program.Role;
import org.tactus.model.program.Statement;
import org.tactus.model.program.Variable;
import org.tactus.verifier.Stop;
import org.tactus.verifier.Value;

/** Gathers the instructions of a step into stops, one for each statement that runs and each return into one. */
final class StopRecorder implements Observer {
    /** A cycle that never ends has millions, and its first ones show why. */
    private static final int STOP_LIMIT = 100_000;

    private final FlatProgram program;
    private final Interpreter state;
    private final IntConsumer afterStop;
    private final Map<Statement, Node> accumulators = new IdentityHashMap<>();
    private final List<Stop> stops = new ArrayList<>();
    private final Map<Integer, Stop.Access> reads = new LinkedHashMap<>();
    private final Map<Integer, Stop.Access> writes = new LinkedHashMap<>();
    private final Set<String> faults = new LinkedHashSet<>();
    private final Intermediates intermediates = new Intermediates();
    private final Deque<Optional<Statement>> suspended = new ArrayDeque<>();
    private Optional<Statement> resumed = Optional.empty();
    private @Nullable Statement current;
    private boolean inLibrary;
    private int instructions;

    /** For each stop, how many instructions had run at its end. */
    final List<Integer> ends = new ArrayList<>();

    /** In a macro step, what belongs to no statement is the scheduling of them all. A requirement's observers count as that too. */
    private boolean scheduling;

    /** The consumer gets the index of each stop while the variables are as that stop left them. */
    StopRecorder(FlatProgram program, Interpreter state, IntConsumer afterStop) {
        this.program = program;
        this.state = state;
        this.afterStop = afterStop;
    }

    @Override
    public void reached(int place) {
        intermediates.begin();
        Statement owner = program.body().ownerOf(place);
        inLibrary = owner != null && owner.getCall() != null && owner.getCall().isLibrary();
        scheduling = owner == null
                && (program.model().isSynchronous() || isObserver(program.body().at(place)));
        if (owner != null && !inLibrary && (owner != current || program.body().startOf(place) != null)) {
            close(owner);
            current = stops.size() < STOP_LIMIT ? owner : null;
        } else if (inLibrary && resumed.isPresent()) {
            current = resumed.get();
        }
        resumed = Optional.empty();
        instructions++;
    }

    private boolean isObserver(Code code) {
        return code instanceof Code.Store store
                && store.target() instanceof Node.Scalar target
                && program.slots().variable(target.slot()).isObserver();
    }

    @Override
    public void read(int slot) {
        if (scheduling) {
            intermediates.read(slot);
        } else {
            intermediates.trace(slot, this::noteRead);
        }
    }

    private void noteRead(int slot) {
        if (!inLibrary && isShown(slot) && !isForNextStep(slot) && !writes.containsKey(slot)) {
            reads.putIfAbsent(slot, access(slot));
        }
    }

    @Override
    public void wrote(int slot) {
        if (isShown(slot)) {
            writes.put(slot, access(slot));
        } else if (scheduling && !hasName(slot)) {
            intermediates.wrote(slot);
        }
    }

    @Override
    public void failed(Check check) {
        faults.add(check.getClaim());
    }

    /** The running release is suspended or has finished. */
    void leave(boolean resumes) {
        if (resumes) {
            Statement statement = current;
            suspended.push(statement == null ? Optional.empty() : Optional.of(statement));
        }
        close(null);
        current = null;
    }

    /** Inside a standard block, the rest of its call is a stop of its own. */
    void resume() {
        resumed = suspended.pop();
    }

    int count() {
        return stops.size();
    }

    List<Stop> finish() {
        leave(false);
        return stops;
    }

    private void close(@Nullable Statement next) {
        Statement statement = current;
        if (statement != null) {
            List<Stop.Call> calls = callsOf(statement);
            boolean entersCall = next != null && callsOf(next).size() > calls.size();
            stops.add(new Stop(
                    statement.getSource(),
                    calls,
                    List.copyOf(reads.values()),
                    List.copyOf(writes.values()),
                    entersCall ? Optional.empty() : accumulator(statement),
                    List.copyOf(faults)));
            ends.add(instructions);
            afterStop.accept(stops.size() - 1);
        }
        reads.clear();
        writes.clear();
        faults.clear();
    }

    private Optional<Value> accumulator(Statement statement) {
        Expression expression = statement.getAccumulator();
        if (expression == null) {
            return Optional.empty();
        }
        Node node = accumulators.computeIfAbsent(statement, key -> program.compile(expression));
        return Optional.of(Spelling.write((BitVectorType) expression.getType(), state.evaluate(node)));
    }

    private static List<Stop.Call> callsOf(Statement statement) {
        return callsTo(statement.getCall());
    }

    static List<Stop.Call> callsTo(@Nullable CallSite innermost) {
        Deque<Stop.Call> calls = new ArrayDeque<>();
        for (CallSite call = innermost; call != null; call = call.getCaller()) {
            calls.push(new Stop.Call(call.getName(), call.getSource()));
        }
        return List.copyOf(calls);
    }

    private boolean isShown(int slot) {
        return current != null && !scheduling && hasName(slot);
    }

    private boolean hasName(int slot) {
        Variable variable = program.slots().variable(slot);
        return !variable.isHidden() || variable.getCaption() != null;
    }

    /** A stand-in that keeps its value carries that of its namesake into the next step. */
    private boolean isForNextStep(int slot) {
        Variable variable = program.slots().variable(slot);
        return variable.getCaption() != null && variable.getRole() == Role.STATE;
    }

    private Stop.Access access(int slot) {
        return new Stop.Access(
                Spelling.name(program.slots().variable(slot)),
                Spelling.write(program.slots().type(slot), state.value(slot)));
    }
}
