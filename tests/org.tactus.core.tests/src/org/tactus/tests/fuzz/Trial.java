package org.tactus.tests.fuzz;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.tactus.model.Diagnostic;
import org.tactus.model.InputException;
import org.tactus.model.requirement.Kind;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.verifier.Abstraction;
import org.tactus.verifier.Guidance;
import org.tactus.verifier.Options;
import org.tactus.verifier.Verifier;
import org.tactus.verifier.loading.Loader;
import org.tactus.verifier.loading.Subject;

/**
 * The three questions that the campaign asks of a specimen. The seed fixes all their choices, so they can be asked again of a
 * smaller one.
 *
 * @param count takes the name of each thing that is worth counting
 */
record Trial(long seed, boolean thorough, BiFunction<Subject, Options, List<Result>> verifier, Consumer<String> count) {
    private static final Options PLAIN = Options.DEFAULT.withChecks("none").withThreads(1);

    /** A specimen that Tactus accepts, and that is small enough to search. */
    record Known(Specimen specimen, Subject subject, Truth truth) {}

    /** Mixed, since the first numbers of neighbouring seeds are alike. */
    Random random() {
        return new Random(seed * 0x9E3779B97F4A7C15L >>> 16);
    }

    Optional<Known> know(Specimen specimen) {
        try {
            Subject subject = Loader.load(specimen.files(), PLAIN);
            return Truth.of(subject).map(truth -> new Known(specimen, subject, truth));
        } catch (InputException refused) {
            return Optional.empty();
        }
    }

    /** One engine decides the requirements, and often the built-in checks. In a thorough trial, all others decide the requirements too. */
    Optional<Finding> engines(Known known) {
        Random random = random();
        Options tuned = PLAIN.withGuidance(Guidance.values()[random.nextInt(Guidance.values().length)])
                .withAbstraction(Abstraction.values()[random.nextInt(Abstraction.values().length)]);
        String chosen = Options.ENGINES.get(random.nextInt(Options.ENGINES.size()));
        String checks = random.nextInt(3) == 0 ? "default" : "none";
        int bound = random.nextInt(6);
        return Options.ENGINES.stream()
                .filter(engine -> thorough || engine.equals(chosen))
                .map(engine -> tuned.withEngine(engine).withChecks(engine.equals(chosen) ? checks : "none"))
                .map(options -> List.of("bmc", "induction", "interleave").contains(options.engine())
                        ? options.withBound(bound)
                        : options)
                .flatMap(options -> guarded(() -> judge(known.subject(), known.truth(), options))
                        .map(finding -> new Finding(
                                options.engine() + ": " + finding.kind(), finding.detail() + "\n" + describe(options)))
                        .stream())
                .findFirst();
    }

    private static String describe(Options options) {
        return "--engine %s --guidance %s --abstraction %s%s"
                .formatted(
                        options.engine(),
                        options.guidance(),
                        options.abstraction(),
                        options.bound().isPresent()
                                ? " --bound " + options.bound().getAsInt()
                                : "");
    }

    private Optional<Finding> judge(Subject subject, Truth truth, Options options) {
        count.accept("runs of " + options.engine());
        for (Result result : verifier.apply(subject, options)) {
            Truth.Answer answer = truth.answerTo(result);
            boolean cancelled =
                    result.getVerdict() == Verdict.UNKNOWN && result.getReason().contains("cancelled");
            count.accept("verdicts " + (cancelled ? "cancelled" : result.getVerdict()));
            Optional<String> fault = cancelled ? Optional.empty() : fault(result, answer, options);
            if (fault.isPresent()) {
                return Optional.of(new Finding(
                        fault.get(),
                        "%s is %s (%s), but is %s"
                                .formatted(result.getName(), result.getVerdict(), result.getReason(), answer)));
            }
        }
        return Optional.empty();
    }

    private static Optional<String> fault(Result result, Truth.Answer answer, Options options) {
        boolean finite = answer.length().isPresent();
        String excuse = result.isChecked() ? "" : " without evidence";
        return switch (result.getVerdict()) {
            case HOLDS -> when(answer.verdict() != Verdict.HOLDS, "wrong holds" + excuse);
            case VIOLATED ->
                when(answer.verdict() == Verdict.HOLDS, "wrong violated" + excuse)
                        .or(() -> when(finite && !result.isChecked(), "unchecked counterexample"))
                        .or(() -> when(
                                finite
                                        && result.getTrace().isShortest()
                                        && result.getTrace().getSteps().size()
                                                != answer.length().getAsInt(),
                                "wrong shortest"));
            case BOUNDED -> when(options.bound().isEmpty() || isWithinBound(answer, options), "wrong bounded");
            default -> when(!mayGiveUp(result, answer, options), "needless unknown");
        };
    }

    private static boolean isWithinBound(Truth.Answer answer, Options options) {
        return answer.length().orElse(Integer.MAX_VALUE) - 1 <= options.bound().orElseThrow();
    }

    /** A step without a result may come before the bound lets an engine see the violation. */
    private static boolean mayGiveUp(Result result, Truth.Answer answer, Options options) {
        return answer.verdict() == Verdict.UNKNOWN
                || result.getKind() == Kind.CTL
                        && result.getReason().startsWith("not supported")
                        && !List.of("auto", "bdd").contains(options.engine())
                || answer.length().isPresent() && options.bound().isPresent() && !isWithinBound(answer, options);
    }

    private static Optional<String> when(boolean faulty, String fault) {
        return faulty ? Optional.of(fault) : Optional.empty();
    }

    /** The default engines must give a variant the verdicts of the original. */
    Optional<Finding> variant(Known known) {
        Random random = random();
        Specimen swapped = Variation.SWAPPED_BRANCHES.apply(known.specimen(), random);
        boolean swaps = !swapped.equals(known.specimen()) && random.nextInt(4) > 0;
        Variation variation =
                swaps ? Variation.SWAPPED_BRANCHES : random.nextBoolean() ? Variation.RENAMING : Variation.DEAD_CODE;
        Specimen variant = swaps ? swapped : variation.apply(known.specimen(), random);
        count.accept("variants by " + variation);
        return guarded(() -> judge(Loader.load(variant.files(), PLAIN), known.truth(), PLAIN))
                .map(finding -> new Finding(variation + ": " + finding.kind(), finding.detail() + "\n" + variant));
    }

    /** Damaged text may be accepted, or refused at a place in its files. */
    Optional<Finding> parsers(Specimen damaged) {
        return guarded(() -> {
            List<Diagnostic> errors = Verifier.check(damaged.files(), PLAIN).stream()
                    .filter(Diagnostic::isError)
                    .toList();
            count.accept(errors.isEmpty() ? "damaged texts accepted" : "damaged texts refused");
            return errors.stream()
                    .filter(error -> error.source() == null
                            || damaged.files().stream()
                                    .noneMatch(file ->
                                            file.name().equals(error.source().file())
                                                    && error.source().end()
                                                            <= file.text().length()))
                    .findFirst()
                    .map(error -> new Finding("error without a place", error.toString()));
        });
    }

    static Optional<Finding> guarded(Supplier<Optional<Finding>> question) {
        try {
            return question.get();
        } catch (RuntimeException | AssertionError | StackOverflowError thrown) {
            return Optional.of(Finding.of(thrown));
        }
    }
}
