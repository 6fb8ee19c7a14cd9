package org.tactus.tests.iec;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tactus.tests.cli.Workplace;

class VendorFilesTest {
    private static final String EXPORT = """
            (* @NESTEDCOMMENTS := 'No' *)
            (* @PATH := '\\/Plant' *)
            PROGRAM PLC_PRG
            VAR
            \tlimits : ARRAY[1..3] OF INT := 2, 2(4); (* not (* nested *)
            \tkey AT %I* : BOOL;;
            \tn : INT;
            END_VAR;
            (* @END_DECLARATION := '0' *)
            IF key AND n < limits[top] THEN n := n + 1; END_IF
            END_PROGRAM

            (* @NESTEDCOMMENTS := 'Yes' *)
            FUNCTION_BLOCK Lamp
            VAR_OUTPUT on : BOOL; END_VAR
            (* @END_DECLARATION := '0' *)
            _LD_BODY
            _NETWORKS : 1
            _COMMENT
            'it''s (one) rung'
            END_FUNCTION_BLOCK

            (* @GLOBAL_VARIABLE_LIST := 'Globale_Variablen' *)
            VAR_GLOBAL CONSTANT top : INT := 3; END_VAR
            VAR_CONFIG PLC_PRG.key AT %IX0.0 : BOOL; END_VAR
            VAR_ACCESS END_VAR
            LIBRARY
            Standard.lib 1.1.01 10:00:00
            NumOfPOUs: 1
            TON: 2048
            END_LIBRARY
            PLC_CONFIGURATION
            _MODULE: '3S'
            PLC_END
            RESOURCE
            TASK main (PRIORITY := 1, INTERVAL := T#10ms);
            PLC_PRG();
            END_TASK
            END_RESOURCE
            _WORKSPACE
            _END_WORKSPACE
            """.replace("\n", "\r\n");

    @TempDir
    Path folder;

    @Test
    void anExportOfCoDeSys2IsVerifiedBesideItsLadderDiagram() throws IOException {
        Workplace place = new Workplace(folder).with("ALL.EXP", EXPORT);
        Workplace.Answer check = place.run("check", "ALL.EXP");
        assertEquals(0, check.status(), check.err());
        assertTrue(check.err().startsWith("ALL.EXP:17:1: warning: Lamp has a body in LD"), check.err());
        assertEquals(
                0,
                place.run("verify", "ALL.EXP", "--unit", "PLC_PRG", "--spec", "G n <= 4")
                        .status());
        assertEquals(
                1,
                place.run("verify", "ALL.EXP", "--unit", "PLC_PRG", "--spec", "G n <= 3")
                        .status());
        assertEquals(
                2,
                place.run("verify", "ALL.EXP", "--unit", "Lamp", "--spec", "G !on")
                        .status());
    }

    @Test
    void aFolderIsAProjectWithItsSubfolders() throws IOException {
        Workplace place = new Workplace(folder)
                .with("POUs/main.st", "PROGRAM main VAR v : Valve; m : Motor; END_VAR v(); m(); END_PROGRAM")
                .with("POUs/main.req", "verify main; require open: G v.open;")
                .with(
                        "POUs/Devices/valve.st",
                        "FUNCTION_BLOCK PUBLIC FINAL Valve VAR_OUTPUT open : BOOL; END_VAR open := TRUE; END_FUNCTION_BLOCK")
                .with("POUs/empty.st", "")
                .with("POUs/Torn.TcPOU", "<TcPlcObject><POU")
                .with(".history/main.st", "PROGRAM main END_PROGRAM");
        Workplace.Answer missing = place.run("verify", folder.toString());
        assertEquals(2, missing.status());
        assertTrue(missing.err().contains("--unknown Motor"), missing.err());
        Workplace.Answer freed = place.run("verify", folder.toString(), "--unknown", "Motor");
        assertEquals(0, freed.status(), freed.err());
        Workplace.Answer check = place.run("check", folder.toString(), "--unknown", "Motor");
        assertEquals(2, check.status());
        assertTrue(check.err().contains("Torn.TcPOU:1:"), check.err());
    }

    @Test
    void tasksWithoutAPriorityAreAWarningForCheckAndStopOnlyTheConfiguration() throws IOException {
        Workplace place = new Workplace(folder).with("c.st", """
                PROGRAM p VAR q : BOOL; END_VAR q := TRUE; END_PROGRAM
                CONFIGURATION c TASK a(INTERVAL := T#5ms); TASK b(INTERVAL := T#9ms);
                PROGRAM x WITH a : p; PROGRAM y WITH b : p; END_CONFIGURATION""");
        assertEquals(0, place.run("check", "c.st").status());
        assertTrue(
                place.run("verify", "c.st", "--spec", "G (x.q)").err().contains("error: the task a has no PRIORITY"));
        assertEquals(
                0, place.run("verify", "c.st", "--unit", "p", "--spec", "G q").status());
    }
}
