package org.tactus.tests.fuzz;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.tactus.model.requirement.Atom;
import org.tactus.model.requirement.Compound;
import org.tactus.model.requirement.Connective;
import org.tactus.model.requirement.Formula;

/**
 * Decides LTL on the explicit product of the steps with a tableau (Lichtenstein and Pnueli). A node has a bit for each temporal
 * operator: what a future one is promised of the next step, or what a past one remembers of the last.
 */
final class LinearProduct {
    private static final Set<Connective> FUTURE =
            Set.of(Connective.NEXT, Connective.FINALLY, Connective.GLOBALLY, Connective.UNTIL, Connective.RELEASES);
    private static final Set<Connective> STRONG_PAST = Set.of(Connective.YESTERDAY, Connective.ONCE, Connective.SINCE);
    private static final Set<Connective> WEAK_PAST =
            Set.of(Connective.WEAK_YESTERDAY, Connective.HISTORICALLY, Connective.TRIGGERED);
    private static final Set<Connective> OF_ONE_STEP =
            Set.of(Connective.NEXT, Connective.YESTERDAY, Connective.WEAK_YESTERDAY);

    private record Node(int step, int bits) {}

    private final Steps steps;
    private final List<Compound> temporal = new ArrayList<>();
    private final List<Node> nodes = new ArrayList<>();
    private final Map<Node, Integer> numbers = new HashMap<>();
    private final Map<Node, Integer> passedOn = new HashMap<>();

    private LinearProduct(Steps steps, Formula formula) {
        this.steps = steps;
        collect(formula);
    }

    /** On every fair path. */
    static boolean holds(Formula formula, Steps steps, Graph graph) {
        Graph product = new LinearProduct(steps, formula).ofRunsAgainst(formula, graph);
        BitSet fair = product.globally(node -> true);
        return Arrays.stream(product.first()).noneMatch(fair::get);
    }

    private void collect(Formula formula) {
        if (formula instanceof Compound compound) {
            if (List.of(FUTURE, STRONG_PAST, WEAK_PAST).stream()
                    .anyMatch(kind -> kind.contains(compound.getConnective()))) {
                temporal.add(compound);
            }
            compound.getOperands().forEach(this::collect);
        }
    }

    private Graph ofRunsAgainst(Formula formula, Graph graph) {
        int future = mask(FUTURE);
        int[] guesses = IntStream.rangeClosed(0, future)
                .filter(bits -> (bits & ~future) == 0)
                .toArray();
        int[] first = extended(graph.first(), guesses, mask(WEAK_PAST)).stream()
                .filter(node -> !value(formula, node))
                .mapToInt(this::number)
                .toArray();
        List<int[]> successors = new ArrayList<>();
        while (successors.size() < nodes.size()) {
            Node from = nodes.get(successors.size());
            successors.add(extended(graph.successors().get(from.step()), guesses, passedOn(from) & ~future).stream()
                    .filter(to -> ((passedOn(to) ^ from.bits()) & future) == 0)
                    .mapToInt(this::number)
                    .toArray());
        }
        List<IntPredicate> recurring = new ArrayList<>();
        graph.recurring()
                .forEach(set -> recurring.add(node -> set.test(nodes.get(node).step())));
        temporal.forEach(operator -> recurring.add(node -> isFulfilled(operator, nodes.get(node))));
        return new Graph(first, successors, recurring);
    }

    private static List<Node> extended(int[] targets, int[] guesses, int past) {
        List<Node> all = new ArrayList<>();
        for (int step : targets) {
            for (int guess : guesses) {
                all.add(new Node(step, guess | past));
            }
        }
        return all;
    }

    private int mask(Set<Connective> kind) {
        return IntStream.range(0, temporal.size())
                .filter(bit -> kind.contains(temporal.get(bit).getConnective()))
                .map(bit -> 1 << bit)
                .sum();
    }

    private int number(Node node) {
        return numbers.computeIfAbsent(node, unseen -> {
            nodes.add(node);
            return nodes.size() - 1;
        });
    }

    /** What the bits of a neighbour say about this node. */
    private int passedOn(Node node) {
        return passedOn.computeIfAbsent(
                node,
                unseen -> IntStream.range(0, temporal.size())
                        .filter(bit -> {
                            Compound operator = temporal.get(bit);
                            return value(
                                    OF_ONE_STEP.contains(operator.getConnective()) ? last(operator) : operator, node);
                        })
                        .map(bit -> 1 << bit)
                        .sum());
    }

    /** Neither a promise that something comes, nor that something fails, may be put off for ever. */
    private boolean isFulfilled(Compound operator, Node node) {
        return switch (operator.getConnective()) {
            case FINALLY, UNTIL, GLOBALLY, RELEASES -> value(operator, node) == value(last(operator), node);
            default -> true;
        };
    }

    private boolean value(Formula formula, Node node) {
        if (formula instanceof Atom atom) {
            return steps.meets(atom).test(node.step());
        }
        Compound compound = (Compound) formula;
        boolean p = value(compound.getOperands().get(0), node);
        boolean q = compound.getOperands().size() == 1 ? p : value(last(compound), node);
        boolean neighbour = temporal.contains(compound) && (node.bits() >> temporal.indexOf(compound) & 1) == 1;
        return switch (compound.getConnective()) {
            case NEXT, YESTERDAY, WEAK_YESTERDAY -> neighbour;
            case FINALLY, ONCE -> p || neighbour;
            case GLOBALLY, HISTORICALLY -> p && neighbour;
            case UNTIL, SINCE -> q || p && neighbour;
            case RELEASES, TRIGGERED -> q && (p || neighbour);
            default -> Truth.connect(compound.getConnective(), p, q);
        };
    }

    private static Formula last(Compound compound) {
        return compound.getOperands().get(compound.getOperands().size() - 1);
    }
}
