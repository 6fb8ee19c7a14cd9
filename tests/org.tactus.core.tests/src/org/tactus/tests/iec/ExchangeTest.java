package org.tactus.tests.iec;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.tests.cli.Workplace;
import org.tactus.verifier.Monitor;
import org.tactus.verifier.Options;
import org.tactus.verifier.Verifier;
import org.tactus.verifier.editing.Import;

/** PLCopen XML and TwinCAT's files, through the command line. */
class ExchangeTest {
    private static final String PROJECT = """
            <?xml version="1.0" encoding="utf-8"?>
            <project xmlns="http://www.plcopen.org/xml/tc6_0201" xmlns:xhtml="http://www.w3.org/1999/xhtml">
              <fileHeader creationDateTime="the day before yesterday"/> <!-- <pou name="ghost"> -->
              <types><dataTypes>
                <dataType name="Mode"><baseType><enum><values><value name="Off"/><value name="On" value="5"/></values></enum></baseType></dataType>
                <dataType name="Limits"><baseType><struct>
                  <variable name="marks"><type><array><dimension lower="1" upper="3"/><baseType><INT/></baseType></array></type></variable>
                  <variable name="mode"><type><derived name="Mode"/></type></variable>
                </struct></baseType></dataType>
              </dataTypes><pous>
                <pou name="gauge" pouType="program"><interface>
                  <inputVars><variable name="level" address="%%IW0"><type><INT/></type>
                    <documentation><xhtml:p>in mm
                      *) &#x1F4A7; </xhtml:p></documentation></variable></inputVars>
                  <outputVars retain="true"><variable name="low"><type><BOOL/></type></variable></outputVars>
                  <localVars constant="true"><variable name="limits"><type><derived name="Limits"/></type><initialValue><structValue>
                    <value member="marks"><arrayValue><value repetitionValue="2"><simpleValue value="4"/></value><value><simpleValue value="9"/></value></arrayValue></value>
                    <value member="mode"><simpleValue value="On"/></value>
                  </structValue></initialValue></variable></localVars>
                </interface>
                <body>%s</body></pou>
              </pous></types>
              <instances><configurations><configuration name="plant"><resource name="cpu">
                <task name="fast" interval="PT0.02S" priority="1"><pouInstance name="main" typeName="gauge"/></task>
              </resource></configuration></configurations></instances>
            </project>
            """;
    private static final String MEANING = "G (low <-> level < 13)";

    @TempDir
    private Path folder = Path.of("");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<ST><xhtml:p><![CDATA[low := level < limits.marks[2] + limits.marks[3] AND limits.mode = On; // end]]></xhtml:p></ST>",
                "<ST><xhtml xmlns='http://www.w3.org/1999/xhtml'>low := level &lt; 13 &amp; TRUE;</xhtml></ST>",
                "<ST>low := <!-- 12 -->level &#60; 13;</ST>",
                "<IL><xhtml:p>LD level</xhtml:p><xhtml:p>LT 13<xhtml:br/>ST low</xhtml:p></IL>",
                "<ST>low := TRUE;</ST></body><body><ST>low := low AND 13 > level;</ST>"
            })
    void aBodyMeansTheSameHoweverItIsSaved(String body) throws IOException {
        for (String lineEnd : List.of("\n", "\r\n")) {
            Workplace place = new Workplace(folder)
                    .with("plc.xml", "\uFEFF" + PROJECT.formatted(body).replace("\n", lineEnd));

            Workplace.Answer answer = place.run("verify", "plc.xml", "--unit", "gauge", "--spec", MEANING);

            assertEquals(0, answer.status(), answer::toString);
            assertTrue(answer.out().startsWith("gauge, cycle time 20ms"), answer::out);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <ST>low := 1 &lt; 2 &amp; lvel &gt; 0;</ST>                           | 21:37: error: lvel is not declared
            <ST><![CDATA[low := 1 < 2]]> AND <![CDATA[lvel;]]></ST>               | 21:53: error: lvel is not declared
            <ST>low := TRUE;</IL>                                                 | error: this is no well-formed XML
            <FBD><block/></FBD>                                                   | 21:11: error: gauge has a body in FBD
            <ST><xhtml/></ST><addData><data name="cfc"><CFC/></data></addData>    | error: gauge has a body in CFC
            <ST>;</ST></body><addData><Method name="FB_init"/></addData><body><ST/> | error: gauge has the METHOD FB_init
            """)
    void anErrorPointsIntoTheXml(String body, String error) throws IOException {
        Workplace.Answer answer = new Workplace(folder)
                .with("plc.xml", PROJECT.formatted(body))
                .run("verify", "plc.xml", "--spec", "G !main.low");

        assertEquals(2, answer.status());
        assertTrue(answer.err().contains(error), answer::err);
    }

    @Test
    void aGraphicalBodyIsAWarningForCheckAndStaysRefusedAfterAnImport() throws IOException {
        String xml = PROJECT.formatted("<LD/>");
        Workplace.Answer checked = new Workplace(folder).with("plc.xml", xml).run("check", "plc.xml");
        assertEquals(0, checked.status(), checked::toString);
        assertTrue(checked.err().contains("warning: gauge has a body in LD"), checked::err);

        List<SourceFile> imported =
                Import.of(folder.resolve("plc.xml").toString()).files();

        assertEquals(
                List.of("gauge.st", "Mode.st", "Limits.st", "plant.st"),
                imported.stream().map(SourceFile::name).toList());
        InputException refusal =
                assertThrows(InputException.class, () -> Verifier.verify(imported, Options.DEFAULT, Monitor.SILENT));
        assertTrue(refusal.getMessage().contains("gauge has a body in LD"), refusal::getMessage);
    }

    @Test
    void eachSectionOfAListKeepsItsOwnQualifiers() throws IOException {
        String most = "<variable name='most'><type><INT/></type></variable>";
        String start = "<variable name='start'><type><BOOL/></type></variable>";
        String list = """
                <globalVars name='GVL' constant='true'>%1$s%2$s<addData><data><MixedAttrsVarList>
                  <globalVars name='GVL' constant='true'>%1$s</globalVars><globalVars name='GVL'>%2$s</globalVars>
                </MixedAttrsVarList></data></addData></globalVars></resource>""".formatted(most, start);
        Workplace place = new Workplace(folder)
                .with(
                        "plc.xml",
                        PROJECT.formatted("<ST>low := GVL.start AND GVL.most = 0;</ST>")
                                .replace("</resource>", list));

        Workplace.Answer answer =
                place.run("verify", "plc.xml", "--unit", "gauge", "--spec", "G (low <-> start)", "--spec", "G !low");

        assertTrue(answer.out().matches("(?s).*holds +spec1.*violated +spec2.*"), answer::toString);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Cyclic       | plant, cycle time 20ms
            Freewheeling | needs a bounded cycle time
            Event        | needs a least distance
            """)
    void onlyACyclicTaskKeepsItsInterval(String kind, String words) throws IOException {
        String settings = "<addData><data><TaskSettings KindOfTask='" + kind + "'/></data></addData></task>";

        Workplace.Answer answer = new Workplace(folder)
                .with("plc.xml", PROJECT.formatted("<ST>low := TRUE;</ST>").replace("</task>", settings))
                .run("verify", "plc.xml", "--spec", "whenever main.low then main.low within 40ms");

        assertTrue((answer.out() + answer.err()).contains(words), answer::toString);
    }

    @Test
    void aStructureWithABaseIsRefusedByName() throws IOException {
        String base =
                "</struct></baseType><addData><data><Inheritance><Extends>Base</Extends></Inheritance></data></addData>";

        Workplace.Answer answer = new Workplace(folder)
                .with(
                        "plc.xml",
                        PROJECT.formatted("<ST>low := limits.mode = On;</ST>").replace("</struct></baseType>", base))
                .run("verify", "plc.xml", "--spec", "G main.low");

        assertEquals(2, answer.status());
        assertTrue(answer.err().contains("EXTENDS is not supported"), answer::err);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (Fault := -1, Idle := 0)         | true
            (Fault := -1, Idle := 0) := Idle | false
            (Idle := 0, Fault := -1)         | false
            (Fault := 1, Idle := 2)          | false
            """)
    void anEnumerationThatVendorsStartElsewhereIsWarnedOf(String type, boolean warned) throws IOException {
        Workplace.Answer answer = new Workplace(folder)
                .with("state.st", "TYPE State : " + type + "; END_TYPE")
                .run("check", "state.st");

        assertEquals(0, answer.status(), answer::toString);
        assertEquals(warned, answer.err().contains("but as Idle in CODESYS"), answer::err);
    }

    @Test
    void anImportRemembersWhatAGraphicalBodyMayWrite() throws IOException {
        Workplace place = new Workplace(folder).with("plc.xml", """
                        <project><pou name="Drive" pouType="functionBlock"><body><FBD><block typeName="Flash"/>
                        <outVariable><expression>GVL.horn</expression><expression>other</expression></outVariable></FBD></body></pou></project>""").with("main.st", """
                        VAR_GLOBAL horn, light, lamp : BOOL; END_VAR
                        FUNCTION Flash : BOOL light := TRUE; END_FUNCTION
                        PROGRAM Main VAR d : Drive; END_VAR horn := light := lamp := FALSE; d(); END_PROGRAM""");
        place.with(
                        "Drive.st",
                        Import.of(folder.resolve("plc.xml").toString())
                                .files()
                                .get(0)
                                .text())
                .with(
                        "main.req",
                        "verify Main; require a: never horn@end; require b: never light@end; require c: never lamp@end;");

        Workplace.Answer answer = place.run("verify", "main.st", "Drive.st", "--unknown", "Drive");

        assertTrue(answer.out().matches("(?s).*violated +a .*violated +b .*holds +c .*"), answer::toString);
    }

    @Test
    void anEntityCannotReadAnotherFile() throws IOException {
        Workplace place = new Workplace(folder).with("other.txt", "low := TRUE;");
        String doctype = "<!DOCTYPE project [<!ENTITY other SYSTEM '"
                + folder.resolve("other.txt").toUri() + "'>]>\n<project ";

        Workplace.Answer answer = place.with(
                        "plc.xml", PROJECT.formatted("<ST>&other;</ST>").replace("<project ", doctype))
                .run("check", "plc.xml");

        assertEquals(2, answer.status());
        assertTrue(answer.err().matches("plc.xml:2:\\d+: error: .*a DOCTYPE is not allowed\n"), answer::err);
    }

    @Test
    void aTwinCatProjectIsVerifiedWithItsQualifiedGlobals() throws IOException {
        Workplace place = new Workplace(folder)
                .with("E_State.TcDUT", """
                        <TcPlcObject><DUT Name="E_State"><Declaration><![CDATA[{attribute 'strict'}
                        TYPE E_State : (Idle := 0, Busy); END_TYPE]]></Declaration></DUT></TcPlcObject>""")
                .with("GVL.TcGVL", """
                        <TcPlcObject><GVL Name="GVL"><Declaration><![CDATA[{attribute 'qualified_only'}
                        VAR_GLOBAL CONSTANT most : INT := 3; END_VAR]]></Declaration></GVL></TcPlcObject>""")
                .with("MAIN.TcPOU", """
                        <?xml version="1.0" encoding="utf-8"?>
                        <TcPlcObject Version="1.1.0.1">
                          <POU Name="MAIN" Id="{0}">
                            <Declaration><![CDATA[(* no FUNCTION *) PROGRAM MAIN
                        VAR most : INT; state : E_State; END_VAR]]></Declaration>
                            <Implementation><ST><![CDATA[most := most + 1;
                        IF most = GVL.most THEN state := E_State.Busy; END_IF]]></ST></Implementation>
                          </POU>
                        </TcPlcObject>""");

        Workplace.Answer answer = place.run("verify", folder.toString(), "--spec", "G (state = Idle)");

        assertEquals(1, answer.status(), answer::toString);
        assertTrue(answer.out().contains("is violated in cycle 3"), answer::out);
        assertTrue(answer.out().contains("at MAIN.TcPOU:7:25"), answer::out);
    }
}
