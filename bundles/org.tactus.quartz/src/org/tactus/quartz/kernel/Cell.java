package org.tactus.quartz.kernel;

import org.eclipse.jdt.annotation.Nullable;
import org.tactus.model.Span;
import org.tactus.model.support.Interval;

/** One scalar of a variable, in one incarnation. It has one value in each macro step. */
public final class Cell implements Node {
    /** Who writes a cell, and who may see it. */
    public enum Kind {
        INPUT,
        /** An input that makes a free choice for the program. */
        ORACLE,
        OUTPUT,
        LOCAL,
        /** True in a step that begins with control at a pause. */
        LOCATION,
        /** Made by the compiler. */
        HIDDEN
    }

    /** What the scalars of one variable share. An event falls back to its default where others keep their value. */
    public record Declaration(String name, Span source, Kind kind, boolean event) {}

    private final String name;
    private final Type.Scalar type;
    private final Declaration declaration;
    private final Cell original;

    public Cell(String name, Type.Scalar type, Declaration declaration) {
        this(name, type, declaration, null);
    }

    private Cell(String name, Type.Scalar type, Declaration declaration, @Nullable Cell original) {
        this.name = name;
        this.type = type;
        this.declaration = declaration;
        this.original = original == null ? this : original;
    }

    /** An event that is a whole variable. */
    public static Cell event(String name, Type.Scalar type, Span source, Kind kind) {
        return new Cell(name, type, new Declaration(name, source, kind, true));
    }

    /** The cell that a new entry into its scope makes. */
    public Cell reincarnate() {
        return new Cell(name, type, declaration, this);
    }

    public String name() {
        return name;
    }

    public Type.Scalar type() {
        return type;
    }

    public Declaration declaration() {
        return declaration;
    }

    public Kind kind() {
        return declaration.kind();
    }

    /** The incarnation that lives on from the step before. */
    public Cell original() {
        return original;
    }

    /** A store out of range is a fault, after which the run goes on, so only an input is sure to be in its range. */
    public Interval values() {
        Interval range = type.range();
        return kind() == Kind.INPUT || kind() == Kind.ORACLE ? range : Interval.ofWord(range.width(), range.isSigned());
    }

    @Override
    public String toString() {
        return name;
    }
}
