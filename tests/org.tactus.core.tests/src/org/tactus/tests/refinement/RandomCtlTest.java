package org.tactus.tests.refinement;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tactus.interpreter.flat.FlatProgram;
import org.tactus.model.program.Expression;
import org.tactus.model.requirement.Compound;
import org.tactus.model.requirement.Connective;
import org.tactus.model.requirement.Formula;
import org.tactus.model.result.Result;
import org.tactus.model.trace.Trace;
import org.tactus.tests.Formulas;
import org.tactus.tests.RandomProgram;
import org.tactus.verifier.Abstraction;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Verification;

/** CTL at each level and on BDDs against the fixpoints on the interpreter's steps, with and without dead ends. */
class RandomCtlTest {
    private static final int SEEDS = Integer.getInteger("seeds", 200);
    private static final List<Connective> UNARY = List.of(
            Connective.NOT,
            Connective.ALL_NEXT,
            Connective.ALL_FINALLY,
            Connective.ALL_GLOBALLY,
            Connective.EXISTS_NEXT,
            Connective.EXISTS_FINALLY,
            Connective.EXISTS_GLOBALLY);
    private static final List<Connective> BINARY = List.of(
            Connective.AND,
            Connective.OR,
            Connective.XOR,
            Connective.IFF,
            Connective.IMPLIES,
            Connective.ALL_UNTIL,
            Connective.EXISTS_UNTIL);

    @Test
    void everyVerdictIsThatOfTheKripkeStructure() {
        Map<String, Integer> seen = new TreeMap<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            RandomProgram random = new RandomProgram(seed, 2, false);
            Formula formula = temporalFormula(random, new Random(seed * 31L), 1 + seed % 3);
            Optional<Expression> assumed = seed % 4 == 0 ? Optional.of(random.condition()) : Optional.empty();
            KripkeStructure oracle = new KripkeStructure(new FlatProgram(random.program), assumed);
            if (oracle.hasFirstStep() && seed % 4 < 2) {
                Options symbolic = Options.DEFAULT.withEngine("bdd").withChecks("none");
                Verification verification = random.verify(
                        formula, assumed.map(Formulas::always).stream().toList(), symbolic);
                assertEquals(
                        oracle.decide(formula),
                        verification.report().getResults().get(0).getVerdict(),
                        "seed " + seed + ", bdd");
            }
            for (Abstraction level : oracle.hasFirstStep() ? List.of(Abstraction.values()) : List.<Abstraction>of()) {
                Options options = Options.DEFAULT
                        .withEngine("refine")
                        .withAbstraction(level)
                        .withChecks("none");
                Verification verification = random.verify(
                        formula, assumed.map(Formulas::always).stream().toList(), options);
                Result result = verification.report().getResults().get(0);
                assertEquals(oracle.decide(formula), result.getVerdict(), "seed " + seed + ", " + level);
                seen.merge(result.getVerdict().getLiteral(), 1, Integer::sum);
                for (Trace run : Stream.of(result.getTrace(), result.getWitness())
                        .filter(Objects::nonNull)
                        .toList()) {
                    assertEquals(
                            run.getSteps().size(),
                            verification
                                    .stateSpace(result, Monitor.SILENT)
                                    .path()
                                    .size());
                    seen.merge(run.getLoop() == null ? "finite" : "lasso", 1, Integer::sum);
                }
            }
        }
        assertTrue(
                Stream.of("holds", "violated", "finite", "lasso").allMatch(kind -> seen.get(kind) > 20),
                seen::toString);
    }

    /** One without a quantifier is no CTL formula, and speaks of finite runs. */
    private static Formula temporalFormula(RandomProgram program, Random random, int depth) {
        return Stream.generate(() -> formula(program, random, depth))
                .filter(RandomCtlTest::isTemporal)
                .findFirst()
                .orElseThrow();
    }

    private static boolean isTemporal(Formula formula) {
        return formula instanceof Compound compound
                && (compound.getConnective().name().contains("_")
                        || compound.getOperands().stream().anyMatch(RandomCtlTest::isTemporal));
    }

    private static Formula formula(RandomProgram program, Random random, int depth) {
        if (depth == 0) {
            return Formulas.atom(program.condition());
        } else if (random.nextInt(3) > 0) {
            return Formulas.compound(UNARY.get(random.nextInt(UNARY.size())), formula(program, random, depth - 1));
        }
        return Formulas.compound(
                BINARY.get(random.nextInt(BINARY.size())),
                formula(program, random, random.nextInt(depth)),
                formula(program, random, depth - 1));
    }
}
