package org.tactus.tests.iec;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.tactus.tests.iec.Fixtures.program;
import static org.tactus.tests.iec.Projects.errors;
import static org.tactus.tests.iec.Projects.files;
import static org.tactus.tests.iec.Projects.verify;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tactus.model.SourceFile;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.model.result.Warning;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.SavedVerification;
import org.tactus.verifier.Verification;
import org.tactus.verifier.Verifier;

class UnknownBlocksTest {
    private static final Options DRIVE = Options.DEFAULT.withUnknown(List.of("drive"));
    private static final String USER =
            "PROGRAM p VAR_INPUT go : BOOL; END_VAR VAR d : Drive; run, lamp : BOOL; speed : INT; END_VAR d(enable := go, speed => speed); run := go AND d.ready; lamp := go; END_PROGRAM";
    private static final String HEAD =
            "FUNCTION_BLOCK Drive VAR_INPUT enable : BOOL; END_VAR VAR_OUTPUT ready : BOOL; speed : INT; END_VAR / ";

    @Test
    void aMissingBlockIsAnErrorThatSuggestsTheOption() {
        assertEquals(
                List.of(
                        "1:48 unknown-type: there is no type or function block named Drive; add its file, or give it free outputs with --unknown Drive"),
                errors(files(USER), Options.DEFAULT));
        assertEquals(List.of(), errors(files(USER), DRIVE));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                HEAD + "ready := FALSE; END_FUNCTION_BLOCK",
                HEAD + "_FBD_BODY / _NETWORKS : 1 / END_FUNCTION_BLOCK",
                HEAD + "ready := this^.x; END_FUNCTION_BLOCK",
                "FUNCTION_BLOCK Drive EXTENDS Axis END_FUNCTION_BLOCK"
            })
    void anyBlockGetsFreeOutputs(String drive) {
        assertEquals(Verdict.HOLDS, verify(DRIVE, "G (run -> go)", USER, drive).getVerdict());
        Result result = verify(DRIVE, "G !(run & speed = -77)", USER, drive);
        assertEquals(Verdict.VIOLATED, result.getVerdict());
        assertEquals(
                List.of("the counterexample may not be real, since it uses the free outputs of drive"),
                warnings(result));
    }

    @Test
    void aCounterexampleThatDoesNotUseThemIsNotDoubted() {
        Result result = verify(DRIVE, "G !lamp", USER);
        assertEquals(Verdict.VIOLATED, result.getVerdict());
        assertEquals(List.of(), warnings(result));
    }

    @ParameterizedTest
    @CsvSource({"EF run, UNKNOWN", "AG EF !run, UNKNOWN", "AG (run -> go), HOLDS", "AG EF lamp, HOLDS"})
    void thatSomeRunExistsIsNotProvedWithFreeOutputs(String formula, Verdict verdict) {
        assertEquals(verdict, verify(DRIVE, formula, USER).getVerdict());
    }

    @Test
    void eachCallInALoopChoosesAnew() {
        String user = program("i, n : INT;", "n := 0; FOR i := 1 TO 3 DO IF drive(i) THEN n := n + 1; END_IF END_FOR");
        Result result = verify(DRIVE, "G n != 2", user);
        assertEquals(Verdict.VIOLATED, result.getVerdict());
        assertEquals(1, warnings(result).size());
        assertEquals(Verdict.HOLDS, verify(DRIVE, "G n <= 3", user).getVerdict());
    }

    @ParameterizedTest
    @CsvSource({"io, VIOLATED", "direct@end, VIOLATED", "indirect@end, VIOLATED", "coil, VIOLATED", "other@end, HOLDS"})
    void whatElseTheBlockMayWriteIsFreeToo(String variable, Verdict verdict) {
        String drive = """
                VAR_GLOBAL direct, indirect, other : BOOL; END_VAR
                FUNCTION helper : BOOL indirect := TRUE; helper := TRUE; END_FUNCTION
                FUNCTION_BLOCK drive VAR_IN_OUT x : BOOL; END_VAR VAR other : BOOL; END_VAR
                    direct := helper(); %QX0.0 := other;
                END_FUNCTION_BLOCK""";
        String user = program(
                "d : drive; io : BOOL; coil AT %QX0.0 : BOOL;",
                "io := direct := indirect := other := coil := FALSE; d(x := io);");
        assertEquals(verdict, verify(DRIVE, "G !" + variable, drive, user).getVerdict());
    }

    @ParameterizedTest
    @CsvSource({"i := 9;, VIOLATED", "LD 9 / ST I, VIOLATED", "j := 9;, HOLDS", "'', HOLDS"})
    void aBlockMayWriteTheInputsThatItUses(String body, Verdict verdict) {
        String drive = "FUNCTION_BLOCK drive VAR_INPUT i, j : INT; END_VAR / " + body + " / END_FUNCTION_BLOCK";
        String user = program("d : drive; o : INT;", "d(i := 1); o := d.i;");
        assertEquals(verdict, verify(DRIVE, "G o = 1", drive, user).getVerdict());
    }

    @Test
    void anOutputThatIsComparedWithARealIsOne() {
        String user = program("d : Drive; q : BOOL;", "d(gain := 1.5); q := d.torque > 0.25 AND d.torque < 0.5;");
        assertEquals(Verdict.VIOLATED, verify(DRIVE, "G !q", user).getVerdict());
    }

    @ParameterizedTest
    @CsvSource({"horn, VIOLATED", "lamp, HOLDS"})
    void aGraphicalBodyInXmlMayWriteTheGlobalsThatItNames(String global, Verdict verdict) {
        SourceFile drive = new SourceFile("Drive.TcPOU", """
                <TcPlcObject><POU Name="Drive"><Declaration>FUNCTION_BLOCK Drive</Declaration>
                <Implementation><NWL><v n="Operand">"GVL.horn"</v></NWL></Implementation></POU></TcPlcObject>""");
        SourceFile user = files(
                        "VAR_GLOBAL horn, lamp : BOOL; END_VAR " + program("d : Drive;", "horn := lamp := FALSE; d();"))
                .get(0);
        Options options = DRIVE.withSpecs(List.of("G !" + global + "@end"));
        assertEquals(
                verdict,
                Verifier.verify(List.of(drive, user), options, Monitor.SILENT)
                        .report()
                        .getResults()
                        .get(0)
                        .getVerdict());
    }

    @Test
    void theGuessedInterfaceIsShown() {
        String user = program(
                "d : ARRAY [1..2] OF Drive; w : WORD; t : TIME;",
                "d[1](limit := 5); d[2].limit := w; IF d[1].error > 3 AND NOT d[1].busy THEN t := d[2].age + T#1s; END_IF");
        assertEquals(
                "the interface is guessed from its uses, with no in-outs; declare it if it is not FUNCTION_BLOCK Drive VAR_INPUT limit : WORD; END_VAR VAR_OUTPUT error : DINT; busy : BOOL; age : TIME; END_VAR END_FUNCTION_BLOCK",
                Verifier.check(files(user), DRIVE).get(0).message());
    }

    @Test
    void aSavedVerificationKeepsTheOption() throws IOException {
        Options options = DRIVE.withSpecs(List.of("G !run"));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new SavedVerification(files(USER), options, Verifier.verify(files(USER), options, Monitor.SILENT)).write(out);
        Verification read = SavedVerification.read(new ByteArrayInputStream(out.toByteArray()))
                .verification();
        assertEquals(
                1, read.replay(read.report().getResults().get(0).getTrace()).steps());
    }

    private static List<String> warnings(Result result) {
        return result.getWarnings().stream().map(Warning::getMessage).toList();
    }
}
