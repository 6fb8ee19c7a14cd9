package org.tactus.iec.tree;

import org.tactus.model.program.Primitive;

/** The operators and standard functions, which are the same in IL and ST. */
public enum Builtin {
    ADD,
    SUB,
    MUL,
    DIV,
    MOD,
    ABS,
    AND,
    OR,
    XOR,
    NOT,
    SHL,
    SHR,
    ROL,
    ROR,
    EQ,
    NE,
    LT,
    LE,
    GT,
    GE,
    MIN,
    MAX,
    LIMIT,
    SEL,
    MUX,
    MOVE,
    CONVERT,
    FROM_BCD,
    TO_BCD,
    TRUNC,
    NEGATE,
    SQRT,
    EXPT,
    EXP,
    LN,
    LOG,
    SIN,
    COS,
    TAN,
    ASIN,
    ACOS,
    ATAN,
    ATAN2,
    LEN,
    CONCAT,
    LEFT,
    RIGHT,
    MID,
    INSERT,
    DELETE,
    REPLACE,
    FIND;

    /** What it is on reals or strings, if that is a single function of the model. */
    public Primitive primitive() {
        return switch (this) {
            case SUB -> Primitive.SUBTRACT;
            case MUL -> Primitive.MULTIPLY;
            case DIV -> Primitive.DIVIDE;
            case CONVERT -> Primitive.ROUND;
            default -> Primitive.valueOf(name());
        };
    }
}
