package org.tactus.verifier.deciding;

import java.util.Map;
import java.util.TreeMap;
import org.eclipse.jdt.annotation.Nullable;
import org.tactus.engine.Outcome;
import org.tactus.engine.portfolio.Decision;
import org.tactus.model.Span;
import org.tactus.model.requirement.Kind;
import org.tactus.model.result.Counter;
import org.tactus.model.result.Result;
import org.tactus.model.result.ResultFactory;
import org.tactus.model.result.Verdict;
import org.tactus.model.result.Warning;

/** Makes a result, and writes its verdict, statistics and warnings into it. */
final class Results {
    static final String OUT_OF_MEMORY = "out of memory";

    private Results() {}

    static Result result(String name, Kind kind, String text, @Nullable Span source) {
        Result result = ResultFactory.eINSTANCE.createResult();
        result.setName(name);
        result.setKind(kind);
        result.setText(text);
        result.setSource(source);
        return result;
    }

    /** The portfolio has checked the evidence of whatever it decides, but for a trace, which the caller must replay. */
    static void record(Result result, Decision decision, Search search) {
        Outcome outcome = decision.outcome();
        if (outcome instanceof Outcome.NoFairRun none) {
            result.setVerdict(Verdict.HOLDS);
            result.setChecked(none.checked());
        } else if (outcome instanceof Outcome.Proved || outcome instanceof Outcome.Counterexample) {
            result.setVerdict(outcome instanceof Outcome.Proved ? Verdict.HOLDS : Verdict.VIOLATED);
            result.setChecked(true);
        } else {
            result.setVerdict(outcome instanceof Outcome.Bounded ? Verdict.BOUNDED : Verdict.UNKNOWN);
            String advice = decision.exploration()
                    .filter(space -> outcome instanceof Outcome.Stopped || outcome instanceof Outcome.OutOfMemory)
                    .map(search.shortfall()::advice)
                    .orElse("");
            result.setReason(search.shortfall().whyUndecided(outcome) + advice);
        }
        credit(result, decision.engine(), decision.counters());
    }

    static void credit(Result result, String engine, Map<String, Long> counters) {
        result.setEngine(engine);
        new TreeMap<>(counters).forEach((name, value) -> {
            Counter counter = ResultFactory.eINSTANCE.createCounter();
            counter.setName(name);
            counter.setValue(value);
            result.getCounters().add(counter);
        });
    }

    static void unknown(Result result, String reason) {
        result.setVerdict(Verdict.UNKNOWN);
        result.setChecked(false);
        result.setReason(reason);
    }

    static void bounded(Result result, String reason) {
        result.setVerdict(Verdict.BOUNDED);
        result.setChecked(false);
        result.setReason(reason);
    }

    static Warning warn(Result result, String message) {
        Warning warning = ResultFactory.eINSTANCE.createWarning();
        warning.setMessage(message);
        result.getWarnings().add(warning);
        return warning;
    }
}
