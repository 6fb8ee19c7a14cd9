package org.tactus.engine.pdr;

import java.util.BitSet;
import org.tactus.engine.circuit.IntList;
import org.tactus.engine.cnf.Literals;

/**
 * Turns a blocked cube into a strong lemma by dropping literals: Bradley's MIC and down. Where that is not enough, it first
 * blocks the counterexamples to generalisation (CTGs) of Hassan, Bradley and Somenzi, "Better generalization in IC3". The
 * effort follows the difficulty, as in Su et al., "Extended CTG generalization and dynamic adjustment of generalization
 * strategies in IC3".
 */
final class Generalisation {
    /**
     * How hard to try for each literal.
     *
     * @param ctgs how many CTGs to block in a row
     * @param queriesPerCtg how many cubes to try for one CTG: itself, and then its predecessors
     */
    record Effort(int ctgs, int queriesPerCtg) {
        static final Effort PLAIN = new Effort(0, 0);

        private static final int CTG_FROM = 10;
        private static final int EXTENDED_CTG_FROM = 40;

        static Effort forDifficulty(double difficulty) {
            if (difficulty < CTG_FROM) {
                return PLAIN;
            }
            if (difficulty < EXTENDED_CTG_FROM) {
                return new Effort(2 + (int) (difficulty - CTG_FROM) / 10, 1);
            }
            return new Effort(5, 5 + (int) (2 * Math.pow(difficulty - EXTENDED_CTG_FROM, 0.3)));
        }
    }

    private static final int[] FAILED = {};

    /** Limits on blocking counterexamples to propagation (CTPs). */
    private static final int CTPS_PER_LEMMA = 3;

    private static final int QUERIES_PER_CTP = 64;

    private final Frames frames;
    private final Lifting lifting;
    private final Activity activity;
    private final boolean eager;
    private int ctgQueriesLeft;

    Generalisation(Frames frames, Lifting lifting, Activity activity, boolean eager) {
        this.eager = eager;
        this.frames = frames;
        this.lifting = lifting;
        this.activity = activity;
    }

    /** Adds a lemma for a cube that was just found inductive at a level, and returns the level that the lemma reaches. */
    int learn(int[] blocked, int level, Effort effort) {
        int[] cube = dropLiterals(frames.inductiveCore(blocked, level), level, effort);
        activity.bump(cube);
        int reached = level;
        while (eager && reached < frames.top() && frames.isInductive(cube, reached + 1)) {
            cube = frames.inductiveCore(cube, ++reached);
        }
        frames.add(new Lemma(cube), reached);
        return reached;
    }

    /**
     * Tries to make a lemma inductive one level up by blocking the few states that prevent it. Else a true bound on a counter
     * can stay behind for one unreachable value, and each later frame gets a weaker bound in its place.
     */
    boolean rescue(int[] cube, int level) {
        for (int ctps = 0; frames.findPredecessor(cube, level + 1); ctps++) {
            ctgQueriesLeft = QUERIES_PER_CTP;
            if (ctps == CTPS_PER_LEMMA || !blockCtg(lifting.predecessors(frames.solver(level), cube), level)) {
                return false;
            }
        }
        return true;
    }

    /** MIC: tries each literal once, the least promising to keep first. */
    private int[] dropLiterals(int[] start, int level, Effort effort) {
        int[] cube = parentFirst(activity.mostActiveFirst(start), level);
        BitSet required = new BitSet();
        int position = cube.length - 1;
        while (position >= 0 && cube.length > 1) {
            if (required.get(cube[position])) {
                position--;
                continue;
            }
            int[] candidate = Literals.without(cube, position);
            int[] smaller =
                    effort.ctgs() == 0 ? inductivePart(candidate, level) : down(candidate, level, required, effort);
            if (smaller == FAILED) {
                required.set(cube[position]);
            } else {
                cube = smaller;
                position = cube.length - 1;
            }
        }
        return cube;
    }

    /** Puts first the literals of a lemma that excludes the cube one frame lower, since frames that agree converge. */
    private int[] parentFirst(int[] cube, int level) {
        Lemma child = new Lemma(cube);
        for (Lemma parent : frames.lemmasAt(level - 1)) {
            if (parent.subsumes(child)) {
                IntList ordered = new IntList();
                ordered.addAll(activity.mostActiveFirst(parent.cube));
                for (int literal : cube) {
                    if (!ordered.contains(literal)) {
                        ordered.add(literal);
                    }
                }
                return ordered.toArray();
            }
        }
        return cube;
    }

    private int[] inductivePart(int[] cube, int level) {
        return frames.excludesInitial(cube) && frames.isInductive(cube, level)
                ? frames.inductiveCore(cube, level)
                : FAILED;
    }

    /** Down: looks for an inductive part of the cube that has all the required literals. */
    private int[] down(int[] start, int level, BitSet required, Effort effort) {
        int[] cube = start;
        int ctgs = 0;
        while (frames.excludesInitial(cube)) {
            if (!frames.findPredecessor(cube, level)) {
                return frames.inductiveCore(cube, level);
            }
            ConeSolver model = frames.solver(level - 1);
            int[] joined = join(cube, model, required);
            ctgQueriesLeft = effort.queriesPerCtg();
            if (ctgs < effort.ctgs() && level > 1 && blockCtg(lifting.predecessors(model, cube), level - 1)) {
                ctgs++;
            } else {
                ctgs = 0;
                cube = joined;
            }
        }
        return FAILED;
    }

    /** The least widening of the cube that takes in the model's state, unless that loses a required literal. */
    private static int[] join(int[] cube, ConeSolver model, BitSet required) {
        IntList shared = new IntList();
        for (int literal : cube) {
            if (model.isTrue(literal)) {
                shared.add(literal);
            } else if (required.get(literal)) {
                return FAILED;
            }
        }
        return shared.toArray();
    }

    private boolean blockCtg(int[] ctg, int level) {
        if (level == 0 || !frames.excludesInitial(ctg)) {
            return false;
        }
        ctgQueriesLeft--;
        while (frames.findPredecessor(ctg, level)) {
            if (ctgQueriesLeft <= 0 || !blockCtg(lifting.predecessors(frames.solver(level - 1), ctg), level - 1)) {
                return false;
            }
        }
        int left = ctgQueriesLeft;
        learn(ctg, level, Effort.PLAIN);
        ctgQueriesLeft = left;
        return true;
    }
}
