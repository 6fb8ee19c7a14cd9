package org.tactus.iec.tree;

import java.util.List;
import java.util.Optional;
import org.tactus.model.Span;

/**
 * A declared variable, or a member of a structure.
 *
 * @param initial those of its type and then its own, each laid over the ones before
 */
public record Field(
        String name,
        Span source,
        Kind kind,
        Access access,
        DataType type,
        List<Initial> initial,
        Optional<DirectAddress> address,
        Retention retention) {
    /** The section that declares it. */
    public enum Kind {
        INPUT,
        OUTPUT,
        IN_OUT,
        LOCAL,
        TEMP,
        /** One for all instances and calls, which keeps its value. */
        STAT,
        EXTERNAL,
        GLOBAL,
        /** The instance of a program that other units call or read by the program's name. */
        PROGRAM,
        /** A local that the user never sees. */
        PRIVATE,
        /** A result on its way, such as the accumulator. All instances of a block share it. */
        INTERMEDIATE
    }

    /** A read-only variable may still be changed from outside. */
    public enum Access {
        WRITABLE,
        READ_ONLY,
        CONSTANT
    }

    /** What a warm restart does to it. */
    public enum Retention {
        /** The same as to the instance or structure that has it. Without one, it starts anew. */
        INHERITED,
        RETAINED,
        VOLATILE;

        public static Retention of(List<String> qualifiers) {
            List<String> keys = qualifiers.stream().map(Members::key).toList();
            if (keys.contains("RETAIN") || keys.contains("PERSISTENT")) {
                return RETAINED;
            }
            return keys.contains("NON_RETAIN") ? VOLATILE : INHERITED;
        }
    }

    public Field(
            String name,
            Span source,
            Kind kind,
            Access access,
            DataType type,
            List<Initial> initial,
            Optional<DirectAddress> address) {
        this(name, source, kind, access, type, initial, address, Retention.INHERITED);
    }

    public Field with(Retention other) {
        return new Field(name, source, kind, access, type, initial, address, other);
    }

    public static Field of(String name, Span source, Kind kind, DataType type) {
        return new Field(name, source, kind, Access.WRITABLE, type, List.of(), Optional.empty());
    }

    /** Whether its address says where it is, as %IX0.0 does and %I* does not. */
    public boolean isPlaced() {
        return address.filter(DirectAddress::isComplete).isPresent();
    }

    /** Whether it has no name but its address. */
    public boolean isBareAddress() {
        return name.startsWith("%");
    }

    /** Whether each instance has its own. */
    public boolean isStored() {
        return kind != Kind.IN_OUT && kind != Kind.EXTERNAL && kind != Kind.STAT && !isPlaced();
    }

    public boolean isParameter() {
        return kind == Kind.INPUT || kind == Kind.IN_OUT;
    }
}
