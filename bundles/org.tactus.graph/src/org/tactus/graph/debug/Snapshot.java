package org.tactus.graph.debug;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tactus.graph.Run;
import org.tactus.graph.cursor.Moment;
import org.tactus.model.InputException;
import org.tactus.verifier.Position;
import org.tactus.verifier.Replay;
import org.tactus.verifier.Signal;
import org.tactus.verifier.Value;

/** The threads and variables of a run at one moment. Making one runs a step again, so it belongs in the background. */
public final class Snapshot {
    private final Run run;
    private final Position position;
    private final Names names;
    private final List<Signal> signals;
    private final List<Value> values;
    private final List<Value> before;
    private final List<Strand> strands;
    private final List<Variable> variables;
    private final Map<String, Variable> byPath = new HashMap<>();

    private Snapshot(Run run, Moment moment, Names names, List<Value> before) {
        this.run = run;
        this.names = names;
        this.before = before;
        position = moment.position();
        signals = run.replay().signals();
        values = run.replay().values(position);
        strands = Strand.at(moment, run);
        variables = group(IntStream.range(0, signals.size()).boxed().toList(), 0);
    }

    /** The first look at a run. What the last instruction did counts as changed. */
    public static Snapshot of(Run run, Moment moment) {
        Replay replay = run.replay();
        int stop = moment.position().stop();
        List<Value> before = stop == 0 && moment.step() > 0
                ? replay.values(moment.step() - 1)
                : replay.values(new Position(moment.step(), Math.max(0, stop - 1)));
        return new Snapshot(run, moment, new Names(replay), before);
    }

    /** After a move in either direction. What differs from this snapshot counts as changed. */
    public Snapshot movedTo(Moment moment) {
        return moment.position().equals(position) ? this : new Snapshot(run, moment, names, values);
    }

    public Run run() {
        return run;
    }

    public Position position() {
        return position;
    }

    /** The first is the one at the time cursor. */
    public List<Strand> strands() {
        return strands;
    }

    /** The variables of a frame's instance. A module also works on those of its callers, and a task's program on the globals, so they have those too. */
    public List<Variable> variables(Frame frame) {
        String path = names.instance(frame.calls());
        List<Variable> own = variable(path).map(Variable::parts).orElse(List.of());
        if (own.isEmpty()
                || run.replay().isSynchronous()
                || frame.calls().size() == 1 && !run.replay().tasks().isEmpty()) {
            return Stream.concat(own.stream(), variables.stream()).toList();
        }
        return own;
    }

    public Optional<Variable> variable(String path) {
        return Optional.ofNullable(byPath.get(path));
    }

    /** Only a scalar is a signal. */
    public Optional<Signal> signal(String path) {
        return signals.stream().filter(signal -> signal.name().equals(path)).findFirst();
    }

    /** By the name that it has in a frame. */
    public Optional<Variable> variable(String name, Frame frame) {
        return variable(names.qualify(name.strip(), frame.calls()));
    }

    /**
     * The value of an expression, in which the names of the frame's instance hide those of the unit.
     *
     * @throws InputException if the expression is wrong
     */
    public Value evaluate(String expression, Frame frame) {
        return run.replay().watch(names.qualify(expression, frame.calls())).at(position);
    }

    /** The signals have the same name up to the offset. */
    private List<Variable> group(List<Integer> members, int offset) {
        Map<String, List<Integer>> groups = new LinkedHashMap<>();
        for (int member : members) {
            String name = signals.get(member).name();
            groups.computeIfAbsent(name.substring(0, Names.endOfPart(name, offset)), path -> new ArrayList<>())
                    .add(member);
        }
        return groups.entrySet().stream()
                .map(group -> variable(group.getKey(), offset, group.getValue()))
                .toList();
    }

    private Variable variable(String path, int offset, List<Integer> members) {
        Optional<Integer> scalar = members.stream()
                .filter(member -> signals.get(member).name().equals(path))
                .findFirst();
        List<Integer> parts = members.stream()
                .filter(member -> signals.get(member).name().length() > path.length())
                .toList();
        List<Signal.Direction> directions = members.stream()
                .map(member -> signals.get(member).direction())
                .distinct()
                .toList();
        Variable variable = new Variable(
                path.substring(path.charAt(offset) == '.' ? offset + 1 : offset),
                path,
                directions.size() == 1 ? directions.get(0) : Signal.Direction.INTERNAL,
                scalar.map(member -> values.get(member)),
                members.stream().anyMatch(member -> !values.get(member).equals(before.get(member))),
                group(parts, path.length()));
        byPath.put(path, variable);
        return variable;
    }
}
