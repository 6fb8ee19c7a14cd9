package org.tactus.engine.portfolio;

import java.util.Map;
import java.util.function.UnaryOperator;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search;

/** A search with a last step on its own thread, such as the check of its evidence, while the other engines go on. */
record Finishing(Search search, UnaryOperator<Outcome> finish) implements Search {
    @Override
    public Outcome run() {
        return finish.apply(search.run());
    }

    @Override
    public int framesCleared() {
        return search.framesCleared();
    }

    @Override
    public boolean hasAnswer() {
        return search.hasAnswer();
    }

    @Override
    public String progress() {
        return search.progress();
    }

    @Override
    public Map<String, Long> counters() {
        return search.counters();
    }
}
