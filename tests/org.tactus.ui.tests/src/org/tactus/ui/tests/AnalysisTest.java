package org.tactus.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tactus.ui.tests.Workbench.await;
import static org.tactus.ui.tests.Workbench.awaitEqual;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tactus.ui.editor.options.Setting;
import org.tactus.ui.editor.support.Palette;

class AnalysisTest {
    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void hoverHasTheRangeAtThatLineUntilTheTextChanges() {
        Editor editor = workbench.open("conveyor.il");
        String declaration = "VAR parts : INT\non the belt now\nconveyor.il, line 18";

        awaitEqual("parts is 0..7\n\n" + declaration, () -> editor.hoverAfter("count_out\n    LD    par"));
        assertEquals("parts is 0..8 at the end of each cycle", editor.hoverAfter("running  : BOOL;\n    par"));

        editor.replace("INT := 8", "INT := 20");
        assertEquals("", editor.hoverAfter("running  : BOOL;\n    par"));
        awaitEqual("parts is 0..19\n\n" + declaration, () -> editor.hoverAfter("count_out\n    LD    par"));
    }

    @Test
    void deadCodeIsGreyForAsLongAsItIsDead() {
        Editor editor = workbench.open("conveyor.il");

        editor.replace("GT    0\n    AND   outlet.Q", "GT    8\n    AND   outlet.Q");
        await("grey", () -> editor.paints("SUB", Palette.DEAD));
        assertFalse(editor.paints("ADD", Palette.DEAD));
        awaitEqual(
                List.of(
                        "`GT 8` always gives FALSE; here the current result is 0..8",
                        "the condition of `JMPCN drive` is always FALSE",
                        "the code in lines 56 to 58 never runs"),
                editor::findings);
        assertEquals("the code in lines 56 to 58 never runs", editor.hoverAfter("SU"));
        awaitEqual("", () -> editor.hoverAfter("outlet(CLK := part_out)\n    LD    parts\n    G"));

        editor.replace("GT    8", "GT    7");
        await("colour", () -> editor.paints("SUB", Palette.OPERATOR));
        awaitEqual(List.of(), editor::findings);
    }

    @Test
    void aQuartzModuleIsAnalysedTooButNotWhileItHasAnError() throws IOException {
        workbench.write("M.qrz", "module M(event !o) {\n  halt;\n  emit(o);\n}\n");
        Editor editor = workbench.open("M.qrz");

        awaitEqual(List.of("the output o is never written, so it stays false", "`emit(o);` is dead"), editor::findings);
        await("grey", () -> editor.paints("emit", Palette.DEAD));
        assertTrue(editor.paints("halt", Palette.KEYWORD));

        editor.replace("halt;", "halt; emit(p);");
        awaitEqual(List.of(), editor::findings);
        await("colour", () -> editor.paints("emit(o)", Palette.KEYWORD));
    }

    @Test
    void theOptionsOfVerifyApply() throws IOException {
        workbench.write("sum.il", """
                PROGRAM sum
                VAR_INPUT n : USINT; END_VAR
                VAR sensor : BOOL; END_VAR
                LD sensor
                RETCN
                LD n
                ADD 50
                LT 50
                END_PROGRAM
                """);
        Editor editor = workbench.open("sum.il");
        await("the findings", () -> editor.findings().contains("the code in lines 6 to 8 never runs"));

        Setting.store().setValue(Setting.INPUTS.key(), "sensor");
        awaitEqual(List.of(), editor::findings);

        Setting.store().setValue(Setting.ACCUMULATOR.key(), "wide");
        awaitEqual(List.of("`LT 50` always gives FALSE; here the current result is 50..305"), editor::findings);
    }
}
