package org.tactus.graph.cursor;

/** The ways to move the time cursor. Each has its counterpart backwards. */
public enum Move {
    /** To the next instruction, even inside a call. */
    INTO,
    BACK_INTO,
    /** To the next instruction of this instance or of a caller. That passes over calls, and other instances' threads, but no task. */
    OVER,
    BACK_OVER,
    /** To the caller, or to the end of the step if no caller goes on in it. */
    OUT,
    BACK_OUT,
    /** To the same instruction in the next step, or to that step's end if it does not run there. It goes round a lasso. */
    NEXT_STEP,
    PREVIOUS_STEP,
    TO_VIOLATION,
    TO_START
}
