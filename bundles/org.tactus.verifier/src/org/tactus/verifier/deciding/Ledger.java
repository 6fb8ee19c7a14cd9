package org.tactus.verifier.deciding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tactus.model.requirement.Assumption;
import org.tactus.model.requirement.Kind;
import org.tactus.model.requirement.Requirement;
import org.tactus.model.requirement.Specification;
import org.tactus.model.result.Result;
import org.tactus.verifier.Evidence;
import org.tactus.verifier.Grounds;
import org.tactus.verifier.evidence.English;
import org.tactus.verifier.evidence.Recall;

/** Works through a docket: names the questions, hands each its old evidence, and collects the new. */
final class Ledger {
    private final Docket docket;
    private final List<String> questions = new ArrayList<>();
    private final List<String> answered = new ArrayList<>();
    private List<Requirement> requirements = List.of();
    private List<Assumption> assumed = List.of();
    private String stepName = "";
    private final Map<String, Recall> recalls = new LinkedHashMap<>();

    Ledger(Docket docket) {
        this.docket = docket;
    }

    void describe(Specification specification, String step) {
        requirements = specification.getRequirements();
        assumed = specification.getAssumptions();
        stepName = step;
    }

    /** Those that the docket takes, each with its evidence. */
    List<Verdicts.Question> admit(List<Verdicts.Question> all) {
        List<Verdicts.Question> taken = new ArrayList<>();
        Map<String, Integer> namesakes = new HashMap<>();
        for (Verdicts.Question question : all) {
            String plain = withoutPosition(question.result());
            int number = namesakes.merge(plain, 1, Integer::sum);
            String key = number == 1 ? plain : plain + " #" + number;
            if (docket.takes().test(questions.size(), key)) {
                answered.add(key);
                taken.add(new Verdicts.Question(
                        question.result(),
                        (result, search) -> question.answer().accept(result, search.with(recall(key)))));
            }
            questions.add(key);
        }
        return taken;
    }

    private static String withoutPosition(Result result) {
        return result.getKind() == Kind.CHECK
                ? result.getName().replaceFirst("[@#].*", "") + ": "
                        + result.getText().replaceFirst("lines \\d+ to \\d+", "lines")
                : result.getName();
    }

    Recall recall(String question) {
        return recalls.computeIfAbsent(
                question,
                key -> new Recall(
                        docket.known().getOrDefault(key, Evidence.NONE), docket.purpose() != Docket.Purpose.RECHECK));
    }

    /** Only on demand, since a text report needs none of it. */
    Grounds grounds() {
        Map<String, String> words = new HashMap<>();
        requirements.forEach(
                each -> English.of(each, stepName).ifPresent(text -> words.putIfAbsent(each.getName(), text)));
        Map<String, String> assumptions = new LinkedHashMap<>();
        assumed.forEach(each -> assumptions.put(each.getName(), each.getText()));
        Map<String, Evidence> evidence = new LinkedHashMap<>();
        recalls.forEach((question, recall) -> evidence.put(question, recall.kept()));
        evidence.values().removeIf(Evidence::isEmpty);
        return new Grounds(questions, answered, words, assumptions, evidence);
    }
}
