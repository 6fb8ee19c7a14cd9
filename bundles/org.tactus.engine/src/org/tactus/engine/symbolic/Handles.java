package org.tactus.engine.symbolic;

import com.github.javabdd.BDD;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * JavaBDD counts references by hand. Here every result goes on a stack, and whoever has set a mark frees all above it but
 * what is still needed. JavaBDD refuses a freed handle as an operand.
 */
final class Handles {
    private final List<BDD> stack = new ArrayList<>();
    private int lasting;

    BDD push(BDD result) {
        stack.add(result);
        return result;
    }

    int mark() {
        return stack.size();
    }

    /** Frees what was made since the mark, but for the survivors. Returns the first of them. */
    BDD release(int mark, BDD survivor, BDD... others) {
        List<BDD> survivors = new ArrayList<>(Arrays.asList(others));
        survivors.add(survivor);
        release(mark, survivors);
        return survivor;
    }

    void release(int mark, Collection<BDD> survivors) {
        Set<BDD> kept = Collections.newSetFromMap(new IdentityHashMap<>(survivors.size()));
        kept.addAll(survivors);
        int top = mark;
        for (int i = mark; i < stack.size(); i++) {
            BDD handle = stack.get(i);
            if (kept.contains(handle)) {
                stack.set(top++, handle);
            } else {
                handle.free();
            }
        }
        stack.subList(top, stack.size()).clear();
    }

    /** A copy that no release frees. */
    BDD pin(BDD function) {
        lasting++;
        return function.id();
    }

    void unpin(BDD pinned) {
        lasting--;
        pinned.free();
    }

    int count() {
        return stack.size() + lasting;
    }
}
