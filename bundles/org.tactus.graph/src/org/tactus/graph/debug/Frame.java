package org.tactus.graph.debug;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tactus.model.Span;
import org.tactus.verifier.Stop;

/**
 * One level of a call stack.
 *
 * @param calls the calls that lead to it, outermost first
 * @param source where control is in it. A circuit has no source
 */
public record Frame(List<Stop.Call> calls, Optional<Span> source) {
    /** The frames around a statement, innermost first. */
    static List<Frame> stack(List<Stop.Call> calls, Span statement) {
        List<Frame> frames = new ArrayList<>(List.of(new Frame(calls, Optional.of(statement))));
        for (int depth = calls.size() - 1; depth >= 0; depth--) {
            frames.add(new Frame(
                    calls.subList(0, depth), Optional.of(calls.get(depth).source())));
        }
        return List.copyOf(frames);
    }

    /** The instance or function, or else the file of the unit. */
    public String name() {
        return calls.isEmpty() ? file() : calls.get(calls.size() - 1).name();
    }

    /** Such as "motor.il:27 in motor_a". */
    public String describe() {
        return file() + source.map(span -> ":" + span.line()).orElse("") + (calls.isEmpty() ? "" : " in " + name());
    }

    private String file() {
        return source.map(Span::fileName).orElse("circuit");
    }
}
