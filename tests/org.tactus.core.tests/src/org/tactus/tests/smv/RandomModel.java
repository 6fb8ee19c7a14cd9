package org.tactus.tests.smv;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tactus.tests.smv.RandomTerms.Leaf;
import org.tactus.tests.smv.RandomTerms.Members;
import org.tactus.tests.smv.RandomTerms.Sort;
import org.tactus.tests.smv.RandomTerms.Term;

/** A small random model, with its first states and its transitions found by listing values, as NuSMV's manual defines them. */
public final class RandomModel {
    /** Stands for the state after an assignment of a value outside the type. */
    static final Map<String, String> FAULT = Map.of("fault", "range");

    static final String SELECTOR = "_process_selector_";

    /** A type with its values. */
    record Domain(String text, Sort sort, List<String> values) {}

    static final List<Domain> DOMAINS = List.of(
            new Domain("boolean", Sort.TRUTH, List.of("FALSE", "TRUE")),
            new Domain("-1..3", Sort.NUMBER, List.of("-1", "0", "1", "2", "3")),
            new Domain("{2, -3, 0}", Sort.NUMBER, List.of("-3", "0", "2")),
            new Domain("{green, red}", Sort.SYMBOL, List.of("green", "red")),
            new Domain("{blue, 1, red}", Sort.SYMBOL, List.of("blue", "1", "red")),
            new Domain("word[3]", Sort.UNSIGNED, List.of("0", "1", "2", "3", "4", "5", "6", "7")),
            new Domain("signed word[3]", Sort.SIGNED, List.of("-4", "-3", "-2", "-1", "0", "1", "2", "3")));

    /** A variable. Its rules are under "init", "always", or the name of the process that has the next. */
    private record Variable(String name, Domain domain, boolean frozen, Map<String, Members> rules) {}

    final Term invariant;

    private final Random random;
    private final List<Variable> variables = new ArrayList<>();
    private final Domain input;
    private final List<String> processes;
    private final Map<String, Term> constraints = new TreeMap<>();

    public RandomModel(Random random) {
        this.random = random;
        processes = random.nextInt(3) == 0 ? List.of("main", "p", "q") : List.of("main");
        input = DOMAINS.get(random.nextInt(4));
        boolean constrained = random.nextBoolean();
        for (String name : List.of("a", "b-1", "c")) {
            variables.add(new Variable(
                    name,
                    DOMAINS.get(random.nextInt(name.equals("a") ? 7 : 5)),
                    random.nextInt(8) == 0,
                    new TreeMap<>()));
        }
        for (int i = 0; i < variables.size(); i++) {
            addRules(variables.get(i), variables.subList(0, i), constrained || random.nextInt(4) > 0);
        }
        for (String keyword : List.of("INIT", "INVAR", "TRANS")) {
            if (constrained && random.nextBoolean()) {
                RandomTerms terms = keyword.equals("TRANS") ? overTransition(variables) : overState(variables);
                Term one = terms.term(Sort.TRUTH, 2);
                Term other = terms.term(Sort.TRUTH, 2);
                constraints.put(
                        keyword,
                        new Term(
                                one.at(4) + " | " + other.at(5),
                                4,
                                values -> one.holds(values) ? "TRUE" : other.in(values)));
            }
        }
        invariant = overState(variables).term(Sort.TRUTH, 3);
    }

    /** Another condition on a state, in brackets. */
    public String condition() {
        return "(" + overState(variables).term(Sort.TRUTH, 1).text() + ")";
    }

    private RandomTerms overState(List<Variable> known) {
        return new RandomTerms(
                random,
                known.stream()
                        .map(each -> new Leaf(each.name(), each.domain().sort()))
                        .toList());
    }

    private RandomTerms overTransition(List<Variable> known) {
        List<Leaf> leaves = new ArrayList<>(List.of(new Leaf("i", input.sort())));
        variables.forEach(each -> leaves.add(new Leaf(each.name(), each.domain().sort())));
        known.forEach(each ->
                leaves.add(new Leaf("next(" + each.name() + ")", each.domain().sort())));
        return new RandomTerms(random, leaves);
    }

    private void addRules(Variable variable, List<Variable> earlier, boolean safe) {
        if (!variable.frozen() && random.nextInt(5) == 0) {
            variable.rules().put("always", value(overState(earlier), variable.domain(), safe));
            return;
        } else if (random.nextInt(4) > 0) {
            variable.rules().put("init", value(overState(earlier), variable.domain(), true));
        }
        for (String process : processes) {
            if (!variable.frozen() && random.nextInt(4) > 0) {
                variable.rules().put(process, value(overTransition(earlier), variable.domain(), safe));
            }
        }
    }

    private Members value(RandomTerms terms, Domain domain, boolean safe) {
        Members set = terms.members(domain.sort(), 2);
        if (!safe || domain.sort() != Sort.NUMBER && domain.sort() != Sort.SYMBOL) {
            return set;
        }
        String fallback = domain.values().get(random.nextInt(domain.values().size()));
        return new Members(
                "(%s) in %s ? (%1$s) : %s".formatted(set.text(), domain.text(), fallback),
                values -> domain.values().containsAll(set.meaning().apply(values))
                        ? set.meaning().apply(values)
                        : List.of(fallback));
    }

    /** The variables are declared in another order than that in which they depend on each other. */
    public String text() {
        StringBuilder text =
                new StringBuilder("MODULE main\nCONSTANTS red, green, blue;\nIVAR i : " + input.text() + ";\n");
        for (Variable variable : List.of(variables.get(2), variables.get(0), variables.get(1))) {
            text.append("%s %s : %s;\n"
                    .formatted(
                            variable.frozen() ? "FROZENVAR" : "VAR",
                            variable.name(),
                            variable.domain().text()));
        }
        text.append(assignments("init", "init(%s)"))
                .append(assignments("always", "%s"))
                .append(assignments("main", "next(%s)"));
        constraints.forEach((keyword, term) -> text.append(keyword + " " + term.text() + "\n"));
        text.append("INVARSPEC " + invariant.text() + "\n");
        List<String> others = processes.subList(1, processes.size());
        others.forEach(name -> text.append("VAR %s : process %1$s-body(a, b-1, c, i);\n".formatted(name)));
        others.forEach(name -> text.append("MODULE " + name + "-body(a, b-1, c, i)\n" + assignments(name, "next(%s)")));
        return text.toString();
    }

    private String assignments(String rule, String target) {
        return variables.stream()
                .filter(variable -> variable.rules().containsKey(rule))
                .map(variable -> "ASSIGN " + target.formatted(variable.name()) + " := "
                        + variable.rules().get(rule).text() + ";\n")
                .collect(Collectors.joining());
    }

    List<String> names() {
        return variables.stream().map(Variable::name).toList();
    }

    List<Map<String, String>> inputs() {
        return input.values().stream()
                .flatMap(value -> processes.stream().map(process -> Map.of("i", value, SELECTOR, process)))
                .toList();
    }

    Set<Map<String, String>> firstStates() {
        return states(
                (variable, state) -> variable.rules().containsKey("init")
                        ? variable.rules().get("init").meaning().apply(state)
                        : variable.domain().values(),
                state -> meets("INIT", state));
    }

    Set<Map<String, String>> successors(Map<String, String> old, Map<String, String> inputs) {
        UnaryOperator<Map<String, String>> transition = state -> {
            Map<String, String> values = new HashMap<>(old);
            values.putAll(inputs);
            state.forEach((name, value) -> values.put("next(" + name + ")", value));
            return values;
        };
        return states(
                (variable, state) -> {
                    Members rule = variable.rules().get(inputs.get(SELECTOR));
                    boolean kept = variable.frozen() || processes.stream().anyMatch(variable.rules()::containsKey);
                    if (rule != null) {
                        return rule.meaning().apply(transition.apply(state));
                    }
                    return kept
                            ? List.of(old.get(variable.name()))
                            : variable.domain().values();
                },
                state -> meets("TRANS", transition.apply(state)));
    }

    private Set<Map<String, String>> states(
            BiFunction<Variable, Map<String, String>, List<String>> options, Predicate<Map<String, String>> allowed) {
        Set<Map<String, String>> states = Set.of(Map.of());
        for (Variable variable : variables) {
            Members always = variable.rules().get("always");
            states = states.stream()
                    .flatMap(state -> state == FAULT
                            ? Stream.of(state)
                            : (always == null
                                            ? options.apply(variable, state)
                                            : always.meaning().apply(state))
                                    .stream().map(value -> with(state, variable, value)))
                    .collect(Collectors.toSet());
        }
        return states.stream()
                .filter(state -> state == FAULT || meets("INVAR", state) && allowed.test(state))
                .collect(Collectors.toSet());
    }

    private static Map<String, String> with(Map<String, String> state, Variable variable, String value) {
        Map<String, String> more = new HashMap<>(state);
        more.put(variable.name(), value);
        return variable.domain().values().contains(value) ? more : FAULT;
    }

    private boolean meets(String keyword, Map<String, String> values) {
        return !constraints.containsKey(keyword) || constraints.get(keyword).holds(values);
    }
}
