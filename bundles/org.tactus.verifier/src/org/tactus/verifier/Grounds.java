package org.tactus.verifier;

import java.util.List;
import java.util.Map;
import org.tactus.model.result.Result;

/**
 * What a report was asked, and what its verdicts rest on. A <em>question</em> is a requirement's name, or a built-in check's
 * kind and claim, so it stays the same if lines move.
 *
 * @param questions all that the unit poses, in order
 * @param answered the question of each result. A shard has only some
 * @param words for a question, its formula in English
 * @param assumptions by name, each as it was written
 * @param evidence by question. A key that starts with @ is for what all verdicts need, such as that the loops end
 */
public record Grounds(
        List<String> questions,
        List<String> answered,
        Map<String, String> words,
        Map<String, String> assumptions,
        Map<String, Evidence> evidence) {
    public static final Grounds NONE = new Grounds(List.of(), List.of(), Map.of(), Map.of(), Map.of());

    /** Starts the key of evidence that a trigger can happen, or cannot. No verdict rests on that. */
    public static final String TRIGGER = "@trigger ";

    /** Of the result with this index. A verification that knows no questions goes by names. */
    public String questionOf(int index, Result result) {
        return index < answered.size() ? answered.get(index) : result.getName();
    }

    public Evidence evidenceFor(String question) {
        return evidence.getOrDefault(question, Evidence.NONE);
    }
}
