package org.tactus.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search;
import org.tactus.engine.portfolio.CtlPortfolio;
import org.tactus.engine.portfolio.Decision;
import org.tactus.engine.portfolio.Strategy;
import org.tactus.engine.portfolio.Supervision;

/** An engine in reserve, whose time to join would never come. */
class ReservesTest {
    private static final Outcome FULL = new Outcome.OutOfMemory();

    private record Ending(Outcome run) implements Search {
        @Override
        public int framesCleared() {
            return 0;
        }

        @Override
        public String progress() {
            return "";
        }

        @Override
        public Map<String, Long> counters() {
            return Map.of();
        }
    }

    private static Decision race(Outcome leader, Outcome reserve) {
        return CtlPortfolio.decide(
                new CtlPortfolio.Entrant("leader", limits -> new Ending(leader)),
                Optional.of(new CtlPortfolio.Entrant("reserve", limits -> new Ending(reserve))),
                Duration.ofDays(1),
                new Strategy(Strategy.Engine.AUTO, OptionalInt.empty(), 2),
                new Supervision(() -> false, words -> {}));
    }

    @Test
    void itJoinsAtOnceIfTheOthersRunOutOfMemory() {
        assertEquals("reserve", race(FULL, new Outcome.Bounded(3)).engine());
    }

    @Test
    void theRaceEndsIfItRunsOutToo() {
        assertInstanceOf(Outcome.OutOfMemory.class, race(FULL, FULL).outcome());
    }

    @Test
    void itStaysOutIfAnotherHasFoundARunThatIsTooLong() {
        assertEquals(
                "leader", race(new Outcome.TooLong(9), new Outcome.Bounded(1)).engine());
    }
}
