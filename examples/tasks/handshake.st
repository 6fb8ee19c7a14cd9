(* A robot and a press share the space under the ram. Each claims it if the other has not, and looks again before it moves. *)
PROGRAM Press
VAR_EXTERNAL pedal, press_claims, robot_claims, pressing : BOOL; END_VAR
    IF pressing THEN
        pressing := FALSE;
        press_claims := FALSE;
    ELSIF press_claims THEN
        pressing := NOT robot_claims;
    ELSIF pedal AND NOT robot_claims THEN
        press_claims := TRUE;
    END_IF;
END_PROGRAM

PROGRAM Robot
VAR_EXTERNAL part, press_claims, robot_claims, reaching : BOOL; END_VAR
    IF reaching THEN
        reaching := FALSE;
        robot_claims := FALSE;
    ELSIF robot_claims THEN
        reaching := NOT press_claims;
        (* To mend it, give way here: robot_claims := reaching; *)
    ELSIF part AND NOT press_claims THEN
        robot_claims := TRUE;
    END_IF;
END_PROGRAM

CONFIGURATION Handshake
    VAR_GLOBAL
        pedal AT %IX0.0 : BOOL;
        part AT %IX0.1 : BOOL;
        pressing AT %QX0.0 : BOOL;
        reaching AT %QX0.1 : BOOL;
        press_claims, robot_claims : BOOL;
    END_VAR
    RESOURCE Cpu ON PLC
        TASK Fast(INTERVAL := T#10ms, PRIORITY := 0);
        TASK Slow(INTERVAL := T#20ms, PRIORITY := 1);
        PROGRAM ram WITH Fast : Press;
        PROGRAM arm WITH Slow : Robot;
    END_RESOURCE
END_CONFIGURATION
