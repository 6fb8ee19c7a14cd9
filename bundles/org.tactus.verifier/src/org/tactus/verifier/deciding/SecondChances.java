package org.tactus.verifier.deciding;

import java.time.Duration;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tactus.model.requirement.Kind;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;

/** Tries induction again on the requirements that stayed undecided, once later ones are proved and can strengthen them. */
final class SecondChances {
    /** The portfolio has had its time already. */
    private static final Duration TIME_AFTER_A_RACE = Duration.ofSeconds(3);

    private final List<Result> results;
    private final Options options;
    private final Monitor monitor;
    private final Map<Integer, Verdicts.Question> questions = new LinkedHashMap<>();
    /** By the index of the result: how many requirements were proved when it was last tried. */
    private final Map<Integer, Long> provedThen = new HashMap<>();

    SecondChances(List<Result> results, Options options, Monitor monitor) {
        this.results = results;
        this.options = options;
        this.monitor = monitor;
    }

    /** Takes the question of the latest result, and says whether its verdict may still change. */
    boolean keep(Verdicts.Question question) {
        Result result = question.result();
        boolean open = List.of("auto", "induction").contains(options.engine())
                && !Shapes.of(options).isPrescribed()
                && !monitor.isCancelled()
                && isRequirement(result)
                && result.getEngine() != null
                && EnumSet.of(Verdict.BOUNDED, Verdict.UNKNOWN).contains(result.getVerdict());
        if (open) {
            questions.put(results.size() - 1, question);
            provedThen.put(results.size() - 1, proved());
        }
        return open;
    }

    /** Returns the final results of the questions that were kept. */
    List<Result> retry() {
        long before;
        do {
            before = proved();
            questions.forEach(this::retry);
        } while (proved() > before);
        return questions.keySet().stream().map(results::get).toList();
    }

    private void retry(int index, Verdicts.Question question) {
        Result old = results.get(index);
        if (old.getVerdict() == Verdict.HOLDS || Objects.equals(provedThen.put(index, proved()), proved())) {
            return;
        }
        Result fresh = Results.result(old.getName(), old.getKind(), old.getText(), old.getSource());
        fresh.setDescription(old.getDescription());
        boolean raced = options.engine().equals("auto");
        Search search = raced
                ? Search.brief(options.withEngine("induction"), TIME_AFTER_A_RACE, monitor)
                : new Search(options, monitor);
        Verdicts.ask(new Verdicts.Question(fresh, question.answer()), search, monitor);
        fresh.setSeconds(old.getSeconds() + fresh.getSeconds());
        if (fresh.getVerdict() == Verdict.HOLDS || !raced && fresh.getVerdict() == Verdict.BOUNDED) {
            results.set(index, fresh);
        }
    }

    private long proved() {
        return results.stream()
                .filter(result -> isRequirement(result) && result.getVerdict() == Verdict.HOLDS)
                .count();
    }

    private static boolean isRequirement(Result result) {
        return result.getKind() != Kind.CHECK;
    }
}
