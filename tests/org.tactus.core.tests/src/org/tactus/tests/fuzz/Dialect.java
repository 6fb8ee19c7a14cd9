package org.tactus.tests.fuzz;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tactus.tests.iec.RandomStatements;
import org.tactus.tests.quartz.oracle.RandomModule;
import org.tactus.tests.smv.RandomModel;

/** The languages of the campaign. Each makes programs with few states, and an invariant, an LTL and a CTL formula about them. */
enum Dialect {
    IL("il", "a|b|n|p|q|k|r|t", "VAR idle : USINT; END_VAR\nLD TRUE\nJMPC alive\nLDN p\nST p\nalive: LD k\nST idle\n") {
        @Override
        Specimen generate(Random random) {
            List<String> atoms = List.of("a", "p", "q", "(k = 0)", "(k < 2)", "(k = n)", "r[1]", "!p", "!q");
            String heading = "verify M cycle %s;\n%s"
                    .formatted(
                            random.nextInt(4) == 0 ? "10ms..11ms" : "10ms",
                            random.nextInt(4) == 0 ? "assume apart: G !(a & b);\n" : "");
            return new Specimen(this, new RandomInstructions(random).program(), heading + required(random, atoms));
        }
    },
    ST("st", "a|b|c|x|y|i1|i2", "VAR idle : SINT; END_VAR\nIF x > 100 THEN a := 1; END_IF;\nidle := b;\n") {
        @Override
        Specimen generate(Random random) {
            String body = new RandomStatements(random)
                    .text(random.nextInt(32) == 0 ? 2 : 1)
                    .replaceAll("\\b([abc]) := (.*?);", "$1 := ($2) MOD 3;")
                    .replaceAll(" (ELSIF|ELSE|END_)", "\n$1");
            String program = """
                PROGRAM M
                VAR_INPUT x : SINT(-1..1); y : SINT(1..2); END_VAR
                VAR a : SINT := 1; b : SINT(-1..2); c : SINT; END_VAR
                VAR_TEMP i1, i2, i3 : SINT; END_VAR
                %s
                %sEND_PROGRAM
                """.formatted(START, body);
            List<String> atoms = List.of(
                    "(a = 1)", "(b = 0)", "(c = 0)", "(a < b)", "(b != c)", "(c >= 0)", "(x = 0)", "(a + c < 2)");
            return new Specimen(this, program, required(random, atoms));
        }
    },
    QUARTZ("qrz", "a|b|n|x|y|z|m|k|e|[pv]\\d+", "{ bool idle; if(a & !a) { emit(x); } idle = b; }\n") {
        @Override
        Specimen generate(Random random) {
            List<String> atoms = List.of("a", "x", "y", "z", "m", "!x", "!y", "(k = 0)", "(e < 2)");
            String module = RandomModule.text(random.nextLong()).replaceFirst("\\{\n", "{\n" + START + "\n");
            return new Specimen(this, module, required(random, atoms));
        }
    },
    SMV("smv", "a|b-1|c|i", "VAR idle : boolean; ASSIGN init(idle) := FALSE; next(idle) := !idle & a = a;\n") {
        @Override
        Specimen generate(Random random) {
            RandomModel model = new RandomModel(random);
            RandomClaims claims = new RandomClaims(random, model::condition);
            String added = "--" + START + "\n" + (random.nextInt(3) == 0 ? "JUSTICE " + model.condition() + "\n" : "")
                    + "LTLSPEC " + claims.linear() + "\nCTLSPEC " + claims.branching() + "\nINVARSPEC";
            return new Specimen(this, model.text().replace("INVARSPEC", added), "");
        }
    };

    /** A comment that marks where code can be added. */
    static final String START = "// start";

    final String extension;
    private final Pattern names;
    private final String deadCode;

    Dialect(String extension, String names, String deadCode) {
        this.extension = extension;
        this.names = Pattern.compile("(?<![\\w#])(" + names + ")(?![\\w#])");
        this.deadCode = deadCode;
    }

    abstract Specimen generate(Random random);

    /** With names that sort the other way round. */
    String renamed(String text) {
        return names.matcher(text)
                .replaceAll(name -> "w" + (char) ('a' + 'z' - name.group().charAt(0)) + "_" + name.group());
    }

    /** With a variable that nothing reads and, in a program, a statement that never runs. */
    String withDeadCode(String program) {
        return program.replaceFirst(START + "\n", Matcher.quoteReplacement("\n" + deadCode));
    }

    private static String required(Random random, List<String> atoms) {
        Supplier<String> atom = () -> atoms.get(random.nextInt(atoms.size()));
        RandomClaims claims = new RandomClaims(random, atom);
        return "require invariant: G (%s | %s);\nrequire linear: initially %s;\nrequire branching: initially %s;\n"
                .formatted(atom.get(), atom.get(), claims.linear(), claims.branching());
    }
}
