package org.tactus.engine.portfolio;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.tactus.engine.Search;
import org.tactus.engine.Search.Limits;

/** Races the engines for CTL. One leads, and the other joins in if that takes long. Nothing here checks their runs. */
public final class CtlPortfolio {
    /** An engine, by its name, and how to start it. */
    public record Entrant(String engine, Function<Limits, Search> search) {}

    private CtlPortfolio() {}

    public static Decision decide(
            Entrant leader, Optional<Entrant> reserve, Duration headStart, Strategy strategy, Supervision supervision) {
        Race race = new Race(strategy.threads(), supervision);
        race.enter(Entry.of(leader.engine), leader.search.compose(strategy::limits));
        reserve.ifPresent(
                other -> race.enter(Entry.of(other.engine).after(headStart), other.search.compose(strategy::limits)));
        return race.run();
    }
}
