package org.tactus.tests.smv;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tactus.interpreter.Interpreter;
import org.tactus.interpreter.StepResult;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.Diagnostic;
import org.tactus.model.program.BitVectorType;
import org.tactus.model.program.Role;
import org.tactus.model.program.Variable;
import org.tactus.model.result.Result;
import org.tactus.model.support.Ranges;
import org.tactus.tests.smv.RandomModel.Domain;
import org.tactus.tests.smv.RandomTerms.Leaf;
import org.tactus.tests.smv.RandomTerms.Sort;
import org.tactus.tests.smv.RandomTerms.Term;
import org.tactus.verifier.Options;
import org.tactus.verifier.Simulator;
import org.tactus.verifier.loading.Loader;
import org.tactus.verifier.runs.Spelling;

/** The lowered program against an oracle that lists states, and shares no code with the front end. */
class RandomModelsTest {
    private static final int ROUNDS = Integer.getInteger("tactus.models", 48);

    @Test
    void expressionsHaveTheirValues() {
        List<Domain> domains = RandomModel.DOMAINS;
        List<Leaf> leaves = IntStream.range(0, domains.size())
                .mapToObj(i -> new Leaf("v" + i, domains.get(i).sort()))
                .toList();
        String declarations = IntStream.range(0, domains.size())
                .mapToObj(i -> "VAR v" + i + " : " + domains.get(i).text() + ";\n")
                .collect(Collectors.joining());
        for (int seed = 0; seed < ROUNDS / 4; seed++) {
            RandomTerms generator = new RandomTerms(new Random(seed), leaves);
            List<Term> terms = IntStream.range(0, 30)
                    .mapToObj(i -> generator.term(Sort.values()[i % 5], 1 + i % 3))
                    .toList();
            String defines = IntStream.range(0, terms.size())
                    .mapToObj(i -> "DEFINE d" + i + " := " + terms.get(i).text() + ";\n")
                    .collect(Collectors.joining());
            Simulator simulator = new Simulator(Models.files(declarations + defines), Options.DEFAULT);

            simulator.runRandomly(60, seed).map(step -> named(simulator, step)).forEach(values -> {
                for (int i = 0; i < terms.size(); i++) {
                    assertEquals(
                            terms.get(i).in(values),
                            values.get("d" + i),
                            terms.get(i).text() + " in " + values);
                }
            });
        }
    }

    private static Map<String, String> named(Simulator simulator, Simulator.Cycle step) {
        Map<String, String> values = new HashMap<>(Map.of(RandomModel.SELECTOR, "main"));
        List<String> names = simulator.outputs();
        IntStream.range(0, names.size())
                .forEach(i -> values.put(names.get(i), step.outputs().get(i).text()));
        return values;
    }

    /** A model is left out if an assignment in it is certain to fail, since that is refused. */
    private static Stream<RandomModel> models(int count) {
        return IntStream.range(0, 2 * count)
                .mapToObj(seed -> new RandomModel(new Random(seed * 7919L)))
                .filter(model -> {
                    List<Diagnostic> problems = Models.problems(model.text());
                    problems.forEach(problem -> assertEquals("range", problem.code(), problem + "\n" + model.text()));
                    return problems.isEmpty();
                })
                .limit(count);
    }

    @Test
    void theProgramHasExactlyTheTransitionsOfTheModel() {
        List<RandomModel> models = models(ROUNDS).toList();

        assertEquals(ROUNDS, models.size());
        models.forEach(model -> new Comparison(model).explore());
    }

    /** Walks the reachable states of the program, and tries every choice in each. */
    private static final class Comparison {
        private final RandomModel model;
        private final FlatProgram program;
        private final Interpreter interpreter;
        private final Set<List<Map<String, String>>> seen = new HashSet<>();
        private final Deque<Runnable> waiting = new ArrayDeque<>();
        private List<List<BigInteger>> rows = List.of(List.of());

        Comparison(RandomModel model) {
            this.model = model;
            program = new FlatProgram(
                    Loader.load(Models.files(model.text()), Options.DEFAULT).program());
            interpreter = new Interpreter(program);
            for (int slot : program.inputs()) {
                BitVectorType type = program.slots().type(slot);
                rows = rows.stream()
                        .flatMap(row -> IntStream.rangeClosed(
                                        Ranges.lower(type).intValue(),
                                        Ranges.upper(type).intValue())
                                .mapToObj(BigInteger::valueOf)
                                .filter(value -> Ranges.contains(type, value))
                                .map(value -> Stream.concat(row.stream(), Stream.of(value))
                                        .toList()))
                        .toList();
            }
        }

        void explore() {
            compare(interpreter.snapshot(), model.firstStates(), "the start");
            for (int count = 0; count < 20 && !waiting.isEmpty(); count++) {
                waiting.removeLast().run();
            }
        }

        private void compare(Interpreter.Snapshot from, Set<Map<String, String>> expected, String place) {
            Set<Map<String, String>> found = new HashSet<>();
            for (List<BigInteger> row : rows) {
                interpreter.restore(from);
                StepResult result = interpreter.step(row);
                if (result.admitted()) {
                    found.add(result.isComplete() ? visit() : RandomModel.FAULT);
                }
            }
            assertEquals(expected, found, () -> "after " + place + " in\n" + model.text());
        }

        private Map<String, String> visit() {
            Map<String, String> state = new HashMap<>();
            Map<String, String> inputs = new HashMap<>(Map.of(RandomModel.SELECTOR, "main"));
            for (int slot = 0; slot < program.slots().count(); slot++) {
                Variable variable = program.slots().variable(slot);
                if (!variable.isHidden() && !variable.getName().endsWith(".running")) {
                    (variable.getRole() == Role.TRANSITION_INPUT ? inputs : state)
                            .put(
                                    variable.getName(),
                                    Spelling.write(program.slots().type(slot), interpreter.value(slot))
                                            .text());
                }
            }
            if (seen.add(List.of(state, inputs))) {
                Interpreter.Snapshot here = interpreter.snapshot();
                waiting.add(() -> compare(here, model.successors(state, inputs), state + " with " + inputs));
            }
            return state;
        }
    }

    /** The states that are first reached in each step. */
    private static List<Set<Map<String, String>>> rings(RandomModel model) {
        List<Set<Map<String, String>>> rings = new ArrayList<>();
        Set<Map<String, String>> reached = new HashSet<>(model.firstStates());
        Set<Map<String, String>> ring = model.firstStates();
        while (!ring.isEmpty()) {
            rings.add(ring);
            ring = ring.stream()
                    .filter(state -> state != RandomModel.FAULT)
                    .flatMap(state ->
                            model.inputs().stream().flatMap(inputs -> model.successors(state, inputs).stream()))
                    .filter(reached::add)
                    .collect(Collectors.toSet());
        }
        return rings;
    }

    @Test
    void invariantsHaveTheVerdictsOfABreadthFirstSearch() {
        Set<String> verdicts = new HashSet<>();
        models(ROUNDS / 2).filter(model -> !model.firstStates().isEmpty()).forEach(model -> {
            List<Set<Map<String, String>>> rings = rings(model);
            OptionalInt bad = IntStream.range(0, rings.size())
                    .filter(step -> rings.get(step).stream()
                            .anyMatch(state -> state != RandomModel.FAULT && !model.invariant.holds(state)))
                    .findFirst();
            boolean faulty = rings.stream().anyMatch(ring -> ring.contains(RandomModel.FAULT));

            Result result = Models.results(model.text()).get(0);

            String verdict = result.getVerdict().getLiteral();
            verdicts.add(verdict);
            assertEquals(bad.isPresent() ? "violated" : faulty ? "unknown" : "holds", verdict, model.text());
            if (bad.isPresent() && result.getTrace().isShortest()) {
                assertEquals(bad.getAsInt() + 1, result.getTrace().getSteps().size(), model.text());
            }
        });
        assertTrue(verdicts.containsAll(Set.of("holds", "violated")));
    }

    @Test
    void aSimulationIsARunAndIsAsLongAsAnyRun() {
        int length = 8;
        models(ROUNDS)
                .filter(model -> !model.firstStates().isEmpty())
                .filter(model -> rings(model).stream().noneMatch(ring -> ring.contains(RandomModel.FAULT)))
                .forEach(model -> {
                    Simulator simulator = new Simulator(Models.files(model.text()), Options.DEFAULT);
                    List<Map<String, String>> run = simulator
                            .runRandomly(length, 3)
                            .filter(Simulator.Cycle::ended)
                            .map(step -> named(simulator, step))
                            .toList();

                    Set<Map<String, String>> allowed = model.firstStates();
                    Set<Map<String, String>> ofAnyRun = allowed;
                    for (Map<String, String> values : run) {
                        Map<String, String> state =
                                model.names().stream().collect(Collectors.toMap(name -> name, values::get));
                        assertTrue(allowed.contains(state), () -> run + " in\n" + model.text());
                        allowed = model.successors(state, values);
                        ofAnyRun = ofAnyRun.stream()
                                .flatMap(any -> model.inputs().stream()
                                        .flatMap(inputs -> model.successors(any, inputs).stream()))
                                .collect(Collectors.toSet());
                    }
                    assertTrue(run.size() == length || ofAnyRun.isEmpty(), () -> run + " in\n" + model.text());
                });
    }
}
