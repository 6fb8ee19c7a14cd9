package org.tactus.engine.pdr;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.tactus.engine.Outcome;

/**
 * Several PDRs that fill the same frames, each on its own thread (Chaki and Karimi, "Model checking with multi-threaded IC3
 * portfolios"). A member never gets a lemma without those that it rests on, so each has valid frames at all times.
 */
final class Team {
    /** A cube that the frames up to a level exclude. */
    record Tip(int[] cube, int level) {
        /** Those first that may subsume the others. */
        static final Comparator<Tip> STRONGEST_FIRST =
                (a, b) -> a.level != b.level ? b.level - a.level : a.cube.length - b.cube.length;
    }

    /** One PDR's place in the team. */
    final class Member {
        private List<Tip> inbox = new ArrayList<>();
        private volatile boolean admitted;

        boolean isAdmitted() {
            return admitted;
        }

        void tell(int[] cube, int level) {
            synchronized (Team.this) {
                for (Member other : members) {
                    if (other != this) {
                        other.inbox.add(new Tip(cube, level));
                    }
                }
            }
        }

        /** What the others have told since the last call. Those who wait to join start from all that this member knows. */
        List<Tip> news(Supplier<List<Tip>> known) {
            synchronized (Team.this) {
                while (!waiting.isEmpty()) {
                    Member newcomer = waiting.remove(0);
                    newcomer.inbox.addAll(known.get());
                    newcomer.inbox.addAll(inbox);
                    admit(newcomer);
                }
                List<Tip> news = inbox;
                inbox = new ArrayList<>();
                return news;
            }
        }
    }

    private final List<Member> members = new ArrayList<>();
    private final List<Member> waiting = new ArrayList<>();
    private volatile Optional<Outcome> answer = Optional.empty();

    synchronized Member join() {
        Member member = new Member();
        if (members.isEmpty()) {
            admit(member);
        } else {
            waiting.add(member);
        }
        return member;
    }

    /** The last member to leave strands those who wait, so one of them starts afresh. */
    synchronized void leave(Member member) {
        members.remove(member);
        waiting.remove(member);
        if (members.isEmpty() && !waiting.isEmpty()) {
            admit(waiting.remove(0));
        }
    }

    private void admit(Member member) {
        members.add(member);
        member.admitted = true;
    }

    /** A proof or a counterexample that some member has found. */
    Optional<Outcome> answer() {
        return answer;
    }

    void answer(Outcome found) {
        answer = Optional.of(found);
    }
}
