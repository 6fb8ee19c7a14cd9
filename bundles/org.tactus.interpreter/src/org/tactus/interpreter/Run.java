package org.tactus.interpreter;

import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.trace.Step;
import org.tactus.model.trace.Trace;

/** A trace that can be entered at any step. It goes on from the nearest snapshot of its {@link Recording}. */
public final class Run {
    private final FlatProgram program;
    private final Trace trace;
    private final Recording recording;
    private final Interpreter interpreter;
    private int stepsRun;

    /** For going through it once or twice. */
    public Run(FlatProgram program, Trace trace) {
        this(program, trace, new Recording(trace.getSteps().size(), 0));
    }

    private Run(FlatProgram program, Trace trace, Recording recording) {
        this.program = program;
        this.trace = trace;
        this.recording = recording;
        interpreter = new Interpreter(program);
        recording.keep(0, interpreter);
    }

    /** For going to and fro. It runs the trace now, and notes what each step changes, so the trace must stay as it is. */
    public static Run recorded(FlatProgram program, Trace trace) {
        Run run = new Run(program, trace, new Recording(trace.getSteps().size(), Recording.MOST_CHANGES));
        run.advanceTo(run.length());
        return run;
    }

    /** The same run with a state of its own, for another thread. */
    public Run another() {
        return new Run(program, trace, recording);
    }

    public FlatProgram program() {
        return program;
    }

    public Trace trace() {
        return trace;
    }

    public int length() {
        return trace.getSteps().size();
    }

    /** The variables as the last step left them, or as they are now while an observer is called. */
    public Interpreter state() {
        return interpreter;
    }

    /** Runs this step in its place in the trace. Going through the steps in order runs each once. */
    public StepResult play(int step, Observer observer) {
        advanceTo(step);
        return playNext(observer);
    }

    /** The variables at the end of the step, which need not run again. */
    public Interpreter after(int step) {
        advanceTo(step + 1);
        interpreter.resample(trace.getSteps().get(step).getInputs());
        return interpreter;
    }

    private void advanceTo(int steps) {
        int nearest = recording.nearest(steps);
        if (stepsRun > steps || stepsRun < nearest) {
            interpreter.restore(recording.snapshot(nearest));
            stepsRun = nearest;
        }
        while (stepsRun < steps) {
            if (recording.repeat(stepsRun, interpreter)) {
                stepsRun++;
            } else {
                playNext(Observer.NONE);
            }
        }
    }

    private StepResult playNext(Observer observer) {
        Step step = trace.getSteps().get(stepsRun++);
        StepResult result = interpreter.step(step.getInputs(), step.getChoices(), observer);
        recording.keep(stepsRun, interpreter);
        return result;
    }
}
