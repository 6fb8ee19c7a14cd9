package org.tactus.verifier;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.tactus.model.Diagnostic;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;

/** A run that a user extends step by step, while its requirements are watched. Any thread may call. */
public interface Simulation {
    /**
     * An input, with the value that the next step will read.
     *
     * @param values what it may be, in words
     * @param choices all that it may be, if it is a flag or an enumeration
     * @param fixed whether there is no choice, as for a parameter of a run that has begun
     */
    record Input(String name, Value value, String values, List<String> choices, boolean fixed) {}

    /** What can be watched. */
    enum Kind {
        ASSUMPTION,
        REQUIREMENT,
        CHECK
    }

    /** How a run stands with something that is watched. */
    enum Standing {
        /** Not broken so far, which proves nothing. */
        KEPT,
        BROKEN,
        /** It is no invariant, so one run cannot say. */
        NOT_WATCHED,
        /** The run has left the assumptions that it rests on. */
        EXEMPT
    }

    /**
     * A requirement, an assumption, or a built-in check that has failed.
     *
     * @param step the step in which it became broken or exempt
     */
    record Watched(String name, String text, Optional<Span> source, Kind kind, Standing standing, OptionalInt step) {}

    /** The unit that runs. */
    String unit();

    /** What is doubtful in the files, though it does not stop the run. */
    List<Diagnostic> warnings();

    /** What a step is called, in lower case: a PLC has cycles. */
    String stepName();

    /** The steps taken so far. */
    int steps();

    /**
     * The inputs in the order of the source. The time that passes is one of them, and so is each free choice of the program.
     * A variable that an SMV model leaves open among a few values is one too, with those that it may take next.
     */
    List<Input> inputs();

    /**
     * Takes a literal, as a table of inputs does.
     *
     * @throws InputException if there is no such input or value, or it is fixed
     */
    void set(String input, String value);

    /**
     * Takes steps with the inputs as they are. Like the other ways to run, it stops early once something watched breaks, the
     * monitor cancels, or the run cannot go on. In an SMV model, the free choices change as far as its constraints need.
     *
     * @throws InputException if those constraints allow no further step
     */
    void run(int steps, Monitor monitor);

    /**
     * Takes steps on random inputs that keep to the assumptions. The same seed gives the same steps.
     *
     * @throws InputException if no such inputs are found
     */
    void runRandomly(int steps, long seed, Monitor monitor);

    /** Takes the further steps of the run that was forked, rewound or loaded, with the inputs that they had there. */
    void runRecorded(Monitor monitor);

    /** How many steps {@link #runRecorded} has left. */
    int recordedSteps();

    /**
     * Goes back to the cold start, with the rows of a table of inputs as the recorded steps.
     *
     * @throws InputException if the table is wrong, and nothing has changed then
     */
    void load(SourceFile table, Consumer<Diagnostic> warnings);

    /** Keeps only the first so many steps, and makes the inputs of the next one ready. */
    void rewind(int steps);

    /** Whether the last step had no result, or the run has reached its limit of a million steps. */
    boolean hasEnded();

    List<Watched> watched();

    /** The run so far, which later steps do not change. There is none before the first step. */
    Optional<Replay> replay();

    /** The run up to the step that broke something, which can then say why. */
    Optional<Replay> replay(Watched broken);
}
