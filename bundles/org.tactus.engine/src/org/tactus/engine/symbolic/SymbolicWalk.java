package org.tactus.engine.symbolic;

import com.github.javabdd.BDD;
import org.tactus.engine.temporal.Ctl;
import org.tactus.engine.temporal.Walk;

/** A path that is led by formulas. Each of their path quantifiers chooses anew how the last state is left. */
record SymbolicWalk(Path path, Labels labels, FairPaths paths) implements Walk {
    @Override
    public boolean canEndIn(Ctl formula) {
        return paths.machine.bdds.intersect(path.candidates(), labels.of(formula));
    }

    @Override
    public void endIn(Ctl formula) {
        endAmong(labels.of(formula));
    }

    @Override
    public void step(Ctl goal) {
        reopen();
        path.step(labels.fairlyOf(goal));
    }

    @Override
    public boolean goTo(Ctl goal, Ctl through) {
        reopen();
        int length = path.length();
        if (!path.goTo(labels.fairlyOf(goal), labels.of(through))) {
            throw new IllegalStateException("a label promises a path that is not there");
        }
        return path.length() > length;
    }

    @Override
    public void closeLoop(Ctl.Globally formula) {
        reopen();
        BDD inside = paths.globally(labels.fairlyOf(formula.operand()));
        endAmong(inside);
        path.closeLoop(inside);
    }

    private void endAmong(BDD states) {
        path.setCandidates(paths.machine.bdds.and(path.candidates(), states));
    }

    private void reopen() {
        path.setCandidates(labels.leftAnyhow(path.candidates()));
    }
}
