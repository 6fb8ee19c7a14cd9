(* A batch mixer. It doses three ingredients in turn, stirs them, and drains the vessel. *)
TYPE
    Phase : (Idle, Dosing, Stirring, Draining);
END_TYPE

PROGRAM mixer
VAR_INPUT
    start   : BOOL;
    abort   : BOOL;
    pulse   : BOOL; (* of the flow meter, one for each litre *)
    empty   : BOOL;
END_VAR
VAR_OUTPUT
    inlet   : ARRAY [1..3] OF BOOL;
    stirrer : BOOL;
    drain   : BOOL;
END_VAR
VAR CONSTANT
    RECIPE  : ARRAY [1..3] OF USINT := [4, 0, 2]; (* litres *)
END_VAR
VAR
    state   : Phase;
    current : USINT := 1;
    litres  : USINT;
    i       : USINT;
    metered : R_TRIG;
    stirred : TON;
END_VAR
    metered(CLK := pulse);
    stirred(IN := state = Stirring, PT := T#2s);

    CASE state OF
        Idle:
            IF start AND empty THEN
                current := 1;
                litres := 0;
                state := Dosing;
            END_IF;
        Dosing:
            IF metered.Q THEN
                litres := litres + 1;
            END_IF;
            (* Go on to the next ingredient that is still needed. *)
            WHILE current <= 3 AND_THEN litres >= RECIPE[current] DO
                current := current + 1;
                litres := 0;
            END_WHILE;
            IF current > 3 THEN
                state := Stirring;
            END_IF;
        Stirring:
            IF stirred.Q THEN
                state := Draining;
            END_IF;
        Draining:
            IF empty THEN
                state := Idle;
            END_IF;
    END_CASE;

    IF abort AND state <> Idle THEN
        state := Draining;
    END_IF;

    FOR i := 1 TO 3 DO
        inlet[i] := state = Dosing AND i = current;
    END_FOR;
    stirrer := state = Stirring;
    drain := state = Draining;
END_PROGRAM
