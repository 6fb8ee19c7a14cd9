package org.tactus.engine.pdr;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.concurrent.locks.LockSupport;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search;
import org.tactus.engine.Technique;
import org.tactus.engine.circuit.Circuit;
import org.tactus.engine.circuit.Proof;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.circuit.Witness;
import org.tactus.engine.cnf.TransitionSystem;
import org.tactus.engine.pdr.Generalisation.Effort;

/**
 * Property-directed reachability: Bradley, "SAT-based model checking without unrolling", in the form of Eén, Mishchenko and
 * Brayton, "Efficient implementation of property directed reachability".
 *
 * <p>{@link Frames} over-approximate the states that are reachable in 0, 1, 2 and more steps. Each round <em>blocks</em> the bad
 * states of the top frame, adds a frame, and <em>propagates</em> lemmas forwards. It ends when a chain of {@link Obligation}s
 * reaches an initial state, or when two frames are equal and so an inductive invariant.
 *
 * <p>Unlike in the second paper, predecessors are widened by a SAT query ({@link Lifting}), obligations outlive their round, and
 * the effort of {@link Generalisation} varies. On several cores, a {@link Team} shares the work.
 */
public final class Pdr implements Search {
    /** Whether to {@link Generalisation#rescue} lemmas that stay behind. Some counters need that, and others suffer from it. */
    enum Propagation {
        PLAIN,
        RESCUING
    }

    /** Every query for relative induction, and those of them that were made on the control flow alone. */
    static final String INDUCTION_CHECKS = "inductionChecks";

    static final String CONTROL_FLOW_CHECKS = "controlFlowChecks";

    private static final int STEPS_PER_MEMORY_CHECK = 64;
    private static final long IDLE_NANOS = 1_000_000;

    /** A rescue leaves lemmas in every frame, and that would spoil a search that converges by itself. */
    private static final int FRAMES_BEFORE_RESCUE = 32;

    private final TransitionSystem system;
    private final Limits limits;
    private final Propagation propagation;
    private final Team team;
    private final Team.Member member;
    private final Frames frames;
    private final Activity activity;
    private final Lifting lifting;
    private final Generalisation generalisation;
    private final CtiIdentification identification;
    private final PriorityQueue<Obligation> obligations = new PriorityQueue<>();
    private volatile int framesCleared;
    private long obligationBytes;

    public Pdr(TransitionSystem system, Limits limits) {
        this(system, new BitSet(), limits, Propagation.PLAIN);
    }

    /** Tests each counterexample to induction on the control latches first. */
    public Pdr(SafetyProblem problem, BitSet controlLatches, Limits limits) {
        this(new TransitionSystem(problem, limits.checkpoint()), controlLatches, limits, Propagation.PLAIN);
    }

    Pdr(TransitionSystem system, BitSet controlLatches, Limits limits, Propagation propagation) {
        this(system, controlLatches, limits, propagation, new Team());
    }

    private Pdr(TransitionSystem system, BitSet controlLatches, Limits limits, Propagation propagation, Team team) {
        this.team = team;
        member = team.join();
        this.propagation = propagation;
        this.system = system;
        this.limits = limits;
        Cones cones = new Cones(system);
        frames = new Frames(system, cones, member, limits);
        activity = new Activity(system.latchCount());
        lifting = new Lifting(
                system, new ConeSolver(system, cones, limits.checkpoint()), activity, limits.allows(Technique.LIFTING));
        generalisation = new Generalisation(frames, lifting, activity, limits.allows(Technique.EAGER_PUSHING));
        identification = new CtiIdentification(system, frames, controlLatches);
    }

    @Override
    public Outcome run() {
        try {
            while (!member.isAdmitted() && team.answer().isEmpty()) {
                limits.checkpoint().pass();
                LockSupport.parkNanos(IDLE_NANOS);
            }
            return search();
        } finally {
            team.leave(member);
        }
    }

    private Outcome search() {
        for (long step = 0; team.answer().isEmpty(); step++) {
            if (step % STEPS_PER_MEMORY_CHECK == 0 && !hasMemory()) {
                return new Outcome.OutOfMemory();
            }
            frames.adoptNews();
            framesCleared = frames.top();
            Optional<Outcome> outcome =
                    hasObligation() || findBadStates() ? discharge(obligations.remove()) : endRound();
            outcome.ifPresent(team::answer);
        }
        return team.answer().orElseThrow();
    }

    /** It rescues lemmas, or else a whole team can run through frame after frame without converging. */
    @Override
    public Optional<Search> assistant(Limits own) {
        // A member that has cleared the bound adds a frame, in which the others could find a counterexample beyond it.
        return limits.bound() == Limits.UNBOUNDED
                ? Optional.of(new Pdr(system, new BitSet(), own, Propagation.RESCUING, team))
                : Optional.empty();
    }

    private boolean hasMemory() {
        return frames.footprint() + obligationBytes <= limits.bytes();
    }

    private boolean hasObligation() {
        return !obligations.isEmpty() && obligations.element().level() <= frames.top();
    }

    /** Queues an obligation if F(top) ∧ C ∧ bad has a model. */
    private boolean findBadStates() {
        ConeSolver top = frames.solver(frames.top());
        boolean found = top.solve(system.bad());
        if (found) {
            queue(new Obligation(lifting.badStates(top), top.inputs(), frames.top(), null));
        }
        return found;
    }

    /** An obligation with an initial state starts a counterexample. Any other must be blocked. */
    private Optional<Outcome> discharge(Obligation obligation) {
        if (!frames.excludesInitial(obligation.states.cube)) {
            return Optional.of(new Outcome.Refuted(witness(obligation), obligation.distance == framesCleared));
        }
        block(obligation);
        return Optional.empty();
    }

    /** The top frame has no bad state left. */
    private Optional<Outcome> endRound() {
        framesCleared = frames.top() + 1;
        frames.extend();
        OptionalInt fixpoint = propagate();
        if (fixpoint.isPresent()) {
            return Optional.of(new Outcome.Proved(invariant(fixpoint.getAsInt())));
        }
        return framesCleared > limits.bound() ? Optional.of(new Outcome.Bounded(limits.bound())) : Optional.empty();
    }

    /** Excludes the obligation's states from its frame, or else queues a predecessor that must go first. */
    private void block(Obligation obligation) {
        limits.checkpoint().pass();
        int level = obligation.level();
        int excludedAt = frames.levelExcluding(obligation.states, level);
        if (excludedAt >= level) {
            reschedule(obligation, excludedAt + 1);
            return;
        }
        obligation.countAttempt();
        int[] cube = activity.mostActiveFirst(obligation.states.cube);
        Optional<int[]> controlFlow = identification.unreachableControlFlow(cube, level);
        if (controlFlow.isPresent() || !frames.findPredecessor(cube, level)) {
            Effort effort = limits.allows(Technique.CTG) ? Effort.forDifficulty(obligation.difficulty()) : Effort.PLAIN;
            reschedule(obligation, generalisation.learn(controlFlow.orElse(cube), level, effort) + 1);
        } else {
            ConeSolver model = frames.solver(level - 1);
            queue(new Obligation(lifting.predecessors(model, cube), model.inputs(), level - 1, obligation));
            obligations.add(obligation);
        }
    }

    private void queue(Obligation fresh) {
        obligationBytes += fresh.footprint();
        obligations.add(fresh);
    }

    /** The states must go from later frames too. Trying that early finds counterexamples longer than there are frames. */
    private void reschedule(Obligation obligation, int level) {
        if (level <= limits.bound() - obligation.distance) {
            obligation.raiseTo(level);
            obligations.add(obligation);
        }
    }

    /** Moves each lemma up while it stays inductive, and returns a level that this leaves without lemmas. */
    private OptionalInt propagate() {
        for (int level = frames.lowestChanged(); level < frames.top(); level++) {
            List<Lemma> lemmas = new ArrayList<>(frames.lemmasAt(level));
            lemmas.sort(Comparator.comparingInt(lemma -> lemma.cube.length));
            for (Lemma lemma : lemmas) {
                limits.checkpoint().pass();
                if (lemma.level == level && canRise(lemma)) {
                    frames.add(new Lemma(frames.inductiveCore(lemma.cube, level + 1)), level + 1);
                }
            }
            if (frames.lemmasAt(level).isEmpty()) {
                return OptionalInt.of(level);
            }
        }
        // A rescue strengthens frames that this pass has left behind. To skip those could miss the fixpoint.
        if (!isRescuing()) {
            frames.markPropagated();
        }
        return OptionalInt.empty();
    }

    private boolean canRise(Lemma lemma) {
        if (frames.isInductive(lemma.cube, lemma.level + 1)) {
            return true;
        }
        if (!isRescuing() || lemma.rescueTried) {
            return false;
        }
        lemma.rescueTried = true;
        return generalisation.rescue(lemma.cube, lemma.level);
    }

    private boolean isRescuing() {
        return propagation == Propagation.RESCUING && frames.top() >= FRAMES_BEFORE_RESCUE;
    }

    private Proof invariant(int fixpoint) {
        Circuit predicate = Circuit.ofInputs(system.latchCount());
        int invariant = Circuit.TRUE;
        for (int level = fixpoint; level <= frames.top(); level++) {
            for (Lemma lemma : frames.lemmasAt(level)) {
                int excluded = Circuit.TRUE;
                for (int literal : lemma.cube) {
                    excluded = predicate.and(excluded, predicate.inputAt(system.latchIndex(literal)) ^ (literal & 1));
                }
                invariant = predicate.and(invariant, Circuit.not(excluded));
            }
        }
        return new Proof(predicate, invariant);
    }

    private Witness witness(Obligation start) {
        BitSet latches = new BitSet();
        for (int i = 0; i < system.latchCount(); i++) {
            latches.set(i, system.holdsInitially(system.latch(i)));
        }
        for (int literal : start.states.cube) {
            latches.set(system.latchIndex(literal), !Circuit.isNegated(literal));
        }
        List<BitSet> inputs = new ArrayList<>();
        for (Obligation step = start; step != null; step = step.successor) {
            BitSet values = new BitSet();
            for (int literal : step.inputs) {
                values.set(system.inputIndex(literal), !Circuit.isNegated(literal));
            }
            inputs.add(values);
        }
        return new Witness(latches, inputs);
    }

    @Override
    public int framesCleared() {
        return framesCleared;
    }

    @Override
    public String progress() {
        return "pdr at frame " + framesCleared;
    }

    @Override
    public Map<String, Long> counters() {
        Map<String, Long> counters = new HashMap<>();
        counters.put("frames", (long) frames.top());
        counters.put("lemmas", frames.lemmaCount());
        counters.put(INDUCTION_CHECKS, frames.inductionChecks());
        if (frames.adopted() > 0) {
            counters.put("adoptedLemmas", frames.adopted());
        }
        if (identification.checks() > 0) {
            counters.put(CONTROL_FLOW_CHECKS, identification.checks());
            counters.put("controlFlowCtis", identification.identified());
        }
        return counters;
    }
}
