package org.tactus.verifier.deciding;

import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.tactus.engine.Outcome;
import org.tactus.engine.Search.Limits;
import org.tactus.engine.Technique;
import org.tactus.engine.circuit.SafetyProblem;
import org.tactus.engine.guidance.GuidanceMode;
import org.tactus.engine.interleave.Scheduling;
import org.tactus.engine.ltl.Shape;
import org.tactus.engine.portfolio.CtlPortfolio;
import org.tactus.engine.portfolio.CtlPortfolio.Entrant;
import org.tactus.engine.portfolio.Decision;
import org.tactus.engine.portfolio.Interleaving;
import org.tactus.engine.portfolio.Portfolio;
import org.tactus.engine.portfolio.Strategy;
import org.tactus.engine.portfolio.Supervision;
import org.tactus.engine.portfolio.Task;
import org.tactus.engine.refinement.Level;
import org.tactus.verifier.Evidence;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.evidence.Recall;

/** One question's worth of time with the engines. The clock starts when it is made. */
final class Search {
    private static final Duration TIME_TO_SHORTEN = Duration.ofSeconds(1);

    private final Options options;
    private final Monitor monitor;
    private final long start;
    private final Recall recall;
    private final Optional<Scheduling> scheduling;

    Search(Options options, Monitor monitor) {
        this(options, monitor, System.nanoTime(), new Recall(Evidence.NONE, true), Optional.empty());
    }

    private Search(Options options, Monitor monitor, long start, Recall recall, Optional<Scheduling> scheduling) {
        this.options = options;
        this.monitor = monitor;
        this.start = start;
        this.recall = recall;
        this.scheduling = scheduling;
    }

    /** The same on the same clock, but it tries old evidence first, and notes the new. */
    Search with(Recall evidence) {
        return new Search(options, monitor, start, evidence, scheduling);
    }

    Recall recall() {
        return recall;
    }

    /** The same, for problems on the circuit of this model. Only then can interleave tell their schedules. */
    Search on(Model model) {
        return interleaves()
                ? new Search(options, monitor, start, recall, Optional.of(Scheduling.of(model.program, model.encoding)))
                : this;
    }

    private boolean interleaves() {
        return interleaves(options);
    }

    static boolean interleaves(Options options) {
        return options.engine().equals("interleave");
    }

    /** One that takes no longer than this, for a question that a verdict can do without. */
    static Search brief(Options options, Duration most, Monitor monitor) {
        return new Search(options.timeout().compareTo(most) > 0 ? options.withTimeout(most) : options, monitor);
    }

    /** With the engine and the bound that the user chose. */
    Decision decide(Task task) {
        if (scheduling.isPresent()) {
            return recall.search(() -> Interleaving.decide(
                    task.problem(),
                    scheduling.get(),
                    options.preemptions(),
                    strategy(engine(), options.bound()),
                    new Supervision(this::isOver, monitor::progressed)));
        }
        Strategy.Engine engine =
                engine() == Strategy.Engine.REFINE && task.program().isEmpty() ? Strategy.Engine.AUTO : engine();
        return decide(task, engine, options.bound());
    }

    /** For CTL. */
    Decision race(Entrant leader, Optional<Entrant> reserve, Duration headStart) {
        Supervision supervision = new Supervision(this::isOver, monitor::progressed);
        return recall.search(() ->
                CtlPortfolio.decide(leader, reserve, headStart, strategy(engine(), options.bound()), supervision));
    }

    /** With BMC, within the user's bound. */
    Decision refute(SafetyProblem problem) {
        return decide(problem, Strategy.Engine.BMC, options.bound());
    }

    Shape shape() {
        return Shapes.of(options);
    }

    boolean isBounded() {
        return options.bound().isPresent();
    }

    /** For all that is no search among schedules, interleave is BMC. */
    Strategy.Engine engine() {
        return interleaves()
                ? Strategy.Engine.BMC
                : Strategy.Engine.valueOf(options.engine().toUpperCase(Locale.ROOT));
    }

    Level level() {
        return Level.valueOf(options.abstraction().name());
    }

    /** For refine on its own, on this thread. */
    Limits limits(Supplier<String> progress) {
        return strategy(Strategy.Engine.REFINE, options.bound())
                .limits(new Supervision(this::isOver, monitor::progressed).during(progress));
    }

    /** For a question of our own, which needs a proof whatever engine the user chose. */
    Decision settle(SafetyProblem problem) {
        return decide(problem, Strategy.Engine.AUTO, options.bound());
    }

    /** The same for runs of any length. */
    Decision settleForGood(Task task) {
        return decide(task, Strategy.Engine.AUTO, OptionalInt.empty());
    }

    /** Gives BMC a moment to find a shortest counterexample, or to show that this one is. */
    Outcome.Refuted shorten(SafetyProblem problem, Outcome.Refuted known) {
        if (known.shortest() || known.transitions() == 0) {
            return known;
        }
        Outcome outcome = lookBriefly(problem, known.transitions() - 1);
        // A shorter run may have more pre-emptions than were asked for.
        return outcome instanceof Outcome.Refuted shortest && !interleaves()
                ? shortest
                : new Outcome.Refuted(known.witness(), outcome instanceof Outcome.Bounded);
    }

    /** A moment of BMC. */
    Outcome lookBriefly(SafetyProblem problem, int transitions) {
        long deadline = System.nanoTime() + TIME_TO_SHORTEN.toNanos();
        Strategy shorter = strategy(Strategy.Engine.BMC, OptionalInt.of(transitions));
        return Portfolio.decide(problem, shorter, () -> isOver() || System.nanoTime() > deadline, monitor::progressed)
                .outcome();
    }

    Decision decideFirstStep(SafetyProblem problem) {
        return decide(problem, Strategy.Engine.BMC, OptionalInt.of(0));
    }

    private Decision decide(SafetyProblem problem, Strategy.Engine engine, OptionalInt bound) {
        return decide(new Task(problem), engine, bound);
    }

    private Decision decide(Task task, Strategy.Engine engine, OptionalInt bound) {
        return recall.answer(
                task,
                this::isOver,
                () -> Portfolio.decide(task, strategy(engine, bound), this::isOver, monitor::progressed));
    }

    private Strategy strategy(Strategy.Engine engine, OptionalInt bound) {
        GuidanceMode guidance = GuidanceMode.valueOf(options.guidance().name());
        return new Strategy(
                engine,
                bound,
                options.threads(),
                guidance,
                options.without().stream()
                        .map(name ->
                                Technique.valueOf(name.toUpperCase(Locale.ROOT).replace('-', '_')))
                        .collect(Collectors.toSet()));
    }

    boolean isOver() {
        return monitor.isCancelled()
                || System.nanoTime() - start - recall.wasted()
                        > options.timeout().toNanos();
    }

    double seconds() {
        return (System.nanoTime() - start) / 1e9;
    }

    Shortfall shortfall() {
        return new Shortfall(options, monitor.isCancelled(), isOver());
    }
}
