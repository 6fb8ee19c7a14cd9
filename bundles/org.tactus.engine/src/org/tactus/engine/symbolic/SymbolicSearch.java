package org.tactus.engine.symbolic;

import java.util.Locale;
import java.util.Map;
import org.tactus.engine.Search;

/** What the searches on BDDs tell of their work. */
abstract class SymbolicSearch implements Search {
    final Bdds bdds;

    SymbolicSearch(Bdds bdds) {
        this.bdds = bdds;
    }

    @Override
    public int framesCleared() {
        return 0;
    }

    @Override
    public String progress() {
        String depth = framesCleared() > 0 ? " at depth " + framesCleared() : "";
        return String.format(
                Locale.ROOT, "bdd%s with %,d nodes", depth, counters().get("peakNodes"));
    }

    @Override
    public Map<String, Long> counters() {
        return bdds.counters();
    }
}
