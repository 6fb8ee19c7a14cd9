package org.tactus.engine.evidence;

import static org.tactus.engine.circuit.Circuit.not;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.IntList;
import org.tactus.engine.sat.Solver;

/**
 * Translates the literals of a circuit into a solver on demand, and shares no code with the engines' encoding. Wide conjunctions
 * and multiplexers get one variable each, which makes Sat4j several times faster.
 */
final class Tseitin {
    private static final int UNKNOWN = -1;
    private static final int[] NO_MULTIPLEXER = {};

    private final Circuit circuit;
    private final Solver solver;
    private final IntUnaryOperator leaves;
    private final Checkpoint checkpoint;
    private final int[] translations;
    private final IntList pending = new IntList();

    /** The nodes that more than one gate reads. */
    private final BitSet shared = new BitSet();

    /** The function {@code leaves} gives the solver's literal for the node of an input or latch, and is asked once for each. */
    Tseitin(Circuit circuit, Solver solver, IntUnaryOperator leaves, Checkpoint checkpoint) {
        this.circuit = circuit;
        this.solver = solver;
        this.leaves = leaves;
        this.checkpoint = checkpoint;
        translations = new int[circuit.size()];
        Arrays.fill(translations, UNKNOWN);
        translations[0] = solver.newVariable();
        solver.addClause(not(translations[0]));
        BitSet read = new BitSet();
        for (int node = 1; node < circuit.size(); node++) {
            if (circuit.isGate(node)) {
                for (int operand : operands(node)) {
                    (read.get(Circuit.node(operand)) ? shared : read).set(Circuit.node(operand));
                }
            }
        }
    }

    int translate(int literal) {
        require(literal);
        while (!pending.isEmpty()) {
            checkpoint.pass();
            int node = pending.last();
            if (translations[node] != UNKNOWN) {
                pending.pop();
            } else if (circuit.isGate(node)) {
                translateOnceReady(node);
            } else {
                translations[node] = leaves.applyAsInt(node);
            }
        }
        return known(literal);
    }

    int[] translate(int[] literals) {
        return Arrays.stream(literals).map(this::translate).toArray();
    }

    private void translateOnceReady(int gate) {
        int[] multiplexer = asMultiplexer(gate);
        int[] operands = multiplexer == NO_MULTIPLEXER ? conjuncts(gate) : multiplexer;
        boolean ready = true;
        for (int operand : operands) {
            ready &= require(operand);
        }
        if (ready) {
            for (int i = 0; i < operands.length; i++) {
                operands[i] = known(operands[i]);
            }
            translations[gate] =
                    multiplexer == NO_MULTIPLEXER ? and(operands) : mux(operands[0], operands[1], operands[2]);
        }
    }

    /** The gate ¬(c ∧ t) ∧ ¬(¬c ∧ e) selects ¬t or ¬e by c. */
    private int[] asMultiplexer(int gate) {
        int left = circuit.left(gate);
        int right = circuit.right(gate);
        if (isConjunction(not(left)) && isConjunction(not(right))) {
            int[] first = operands(Circuit.node(left));
            int[] second = operands(Circuit.node(right));
            for (int i = 0; i < 2; i++) {
                for (int j = 0; j < 2; j++) {
                    if (first[i] == not(second[j])) {
                        return new int[] {first[i], not(first[1 - i]), not(second[1 - j])};
                    }
                }
            }
        }
        return NO_MULTIPLEXER;
    }

    /** The gate's operands, with each conjunction that only it reads written out. */
    private int[] conjuncts(int gate) {
        IntList conjuncts = new IntList();
        IntList open = new IntList();
        open.addAll(operands(gate));
        while (!open.isEmpty()) {
            int literal = open.pop();
            int node = Circuit.node(literal);
            if (isConjunction(literal)
                    && !shared.get(node)
                    && translations[node] == UNKNOWN
                    && asMultiplexer(node) == NO_MULTIPLEXER) {
                open.addAll(operands(node));
            } else {
                conjuncts.add(literal);
            }
        }
        return conjuncts.toArray();
    }

    private boolean isConjunction(int literal) {
        return !Circuit.isNegated(literal) && circuit.isGate(Circuit.node(literal));
    }

    private int[] operands(int gate) {
        return new int[] {circuit.left(gate), circuit.right(gate)};
    }

    /** Whether the literal is translated. If not, it is next in line. */
    private boolean require(int literal) {
        boolean translated = translations[Circuit.node(literal)] != UNKNOWN;
        if (!translated) {
            pending.add(Circuit.node(literal));
        }
        return translated;
    }

    private int known(int literal) {
        return translations[Circuit.node(literal)] ^ (literal & 1);
    }

    private int and(int[] operands) {
        int gate = solver.newVariable();
        int[] someFalse = new int[operands.length + 1];
        someFalse[0] = gate;
        for (int i = 0; i < operands.length; i++) {
            solver.addClause(not(gate), operands[i]);
            someFalse[i + 1] = not(operands[i]);
        }
        solver.addClause(someFalse);
        return gate;
    }

    private int mux(int condition, int whenTrue, int whenFalse) {
        int gate = solver.newVariable();
        for (int sign = 0; sign < 2; sign++) {
            solver.addClause(not(condition), not(whenTrue ^ sign), gate ^ sign);
            solver.addClause(condition, not(whenFalse ^ sign), gate ^ sign);
            // This follows from the two, but not by propagation.
            solver.addClause(not(whenTrue ^ sign), not(whenFalse ^ sign), gate ^ sign);
        }
        return gate;
    }
}
