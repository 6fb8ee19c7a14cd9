package org.tactus.engine.abstraction;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.tactus.engine.Checkpoint;
import org.tactus.interpreter.flat.Code;
import org.tactus.interpreter.flat.FlatBody;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.interpreter.flat.Node;
import org.tactus.interpreter.flat.Reads;
import org.tactus.model.program.Check;
import org.tactus.model.program.Role;

/**
 * The instructions that a query depends on, and the variables that they may read before they write them. Only those need
 * to be stored. It is a backward analysis of strong liveness, repeated until a step needs nothing new from the one before.
 *
 * <p>Choices, assumptions and jumps backwards always stay, so a run of the slice is a run of the program.
 */
final class Slice {
    private final FlatProgram program;
    private final FlatBody body;
    private final boolean whole;
    private final Set<Check> watched = new HashSet<>();
    private final BitSet relevant = new BitSet();
    private final BitSet liveAtEnd = new BitSet();
    private BitSet liveAtStart = new BitSet();
    private final int[] reached;
    private final int[] firstPredecessor;
    /** What is live before an instruction, for as long as some predecessor still has to ask. */
    private final Map<Integer, BitSet> live = new HashMap<>();

    /** @param whole whether every variable counts as needed */
    Slice(Query query, boolean whole, Checkpoint checkpoint) {
        program = query.program();
        body = program.body();
        this.whole = whole;
        for (Condition leaf : query.leaves()) {
            if (leaf instanceof Condition.Holds holds) {
                liveAtEnd.or(Reads.atEnd(holds.expression()));
            } else if (leaf instanceof Condition.Fails fails) {
                watched.addAll(fails.checks());
            }
        }
        IntStream.range(0, whole ? program.slots().count() : 0)
                .filter(this::isKept)
                .forEach(liveAtEnd::set);
        reached = IntStream.rangeClosed(0, body.length()).toArray();
        firstPredecessor = new int[body.length() + 1];
        for (int place = body.length() - 1; place >= 0; place--) {
            firstPredecessor[body.at(place).next()] = place;
            firstPredecessor[otherSuccessor(body.at(place))] = place;
        }
        while (sweep(checkpoint)) {
            checkpoint.pass();
        }
    }

    boolean contains(int place) {
        return relevant.get(place);
    }

    /** The first instruction of the slice that control meets from a place on, or the end. */
    int reached(int place) {
        return reached[place];
    }

    boolean isLiveAtStart(int slot) {
        return liveAtStart.get(slot);
    }

    /** Whether the next step needs, or a whole state has, the value that this one leaves in the slot. */
    boolean isCarried(int slot) {
        return isKept(slot) && (whole || liveAtStart.get(slot));
    }

    private boolean isKept(int slot) {
        Role role = program.slots().variable(slot).getRole();
        return program.isWritten(slot) && (role == Role.STATE || role == Role.OUTPUT);
    }

    /** Says whether it found anything new. */
    private boolean sweep(Checkpoint checkpoint) {
        int known = size();
        live.put(body.length(), liveAtEnd);
        for (int place = body.length() - 1; place >= 0; place--) {
            checkpoint.pass();
            visit(place);
        }
        liveAtStart = (BitSet) liveAt(0).clone();
        for (FlatProgram.Watch watch : program.stopwatches()) {
            liveAtStart.set(watch.running(), liveAtStart.get(watch.running()) || liveAtStart.get(watch.time()));
        }
        liveAtStart.stream().filter(this::isKept).forEach(liveAtEnd::set);
        return size() > known;
    }

    private int size() {
        return relevant.cardinality()
                + liveAtEnd.cardinality()
                + body.loops().stream()
                        .mapToInt(loop -> liveAt(loop.head()).cardinality())
                        .sum();
    }

    private void visit(int place) {
        Code code = body.at(place);
        int other = otherSuccessor(code);
        BitSet needed = (BitSet) liveAt(code.next()).clone();
        needed.or(liveAt(other));
        if (relevant.get(place) || Math.min(code.next(), other) <= place || matters(code, needed)) {
            relevant.set(place);
            if (code instanceof Code.Store store && store.target() instanceof Node.Scalar scalar) {
                needed.clear(scalar.slot());
            } else if (code instanceof Code.Pick pick) {
                needed.clear(pick.slot());
            }
            Reads.collect(code, needed);
        }
        reached[place] = relevant.get(place) ? place : reached[code.next()];
        live.put(place, needed);
        forget(code.next(), place);
        forget(other, place);
    }

    private boolean matters(Code code, BitSet needed) {
        if (code instanceof Code.Store) {
            return Arrays.stream(code.targets()).anyMatch(needed::get);
        } else if (code instanceof Code.Jump jump) {
            return reached[jump.target()] != reached[jump.next()];
        }
        return !(code instanceof Code.Guard guard) || watched.contains(guard.check());
    }

    /** The head of a loop is asked for again in the next sweep. */
    private void forget(int successor, int place) {
        if (successor > place
                && firstPredecessor[successor] == place
                && body.loops().stream().noneMatch(loop -> loop.head() == successor)) {
            live.remove(successor);
        }
    }

    private BitSet liveAt(int place) {
        return live.getOrDefault(place, new BitSet());
    }

    private static int otherSuccessor(Code code) {
        return code instanceof Code.Jump jump ? jump.target() : code.next();
    }
}
