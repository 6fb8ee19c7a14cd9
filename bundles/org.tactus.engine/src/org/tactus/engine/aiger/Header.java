package org.tactus.engine.aiger;

/** The first line of an AIGER file. Its counts are checked against the length of the file. */
record Header(
        boolean binary,
        int variables,
        int inputs,
        int latches,
        int outputs,
        int gates,
        int bads,
        int constraints,
        int justice,
        int fairness) {
    /** A circuit of this size can be read within a heap of 512 MB. */
    static final int MAX_VARIABLES = 5_000_000;

    static final int MAX_PROPERTIES = 1_000_000;

    static Header read(Cursor cursor) {
        cursor.skip("\uFEFF");
        if (cursor.remaining() == 0) {
            throw cursor.error(0, "empty", "the file is empty");
        }
        boolean binary = cursor.skip("aig ");
        if (!binary && !cursor.skip("aag ")) {
            throw cursor.error(0, "syntax", "this is not an AIGER file: it starts with neither 'aag' nor 'aig'");
        }
        int start = cursor.offset();
        Header header = new Header(
                binary,
                cursor.number("the number of variables"),
                cursor.number("the number of inputs"),
                cursor.number("the number of latches"),
                cursor.number("the number of outputs"),
                cursor.number("the number of gates"),
                optionalCount(cursor),
                optionalCount(cursor),
                optionalCount(cursor),
                optionalCount(cursor));
        cursor.endOfLine();
        header.validate(cursor, start);
        return header;
    }

    /** How many items there are of the kind that a letter stands for in the symbol table, or -1 if for none. */
    int count(int letter) {
        return switch (letter) {
            case 'i' -> inputs;
            case 'l' -> latches;
            case 'o' -> outputs;
            case 'b' -> bads;
            case 'c' -> constraints;
            case 'j' -> justice;
            case 'f' -> fairness;
            default -> -1;
        };
    }

    private static int optionalCount(Cursor cursor) {
        return cursor.atNumber() ? cursor.number("a count in the header") : 0;
    }

    private void validate(Cursor cursor, int at) {
        if (variables > MAX_VARIABLES) {
            throw cursor.error(
                    at, "limit", "the header claims " + variables + " variables; the limit is " + MAX_VARIABLES);
        }
        long properties = (long) outputs + bads + constraints + justice + fairness;
        if (properties > MAX_PROPERTIES) {
            throw cursor.error(
                    at,
                    "limit",
                    "the header claims " + properties + " outputs, properties and constraints; the limit is "
                            + MAX_PROPERTIES);
        }
        long defined = (long) inputs + latches + gates;
        if (defined > variables || binary && defined != variables) {
            throw cursor.error(
                    at,
                    "header",
                    "the header claims " + variables + " variables, but " + defined + " inputs, latches and gates");
        }
        if (properties + (binary ? defined - inputs : defined) > cursor.remaining()) {
            throw cursor.error(at, "truncated", "the file ends too early: it is too short for what its header claims");
        }
    }
}
