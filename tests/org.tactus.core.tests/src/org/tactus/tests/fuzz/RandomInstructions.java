package org.tactus.tests.fuzz;

import java.util.Random;

/** A program in IL, of rungs on a few flags, a small number, an array and one standard block. Its jumps go forwards. */
record RandomInstructions(Random random) {
    String program() {
        String block = pick("R_TRIG", "F_TRIG", "TON", "TOF", "TP", "CTD");
        StringBuilder text = new StringBuilder("""
            PROGRAM M
            VAR_INPUT a, b : BOOL; n : USINT(0..2); END_VAR
            VAR_OUTPUT p, q : BOOL; END_VAR
            VAR k : USINT(0..3); r : ARRAY[0..2] OF BOOL; t : %s; END_VAR
            %s
            """.formatted(block, Dialect.START));
        int rungs = random.nextInt(2, 7);
        for (int rung = 0; rung < rungs; rung++) {
            text.append("rung" + rung + ":\n");
            text.append(
                    switch (random.nextInt(8)) {
                        case 0 ->
                            condition() + pick("JMPC", "JMPCN") + " rung" + random.nextInt(rung + 1, rungs + 1) + "\n";
                        case 1 -> random.nextBoolean() ? call(block) : condition() + pick("RETC\n", "RETCN\n");
                        case 2 -> call(block);
                        case 3, 4 -> number() + pick("MOD 3\n", "MOD 4\n", "MOD 5\n") + "ST k\n";
                        default ->
                            condition() + pick("ST ", "ST ", "STN ", "S ", "R ")
                                    + pick("p", "q", "p", "q", "r[1]", "r[k]") + "\n";
                    });
        }
        return text + "rung" + rungs + ":\nEND_PROGRAM\n";
    }

    private String call(String block) {
        String arguments = switch (block) {
            case "R_TRIG", "F_TRIG" -> "CLK := " + flag();
            case "CTD" -> "CD := " + flag() + ", LD := " + pick("t.Q", "b OR t.Q") + ", PV := 2";
            default -> "IN := " + flag() + ", PT := " + pick("T#20ms", "T#25ms");
        };
        return "CAL t(" + arguments + ")\nLD t.Q\nST " + pick("p", "q") + "\n";
    }

    private String condition() {
        StringBuilder text = new StringBuilder(
                random.nextInt(4) == 0
                        ? number() + pick("EQ ", "NE ", "LT ", "GE ") + operand() + "\n"
                        : pick("LD ", "LDN ") + flag() + "\n");
        for (int more = random.nextInt(3); more > 0; more--) {
            text.append(pick("AND", "ANDN", "OR", "ORN", "XOR"));
            text.append(random.nextInt(5) == 0 ? "( " + flag() + "\nORN " + flag() + "\n)\n" : " " + flag() + "\n");
        }
        return text.toString();
    }

    private String number() {
        return "LD " + pick("k", "k", "n") + "\n" + pick("ADD ", "ADD ", "SUB ", "MUL ", "DIV ", "MOD ") + operand()
                + "\n";
    }

    private String operand() {
        return pick("n", "k", "1", "1", "2");
    }

    private String flag() {
        return pick("a", "b", "p", "q", "a", "p", "q", "r[n]", "r[0]");
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
