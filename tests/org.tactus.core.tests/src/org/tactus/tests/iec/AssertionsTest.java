package org.tactus.tests.iec;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tactus.language.editing.Edit;
import org.tactus.model.SourceFile;
import org.tactus.model.result.Verdict;
import org.tactus.tests.Verified;
import org.tactus.verifier.Options;
import org.tactus.verifier.editing.Editors;

class AssertionsTest {
    private static final String UNIT = """
            FUNCTION bump : BOOL VAR_IN_OUT k : INT; END_VAR k := k + 1; bump := TRUE; END_FUNCTION
            PROGRAM p VAR_INPUT a : BOOL; END_VAR VAR n, i : INT; END_VAR
            %s
            END_PROGRAM
            """;
    private static final Options P = Options.DEFAULT.withUnit("p");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{assert low: n < 3} IF a THEN n := n + 1; { ASSERT odd: n <> 2 } END_IF; CASE n OF 3: {assert (n = 3)} n := 0; END_CASE;",
                "{\tassert low: n < 3} IF a THEN n := n + 1; {\n  assert odd: n <> 2\n} END_IF; n := n MOD 3; {assert n >= 0}",
                "{assert low: n < 3}\nLD a\nRETCN\nLD n\nADD 1\nST n\n{assert odd: n <> 2}\nMOD 3\nend: {assert n >= 0} ST n"
            })
    void anAssertionSpeaksOfItsOwnPlaceInTheCycleAndLeavesTheCurrentResultAlone(String body) {
        Verified verified = Verified.of(UNIT.formatted(body), "", P);

        assertEquals(Verdict.HOLDS, verified.verdict("low"));
        assertEquals("1 2", verified.values("odd", "n"));
        assertEquals(Verdict.HOLDS, verified.verdict("assertion"));
    }

    @Test
    void oneThatCouldChangeTheProgramIsRefused() {
        assertEquals(
                "unit.il:3:9: error: an assertion can call only the standard functions",
                Verified.refusal(UNIT.formatted("{assert bump(n)}"), "", P).toString());
    }

    @Test
    void formattingKeepsItWhole() {
        SourceFile file =
                new SourceFile("p.st", "PROGRAM p\nVAR\n    n : INT;\nEND_VAR\n{assert  low : n<3 }\nEND_PROGRAM\n");

        String formatted = Edit.apply(
                file.text(), Editors.forFile(file.name()).format(file).orElseThrow());

        assertTrue(formatted.contains("\n    {assert low: n < 3}\n"), formatted);
    }
}
