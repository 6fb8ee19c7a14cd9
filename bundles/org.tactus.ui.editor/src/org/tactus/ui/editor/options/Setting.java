package org.tactus.ui.editor.options;

import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.ui.preferences.ScopedPreferenceStore;
import org.tactus.model.InputException;
import org.tactus.verifier.Abstraction;
import org.tactus.verifier.Guidance;
import org.tactus.verifier.Options;

/** An option of the verifier as the user sets it. Its value is text, and a blank one changes nothing. */
public enum Setting {
    ENGINE("Engine", "auto", "auto races the others. bmc finds faults, but proves nothing.", Options::withEngine),
    ABSTRACTION(
            "Abstraction",
            Options.DEFAULT.abstraction().toString(),
            "What refine keeps as ranges: the inputs, or all, with stored variables too.",
            Options::withAbstraction),
    GUIDANCE(
            "Guidance",
            Options.DEFAULT.guidance().toString(),
            "How much pdr uses control flow. It changes the speed, never a verdict.",
            Options::withGuidance),
    BOUND("Bound", "none", "Steps after the first, such as 20, or for LTL: exactly 20", Setting::bound),
    PREEMPTIONS(
            "Pre-emptions",
            String.valueOf(Options.DEFAULT.preemptions()),
            "At most so many in a run, for the engine interleave.",
            (o, text) -> o.withPreemptions(number(text))),
    LOOPBACK(
            "Loopback",
            "all",
            "Where a lasso closes: none, a step such as 3, a length such as -8.",
            Options::withLoopback),
    TIMEOUT("Timeout", "60s", "For each requirement, such as 90s or 5m.", Options::withTimeout),
    THREADS("Threads", "all cores", "How many engines may run at once.", (o, text) -> o.withThreads(number(text))),
    CHECKS(
            "Built-in checks",
            "default",
            "all adds overflow and dead-code. Or none, or a list: division,bounds",
            Options::withChecks),
    ACCUMULATOR(
            "Accumulator",
            "typed",
            "typed wraps each result at its operands' type; wide keeps 32 bits.",
            Options::withAccumulator),
    RESTARTS(
            "Warm restarts",
            "never",
            "Whether one may happen between cycles, keeping only RETAIN.",
            (o, text) -> o.withRestarts(!text.equals("never"))),
    UNIT("Unit", "from the .req file", "The program, block, function or module to verify.", Options::withUnit),
    CYCLE_TIME("Cycle time", "from the .req file", "Such as 10ms or 5ms..20ms.", Options::withCycleTime),
    INPUTS(
            "Freed variables",
            "none",
            "Names, with commas, that may take any value in each cycle or step.",
            (o, text) -> o.withInputs(List.of(text.split("\\s*,\\s*")))),
    UNKNOWN(
            "Unknown blocks",
            "none",
            "Names, with commas, of blocks that get free outputs in place of code.",
            (o, text) -> o.withUnknown(List.of(text.split("\\s*,\\s*"))));

    static final String NODE = "org.tactus.ui.verification";

    private final String label;
    private final String whenBlank;
    private final String help;
    private final BiFunction<Options, String, Options> effect;

    Setting(String label, String whenBlank, String help, BiFunction<Options, String, Options> effect) {
        this.label = label;
        this.whenBlank = whenBlank;
        this.help = help;
        this.effect = effect;
    }

    public static IPreferenceStore store() {
        return new ScopedPreferenceStore(InstanceScope.INSTANCE, NODE);
    }

    /** Of the preference, and of the attribute in a launch configuration. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String label() {
        return label;
    }

    public String whenBlank() {
        return whenBlank;
    }

    public String help() {
        return help;
    }

    /** All of its values, or none if the value is typed. */
    public List<String> choices() {
        return switch (this) {
            case ENGINE -> Options.ENGINES;
            case ABSTRACTION ->
                Stream.of(Abstraction.values()).map(Object::toString).toList();
            case GUIDANCE -> Stream.of(Guidance.values()).map(Object::toString).toList();
            case RESTARTS -> List.of("never", "any time");
            case ACCUMULATOR -> List.of("typed", "wide");
            default -> List.of();
        };
    }

    /** @throws InputException if the text is no value of this option */
    public Options applyTo(Options options, String text) {
        return text.isBlank() ? options : effect.apply(options, text.strip());
    }

    private static Options bound(Options options, String text) {
        String count = text.replaceFirst("(?i)^exactly\\s+", "");
        return options.withBound(number(count)).withExactBound(!count.equals(text));
    }

    private static int number(String text) {
        try {
            return Integer.parseInt(text);
        } catch (NumberFormatException e) {
            throw new InputException(null, "option", "'" + text + "' is not a whole number");
        }
    }
}
