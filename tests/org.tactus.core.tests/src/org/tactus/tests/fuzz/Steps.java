package org.tactus.tests.fuzz;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.tactus.interpreter.Interpreter;
import org.tactus.interpreter.StepResult;
import org.tactus.interpreter.flat.Code;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.interpreter.flat.Node;
import org.tactus.model.Span;
import org.tactus.model.program.Role;
import org.tactus.model.requirement.Atom;
import org.tactus.model.requirement.Compound;
import org.tactus.model.requirement.Connective;
import org.tactus.model.support.Faults;
import org.tactus.model.support.Ranges;
import org.tactus.tests.RandomProgram;
import org.tactus.verifier.loading.Subject;

/** All steps of a small program, from a breadth-first search in the interpreter. Those that no formula can tell apart are one. */
final class Steps {
    private static final int MOST_INPUT_VECTORS = 1_000;
    private static final int MOST_RUNS = 10_000;

    /** A built-in check, as its result names it. */
    record Site(Span source, String claim) {}

    /** A transition input is no part of the state. The conditions that are true come with it. */
    private record Step(List<BigInteger> state, BitSet conditions) {}

    private record Pending(Interpreter.Snapshot snapshot, List<BigInteger> state, int length) {}

    private final FlatProgram program;
    private final Interpreter interpreter;
    private final List<Node> conditions = new ArrayList<>();
    private final Map<Atom, Integer> atoms = new IdentityHashMap<>();
    private final List<Node> assumed = new ArrayList<>();
    private final int[] stateSlots;
    private final int[] carryingSlots;

    private final Map<Step, Integer> numbers = new HashMap<>();
    private final List<Step> steps = new ArrayList<>();
    private final List<Integer> lengths = new ArrayList<>();
    private final Set<Integer> first = new LinkedHashSet<>();
    private final Map<List<BigInteger>, Set<Integer>> successors = new HashMap<>();
    private final Map<Site, Integer> failures = new HashMap<>();
    private boolean breaksDown;

    private Steps(Subject subject) {
        program = new FlatProgram(subject.program());
        interpreter = new Interpreter(program);
        conditions.addAll(program.fairness());
        subject.specification()
                .getRequirements()
                .forEach(requirement -> requirement.eAllContents().forEachRemaining(part -> {
                    if (part instanceof Atom atom) {
                        atoms.put(atom, conditions.size());
                        conditions.add(program.compile(atom.getCondition()));
                    }
                }));
        subject.standingAssumptions().forEach(assumption -> {
            if (!(assumption.getFormula() instanceof Compound always
                    && always.getConnective() == Connective.GLOBALLY
                    && always.getOperands().get(0) instanceof Atom invariant)) {
                throw new IllegalArgumentException("only invariants may be assumed");
            }
            assumed.add(program.compile(invariant.getCondition()));
        });
        stateSlots = keptSlots(false);
        carryingSlots = keptSlots(true);
    }

    /** Empty if there are too many. */
    static Optional<Steps> of(Subject subject) {
        return Optional.of(new Steps(subject)).filter(Steps::explore);
    }

    private int[] keptSlots(boolean carrying) {
        return IntStream.range(0, program.slots().count())
                .filter(slot -> Set.of(Role.STATE, Role.OUTPUT)
                        .contains(program.slots().variable(slot).getRole()))
                .filter(slot -> carrying == (program.slots().variable(slot).getCarries() != null))
                .toArray();
    }

    private boolean explore() {
        double count = Arrays.stream(program.inputs())
                .mapToObj(program.slots()::type)
                .mapToDouble(
                        type -> Ranges.upper(type).subtract(Ranges.lower(type)).doubleValue() + 1)
                .reduce(1, (a, b) -> a * b);
        if (count > MOST_INPUT_VECTORS || program.body().instructions().anyMatch(Code.Pick.class::isInstance)) {
            return false;
        }
        List<List<BigInteger>> vectors = RandomProgram.inputVectors(program);
        List<Pending> pending = new ArrayList<>(List.of(new Pending(interpreter.snapshot(), List.of(), 0)));
        Set<List<List<BigInteger>>> seen = new LinkedHashSet<>();
        for (int done = 0; done < pending.size() && pending.size() * count <= MOST_RUNS; done++) {
            Pending from = pending.get(done);
            Set<Integer> next =
                    done == 0 ? first : successors.computeIfAbsent(from.state(), any -> new LinkedHashSet<>());
            for (List<BigInteger> inputs : vectors) {
                interpreter.restore(from.snapshot());
                if (goesOn(interpreter.step(inputs), from.length() + 1)) {
                    List<BigInteger> state = values(stateSlots);
                    next.add(number(state, from.length() + 1));
                    if (seen.add(List.of(state, values(carryingSlots)))) {
                        pending.add(new Pending(interpreter.snapshot(), state, from.length() + 1));
                    }
                }
            }
        }
        return pending.size() * count <= MOST_RUNS;
    }

    /** In a step without a result, only the faults that end it count. */
    private boolean goesOn(StepResult result, int length) {
        if (!result.admitted() || !assumed.stream().allMatch(interpreter::holds)) {
            return false;
        }
        result.faults().stream()
                .filter(check -> result.isComplete() || Faults.isFatal(check))
                .forEach(check -> failures.putIfAbsent(new Site(check.getSource(), check.getClaim()), length));
        result.endless()
                .ifPresent(
                        loop -> failures.putIfAbsent(new Site(loop.source(), "the loop ends in every cycle"), length));
        breaksDown |= !result.isComplete();
        return result.isComplete();
    }

    private List<BigInteger> values(int[] slots) {
        BigInteger[] values = new BigInteger[slots.length];
        Arrays.setAll(values, i -> interpreter.value(slots[i]));
        return Arrays.asList(values);
    }

    private int number(List<BigInteger> state, int length) {
        BitSet truths = new BitSet();
        for (int i = 0; i < conditions.size(); i++) {
            truths.set(i, interpreter.holds(conditions.get(i)));
        }
        return numbers.computeIfAbsent(new Step(state, truths), step -> {
            steps.add(step);
            lengths.add(length);
            return steps.size() - 1;
        });
    }

    Graph graph() {
        return new Graph(
                toArray(first),
                steps.stream()
                        .map(step -> toArray(successors.get(step.state())))
                        .toList(),
                IntStream.range(0, program.fairness().size())
                        .mapToObj(this::meets)
                        .toList());
    }

    private static int[] toArray(Set<Integer> numbers) {
        return numbers.stream().mapToInt(Integer::intValue).toArray();
    }

    IntPredicate meets(Atom atom) {
        return meets(atoms.get(atom));
    }

    private IntPredicate meets(int condition) {
        return step -> steps.get(step).conditions().get(condition);
    }

    /** The length of a shortest run that ends in such a step. */
    OptionalInt distanceTo(IntPredicate goal) {
        return IntStream.range(0, steps.size()).filter(goal).map(lengths::get).min();
    }

    OptionalInt distanceTo(Site failing) {
        return failures.containsKey(failing) ? OptionalInt.of(failures.get(failing)) : OptionalInt.empty();
    }

    /** Whether some run comes to a step that has no result. */
    boolean breaksDown() {
        return breaksDown;
    }
}
