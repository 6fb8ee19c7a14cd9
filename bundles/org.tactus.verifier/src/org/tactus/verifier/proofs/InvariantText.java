package org.tactus.verifier.proofs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Influence;
import org.tactus.engine.circuit.IntList;
import org.tactus.engine.circuit.Proof;
import org.tactus.engine.encoding.Encoding;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.support.Format;
import org.tactus.verifier.proofs.ValueRuns.Run;

/**
 * Writes a proof's conjuncts as formulas on the state between two steps. The values that each number can have come first, and
 * the rest is simplified by them. A line in parentheses stands for what is too long to show.
 */
public final class InvariantText {
    private static final int MOST_LINES = 100;
    private static final int MOST_LITERALS_IN_A_LINE = 200;
    private static final int MOST_RUNS_OF_A_NUMBER = 129;
    private static final int MOST_RUNS_IN_A_CLAUSE = 7;
    private static final int MOST_NAMES = 6;

    /** In place of a number's first latch, for a node that reads anything but one number. */
    private static final int NO_NUMBER = -1;

    private final Circuit predicate;
    private final StateVariable[] variables;
    private final boolean synchronous;

    /** By node: the first latch of the only number that it reads. */
    private final int[] numbers;

    /** By node: the lowest index of a latch that it reads. */
    private final int[] firstLatches;

    private final Map<StateVariable, List<Run>> possible = new IdentityHashMap<>();
    private final Set<String> lines = new LinkedHashSet<>();
    private int literalsLeft;

    private InvariantText(Circuit predicate, StateVariable[] variables, boolean synchronous) {
        this.predicate = predicate;
        this.variables = variables;
        this.synchronous = synchronous;
        numbers = new int[predicate.size()];
        firstLatches = new int[predicate.size()];
        Arrays.fill(numbers, NO_NUMBER);
        for (int node = 1; node < numbers.length; node++) {
            if (predicate.isGate(node)) {
                int left = Circuit.node(predicate.left(node));
                int right = Circuit.node(predicate.right(node));
                numbers[node] = numbers[left] == numbers[right] ? numbers[left] : NO_NUMBER;
                firstLatches[node] = Math.min(firstLatches[left], firstLatches[right]);
            } else {
                StateVariable variable = variables[predicate.index(node)];
                numbers[node] = variable.type().isPresent() ? variable.latches()[0] : NO_NUMBER;
                firstLatches[node] = predicate.index(node);
            }
        }
    }

    /** The proof must be one for the encoding's circuit, or one grown from it. It is TRUE if the requirement holds in any state whatever. */
    public static List<String> of(Proof proof, FlatProgram program, Encoding encoding) {
        StateVariable[] variables =
                StateVariable.byLatch(program, encoding, proof.predicate().inputCount());
        return new InvariantText(proof.predicate(), variables, program.model().isSynchronous())
                .write(proof.invariant());
    }

    /** Such a proof has no predicate of its own. */
    public static List<String> ofInduction(Proof proof, List<String> lemmas) {
        String paths = proof.simplePaths() ? " on paths that repeat no state" : "";
        return Stream.concat(
                        Stream.of("(the requirement itself, by induction with k = " + proof.depth() + paths + ")"),
                        lemmas.stream().map(name -> "(the requirement " + name + ", which is proved too)"))
                .toList();
    }

    private List<String> write(int invariant) {
        IntList clauses = new IntList();
        int[] conjuncts = conjuncts(invariant);
        groupByNumber(conjuncts).forEach((number, group) -> {
            if (number == NO_NUMBER || lines.size() >= MOST_LINES || !writeValues(variables[number], group.toArray())) {
                clauses.addAll(group.toArray());
            }
        });
        int written = 0;
        for (; written < clauses.size() && lines.size() < MOST_LINES; written++) {
            writeClause(clauses.get(written));
        }
        lines.remove(Phrase.TRUE.toString());
        if (written < clauses.size()) {
            lines.add("(and " + (clauses.size() - written) + " more)");
        }
        return lines.isEmpty() ? List.of(Phrase.TRUE.toString()) : List.copyOf(lines);
    }

    private boolean writeValues(StateVariable number, int[] conjuncts) {
        Optional<List<Run>> runs = runs(number, conjuncts, MOST_RUNS_OF_A_NUMBER);
        runs.ifPresent(found -> {
            lines.add(Phrase.among(number.name(), number.type().orElseThrow(), found)
                    .toString());
            possible.put(number, found.stream().filter(Run::holds).toList());
        });
        return runs.isPresent();
    }

    private void writeClause(int clause) {
        literalsLeft = MOST_LITERALS_IN_A_LINE;
        String text = Phrase.never(factors(Circuit.not(clause)));
        lines.add(literalsLeft >= 0 ? text : summary(clause));
    }

    private String summary(int clause) {
        List<String> names = Influence.withinFrame(predicate, new int[] {clause}).stream()
                .filter(predicate::isInput)
                .mapToObj(node -> variables[predicate.index(node)].name())
                .distinct()
                .toList();
        String rest = names.size() > MOST_NAMES ? " and " + (names.size() - MOST_NAMES) + " others" : "";
        return "(a condition on " + String.join(", ", names.subList(0, Math.min(names.size(), MOST_NAMES))) + rest
                + ")";
    }

    /** Phrases whose conjunction is the literal. They mean nothing once the line has run out of literals. */
    private List<Phrase> factors(int literal) {
        List<Phrase> factors = new ArrayList<>();
        groupByNumber(conjuncts(literal)).forEach((number, group) -> {
            Optional<Phrase> values =
                    number == NO_NUMBER || --literalsLeft < 0 ? Optional.empty() : values(variables[number], group);
            values.ifPresentOrElse(
                    factors::add, () -> Arrays.stream(group.toArray()).forEach(part -> factors.add(factor(part))));
        });
        return factors;
    }

    private Optional<Phrase> values(StateVariable number, IntList conjuncts) {
        return runs(number, conjuncts.toArray(), MOST_RUNS_IN_A_CLAUSE)
                .map(runs -> Phrase.among(number.name(), number.type().orElseThrow(), runs));
    }

    /** The literal is no conjunction. */
    private Phrase factor(int literal) {
        int node = Circuit.node(literal);
        if (--literalsLeft < 0 || literal == Circuit.FALSE) {
            return Phrase.FALSE;
        }
        Phrase phrase =
                predicate.isGate(node) ? Phrase.all(factors(Circuit.literal(node))) : bit(predicate.index(node));
        return Circuit.isNegated(literal) ? phrase.not() : phrase;
    }

    private Phrase bit(int latch) {
        StateVariable variable = variables[latch];
        if (variable.type().isEmpty()) {
            return Phrase.name(variable.name());
        }
        if (variable.format()
                .filter(format -> format.isReal() || format.isString())
                .isPresent()) {
            literalsLeft = -1; // no formula names such a bit
        }
        int bit = variable.bitOf(latch);
        return Phrase.name(variable.name() + (synchronous ? "{" + bit + "}" : "." + bit));
    }

    private Optional<List<Run>> runs(StateVariable number, int[] conjuncts, int most) {
        Format format = number.format().orElseThrow();
        if (format.isString()) {
            return Optional.empty();
        }
        Run all = ValueRuns.everyValueOf(number);
        Run values = format.isReal()
                ? new Run(all.lower().max(format.least()), all.upper().min(format.greatest()), true)
                : all;
        List<Run> within = possible.getOrDefault(number, List.of(values));
        return new ValueRuns(predicate, conjuncts, number, within, most).find();
    }

    private Map<Integer, IntList> groupByNumber(int[] literals) {
        Map<Integer, IntList> groups = new LinkedHashMap<>();
        for (int literal : literals) {
            groups.computeIfAbsent(numbers[Circuit.node(literal)], number -> new IntList())
                    .add(literal);
        }
        return groups;
    }

    /** In the order of the first latch that each reads, which is that of the source. */
    private int[] conjuncts(int root) {
        Set<Integer> seen = new HashSet<>();
        IntList pending = new IntList();
        pending.add(root);
        while (!pending.isEmpty()) {
            int literal = pending.pop();
            if (literal != Circuit.TRUE && seen.add(literal) && isConjunction(literal)) {
                pending.add(predicate.left(Circuit.node(literal)));
                pending.add(predicate.right(Circuit.node(literal)));
            }
        }
        return seen.stream()
                .filter(literal -> !isConjunction(literal))
                .sorted(Comparator.<Integer>comparingInt(literal -> firstLatches[Circuit.node(literal)])
                        .thenComparing(Comparator.naturalOrder()))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private boolean isConjunction(int literal) {
        return !Circuit.isNegated(literal) && predicate.isGate(Circuit.node(literal));
    }
}
