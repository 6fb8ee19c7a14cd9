package org.tactus.tests.iec;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.tactus.tests.iec.Fixtures.lowered;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.tactus.language.Semantics;
import org.tactus.model.SourceFile;

/** The lowering of random statements, against the meaning that they are generated with. */
class RandomStatementsTest {
    @Test
    void theLoweredProgramAgreesWithTheTree() {
        Random random = new Random(61131);
        RandomStatements statements = new RandomStatements(random);
        for (int round = 0; round < 150; round++) {
            RandomStatements.Code body = statements.block(3, false);
            String text = "PROGRAM p VAR_INPUT x, y : INT; END_VAR VAR a, b, c, i1, i2, i3 : INT; END_VAR\n"
                    + body.text() + "END_PROGRAM";
            Plc plc = new Plc(lowered(new SourceFile("a.st", text), Semantics.DEFAULT));
            Map<String, Integer> state = new HashMap<>();
            RandomStatements.READABLE.forEach(name -> state.put(name, 0));
            for (int cycle = 0; cycle < 12; cycle++) {
                state.put("x", random.nextInt(-4, 8));
                state.put("y", random.nextInt(-4, 8));
                plc.cycle("x=" + state.get("x"), "y=" + state.get("y"));
                body.run().apply(state);
                RandomStatements.READABLE.forEach(
                        name -> assertEquals(state.get(name), plc.value(name).intValue(), () -> name + " of " + text));
            }
        }
    }
}
