(* A controller in a closed loop with a model of its plant. *)
PROGRAM cistern
VAR_INPUT
    draw  : USINT (0..3); (* litres that are drawn in this cycle *)
    surge : BOOL;         (* the pump delivers a little more *)
    enter : BOOL;         (* a worker presses Lock, and climbs in *)
    leave : BOOL;         (* the worker climbs out, and presses Release *)
END_VAR
VAR RETAIN
    tank : Tank; (* water and workers outlast a restart *)
END_VAR
VAR
    control : LevelControl;
END_VAR

    tank(pump := control.pump, draw := draw, surge := surge, enter := enter, leave := leave);
    control(low := tank.low, high := tank.high, lock := enter, release := leave);
END_PROGRAM

(* Fills the tank from its low mark to its high mark, unless it is locked. *)
FUNCTION_BLOCK LevelControl
VAR_INPUT
    low, high, lock, release : BOOL;
END_VAR
VAR_OUTPUT
    pump : BOOL;
END_VAR
VAR
    locked : BOOL;
END_VAR

    locked := lock OR locked AND NOT release;
    pump := (low OR pump) AND NOT high AND NOT locked;
END_FUNCTION_BLOCK

(* The plant. Whatever is not known of it is an input, and so may be anything. *)
FUNCTION_BLOCK Tank
VAR_INPUT
    pump, surge, enter, leave : BOOL;
    draw : USINT (0..3);
END_VAR
VAR_OUTPUT
    low, high, occupied : BOOL;
    litres : USINT;
END_VAR

    IF pump THEN
        litres := litres + SEL(surge, 4, 6);
    END_IF;
    litres := litres - MIN(draw, litres);
    low := litres < 20;
    high := litres > 90;
    occupied := enter OR occupied AND NOT leave;
END_FUNCTION_BLOCK
