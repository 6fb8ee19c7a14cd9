package org.tactus.engine.pdr;

import java.util.ArrayList;
import java.util.List;
import org.tactus.engine.Checkpoint;
import org.tactus.engine.Search;
import org.tactus.engine.Technique;
import org.tactus.engine.circuit.IntList;
import org.tactus.engine.cnf.Literals;
import org.tactus.engine.cnf.TransitionSystem;

/**
 * The frames F(0) to F(top), and the SAT queries on them. F(0) is the initial states; F(i) is the lemmas of level i or more,
 * and includes every state that is reachable in at most i steps. Each frame has its own solver, which also holds the
 * constraints C. A model or core stays readable until the next query or new lemma.
 */
final class Frames {
    private final TransitionSystem system;
    private final Cones cones;
    private final Team.Member member;
    private final Checkpoint checkpoint;
    private final List<List<Lemma>> lemmas = new ArrayList<>();
    private final List<ConeSolver> solvers = new ArrayList<>();
    private final IntList core = new IntList();
    private final KnownSteps knownSteps;
    private final boolean recalling;
    private int lowestChanged = 1;
    private long inductionChecks;
    private long adopted;

    Frames(TransitionSystem system, Cones cones, Team.Member member, Search.Limits limits) {
        this.member = member;
        this.system = system;
        this.cones = cones;
        checkpoint = limits.checkpoint();
        recalling = limits.allows(Technique.KNOWN_STEPS);
        knownSteps = new KnownSteps(system);
        extend();
        for (int literal = system.latch(0); literal < system.latch(system.latchCount()); literal++) {
            if (system.holdsInitially(literal)) {
                solver(0).addClause(literal);
            }
        }
    }

    int top() {
        return solvers.size() - 1;
    }

    /** Adds a frame without lemmas. */
    void extend() {
        ConeSolver solver = new ConeSolver(system, cones, checkpoint);
        for (int constraint : system.constraints()) {
            solver.addClause(constraint);
        }
        solvers.add(solver);
        knownSteps.extend();
        lemmas.add(new ArrayList<>());
    }

    ConeSolver solver(int level) {
        return solvers.get(level);
    }

    /** The lemmas of exactly this level. */
    List<Lemma> lemmasAt(int level) {
        return lemmas.get(level);
    }

    /** Initiation: whether no initial state is in the cube. */
    boolean excludesInitial(int[] cube) {
        for (int literal : cube) {
            if (system.holdsInitially(literal ^ 1)) {
                return true;
            }
        }
        return false;
    }

    /** Consecution: whether F(level - 1) ∧ ¬cube ∧ C ∧ T ∧ cube' has no model, so that F(level) may exclude the cube. */
    boolean isInductive(int[] cube, int level) {
        return !knownSteps.enters(cube, level - 1) && !findPredecessor(cube, level);
    }

    /** The opposite of {@link #isInductive}, for a caller that will read the model from the solver of F(level - 1). */
    boolean findPredecessor(int[] cube, int level) {
        inductionChecks++;
        boolean found = solver(level - 1).solveWith(Literals.negated(cube), system.next(cube));
        if (found && recalling) {
            knownSteps.record(solver(level - 1), level - 1);
        }
        return found;
    }

    /** After a cube was found inductive: the literals that it needed, and if need be one that keeps initiation. */
    int[] inductiveCore(int[] cube, int level) {
        ConeSolver solver = solver(level - 1);
        boolean initiated = false;
        for (int literal : cube) {
            initiated |= solver.isInCore(system.next(literal)) && system.holdsInitially(literal ^ 1);
        }
        core.clear();
        for (int literal : cube) {
            if (solver.isInCore(system.next(literal))) {
                core.add(literal);
            } else if (!initiated && system.holdsInitially(literal ^ 1)) {
                core.add(literal);
                initiated = true;
            }
        }
        return core.toArray();
    }

    /** The highest level, from the given one up, at which one lemma already excludes the cube, or else -1. */
    int levelExcluding(Lemma cube, int from) {
        for (int level = top(); level >= from; level--) {
            for (Lemma lemma : lemmas.get(level)) {
                if (lemma.subsumes(cube)) {
                    return level;
                }
            }
        }
        return -1;
    }

    /** Adds a lemma to the frames up to a level, or raises it to there, and drops the lemmas that it subsumes. */
    void add(Lemma lemma, int level) {
        insert(lemma, level);
        member.tell(lemma.cube, level);
    }

    /** Takes in the lemmas of the team's other members. A lemma of a level says that no lower frame has a bad state. */
    void adoptNews() {
        List<Team.Tip> news = member.news(this::tips);
        news.sort(Team.Tip.STRONGEST_FIRST);
        for (Team.Tip tip : news) {
            checkpoint.pass();
            while (top() < tip.level()) {
                extend();
            }
            Lemma lemma = new Lemma(tip.cube());
            if (levelExcluding(lemma, tip.level()) < 0) {
                insert(lemma, tip.level());
                adopted++;
            }
        }
    }

    private List<Team.Tip> tips() {
        return lemmas.stream()
                .flatMap(List::stream)
                .map(lemma -> new Team.Tip(lemma.cube, lemma.level))
                .toList();
    }

    private void insert(Lemma lemma, int level) {
        int known = 0;
        for (int i = level; i > 0 && known == 0; i--) {
            known = removeSubsumed(lemma, i) ? i : 0;
        }
        int[] clause = Literals.negated(lemma.cube);
        for (int i = known + 1; i <= level; i++) {
            solver(i).addClause(clause);
        }
        lowestChanged = Math.min(lowestChanged, known + 1);
        knownSteps.exclude(lemma.cube, level);
        lemma.level = level;
        lemmas.get(level).add(lemma);
    }

    /** The lowest frame that has gained a lemma since {@link #markPropagated}. Below it no lemma can move up. */
    int lowestChanged() {
        return lowestChanged;
    }

    void markPropagated() {
        lowestChanged = top();
    }

    long inductionChecks() {
        return inductionChecks;
    }

    long adopted() {
        return adopted;
    }

    long lemmaCount() {
        return lemmas.stream().mapToLong(List::size).sum();
    }

    long footprint() {
        return cones.footprint()
                + solvers.stream().mapToLong(ConeSolver::footprint).sum();
    }

    /** Returns whether the lemma itself was among those removed, in which case the frames up to here have it. */
    private boolean removeSubsumed(Lemma lemma, int level) {
        List<Lemma> list = lemmas.get(level);
        boolean same = false;
        for (int i = list.size() - 1; i >= 0; i--) {
            Lemma other = list.get(i);
            if (lemma.subsumes(other)) {
                same |= other.cube.length == lemma.cube.length;
                other.level = 0;
                list.remove(i);
            }
        }
        return same;
    }
}
