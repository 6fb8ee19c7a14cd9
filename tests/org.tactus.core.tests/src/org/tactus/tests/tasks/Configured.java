package org.tactus.tests.tasks;

/** Writes a configuration of two tasks for a test. */
final class Configured {
    static final String FAST = "INTERVAL := T#10ms, PRIORITY := 0";
    static final String SLOW = "INTERVAL := T#20ms, PRIORITY := 1";

    private Configured() {}

    /** The bodies may begin with declarations. The first stands in line 2, and the second in line 3. */
    static String of(String globals, String fast, String slow) {
        return of(globals, FAST, fast, SLOW, slow);
    }

    static String of(String globals, String fastSettings, String fast, String slowSettings, String slow) {
        return """
            VAR_GLOBAL %s END_VAR
            PROGRAM Quick %s END_PROGRAM
            PROGRAM Tardy %s END_PROGRAM
            CONFIGURATION Plant
            TASK Fast(%s);
            TASK Slow(%s);
            PROGRAM q WITH Fast : Quick;
            PROGRAM t WITH Slow : Tardy;
            END_CONFIGURATION
            """.formatted(globals, fast, slow, fastSettings, slowSettings);
    }
}
