package org.tactus.report.stored;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tactus.model.requirement.Kind;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.report.JsonReport;
import org.tactus.verifier.Findings;
import org.tactus.verifier.Grounds;

/** Evidence can pass for another claim than the one that a report makes. This says how the two differ. */
final class Discrepancy {
    private Discrepancy() {}

    /** Only for sources that are as they were, since a new comment or line number changes no claim. */
    static Optional<String> inWording(StoredReport.Answer answer, Result now, Findings.Unit today) {
        Result then = answer.result();
        boolean same = then.getName().equals(now.getName())
                && then.getKind() == now.getKind()
                && then.getText().equals(now.getText())
                && Objects.equals(then.getDescription(), now.getDescription())
                && answer.words()
                        .equals(Optional.ofNullable(
                                today.verification().grounds().words().get(answer.question())));
        return Optional.of("the report does not word it as the sources do").filter(any -> !same);
    }

    static Optional<String> inClaim(
            StoredReport.Answer answer, StoredReport.Unit unit, Result now, Findings.Unit today) {
        Result then = answer.result();
        Grounds grounds = today.verification().grounds();
        if (then.getKind() != Kind.CHECK && !then.getText().equals(now.getText())) {
            return Optional.of("it now reads " + now.getText());
        } else if (!Objects.equals(
                unit.head().getCycleTime(), today.verification().report().getCycleTime())) {
            return Optional.of("the cycle time has changed");
        } else if (!Objects.equals(then.getWaiver(), then.getVerdict() == Verdict.HOLDS ? null : now.getWaiver())) {
            return Optional.of("the report does not waive it as the sources do");
        }
        Set<String> free = Set.copyOf(today.verification().report().getInputs());
        Optional<String> tied = unit.head().getInputs().stream()
                .filter(input -> !free.contains(input))
                .findFirst();
        if (tied.isPresent() && then.getVerdict() == Verdict.HOLDS) {
            return Optional.of("the report has it hold for any " + tied.get() + ", which is no longer a free input");
        }
        // A result that was cancelled lists none.
        boolean listed = then.getVerdict() != Verdict.UNKNOWN && now.getEngine() != null;
        Optional<String> assumption = Stream.concat(now.getAssumptions().stream(), then.getAssumptions().stream())
                .filter(name -> listed
                                && now.getAssumptions().contains(name)
                                        != then.getAssumptions().contains(name)
                        || !Objects.equals(
                                unit.assumptions().get(name),
                                grounds.assumptions().get(name)))
                .findFirst();
        if (assumption.isPresent()) {
            return Optional.of("the assumption " + assumption.get() + " is not as it was");
        }
        boolean deviates = then.getTrace() != null
                && now.getTrace() != null
                && !agree(
                        answer.json().getAsJsonObject("trace").get("steps"),
                        JsonParser.parseString(JsonReport.stepsOf(today.verification(), now.getTrace())));
        return Optional.of("its run still violates it, but not with the values that the report shows")
                .filter(any -> deviates);
    }

    /** On the variables that both show. */
    private static boolean agree(JsonElement then, JsonElement now) {
        if (then instanceof JsonObject before && now instanceof JsonObject after) {
            return before.keySet().stream()
                    .filter(after::has)
                    .allMatch(name -> before.get(name).equals(after.get(name)));
        }
        int steps = now.isJsonArray() ? now.getAsJsonArray().size() : -1;
        return Objects.nonNull(then)
                && then.isJsonArray()
                && then.getAsJsonArray().size() == steps
                && IntStream.range(0, steps)
                        .allMatch(step -> agree(
                                then.getAsJsonArray().get(step),
                                now.getAsJsonArray().get(step)));
    }
}
