package org.tactus.engine.sat;

import static org.tactus.engine.sat.Clauses.NO_CONFLICT;
import static org.tactus.engine.sat.Clauses.PERMANENT;
import static org.tactus.engine.sat.Trail.FALSE;
import static org.tactus.engine.sat.Trail.NO_REASON;
import static org.tactus.engine.sat.Trail.OPEN;
import static org.tactus.engine.sat.Trail.OUTSIDE;
import static org.tactus.engine.sat.Trail.TRUE;

import java.util.Arrays;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.circuit.IntList;

/**
 * A conflict-driven clause-learning solver for very many small queries. It departs from the textbook in three ways, the
 * first two after Su et al., "Deeply optimizing the SAT solver for the IC3 algorithm":
 *
 * <ul>
 *   <li>It decides and propagates only inside a <em>domain</em> of variables.
 *   <li>A query may bring a <em>temporary clause</em>. One variable guards all of them in turn, since the clause and all that
 *       was learned from it go when the query is over.
 *   <li>All assumptions share decision level 1, so that no restart and no backjump has to make them again.
 * </ul>
 */
public final class Cdcl implements Solver {
    /** The result of a query that may give up. */
    public enum Answer {
        SATISFIABLE,
        UNSATISFIABLE,
        UNKNOWN
    }

    private static final int ASSUMPTION_LEVEL = 1;
    private static final int NO_GUARD = -1;
    private static final int STEPS_PER_CHECKPOINT = 32;
    private static final int BYTES_PER_VARIABLE = 110;
    private static final int BYTES_PER_ARENA_WORD = 8;

    private final Checkpoint checkpoint;
    private final Trail trail = new Trail();
    private final Clauses clauses = new Clauses(trail);
    private final ConflictAnalysis analysis = new ConflictAnalysis(trail, clauses);
    private final DecisionQueue queue = new DecisionQueue();
    private final Restarts restarts = new Restarts();

    private final IntList buffer = new IntList();
    private final IntList temporaries = new IntList();
    private final IntList core = new IntList();

    /** By literal: the members of the core, or between queries those of a clause that is being added. */
    private boolean[] marked = {};

    private int variables;
    private int guard = NO_GUARD;
    private boolean guarded;
    private boolean contradictory;
    private int learnedLimit = 1000;
    private long conflicts;
    private long clausesAdded;

    public Cdcl(Checkpoint checkpoint) {
        this.checkpoint = checkpoint;
    }

    @Override
    public int newVariable() {
        if (variables == trail.levels.length) {
            grow(variables + variables / 2 + 16);
        }
        queue.add(variables);
        return 2 * variables++;
    }

    /** Adds variables that cost a query nothing until they first enter the domain. */
    public void addVariablesOutsideDomain(int count) {
        // The one place to spare is for the guard.
        grow(Math.max(variables + count + 1, trail.levels.length));
        Arrays.fill(trail.values, 2 * variables, 2 * (variables + count), OUTSIDE);
        variables += count;
    }

    @Override
    public void addClause(int... literals) {
        addClause(literals, 0, literals.length);
    }

    /** Adds the clause that lies in a range of an array. */
    public void addClause(int[] literals, int from, int to) {
        endQuery();
        if (contradictory || !simplifyIntoBuffer(literals, from, to)) {
            return;
        }
        clausesAdded++;
        if (buffer.isEmpty()) {
            contradictory = true;
        } else if (buffer.size() == 1) {
            trail.assign(buffer.get(0), NO_REASON);
            contradictory = clauses.propagate() != NO_CONFLICT;
        } else {
            clauses.add(buffer, PERMANENT);
        }
    }

    /**
     * Moves a variable into or out of the domain. The caller vouches that every assignment to the
     * domain that falsifies no clause extends to a model, and that queries mention only the domain.
     */
    public void setInDomain(int variable, boolean inside) {
        endQuery();
        if ((trail.values[2 * variable] & (TRUE | FALSE)) == 0) {
            trail.values[2 * variable] = inside ? OPEN : OUTSIDE;
            trail.values[2 * variable + 1] = inside ? OPEN : OUTSIDE;
            if (inside) {
                queue.add(variable);
            }
        }
    }

    @Override
    public boolean solve(int... assumptions) {
        return solveWithin(Long.MAX_VALUE, assumptions) == Answer.SATISFIABLE;
    }

    /** Gives up after so many conflicts. */
    public Answer solveWithin(long mostConflicts, int... assumptions) {
        endQuery();
        return search(assumptions, mostConflicts);
    }

    /** Solves with one more clause, which holds for this query only. */
    public boolean solveWith(int[] temporaryClause, int[] assumptions) {
        endQuery();
        if (guard == NO_GUARD) {
            guard = newVariable();
        }
        if (simplifyIntoBuffer(temporaryClause, 0, temporaryClause.length)) {
            if (buffer.isEmpty()) {
                return false;
            }
            guarded = true;
            buffer.add(guard ^ 1);
            temporaries.add(clauses.add(buffer, PERMANENT));
        }
        return search(assumptions, Long.MAX_VALUE) == Answer.SATISFIABLE;
    }

    /** Outside the domain, both literals of a variable may be not true. */
    @Override
    public boolean isTrue(int literal) {
        return trail.values[literal] == TRUE;
    }

    /** Whether the literal is known to be true in every model. */
    public boolean isFixed(int literal) {
        return trail.values[literal] == TRUE && trail.levels[literal >> 1] == 0;
    }

    /** After a query without a model: whether this assumption is among those that together allow none. */
    public boolean isInCore(int assumption) {
        return marked[assumption];
    }

    /** Whether the clauses are known to have no model at all. */
    public boolean isContradictory() {
        return contradictory;
    }

    public int variables() {
        return variables;
    }

    /** Not counting those that were learned, or true already. */
    public long clausesAdded() {
        return clausesAdded;
    }

    public long conflicts() {
        return conflicts;
    }

    /** Grows with the time spent, but is the same on every machine. */
    public long effort() {
        return trail.undone;
    }

    /** An estimate of the memory in use, in bytes. */
    public long footprint() {
        return (long) BYTES_PER_VARIABLE * trail.levels.length + (long) BYTES_PER_ARENA_WORD * clauses.arena.length;
    }

    private void grow(int capacity) {
        trail.grow(capacity);
        clauses.grow(capacity);
        analysis.grow(capacity);
        queue.grow(capacity);
        marked = Arrays.copyOf(marked, 2 * capacity);
    }

    private Answer search(int[] assumptions, long mostConflicts) {
        long earlierConflicts = conflicts;
        restarts.beginQuery();
        for (int step = 0; !contradictory; step++) {
            if (step % STEPS_PER_CHECKPOINT == 0) {
                checkpoint.pass();
            }
            int conflict = clauses.propagate();
            if (conflict != NO_CONFLICT) {
                if (!recover(conflict)) {
                    break;
                }
            } else if (trail.level == 0) {
                tidy();
                if (!assumeAll(assumptions)) {
                    break;
                }
            } else if (conflicts - earlierConflicts > mostConflicts) {
                return Answer.UNKNOWN;
            } else if (restarts.isDue()) {
                trail.backtrack(clauses.learnedCount() > learnedLimit ? 0 : ASSUMPTION_LEVEL, queue);
            } else if (!decide()) {
                return Answer.SATISFIABLE;
            }
        }
        for (int i = 0; i < core.size(); i++) {
            marked[core.get(i)] = true;
        }
        return Answer.UNSATISFIABLE;
    }

    private boolean assumeAll(int[] assumptions) {
        trail.openLevel();
        if (guarded && !assume(guard)) {
            return false;
        }
        for (int assumption : assumptions) {
            if (!assume(assumption)) {
                return false;
            }
        }
        return true;
    }

    /** Propagating after each assumption keeps the later ones out of the core where the earlier suffice. */
    private boolean assume(int literal) {
        assert trail.values[literal] != OUTSIDE;
        if (trail.values[literal] == FALSE) {
            core.add(literal);
            analysis.blameVariable(literal >> 1, core);
            return false;
        }
        if (trail.values[literal] == OPEN) {
            trail.assign(literal, NO_REASON);
            int conflict = clauses.propagate();
            if (conflict != NO_CONFLICT) {
                analysis.blameClause(conflict, core);
                return false;
            }
        }
        return true;
    }

    private boolean decide() {
        int variable = queue.next(trail.values);
        if (variable == DecisionQueue.NONE) {
            return false;
        }
        trail.openLevel();
        trail.assign(2 * variable + trail.signs[variable], NO_REASON);
        return true;
    }

    /** Learns from a conflict and jumps back, or returns false if no decision is to blame. */
    private boolean recover(int conflict) {
        conflicts++;
        if (trail.level == 0) {
            contradictory = true;
            return false;
        }
        if (trail.level == ASSUMPTION_LEVEL) {
            analysis.blameClause(conflict, core);
            return false;
        }
        int glue = analysis.learn(conflict);
        restarts.record(glue);
        queue.bump(analysis.involved);
        trail.backtrack(analysis.assertionLevel(), queue);
        IntList learned = analysis.clause;
        int reason = learned.size() == 1 ? NO_REASON : clauses.add(learned, glue);
        if (reason != NO_REASON && guarded && learned.contains(guard ^ 1)) {
            temporaries.add(reason);
        }
        trail.assign(learned.get(0), reason);
        return true;
    }

    /** Bounds the memory. Temporary clauses move with the rest, so they are looked up anew. */
    private void tidy() {
        boolean crowded = clauses.learnedCount() > learnedLimit;
        if (crowded) {
            clauses.forgetHalf();
            learnedLimit += 100;
        }
        if (crowded || clauses.isMostlyWaste()) {
            clauses.collect();
            if (guarded) {
                clauses.findAll(guard ^ 1, temporaries);
            }
        }
    }

    /** The model or the core of a query stays readable until the next change, so the clearing up is done then. */
    private void endQuery() {
        trail.backtrack(0, queue);
        while (!core.isEmpty()) {
            marked[core.pop()] = false;
        }
        while (!temporaries.isEmpty()) {
            clauses.remove(temporaries.pop());
        }
        if (guarded && trail.values[guard] == FALSE) {
            trail.retract(guard ^ 1);
        }
        guarded = false;
    }

    /** Copies a clause without its false and repeated literals, or returns false if it is always true. */
    private boolean simplifyIntoBuffer(int[] literals, int from, int to) {
        buffer.clear();
        boolean needed = true;
        for (int i = from; i < to && needed; i++) {
            int literal = literals[i];
            needed = trail.values[literal] != TRUE && !marked[literal ^ 1];
            if (trail.values[literal] != FALSE && !marked[literal]) {
                marked[literal] = true;
                buffer.add(literal);
            }
        }
        for (int i = 0; i < buffer.size(); i++) {
            marked[buffer.get(i)] = false;
        }
        return needed;
    }
}
