(* Heats a drying oven to a setpoint. The sensor's 4 to 20 mA arrive as 0 to 27648, and stand for 0 to 250 degrees. *)
PROGRAM oven
VAR_INPUT
    raw : INT (0..27648);
    setpoint : REAL;
END_VAR
VAR_OUTPUT
    degrees : REAL;
    heater : BOOL;
    percent : INT;  (* of the setpoint, for the display *)
END_VAR
VAR CONSTANT
    BAND : REAL := 2.5;
END_VAR
    degrees := INT_TO_REAL(raw) * (250.0 / 27648.0);

    IF degrees < setpoint - BAND THEN
        heater := TRUE;
    ELSIF degrees > setpoint + BAND THEN
        heater := FALSE;
    END_IF;

    percent := REAL_TO_INT(100.0 * degrees / setpoint);
END_PROGRAM
