package org.tactus.engine.cnf;

import static org.tactus.engine.circuit.Circuit.not;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.IntList;

/**
 * Makes Tseitin's encoding compact. A gate is resolved into the gates that use it whenever that gives no more clauses (Eén and
 * Biere, "Effective preprocessing in SAT through variable and clause elimination"). Wide conjunctions, exclusive ors and
 * multiplexers all come out of this one rule.
 *
 * <p>Each remaining gate keeps a <em>definition</em>: clauses that fix its value from lower nodes and rule out nothing else. A
 * clause is sorted, so the gate's own literal comes last.
 */
final class GateElimination {
    private static final int MAX_CLAUSE_LENGTH = 16;
    private static final int MAX_DEFINITION_SIZE = 24;
    private static final int MAX_USERS = 4;
    private static final int[][] NO_CLAUSES = {};

    private final int[][][] definitions;

    /** By node: the gates whose definitions mention it, and some that once did. */
    private final IntList[] users;

    private final int[] merged = new int[2 * MAX_CLAUSE_LENGTH];
    private final List<int[]> substituted = new ArrayList<>();

    private GateElimination(Circuit circuit, Checkpoint checkpoint) {
        definitions = new int[circuit.size()][][];
        users = new IntList[circuit.size()];
        for (int node = 0; node < circuit.size(); node++) {
            checkpoint.pass();
            users[node] = new IntList();
            definitions[node] = NO_CLAUSES;
            if (circuit.isGate(node)) {
                int gate = Circuit.literal(node);
                int left = circuit.left(node);
                int right = circuit.right(node);
                definitions[node] = new int[][] {{left, not(gate)}, {right, not(gate)}, {not(left), not(right), gate}};
                users[Circuit.node(left)].add(node);
                users[Circuit.node(right)].add(node);
            }
        }
    }

    /** The definition of each node, which is empty for a leaf and for an eliminated gate. */
    static int[][][] definitions(Circuit circuit, BitSet keptNodes, Checkpoint checkpoint) {
        GateElimination elimination = new GateElimination(circuit, checkpoint);
        // Gates with one user go first: they cost nothing, and the others are weighed against the result.
        for (int maxUsers : new int[] {1, MAX_USERS}) {
            for (int node = 1; node < circuit.size(); node++) {
                if (!keptNodes.get(node) && elimination.definitions[node].length > 0) {
                    checkpoint.pass();
                    elimination.tryEliminating(node, maxUsers);
                }
            }
        }
        return elimination.definitions;
    }

    private void tryEliminating(int gate, int maxUsers) {
        IntList gateUsers = users[gate];
        if (!pruneUsers(gate, maxUsers)) {
            return;
        }
        int saved = definitions[gate].length;
        int[][][] replacements = new int[gateUsers.size()][][];
        for (int i = 0; i < replacements.length; i++) {
            int[][] definition = definitions[gateUsers.get(i)];
            if (!substitute(gate, definition)) {
                return;
            }
            saved += definition.length - substituted.size();
            if (saved < 0) {
                return;
            }
            replacements[i] = substituted.toArray(NO_CLAUSES);
        }
        for (int i = 0; i < replacements.length; i++) {
            definitions[gateUsers.get(i)] = replacements[i];
            inheritOperands(gateUsers.get(i), gate);
        }
        definitions[gate] = NO_CLAUSES;
    }

    /** Leaves each true user once in the gate's list, or returns false if there are too many. */
    private boolean pruneUsers(int gate, int maxUsers) {
        IntList list = users[gate];
        int[] candidates = list.toArray();
        list.clear();
        for (int user : candidates) {
            if (list.size() > maxUsers || definitions[user].length > 0 && !list.contains(user)) {
                list.add(user);
            }
        }
        return list.size() <= maxUsers;
    }

    private void inheritOperands(int user, int gate) {
        for (int[] clause : definitions[gate]) {
            for (int i = 0; i < clause.length - 1; i++) {
                IntList list = users[Circuit.node(clause[i])];
                if (list.isEmpty() || list.last() != user) {
                    list.add(user);
                }
            }
        }
    }

    /** Resolves a gate out of a definition into {@link #substituted}, or returns false if that gets too large. */
    private boolean substitute(int gate, int[][] definition) {
        substituted.clear();
        for (int[] clause : definition) {
            if (literalOf(gate, clause) == Circuit.FALSE) {
                substituted.add(clause);
            }
        }
        for (int[] clause : definition) {
            int pivot = literalOf(gate, clause);
            if (pivot == Circuit.FALSE) {
                continue;
            }
            for (int[] defining : definitions[gate]) {
                if (defining[defining.length - 1] == not(pivot) && !addResolvent(clause, defining, pivot)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean addResolvent(int[] clause, int[] defining, int pivot) {
        int length = 0;
        int next = 0;
        for (int literal : clause) {
            while (next < defining.length - 1 && defining[next] >> 1 < literal >> 1) {
                merged[length++] = defining[next++];
            }
            if (next < defining.length - 1 && defining[next] >> 1 == literal >> 1 && defining[next++] != literal) {
                return true;
            }
            if (literal != pivot) {
                merged[length++] = literal;
            }
        }
        addUnlessSubsumed(Arrays.copyOf(merged, length));
        return length <= MAX_CLAUSE_LENGTH && substituted.size() <= MAX_DEFINITION_SIZE;
    }

    private void addUnlessSubsumed(int[] clause) {
        for (int i = substituted.size() - 1; i >= 0; i--) {
            if (Literals.isSubset(substituted.get(i), clause)) {
                return;
            }
            if (Literals.isSubset(clause, substituted.get(i))) {
                substituted.remove(i);
            }
        }
        substituted.add(clause);
    }

    /** The node's literal in a clause, or the constant if it has none. */
    private static int literalOf(int node, int[] clause) {
        for (int literal : clause) {
            if (Circuit.node(literal) == node) {
                return literal;
            }
        }
        return Circuit.FALSE;
    }
}
