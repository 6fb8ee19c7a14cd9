package org.tactus.verifier;

import java.math.BigInteger;
import java.time.Duration;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tactus.engine.Technique;
import org.tactus.language.Literals;
import org.tactus.model.InputException;
import org.tactus.model.program.Fault;

/**
 * How to verify or simulate. It is immutable: each {@code with} method gives a changed copy, and throws an
 * {@link InputException} for a value that makes no sense. The values are spelled as on the command line.
 */
public final class Options implements Cloneable {
    public static final Options DEFAULT = new Options();
    public static final List<String> ENGINES =
            List.of("auto", "refine", "bmc", "induction", "pdr", "bdd", "interleave");

    private static final int MOST_PREEMPTIONS = 1000;
    private static final Duration LONGEST_TIMEOUT = Duration.ofDays(365);

    private Optional<String> unit = Optional.empty();
    private Optional<CycleTime> cycleTime = Optional.empty();
    private List<String> specs = List.of();
    private List<String> inputs = List.of();
    private List<String> unknown = List.of();
    private boolean wideAccumulator;
    private boolean restarts;
    private String engine = "auto";
    private Abstraction abstraction = Abstraction.ALL;
    private Guidance guidance = Guidance.STATIC;
    private Set<String> without = Set.of();
    private OptionalInt bound = OptionalInt.empty();
    private int preemptions = 2;
    private boolean exactBound;

    private String loopback = "all";
    private Set<Fault> checks = Set.copyOf(EnumSet.complementOf(EnumSet.of(Fault.OVERFLOW)));
    private boolean deadCode;
    private Duration timeout = Duration.ofSeconds(60);
    private int threads = Runtime.getRuntime().availableProcessors();

    private Options() {}

    public Optional<String> unit() {
        return unit;
    }

    public Options withUnit(String name) {
        return with(copy -> copy.unit = Optional.of(name));
    }

    public Optional<CycleTime> cycleTime() {
        return cycleTime;
    }

    public Options withCycleTime(String text) {
        Optional<CycleTime> parsed = CycleTime.parse(text);
        require(
                parsed.isPresent(),
                "the cycle time '%s' is not a time of 1 ms or more, such as 10ms or 5ms..20ms",
                text);
        return with(copy -> copy.cycleTime = parsed);
    }

    /** Formulas to decide in place of the files' requirements and the built-in checks. */
    public List<String> specs() {
        return specs;
    }

    public Options withSpecs(List<String> formulas) {
        return with(copy -> copy.specs = List.copyOf(formulas));
    }

    /** Variables to free in every step. */
    public List<String> inputs() {
        return inputs;
    }

    public Options withInputs(List<String> names) {
        return with(copy -> copy.inputs = List.copyOf(names));
    }

    /** Blocks, functions and programs that get free outputs in place of their code. They need not be declared. */
    public List<String> unknown() {
        return unknown;
    }

    public Options withUnknown(List<String> blocks) {
        blocks.forEach(name -> require(name.matches("[A-Za-z_]\\w*"), "'%s' is not the name of a block", name));
        return with(copy -> copy.unknown = List.copyOf(blocks));
    }

    public boolean wideAccumulator() {
        return wideAccumulator;
    }

    public Options withAccumulator(String name) {
        boolean wide = oneOf("accumulator", name, List.of("typed", "wide")).equals("wide");
        return with(copy -> copy.wideAccumulator = wide);
    }

    /** Whether a warm restart, which keeps only the RETAIN variables, may happen between any two cycles. */
    public boolean restarts() {
        return restarts;
    }

    public Options withRestarts(boolean allowed) {
        return with(copy -> copy.restarts = allowed);
    }

    public String engine() {
        return engine;
    }

    public Options withEngine(String name) {
        return with(copy -> copy.engine = oneOf("engine", name, ENGINES));
    }

    public Abstraction abstraction() {
        return abstraction;
    }

    public Options withAbstraction(Abstraction level) {
        return with(copy -> copy.abstraction = level);
    }

    public Options withAbstraction(String name) {
        return withAbstraction(constant("abstraction", name, Abstraction.values()));
    }

    public Guidance guidance() {
        return guidance;
    }

    public Options withGuidance(Guidance mode) {
        return with(copy -> copy.guidance = mode);
    }

    public Options withGuidance(String name) {
        return withGuidance(constant("guidance", name, Guidance.values()));
    }

    /** The techniques that are switched off, which serves to measure them. */
    public Set<String> without() {
        return without;
    }

    /** Switches off one more, such as {@code cone-of-influence}. */
    public Options without(String technique) {
        Set<String> more = new HashSet<>(without);
        more.add(constant("technique", technique, Technique.values()).toString());
        return with(copy -> copy.without = Set.copyOf(more));
    }

    /** At most so many transitions, which is one step more. */
    public OptionalInt bound() {
        return bound;
    }

    public Options withBound(int transitions) {
        require(transitions >= 0, "the bound %s is negative", transitions);
        return with(copy -> copy.bound = OptionalInt.of(transitions));
    }

    /** At most so many in a run, for interleave. */
    public int preemptions() {
        return preemptions;
    }

    public Options withPreemptions(int most) {
        require(
                most >= 0 && most <= MOST_PREEMPTIONS,
                "the pre-emptions must be from 0 to " + MOST_PREEMPTIONS + ", not %s",
                most);
        return with(copy -> copy.preemptions = most);
    }

    /** Whether a counterexample to an LTL formula must have just as many transitions as the bound. */
    public boolean exactBound() {
        return exactBound;
    }

    public Options withExactBound(boolean exact) {
        return with(copy -> copy.exactBound = exact);
    }

    /** Where a counterexample to an LTL formula loops: all, none, a step from 0 on, or minus the length of the loop. */
    public String loopback() {
        return loopback;
    }

    /** Also takes NuSMV's * and X. */
    public Options withLoopback(String text) {
        String word = text.strip().toLowerCase(Locale.ROOT);
        require(
                word.matches("all|none|[*x]|-?\\d{1,9}"),
                "the loopback '%s' is not all, none, a step such as 3, or a length such as -8",
                text);
        String plain = switch (word) {
            case "all", "*" -> "all";
            case "none", "x" -> "none";
            default -> Integer.valueOf(word).toString();
        };
        return with(copy -> copy.loopback = plain);
    }

    public Set<Fault> checks() {
        return checks;
    }

    /** Whether each block of code is checked for a run that reaches it. Dead code takes a proof, so not with bmc or interleave. */
    public boolean checksDeadCode() {
        return !List.of("bmc", "interleave").contains(engine) && deadCode;
    }

    /** As {@link #withChecks} takes it. */
    public String checkList() {
        Stream<String> faults = Fault.VALUES.stream().filter(checks::contains).map(Fault::getLiteral);
        List<String> names = Stream.concat(faults, Stream.of("dead-code").filter(any -> deadCode))
                .toList();
        return names.isEmpty() ? "none" : String.join(",", names);
    }

    /** Takes default, all, none, or a list such as {@code division,overflow}. */
    public Options withChecks(String list) {
        List<String> names = Stream.concat(
                        Stream.of("default", "all", "none", "dead-code"),
                        Fault.VALUES.stream().map(Fault::getLiteral))
                .toList();
        Set<Fault> chosen = EnumSet.noneOf(Fault.class);
        for (String item : list.split(",", -1)) {
            String name = oneOf("check", item, names);
            chosen.addAll(
                    switch (name) {
                        case "default" -> DEFAULT.checks;
                        case "all" -> Fault.VALUES;
                        case "none", "dead-code" -> List.<Fault>of();
                        default -> List.of(Fault.get(name));
                    });
        }
        boolean dead = Stream.of(list.split(",")).anyMatch(item -> item.strip().matches("(?i)all|dead-code"));
        return with(copy -> {
            copy.checks = Set.copyOf(chosen);
            copy.deadCode = dead;
        });
    }

    /** For each requirement. */
    public Duration timeout() {
        return timeout;
    }

    public Options withTimeout(Duration limit) {
        require(!limit.isNegative() && !limit.isZero(), "the timeout must be more than %s", "0s");
        return with(copy -> copy.timeout = limit.compareTo(LONGEST_TIMEOUT) < 0 ? limit : LONGEST_TIMEOUT);
    }

    /** Takes a time such as {@code 60s} or {@code 2m30s}. A number alone counts seconds. */
    public Options withTimeout(String text) {
        Optional<BigInteger> time = Literals.duration(text).or(() -> Literals.duration(text + "s"));
        require(time.isPresent(), "the timeout '%s' is not a time such as 60s or 5m", text);
        BigInteger longest = BigInteger.valueOf(LONGEST_TIMEOUT.toMillis());
        return withTimeout(
                Duration.ofMillis(time.get().min(longest).max(BigInteger.ZERO).longValue()));
    }

    public int threads() {
        return threads;
    }

    public Options withThreads(int count) {
        require(count >= 1, "there must be at least 1 thread, not %s", count);
        return with(copy -> copy.threads = count);
    }

    private Options with(Consumer<Options> change) {
        try {
            Options copy = (Options) clone();
            change.accept(copy);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    private static <T> T constant(String what, String name, T[] values) {
        List<String> names = Stream.of(values).map(String::valueOf).toList();
        return values[names.indexOf(oneOf(what, name, names))];
    }

    private static String oneOf(String what, String name, List<String> names) {
        String folded = name.strip().toLowerCase(Locale.ROOT);
        require(names.contains(folded), "there is no " + what + " '%s'; choose from " + String.join(", ", names), name);
        return folded;
    }

    private static void require(boolean sound, String problem, Object value) {
        if (!sound) {
            throw new InputException(null, "option", problem.formatted(value));
        }
    }
}
